"""A plan as the points that its reply must make."""

from collections.abc import Collection
from typing import NamedTuple

from tod.text.plan import DETAILS, Action, Closing, Note, Outcome, Plan


class Point(NamedTuple):
    kind: str
    """An outcome, a note, a closing, or a word of the plan line."""
    subject: str = ""


OFFER, LIST, NOMATCH, ASK = Point("offer"), Point("list"), Point("nomatch"), Point("ask")


def points_of(plan: Plan, outcome: Outcome | None) -> list[Point]:
    """In the order in which they are best said. A question for any of the plan's slots is enough."""
    points = [
        Point(outcome) if outcome else None,
        Point(plan.note) if plan.note else None,
        NOMATCH if plan.nomatch else None,
        OFFER if plan.offer else None,
        LIST if plan.listing else None,
        *(Point("tell", slot) for slot in plan.tell),
        *(Point("lack", slot) for slot in plan.lack),
        ASK if plan.ask else None,
        Point("confirm", plan.confirm) if plan.confirm else None,
        Point(plan.closing) if plan.closing else None,
    ]
    return list(filter(None, points))


def narrowed(plan: Plan, outcome: Outcome | None, points: Collection[Point]) -> tuple[Plan, Outcome | None]:
    """The plan of a reply that has only these points to make."""
    kinds = {point.kind for point in points}
    reported = outcome in kinds
    tell = tuple(slot for slot in plan.tell if Point("tell", slot) in points)
    if DETAILS in plan.tell and DETAILS not in tell and (reported or "confirm" in kinds):
        tell = (DETAILS, *tell)
    return Plan(
        action=plan.action if reported else None,
        nomatch=NOMATCH in points,
        offer=OFFER in points or (plan.offer and (reported or "confirm" in kinds)),
        listing=LIST in points,
        tell=tell,
        lack=tuple(slot for slot in plan.lack if Point("lack", slot) in points),
        ask=plan.ask if ASK in points else (),
        note=next((note for note in Note if note in kinds), None),
        confirm=next((action for action in Action if Point("confirm", action) in points), None),
        closing=next((closing for closing in Closing if closing in kinds), None),
    ), outcome if reported else None
