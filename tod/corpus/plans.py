"""The plan and the outcome of a recorded reply, derived from its delexicalized text."""

from collections.abc import Collection, Mapping

from tod.domain.table import Domain
from tod.text import signs
from tod.text.plan import PLACEHOLDER, REFERENCE, Action, Closing, Outcome, Plan

_WORDING = ("name", "id", "category", "place", "number", "day")
"""Types whose placeholders mostly repeat the user's wishes, so the plan lists them only when asked."""
_ACTIONS = {Outcome.BOOKED: Action.BOOK, Outcome.CHANGED: Action.CHANGE, Outcome.CANCELLED: Action.CANCEL}


def derive_plan(
    reply: str,
    domain: Domain,
    slots: Mapping[str, str],
    asks: Collection[str],
    booked: Mapping[str, str] | None,
    given: str | None = None,
) -> tuple[Plan, Outcome | None]:
    """`slots` is the domain's belief, and `booked` what it was when a booking was last made.

    A `given` outcome, even an empty one, is believed over the reply's wording.
    """
    schema, said = domain.schema, list(dict.fromkeys(PLACEHOLDER.findall(reply)))
    questions = [each for each in signs.sentences(reply) if signs.QUESTION.search(each)]
    statements = " ".join(each for each in signs.sentences(reply) if each not in questions)
    action, outcome = _booking(statements, said, domain, slots, booked)
    if given is not None:
        outcome = Outcome(given) if given else None
        attempt = Action.BOOK if booked is None else Action.CHANGE
        action = _ACTIONS.get(outcome, attempt) if outcome else None
    facts = [name for name in domain.columns if name in asks or _is_fact(domain, name)]
    ask = tuple(name for name in schema.slots if name not in slots and _is_asked(domain, name, questions))
    stated = [name for name in asks if _is_stated(domain, name, statements)]
    plan = Plan(
        action=action,
        nomatch=not action and domain.searchable and bool(signs.NO_MATCH.search(statements)) and not asks,
        offer=schema.entity in said or schema.naming_time in said,
        tell=tuple(name for name in said if name in (*facts, REFERENCE) and name != schema.entity)
        + tuple(stated),
        ask=ask,
        closing=None if ask else _closing(reply, " ".join(questions), outcome),
    )
    return plan, outcome


def reads_back(reply: str, domain: Domain, slots: Mapping[str, str]) -> bool:
    """Whether every detail of a booking is known, and the reply repeats some of them."""
    schema, said = domain.schema, PLACEHOLDER.findall(reply)
    groups = schema.booking.groups if schema.booking else []
    own = {*schema.details} - {*domain.columns}
    return all(slots.keys() & group for group in groups) and not own.isdisjoint(said)


def _is_fact(domain: Domain, name: str) -> bool:
    slot = domain.schema.slots[name]
    return not slot.search or slot.type not in _WORDING


def _is_stated(domain: Domain, name: str, statements: str) -> bool:
    """Whether a yes/no fact is given, which takes words and no placeholder."""
    slot = domain.schema.slots.get(name)
    return slot is not None and slot.type == "yesno" and signs.says(statements, slot.words)


def _is_asked(domain: Domain, name: str, questions: list[str]) -> bool:
    slot = domain.schema.slots[name]
    return domain.schema.settable(name) and any(signs.asks_for(each, name, slot) for each in questions)


def _booking(
    statements: str,
    said: list[str],
    domain: Domain,
    slots: Mapping[str, str],
    booked: Mapping[str, str] | None,
) -> tuple[Action | None, Outcome | None]:
    details = domain.schema.details
    if not domain.schema.booking:
        return None, None
    receipt = REFERENCE in said or (not domain.searchable and any(name in said for name in domain.columns))
    attempt = Action.BOOK if booked is None else Action.CHANGE
    if not receipt and booked is not None and signs.CANCELLED.search(statements):
        return Action.CANCEL, Outcome.CANCELLED
    if not receipt and signs.FULL.search(statements):
        tried = any(name in slots for name in details if name not in domain.columns)
        return (attempt, Outcome.FULL) if tried else (None, None)
    repeated = booked is not None and all(booked.get(name) == slots.get(name) for name in details)
    if (receipt or signs.BOOKED.search(statements)) and not repeated:
        return attempt, Outcome.BOOKED if booked is None else Outcome.CHANGED
    return None, None


def _closing(reply: str, questions: str, outcome: Outcome | None) -> Closing | None:
    if signs.MORE.search(questions):
        return Closing.MORE
    if signs.PROPOSES.search(questions) and not outcome:
        return Closing.PROPOSE
    return Closing.BYE if signs.BYE.search(reply) and not questions else None
