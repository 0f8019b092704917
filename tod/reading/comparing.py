"""`The cheapest` and `something better rated`, where a price or a number can be searched by."""

import re
from collections.abc import Iterator

from tod.agent.tracker import Tracker
from tod.domain.table import Domain
from tod.text.update import Change

_CHEAPEST = r"\b(?:cheapest|least expensive|lowest (?:price|fare|cost))"
_CHEAPER = r"\b(?:cheaper|less expensive|too (?:expensive|dear|pricey))\b"
_DENIED = re.compile(r"(?:\bnot|n't|\bdont|\bnothing)\b[^.,?!]*")


def compared(message: str, domain: Domain, given: list[Change], tracker: Tracker) -> Iterator[Change]:
    schema, held = domain.schema, tracker.slots(domain)
    message = _DENIED.sub(" ", message)
    for slot in schema.of_type("price", "number"):
        about, words = schema.slots[slot], "|".join(map(re.escape, schema.called(slot)))
        if not (about.search and about.bound) or any(each.slot == slot for each in given):
            continue
        wishes = {own: value for own, value in held.items() if own not in (slot, schema.entity)}
        wishes |= {each.slot: each.value for each in given if isinstance(each.value, str)}
        priced = about.type == "price"
        if re.search(_CHEAPEST if priced else rf"\b(?:best|top|highest)[ -](?:{words})", message):
            yield from _best(domain, slot, wishes)
        elif re.search(_CHEAPER if priced else rf"\b(?:better|higher)[ -](?:{words})", message):
            offered = tracker.spoken_of(domain)
            yield from _better(domain, slot, wishes, offered.values.get(slot) if offered else None)


def _best(domain: Domain, slot: str, wishes: dict[str, str]) -> Iterator[Change]:
    """By name if that is clear, since a limit would stand in the way of the next search."""
    if rows := domain.search(wishes):
        row = domain.extreme(rows, slot, highest=domain.schema.slots[slot].bound == "min")
        own = (domain.schema.nameable and not domain.telling(row) and domain.schema.entity) or slot
        yield from [Change(domain.name, own, row.values[own])] if row.values.keys() >= {slot, own} else ()


def _better(domain: Domain, slot: str, wishes: dict[str, str], value: str | None) -> Iterator[Change]:
    """The next value beyond the offer's. If only rows that aren't wished for have one, nothing will match."""
    if value is None:
        return
    for own in (wishes, {}):
        if rows := domain.search(own | {slot: value}).without(domain.rows_with(slot, value)):
            nearest = domain.extreme(rows, slot, highest=domain.schema.slots[slot].bound == "max")
            yield Change(domain.name, slot, nearest.values[slot])
            return
