"""What would match, when nothing does."""

from collections import Counter
from itertools import combinations

from tod.agent.situation import Options
from tod.domain.dialogue import DONTCARE
from tod.domain.table import Domain, Row

_MOST_VALUES = 3
_MOST_SLOTS = 2


def nearest(domain: Domain, slots: dict[str, str], stated: set[str]) -> tuple[Options, bool]:
    """Values that would give a match, and whether all of them must be taken together to get it."""
    wishes = {s: value for s, value in slots.items() if domain.schema.slots[s].search and value != DONTCARE}
    if domain.schema.entity in wishes:
        return {}, False
    # A wish that no row meets must go in any case. After those, the newest is the least settled.
    order = sorted(wishes, key=lambda slot: (bool(domain.search({slot: wishes[slot]})), slot not in stated))
    for size in range(1, len(order) + 1):
        options: Options = {}
        for dropped in combinations(order, size):
            rows = domain.search({slot: value for slot, value in wishes.items() if slot not in dropped})
            if rows := [row for row in rows if all(slot in row.values for slot in dropped)]:
                if size > 1:
                    return {slot: [rows[0].values[slot]] for slot in dropped}, True
                options[dropped[0]] = _values(domain, dropped[0], rows)
        if options:
            return dict(list(options.items())[:_MOST_SLOTS]), False
    return {}, False


def _values(domain: Domain, slot: str, rows: list[Row]) -> list[str]:
    """The commonest values, or for a bound the one that comes closest."""
    values = [row.values[slot] for row in rows]
    if bound := domain.schema.slots[slot].bound:
        return [domain.extreme(rows, slot, highest=bound == "min").values[slot]]
    return [value for value, _ in Counter(values).most_common(_MOST_VALUES)]
