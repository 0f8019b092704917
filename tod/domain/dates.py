"""Dates, from the ways people write them."""

import re
from contextlib import suppress
from datetime import date, timedelta
from typing import Self

from tod.domain.values import DAYS, in_digits, parse_day

MONTHS = (
    "january", "february", "march", "april", "may", "june",
    "july", "august", "september", "october", "november", "december",
)  # fmt: skip

MONTH = "|".join(f"{month}|{month[:3]}" for month in MONTHS) + "|sept"
WEEKDAY = r"(?:mon|tues?|wed(?:nes|s)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?"
_TOMORROW = r"tomm?or+ow|tomor+w|tomro+w|tmr+w?|tomoz"
_TODAY = r"today|tonight|tonite|this (?:morning|afternoon|evening)"
_NTH = r"\d\d?(?:st|nd|rd|th)"
_NO_DAY_NUMBER = r"(?![:.]\d| ?[ap]\.?m\b| (?:people|nights?|guests|tickets|of us))"
_DATE = (
    r"\d{4}-\d\d?-\d\d?|\d\d?/\d\d?(?:/\d\d(?:\d\d)?)?"
    rf"|(?:{_NTH}|\d\d?)(?: of)? ?(?!may i\b)(?:{MONTH})(?:,? 20[2-9]\d)?"
    rf"|(?:{_NTH}|\d\d?) (?:of )?(?:this|next|the) month"
    rf"|(?:{MONTH})\.? (?:the )?(?:{_NTH}|\d\d?{_NO_DAY_NUMBER})(?:,? 20[2-9]\d)?"
)
WRITTEN = (
    rf"(?:{WEEKDAY},? (?:the )?)?(?:{_DATE})|(?:{WEEKDAY},? (?:the )?|(?<=the )){_NTH}(?! (?:one|option))"
    rf"|day after (?:{_TOMORROW})|{_TOMORROW}|{_TODAY}|yesterday|in (?:\d\d?|a|two|three) (?:days?|weeks?)"
    rf"|next week,? (?:on )?{WEEKDAY}|a week (?:on|from) (?:{WEEKDAY}|today|tomorrow)"
    rf"|(?:(?:this coming|this|next|last) )?{WEEKDAY}(?: (?:of )?(?:next|this) week)?"
)
"""A pattern for a day or date in lower-case text."""


class Day(str):
    """A weekday's name, which is what tables and the model know, with the date that it stands for."""

    def __new__(cls, day: date) -> Self:
        return super().__new__(cls, DAYS[day.weekday()])

    def __init__(self, day: date) -> None:
        self.date = day


class Date(Day):
    """One date, written as `2027-01-08`, for a table whose rows don't come round every week."""

    def __new__(cls, day: date) -> Self:
        return str.__new__(cls, day.isoformat())


def month_number(word: str) -> int | None:
    return next((i for i, month in enumerate(MONTHS, 1) if len(word) >= 3 and month.startswith(word)), None)


def date_readings(text: str, today: date) -> list[date]:
    """The dates that `text` can mean. `2/3` has two, and `friday 31 february` has none."""
    weekday = next(filter(None, map(parse_day, re.findall(r"[a-z]+", text))), None)
    text = in_digits(text)
    if ahead := re.fullmatch(r"in (\d\d?|a) (day|week)s?", text):
        return [today + timedelta(int(ahead[1].replace("a", "1")) * (7 if ahead[2] == "week" else 1))]
    if re.search(r"\d", text):
        next_month = (today.replace(day=1) + timedelta(31)).replace(day=1)
        dates = _numbered(text, next_month if "next month" in text else today)
        return sorted({each for each in dates if weekday in (None, DAYS[each.weekday()])})
    days = _days_ahead(text, weekday, today)
    return [] if days is None else [today + timedelta(days + 7 * text.startswith("a week "))]


def _days_ahead(text: str, weekday: str | None, today: date) -> int | None:
    if weekday:
        this_week = DAYS.index(weekday) - today.weekday()
        if "last" in text:
            return this_week % 7 - 7
        return this_week + 7 if "next" in text else this_week % 7
    if re.search(_TOMORROW, text):
        return 1 + ("day after" in text)
    if re.search(_TODAY, text):
        return 0
    return -1 if text == "yesterday" else None


def _numbered(text: str, today: date) -> list[date]:
    """A date that lacks its year or month is the next such."""
    numbers = [int(each) for each in re.findall(r"\d+", text)]
    year = next((number for number in numbers if number > 1000), None)
    numbers = [number for number in numbers if number != year] or [0]
    months: list[tuple[int | None, int]]
    if named := re.search(rf"(?<![a-z])(?:{MONTH})\b", text):
        months = [(month_number(named[0]), numbers[0])]
    elif len(numbers) == 1:
        months = [(None, numbers[0])]
    else:
        months = [(numbers[0], numbers[1]), *[(numbers[1], numbers[0])] * ("/" in text)]
        year = year or (2000 + numbers[2] if len(numbers) > 2 else None)
    return [found for month, day in months if (found := _next(year, month, day, today))]


def _next(year: int | None, month: int | None, day: int, today: date) -> date | None:
    for own_year in [year] if year else [today.year, today.year + 1]:
        for own_month in range(1, 13) if month is None else [month]:
            with suppress(ValueError, OverflowError):
                if (found := date(own_year, own_month, day)) >= today or year:
                    return found
    return None


def show_date(day: date, today: date | None = None) -> str:
    """`Friday 8 January`, with its year unless that is today's."""
    year = "" if today and today.year == day.year else f" {day.year}"
    return f"{DAYS[day.weekday()]} {day.day} {MONTHS[day.month - 1]}{year}".title()
