"""What a simulated user wants, drawn from any domains' schemas and tables."""

import random
from dataclasses import dataclass, field
from datetime import date, timedelta
from enum import Enum, auto
from math import ceil, floor

from tod.booking.limits import capacity_of, least_nights
from tod.domain.cells import amount
from tod.domain.dates import Day
from tod.domain.schema import PERSONAL
from tod.domain.table import Domain, Domains, Row
from tod.domain.values import DAYS, LANDMARKS, clock, magnitude, parse_number
from tod.simulation.names import made_up_person, made_up_phone, made_up_word
from tod.text.update import SameAs

_MOST_TASKS = (1, 1, 2, 2, 3)
_PRICES = ("£{:.0f}", "${:.0f}", "{:.0f} pounds", "{:.0f} euros", "{:.0f}")
_ROWS_LOOKED_AT = 200
_USUAL_HOURS = ("06:00", "23:00")


class Twist(Enum):
    """What keeps a task from going straight through."""

    IMPOSSIBLE = auto()
    SLIP = auto()
    ANOTHER = auto()
    LIST = auto()
    INVALID = auto()
    FULL = auto()
    CHANGE = auto()
    CANCEL = auto()
    REPEAT = auto()
    ASIDE = auto()


_CHANCES = dict(zip(Twist, (0.2, 0.2, 0.13, 0.12, 0.08, 0.08, 0.2, 0.13, 0.05, 0.15), strict=True))


@dataclass
class Task:
    domain: Domain
    row: Row
    """An entity that meets the wishes. Any other that does is as good."""
    wishes: dict[str, str]
    details: dict[str, str]
    """What a booking needs besides. Empty if none is wanted."""
    asks: list[str]
    twists: set[Twist]
    shared: dict[str, SameAs] = field(default_factory=dict)
    """The slots whose value is that of an earlier task."""
    books: bool = False
    second: bool = False
    """Whether an earlier task was in the same domain."""


def draw_goal(domains: Domains, today: date, rng: random.Random) -> list[Task]:
    """Domains with more to say are drawn more often. One that is only a ride comes last."""
    weights = {
        d: min(sum(map(d.schema.settable, d.schema.slots)), 5) + 0.3 for d in domains.values() if d.search({})
    }
    chosen: list[Domain] = []
    for _ in range(min(rng.choice(_MOST_TASKS), len(weights))):
        left = [domain for domain in weights if domain not in chosen]
        chosen += rng.choices(left, [weights[domain] for domain in left])
    tasks: list[Task] = []
    for domain in sorted(chosen, key=lambda domain: not domain.searchable):
        tasks.append(_task(domain, tasks, domains, today, rng))
    last = tasks[-1]
    if last.books and last.domain.schema.nameable and rng.random() < 0.12:
        second = _task(last.domain, tasks, domains, today, rng)
        if second.row not in last.domain.rows_named(last.row.values.get(last.domain.schema.entity or "", "")):
            second.twists.discard(Twist.FULL)
            tasks.append(second)
    return tasks


def draw_detail(domain: Domain, slot: str, domains: Domains, today: date, rng: random.Random) -> str:
    about, rules = domain.schema.slots[slot], domain.schema.booking
    if about.type in PERSONAL:
        return (made_up_person if about.type == "customer" else made_up_phone)(rng)
    if about.type == "day":
        return domain.day(slot, today + timedelta(rng.randrange(7 if rng.random() < 0.75 else 60)))
    if about.type == "time":
        first, last = (int(magnitude(each)) for each in (rules and rules.hours) or _USUAL_HOURS)
        step = rng.choice((15, 30, 60))
        return clock(
            rng.choice(
                [m for m in range(first, last + 1 + 1440 * (last < first)) if m % step == 0] or [first]
            )
        )
    if about.type == "number":
        least, most = _bookable(domain, slot)
        return str(rng.randint(least, max(least, min(most, rng.choice((4, 8))))))
    if (named := [each for each in domains.values() if each.schema.nameable]) and rng.random() < 0.75:
        other = rng.choice(named)
        return rng.choice(other.rows).values.get(other.schema.entity or "", "the station")
    street = f"{rng.randint(1, 120)} {made_up_word(rng)} {rng.choice(('road', 'street', 'lane'))}"
    return rng.choice((street, street, *LANDMARKS))


def _bookable(domain: Domain, slot: str) -> tuple[int, int]:
    """The counts that every row takes. Any other could be a goal that no agent can meet."""
    rules, rows, most = domain.schema.booking, domain.rows[:_ROWS_LOOKED_AT], domain.schema.slots[slot].most
    if rules and slot == rules.party and rules.capacity:
        return 1, min([most, *filter(None, (capacity_of(domain, row) for row in rows))])
    return max([1, *(least_nights(domain, row) for row in rows if rules and slot == rules.nights)]), most


