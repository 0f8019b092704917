"""Times, numbers, days and yes/no answers, from the ways people write them to one spelling each."""

import re

DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MINUTES_A_DAY = 24 * 60

_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
NUMBER_WORDS = {word: value for value, word in enumerate(_UNITS.split())}
NUMBER_WORDS |= {"twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "sixty": 60}
_SPELLED = re.compile(rf"\b(?:(twenty|thirty|forty|fifty)[ -])?({'|'.join(NUMBER_WORDS)})\b")

_NAMED_TIMES = {"noon": "12:00", "midday": "12:00", "midnight": "00:00"}
_CLOCK = re.compile(
    r"(?:(?:at|by|after|before|around) )?"
    r"(?:(?:a )?(?P<offset>half|quarter|\d\d?) (?P<side>past|to) )?"
    r"(?P<hour>\d\d?)(?:[:. ]?(?P<minute>\d\d))?(?: o'?clock)?"
    r"(?: ?(?P<am>a\.? ?m|in the morning)| ?(?P<pm>p\.? ?m|in the afternoon|in the evening|at night))?"
)


def in_digits(text: str) -> str:
    """`seven forty-five` as `7 45`."""
    return _SPELLED.sub(lambda found: str(sum(NUMBER_WORDS[w] for w in found.groups() if w)), text)


def parse_number(text: str) -> str | None:
    found = re.fullmatch(r"(-?\d{1,15}(?:\.\d+)?)(?:[ -][a-z]+)?", in_digits(text))
    return found[1] if found else None


def parse_time(text: str) -> str | None:
    """A time of day as `HH:MM`. `24:08` is `00:08`."""
    text = text.strip(" .,?")
    if text in _NAMED_TIMES:
        return _NAMED_TIMES[text]
    found = _CLOCK.fullmatch(in_digits(text))
    if not found:
        return None
    hour, minute = int(found["hour"]), int(found["minute"] or 0)
    if hour > 24 or minute > 59:
        return None
    if hour <= 12 and (found["am"] or found["pm"]):
        hour = hour % 12 + (12 if found["pm"] else 0)
    if found["offset"]:
        offset = {"half": 30, "quarter": 15}.get(found["offset"]) or int(found["offset"])
        minute += offset if found["side"] == "past" else -offset
    return "{:02}:{:02}".format(*divmod((hour * 60 + minute) % MINUTES_A_DAY, 60))


def parse_day(text: str) -> str | None:
    """A weekday's full name, from that name or at least three of its first letters."""
    word = re.sub(r"^(?:on|this|next) |s?\.?$", "", text)
    return next((day for day in DAYS if len(word) >= 3 and day.startswith(word)), None)


def parse_yesno(text: str) -> str | None:
    if text in ("yes", "y", "true", "1"):
        return "yes"
    return "no" if text in ("no", "n", "false", "0") else None


PARSERS = {"number": parse_number, "time": parse_time, "day": parse_day, "yesno": parse_yesno}
"""By slot type. Each takes lower-case text and gives `None` for what is not of its type."""


def magnitude(value: str) -> float:
    """A parsed time in minutes, or a parsed number, for comparing."""
    hours, colon, minutes = value.partition(":")
    return int(hours) * 60 + int(minutes) if colon else float(value)
