"""The wrong turns of a task: wishes that can't be met, values that can't be booked, and full slots."""

import random
from collections.abc import Mapping

from tod.agent.situation import Order
from tod.booking.diary import Diary
from tod.domain.table import Domain, Row
from tod.simulation.goals import Task
from tod.simulation.names import made_up_name

_TRIES = 20
_MOST_FILLERS = 250


def impossible_wish(task: Task, rng: random.Random) -> dict[str, str]:
    """One wish, changed or added, that leaves nothing to match. Empty if there is none."""
    domain, entity = task.domain, task.domain.schema.entity
    if entity in task.wishes:
        name = made_up_name(rng)
        return {} if domain.names_like(name) else {entity: name}
    slots = [slot for slot in domain.columns if domain.schema.slots[slot].search and slot != entity]
    slots = [s for s in slots if domain.schema.slots[s].type != "day" and not domain.schema.slots[s].bound]
    for slot in rng.choices(slots, k=_TRIES) if slots else ():
        value = _any_value(domain, slot, rng)
        sayable = value not in (None, "no", "0", domain.name, *task.wishes.values())
        if value and sayable and not domain.search(task.wishes | {slot: value}):
            return {slot: value}
    return {}


def other_wish(task: Task, said: Mapping[str, str], rng: random.Random) -> dict[str, str]:
    """A value that the user gives for one of the wishes `said`, and then takes back."""
    schema = task.domain.schema
    slots = [
        slot
        for slot in said
        if schema.slots[slot].type not in ("yesno", "day") and not schema.slots[slot].bound
    ]
    for slot in rng.choices(slots, k=_TRIES) if slots else ():
        value = _any_value(task.domain, slot, rng)
        if value and value not in ("0", schema.name, *task.wishes.values()):
            return {slot: value}
    return {}


def _any_value(domain: Domain, slot: str, rng: random.Random) -> str | None:
    value = rng.choice(domain.rows).values.get(slot)
    return value and domain.items(slot, value)[0]


def invalid_detail(task: Task, said: Mapping[str, str], rng: random.Random) -> dict[str, str]:
    """A count or a time, in place of one of those `said`, that no booking can have."""
    schema = task.domain.schema
    slots = [
        slot for slot in said if schema.slots[slot].type in ("number", "time") and slot not in task.shared
    ]
    if not slots or not schema.booking:
        return {}
    slot = rng.choice(slots)
    if schema.slots[slot].type == "number":
        return {
            slot: rng.choice(
                ("0", f"-{rng.randint(1, 5)}", str(schema.slots[slot].most * rng.randint(2, 25)))
            )
        }
    closed = [time for time in ("02:30", "03:00", "04:15", "05:00") if not schema.booking.is_open(time)]
    return {slot: rng.choice((f"{rng.randint(25, 39)}:{rng.choice((15, 30, 70))}", *closed))}


def fill_up(diary: Diary, domain: Domain, row: Row, details: dict[str, str]) -> set[str]:
    """Book for other people until these details have no room, and return their references."""
    rules, references = domain.schema.booking, set[str]()
    if not rules or not rules.capacity or not set(domain.schema.of_type("day")) & set(details):
        return set()
    order = diary.dated(domain, Order(row, details))
    while len(references) < _MOST_FILLERS and (saved := diary.save(domain, order)):
        references.add(saved[1].reference)
    if not diary.alternative(domain, order, ()):  # A show that is on only once leaves the user no way out.
        for reference in references:
            diary.store.cancel(reference)
    return references
