"""Which slot each column becomes, and what people call it."""

import re
from collections.abc import Collection, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from tod.authoring.columns import Column
from tod.authoring.vocabulary import KNOWN, in_ascii, rank, split_words, word_list
from tod.domain.schema import PERSONAL, RESERVED

Fields = dict[str, Any]
"""A part of domain.yaml."""

_JOURNEY = ("departure", "destination", "leave", "arrive")
_SPOKEN_FOR = {
    *RESERVED, *KNOWN["details"], *_JOURNEY, "name", "id", "area", "food", "pricerange", "type", "stars",
    "duration", "phone", "address", "car", "text", "yes", "no",
}  # fmt: skip
"""Replies have sentences of their own for these, so a column gets one only by its meaning."""


@dataclass
class Drafted:
    """A slot in the making."""

    meaning: str
    fields: Fields
    column: Column | None = None

    @property
    def type(self) -> str:
        return str(self.fields.get("type", "text"))


Slots = dict[str, Drafted]


def draft_slots(columns: Sequence[Column], noun: str) -> Slots:
    """A slot for each column that is worth one, in the table's order."""
    slots: Slots = {}
    for meaning, column in _meanings(columns, noun):
        known = KNOWN["meanings"].get(meaning) or {"name": "$", "slot": KNOWN["others"][meaning]}
        if "slot" not in known:
            continue
        name = known.get("name", meaning)
        if name == "$" or name in slots:
            name = free_name(column.header, slots)
        slots[name] = Drafted(meaning, _fields(known["slot"], column, noun), column)
    places = {id(column): place for place, column in enumerate(columns)}
    ordered = sorted(slots, key=lambda name: places[id(slots[name].column)])
    # The agent tells the two ends of a journey apart by their order.
    ends = iter([name for name in _JOURNEY if name in slots])
    return {name: slots[name] for name in (next(ends) if each in _JOURNEY else each for each in ordered)}


def _meanings(columns: Sequence[Column], noun: str) -> list[tuple[str, Column]]:
    free = list(columns)
    found: dict[str, list[Column]] = {}
    for meaning, known in KNOWN["meanings"].items():
        beside = (found.get(each, _fitting(each, free, noun)) for each in known.get("beside", ()))
        if not all(beside) or _is_ruled_out(meaning, found):
            found[meaning] = []
            continue
        # A column with both a date and a time gives two slots.
        timed = [each for name in ("leave", "date") for each in found.get(name, ()) if "date" in each.shapes]
        fitting = _fitting(meaning, timed + free if meaning in ("date", "time") else free, noun)
        found[meaning] = fitting if known.get("many") else fitting[:1]
        free = [column for column in free if column not in found[meaning]]
    if not any(found[each] for each in ("name", "id", "departure")) and (named := _unheaded_name(free, noun)):
        found["name"] = [named]
        free.remove(named)
    others = [(next(shape for shape in KNOWN["others"] if shape in each.shapes), each) for each in free]
    return [(meaning, column) for meaning, taken in found.items() for column in taken] + others


def _is_ruled_out(meaning: str, found: dict[str, list[Column]]) -> bool:
    """A table has one day and one time, and a journey doesn't go by the name of its vessel."""
    days = ("date", "journey days", "timetabled days")
    rivals = days if meaning in (*days, "day") else [{"time": "leave", "name": "departure"}.get(meaning, "")]
    return any(map(found.get, rivals))


def _fitting(meaning: str, columns: Sequence[Column], noun: str) -> list[Column]:
    """The columns that can have this meaning, the likeliest first."""
    known = KNOWN["meanings"][meaning]
    ranks = {}
    for column in columns:
        place = rank(known["headers"], column.header, noun)
        if place is not None and column.shapes.intersection(known.get("cells", ["any"])):
            ranks[column] = place
        elif column.shapes.intersection(known.get("evident", ())) and not _is_headed_name(column, noun):
            ranks[column] = len(known["headers"])
    return sorted(ranks, key=ranks.__getitem__)


def _is_headed_name(column: Column, noun: str) -> bool:
    return rank("name|title, $noun name?", column.header, noun) is not None


def _unheaded_name(columns: Sequence[Column], noun: str) -> Column | None:
    """Where no header says `name`: a column of words that mostly differ, or one headed by a known noun."""
    worded = [each for each in columns if "words" in each.shapes]
    varied = [each for each in worded if len(each.counts) > 0.7 * len(each.cells)]
    headed = [each for each in worded if rank("$nouns", each.header, noun) is not None]
    return next(iter([each for each in headed if each in varied] or varied or headed), None)


