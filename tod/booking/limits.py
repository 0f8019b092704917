"""What no free slot could make possible: too large a party, too short a stay, too long a visit."""

import re
from itertools import pairwise

from tod.agent.situation import Order
from tod.booking.details import Fault
from tod.domain.cells import minutes
from tod.domain.rows import Row
from tod.domain.schema import USUAL_MINUTES
from tod.domain.table import Domain
from tod.domain.values import clock_readings, in_digits, magnitude, parse_number
from tod.text.expressions import find_expressions

_LENGTH = re.compile(r"\bfor (\d\d?(?:\.\d)?|an) (hours?|hrs?|min\w*)( and a half)?\b(?! (?:later|earlier))")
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


def too_long(domain: Domain, row: Row | None, message: str) -> Fault | None:
    """`For two hours`, or `from 7pm to 9pm`, where a booking lasts one."""
    times = [slot for slot in domain.schema.of_type("time") if slot in domain.schema.details]
    length, rules = minutes_of(domain, row), domain.schema.booking
    fixed = rules and (row or isinstance(rules.minutes, int)) and not rules.nights
    if fixed and len(times) == 1 and times[0] not in domain.columns and _minutes_wanted(message) > length:
        return Fault(domain.name, times[0], f"{length} minutes at a time")
    return None


def _minutes_wanted(message: str) -> float:
    if found := _LENGTH.search(in_digits(message)):
        count = 1 if found[1] == "an" else float(found[1])
        return count if found[2].startswith("m") else 60 * count + 30 * bool(found[3])
    times = [each for each in find_expressions(message) if each.kind != "day" and clock_readings(each.text)]
    for first, last in pairwise(times):
        moved = re.search(r"\b(?:chang|mov|switch|push|shift|reschedul)", message[: first.start])
        if (
            _UNTIL.fullmatch(message, first.end, last.start)
            and "time" in (first.kind, last.kind)
            and not moved
        ):
            return (magnitude(clock_readings(last.text)[0]) - magnitude(clock_readings(first.text)[0])) % 720
    return 0


def _number(limit: int | str | None, row: Row | None) -> int | None:
    """A limit of the schema's, which may name the slot that has it."""
    if not isinstance(limit, str):
        return limit
    number = parse_number(row.values.get(limit, "")) if row else None
    return None if number is None else int(float(number))
