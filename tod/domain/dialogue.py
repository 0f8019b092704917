"""A recorded dialogue: words and states, with no acts or spans."""

from dataclasses import dataclass, field
from datetime import date

Belief = dict[str, dict[str, str]]
"""What the user wants so far: `{domain: {slot: value}}`, with no empty domain."""

DONTCARE = "dontcare"


@dataclass(frozen=True)
class Turn:
    """A user's message, the belief after it, and the system's reply."""

    user: str
    system: str
    belief: Belief
    aliases: dict[str, list[str]] = field(default_factory=dict)
    """Other spellings that count as right for a value of the belief, by `"domain slot"`."""
    asks: tuple[str, ...] | None = None
    """The slots that the message asks for. `None` leaves it to be worked out from the words."""
    outcome: str | None = None
    """What the reply did in the store, such as `booked`, or empty. `None` leaves that to the words too."""


@dataclass(frozen=True)
class Dialogue:
    id: str
    turns: tuple[Turn, ...]
    today: date | None = None
    """What its `tomorrow` counts from."""
