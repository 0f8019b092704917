import pytest
from hypothesis import given
from hypothesis import strategies as st

from tod.domain.values import PARSERS, parse_day, parse_number, parse_time


@pytest.mark.parametrize(
    ("typed", "time"),
    [
        ("7pm", "19:00"),
        ("7 p.m.", "19:00"),
        ("19.00", "19:00"),
        ("1900", "19:00"),
        ("seven in the evening", "19:00"),
        ("12:30 pm", "12:30"),
        ("12:15 am", "00:15"),
        ("17:30 pm", "17:30"),
        ("noon", "12:00"),
        ("half past six pm", "18:30"),
        ("quarter to ten", "09:45"),
        ("three forty five p.m", "15:45"),
        ("after 9:05", "09:05"),
        ("24:08", "00:08"),
        ("25:70", None),
        ("soon", None),
    ],
)
def test_times(typed, time):
    assert parse_time(typed) == time


@given(st.integers(0, 23), st.integers(0, 59), st.sampled_from([":", ".", ""]))
def test_every_clock_time_reads_back(hour, minute, separator):
    clock = f"{hour:02}:{minute:02}"
    assert parse_time(f"{hour}{separator}{minute:02}") == clock
    assert parse_time(f"{hour % 12 or 12}{separator}{minute:02} {'am' if hour < 12 else 'pm'}") == clock


@pytest.mark.parametrize(
    ("typed", "number"), [("two", "2"), ("twenty-one", "21"), ("4 nights", "4"), ("-3", "-3"), ("some", None)]
)
def test_numbers(typed, number):
    assert parse_number(typed) == number


@pytest.mark.parametrize(
    ("typed", "day"), [("fri", "friday"), ("this friday", "friday"), ("tues.", "tuesday"), ("s", None)]
)
def test_days(typed, day):
    assert parse_day(typed) == day


@given(st.text("0123456789:. apmone", max_size=8) | st.text(max_size=8), st.sampled_from(sorted(PARSERS)))
def test_parsing_twice_changes_nothing(text, kind):
    parsed = PARSERS[kind](text)
    assert parsed is None or PARSERS[kind](parsed) == parsed
