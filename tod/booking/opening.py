"""Whether a row is open for the whole of a booking."""

from datetime import date, datetime, time, timedelta

from tod.booking.store import Claim
from tod.domain import hours
from tod.domain.rows import Row
from tod.domain.schema import BookingRules
from tod.domain.values import DAYS, MINUTES_A_DAY

_STEP_MINUTES = 30


def is_open(rules: BookingRules, row: Row, claim: Claim, timed: bool) -> bool:
    """A booking that isn't `timed` takes whole days. Hours that can't be understood stop nothing."""
    first = claim.starts.date()
    if any(_is_closed(rules, row, day) for day in claim.days):
        return False
    if not rules.open or rules.nights or not row.values.keys() >= {*rules.open}:
        return True
    text, midnight = " to ".join(row.values[slot] for slot in rules.open), datetime.combine(first, time())
    start, end = ((moment - midnight) // timedelta(minutes=1) for moment in (claim.starts, claim.ends))
    spans = [(start, end)] if timed else [(at, at + 1) for at in range(0, MINUTES_A_DAY, _STEP_MINUTES)]
    return any(hours.is_open(text, first, *span) is not False for span in spans)


def _is_closed(rules: BookingRules, row: Row, day: date) -> bool:
    return any(
        each.lower() in (DAYS[day.weekday()], day.isoformat())
        or (each in row.values and hours.closed_on(row.values[each], day))
        for each in rules.closed
    )
