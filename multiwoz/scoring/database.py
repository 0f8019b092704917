"""The standard scorer's database query. It knows no midnight and merges similar names, unlike the agent's."""

from collections.abc import Callable
from typing import Any

from rapidfuzz.distance import Indel, Levenshtein

from multiwoz.records import is_dontcare
from multiwoz.scoring.spellings import TYPES
from multiwoz.scoring.states import minutes, normalize_slot

_LEFT_OUT = {"location", "openhours", "takesbookings", "introduction", "signature"}
_FUZZY = ("name", "food", "departure", "destination")
_FUZZY_THRESHOLD = 90


class Table:
    """One domain's rows. The rows that pass a constraint are found once, and a query intersects them."""

    def __init__(self, domain: str, rows: list[dict[str, Any]]) -> None:
        left_out = _LEFT_OUT | ({"price"} if domain == "hotel" else set())
        self._ids = [str(row.get("trainID" if domain == "train" else "id", n)) for n, row in enumerate(rows)]
        self._passing: dict[tuple[str, str], set[int]] = {}
        self._columns: dict[str, dict[str, list[int]]] = {}  # column -> cell -> row numbers
        for number, row in enumerate(rows):
            for name, cell in row.items():
                if (column := normalize_slot(name)) not in left_out:
                    text = TYPES.get(cell, cell) if column == "type" else str(cell)
                    self._columns.setdefault(column, {}).setdefault(text, []).append(number)

    def query(self, constraints: dict[str, str]) -> frozenset[str]:
        """The ids of the rows that pass normalized `constraints`. Trains can share an id."""
        passing = [
            self._rows_passing(slot, value)
            for slot, value in constraints.items()
            if slot in self._columns and value != "not mentioned" and not is_dontcare(value)
        ]
        if not passing:
            return frozenset(self._ids)
        return frozenset(self._ids[number] for number in set.intersection(*passing))

    def _rows_passing(self, slot: str, value: str) -> set[int]:
        if (slot, value) not in self._passing:
            passes = _test(slot, value)
            cells = self._columns[slot].items()
            self._passing[slot, value] = {
                n for cell, rows in cells if cell == "?" or passes(cell) for n in rows
            }
        return self._passing[slot, value]


def _test(slot: str, value: str) -> Callable[[str], bool]:
    bound = minutes(value)
    if slot == "leave":
        return lambda cell: minutes(cell) >= bound
    if slot == "arrive":
        return lambda cell: minutes(cell) <= bound
    if slot in _FUZZY:
        return lambda cell: partial_ratio(cell, value) >= _FUZZY_THRESHOLD
    return lambda cell: cell == value


def partial_ratio(first: str, second: str) -> int:
    """The best match, out of 100, of the shorter string with a window of the longer.

    Only windows that line up a matching block are tried, as in fuzzywuzzy. rapidfuzz's function of this
    name tries every window, and so accepts names that the leaderboard rejects.
    """
    short, long = sorted((first, second), key=len)
    if not short:
        return 0
    starts = {max(block.b - block.a, 0) for block in Levenshtein.editops(short, long).as_matching_blocks()}
    return round(100 * max(Indel.normalized_similarity(short, long[at : at + len(short)]) for at in starts))
