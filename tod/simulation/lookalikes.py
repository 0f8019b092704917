"""Tables like a user's own, so that a model learns the domain and not its rows."""

import random

from tod.domain.table import Domain
from tod.simulation.names import made_up_name, made_up_place

_WINDOWS, _WINDOW_ROWS = 4, 40
_RENAMED = 0.4


class Lookalikes:
    def __init__(self, domain: Domain) -> None:
        self._domain, schema = domain, domain.schema
        grouped = [slot for slot in schema.of_type("place", "day", "category") if schema.slots[slot].search]
        # Neighbours share a route or a town, so that a search of a sample still has several matches.
        self._rows = sorted(domain.rows, key=lambda row: [row.values.get(slot, "") for slot in grouped])

    def draw(self, rng: random.Random) -> Domain:
        """The domain, or a sample of a large one. Names and places are sometimes made up."""
        domain, rows, headers = self._domain, self._domain.rows, self._domain.headers
        if len(rows) > _WINDOWS * _WINDOW_ROWS:
            starts = (rng.randrange(-_WINDOW_ROWS // 2, len(rows)) for _ in range(_WINDOWS))
            rows = list(
                {row: 0 for start in starts for row in self._rows[max(start, 0) : start + _WINDOW_ROWS]}
            )
        # What was normalized for the whole table may be ambiguous in a part of it, as 01/02 is.
        table = [
            {headers[slot]: str(value) for slot, value in row.values.items() if slot in headers}
            for row in rows
        ]
        for kind, made_up in (("name", made_up_name), ("place", made_up_place)):
            own = [headers[slot] for slot in domain.schema.of_type(kind) if slot in headers]
            if rng.random() < _RENAMED:
                names = {cells.get(header): made_up(rng) for cells in table for header in own}
                table = [cells | {h: names[cells[h]] for h in own if h in cells} for cells in table]
        table[0] = dict.fromkeys(headers.values(), "") | table[0]
        return Domain(domain.schema, table)
