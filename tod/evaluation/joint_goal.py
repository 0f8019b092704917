"""Joint goal accuracy: the share of turns at which the whole belief is right."""

from tod.agent.tracker import Tracker
from tod.corpus.script import ScriptTurn
from tod.domain.dialogue import Belief
from tod.domain.table import Domains
from tod.text.update import Change


def belief_is_right(belief: Belief, turn: ScriptTurn, domains: Domains) -> bool:
    """The recorded slots, each equal to one of its listed values once normalized. `dontcare` counts."""
    normalized = Tracker(domains).resolve
    accepted = {
        (name, slot): {
            normalized(Change(name, slot, each)) for each in (value, *turn.aliases.get(f"{name} {slot}", ()))
        }
        for name, slots in turn.belief.items()
        for slot, value in slots.items()
    }
    held = {(name, slot): value for name, slots in belief.items() for slot, value in slots.items()}
    return held.keys() == accepted.keys() and all(held[key] in accepted[key] for key in held)
