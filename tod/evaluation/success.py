"""Inform and Success in one domain of a dialogue. Each check gives the fault that it fails by, or `None`."""

from collections.abc import Sequence

from tod.domain.dates import Day
from tod.domain.rows import Row
from tod.domain.schema import CONTACTS
from tod.domain.table import Domain
from tod.evaluation.causes import Cause, Fault
from tod.evaluation.goals import Goal
from tod.evaluation.replay import STANDING, Replied
from tod.text.plan import CHOICE, PLACEHOLDER, Outcome


def uninformed(goal: Goal, turns: Sequence[Replied]) -> Fault | None:
    domain = goal.domain
    if _impossible(goal):
        said = any(
            turn.answer.plan.nomatch for turn in turns[goal.complete_at :] if turn.domain == domain.name
        )
        return None if said else _fault(Cause.WRONG_STATE, "didn't say that nothing matches", goal, turns)
    rows = next(filter(None, (_entities(turn, domain) for turn in reversed(turns))), [])
    if not rows:
        return _fault(Cause.NO_ENTITY, "named nothing", goal, turns) if goal.named else None
    unmet = next(filter(None, (_unmet(goal, row) for row in rows)), None)
    return _fault(Cause.WRONG_STATE, f"named {unmet}", goal, turns) if unmet else None


def unanswered(goal: Goal, turns: Sequence[Replied]) -> Fault | None:
    domain, impossible = goal.domain, _impossible(goal)
    for index, slot in goal.asks:
        later = [turn for turn in turns[index:] if turn.domain == domain.name]
        if not any(_gives(turn, slot, domain) or (impossible and turn.answer.plan.nomatch) for turn in later):
            cause = Cause.UNANSWERED if turns[index].domain == domain.name else Cause.WRONG_DOMAIN
            return Fault(cause, domain.name, f"didn't give {slot}, asked for in turn {index + 1}", index)
    return None


def misbooked(goal: Goal, turns: Sequence[Replied]) -> Fault | None:
    order = turns[-1].bookings.get(goal.domain.name)
    if goal.ending not in STANDING:
        stands = order and goal.ending is Outcome.CANCELLED
        return _fault(Cause.UNANSWERED, "didn't cancel", goal, turns) if stands else None
    if not order or not order.entity:
        return _fault(Cause.NO_REFERENCE, "didn't book", goal, turns)
    wrong = _wrongly_booked(goal, order.entity, order.details)
    return _fault(Cause.WRONG_STATE, wrong, goal, turns) if wrong else None


def _fault(cause: Cause, detail: str, goal: Goal, turns: Sequence[Replied]) -> Fault:
    """At the domain's last turn. If it had none, that is the cause."""
    own = [i for i, turn in enumerate(turns) if turn.domain == goal.domain.name]
    return Fault(cause if own else Cause.WRONG_DOMAIN, goal.domain.name, detail, max(own, default=None))


def _wrongly_booked(goal: Goal, row: Row, details: dict[str, str]) -> str | None:
    if unmet := _unmet(goal, row):
        return f"booked {unmet}"
    for slot, values in goal.details.items():
        if (held := details.get(slot)) is None:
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
    contacts = set(domain.schema.of_type(*CONTACTS)) - asked
    return sum(
        t.domain == domain.name and not contacts.isdisjoint(PLACEHOLDER.findall(t.reply)) for t in turns
    )


def _impossible(goal: Goal) -> bool:
    return bool(goal.wishes) and not goal.domain.search(goal.wishes)


def _entities(turn: Replied, domain: Domain) -> list[Row]:
    """Those that the reply names or books."""
    if turn.domain != domain.name:
        return []
    order = turn.bookings.get(domain.name) if turn.answer.outcome in STANDING else None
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
