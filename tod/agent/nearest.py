"""What would match, when nothing does."""

from collections import Counter
from itertools import combinations, islice

from tod.agent.situation import Options
from tod.domain.dialogue import DONTCARE
from tod.domain.rows import Matches
from tod.domain.table import Domain

_MOST_VALUES = 2
_MOST_SLOTS = 2
_ROWS_COUNTED = 3000


def nearest(domain: Domain, slots: dict[str, str], stated: set[str]) -> tuple[Options, bool]:
    """Values that would give a match, and whether all of them must be taken together to get it."""
    wishes = {s: value for s, value in slots.items() if domain.schema.slots[s].search and value != DONTCARE}
    if (entity := domain.schema.entity) and entity in wishes:
        if not domain.search({entity: wishes[entity]}):
            return {}, False
        wishes = {slot: value for slot, value in wishes.items() if slot in domain.schema.pinning}
    # A wish that no row meets must go in any case. After those, the newest is the least settled,
    # unless one is only the domain's own noun, as in `a hotel`.
    relaxed = [slot for slot in wishes if slot != entity]
    met = {slot: bool(domain.search({slot: wishes[slot]})) for slot in relaxed}
    order = sorted(relaxed, key=lambda slot: (met[slot], wishes[slot] != domain.name, slot not in stated))
    for size in range(1, len(order) + 1):
        options: Options = {}
        for dropped in combinations(order, size):
            rows = domain.search({slot: value for slot, value in wishes.items() if slot not in dropped})
            if first := next((row for row in rows if row.values.keys() >= {*dropped}), None):
                if size > 1:
                    return {slot: domain.items(slot, first.values[slot])[:1] for slot in dropped}, True
                options[dropped[0]] = _values(domain, dropped[0], rows)
        if options:
            return dict(list(options.items())[:_MOST_SLOTS]), False
    return {}, False


def _values(domain: Domain, slot: str, rows: Matches) -> list[str]:
    """The commonest values, or for a bound the one that comes closest."""
    bound = domain.schema.slots[slot].bound
    if bound and (closest := domain.extreme(rows, slot, highest=bound == "min").values.get(slot)):
        return [closest]
    values = islice((row.values[slot] for row in rows if slot in row.values), _ROWS_COUNTED)
    items = (item for value in values for item in domain.items(slot, value))
    return [value for value, _ in Counter(items).most_common(_MOST_VALUES)]
