"""A typed time, day or count as a value that can be booked, or the reason why it can't."""

import re
from dataclasses import dataclass
from datetime import date, timedelta

from tod.domain.dates import Day, date_readings, show_date
from tod.domain.schema import BookingRules, Schema
from tod.domain.values import DAYS, clock_readings, magnitude, parse_day, parse_number
from tod.text.plan import Note

DAYS_AHEAD = 365
_LATE = re.compile(
    r"\b(?:p\.?m|afternoon|evening|tonight|tonite|night|dinner|supper|lunch|later|latter|second)\b"
)
_EARLY = re.compile(r"\b(?:a\.m|am(?<!i am)|morning|breakfast|earlier|former|first)\b")
_PART_OF_DAY = re.compile(
    r"(?<!good )\b(?:afternoon|evening|tonight|tonite|dinner|supper|morning|breakfast)\b"
)


@dataclass(frozen=True)
class Fault:
    domain: str
    slot: str
    allowed: str
    """What would do, in words."""
    readings: tuple[str, ...] = ()
    """The two things that an unclear value may mean."""

    @property
    def note(self) -> Note:
        return Note.UNCLEAR if self.readings else Note.INVALID

    def answered(self, message: str) -> str | None:
        """The reading that a message such as `in the evening` picks."""
        early, late = bool(_EARLY.search(message)), bool(_LATE.search(message))
        return (
            self.readings[late] if self.readings and early != late and not re.search(r"\d", message) else None
        )


def read_detail(
    schema: Schema, slot: str, text: str, message: str, held: str | None, today: date
) -> str | Fault:
    """`text` is the value's wording in `message`, and `held` the value that it would replace."""
    kind = schema.slots[slot].type
    if kind == "time":
        return _time(schema, slot, text, message, held)
    if kind == "day":
        return _day(schema, slot, text, today)
    if kind == "number" and slot in schema.details:
        number, most = parse_number(text) or "", schema.slots[slot].most
        if not number.isdigit() or not 1 <= int(number) <= most:
            return Fault(schema.name, slot, f"1 to {most} {schema.label(slot)}")
        return str(int(number))
    return text


def _time(schema: Schema, slot: str, text: str, message: str, held: str | None) -> str | Fault:
    rules = (schema.booking if slot in schema.details else None) or BookingRules()
    readings = clock_readings(text)
    if len(readings) == 2 and (part := _PART_OF_DAY.search(message)):
        readings = (readings[part[0] not in ("morning", "breakfast")],)
    readings = tuple(filter(rules.is_open, readings))
    if not readings:
        return Fault(schema.name, slot, "a time from {} to {}".format(*rules.hours or ("00:00", "23:59")))
    if len(readings) == 1:
        return readings[0]
    if held and clock_readings(held):
        return min(readings, key=lambda each: abs(magnitude(each) - magnitude(held)))
    if re.search(r"\d[:.]?\d\d", text):  # Figures with minutes are how timetables write the 24-hour clock.
        return readings[0]
    return Fault(schema.name, slot, " or ".join(readings), readings)


def _day(schema: Schema, slot: str, text: str, today: date) -> str | Fault:
    readings = date_readings(text, today)
    weekday, _, rest = text.partition(" ")
    if (
        not readings
        and (name := parse_day(weekday.strip(",")))
        and len(dated := date_readings(rest, today)) == 1
    ):
        # The weekday and the date disagree, so either may be the slip.
        readings = sorted(
            [dated[0], dated[0] + timedelta((DAYS.index(name) - dated[0].weekday() + 3) % 7 - 3)]
        )
    listed = schema.slots[slot].dated and schema.slots[slot].search  # The table says how far ahead it goes.
    dates = [each for each in readings if each >= today and (listed or (each - today).days <= DAYS_AHEAD)]
    if not dates:
        return Fault(
            schema.name, slot, "dates from today to a year ahead" if readings else "a date that exists"
        )
    if len(dates) == 1:
        return Day(dates[0])
    return Fault(
        schema.name, slot, " or ".join(show_date(each, today) for each in dates), tuple(map(Day, dates))
    )
