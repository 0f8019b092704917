"""The belief and database lines, which the program writes for the model to read."""

from dataclasses import dataclass, field

from tod.domain.dialogue import Belief
from tod.text.clauses import quote, read_clauses, unquote, write_clauses
from tod.text.plan import Note

UNKNOWN = "unknown"


def write_belief(belief: Belief) -> str:
    """`hotel area north, stars 4; train day monday`."""
    return write_clauses(
        (domain, [(slot, quote(value)) for slot, value in slots.items()]) for domain, slots in belief.items()
    )


def read_belief(text: str) -> Belief:
    return {domain: {slot: unquote(value) for slot, value in pairs} for domain, pairs in read_clauses(text)}


@dataclass(frozen=True)
class DatabaseState:
    """What the program knows about the active domain that the model can't see."""

    matches: int | None = None
    """`None` where the domain has nothing to search by."""
    offered: bool = False
    """Whether an entity that was already offered still matches."""
    booked: bool = False
    facts: dict[str, str] = field(default_factory=dict)
    """Of the entity in focus: its yes/no slots, and `unknown` for what was asked and it lacks."""
    needs: tuple[str, ...] = ()
    """What a booking still lacks."""
    note: Note | None = None


def write_database(state: DatabaseState) -> str:
    """`2 matches, offered, parking yes, needs day stay`."""
    items = [
        f"{state.matches} matches" if state.matches is not None else "",
        "offered" * state.offered,
        "booked" * state.booked,
        state.note or "",
        *(f"{slot} {value}" for slot, value in state.facts.items()),
        " ".join(("needs", *state.needs)) if state.needs else "",
    ]
    return ", ".join(filter(None, items))
