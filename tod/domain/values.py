"""Times, numbers, days and yes/no answers, from the ways people write them to one spelling each."""

import re

from rapidfuzz import process
from rapidfuzz.distance import OSA

DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MINUTES_A_DAY = 24 * 60
LANDMARKS = ("station", "airport", "town hall", "market square", "university", "stadium")
"""Every town has these, so they are short for no name: the station is not the police station."""

_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
NUMBER_WORDS = {word: value for value, word in enumerate(_UNITS.split())}
NUMBER_WORDS |= {"twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "sixty": 60}
NUMBER_WORD = "|".join(sorted(NUMBER_WORDS, key=len, reverse=True))
_SPELLED = re.compile(rf"\b(?:(twenty|thirty|forty|fifty)[ -])?({NUMBER_WORD})\b")

_NAMED_TIMES = {"noon": "12:00", "midday": "12:00", "mid-day": "12:00", "midnight": "00:00"}
MORNING = r"a\.? ?m\.?|(?:in the|this) morning"
EVENING = r"p\.? ?m\.?|(?:in the|this) (?:afternoon|evening)|at night"
O_CLOCK = r" ?o['\u2019\"]? ?clock"
_CLOCK = re.compile(
    r"(?:(?:at|by|after|before|around) )?"
    r"(?:(?:a )?(?P<offset>half|quarter|\d\d?)[ -](?P<side>past|to)[ -]|(?P<half>half) )?"
    r"(?P<hour>\d\d?)(?:[:.;h -]?(?P<minute>\d\d))?"
    rf"(?:{O_CLOCK})?(?:[ -]?ish| ?h(?:rs|ours)?)?"
    rf"(?: ?(?P<am>{MORNING})| ?(?P<pm>{EVENING}))?"
)
_SHORTEST_DAY_WITH_TYPO = 5


def in_digits(text: str) -> str:
    """`seven forty-five` as `7 45`."""
    return _SPELLED.sub(lambda found: str(sum(NUMBER_WORDS[w] for w in found.groups() if w)), text)


def parse_number(text: str) -> str | None:
    found = re.fullmatch(r"(-?\d{1,15}(?:\.\d+)?)(?:[ -][a-z]+)?", in_digits(text))
    return re.sub(r"(\.\d*[1-9])0+$|\.0+$", r"\1", found[1]) if found else None


def clock(minutes: float) -> str:
    return "{:02}:{:02}".format(*divmod(int(minutes) % MINUTES_A_DAY, 60))


def _part_last(found: re.Match[str]) -> str:
    """`evening 6:30` as `6:30 pm`."""
    said = re.search(rf"(?:{MORNING}|{EVENING})$", found[2])
    return found[2] if said else f"{found[2]} {'am' if found[1] == 'morning' else 'pm'}"


def clock_readings(text: str) -> tuple[str, ...]:
    """The times of day that `text` can mean, as written first: `7` is 07:00 or 19:00."""
    text = text.strip(" .,?")
    if (named := text.removeprefix("12 ")) in _NAMED_TIMES:
        return (_NAMED_TIMES[named],)
    text = re.sub(r"^(morning|afternoon|evening)(?: at)? (.+)", _part_last, text)
    found = _CLOCK.fullmatch(in_digits(text))
    if not found:
        return ()
    hour, minute = int(found["hour"]), int(found["minute"] or 0)
    if hour > 24 or minute > 59:
        return ()
    twelve_hour = 1 <= hour <= 12 and not found["hour"].startswith("0")
    if hour <= 12 and (found["am"] or found["pm"]):
        hour, twelve_hour = hour % 12 + (12 if found["pm"] else 0), False
    if offset := found["offset"] or found["half"]:
        size = {"half": 30, "quarter": 15}.get(offset) or int(offset)
        minute += -size if found["side"] == "to" else size
    minutes = hour * 60 + minute
    return (clock(minutes), clock(minutes + 12 * 60))[: 1 + (twelve_hour and hour < 12)]


def parse_time(text: str) -> str | None:
    """A time of day as `HH:MM`. `24:08` is `00:08`."""
    return next(iter(clock_readings(text)), None)


def parse_day(text: str) -> str | None:
    """A weekday's full name, from that name, a misspelling of it, or at least three of its first letters."""
    word = re.sub(r"^(?:(?:on|this|next|coming) )+|'?s?\.?$", "", text)
    if day := next((day for day in DAYS if len(word) >= 3 and day.startswith(word)), None):
        return day
    if len(word) < _SHORTEST_DAY_WITH_TYPO:
        return None
    near = process.extract(word, DAYS, scorer=OSA.distance, score_cutoff=1 + (len(word) > 6))
    alike = [day for day, _, _ in near if day[0] == word[0] and word[-3:] not in ("dae", "ray", "way")]
    return alike[0] if alike else None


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
