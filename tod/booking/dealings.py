"""What a live conversation remembers of its bookings from turn to turn."""

from dataclasses import dataclass, field, replace

from tod.agent.situation import Order
from tod.booking.details import Fault
from tod.text.plan import Action
from tod.text.update import Update


@dataclass(frozen=True)
class Question:
    """What the last reply asked, and so what a yes would mean."""

    domain: str
    action: Action | None = None
    order: Order | None = None
    """The exact booking that was read back or suggested, if one was."""
    values: tuple[tuple[str, str], ...] = ()
    """What was suggested in place of the user's wish."""
    repeated: bool = False


@dataclass
class Dealings:
    held: dict[str, tuple[str, Order]] = field(default_factory=dict)
    """By reference, the domain and order of each standing booking that the conversation knows."""
    requests: dict[str, Action] = field(default_factory=dict)
    """By domain, what the user asked for that still waits for a detail."""
    left_over: dict[str, frozenset[str]] = field(default_factory=dict)
    """By domain, the details that were given for an earlier booking, and may not hold for the next."""
    doubted: frozenset[str] = frozenset()
    """The domains whose next booking is read back, since something said for it may have been misread."""
    question: Question | None = None
    fault: Fault | None = None
    locked: tuple[str, Update] | None = None
    """The last message and its update, if they were about a booking that the user hadn't identified."""

    def copy(self) -> "Dealings":
        return replace(
            self, held=dict(self.held), requests=dict(self.requests), left_over=dict(self.left_over)
        )

    def orders(self, domain: str) -> list[Order]:
        return [order for own, order in self.held.values() if own == domain]
