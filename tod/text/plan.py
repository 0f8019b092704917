"""The plan line, which says what a reply will do, and the outcome of its booking."""

import re
from dataclasses import dataclass
from enum import StrEnum

PLACEHOLDER = re.compile(r"\[([a-z][a-z0-9_]*)\]")
REFERENCE = "ref"
CHOICE = "choice"


class Action(StrEnum):
    BOOK = "book"
    CHANGE = "change"
    CANCEL = "cancel"


class Outcome(StrEnum):
    BOOKED = "booked"
    CHANGED = "changed"
    CANCELLED = "cancelled"
    FULL = "full"


class Closing(StrEnum):
    """How a reply ends when it asks for no slot."""

    PROPOSE = "propose"
    MORE = "more"
    BYE = "bye"


@dataclass(frozen=True)
class Plan:
    action: Action | None = None
    nomatch: bool = False
    offer: bool = False
    """Whether the reply names an entity."""
    tell: tuple[str, ...] = ()
    ask: tuple[str, ...] = ()
    closing: Closing | None = None


def write_plan(plan: Plan) -> str:
    """`book, offer, tell ref phone, more`."""
    lists = (" ".join((verb, *slots)) for verb, slots in (("tell", plan.tell), ("ask", plan.ask)) if slots)
    items = (plan.action, "nomatch" * plan.nomatch, "offer" * plan.offer, *lists, plan.closing)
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
    )
