"""The ways people type a time, a day or a word."""

import random
from datetime import date

from tod.domain.dates import MONTHS, date_readings
from tod.domain.values import DAYS, NUMBER_WORDS

_WORDS = {number: word for word, number in NUMBER_WORDS.items()}
_NEIGHBOURS = dict(zip("qwertyuiopasdfghjklzxcvbnm", "wertyuiopesdfghjklkxcvbnmn", strict=True))


def spell_number(number: int, rng: random.Random) -> str:
    return _WORDS[number] if number in _WORDS and rng.random() < 0.3 else str(number)


def spell_time(time: str, rng: random.Random, bare: bool = False) -> str:
    """`HH:MM` in a form that means only that time. If `bare`, the half of the day is left out."""
    hour, minute = map(int, time.split(":"))
    twelve = hour % 12 or 12
    figures = f"{twelve}{rng.choice(':::.')}{minute:02}" if minute else str(twelve)
    spoken = {
        0: [_WORDS[twelve], f"{twelve} o'clock"],
        15: [f"quarter past {_WORDS[twelve]}", f"{_WORDS[twelve]} fifteen"],
        30: [f"half past {_WORDS[twelve]}", f"half past {twelve}", f"{_WORDS[twelve]} thirty"],
        45: [f"quarter to {_WORDS[twelve + 1]}"] if twelve < 11 else [],
    }.get(minute, [])
    if bare:
        return rng.choice([figures, figures, *spoken])
    half = "am" if hour < 12 else "pm"
    part = "morning" if hour < 12 else "afternoon" if hour < 18 else "evening"
    forms = [time] * 3 + [f"{figures}{half}"] * 4 + [f"{figures} {half}"] * 2 + [f"{figures} {half[0]}.m."]
    forms += [time.replace(":", rng.choice([".", ""]))] * (hour > 12)
    forms += [f"{rng.choice([figures, *spoken])} in the {part}"] * (hour > 0)
    return rng.choice(forms + ["noon", "midday"] * 3 * (time == "12:00"))


def spell_date(day: date, today: date, rng: random.Random) -> str:
    """A form that means only that date."""
    name, month, number = DAYS[day.weekday()], MONTHS[day.month - 1], day.day
    nth = f"{number}{'th' if 4 <= number <= 20 else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"
    near = [name] * 12 + [name[:3], name[:3], f"this {name}", f"this {name}", f"next {name}", f"next {name}"]
    near += ["today"] * 9 + ["tomorrow"] * 15 + ["the day after tomorrow"] * 2
    dated = [f"{number} {month}", f"the {nth} of {month}", f"{month} {nth}", f"{month[:3]} {number}"]
    dated += [rng.choice([f"the {nth}", f"{name} the {nth}", f"{name} {number} {month}", day.isoformat()])]
    dated += [f"{nth} of this month"] * (day.month == today.month) + [f"{name} next week"]
    return rng.choice(
        [form for form in near + dated if date_readings(form, today) == [day]] or [day.isoformat()]
    )


def mistype(word: str, rng: random.Random) -> str:
    """One slip of the fingers, which spares the first and last letters."""
    places = [i for i in range(1, len(word) - 2) if word[i : i + 2].isalpha()]
    if not places:
        return word
    i = rng.choice(places)
    slips = ["", word[i] * 2, _NEIGHBOURS.get(word[i], word[i])]
    swapped = word[:i] + word[i + 1] + word[i] + word[i + 2 :]
    return rng.choice([swapped, *(word[:i] + slip + word[i + 1 :] for slip in slips)])
