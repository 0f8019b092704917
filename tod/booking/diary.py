"""Orders as stored bookings: the room and the time that each takes up, and what else is free."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta
from itertools import chain

from tod.agent.situation import Order
from tod.booking.details import DAYS_AHEAD
from tod.booking.limits import beyond_the_row, capacity_of, minutes_of
from tod.booking.opening import is_open
from tod.booking.places import place_of, row_of
from tod.booking.store import Booking, Claim, Store
from tod.domain.dates import Day, date_readings
from tod.domain.schema import BookingRules
from tod.domain.table import Domain, Row
from tod.domain.values import DAYS, MINUTES_A_DAY, clock, magnitude, parse_time
from tod.replies.display import show

DATE = "date"
_STEP_MINUTES = 15
_DAYS_TRIED = 14
_DAYS_WITH_OTHER_TIMES = 6
_ROWS_TRIED = 20


class Diary:
    def __init__(self, store: Store, today: date | None = None) -> None:
        """With a given `today`, no time of that day has passed yet."""
        self.store, self._today = store, today

    @property
    def now(self) -> datetime:
        return datetime.combine(self._today, datetime.min.time()) if self._today else datetime.now()

    def dated(self, domain: Domain, order: Order, likely: date | None = None) -> Order:
        """The order with its date: that of its day, else `likely`, else the next on which its time comes."""
        today, details = self.now.date(), order.details
        day = next((details[slot] for slot in domain.schema.of_type("day") if slot in details), None)
        if day:
            when = day.date if isinstance(day, Day) else next(iter(date_readings(day, today)), today)
        else:
            time = _time(domain, order)
            when = likely or today + timedelta(bool(time and time < f"{self.now:%H:%M}"))
        return _on(domain, order, when)

    def free(self, domain: Domain, order: Order) -> Order | None:
        """The order, if there is room for it. Where the entity is handed out, it gets one that is free."""
        for each in _placed(domain, order):
            booking = _as_booking(domain, each)
            if self._can_be(domain, each, booking) and self.store.has_room(
                booking, capacity_of(domain, each.entity)
            ):
                return each
        return None

    def save(self, domain: Domain, order: Order) -> tuple[Order, Booking] | None:
        """Store it if there is room. Another process can take the room after the look, hence the loop."""
        while placed := self.free(domain, order):
            if booking := self.store.save(_as_booking(domain, placed), capacity_of(domain, placed.entity)):
                return replace(placed, reference=booking.reference), booking
        return None

    def alternative(self, domain: Domain, order: Order, matches: Sequence[Row]) -> Order | None:
        """The nearest thing that is free: another time, another departure, another day or another entity."""
        rows = [self._moved(domain, order, row) for row in matches[:_ROWS_TRIED] if domain.searchable]
        timetabled = any(slot in domain.columns for slot in domain.schema.of_type("time", "day"))
        first = date.fromisoformat(order.details[DATE])
        days = (first + timedelta(ahead * (7 if timetabled else 1)) for ahead in range(1, _DAYS_TRIED))
        later = [_on(domain, order, day) for day in days if (day - self.now.date()).days <= DAYS_AHEAD]
        if any(domain.schema.slots[slot].dated for slot in domain.columns):  # The row happens only once.
            own = order.entity.values if order.entity else {}
            namesakes = domain.search({slot: own[slot] for slot in own.keys() & _series(domain)})
            later = [self._moved(domain, order, row) for row in namesakes[:_ROWS_TRIED]]
        both = (each for day in later[:_DAYS_WITH_OTHER_TIMES] for each in _other_times(domain, day))
        nearest = chain(_other_times(domain, order), rows + later if timetabled else later + rows, both)
        return next(filter(None, (self.free(domain, each) for each in nearest)), None)

    def recalled(self, domain: Domain, booking: Booking) -> Order | None:
        """A stored booking as an order, if the table still has its row."""
        row = row_of(domain, booking)
        given = (slot for slot in domain.schema.details if slot in booking.details)
        details = {slot: domain.normalize(slot, booking.details[slot]) for slot in given}
        return (
            _on(domain, Order(row, details, booking.reference), booking.claim.starts.date()) if row else None
        )

    def _moved(self, domain: Domain, order: Order, row: Row) -> Order:
        """The order for another row, on that row's own day if it has one."""
        days = {slot: row.values[slot] for slot in domain.schema.of_type("day") if slot in row.values}
        moved = replace(order, entity=row)
        same_day = days.items() <= order.details.items()
        return moved if same_day else self.dated(domain, replace(moved, details=order.details | days))

    def is_closed(self, domain: Domain, order: Order) -> bool:
        assert domain.schema.booking and order.entity
        claim, timed = _as_booking(domain, order).claim, bool(_time(domain, order))
        return not is_open(domain.schema.booking, order.entity, claim, timed)

    def _can_be(self, domain: Domain, order: Order, booking: Booking) -> bool:
        """Whether its time is still to come, and the row could take it if it were empty."""
        starts = booking.claim.starts
        passed = starts < self.now if _time(domain, order) else starts.date() < self.now.date()
        return not (passed or beyond_the_row(domain, order) or self.is_closed(domain, order))


def _series(domain: Domain) -> list[str]:
    """What a show on another night, or the same journey on another day, has in common with this one."""
    return domain.schema.of_type("name", "place")


def _on(domain: Domain, order: Order, day: date) -> Order:
    days = {slot: domain.day(slot, day) for slot in domain.schema.of_type("day")[:1]}
    return replace(order, details=order.details | days | {DATE: day.isoformat()})


def _placed(domain: Domain, order: Order) -> Iterator[Order]:
    yield order
    if not domain.searchable:
        yield from (replace(order, entity=row) for row in domain.rows)


def _other_times(domain: Domain, order: Order) -> Iterator[Order]:
    rules = domain.schema.booking or BookingRules()
    for slot in [slot for slot in domain.schema.of_type("time") if slot in order.details][:1]:
        wanted = int(magnitude(order.details[slot]))
        for minutes in sorted(range(0, MINUTES_A_DAY, _STEP_MINUTES), key=lambda m: (abs(m - wanted), -m)):
            if rules.is_open(clock(minutes)):
                yield replace(order, details=order.details | {slot: clock(minutes)})


def _time(domain: Domain, order: Order) -> str | None:
    """When it starts: the booked time, or the row's own for a timetable."""
    values = (order.entity.values if order.entity else {}) | order.details
    return next(
        filter(None, (parse_time(values.get(slot, "")) for slot in domain.schema.of_type("time"))), None
    )


def _as_booking(domain: Domain, order: Order) -> Booking:
    schema, row, details = domain.schema, order.entity, order.details
    assert row and schema.booking
    rules, time = schema.booking, _time(domain, order)
    starts = datetime.fromisoformat(f"{details[DATE]}T{time or '00:00'}")
    if rules.nights or not time:
        length = timedelta(int(details.get(rules.nights or "", 1)))
    else:
        length = timedelta(minutes=minutes_of(domain, row))
    size = (capacity_of(domain, row) or 1) if rules.whole else int(details.get(rules.party or "", 1))
    claim = Claim(place_of(domain, row), starts, starts + length, size)
    title = schema.entity or domain.columns[0]
    times = {slot: row.values[slot] for slot in schema.of_type("time") if slot in row.values}
    weekdays = {slot: DAYS[starts.weekday()] for slot in schema.of_type("day")[:1]}
    shown = {slot: str(value) for slot, value in (details | times | weekdays).items()}
    return Booking(
        domain.name,
        show(domain, title, row.values.get(title, ""), row),
        dict(row.cells),
        shown,
        claim,
        order.reference,
    )
