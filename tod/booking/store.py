"""The booking store: one SQLite file. A write is on disk before its method returns."""

import json
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from pathlib import Path
from typing import Any

from tod.errors import TodError
from tod.storage import bookings_file

FORMAT = 1
CONFIRMED, CANCELLED = "confirmed", "cancelled"
IN_MEMORY = ":memory:"

_APPLICATION = int.from_bytes(b"tod0")
_LETTERS = "BCDFGHJKMNPQRSTVWXZ"  # No vowel, so no reference spells a word.
_DIGITS = "23456789"
_WAIT_SECONDS = 20
_TABLES = (
    """CREATE TABLE bookings (
        reference TEXT PRIMARY KEY,
        domain TEXT NOT NULL,
        status TEXT NOT NULL,
        title TEXT NOT NULL,
        entity TEXT NOT NULL,
        details TEXT NOT NULL,
        place TEXT NOT NULL,
        starts TEXT NOT NULL,
        ends TEXT NOT NULL,
        size INTEGER NOT NULL
    )""",
    "CREATE INDEX by_place ON bookings (place, ends)",
)


class StoreError(TodError):
    """The file can't be read or written."""


@dataclass(frozen=True)
class Claim:
    """What a booking takes up: `size` of the capacity of `place`, from `starts` until `ends`."""

    place: str
    starts: datetime
    ends: datetime
    size: int = 1

    @property
    def days(self) -> list[date]:
        """A stay is on each of its nights."""
        count = max((self.ends - self.starts).days, 1)
        return [self.starts.date() + timedelta(ahead) for ahead in range(count)]


@dataclass(frozen=True)
class Booking:
    domain: str
    title: str
    """What the entity is called."""
    entity: dict[str, Any]
    """The table's row, under the table's own column names."""
    details: dict[str, str]
    claim: Claim
    reference: str = ""
    status: str = CONFIRMED

    def is_on(self, day: date) -> bool:
        return day in self.claim.days

    def as_json(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("reference", "domain", "status", "entity", "details")}


class Store:
    def __init__(self, path: str | Path | None = None) -> None:
        """Opens the file, or makes it. Without a `path` it is the user's own."""
        self.path = Path(path or bookings_file()).expanduser()
        with self._errors():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if str(path) != IN_MEMORY and not self.path.exists():
                self.path.touch(0o600)
            self._database = sqlite3.connect(
                self.path, _WAIT_SECONDS, isolation_level=None, check_same_thread=False
            )
            if self._pragma("application_id") != _APPLICATION:
                self._create()
            if (version := self._pragma("user_version")) > FORMAT:
                raise TodError(f"{self.path} has format {version}, and this tod reads {FORMAT}. Upgrade tod.")

    def bookings(self) -> list[Booking]:
        """All of them, by date."""
        return self._select("ORDER BY starts, rowid")

    def find(self, reference: str) -> Booking | None:
        return next(iter(self._select("WHERE reference = ?", reference.strip().upper())), None)

    def one_for_each_place(self, domain: str, since: datetime) -> list[Booking]:
        """Of the bookings that stand and aren't over."""
        where = "WHERE domain = ? AND status = ? AND ends > ? GROUP BY place"
        return self._select(where, domain, CONFIRMED, since.isoformat())

    def has_any(self) -> bool:
        return bool(self._select("WHERE status = ? LIMIT 1", CONFIRMED))

    def has_room(self, booking: Booking, capacity: int | None) -> bool:
        """Whether the booking fits at every moment of its span, not counting its own earlier form."""
        if capacity is None:
            return True
        claim = booking.claim
        where = "WHERE place = ? AND ends > ? AND starts < ? AND status = ? AND reference != ?"
        span = claim.starts.isoformat(), claim.ends.isoformat()
        others = [
            each.claim for each in self._select(where, claim.place, *span, CONFIRMED, booking.reference)
        ]
        moments = {claim.starts, *(each.starts for each in others if each.starts > claim.starts)}
        busiest = max(sum(each.size for each in others if each.starts <= m < each.ends) for m in moments)
        return busiest + claim.size <= capacity

    def save(self, booking: Booking, capacity: int | None) -> Booking | None:
        """Store a new booking, or replace the one with its reference. `None` if there is no room."""
        with self._transaction():
            if not self.has_room(booking, capacity):
                return None
            booking = replace(booking, reference=booking.reference or self._new_reference(), status=CONFIRMED)
            claim = booking.claim
            self._database.execute(
                "REPLACE INTO bookings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (
                    *(booking.reference, booking.domain, booking.status, booking.title),
                    *(json.dumps(booking.entity), json.dumps(booking.details)),
                    *(claim.place, claim.starts.isoformat(), claim.ends.isoformat(), claim.size),
                ),
            )
        return booking

    def cancel(self, reference: str) -> Booking:
        """The booking stays in the store, marked as cancelled, and its room is free again."""
        with self._transaction():
            if not (booking := self.find(reference)):
                raise TodError(f"{self.path} has no booking '{reference}'. See them with: tod bookings list")
            update = "UPDATE bookings SET status = ? WHERE reference = ?"
            self._database.execute(update, (CANCELLED, booking.reference))
        return replace(booking, status=CANCELLED)

    def move(self, place: str, to: str) -> None:
        """A row has a new key."""
        with self._transaction():
            self._database.execute("UPDATE bookings SET place = ? WHERE place = ?", (to, place))

    def close(self) -> None:
        self._database.close()

    def _create(self) -> None:
        with self._transaction():
            if self._pragma("application_id") == _APPLICATION:  # Another process was first.
                return
            if self._database.execute("SELECT 1 FROM sqlite_master").fetchone():
                raise TodError(f"{self.path} is another program's database. Give --bookings a new file.")
            for statement in (
                *_TABLES,
                f"PRAGMA application_id = {_APPLICATION}",
                f"PRAGMA user_version = {FORMAT}",
            ):
                self._database.execute(statement)

    def _new_reference(self) -> str:
        while True:
            reference = "".join(map(secrets.choice, (_LETTERS, _LETTERS, _DIGITS, *[_LETTERS + _DIGITS] * 5)))
            if not self.find(reference):
                return reference

    def _pragma(self, name: str) -> int:
        return self._database.execute(f"PRAGMA {name}").fetchone()[0]

    def _select(self, clauses: str, *values: str) -> list[Booking]:
        with self._errors():
            rows = self._database.execute(f"SELECT * FROM bookings {clauses}", values).fetchall()
        return [
            Booking(
                domain,
                title,
                json.loads(entity),
                json.loads(details),
                Claim(place, datetime.fromisoformat(starts), datetime.fromisoformat(ends), size),
                reference,
                status,
            )
            for reference, domain, status, title, entity, details, place, starts, ends, size in rows
        ]

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        """Takes the write lock first, so that nobody books between a look at the room and the write."""
        with self._errors(), self._database:
            self._database.execute("BEGIN IMMEDIATE")
            yield

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            cause = getattr(error, "strerror", None) or error
            raise StoreError(
                f"Can't use the bookings in {self.path}: {cause}. Check that file and its disk."
            ) from error
