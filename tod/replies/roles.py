"""Whether the words around a placeholder are those of its slot. `It arrives at [leave]` would be false."""

import re

from tod.domain.schema import Schema
from tod.text import patterns, signs
from tod.text.plan import REFERENCE, TERMS

_QUOTED = ("phone", "postcode", "address", "price", "duration")
_LABELLED = re.compile(r"\b(?:the|its|their) ((?:(?!the )[a-z]+ ?){1,3})(?: is|, i have this:) $")
_LEAVING = re.compile(r"\b(?:leav|depart)\w*")


def in_its_role(text: str, found: re.Match[str], schema: Schema) -> bool:
    slot, before, after = found[1], text[: found.start()], text[found.end() :]
    if slot == REFERENCE:
        return signs.says(before, _words(schema, slot))
    if slot not in schema.slots:
        return slot != TERMS or (after == "." and before[-2:] in ("", ", "))  # They are a clause.
    kind = schema.slots[slot].type
    if before.endswith(f"[{schema.entity}] "):
        return False  # A value right after a name says nothing of what it is.
    if (label := _LABELLED.search(before)) and _is_another_slots(label[1], schema, slot):
        return False
    if kind in ("day", "time", "name") and before.endswith((" in the ", " takes ")):
        return False
    if (schema.slots[slot].phrase or "").startswith("in {") and before.endswith(" in the "):
        return False  # A town has no article.
    if schema.slots[slot].template:  # It has its own article and noun: `the 06:50 bus`.
        return not signs.says(before[-len(schema.name) - 2 :], ("a", "an", "the", "number", schema.name))
    if kind == "text":  # Nothing in the value says which slot it is of.
        return signs.says(before.rpartition("]")[2], _words(schema, slot))
    if kind == "number":
        return _counts_its_unit(schema, slot, before.rpartition("]")[2], after)
    if kind in ("time", "place") and len(schema.of_type(kind)) > 1:
        return _last_cue(schema, kind, before) == slot
    return kind not in _QUOTED or _introduced(schema, slot, before)


def _words(schema: Schema, slot: str) -> tuple[str, ...]:
    return (*signs.REFERENCE_WORDS, "confirmation") if slot == REFERENCE else schema.called(slot)


def _is_another_slots(label: str, schema: Schema, slot: str) -> bool:
    """As in `the time is [day]`."""
    return label in map(schema.label, schema.slots) and not signs.says(label, _words(schema, slot))


def _counts_its_unit(schema: Schema, slot: str, lead: str, after: str) -> bool:
    following = after.replace("-", " ").split()[:2]
    if signs.says(" ".join(following), _words(schema, slot)):
        rivals = (name for name in schema.of_type("number") if name != slot)
        return not any(signs.says(following[0], _words(schema, rival)) for rival in rivals)
    party = schema.booking and schema.booking.party == slot and lead.endswith(" for ")
    named = party or signs.says(lead, _words(schema, slot))
    return bool(named and re.match(r"[.,?!]|$| (?:on|at|and|in|from)\b", after))


def _last_cue(schema: Schema, kind: str, before: str) -> str:
    """The end of a journey that the words so far have last spoken of."""
    first, *_, last = ends = schema.of_type(kind)
    cues = [(_LEAVING if kind == "time" else patterns.SETTING_OUT, first), (patterns.ARRIVING, last)]
    cues += [(re.compile(rf"\b{re.escape(word)}\b"), end) for end in ends for word in _words(schema, end)]
    cues += [(re.compile(" for $"), last)] * (kind == "place")
    return max(((each.end(), end) for cue, end in cues for each in cue.finditer(before)), default=(0, ""))[1]


def _introduced(schema: Schema, slot: str, before: str) -> bool:
    kind, lead = schema.slots[slot].type, before.rpartition("]")[2]
    announced = signs.says(before, (*_words(schema, slot), "number", "reached", "reach", "call", "code"))
    if kind in ("phone", "postcode") and not announced:
        return kind == "postcode" and "[" in before  # A postcode can end an address.
    rivals = (name for name in (*schema.of_type(*_QUOTED), REFERENCE) if name != slot)
    return signs.says(lead, _words(schema, slot)) or not any(
        signs.says(lead, _words(schema, r)) for r in rivals
    )
