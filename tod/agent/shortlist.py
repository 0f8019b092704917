"""The entities of one domain that the user has heard of."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from tod.domain.table import Row
from tod.text.update import ORDINALS, Pointer


@dataclass(frozen=True)
class Shortlist:
    offered: tuple[Row, ...] = ()
    """Those of the last reply that named any, in its order."""
    options: tuple[Row, ...] = ()
    """Those last listed or offered in turn, which `the second` points into."""
    declined: frozenset[Row] = frozenset()
    wishes: frozenset[tuple[str, str]] = frozenset()
    """What was searched for when a reply last named an entity."""

    def offer(self, rows: Sequence[Row]) -> Self:
        if not rows:
            return self
        if len(rows) == 1 and rows[0] in self.options:
            return replace(self, offered=(*rows,))
        in_turn = len(rows) == 1 and self.options and self.options[-1] in self.declined
        return replace(self, offered=(*rows,), options=(*(self.options if in_turn else ()), *rows))

    def decline(self, rows: Iterable[Row]) -> Self:
        declined = frozenset(rows)
        offered = tuple(row for row in self.offered if row not in declined)
        return replace(self, offered=offered, declined=self.declined | declined)

    def standing(self, matches: Sequence[Row]) -> list[Row]:
        """Those on offer that still match."""
        return [row for row in self.offered if row in matches]

    def candidates(self, matches: Sequence[Row], count: int) -> list[Row]:
        """What the next reply speaks of: those on offer, then new ones, then declined ones."""
        standing = self.standing(matches)
        nearest = sorted(
            matches[: count + len(self.declined) + len(standing)], key=self.declined.__contains__
        )
        return list(dict.fromkeys((*standing, *nearest)))[:count]

    def pointed(self, pointer: Pointer, matches: Sequence[Row]) -> Row | None:
        """After `there are three, and the first is…`, `the second` is the next match."""
        options = list(dict.fromkeys((*self.options, *matches[: len(ORDINALS)]))) if self.options else []
        rows = {Pointer.IT: self.offered, Pointer.LAST: self.options[-1:]}.get(pointer, ())
        return next(iter(options[ORDINALS.index(pointer) :] if pointer in ORDINALS else rows), None)
