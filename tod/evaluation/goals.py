"""What a recorded user was after, inferred from the recording. The agent never sees it."""

from dataclasses import dataclass

from tod.agent.tracker import Tracker
from tod.corpus.script import Script, ScriptTurn
from tod.domain.dialogue import DONTCARE
from tod.domain.schema import PERSONAL
from tod.domain.table import Domain, Domains
from tod.domain.values import DAYS
from tod.evaluation.joint_goal import accepted_values
from tod.text.plan import Outcome
from tod.text.update import Change, Not, SameAs


@dataclass(frozen=True)
class Goal:
    """Of one domain. Turns count from 0."""

    domain: Domain
    """As it was on the day of the dialogue."""
    wishes: dict[str, str]
    complete_at: int
    """The turn that gave the last of the wishes."""
    asks: tuple[tuple[int, str], ...]
    """Each slot asked for, after the turn that asked."""
    details: dict[str, list[str]]
    """What the user gave for a booking, each with the values that count as it."""
    named: bool
    """Whether the recorded system named or booked an entity."""
    ending: Outcome | None
    """What last happened to a recorded booking. An attempt that found no room doesn't count."""


def infer_goals(script: Script, domains: Domains) -> dict[str, Goal]:
    """A goal for each domain that the dialogue is about."""
    tracker = Tracker(domains, script.today)
    names = dict.fromkeys(name for turn in script.turns for name in (turn.update.domain, *turn.belief))
    return {name: _goal(script, tracker.domains[name], tracker) for name in names}


def _goal(script: Script, domain: Domain, tracker: Tracker) -> Goal:
    schema, own = domain.schema, [turn for turn in script.turns if turn.answer.domain == domain.name]
    typed = _typed(script.turns, domain.name, tracker)
    searched = [slot for slot in typed if schema.slots[slot].search and slot in domain.columns]
    # The row answers for its own columns, but a timetable's weekday has no date.
    details = [s for s in typed if s in schema.details and (s not in searched or s in schema.of_type("day"))]
    outcomes = [turn.answer.outcome for turn in own if turn.answer.outcome not in (None, Outcome.FULL)]
    return Goal(
        domain=domain,
        wishes={slot: typed[slot][1][0] for slot in searched},
        complete_at=max((typed[slot][0] for slot in searched), default=0),
        asks=tuple(
            (index, slot)
            for index, turn in enumerate(script.turns)
            if turn.update.domain == domain.name
            for slot in turn.update.asks
        ),
        details={slot: typed[slot][1] for slot in details if schema.slots[slot].type not in PERSONAL},
        named=bool(outcomes) or any(turn.answer.entities for turn in own),
        ending=outcomes[-1] if outcomes else None,
    )


def _typed(turns: tuple[ScriptTurn, ...], name: str, tracker: Tracker) -> dict[str, tuple[int, list[str]]]:
    """The slots of the last belief whose value is the user's own, each with its turn and its spellings."""
    final = next((turn for turn in reversed(turns) if name in turn.belief), turns[-1])
    accepted = accepted_values(final, tracker)
    last: dict[str, tuple[int, Change]] = {}
    for index, turn in enumerate(turns):
        for change in turn.update.changes:
            if change.domain == name and name in turn.belief and not isinstance(change.value, Not):
                last[change.slot] = index, change
    typed = {}
    for slot, (index, change) in last.items():
        values = accepted.get((name, slot), [])
        said = isinstance(change.value, str) and tracker.resolve(change) in values
        if values and values[0] != DONTCARE and (said or isinstance(change.value, SameAs)):
            # A recorded `friday` doesn't say which one, so it loses the date that it was read as.
            typed[slot] = index, [*map(str, values)] if final.belief[name][slot] in DAYS else values
    return typed
