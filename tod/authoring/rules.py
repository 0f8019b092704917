"""What a booking needs, and its limits, from `--book` and the table's columns."""

import re
from collections.abc import Sequence

from tod.authoring.slots import Drafted, Fields, Slots, duration_measure, typed
from tod.authoring.vocabulary import KNOWN, UNIT_OF, rank
from tod.domain.hours import span
from tod.domain.schema import USUAL_MINUTES
from tod.domain.values import MINUTES_A_DAY, clock
from tod.errors import TodError

_DAYTIME = ["08:00", "19:30"]
"""As wide as can be while `at 7` still has only one reading."""


def read_details(text: str) -> list[str]:
    """`--book` under the slots' own names. `none` is no details."""
    names = {
        alias: name for name, own in KNOWN["details"].items() for alias in (name, *own.get("aliases", ()))
    }
    given = re.findall(r"[^\s,;]+", text.lower())
    if given == ["none"]:
        return []
    if unknown := [word for word in given or [text] if word not in names]:
        raise TodError(
            f"--book can't take '{unknown[0]}'. Give some of day (or date), time, people (or guests, "
            "tickets, seats), stay (or nights), customer and contact (or phone), or just none."
        )
    return [names[word] for word in given]


def choose_unit(slots: Slots, noun: str, details: Sequence[str] | None) -> Fields:
    """What is booked, as the vocabulary has it."""
    price = slots["price"].column if "price" in slots else None
    nightly = price is not None and rank(".. night|nightly ..", price.header) is not None
    unit = UNIT_OF.get(noun)
    if "departure" in slots:
        unit = "ticket"
    elif noun == "room" and "stay" not in (details or ()) and not nightly:
        return KNOWN["units"]["slot"] | {"words": ["room"]}
    elif noun == "room":
        return KNOWN["units"]["room"] | {"whole": "true"}
    elif unit in (None, "visit", "slot") and (nightly or "stay" in (details or ())):
        unit = "stay"
    elif not unit and "food" in slots:
        unit = "table"
    elif not unit:
        scheduled = "day" in slots or "time" in slots
        shared = "people" in details if details else scheduled or _with(slots, "capacity")
        unit = "place" if shared else "appointment"
    return dict(KNOWN["units"][unit])


def add_details(slots: Slots, details: Sequence[str], unit: Fields) -> list[str]:
    """Add a slot for each detail that the rows don't supply, and return what a booking needs."""
    needs = ["departure", "destination", "day"] if "departure" in slots else []
    for name, known in KNOWN["details"].items():
        supplied = name in slots or (name == "time" and "leave" in slots)
        if (name in details or name == "day") and not supplied:
            slots[name] = Drafted(name, typed(known["slot"]))
            slots[name].fields["words"] = list(unit.get(name, known["slot"]["words"]))
            needs.append(name)
    if "stay" in needs and "day" in needs:
        slots["day"].fields["phrase"] = "from {}"
    return list(dict.fromkeys(needs))


def draft_rules(slots: Slots, needs: list[str], unit: Fields) -> tuple[Fields, set[str]]:
    """The `booking` section, and which of its keys are guesses."""
    rules: Fields = {"needs": needs, "words": unit["words"]}
    guessed = set()
    if "people" in needs:
        rules["party"] = "people"
    if "stay" in needs:
        rules["nights"] = "stay"
    if capacity := _capacity(slots, needs, unit):
        rules["capacity"] = capacity
    if "people" in needs and _goes_whole(slots, unit):
        rules["whole"] = "true"
        guessed.add("whole")
        if persons := _with(slots, "capacity"):
            slots[persons].fields |= {"search": "true", "bound": "min"}
    if "stay" in needs and (least := _with(slots, "least nights")):
        rules["least_nights"] = least
    if "time" in slots:
        rules["minutes"] = "duration" if _has_minutes(slots) else USUAL_MINUTES
    own = [name for name in ("hours", "opens", "closes") if _with(slots, name) == name]
    own = own[:1] if "hours" in own else own
    hours = _widest_hours(slots, own)
    if opening := own if hours else ["days"] * (_with(slots, "days") == "days"):
        rules["open"] = opening
    if "time" in needs:
        rules["hours"] = hours or unit.get("hours", _DAYTIME)
        guessed |= set() if hours else {"hours"}
    if _with(slots, "closed") == "closed":
        rules["closed"] = ["closed"]
    return rules, guessed | {key for key in ("capacity", "minutes") if isinstance(rules.get(key), int)}


def _with(slots: Slots, meaning: str) -> str | None:
    return next((name for name, slot in slots.items() if slot.meaning == meaning), None)


def _capacity(slots: Slots, needs: Sequence[str], unit: Fields) -> str | int | None:
    persons, stock = _with(slots, "capacity"), _with(slots, "stock")
    if "people" in needs:
        return persons or stock
    # A car with five seats can't be hired by five people at once.
    if unit.get("whole") and unit["words"] != ["appointment"]:
        return stock or 1
    return stock or persons or (1 if unit.get("whole") else None)


def _goes_whole(slots: Slots, unit: Fields) -> bool:
    """A cottage that sleeps six is let to one party, unlike six beds in a hostel."""
    persons = _with(slots, "capacity")
    column = slots[persons].column if persons else None
    sleeps = column is not None and rank(".. sleep|occupancy|berth ..", column.header) is not None
    return not _with(slots, "stock") and bool(unit.get("whole") or (sleeps and "departure" not in slots))


def _has_minutes(slots: Slots) -> bool:
    """A bare 2 under `Duration (hours)` is not two minutes."""
    column = slots["duration"].column if "duration" in slots else None
    return column is not None and ("number" not in column.shapes or duration_measure(column) == "minutes")


def _widest_hours(slots: Slots, own: Sequence[str]) -> list[str] | None:
    """From the earliest opening to the latest closing."""
    columns = [column for name in own if (column := slots[name].column)]
    texts = {" - ".join(cells) for cells in zip(*(column.cells for column in columns), strict=True)}
    spans = [found for text in texts if (found := span(text))]
    if not spans:
        return None
    first = min(start for start, _ in spans)
    last = max(end for _, end in spans)
    return [clock(first), clock(last)] if last - first < MINUTES_A_DAY else ["00:00", "23:59"]
