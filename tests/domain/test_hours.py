from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tod.domain.hours import closed_on, is_open, read_closed, read_hours, span
from tod.domain.values import DAYS, clock

MONDAY, SATURDAY, SUNDAY = date(2027, 1, 4), date(2027, 1, 9), date(2027, 1, 10)
WORDS = [
    "mon",
    "sat",
    "closed",
    "except",
    "daily",
    "9",
    "5pm",
    "17:30",
    "-",
    ",",
    "dec",
    "24 hours",
    "to",
    "2027",
]


@pytest.mark.parametrize(
    ("text", "monday", "saturday", "sunday"),
    [
        ("9:00-17:30", "9-17.5", "9-17.5", "9-17.5"),
        ("9am to 5pm daily", "9-17", "9-17", "9-17"),
        ("Mon-Fri 9-6, Sat 10-2", "9-18", "10-14", ""),
        ("9-6 Mon-Fri, 10-2 Sat", "9-18", "10-14", ""),
        ("Mo-Fr 09:00-18:00; Sa,Su 10:00-14:00", "9-18", "10-14", "10-14"),
        ("Mon: 9 a.m. - 5 p.m.\nSat: Closed\nSun: noon-4pm", "9-17", "", "12-16"),
        ("Tue\u2013Sun 12:00\u201314:30, 18:00\u201323:00", "", "12-14.5 18-23", "12-14.5 18-23"),
        ("weekends 12-2:30 and 6:30-10", "", "12-14.5 18.5-22", "12-14.5 18.5-22"),
        ("10:00 to 16:00, closed on Mondays", "", "10-16", "10-16"),
        ("closed Mon, Tue-Sun 6-11pm", "", "18-23", "18-23"),
        ("daily except Sunday 9-9", "9-21", "9-21", ""),
        ("9-5 except Sat 10-2", "9-17", "10-14", "9-17"),
        ("Fri-Mon 18:00-02:00, Sun closed", "18-26", "18-26", ""),
        ("Sat 6pm-midnight", "", "18-24", ""),
        ("24 hours", "0-24", "0-24", "0-24"),
        ("00:00-23:59", "0-24", "0-24", "0-24"),
        ("Mon-Sat", "0-24", "0-24", ""),
        ("Closed", "", "", ""),
    ],
)
def test_hours(text, monday, saturday, sunday):
    days = [read_hours(text).on(day) for day in (MONDAY, SATURDAY, SUNDAY)]
    assert [" ".join(f"{a / 60:g}-{b / 60:g}" for a, b in day) for day in days] == [monday, saturday, sunday]


@pytest.mark.parametrize(
    "text", ["", "by appointment", "9-late", "9-5 in summer", "25:00-26:00", "Mon-Fri, Sun closed"]
)
def test_what_is_not_wholly_understood_is_not_guessed(text):
    assert is_open(text, MONDAY, 600, 660) is None
    assert span(text) is None


def test_a_booking_must_fit_from_start_to_end():
    fits = [is_open("12-2, 6-10", MONDAY, *each) for each in [(720, 840), (780, 841), (719, 780), (840, 840)]]
    assert fits == [True, False, False, False]


def test_a_night_belongs_to_the_day_that_it_starts_on():
    assert is_open("Sat 18:00-02:00", SATURDAY, 1410, 1560)
    assert is_open("Sat 18:00-02:00", SUNDAY, 30, 90)
    assert not is_open("Sat 18:00-02:00", SATURDAY, 30, 90)
    assert is_open("24/7", SUNDAY, 1410, 1500)
    assert not is_open("Mon-Sat", SATURDAY, 1410, 1500)


def test_hours_may_end_with_closed_dates():
    assert [is_open("9-5, closed 4 January", day, 600, 660) for day in (MONDAY, SUNDAY)] == [False, True]


def test_span():
    assert span("Mon-Fri 9-6, Sat 10:00-01:00") == (540, 1500)


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("Sunday", [10]),
        ("Sun, Mon", [4, 10]),
        ("weekends", [9, 10]),
        ("Tue to Thu", [5, 6, 7]),
        ("2027-01-08", [8]),
        ("2028-01-08", []),
        ("2027-01-05 to 2027-01-06", [5, 6]),
        ("Friday 8th January", [8]),
        ("Sundays and January 5", [5, 10]),
        ("5-7 Jan", [5, 6, 7]),
        ("Dec 24 - Jan 5", [4, 5]),
        ("none", []),
    ],
)
def test_closed_days(text, days):
    assert read_closed(text) is not None
    assert [day for day in range(4, 11) if closed_on(text, date(2027, 1, day))] == days


@pytest.mark.parametrize("text", ["bank holidays", "04/01/2027", "31 February", "Monday mornings"])
def test_closed_days_that_are_not_understood(text):
    assert read_closed(text) is None
    assert not closed_on(text, MONDAY)


@given(st.integers(0, 6), st.integers(0, 1439), st.integers(1, 1380))
def test_any_hours_on_the_24_hour_clock_are_read_back(weekday, opens, length):
    opens -= opens % 5
    closes = opens + length + -length % 5
    text, day = f"{DAYS[weekday]} {clock(opens)}-{clock(closes)}", MONDAY + timedelta(weekday)
    if not (600 <= opens < 780 and 600 <= closes % 1440 < 780):  # `11:00-10:00` may end in the evening.
        assert span(text) == (opens, closes)
        assert is_open(text, day, opens, closes) and not is_open(text, day, opens, closes + 1)


@given(st.lists(st.sampled_from(WORDS), max_size=9).map(" ".join) | st.text(max_size=12))
def test_no_cell_crashes(text):
    assert is_open(text, MONDAY, 600, 660) in (True, False, None)
    assert closed_on(text, MONDAY) in (True, False)
