from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tod.domain.cells import amount, minutes, read_column
from tod.domain.schema import Slot
from tod.domain.values import PARSERS, clock
from tod.errors import TodError

DATES = st.dates(date(2000, 1, 1), date(2099, 12, 31))
CELLS = st.text("0123456789.,:/- £ahmpejn", max_size=14) | st.text(max_size=10)


def read(kind, *cells, **more):
    found = read_column(Slot(type=kind, **more), cells)
    return [found.get(cell) for cell in cells]


@pytest.mark.parametrize(
    ("cells", "numbers"),
    [
        (["4.50", "4.0", "100", "-2", "007", "two"], ["4.5", "4", "100", "-2", "7", "2"]),
        (["4,5", "3"], ["4.5", "3"]),
        (["1,234", "12"], ["1234", "12"]),
        (["1.234", "12"], ["1.234", "12"]),
        (["1,234", "4,5"], ["1.234", "4.5"]),
        (["1.234", "1.234,50"], ["1234", "1234.5"]),
        (["4,5", "4.5"], ["4.5", "4.5"]),
        (["1 234", "1'234.5", "1.5e+03"], ["1234", "1234.5", "1500"]),
        (["3 stars", "4.5/5", "20%", "£25", "5km"], ["3", "4.5", "20", "25", "5"]),
        (["many", "2-3", "5k", "1.2.3", "nan"], [None] * 5),
    ],
)
def test_numbers(cells, numbers):
    assert read("number", *cells) == numbers


@pytest.mark.parametrize("cells", [("1,234", "4,5", "4.5"), ("1,234", "5.678")])
def test_a_number_that_its_column_leaves_open_is_refused(cells):
    with pytest.raises(TodError, match=r"'1,234' may be 1\.234 or 1234.*Write decimals with a point"):
        read("number", *cells)


def test_times_weekdays_and_answers():
    assert read("time", "9:00:00 am", "9:00:00 pm", "9.30", "0930") == ["09:00", "21:00", "09:30", "09:30"]
    assert read("time", "9p", "24:08", "1899-12-30 18:15:00", "late") == ["21:00", "00:08", "18:15", None]
    assert read("day", "fri", "mondays", "soon") == ["friday", "monday", None]
    assert read("yesno", "y", "true", "1", "x", "✓", "✔\ufe0f") == ["yes"] * 6
    assert read("yesno", "n", "false", "0", "✗", "maybe") == ["no"] * 4 + [None]
    assert read_column(Slot(type="phone"), ["0123"]) == {}


@pytest.mark.parametrize(
    "cell",
    [
        "2027-01-08",
        "2027/1/8",
        "20270108",
        "8 jan 2027",
        "friday, january 8, 2027",
        "8th of january 2027",
        "08-jan-27",
        "2027-01-08 00:00:00",
        "2027-01-08t00:00:00z",
        "fri 08/01/2027",
        "46395",
    ],
)
def test_dates(cell):
    assert read("date", cell) == ["2027-01-08"]


def test_what_is_no_date_is_left_out():
    assert read("date", "31 feb 2027", "8 january", "monday 8 january 2027", "tbc") == [None] * 4


def test_the_column_settles_the_order_and_then_the_slot():
    assert read("date", "08/01/2027", "25/01/2027", order="mdy") == ["2027-01-08", "2027-01-25"]
    assert read("date", "08/01/2027", "01/25/2027") == ["2027-08-01", "2027-01-25"]
    assert read("date", "8.1.27", order="dmy") == ["2027-01-08"]
    assert read("date", "1/1/2027") == ["2027-01-01"]
    for others in ([], ["25/01/2027", "01/25/2027"]):
        with pytest.raises(TodError, match=r"'08/01/2027' may be 2027-01-08 or 2027-08-01.*order: dmy"):
            read("date", "08/01/2027", *others)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("£25", 25),
        ("$1,200.50", 1200.5),
        ("25,00 €", 25),
        ("1.200 €", 1200),
        ("9.40 pounds", 9.4),
        ("Free", 0),
        ("from £20", 20),
        ("£20-£30", 20),
        ("50p", 0.5),
        ("2 for £10", 10),
        ("GBP25", 25),
        ("twenty quid", 20),
        ("£25 pp", 25),
        ("$2k", 2000),
        ("two hundred", None),
        ("cheap", None),
        ("", None),
    ],
)
def test_amounts(text, value):
    assert amount(text) == value


@pytest.mark.parametrize(
    ("text", "length"),
    [
        ("45", 45),
        ("45 min", 45),
        ("1h30", 90),
        ("1.5 hours", 90),
        ("1:30", 90),
        ("01:30:00", 90),
        ("2 Hrs", 120),
        ("1 hour and 15 minutes", 75),
        ("half an hour", 30),
        ("an hour and a half", 90),
        ("varies", None),
        ("", None),
    ],
)
def test_durations(text, length):
    assert minutes(text) == length


@given(st.integers(0, 10**9))
def test_money_reads_alike_under_either_decimal_mark(cents):
    english = f"{cents / 100:,.2f}"
    for text in (english, english.translate(str.maketrans(".,", ",."))):
        assert float(*read("number", text)) == amount(f"£{text}") == amount(f"{text} €") == cents / 100


@given(DATES, st.sampled_from(["%d/%m/%Y", "%d.%m.%y", "%d %b %Y", "%A, %B %d, %Y", "%Y-%m-%d 00:00"]))
def test_any_date_is_read_back(day, form):
    assert read("date", day.strftime(form).lower(), order="dmy") == [day.isoformat()]


@given(st.integers(0, 1439))
def test_any_time_or_duration_is_read_back(minute):
    hour, rest = divmod(minute, 60)
    assert read("time", f"{hour % 12 or 12}:{rest:02}:00 {'ap'[hour // 12]}m") == [clock(minute)]
    assert minutes(f"{hour}h{rest:02}") == minutes(f"{hour}:{rest:02}") == minute


@given(CELLS)
def test_cells_mean_what_typed_values_do_and_nothing_crashes(cell):
    amount(cell), minutes(cell), read("date", cell, order="dmy")
    for kind, parse in PARSERS.items():
        (found,), typed = read(kind, cell), parse(cell)
        assert not typed or found == typed or float(found) == float(typed)
