"""The plan line, which says what a reply will do, and the outcome of its booking."""

import re
from dataclasses import dataclass
from enum import StrEnum

PLACEHOLDER = re.compile(r"\[([a-z][a-z0-9_]*)\]")

# Placeholders that are no slot. The last five stand for whole phrases.
REFERENCE = "ref"
CHOICE = "choice"
DETAILS = "details"
INSTEAD = "instead"
ALLOWED = "allowed"
SERVICES = "services"
TERMS = "terms"

GONE = "gone"
"""Why a booking can't be opened although it stands: its row has left the table."""

OTHER = "other"
"""What a user asks for that no table holds."""


class Action(StrEnum):
    BOOK = "book"
    CHANGE = "change"
    CANCEL = "cancel"


class Outcome(StrEnum):
    BOOKED = "booked"
    CHANGED = "changed"
    CANCELLED = "cancelled"
    FULL = "full"


class Note(StrEnum):
    """Why the user doesn't get what they asked for."""

    INVALID = "invalid"
    UNCLEAR = "unclear"
    EXHAUSTED = "exhausted"
    UNBOOKED = "unbooked"


class Closing(StrEnum):
    """How a reply ends when it asks for no slot."""

    PROPOSE = "propose"
    MORE = "more"
    BYE = "bye"
    HELP = "help"
    AMEND = "amend"


@dataclass(frozen=True)
class Plan:
    action: Action | None = None
    nomatch: bool = False
    offer: bool = False
    """Whether the reply names an entity."""
    tell: tuple[str, ...] = ()
    ask: tuple[str, ...] = ()
    closing: Closing | None = None
    listing: bool = False
    """Whether the reply names several entities."""
    note: Note | None = None
    lack: tuple[str, ...] = ()
    """What was asked for and isn't known."""
    confirm: Action | None = None
    """What will be done if the user agrees."""


def write_plan(plan: Plan) -> str:
    """`book, offer, tell ref phone, more`."""
    lists = {"tell": plan.tell, "lack": plan.lack, "ask": plan.ask, "confirm": filter(None, [plan.confirm])}
    items = (
        plan.action,
        plan.note,
        "nomatch" * plan.nomatch,
        "offer" * plan.offer,
        "list" * plan.listing,
        *(f"{verb} {joined}" for verb, words in lists.items() if (joined := " ".join(words))),
        plan.closing,
    )
    return ", ".join(item for item in items if item)


def read_plan(text: str) -> Plan:
    """Never fails: words that are no part of a plan are passed over."""
    items = {words[0]: tuple(dict.fromkeys(words[1:])) for words in map(str.split, text.split(",")) if words}
    return Plan(
        action=next((action for action in Action if action in items), None),
        nomatch="nomatch" in items,
        offer="offer" in items,
        tell=items.get("tell", ()),
        ask=items.get("ask", ()),
        closing=next((closing for closing in Closing if closing in items), None),
        listing="list" in items,
        note=next((note for note in Note if note in items), None),
        lack=items.get("lack", ()),
        confirm=next((action for action in Action if action in items.get("confirm", ())), None),
    )
