"""A table's numbers, times and dates, read a column at a time, since one cell often settles the others."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date, timedelta
from decimal import Decimal

from tod.domain.dates import month_number
from tod.domain.schema import Slot
from tod.domain.values import DAYS, in_digits, parse_day, parse_number, parse_time, parse_yesno
from tod.errors import TodError

_FIGURE = r"\d{1,3}(?:[ '\u2019]\d{3})+(?:[.,]\d+)?(?!\d)|\d+(?:[.,]\d+)*|[.,]\d+"
_SIGN = r"[£$€¥₹]"
_CURRENCY = rf"{_SIGN}|(?<![a-z])(?:gbp|usd|eur|chf|kr|pounds?|quid|dollars?|bucks|euros?)\b"
_NUMBER = re.compile(
    rf"(?P<sign>[-+\u2212])?(?:{_SIGN} ?)?(?P<figure>{_FIGURE})(?P<power>e[-+]?\d\d?)?"
    rf"(?: ?(?:%|\*|★|{_SIGN}|(?:/|out of) ?(?:5|10))|[ -][a-z]+\.?|[a-z]{{2,}})?"
)
_WITH_MARK = {
    ".": re.compile(r"(?:\d*|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d+)?"),
    ",": re.compile(r"(?:\d*|[1-9]\d{0,2}(?:\.\d{3})+)(?:,\d+)?"),
}
"""What a figure can look like, by its decimal mark."""
_LONGEST_FIGURE = 30
_YES = ("x", "t", "✓", "✔", "☑", "✅", "☒", "√", "1.0")
_NO = ("f", "✗", "✘", "❌", "☐", "0.0")
_TIME_OF_DATE = re.compile(
    r"(?:,? (?:at )?|(?<=\d)t)\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m)?(?: ?(?:z|utc|[+-]\d\d:?\d\d))?$"
)


def read_column(slot: Slot, cells: Sequence[str]) -> dict[str, str]:
    """The one spelling of each cell that is of the slot's type. Cells come in lower case."""
    if slot.type == "number":
        return _numbers(cells)
    if slot.type == "day" and slot.dated:
        return _dates(cells, slot.order)
    readers: dict[str, Callable[[str], str | None]] = {"time": _time, "yesno": _yesno, "day": parse_day}
    read = readers.get(slot.type)
    return {cell: value for cell in cells if (value := read(cell))} if read else {}


def _readings(figure: str) -> dict[str, Decimal]:
    """What a figure is worth under each decimal mark that it allows."""
    figure = re.sub(r"[ '\u2019]", "", figure)
    return {
        mark: Decimal(figure.replace("," if mark == "." else ".", "").replace(",", "."))
        for mark, shape in _WITH_MARK.items()
        if len(figure) <= _LONGEST_FIGURE and shape.fullmatch(figure)
    }


def _numbers(cells: Sequence[str]) -> dict[str, str]:
    readings = {}
    for cell in cells:
        if (found := _NUMBER.fullmatch(parse_number(cell) or cell)) and (each := _readings(found["figure"])):
            scale = Decimal(f"{'-' if found['sign'] in ('-', chr(0x2212)) else ''}1{found['power'] or ''}")
            readings[cell] = {mark: value * scale for mark, value in each.items()}
    marks = {mark for each in readings.values() if len(each) == 1 for mark in each}
    open_cells = [cell for cell, each in readings.items() if len(set(each.values())) > 1]
    both_ways = {"." in cell for cell in open_cells} == {True, False}
    if open_cells and (len(marks) > 1 or (both_ways and not marks)):
        low, high = sorted(map(_plain, readings[open_cells[0]].values()), key=len, reverse=True)
        raise TodError(
            f"'{open_cells[0]}' may be {low} or {high}, since its column has both points and commas. "
            "Write decimals with a point, and thousands with no mark."
        )
    mark = "," if marks == {","} else "."
    return {cell: _plain(each.get(mark, next(iter(each.values())))) for cell, each in readings.items()}


def _plain(number: Decimal) -> str:
    return f"{number.normalize() + 0:f}"


def _time(cell: str) -> str | None:
    # Spreadsheets and databases put a time on some day of their own, such as 1899-12-30.
    bare = re.sub(r"^\d{1,4}[-/.]\d\d?[-/.]\d{1,4}[ t]", "", cell)
    bare = re.sub(r"(?<=\d[:.]\d\d)[:.][0-5]\d(?:\.\d+)?z?", "", bare)
    return parse_time(cell) or parse_time(re.sub(r"(?<=\d)([ap])$", r"\1m", bare))


def _yesno(cell: str) -> str | None:
    cell = cell.rstrip(".\ufe0f")
    return parse_yesno(cell) or ("yes" if cell in _YES else "no" if cell in _NO else None)


def written_dates(cell: str) -> dict[str, date]:
    """The dates that a cell with a year can be, by order: `dmy`, `mdy`, or `any` where it leaves no doubt."""
    text = re.sub(r"(?<=\d)(?:st|nd|rd|th)\b|\b(?:of|the)\b", " ", _TIME_OF_DATE.sub("", cell))
    text = re.sub(r"^(20\d\d)(\d\d)(\d\d)$", r"\1-\2-\3", text)
    words, figures = re.findall(r"[^\W\d]+", text), re.findall(r"\d+", text)
    months = [month for word in words if (month := month_number(word))]
    weekdays = [name for word in words if not month_number(word) and (name := parse_day(word))]
    if len(months) + len(weekdays) < len(words) or len(months) > 1 or len(months) + len(figures) != 3:
        return {}
    year = figures.pop(0 if len(figures[0]) == 4 else -1)
    if len(year) not in (2, 4) or any(len(figure) > 2 for figure in figures):
        return {}
    first, second = [*months, *map(int, figures)]
    certain = months or re.match(r"\D*\d{4}", text)
    orders = {"any": (first, second)} if certain else {"dmy": (second, first), "mdy": (first, second)}
    found = {}
    for order, (month, day) in orders.items():
        with suppress(ValueError):
            found[order] = date(int(year) + 2000 * (len(year) == 2), month, day)
    return {order: day for order, day in found.items() if set(weekdays) <= {DAYS[day.weekday()]}}


