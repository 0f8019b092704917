"""A service's draft: that of its table, corrected by what its intents and its train dialogues say."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from tod.authoring.columns import Column
from tod.authoring.draft import Draft, draft_domain
from tod.authoring.sgd import Json, Service
from tod.authoring.sgd_dialogues import spellings
from tod.authoring.slots import Drafted, free_name, header_words, share_out_words
from tod.authoring.vocabulary import KNOWN, UNIT_OF, guessed_noun, rank, singular, split_words
from tod.domain.schema import SPELLED
from tod.domain.spelling import words_of
from tod.domain.transcripts import SPLITS

_NAME_VOTES = 3


def service_noun(service: Service) -> list[str]:
    """The known noun that the slots' descriptions use most, else the service's name."""
    name = service.schema["service_name"]
    texts = [*(slot["description"] for slot in service.schema["slots"]), *[name] * _NAME_VOTES]
    votes = Counter(noun for text in texts for noun in map(singular, split_words(text)) if noun in UNIT_OF)
    return [votes.most_common(1)[0][0]] if votes else guessed_noun([name]) or ["service"]


def find_details(service: Service) -> dict[str, str | None]:
    """The slots that only echo a call, each with our name for it if it is one of our details."""
    returned = {slot for intent in service.intents(False) for slot in intent["result_slots"]}
    booked = _slots_of(service.intents(True))
    details: dict[str, str | None] = {}
    for slot in dict.fromkeys(booked + _slots_of(service.intents(False))):
        ours = _our_detail(slot)
        echoes = ours == "people" or rank(KNOWN["echoes"], slot) is not None
        if echoes or (slot in booked and slot not in returned):
            details[slot] = None if ours in details.values() else ours
    return details


def _our_detail(slot: str) -> str | None:
    patterns = {name: known["headers"] for name, known in KNOWN["details"].items() if "headers" in known}
    return next((name for name, own in patterns.items() if rank(own, slot) is not None), None)


def draft_service(
    service: Service, columns: Sequence[Column], details: Mapping[str, str | None], noun: Sequence[str]
) -> tuple[Draft, dict[str, str]]:
    """The draft, and our name for each of the service's slots."""
    ours = [name for name in details.values() if name]
    draft = draft_domain(columns, noun, ["day", *ours] if service.intents(True) or details else [])
    names = {slot.column.header: name for name, slot in draft.slots.items() if slot.column}
    names |= {
        own: name for own, name in details.items() if name in draft.slots and name not in names.values()
    }
    settable = _slots_of(service.schema["intents"])
    settable += [
        slot for each in service.frames(*SPLITS) for slot in each.get("state", {}).get("slot_values", ())
    ]
    for slot in draft.slots.values():
        if slot.column:
            _set_search(slot, slot.column.header in settable)
    for own in dict.fromkeys(settable):
        if own not in names:
            names[own] = _add_detail(draft, service, own)
    _fit_booking(draft, service, names)
    _add_synonyms(draft, service, names)
    _add_words(draft, service, names)
    share_out_words(draft.slots, draft.booking["words"][0] if draft.booking else None)
    return draft, names


def _slots_of(intents: Sequence[Json]) -> list[str]:
    return [slot for each in intents for slot in (*each["required_slots"], *each["optional_slots"])]


def _values(service: Service, slot: str) -> list[str]:
    """Those that the schema lists or that train has."""
    listed = [v for each in service.schema["slots"] if each["name"] == slot for v in each["possible_values"]]
    return listed + [v for frame in service.frames("train") for own, _, v in spellings(frame) if own == slot]


def _set_search(slot: Drafted, search: bool) -> None:
    if not search:
        slot.fields = {key: value for key, value in slot.fields.items() if key not in ("search", "bound")}
    else:
        slot.fields |= {"type": "category" if slot.type == "text" else slot.type, "search": "true"}


def _add_detail(draft: Draft, service: Service, own: str) -> str:
    """A slot for what users can set although it is neither a column nor one of our details."""
    values = Column(own, _values(service, own))
    kind = next((shape for shape in ("yesno", "number") if values.counts and shape in values.shapes), "text")
    name = free_name(own, draft.slots)
    draft.slots[name] = Drafted("detail", {"type": kind, "words": [" ".join(header_words(own))]})
    draft.booking = draft.booking or {"needs": [], "words": ["booking"]}
    intents = service.intents(True)
    required = intents and all(own in intent["required_slots"] for intent in intents)
    draft.booking.setdefault("needs" if required else "optional", []).append(name)
    return name


def _fit_booking(draft: Draft, service: Service, names: Mapping[str, str]) -> None:
    """The service's bookings fail at random, not for want of room, so no limit may refuse one."""
    if not draft.booking:
        return
    draft.booking.pop("capacity", None)
    draft.guessed &= {"minutes"}
    if "day" in draft.slots and not draft.slots["day"].column:
        draft.slots["day"].fields["type"] = "date"
    for own, name in names.items():
        slot = draft.slots[name]
        if slot.type == "number" and not slot.column:
            counts = [int(value) for value in _values(service, own) if value.isdecimal()]
            slot.fields["most"] = max([slot.fields.get("most", 20), *counts])
        if name == "time" and not slot.column:
            times = [value for value in _values(service, own) if re.fullmatch(r"\d\d:\d\d", value)]
            draft.booking["hours"] = [min(times, default="00:00"), max(times, default="23:59")]


def _add_synonyms(draft: Draft, service: Service, names: Mapping[str, str]) -> None:
    # Both ends of a journey are the same cities, so they share what either is called.
    pools = {own: "place" if draft.slots[name].type == "place" else own for own, name in names.items()}
    meant: dict[tuple[str, str], set[str]] = {}
    for own, said, canonical in (each for frame in service.frames("train") for each in spellings(frame)):
        if own in pools and words_of(said) != words_of(canonical):
            meant.setdefault((pools[own], " ".join(said.lower().split())), set()).add(canonical)
    for own, name in names.items():
        slot = draft.slots[name]
        if not slot.column or slot.type not in SPELLED or not slot.fields.get("search"):
            continue
        synonyms = slot.fields.get("synonyms", {})
        for (pool, said), (value, *rivals) in sorted(meant.items()):
            known = slot.column.counts
            if pool == pools[own] and not rivals and value.lower() in known and said not in known:
                others = synonyms.setdefault(value.lower() if value.lower() in synonyms else value, [])
                others += [said] * (said not in others)
        if synonyms:
            slot.fields["synonyms"] = dict(sorted(synonyms.items()))


def _add_words(draft: Draft, service: Service, names: Mapping[str, str]) -> None:
    """`Speciality of the doctor` gives `speciality`."""
    heads = {
        slot["name"]: re.split(r" (?:of|for|where|per|to|in|at|which)\b", slot["description"].lower())[0]
        for slot in service.schema["slots"]
    }
    uses = Counter(heads.values())
    for own, head in heads.items():
        slot = draft.slots.get(names.get(own, ""))
        if slot and slot.column and slot.type not in ("name", "place", "yesno", "time", "date"):
            telling = re.fullmatch(r"[a-z]+(?: [a-z]+){0,2}", head) and head not in ("number", "name")
            if telling and uses[head] == 1 and head not in slot.fields["words"]:
                slot.fields["words"].append(head)
