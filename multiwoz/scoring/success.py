"""Inform and Success of one dialogue."""

from collections.abc import Sequence
from dataclasses import dataclass

from multiwoz.records import DomainGoal
from multiwoz.scoring.database import Table
from multiwoz.scoring.states import normalize_slots
from tod.domain.dialogue import Belief
from tod.evaluation.scores import Verdict

OFFER_MARKS = {"restaurant": "NAME", "hotel": "NAME", "attraction": "NAME", "train": "TRAINID"}
"""The placeholder class by which a reply offers an entity, in the domains that have a choice."""

_CONTACTS = {"phone": "PHONE", "address": "ADDRESS", "postcode": "POST"}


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
) -> tuple[Verdict, dict[str, Verdict]]:
    """The verdict on the dialogue, and on each domain of its goal."""
    informed, answered = {}, {}
    for domain, wanted in goal.items():
        own = [turn for turn in turns if domain in turn.active]
        informed[domain] = _informed(domain, wanted, own, tables)
        answered[domain] = all(_given(mark, domain, own) for mark in _requests(domain, wanted))
    inform = all(informed.values())
    domains = {domain: Verdict(informed[domain], inform and answered[domain]) for domain in goal}
    return Verdict(inform, inform and all(answered.values())), domains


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


def _given(mark: str, domain: str, turns: Sequence[ScoredTurn]) -> bool:
    return any(mark in turn.response and (mark != "REFERENCE" or domain in turn.booked) for turn in turns)


def _informed(domain: str, wanted: DomainGoal, turns: Sequence[ScoredTurn], tables: dict[str, Table]) -> bool:
    if domain not in OFFER_MARKS or "name" in wanted.constraints:
        return True
    offered = _offered(domain, turns, tables[domain])
    if not offered:
        return domain == "train" and "TRAINID" not in _requests(domain, wanted)
    return offered <= tables[domain].query(normalize_slots(wanted.constraints))


def _offered(domain: str, turns: Sequence[ScoredTurn], table: Table) -> frozenset[str]:
    """A placeholder could stand for any row that fits the state, so all of them count as offered."""
    offered: frozenset[str] = frozenset()
    for turn in turns:
        if OFFER_MARKS[domain] in turn.response:
            rows = table.query(turn.state[domain]) if domain in turn.state else frozenset()
            if not (offered and offered <= rows):
                offered = rows
    return offered
