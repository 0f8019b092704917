"""What no free slot could make possible: too large a party, too short a stay, too long a visit."""

import re
from collections.abc import Sequence
from itertools import pairwise

from tod.agent.situation import Order
from tod.booking.consent import read_consent
from tod.booking.details import Fault
from tod.domain.cells import minutes
from tod.domain.rows import Row
from tod.domain.schema import USUAL_MINUTES
from tod.domain.table import Domain
from tod.domain.values import MINUTES_A_DAY, clock_readings, in_digits, magnitude, parse_number
from tod.text.expressions import find_expressions

_LENGTH = re.compile(r"\bfor (\d\d?(?:\.\d)?|an) (hours?|hrs?|min\w*)( and a half)?\b(?! (?:later|earlier))")
_WINDOW = re.compile(r"\b(?:any|some) ?(?:time|where|thing)\b|\b(?:between|around|free|available)\b")
_UNTIL = re.compile(r"\s*(?:to|until|till?|-)\s*")


def capacity_of(domain: Domain, row: Row | None) -> int | None:
    rules = domain.schema.booking
    capacity = _number(rules.capacity, row) if rules else None
    return 1 if capacity is None and rules and rules.whole else capacity


def minutes_of(domain: Domain, row: Row | None) -> int:
    length = domain.schema.booking.minutes if domain.schema.booking else USUAL_MINUTES
    own = length if isinstance(length, int) else minutes(row.values.get(length, "")) if row else None
    return own or USUAL_MINUTES


def least_nights(domain: Domain, row: Row | None) -> int:
    return (domain.schema.booking and _number(domain.schema.booking.least_nights, row)) or 1


def beyond_the_row(domain: Domain, order: Order) -> Fault | None:
    schema, rules = domain.schema, domain.schema.booking
    assert rules
    most, least = _number(rules.capacity, order.entity), least_nights(domain, order.entity)
    if rules.party and most and int(order.details.get(rules.party, 1)) > most:
        return Fault(domain.name, rules.party, f"up to {most} {schema.label(rules.party)} there")
    if rules.nights and int(order.details.get(rules.nights, least)) < least:
        return Fault(domain.name, rules.nights, f"{least} or more {schema.label(rules.nights)} there")
    return None


def too_long(domain: Domain, rows: Sequence[Row], message: str) -> Fault | None:
    """`For two hours`, or `from 7pm to 9pm`, where a booking of any of the `rows` lasts one."""
    times = [slot for slot in domain.schema.of_type("time") if slot in domain.schema.details]
    length, rules = max(minutes_of(domain, row) for row in (*rows,) or (None,)), domain.schema.booking
    fixed = rules and (rows or isinstance(rules.minutes, int)) and not rules.nights
    if fixed and len(times) == 1 and times[0] not in domain.columns and _minutes_wanted(message) > length:
        return Fault(domain.name, times[0], f"{length} minutes at a time")
    return None


def _minutes_wanted(message: str) -> float:
    if found := _LENGTH.search(in_digits(message)):
        count = 1 if found[1] == "an" else float(found[1])
        return count if found[2].startswith("m") else 60 * count + 30 * bool(found[3])
    if read_consent(message).changes or _WINDOW.search(message):  # The two times are then no start and end.
        return 0
    times = [each for each in find_expressions(message) if each.kind != "day" and clock_readings(each.text)]
    for first, last in pairwise(times):
        if _UNTIL.fullmatch(message, first.end, last.start) and "time" in (first.kind, last.kind):
            start, end = (magnitude(clock_readings(each.text)[0]) for each in (first, last))
            return (end - start) % (MINUTES_A_DAY / 2)  # Either may lack its am or pm.
    return 0


def _number(limit: int | str | None, row: Row | None) -> int | None:
    """A limit of the schema's, which may name the slot that has it."""
    if not isinstance(limit, str):
        return limit
    number = parse_number(row.values.get(limit, "")) if row else None
    return None if number is None else int(float(number))
