"""Generated dialogues, for the corrections and cancellations that recordings lack, or in place of any."""

import hashlib
import random
from collections.abc import Callable, Collection
from dataclasses import replace
from itertools import pairwise

from tod.domain.table import Domains
from tod.errors import TodError
from tod.simulation.phrasing import TRAINING
from tod.simulation.teacher import generate
from tod.simulation.towns import made_up_domain, made_up_town
from tod.text.codec import Codec
from tod.text.plan import DETAILS, Closing, Plan, read_plan
from tod.text.roles import Role
from tod.text.stream import Stream
from tod.training.example import Example, make_example
from tod.training.run import Source
from tod.training.settings import Settings

_IN_THE_CORPUS_TOWN = 0.15
_IN_A_MADE_UP_DOMAIN = 0.1
_VOCABULARY_DIALOGUES = 400


class Generated:
    def __init__(
        self,
        setting: Callable[[random.Random], Domains],
        count: int,
        codec: Codec,
        positions: int,
        recorded: Collection[str] = (),
    ) -> None:
        """`setting` draws the domains of a dialogue. Every draw is a new dialogue, whatever its index.

        In the domains that are also `recorded`, the wording of ordinary replies is left to the recordings.
        """
        self._recorded = recorded
        self._setting, self._count, self._codec, self._positions = setting, count, codec, positions
        self.fingerprint = hashlib.sha256(TRAINING.read_bytes()).hexdigest()

    def __len__(self) -> int:
        return self._count

    def draw(self, index: int, rng: random.Random) -> list[Example]:
        """Generated replies have no rivals: telling them apart would be too easy to teach anything."""
        return [make_example(stream, self._codec.end, lambda true: ()) for stream in self._streams(rng)]

    def vocabulary(self) -> list[int]:
        """Made-up names are left out, since the model copies them from the message."""
        rng, tokens = random.Random(0), set[int]()
        for _ in range(min(self._count, _VOCABULARY_DIALOGUES)):
            for stream in self._streams(rng):
                typed = {token for line in stream.lines if line.role is Role.USER for token in line.tokens}
                for index, line in enumerate(stream.lines):
                    if stream.has_loss(index):
                        tokens |= set(line.tokens[1:]) - (typed if line.role is Role.UPDATE else set())
        return sorted(tokens)

    def _streams(self, rng: random.Random) -> list[Stream]:
        """A dialogue that went wrong even for the teacher would mislead, so another is drawn."""
        for _ in range(10):
            domains = self._setting(rng)
            streams, trial = generate(domains, self._codec, self._positions, f"training {rng.random()}")
            if not trial.failure:
                break
        return list(map(_without_wording, streams)) if domains.keys() <= {*self._recorded} else streams


def _without_wording(stream: Stream) -> Stream:
    """A template is likelier than any one human wording, so greedy decoding would use nothing else."""
    lines = list(stream.lines)
    for i, (plan, reply) in enumerate(pairwise(stream.lines), 1):
        if (plan.role, reply.role) == (Role.PLAN, Role.SYSTEM) and _is_ordinary(read_plan(plan.text)):
            lines[i] = replace(reply, unlearned=frozenset(range(len(reply.tokens) + 1)))
    return replace(stream, lines=lines)


def _is_ordinary(plan: Plan) -> bool:
    special = plan.confirm or plan.note or plan.lack or plan.listing or plan.nomatch or DETAILS in plan.tell
    return not special and plan.closing not in (Closing.HELP, Closing.AMEND)


def any_town(corpus_town: Domains, rng: random.Random) -> Domains:
    kind = rng.random()
    if kind < _IN_THE_CORPUS_TOWN:
        return corpus_town
    return (made_up_domain if kind > 1 - _IN_A_MADE_UP_DOMAIN else made_up_town)(rng)


class WithGenerated:
    """An epoch of recorded dialogues, with generated ones among them."""

    def __init__(
        self, recorded: Source, domains: Domains, settings: Settings, codec: Codec, positions: int
    ) -> None:
        if not settings.plans:
            raise TodError("Generated dialogues have updates and plans, which the paper's recipe lacks.")
        count = round(len(recorded) * settings.generated / (1 - settings.generated))
        self._recorded, worded = recorded, list(domains) * settings.edited
        self._generated = Generated(lambda rng: any_town(domains, rng), count, codec, positions, worded)
        self.fingerprint = hashlib.sha256(recorded.fingerprint.encode() + TRAINING.read_bytes()).hexdigest()

    def __len__(self) -> int:
        return len(self._recorded) + len(self._generated)

    def draw(self, index: int, rng: random.Random) -> list[Example]:
        return (self._recorded if index < len(self._recorded) else self._generated).draw(index, rng)

    def vocabulary(self) -> list[int]:
        return sorted({*self._recorded.vocabulary(), *self._generated.vocabulary()})
