"""A conversation's stream, and the requests that have the model continue it."""

import re
from collections.abc import Callable, Collection, Iterable
from copy import copy
from dataclasses import replace
from typing import Self

import numpy as np

from tod.decoding import guards
from tod.decoding.request import Bias, Guard, Job, Nucleus, Prefix, Request
from tod.errors import TodError
from tod.replies.variety import Variety
from tod.text.codec import LIMITS, Codec, plain
from tod.text.plan import Outcome, Plan, write_plan
from tod.text.roles import Role
from tod.text.stream import Stream

_RETRY_TOP_P = 0.9
LONGEST_MESSAGE = 4000
"""In characters, checked before anything is spent on tokenizing."""


class Writer:
    def __init__(
        self,
        codec: Codec,
        positions: int,
        vocabulary: np.ndarray | None = None,
        nucleus: Nucleus | None = None,
    ) -> None:
        """`vocabulary` masks the tokens of the model's output layer. `nucleus` samples the replies."""
        self.codec = codec
        self.stream = Stream(positions)
        self._nucleus = nucleus
        self._allowed = np.ones(codec.size, dtype=bool) if vocabulary is None else vocabulary.copy()
        self._extra: frozenset[int] = frozenset()
        self._retries = Nucleus(_RETRY_TOP_P, np.random.default_rng(0))

    def copy(self) -> Self:
        twin = copy(self)
        twin.stream, twin._allowed = replace(self.stream, lines=[*self.stream.lines]), self._allowed.copy()
        return twin

    def fits(self, message: str) -> bool:
        return (
            len(message) <= LONGEST_MESSAGE
            and len(self.codec.line(Role.USER, plain(message)).tokens) <= LIMITS[Role.USER]
        )

    def begin_turn(self, message: str, recap: Callable[[], list[str]]) -> bool:
        """Write the user's message, and tell whether a new stream had to be started for it."""
        if not self.fits(message):
            raise TodError(f"A message can have {LIMITS[Role.USER] - 1} tokens, about 200 words. Shorten it.")
        line = self.codec.line(Role.USER, plain(message))
        full = self.stream.room(line) < 0
        if full:
            self.stream = self.stream.continued((self.codec.line(Role.RECAP, text) for text in recap()), line)
        self.stream.append(line)
        self._allow(line.tokens[1:])  # Whatever the user typed can be copied.
        return full

    def write(self, role: Role, text: str, unlearned: Collection[str] = ()) -> None:
        """Add a line. The model's own come through here too, so it rereads them as training spells them."""
        line = self.codec.line(role, text)
        self.stream.append(self.codec.without_loss(line, unlearned) if unlearned else line)

    def update(self, openings: Collection[str], words: Iterable[str] = ()) -> Job[str]:
        """A line that starts with one of the `openings`. It may use `words`, trained on or not."""
        self._allow(token for word in (*openings, *words) for token in self.codec.encode(f" {word}"))
        guard = guards.starting_with(openings, self._allowed, self.codec)
        return self._generate(self.stream, Role.UPDATE, guard)

    def plan(self) -> Job[str]:
        return self._generate(self.stream, Role.PLAN, guards.unguarded(self._allowed))

    def reply(
        self,
        fillable: Collection[str] | None = None,
        as_if: tuple[Plan, Outcome | None] | None = None,
        sample: bool = False,
    ) -> Job[str]:
        """With no `fillable`, any placeholder may be written. `as_if` stands in for this turn's plan."""
        if fillable is None:
            guard = guards.unguarded(self._allowed)
        else:
            spelled = self.codec.line(Role.SYSTEM, "".join(f"[{slot}] [{slot}]" for slot in fillable))
            self._allow(spelled.tokens[1:])
            guard = guards.placeholders(fillable, self._allowed, self.codec)
        stream = self._replanned(*as_if) if as_if else self.stream
        nucleus = self._nucleus or (self._retries if sample else None)
        bias = None if nucleus or fillable is None else Variety(stream, self.codec)
        text = yield from self._generate(stream, Role.SYSTEM, guard, nucleus, bias)
        return re.sub(r" ?\[[^\]]*$", "", text)  # The length limit can fall inside a placeholder.

    def reworded(
        self, as_if: tuple[Plan, Outcome | None], sentences: Iterable[str], prefix: Prefix, nucleus: Nucleus
    ) -> Job[str]:
        """This turn's reply again, under a prefix and from these sentences. The writer stays as it is."""
        twin, spellings = self.copy(), [self.codec.line(Role.SYSTEM, each).tokens[1:] for each in sentences]
        twin._allow({token for each in spellings for token in each})
        guard = guards.sequence_of(spellings, self.codec)
        return twin._generate(self._replanned(*as_if), Role.SYSTEM, guard, nucleus, prefix=prefix)

    def _replanned(self, plan: Plan, outcome: Outcome | None) -> Stream:
        last = max(i for i, line in enumerate(self.stream.lines) if line.role is Role.PLAN)
        stream = replace(self.stream, lines=self.stream.lines[:last])
        stream.append(self.codec.line(Role.PLAN, write_plan(plan)))
        if outcome:
            stream.append(self.codec.line(Role.OUTCOME, outcome))
        return stream

    def _allow(self, tokens: Iterable[int]) -> None:
        new = [token for token in tokens if not self._allowed[token]]
        self._allowed[new] = True
        self._extra = self._extra.union(new)

    def _generate(
        self,
        stream: Stream,
        role: Role,
        guard: Guard,
        nucleus: Nucleus | None = None,
        bias: Bias | None = None,
        prefix: Prefix | None = None,
    ) -> Job[str]:
        tokens = [*stream.tokens, self.codec.marker(role)]
        speakers = [*stream.speakers, role.speaker]
        limit = LIMITS[role] - 1
        written = yield Request(tokens, speakers, limit, guard, self._extra, nucleus, bias, prefix)
        return self.codec.decode(written)
