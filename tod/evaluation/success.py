"""Inform and Success in one domain of a dialogue. Each check gives the reason why it fails, or `None`."""

from collections.abc import Sequence

from tod.domain.dates import Day
from tod.domain.table import Domain, Row
from tod.evaluation.goals import Goal
from tod.evaluation.replay import Replied
from tod.text.plan import CHOICE, PLACEHOLDER, Outcome

_STANDING = (Outcome.BOOKED, Outcome.CHANGED)


def uninformed(goal: Goal, turns: Sequence[Replied]) -> str | None:
    domain = goal.domain
    if _impossible(goal):
        said = any(
            turn.answer.plan.nomatch for turn in turns[goal.complete_at :] if turn.domain == domain.name
        )
        return None if said else "didn't say that nothing matches"
    rows = next(filter(None, (_entities(turn, domain) for turn in reversed(turns))), [])
    if not rows:
        return "named nothing" if goal.named else None
    return next((f"named {unmet}" for row in rows if (unmet := _unmet(goal, row))), None)


def unanswered(goal: Goal, turns: Sequence[Replied]) -> str | None:
    domain, impossible = goal.domain, _impossible(goal)
    for index, slot in goal.asks:
        later = [turn for turn in turns[index:] if turn.domain == domain.name]
        if not any(_gives(turn, slot, domain) or (impossible and turn.answer.plan.nomatch) for turn in later):
            return f"didn't give {slot}, asked for in turn {index + 1}"
    return None


def misbooked(goal: Goal, turns: Sequence[Replied]) -> str | None:
    order = turns[-1].bookings.get(goal.domain.name)
    if goal.ending not in _STANDING:
        return "didn't cancel" if order and goal.ending is Outcome.CANCELLED else None
    if not order or not order.entity:
        return "didn't book"
    if unmet := _unmet(goal, order.entity):
        return f"booked {unmet}"
    for slot, values in goal.details.items():
        if (held := order.details.get(slot)) is None:
            return f"booked without {slot} {values[0]}"
        if held not in values:
            return f"booked {slot} {held}, not {values[0]}"
        dates = [value.date for value in values if isinstance(value, Day)]
        if dates and isinstance(held, Day) and held.date not in dates:
            return f"booked {slot} {held.date}, not {dates[0]}"
    return None


def count_unrequested(goal: Goal | None, turns: Sequence[Replied], domain: Domain) -> int:
    """How many replies hold a contact detail that the user never asked for."""
    asked = {slot for _, slot in goal.asks} if goal else set()
    contacts = set(domain.schema.of_type("phone", "address", "postcode")) - asked
    return sum(
        t.domain == domain.name and not contacts.isdisjoint(PLACEHOLDER.findall(t.reply)) for t in turns
    )


def _impossible(goal: Goal) -> bool:
    return bool(goal.wishes) and not goal.domain.search(goal.wishes)


def _entities(turn: Replied, domain: Domain) -> list[Row]:
    """Those that the reply names or books."""
    if turn.domain != domain.name:
        return []
    order = turn.bookings.get(domain.name) if turn.answer.outcome in _STANDING else None
    booked = [order.entity] if order and order.entity else []
    return [*(domain.rows[index] for index in turn.answer.entities), *booked]


def _unmet(goal: Goal, row: Row) -> str | None:
    domain = goal.domain
    if row in domain.search(goal.wishes):
        return None
    missed = [f"{s} {value}" for s, value in goal.wishes.items() if row not in domain.search({s: value})]
    name = row.values.get(domain.schema.entity or "", f"row {row.index + 1}")
    return f"{name}, which doesn't meet {', '.join(missed)}" if missed else f"{name}, which is over"


def _gives(turn: Replied, slot: str, domain: Domain) -> bool:
    plan = turn.answer.plan
    if slot in PLACEHOLDER.findall(turn.reply) or slot in plan.lack:
        return True
    if slot == CHOICE:
        return bool(turn.answer.entities)
    return slot in plan.tell and slot in domain.schema.of_type("yesno")
