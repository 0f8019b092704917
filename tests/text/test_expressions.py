import random
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tod.domain.dates import date_readings
from tod.domain.values import clock_readings
from tod.simulation.spellings import spell_date, spell_time
from tod.text.expressions import find_expressions

WEDNESDAY = date(2027, 1, 6)


@pytest.mark.parametrize(
    ("typed", "count"),
    [
        ("two", 2), ("a couple", 2), ("just me", 1), ("me and my wife", 2), ("-3", -3), ("a week", 7),
        ("2 adults and 3 kids", 5), ("me, my wife and two children", 4), ("one more", 5), ("2 fewer", 2),
    ],
)  # fmt: skip
def test_counts(typed, count):
    [found] = find_expressions(f"make it {typed} please")
    assert (found.text, found.count(before=4)) == (typed, count)


@pytest.mark.parametrize(
    ("typed", "days"),
    [
        ("tonight", [0]), ("tomorrow", [1]), ("this friday", [2]), ("fri", [2]), ("firday", [2]),
        ("monday", [5]), ("next friday", [9]), ("next monday", [5]), ("jan 8th", [2]), ("2027-01-20", [14]),
        ("13/1", [7]), ("5 january", [364]), ("2/3", [28, 55]), ("friday 9 january", []), ("31 february", []),
    ],
)  # fmt: skip
def test_dates(typed, days):
    [found] = find_expressions(f"for {typed}, please")
    assert date_readings(found.text, WEDNESDAY) == [WEDNESDAY + timedelta(each) for each in days]


def test_values_side_by_side_stay_apart():
    found = find_expressions("may i book for 2 19:00 on may 3 for 4 nights from 7 to 8")
    assert [each.text for each in found] == ["2", "19:00", "may 3", "4", "7", "8"]


@given(st.integers(0, 23), st.sampled_from([0, 5, 15, 30, 45]), st.integers())
def test_every_spelling_of_a_time_is_found_whole_and_read_back(hour, minute, seed):
    time = f"{hour:02}:{minute:02}"
    typed = spell_time(time, random.Random(seed))
    [found] = find_expressions(f"at {typed}, please")
    assert clock_readings(found.text)[0] == time


@given(st.dates(date(2020, 1, 1), date(2040, 1, 1)), st.integers(0, 360), st.integers())
def test_every_spelling_of_a_date_is_found_whole_and_read_back(today, ahead, seed):
    day = today + timedelta(ahead)
    [found] = find_expressions(f"on {spell_date(day, today, random.Random(seed))}, please")
    assert date_readings(found.text, today) == [day]


@given(
    st.lists(st.sampled_from(["0", "31", "9999", "/", "-", ":", " ", "may", "th", "pm", "me", " and ", "²"]))
)
def test_nothing_typed_breaks_the_readers(pieces):
    message = "".join(pieces)
    for found in find_expressions(message):
        assert message[found.start : found.end] == found.text
        assert isinstance(found.count(), int)
        assert len(date_readings(found.text, WEDNESDAY)) <= 2