def _task(domain: Domain, earlier: list[Task], domains: Domains, today: date, rng: random.Random) -> Task:
    schema, row = domain.schema, rng.choice(domain.search({}))
    second = any(task.domain is domain for task in earlier)
    books = bool(schema.booking) and (second or not domain.searchable or rng.random() < 0.85)
    groups = schema.booking.groups if schema.booking else []
    wishes = _wishes(domain, row, second, today, rng)
    details: dict[str, str] = {}
    for slot in [rng.choice(group) for group in groups if books and not wishes.keys() & group]:
        values = (draw_detail(domain, slot, domains, today, rng) for _ in range(9))
        details[slot] = next((each for each in values if each not in details.values()), "1")
    for slot in schema.booking.optional if schema.booking and books else ():
        if rng.random() < 0.3:
            details[slot] = draw_detail(domain, slot, domains, today, rng)
    askable = [
        slot
        for slot in domain.columns
        if slot != schema.entity and (slot not in wishes or schema.slots[slot].bound)
    ]
    askable = [slot for slot in askable if not schema.booking or slot != schema.booking.capacity]
    count = rng.choice((0, 0, 1, 1, 2) if books else (1, 1, 2, 3))
    twists = {twist for twist, chance in _CHANCES.items() if rng.random() < chance}
    askable += [slot for slot in askable if schema.slots[slot].type == "yesno"] * 2
    asks = list(dict.fromkeys(rng.sample(askable, min(count, len(askable)))))
    task = Task(domain, row, wishes, details, asks, twists, {}, books, second)
    _share(task, earlier, rng)
    return task


def _wishes(domain: Domain, row: Row, by_name: bool, today: date, rng: random.Random) -> dict[str, str]:
    schema, values = domain.schema, row.values
    name = values.get(schema.entity or "", "")
    if schema.nameable and (by_name or rng.random() < 0.3) and name:
        wishes = {slot: values[slot] for slot in (schema.entity or "", *domain.telling(row))}
        if all(schema.slots[slot].search and not schema.slots[slot].bound for slot in wishes):
            return _dated(wishes, domain, today, rng)
    searched = [slot for slot in values if schema.slots[slot].search and slot != schema.entity]
    bounds = [slot for slot in searched if schema.slots[slot].bound]
    values = values | {s: rng.choice(domain.items(s, values[s])) for s in searched if schema.slots[s].many}
    # `A hotel` doesn't say that it is to be no guesthouse.
    free = [
        slot for slot in searched if slot not in (*bounds, *schema.details) and values[slot] != domain.name
    ]
    free = [slot for slot in free if values[slot] not in ("no", "0")]
    chosen = [
        *rng.sample(free, min(len(free), rng.choice((1, 2, 2, 3)))),
        *(s for s in searched if s in schema.details),
    ]
    wishes = _dated({slot: values[slot] for slot in chosen}, domain, today, rng)
    timetable = bool(schema.of_type("place")) or not wishes
    for slot in rng.sample(bounds, min(len(bounds), timetable or rng.random() < 0.45)):
        limit = values[slot]
        if schema.slots[slot].type == "time":
            step = rng.choice((15, 30, 60))
            limit = clock((magnitude(limit) // step + (schema.slots[slot].bound == "max")) * step)
        elif schema.slots[slot].type == "price":
            limit = rng.choice(_PRICES).format(5 * ((amount(limit) or 0) // 5 + 1))
        elif rng.random() < 0.7 and parse_number(limit) == limit:
            limit = f"{(floor if schema.slots[slot].bound == 'min' else ceil)(2 * float(limit)) / 2:g}"
        if row in domain.search({slot: limit}):
            wishes[slot] = limit
    return wishes


def _dated(wishes: dict[str, str], domain: Domain, today: date, rng: random.Random) -> dict[str, str]:
    """A user who wants a row of every Friday has one Friday in mind."""
    for slot in wishes.keys() & domain.schema.of_type("day"):
        if wishes[slot] in DAYS:
            ahead = (DAYS.index(wishes[slot]) - today.weekday()) % 7
            wishes[slot] = Day(today + timedelta(ahead + 7 * rng.choice((0, 0, 0, 1, 2))))
    return wishes


def _share(task: Task, earlier: list[Task], rng: random.Random) -> None:
    """`The same day and people`, and `from the hotel to the restaurant`."""
    schema = task.domain.schema
    others = [each for each in earlier if each.domain is not task.domain and Twist.CANCEL not in each.twists]
    visited = [each for each in others if each.domain.schema.nameable]
    places = [slot for slot in schema.of_type("place") if slot in task.details]
    for slot, other in zip(reversed(places), reversed(visited), strict=False):
        task.shared[slot] = SameAs(other.domain.name)
    if others and rng.random() < 0.45:
        other = others[-1]
        for slot in [slot for slot in task.details if slot in other.details]:
            if schema.slots[slot].type in ("day", "number") and rng.random() < 0.85:
                task.shared[slot] = SameAs(other.domain.name)
    times = [slot for slot in schema.of_type("time") if slot in task.details]
    timed = visited and set(visited[-1].details) & set(visited[-1].domain.schema.of_type("time"))
    if places and timed and times == schema.of_type("time")[-1:] and rng.random() < 0.7:
        task.shared[times[0]] = SameAs(visited[-1].domain.name)
