"""Which row a stored booking is for, though the table may have been sorted and edited since."""

import json
from datetime import datetime

from rapidfuzz import fuzz

from tod.booking.store import Booking, Store
from tod.domain.rows import Row
from tod.domain.spelling import words_of
from tod.domain.table import Domain
from tod.domain.values import DAYS

_NEAR_SPELLING = 80
_IDENTIFYING = ("name", "id", "address", "place", "day", "time")


def place_of(domain: Domain, row: Row) -> str:
    """Names a row by what it is, and not by where it stands."""
    key = domain.schema.key or domain.schema.of_type(*_IDENTIFYING)
    slots = [slot for slot in key if slot in row.values] or row.values
    return json.dumps([domain.name, *(row.values[slot] for slot in sorted(slots))])


def row_of(domain: Domain, booking: Booking) -> Row | None:
    """Of rows that share a key, the one most like that which was booked."""
    rows = [row for row in _namesakes(domain, booking) if place_of(domain, row) == booking.claim.place]
    return min(rows, key=lambda row: len(_edited(booking, row)), default=None)


def follow_edits(domain: Domain, store: Store, now: datetime) -> None:
    """Move the bookings of a row whose key has changed, so that they still take up its room."""
    for booking in store.one_for_each_place(domain.name, now):
        if not row_of(domain, booking) and (row := _successor(domain, booking)):
            store.move(booking.claim.place, place_of(domain, row))


def _namesakes(domain: Domain, booking: Booking) -> list[Row]:
    names = (*json.loads(booking.claim.place), booking.title.lower())
    return [row for name in names for row in domain.rows_named(name)] if domain.schema.entity else domain.rows


def _successor(domain: Domain, booking: Booking) -> Row | None:
    """The very same row under another `key`, or one with the same phone or address that was respelled."""
    headers, rows = domain.headers, set(_namesakes(domain, booking))
    for slot in headers.keys() & domain.schema.of_type("phone", "address"):
        if cell := booking.entity.get(headers[slot]):
            rows.update(domain.rows_with(slot, domain.normalize(slot, str(cell))))
    # A line of several weekdays is several rows, and a booking is for only one of them.
    other_days = {*DAYS} - {DAYS[booking.claim.starts.weekday()]}
    rows = {row for row in rows if other_days.isdisjoint(map(row.values.get, domain.schema.of_type("day")))}
    same = [row for row in rows if not _edited(booking, row)]
    found = same or [row for row in rows if _is_respelled(booking, row)]
    return found[0] if len(found) == 1 else None


def _is_respelled(booking: Booking, row: Row) -> bool:
    """Colleagues and rooms differ in only a name too, so it must be near, and not `Room A` for `Room B`."""
    if len(edited := _edited(booking, row)) != 1:
        return False
    old, new = (words_of(str(cells.get(edited[0]))) for cells in (booking.entity, row.cells))
    labelled = any(len(word) < 3 or not word.isalpha() for word in {*old} ^ {*new})
    return not labelled and fuzz.ratio(" ".join(old), " ".join(new)) >= _NEAR_SPELLING


def _edited(booking: Booking, row: Row) -> list[str]:
    return [header for header, cell in booking.entity.items() if row.cells.get(header) != cell]
