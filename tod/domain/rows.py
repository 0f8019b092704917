"""A table's rows, and the result of a search over them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

Cells = Mapping[str, Any]


@dataclass(frozen=True)
class Row:
    """One entity. `index` is its identity, since names and ids can repeat."""

    index: int
    values: dict[str, str] = field(compare=False)
    """By slot, normalized. A slot that the table doesn't know for this row is absent."""
    cells: Cells = field(compare=False, repr=False)
    """The row as the table has it."""


class Matches(Sequence[Row]):
    """Reads as a list of rows. It holds only their indices, since a turn looks at few of 100,000 matches."""

    def __init__(self, rows: Sequence[Row], indices: np.ndarray) -> None:
        self._rows, self.indices = rows, indices

    def __len__(self) -> int:
        return len(self.indices)

    def __getitem__(self, place: Any) -> Any:
        found = self.indices[place]
        return [self._rows[i] for i in found.tolist()] if isinstance(place, slice) else self._rows[found]

    def __iter__(self) -> Iterator[Row]:
        return map(self._rows.__getitem__, self.indices)

    def __contains__(self, row: object) -> bool:
        return isinstance(row, Row) and row.index in self.indices

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return repr(list(self))

    def without(self, others: "Matches") -> "Matches":
        return Matches(self._rows, self.indices[~np.isin(self.indices, others.indices)])

    def among(self, rows: Iterable[Row]) -> "Matches":
        """Those that are also in `rows`, in the order of the search."""
        return Matches(self._rows, self.indices[np.isin(self.indices, [row.index for row in rows])])
