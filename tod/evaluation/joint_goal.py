"""Joint goal accuracy: the share of turns at which the whole belief is right."""

from datetime import date

from tod.agent.tracker import Tracker
from tod.corpus.script import ScriptTurn
from tod.domain.dialogue import Belief
from tod.domain.table import Domains
from tod.text.update import Change


def belief_is_right(belief: Belief, turn: ScriptTurn, domains: Domains, today: date | None = None) -> bool:
    """The recorded slots, each equal to one of its listed values once normalized. `dontcare` counts."""
    accepted = accepted_values(turn, Tracker(domains, today))
    held = {(name, slot): value.lower() for name, slots in belief.items() for slot, value in slots.items()}
    return held.keys() == accepted.keys() and all(held[key] in accepted[key] for key in held)


def accepted_values(turn: ScriptTurn, tracker: Tracker) -> dict[tuple[str, str], list[str]]:
    """By domain and slot, the recorded value and then its aliases, normalized."""
    return {
        (name, slot): [
            tracker.resolve(Change(name, slot, each)) or each
            for each in (value, *turn.aliases.get(f"{name} {slot}", ()))
        ]
        for name, slots in turn.belief.items()
        for slot, value in slots.items()
    }
