"""Inform and Success of one dialogue, and the faults that it fails by."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from multiwoz.records import DomainGoal
from multiwoz.scoring.database import Table
from multiwoz.scoring.states import normalize_slots
from tod.domain.dialogue import Belief
from tod.evaluation.causes import Cause, Fault
from tod.evaluation.scores import Verdict

OFFER_MARKS = {"restaurant": "NAME", "hotel": "NAME", "attraction": "NAME", "train": "TRAINID"}
"""The placeholder class by which a reply offers an entity, in the domains that have a choice."""

_CONTACTS = {"phone": "PHONE", "address": "ADDRESS", "postcode": "POST"}
_SPOKEN = {mark: slot for slot, mark in _CONTACTS.items()} | {"TRAINID": "train id"}


@dataclass(frozen=True)
class ScoredTurn:
    """A system turn, normalized."""

    response: str
    state: Belief
    active: Sequence[str]
    booked: Sequence[str]
    """The domains in which the recorded system had made a booking by this turn."""


def judge(
    goal: dict[str, DomainGoal], turns: Sequence[ScoredTurn], tables: dict[str, Table]
) -> tuple[Verdict, dict[str, Verdict], list[Fault]]:
    """The verdict on the dialogue, that on each domain of its goal, and the reasons."""
    uninformed = {name: _uninformed(name, wanted, turns, tables) for name, wanted in goal.items()}
    unanswered = {name: list(_unanswered(name, wanted, turns)) for name, wanted in goal.items()}
    inform = not any(uninformed.values())
    domains = {name: Verdict(not uninformed[name], inform and not unanswered[name]) for name in goal}
    faults = []
    for name in goal:
        own = [*filter(None, [uninformed[name]]), *unanswered[name]]
        ignored = own and not any(name in turn.active for turn in turns)
        faults += [Fault(Cause.WRONG_DOMAIN, name, "was never the active domain")] if ignored else own
    return Verdict(inform, not faults), domains, faults


def count_unrequested(goal: dict[str, DomainGoal], turns: Sequence[ScoredTurn]) -> int:
    """How many replies hold a contact detail that the goal doesn't request of the turn's domain."""
    count = 0
    for turn in turns:
        requested = {mark for name in turn.active if name in goal for mark in _requests(name, goal[name])}
        count += any(mark in turn.response and mark not in requested for mark in _CONTACTS.values())
    return count


def _requests(domain: str, wanted: DomainGoal) -> set[str]:
    tracked = {"trainID": "TRAINID"} if domain == "train" else _CONTACTS
    marks = {tracked[slot] for slot in wanted.requests if slot in tracked}
    return marks | {"REFERENCE"} if wanted.books else marks


def _unanswered(domain: str, wanted: DomainGoal, turns: Sequence[ScoredTurn]) -> Iterator[Fault]:
    for mark in sorted(_requests(domain, wanted)):
        giving = [i for i, turn in enumerate(turns) if mark in turn.response and domain in turn.active]
        if mark != "REFERENCE":
            if not giving:
                yield Fault(Cause.UNANSWERED, domain, f"didn't give the {_SPOKEN[mark]}")
        elif not any(domain in turns[i].booked for i in giving):
            yield _no_reference(domain, turns, bool(giving))


def _no_reference(domain: str, turns: Sequence[ScoredTurn], given: bool) -> Fault:
    booked_at = next((i for i, turn in enumerate(turns) if domain in turn.booked), None)
    if booked_at is None:
        return Fault(Cause.NO_REFERENCE, domain, "the recording has no booking, so no reference counts")
    if domain not in turns[booked_at].active:
        return Fault(Cause.WRONG_DOMAIN, domain, "wasn't active when the recording booked", booked_at)
    detail = "gave a reference only before the recording booked" if given else "gave no reference"
    return Fault(Cause.NO_REFERENCE, domain, detail, booked_at)


def _uninformed(
    domain: str, wanted: DomainGoal, turns: Sequence[ScoredTurn], tables: dict[str, Table]
) -> Fault | None:
    if domain not in OFFER_MARKS or "name" in wanted.constraints:
        return None
    table, constraints = tables[domain], normalize_slots(wanted.constraints)
    offered, at = _offered(domain, turns, table)
    if offered and offered <= table.query(constraints):
        return None
    if not offered and domain == "train" and "TRAINID" not in _requests(domain, wanted):
        return None

    # With a right state at some turn of the domain's, an offer there would have counted.
    states = {i: turn.state.get(domain, {}) for i, turn in enumerate(turns) if domain in turn.active}
    for i, state in reversed(states.items()):
        if i >= (at or 0) and frozenset() < table.query(state) <= table.query(constraints):
            since = "" if at is None else " once the wishes were complete"
            return Fault(Cause.NO_ENTITY, domain, f"offered nothing{since}", i)
    at = max(states, default=None) if at is None else at
    held = {} if at is None else states[at]
    gaps = [f"{slot} {value}" for slot, value in constraints.items() if held.get(slot) != value]
    detail = f"held {', '.join(map(' '.join, held.items())) or 'nothing'}"
    return Fault(Cause.WRONG_STATE, domain, detail + f"; the goal has {', '.join(gaps)}" * bool(gaps), at)


def _offered(domain: str, turns: Sequence[ScoredTurn], table: Table) -> tuple[frozenset[str], int | None]:
    """The rows on offer at the end, and the turn that made them so.

    A placeholder could stand for any row that fits the state, so all of them count as offered.
    """
    offered, at = frozenset[str](), None
    for i, turn in enumerate(turns):
        if domain in turn.active and OFFER_MARKS[domain] in turn.response:
            rows = table.query(turn.state[domain]) if domain in turn.state else frozenset()
            if not (offered and offered <= rows):
                offered, at = rows, i
    return offered, at
