"""Opening hours and closed days, as a table's cells give them."""

import re
from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache

from tod.domain.cells import written_dates
from tod.domain.dates import MONTH, month_number
from tod.domain.values import DAYS, MINUTES_A_DAY, clock_readings, magnitude

Span = tuple[int, int]
"""From a minute of one day to a later one, which may be on the next."""

_NOON = MINUTES_A_DAY // 2
_WEEK = frozenset(range(7))
_LONGEST_CELL = 500
_CACHED = 2**14

_DAY = (
    r"(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?s?|mo|tu|we|th|fr|sa|su)(?![a-z])\.?"
)
_DAYS = (
    rf"{_DAY}(?:-{_DAY})?|m-f\b|week ?days?|weekends?|daily|every ?day|all week|(?:7|seven) days(?: a week)?"
)
_TIME = r"(?:12 ?)?(?:noon|midday|midnight)|\d\d?(?:[:.h]?\d\d(?::00)?)?(?: ?(?:[ap]\.?m\b\.?|[aph]\b))?"
_TOKEN = re.compile(
    rf"(?P<D>{_DAYS})|(?P<T>(?:{_TIME})-(?:{_TIME})|24 ?(?:hours|hrs?|h)\b(?: a day)?|24[/x]7|all day|always)"
    r"|(?P<C>closed|shut|off\b)|(?P<X>except|excluding|but not|not\b)|(?P<S>[,;|\n]|\. )"
    r"|(?:open|opens|from|on|and|only|every|hours|hrs|lunch|dinner)\b|[ :&/().+-]"
)
# A cell is read as a string of its tokens' kinds: Days, Times, Closed, eXcept and Separator.
_RULE = re.compile(
    r"CD(?:S?D)*(?!T)"  # closed Sat, Sun
    r"|D(?:S?D)*C(?!D+(?:S|$))"  # Sat, Sun closed
    r"|D(?:S?D)*S?T(?:S?T(?!D+$))*"  # Mon, Tue 12-2, 6-10
    r"|T(?:S?T)*(?:D(?:S?D)*(?!T+(?:S|$)|C(?!D))|(?:SD+)+(?=$|SC))?"  # 9-5 Mon, Tue
    r"|D(?:S?D)*|S"
)
_MONTH = rf"(?:{MONTH})\b\.?"
_DATE = (
    r"\d{4}-\d\d?-\d\d?|\d\d?[/.]\d\d?(?:[/.](?:\d\d){1,2})?"
    rf"|(?:\d\d? ?{_MONTH}|{_MONTH} ?\d\d?\b)(?:,? \d{{4}})?"
)
_CLOSED_TOKEN = re.compile(
    rf"(?:{_DAY} )?(?P<first>{_DATE})(?:-(?P<last>{_DATE}))?|(?P<days>{_DAYS})"
    r"|(?:closed|on|and|every|from|the)\b|[ ,;:&/|.\n]"
)
_NEVER = ("", "-", "none", "never", "no", "n/a", "open daily", "open every day", "always open")
_HOLIDAYS = {
    "christmas eve": "24 dec",
    "christmas day": "25 dec",
    "boxing day": "26 dec",
    "new year'?s eve": "31 dec",
    "new year'?s day": "1 jan",
}


@dataclass(frozen=True)
class Closed:
    weekdays: frozenset[int] = frozenset()
    dates: tuple[tuple[tuple[int, ...], tuple[int, ...]], ...] = ()
    """The first and last of each range, as `(year, month, day)`, or as `(month, day)` for every year."""

    def on(self, day: date) -> bool:
        for first, last in self.dates:
            own = (day.year, day.month, day.day)[-len(first) :]
            if first <= own <= last if first <= last else not last < own < first:
                return True
        return day.weekday() in self.weekdays


@dataclass(frozen=True)
class Hours:
    week: tuple[tuple[Span, ...], ...]
    """From Monday to Sunday."""
    closed: Closed = Closed()

    def on(self, day: date) -> tuple[Span, ...]:
        return () if self.closed.on(day) else self.week[day.weekday()]


