"""A dialogue as one stream of lines that only grows, until GPT-2's positions run out."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Self

from tod.text.codec import LIMITS, Line
from tod.text.roles import Role

GENERATED = (Role.UPDATE, Role.PLAN, Role.SYSTEM)
"""The lines that the model writes, and so the ones with a loss."""

TURN_ROOM = sum(limit for role, limit in LIMITS.items() if role not in (Role.USER, Role.RECAP))
"""What a turn can need after the user's message."""

_TURNS_CARRIED = 2


@dataclass
class Stream:
    positions: int
    lines: list[Line] = field(default_factory=list)
    carried: int = 0
    """How many of the first lines were brought over from an earlier stream. They have no loss."""

    def __len__(self) -> int:
        return sum(len(line.tokens) for line in self.lines)

    @property
    def tokens(self) -> list[int]:
        return [token for line in self.lines for token in line.tokens]

    @property
    def speakers(self) -> list[int]:
        return [speaker for line in self.lines for speaker in [line.role.speaker] * len(line.tokens)]

    def append(self, line: Line) -> None:
        self.lines.append(replace(line, tokens=line.tokens[: LIMITS[line.role]]))

    def has_loss(self, index: int) -> bool:
        return index >= self.carried and self.lines[index].role in GENERATED

    def room(self, message: Line) -> int:
        """The positions that would be left after the longest turn that `message` can start."""
        return self.positions - len(self) - len(message.tokens) - TURN_ROOM

    def continued(self, recap: Iterable[Line], message: Line) -> Self:
        """A new stream: as much as fits of the recap, then of the last turns."""
        fresh = type(self)(self.positions)
        for line in recap:
            if fresh.room(message) >= LIMITS[Role.RECAP]:
                fresh.append(line)
        starts = [i for i, line in enumerate(self.lines) if line.role is Role.USER]
        for start in starts[-_TURNS_CARRIED:]:
            if sum(len(line.tokens) for line in self.lines[start:]) <= fresh.room(message):
                fresh.lines += self.lines[start:]
                break
        fresh.carried = len(fresh.lines)
        return fresh
