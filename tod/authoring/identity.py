"""What a row is called, and which slots tell it from the others."""

from collections.abc import Sequence
from itertools import combinations

from tod.authoring.columns import Column
from tod.authoring.slots import Drafted, Slots
from tod.domain.schema import FIELD

_ROUTE = ("departure", "destination", "day", "leave")
_LASTING = (
    "date",
    "day",
    "journey days",
    "timetabled days",
    "time",
    "leave",
    "city",
    "address",
    "compass",
    "area",
    "venue",
)
"""The meanings that a key takes first, since an owner seldom edits them."""
_KEY_TYPES = ("category", "place", "id")


def name_rows(slots: Slots, noun: str, spare: Sequence[Column]) -> tuple[str, Slots]:
    """The slot that names a row, and the slots with it first. It is made up if the table has none.

    `spare` are columns of row numbers, which name the rows only if nothing else tells them apart.
    """
    entity = "name" if "name" in slots else "id"
    made_up = Drafted("template", {"type": "id", "words": ["id"]})
    if entity not in slots:
        template = _template(slots, noun)
        alike = _distinct(slots, FIELD.findall(template)) < _rows(slots)
        if spare and alike and not {"leave", "time", "number"} & set(slots):
            numbers = Drafted("numbering", {"type": "number", "words": [f"{noun} number"]}, spare[0])
            slots, template = {"number": numbers} | slots, f"{noun} {{number}}"
        if not {"leave", "time"} & set(slots):  # People ask for `court 3` as they would for a name.
            entity, made_up.fields = "name", {"type": "name", "search": "true", "words": ["name"]}
        made_up.fields["template"] = template
    return entity, {entity: made_up} | slots


def _template(slots: Slots, noun: str) -> str:
    if time := next((name for name in ("leave", "time") if name in slots), None):
        return f"the {{{time}}} {noun}"
    categories = [name for name, slot in slots.items() if slot.type in ("category", "place")]
    choices = [*combinations(categories[:6], 1), *combinations(categories[:6], 2)]
    best = max(choices, key=lambda names: _distinct(slots, names), default=())
    described = " ".join(["the", *(f"{{{name}}}" for name in best), noun])
    rows = _rows(slots)
    if best and _distinct(slots, best) == rows:
        return described
    if label := next((name for name in ("number", "letter") if name in slots), None):
        return f"{noun} {{{label}}}"
    if "address" in slots:
        return f"the {noun} at {{address}}"
    numbers = [name for name, slot in slots.items() if slot.meaning == "number"]
    unique = next((name for name in numbers if _distinct(slots, [name]) == rows), None)
    return described if best and not unique else f"{noun} {{{unique or next(iter(slots))}}}"


def choose_key(slots: Slots, entity: str) -> list[str]:
    """The fewest slots that tell the rows apart, as far as any can."""
    if template := slots[entity].fields.get("template"):
        route = [name for name in _ROUTE if name in slots] if "departure" in slots else []
        key = route or FIELD.findall(template)
    else:
        key = [entity]
    lasting = [name for meaning in _LASTING for name, slot in slots.items() if slot.meaning == meaning]
    others = [name for kind in _KEY_TYPES for name, slot in slots.items() if slot.type == kind]
    others += [name for name in ("number", "letter") if name in slots]
    extra = [n for n in dict.fromkeys(lasting + others) if n not in (*key, "pricerange") and slots[n].column]
    most = _distinct(slots, key + extra)
    for few in ([], *([name] for name in extra)):
        if _distinct(slots, key + few) == most:
            return key + few
    for name in extra[::-1]:
        rest = [each for each in extra if each != name]
        if _distinct(slots, key + rest) == most:
            extra = rest
    return key + extra


def _rows(slots: Slots) -> int:
    return next(len(slot.column.cells) for slot in slots.values() if slot.column)


def _distinct(slots: Slots, names: Sequence[str]) -> int:
    return len(set(zip(*(column.cells for name in names if (column := slots[name].column)), strict=True)))