def is_open(text: str, day: date, start: int, end: int) -> bool | None:
    """Whether the hours cover `day` from minute `start` to minute `end`. `None` if they can't be read."""
    if (hours := read_hours(text)) is None:
        return None
    reached = start
    # The evening before may run past midnight.
    for offset in range(-1, end // MINUTES_A_DAY + 1):
        for opens, closes in hours.on(day + timedelta(offset)):
            if opens <= reached - offset * MINUTES_A_DAY < closes:
                reached = closes + offset * MINUTES_A_DAY
    return reached > start and reached >= end


def span(text: str) -> Span | None:
    """The week's earliest opening and latest closing, which may pass 1440."""
    hours = read_hours(text)
    spans = [each for day in hours.week for each in day] if hours else []
    return (min(opens for opens, _ in spans), max(closes for _, closes in spans)) if spans else None


def closed_on(text: str, day: date) -> bool:
    """Whether a cell that lists closed weekdays and dates has `day`. One that can't be read has none."""
    closed = read_closed(text)
    return closed is not None and closed.on(day)


def _plain(text: str) -> str:
    text = re.sub(r"[^\S\n]+", " ", text.lower().strip()).replace("\u2019", "'")
    return re.sub(r" ?(?:[-\u2010-\u2015\u2212~]|\b(?:to|till?|until|through|thru)\b) ?", "-", text)


@lru_cache(_CACHED)
def read_closed(text: str) -> Closed | None:
    """The days that a cell lists, or `None` if any of it is something else."""
    if len(text) > _LONGEST_CELL:
        return None
    if (text := _plain(text)) in _NEVER:
        return Closed()
    for holiday, day in _HOLIDAYS.items():
        text = re.sub(holiday, day, text)
    text = re.sub(r"(?<=\d)(?:st|nd|rd|th)\b(?: of)?|(?<=-\d\d) 00:00(?::00)?", "", text)
    text = re.sub(rf"(?<![\d-])(\d\d?)(-| and | & )(\d\d? ?({_MONTH}(?: \d{{4}})?))", r"\1 \4\2\3", text)
    text = re.sub(rf"({_MONTH}) (\d\d?)-(\d\d?)\b(?! ?{_MONTH})", r"\1 \2-\1 \3", text)
    if (tokens := _tokens(_CLOSED_TOKEN, text)) is None:
        return None
    ranges = [
        (_date(each["first"]), _date(each["last"] or each["first"])) for each in tokens if each["first"]
    ]
    if not all(
        first and len(first) == len(last) and (len(first) == 2 or first <= last) for first, last in ranges
    ):
        return None
    weekdays = frozenset(day for each in tokens if each["days"] for day in _weekdays(each["days"]))
    return Closed(weekdays, tuple(ranges)) if weekdays or ranges else None


def _date(text: str) -> tuple[int, ...]:
    """Empty for what is no date, or may be either of two."""
    yearly = len(re.findall(r"\d+", text)) + any(map(month_number, re.findall(r"[a-z]+", text))) == 2
    found = set(written_dates(f"{text} 2028" if yearly else text).values())  # A leap year has every day.
    return found.pop().timetuple()[yearly:3] if len(found) == 1 else ()


def _tokens(pattern: re.Pattern[str], text: str) -> list[re.Match[str]] | None:
    """`None` if anything is left over, since a word that is skipped may reverse the meaning."""
    tokens = list(pattern.finditer(text))
    return (
        [each for each in tokens if each.lastgroup] if sum(len(t[0]) for t in tokens) == len(text) else None
    )


def _weekdays(text: str) -> frozenset[int]:
    if text.startswith("weekend"):
        return frozenset((5, 6))
    if text.startswith(("week", "m-f")):
        return frozenset(range(5))
    if not re.match(_DAY, text):
        return _WEEK
    ends = [[day[:2] for day in DAYS].index(word[:2]) for word in text.split("-")]
    return frozenset((ends[0] + i) % 7 for i in range((ends[-1] - ends[0]) % 7 + 1))


@lru_cache(_CACHED)
def read_hours(text: str) -> Hours | None:
    """The hours that a cell gives, or `None` if any of it can't be understood."""
    if len(text) > _LONGEST_CELL:
        return None
    if (text := _plain(text)) == "closed":
        return Hours(((),) * 7)
    if week := _week(text):
        return Hours(week)
    before, _, after = text.rpartition("closed")
    week, closed = _week(before or "daily"), read_closed(after.strip(" )"))
    return Hours(week, closed) if week and closed and closed.dates and "closed" in text else None


def _week(text: str) -> tuple[tuple[Span, ...], ...] | None:
    tokens = _tokens(_TOKEN, text) or []
    kinds = "".join(token.lastgroup or "" for token in tokens)
    shut: set[int] = set()
    # `9-5 except Sat 10-2` gives other hours for those days. Any other exception closes them.
    for found in reversed(list(re.finditer(r"(?<=T)S?X(?=D+T)|XD(?:S?D(?!T))*", kinds))):
        shut.update(*(_weekdays(each["D"]) for each in tokens[found.start() : found.end()] if each["D"]))
        del tokens[found.start() : found.end()]
    kinds = "".join(token.lastgroup or "" for token in tokens)
    rules = list(_RULE.finditer(kinds))
    # `Mon-Fri, Sun closed` doesn't say where the closed days start.
    if sum(len(rule[0]) for rule in rules) < len(kinds) or re.fullmatch(r"D+(?:SD+)+CS?", kinds):
        return None
    week: dict[int, list[Span]] = {}
    for rule in (rule for rule in rules if rule[0] != "S"):
        own = tokens[rule.start() : rule.end()]
        days = {day for each in own if each["D"] for day in _weekdays(each["D"])} or _WEEK
        if "C" in rule[0]:
            shut |= days
        elif spans := _spans([each["T"] for each in own if each["T"]]):
            for day in days:
                # Later hours replace those that they overlap, and add to the others.
                kept = [old for old in week.get(day, []) if all(old[1] <= a or b <= old[0] for a, b in spans)]
                week[day] = sorted(kept + spans)
        else:
            return None
    if not week and not shut:
        return None
    week = week or dict.fromkeys(_WEEK, _spans([]))
    return tuple(() if day in shut else tuple(week.get(day, ())) for day in range(7))


def _spans(texts: list[str]) -> list[Span]:
    """Empty if one is no range of times. No times at all mean the whole day."""
    spans: list[Span] = []
    for text in texts or ["all day"]:
        found = _span(text, spans[-1][1] if spans else 0) if "-" in text else (0, MINUTES_A_DAY)
        if not found:
            return []
        spans.append(found)
    return spans


def _span(text: str, after: int) -> Span | None:
    """`after` is where the same day's previous span ends, which makes `6:30-10` an evening."""
    first, last = text.split("-")
    starts, ends = _minutes(first), _minutes(last)
    if not starts or not ends:
        return None
    if last.startswith("12") and not first.startswith("0") and not re.search("[a-z]", last):
        ends.append(ends[0] - _NOON)
    if starts[0] > _NOON and not re.search("[a-z]", first):
        ends = ends[:1]  # The cell uses the 24-hour clock.

    def length(start: int) -> int:
        return min((end - start - 1) % MINUTES_A_DAY + 1 for end in ends)

    start = starts[0]
    if len(starts) > 1 and re.search("[apn]", last):
        # `6-11pm` is an evening, but `9-10pm` is a long day.
        start = min(
            starts, key=lambda each: length(each) + MINUTES_A_DAY * (each >= 1200 and length(each) <= 120)
        )
    elif len(starts) > 1 and len(ends) > 1:
        early = start < 360 or (first == "6" and ends[0] > start)
        start = starts[early or start < after <= starts[1]]
    closes = start + length(start)
    return start, closes + (closes == MINUTES_A_DAY - 1)


def _minutes(text: str) -> list[int]:
    text = re.sub(r"(?<=:\d\d):00|^12 ?(?=[nm])", "", re.sub(r"([ap])$", r"\1m", text))
    return [int(magnitude(each)) for each in clock_readings(text)]
