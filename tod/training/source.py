"""Training examples from scripts: each dialogue played into a stream, with false candidates drawn for it."""

import random
from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import chain, islice
from typing import cast

from tod.agent.bookings import Ledger
from tod.agent.conversation import Answer, Conversation
from tod.agent.writer import Writer
from tod.corpus.script import Script
from tod.domain.table import Domains
from tod.text.codec import LIMITS, Codec
from tod.text.plan import write_plan
from tod.text.roles import Role
from tod.text.stream import Stream
from tod.text.update import write_update
from tod.training.example import Candidate, Example, make_example
from tod.training.settings import Settings
from tod.training.swapping import SwappingCodec

_DRAWS_A_RIVAL = 10
"""A corpus can be so small that every reply is the same, so the search for a different one must end."""


class ScriptSource:
    def __init__(
        self,
        scripts: Sequence[Script],
        domains: Domains,
        settings: Settings,
        codec: Codec,
        positions: int,
        fingerprint: str = "",
    ) -> None:
        self.fingerprint = fingerprint
        self._scripts, self._domains, self._codec, self._positions = scripts, domains, codec, positions
        self._plans, self._swapped = settings.plans, settings.swapped
        self._rivals = settings.candidates - 1
        # The order ignores the seed, so a fraction is the same in every run and holds every smaller one.
        order = random.Random(0).sample(range(len(scripts)), len(scripts))
        self._chosen = sorted(order[: max(1, round(settings.fraction * len(scripts)))])

    def __len__(self) -> int:
        return len(self._chosen)

    def draw(self, index: int, rng: random.Random) -> list[Example]:
        script, codec = self._scripts[self._chosen[index]], self._codec
        if self._swapped and rng.random() < self._swapped:
            codec = cast(Codec, SwappingCodec(codec, script, self._domains, rng))
        writer = Writer(codec, self._positions)
        conversation = Conversation(self._domains, writer, self._plans, Ledger(script.today))
        rivals = partial(self._draw_rivals, rng=rng)
        return [make_example(stream, self._codec.end, rivals) for stream in script.play(conversation)]

    def vocabulary(self) -> list[int]:
        """Every token that is a target somewhere."""
        # No token of GPT-2's reaches across a space, so each distinct word is encoded only once.
        spelled = cache(lambda word: self._codec.line(Role.SYSTEM, word).tokens[1:])
        tokens = {self._codec.end}
        for index in self._chosen:
            for turn in self._scripts[index].turns:
                for role, text in ((Role.UPDATE, write_update(turn.update)), *self._lines(turn.answer)):
                    tokens.update(islice(chain.from_iterable(map(spelled, text.split())), LIMITS[role] - 1))
        return sorted(tokens)

    def _draw_rivals(self, true: list[int], rng: random.Random) -> tuple[Candidate, ...]:
        rivals: list[Candidate] = []
        for _ in range(self._rivals * _DRAWS_A_RIVAL):
            rival = self._candidate(rng.choice(self._scripts[rng.choice(self._chosen)].turns).answer)
            if rival.tokens != true:
                rivals.append(rival)
            if len(rivals) == self._rivals:
                break
        return tuple(rivals)

    def _candidate(self, answer: Answer) -> Candidate:
        lines = Stream(self._positions)
        for role, text in self._lines(answer):
            lines.append(self._codec.line(role, text))
        return Candidate(lines.tokens, lines.speakers)

    def _lines(self, answer: Answer) -> Iterator[tuple[Role, str]]:
        if self._plans:
            yield Role.PLAN, write_plan(answer.plan)
            if answer.outcome:
                yield Role.OUTCOME, answer.outcome
        yield Role.SYSTEM, answer.reply
