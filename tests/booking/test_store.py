import sqlite3
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import datetime, timedelta

import pytest

from tod.booking.store import Booking, Claim, Store
from tod.errors import TodError


def stay(first, nights, size=1, place="inn"):
    starts = datetime(2027, 1, first)
    claim = Claim(place, starts, starts + timedelta(nights), size)
    return Booking("hotel", "Inn", {"Name": "Inn", "price": {"double": 70}}, {"stay": str(nights)}, claim)


def test_a_booking_is_on_disk_whole_and_listed_by_date(store):
    late, early = store.save(stay(9, 1), None), store.save(stay(2, 3), None)
    assert Store(store.path).bookings() == [early, late]
    assert store.find(f" {late.reference.lower()}") == late


def test_references_are_unique():
    store = Store(":memory:")
    assert len({store.save(stay(1, 1), None).reference for _ in range(500)}) == 500


def test_capacity_holds_at_the_busiest_moment(store):
    assert store.save(stay(1, 1, size=2), 3)
    assert store.save(stay(2, 1, size=2), 3)
    assert store.save(stay(1, 2), 3)  # The two others never overlap.
    assert not store.save(stay(2, 4), 3)
    assert store.save(stay(3, 4, size=3), 3)
    assert store.save(stay(2, 1, size=3, place="other inn"), 3)


def test_a_change_does_not_compete_with_itself_and_a_refused_one_loses_nothing(store):
    booking = store.save(stay(1, 1, size=2), 3)
    larger = store.save(replace(stay(1, 1, size=3), reference=booking.reference), 3)
    assert not store.save(replace(stay(1, 1, size=4), reference=booking.reference), 3)
    assert store.bookings() == [larger]


def test_cancelling_frees_the_room(store):
    booking = store.save(stay(1, 1), 1)
    assert store.cancel(booking.reference).status == "cancelled"
    assert store.save(stay(1, 1), 1)
    with pytest.raises(TodError, match="has no booking 'NOPE'"):
        store.cancel("NOPE")


def test_one_of_many_gets_the_last_place(tmp_path):
    with ThreadPoolExecutor(8) as pool:
        results = list(pool.map(lambda _: Store(tmp_path / "new.sqlite").save(stay(1, 1), 1), range(8)))
    assert sum(each is not None for each in results) == 1


@pytest.mark.parametrize(
    ("statement", "message"),
    [("CREATE TABLE notes (x)", "another program's database"), (None, "not a database")],
)
def test_other_files_are_refused_and_left_alone(tmp_path, statement, message):
    path = tmp_path / "other"
    sqlite3.connect(path).execute(statement) if statement else path.write_text("a shopping list " * 99)
    before = path.read_bytes()
    with pytest.raises(TodError, match=message):
        Store(path)
    assert path.read_bytes() == before


def test_a_newer_format_is_refused(store):
    sqlite3.connect(store.path).execute("PRAGMA user_version = 2")
    with pytest.raises(TodError, match=r"has format 2.*Upgrade tod"):
        Store(store.path)
