"""Bring states and goals to the spellings that the standard scorer compares."""

import re
from functools import lru_cache

from multiwoz.scoring.spellings import FOODS, NAMES, TYPES
from tod.domain.dialogue import Belief

TIME_SLOTS = ("arrive", "leave", "time")
CLOCK = re.compile(r"([0-9]{2}):([0-9]{2})")

_SLOTS = {"arriveby": "arrive", "leaveat": "leave"}
_NAMED_TIMES = {
    "morning": "08:00",
    "noon": "12:00",
    "lunch": "12:00",
    "mid-day": "12:00",
    "afternoon": "13:00",
}
_TIME = re.compile(
    r"""(?:by|after|afer)? \s*
    (?: (?P<hour>[0-9]{1,2}) (?: \s*:\s* (?P<minute>[0-9]{2}) )? | (?P<compact>[0-9]{4}) ) \s*
    (?: am | a\.m\. | (?P<pm> pm | p\.m\. ) )? [.,?]?""",
    re.VERBOSE,
)


def normalize_state(state: Belief) -> Belief:
    return {domain: normalize_slots(slots) for domain, slots in state.items()}


def normalize_slots(slots: dict[str, str]) -> dict[str, str]:
    return dict(_normalize_pair(slot, value) for slot, value in slots.items())


def normalize_slot(slot: str) -> str:
    slot = slot.lower().replace(" ", "")
    return _SLOTS.get(slot, slot)


def normalize_value(slot: str, value: str) -> str:
    if slot in ("name", "departure", "destination"):
        name = value.strip().lower().replace("&", "and").replace(" '", "'")
        return NAMES.get(name, name)
    if slot == "food":
        food = value.strip().lower()
        return FOODS.get(food, food)
    if slot in TIME_SLOTS:
        return _normalize_time(value.strip().lower())
    if slot in ("parking", "internet") and value == "free":
        return "yes"
    return TYPES.get(value, value) if slot == "type" else value


def minutes(time: str) -> int:
    """Minutes on the clock as written. Anything but `HH:MM` is minute 0."""
    match = CLOCK.fullmatch(time)
    return 60 * int(match[1]) + int(match[2]) if match else 0


@lru_cache(maxsize=1 << 14)
def _normalize_pair(slot: str, value: str) -> tuple[str, str]:
    slot = normalize_slot(slot)
    return slot, normalize_value(slot, value)


def _normalize_time(text: str) -> str:
    match = _TIME.fullmatch(text)
    if not match:
        return _NAMED_TIMES.get(text, text)
    compact = match["compact"]
    hour, minute = (compact[:2], compact[2:]) if compact else (match["hour"], match["minute"] or "00")
    # The standard adds twelve hours to any pm, so that 12:30 pm is 24:30.
    return f"{int(hour) + (12 if match['pm'] else 0):02}:{minute}"
