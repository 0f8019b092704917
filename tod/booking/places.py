"""Which row a stored booking is for, though the table may have been sorted and edited since."""

import json
from datetime import datetime

from tod.booking.store import Booking, Store
from tod.domain.rows import Row
from tod.domain.table import Domain

_IDENTIFYING = ("name", "id", "address", "place", "day", "time")


def place_of(domain: Domain, row: Row) -> str:
    """Names a row by what it is, and not by where it stands."""
    key = domain.schema.key or domain.schema.of_type(*_IDENTIFYING)
    slots = [slot for slot in key if slot in row.values] or row.values
    return json.dumps([domain.name, *(row.values[slot] for slot in sorted(slots))])


def row_of(domain: Domain, booking: Booking) -> Row | None:
    """Of rows that share a key, the one most like that which was booked."""
    names = (*json.loads(booking.claim.place), booking.title.lower())
    named = (
        [row for name in names for row in domain.rows_named(name)] if domain.schema.entity else domain.rows
    )
    rows = [row for row in named if place_of(domain, row) == booking.claim.place]
    return min(rows, key=lambda row: len(_edited(booking, row)), default=None)


def follow_edits(domain: Domain, store: Store, now: datetime) -> None:
    """Move the bookings of a row that was renamed, so that they still take up its room and can be found."""
    for booking in store.one_for_each_place(domain.name, now):
        if not row_of(domain, booking) and (row := _successor(domain, booking)):
            store.move(booking.claim.place, place_of(domain, row))


def _successor(domain: Domain, booking: Booking) -> Row | None:
    """The one row that has the same phone or address, and the same day and time."""
    schema, headers = domain.schema, domain.headers
    timing = {headers.get(slot) for slot in schema.of_type("day", "time")}
    alike = {
        row
        for slot in headers.keys() & schema.of_type("phone", "address")
        if (cell := str(booking.entity.get(headers[slot]) or ""))
        for row in domain.rows_with(slot, domain.normalize(slot, cell))
    }
    # Colleagues share a phone and an address, so nearly all the rest must agree too.
    rows = [row for row in alike if len(edited := _edited(booking, row)) == 1 and timing.isdisjoint(edited)]
    return rows[0] if len(rows) == 1 else None


def _edited(booking: Booking, row: Row) -> list[str]:
    return [header for header, cell in booking.entity.items() if row.cells.get(header) != cell]
