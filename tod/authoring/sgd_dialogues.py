"""A Schema-Guided dialogue as one of ours: states under our slots' names, with canonical values."""

from collections.abc import Iterator, Mapping
from datetime import date

from tod.authoring.sgd import Json
from tod.domain.dialogue import Dialogue, Turn
from tod.domain.schema import Schema
from tod.domain.values import parse_yesno

TODAY = date(2019, 3, 1)
"""Every dialogue of the corpus takes place on this day."""
_OUTCOMES = {"NOTIFY_SUCCESS": "booked", "NOTIFY_FAILURE": "full"}


def spellings(frame: Json) -> Iterator[tuple[str, str, str]]:
    """Each slot that a frame speaks of, with its value as said and as the service has it."""
    for action in frame["actions"]:
        for said, canonical in zip(action["values"], action.get("canonical_values", ()), strict=False):
            yield action["slot"], said, canonical


def convert(dialogue: Json, schema: Schema, names: Mapping[str, str]) -> Dialogue:
    """`names` has our slot for each of the service's."""
    meant: dict[tuple[str, str], str] = {}
    turns = []
    for user, system in zip(dialogue["turns"][::2], dialogue["turns"][1::2], strict=False):
        (heard,), (answer,) = user["frames"], system["frames"]
        meant |= {(slot, said.lower()): canonical for slot, said, canonical in spellings(heard)}
        belief = {}
        for slot, forms in heard["state"]["slot_values"].items():
            if slot in names and forms:
                known = (meant[slot, form.lower()] for form in forms if (slot, form.lower()) in meant)
                value = " ".join(next(known, forms[0]).lower().split())
                yesno = schema.slots[names[slot]].type == "yesno"
                belief[names[slot]] = (yesno and parse_yesno(value)) or value
        meant |= {(slot, said.lower()): canonical for slot, said, canonical in spellings(answer)}
        outcomes = (_OUTCOMES[each["act"]] for each in answer["actions"] if each["act"] in _OUTCOMES)
        turns.append(
            Turn(
                user=" ".join(user["utterance"].split()),
                system=" ".join(system["utterance"].split()),
                belief={schema.name: {n: belief[n] for n in schema.slots if n in belief}} if belief else {},
                asks=tuple(names[slot] for slot in heard["state"]["requested_slots"] if slot in names),
                outcome=next(outcomes, ""),
            )
        )
    return Dialogue(dialogue["dialogue_id"], tuple(turns), TODAY)