def _serial(cell: str) -> dict[str, date]:
    """A spreadsheet's count of days, which shows where a date has lost its format."""
    found = re.fullmatch(r"([3-6]\d{4})(?:\.\d+)?", cell)
    return {"any": date(1899, 12, 30) + timedelta(int(found[1]))} if found else {}


def _dates(cells: Sequence[str], given: str | None) -> dict[str, str]:
    readings = {cell: each for cell in cells if (each := written_dates(cell) or _serial(cell))}
    shown = {order: cell for cell, each in readings.items() if len(each) == 1 for order in each}
    shown.pop("any", None)
    order = next(iter(shown)) if len(shown) == 1 else given
    if order:
        dates = {cell: each.get("any") or each.get(order) for cell, each in readings.items()}
        return {cell: day.isoformat() for cell, day in dates.items() if day}
    for cell, each in readings.items():
        if len(set(each.values())) > 1:
            mixed = f", since its column has both '{shown['dmy']}' and '{shown['mdy']}'" if shown else ""
            raise TodError(
                f"'{cell}' may be {each['dmy']} or {each['mdy']}{mixed}. Give its slot 'order: dmy' or "
                "'order: mdy' in domain.yaml, or write dates like 2027-12-25."
            )
    return {cell: next(iter(each.values())).isoformat() for cell, each in readings.items()}


def multiplied(price: str, count: int) -> str | None:
    """`4.40 pounds` three times is `13.20 pounds`. A price with more to it than its currency has no total."""
    found = re.fullmatch(rf"((?:{_CURRENCY})? ?)({_FIGURE})( ?(?:{_CURRENCY})?)", price)
    if not found or (each := amount(price)) is None:
        return None
    return f"{found[1]}{each * count:.{0 if found[2].isdigit() else 2}f}{found[3]}"


def amount(text: str) -> float | None:
    """What a price comes to, whatever its currency. A range gives its lower end."""
    text = in_digits(" ".join(text.lower().split()))
    # `in_digits` stops at sixty, and would leave `two hundred` as 2.
    if re.search(r"\b(?:hundred|thousand|million|seventy|eighty|ninety)\b", text):
        return None
    text = re.sub(rf"(?<=\d)(?: ?[-\u2013] ?| to ){_SIGN}?(?:{_FIGURE})", "", text)
    figures = list(re.finditer(rf"(?<![a-z])(?:{_FIGURE})|(?<=gbp|usd|eur)(?:{_FIGURE})", text))
    priced = [
        each
        for each in figures
        if re.search(rf"(?:{_CURRENCY}) ?$", text[: each.start()])
        or re.match(rf" ?(?:{_CURRENCY})(?!\d)", text[each.end() :])
    ]
    if re.match(r"(?:free|no charge|no fee|gratis|complimentary)\b", text) and not priced:
        return 0.0
    if not (priced or len(figures) == 1) or not (readings := _readings((found := (priced or figures)[0])[0])):
        return None
    continental = re.search(r"€|\b(?:eur|euros?|kr)\b", text) and "." in found[0]
    value = readings.get("," if continental else ".", next(iter(readings.values())))
    after = text[found.end() :]
    if re.match(r"k\b", after):
        return float(value * 1000)
    return float(value / 100 if not priced and re.match(r" ?(?:p|pence|cents?)\b(?![./]p)", after) else value)


_DURATION = re.compile(
    r"(?:(?P<days>\d{1,3}) ?d(?:ays?)?,? ?)?"
    r"(?:(?P<hours>\d{0,3}[.,]?\d{1,4}) ?h(?:(?:ou)?rs?)?\.?,? ?(?:and )?)?"
    r"(?:(?P<minutes>\d{1,5}(?:[.,]\d\d?)?) ?(?:m|mins?|minutes?|')?\.?)?"
)
_SPOKEN = {
    r"^(?:about|approx\.?|around|~) ?|^pt(?=\d)": "",
    r"(?<=\d)-(?=[a-z])": " ",
    r"^half (?:an )?hour$": "30",
    r"^an? (?=hour|day)|^(?=hour)": "1 ",
    r"(?<=\d)(?: and a half| ?½| hours? and a half$)(?: ?h[a-z]*)?": ".5 hours",
}


def minutes(text: str) -> int | None:
    """How long a duration is. A bare number is in minutes, and `1:30` is an hour and a half."""
    text = in_digits(" ".join(text.lower().split()))
    for spoken, written in _SPOKEN.items():
        text = re.sub(spoken, written, text)
    if clock := re.fullmatch(r"(\d{1,3}):([0-5]\d)(?::[0-5]\d)?(?: ?h(?:(?:ou)?rs?)?)?", text):
        return 60 * int(clock[1]) + int(clock[2])
    if not text or not (found := _DURATION.fullmatch(text)):
        return None
    days, hours, rest = (float((part or "0").replace(",", ".")) for part in found.groups())
    return round((24 * days + hours) * 60 + rest)
