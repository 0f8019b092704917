"""The bookings of a replayed conversation."""

from dataclasses import dataclass

from tod.domain.table import Domain, Row
from tod.text.plan import Action, Outcome


@dataclass(frozen=True)
class Booking:
    entity: Row | None
    details: dict[str, str]


class Ledger:
    """One booking a domain, with no capacity or calendar, since a recorded user can't react to a refusal."""

    def __init__(self) -> None:
        self.bookings: dict[str, Booking] = {}

    def carry_out(self, action: Action, domain: Domain, booking: Booking) -> Outcome:
        if action is Action.CANCEL:
            self.bookings.pop(domain.name, None)
            return Outcome.CANCELLED
        self.bookings[domain.name] = booking
        return Outcome.CHANGED if action is Action.CHANGE else Outcome.BOOKED
