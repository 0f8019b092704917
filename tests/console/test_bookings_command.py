import csv
import io
import json
from datetime import datetime, timedelta

import pytest
from typer.testing import CliRunner

from tod.booking.store import Booking, Claim
from tod.commands import app
from tod.errors import TodError


@pytest.fixture
def tod(store):
    def run(*arguments):
        result = CliRunner().invoke(
            app, ["bookings", *arguments, "--bookings", str(store.path)], catch_exceptions=False
        )
        return result.stdout

    return run


@pytest.fixture
def references(store):
    def save(day, title, place):
        starts = datetime(2027, 1, day)
        details = {"date": starts.date().isoformat(), "destination": place}
        return store.save(Booking("taxi", title, {}, details, Claim("", starts, starts + timedelta(2))), None)

    return [save(9, "[/bold]\x1b[2J", "=1+1").reference, save(2, "green Toyota", "kaede").reference]


def test_the_list_is_by_date_in_every_form(tod, references):
    listed = json.loads(tod("list", "--json"))
    assert [each["reference"] for each in listed] == references[::-1]
    assert set(listed[0]) == {"reference", "domain", "status", "entity", "details"}
    assert [row["reference"] for row in csv.DictReader(io.StringIO(tod("list", "--csv")))] == references[::-1]
    assert tod("list").index(references[1]) < tod("list").index(references[0])
    assert [
        each["reference"] for each in json.loads(tod("list", "--json", "--date", "2027-01-10"))
    ] == references[:1]


def test_stored_text_stays_text(tod, references):
    assert "'=1+1" in tod("list", "--csv")
    assert "[/bold]\\x1b[2J" in tod("list")
    assert "\x1b" not in tod("list") + tod("list", "--csv")


def test_cancel(tod, references, store):
    assert "cancelled" in tod("cancel", references[0].lower())
    assert [each.status for each in store.bookings()] == ["confirmed", "cancelled"]
    with pytest.raises(TodError, match="no booking 'X'"):
        tod("cancel", "X")


def test_listing_makes_no_file(tmp_path):
    result = CliRunner().invoke(app, ["bookings", "list", "--json", "--bookings", str(tmp_path / "absent")])
    assert json.loads(result.stdout) == []
    assert not list(tmp_path.iterdir())
