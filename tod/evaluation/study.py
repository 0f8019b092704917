"""A blind study: a person chooses between two systems' replies to the same turn."""

import hashlib
import json
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from tod.errors import TodError
from tod.evaluation.judgements import CHOICES, Choice, Header, Judgement, append_judgements, read_judgements
from tod.evaluation.paired import mismatches, shared
from tod.evaluation.preference import Preference, preference
from tod.evaluation.scores import StateKind


@dataclass(frozen=True)
class System:
    name: str
    replies: Mapping[str, Sequence[str]]
    """By dialogue id, one for each system turn."""
    state: StateKind = "predicted"

    @cached_property
    def fingerprint(self) -> str:
        """Of the replies alone, so a file that is renamed, reordered or gzipped is the same system."""
        return _hash(sorted(self.replies.items()))[:16]


@dataclass(frozen=True)
class Pair:
    """What the judge may see, and nothing about whose reply is which."""

    dialogue: str
    turn: int
    replies: tuple[str, str]


@dataclass(frozen=True)
class Tally:
    a: Preference
    b: Preference
    ties: int
    skipped: int
    dialogues: int
    """Those with a decided pair."""
    remaining: int
    identical: int
    """Turns that are never shown, as both replies read the same."""
    warnings: tuple[str, ...]

    def as_json(self) -> dict[str, Any]:
        fields = asdict(self)
        sides = {side: fields[side] | {"interval": list(fields[side]["interval"])} for side in "ab"}
        return fields | sides | {"warnings": list(self.warnings)}


class Study:
    def __init__(
        self, path: Path, a: System, b: System, seed: int = 0, readable: Callable[[str], str] = str
    ) -> None:
        """Resume the study in `path`, under its own seed, or prepare a new one. Nothing is written yet.

        `readable` brings a reply to the form that is shown.
        """
        self.path, self._a, self._b = path, a, b
        saved, judgements = read_judgements(path)
        self._header = saved or Header(seed, {a.fingerprint: a.name, b.fingerprint: b.name})
        if self._header.systems.keys() != {a.fingerprint, b.fingerprint}:
            names = " and ".join(map(str, self._header.systems.values()))
            raise TodError(
                f"{path} holds judgements of other replies: those in {names} when it was begun. "
                "Pass those predictions, or name a new judgements file."
            )
        self._judged = {(each.dialogue, each.turn): each for each in judgements}
        pairs = list(self._pair_up(cache(readable)))
        self._pairs = [pair for pair in pairs if pair.replies[0] != pair.replies[1]]
        self._pairs.sort(key=lambda pair: self._lot("order", pair.dialogue, pair.turn))
        self._identical = len(pairs) - len(self._pairs)
        if not self._pairs:
            raise TodError("There is nothing to judge: A and B give the same reply at every turn they share.")

    @property
    def answered(self) -> int:
        return len(self._judged)

    def pending(self) -> list[Pair]:
        """The pairs with no answer yet, in the study's order."""
        return [pair for pair in self._pairs if (pair.dialogue, pair.turn) not in self._judged]

    def begin(self) -> None:
        """Create the file, so that a path that can't be written is refused before anyone judges."""
        append_judgements(self.path, self._header)

    def record(self, pair: Pair, choice: Choice) -> None:
        if choice not in CHOICES:
            raise TodError(f"A choice is one of {', '.join(map(repr, CHOICES))}, not {choice!r}.")
        if (pair.dialogue, pair.turn) in self._judged:
            raise TodError(f"Turn {pair.turn} of {pair.dialogue!r} is already judged.")
        first, _ = self._sides(pair.dialogue, pair.turn)
        judgement = Judgement(pair.dialogue, pair.turn, first.fingerprint, choice)
        append_judgements(self.path, self._header, judgement)
        self._judged[pair.dialogue, pair.turn] = judgement

    def tally(self) -> Tally:
        for_a: list[str] = []
        for_b: list[str] = []
        for each in self._judged.values():
            if each.choice in ("1", "2"):
                chose_a = (each.choice == "1") == (each.first == self._a.fingerprint)
                (for_a if chose_a else for_b).append(each.dialogue)
        choices = Counter(each.choice for each in self._judged.values())
        return Tally(
            a=preference(for_a, for_b),
            b=preference(for_b, for_a),
            ties=choices["tie"],
            skipped=choices["skip"],
            dialogues=len({*for_a, *for_b}),
            remaining=len(self.pending()),
            identical=self._identical,
            warnings=self._warnings(),
        )

    def _warnings(self) -> tuple[str, ...]:
        a, b = self._a.replies, self._b.replies
        found = mismatches(a, b, self._a.state, self._b.state)
        if unpaired := sum(abs(len(a[name]) - len(b[name])) for name in shared(a, b)):
            found.append(f"Turns left out, as only one of A and B has a reply to them: {unpaired}.")
        return tuple(found)

    def _pair_up(self, readable: Callable[[str], str]) -> Iterator[Pair]:
        for name in shared(self._a.replies, self._b.replies):
            for turn in range(min(len(self._a.replies[name]), len(self._b.replies[name]))):
                first, second = (readable(side.replies[name][turn]) for side in self._sides(name, turn))
                yield Pair(name, turn, (first, second))

    def _sides(self, dialogue: str, turn: int) -> list[System]:
        """Drawn by fingerprint, so it makes no difference which system is called A."""
        return sorted((self._a, self._b), key=lambda side: self._lot(side.fingerprint, dialogue, turn))

    def _lot(self, purpose: str, dialogue: str, turn: int) -> str:
        """A hash, as Python doesn't promise that a seeded shuffle stays the same between its versions."""
        return _hash([self._header.seed, purpose, dialogue, turn])


def _hash(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()