def header_words(header: str) -> list[str]:
    """What people call a column: `live music` for `has_live_music`."""
    words = split_words(header)
    telling = [word for word in words if word not in word_list("padding")]
    while len(telling) > 1 and telling[-1] in word_list("measures"):
        telling.pop()
    if len(telling) > 1 and telling[-1] == "name" and telling[-2] not in ("first", "last"):
        telling.pop()
    return telling or words


def free_name(header: str, taken: Collection[str]) -> str:
    """A short name for a slot, from its header."""
    words = [word for word in in_ascii(header_words(header)) if word[0].isalpha()]
    words = (
        [word for word in words if word not in ("of", "for", "number", "no", "num")] or words or ["column"]
    )
    short = "_".join(words[-3:])
    names = [short, "_".join(words), f"{short}_info", *(f"{short}{n}" for n in range(2, len(taken) + 3))]
    return next(name for name in names if name not in taken and name not in _SPOKEN_FOR)


def typed(known: Fields) -> Fields:
    """A copy of a slot in the vocabulary, where everything is text."""
    fields = deepcopy(known)
    return fields | ({"most": int(fields["most"])} if "most" in fields else {})


def _fields(known: Fields, column: Column, noun: str) -> Fields:
    fields = typed(known)
    label = " ".join(header_words(column.header)) or "other detail"
    if fields.get("type") == "yesno" and fields["words"] == ["$"]:
        if taken := re.fullmatch(r"(?:accept|take|taking|accepting)s? (.+)", label):
            label, fields["words"] = f"accepting {taken[1]}", ["$", taken[1]]
        if _is_adjective(column.header, label):
            fields["phrase"] = "that is {}"
    if fields.get("type") == "duration" and "number" in column.shapes:
        fields["words"].insert(0, f"duration in {duration_measure(column)}")
    words = (word.replace("$noun", noun).replace("$", label) for word in fields["words"])
    fields["words"] = list(dict.fromkeys(word.replace("number of number of", "number of") for word in words))
    if fields.get("type") == "list":
        fields["words"] = list(dict.fromkeys([label, label.removesuffix("s")]))
    if fields.get("type") == "category":
        if "kind" in known["words"] and "nouns" in column.shapes:
            fields["phrase"] = "that is a {}"
        if synonyms := _synonyms(column):
            fields["synonyms"] = synonyms
    return fields


def duration_measure(column: Column) -> str:
    """What a duration's bare numbers count."""
    measures = {"hours": ".. h|hr|hour ..", "days": ".. day ..", "weeks": ".. week .."}
    return next((name for name, own in measures.items() if rank(own, column.header) is not None), "minutes")


def _is_adjective(header: str, label: str) -> bool:
    first, last = label.split()[0], label.split()[-1]
    return (
        split_words(header)[:1] == ["is"]
        or last in word_list("adjectives")
        or first in ("accepting", "good", "suitable", "open")
        or bool(re.search(r"(?:..[^e]ed|.ible|..[^t]able|friendly|only)$", last))
    )


def _synonyms(column: Column) -> dict[str, list[str]]:
    synonyms = {}
    for group in KNOWN["synonyms"]:
        own = [value for value in group if value in column.counts]
        if own and (others := [value for value in group if value not in own]):
            synonyms[own[0]] = others
    return synonyms


def share_out_words(slots: Slots, unit: str | None) -> None:
    """Leave each word to one slot: the one that it labels, else a booking's detail, else the first."""
    rivals = {name: slot for name, slot in slots.items() if slot.type not in PERSONAL}
    order = sorted(rivals, key=lambda name: (slots[name].column is not None, name not in _SPOKEN_FOR))
    owners: dict[str, str] = {}
    for most in (1, None):
        for name in order:
            for word in slots[name].fields["words"][:most]:
                owners.setdefault(word, name)
    for name, slot in rivals.items():
        words = [w for w in slot.fields["words"] if owners[w] == name or {name, owners[w]} <= set(_JOURNEY)]
        if slot.type in ("yesno", "number") and name != "people":
            words = [word for word in words if word not in (unit, f"{unit}s")]
        own = name.replace("_", " ")
        slot.fields["words"] = words or [f"{own} option" if own in (*owners, unit, f"{unit}s") else own]
