"""The bookings of a replayed conversation. A live one has a `Desk`, which books for real."""

from collections.abc import Iterable
from copy import copy
from dataclasses import replace
from datetime import date
from typing import Self

from tod.agent.situation import Order, Situation
from tod.agent.tracker import Tracker
from tod.booking.consent import read_consent
from tod.domain.schema import CONTACTS
from tod.domain.table import Domain
from tod.domain.values import in_digits
from tod.reading.evidence import within
from tod.text.plan import INSTEAD, Action, Outcome, Plan
from tod.text.update import Change, Pointer, Update


def takes_suggestion(message: str, update: Update, domain: Domain) -> bool:
    """Whether the user agrees to it, or goes on as if they had, with no other wish of their own."""
    consent, slots = read_consent(message, domain.schema.booked), domain.schema.slots
    given = (each for each in update.changes if each.domain == domain.name and each.value is not Pointer.IT)
    goes_on = consent.agrees or consent.books or {*update.asks} & {*domain.schema.of_type(*CONTACTS)}
    return bool(goes_on) and not any(slots[each.slot].search for each in given)


def with_suggestion(update: Update, suggested: Iterable[Change]) -> Update:
    """The suggested values fill the slots that the user gave none for."""
    given = [each for each in update.changes if each.value is not Pointer.IT]
    own = {(each.domain, each.slot) for each in given}
    return replace(update, changes=(*given, *(x for x in suggested if (x.domain, x.slot) not in own)))


class Ledger:
    """One booking a domain, with no capacity or calendar, since a recorded user can't react to a refusal."""

    def __init__(self, recorded_on: date | None = None) -> None:
        self.began = recorded_on
        """The conversation's first day, if that is known."""
        self.suggested: tuple[Change, ...] = ()
        """What the last reply offered in place of what the user wanted."""
        self._asks_to_cancel = False
        self._typed = ""
        self.bookings: dict[str, Order] = {}
        """By domain, the booking that the conversation last spoke of."""

    @property
    def today(self) -> date:
        """For a recording with no date, a fixed one keeps its scores the same from day to day."""
        return self.began or date(2018, 1, 1)

    def copy(self) -> Self:
        twin = copy(self)
        twin.bookings = dict(self.bookings)
        return twin

    def receive(self, message: str, update: Update, tracker: Tracker, all_used: bool) -> Update:
        """The update as it should be applied. `all_used` says that it has every value of the message."""
        suggested, self.suggested = self.suggested, ()
        self._typed += f" {in_digits(message)}"
        self._asks_to_cancel = "cancel" in message or read_consent(message).cancels
        if not suggested or suggested[0].domain != update.domain:
            return update
        if not takes_suggestion(message, update, tracker.domains[update.domain]):
            return update
        return with_suggestion(update, suggested)

    def is_under_way(self, domain: str) -> bool:
        """Whether a booking that was asked for still waits for a detail."""
        return False

    def inform(self, situation: Situation) -> Situation:
        """The situation with what only the ledger knows."""
        return replace(situation, booking=self.bookings.get(situation.domain.name))

    def settle(self, situation: Situation, plan: Plan) -> tuple[Situation, Plan]:
        """Carry out as much of the plan's action as can be done."""
        action, name = self._possible(situation, plan.action or plan.confirm), situation.domain.name
        plan = replace(plan, action=action, confirm=None)
        if not action:
            return situation, plan
        outcome = self.record(action, name, situation.wanted)
        # What the user typed exactly needs no reading back. With a calendar there is always a date that does.
        typed = all(within(value, self._typed) for value in situation.wanted.details.values())
        read_back = None if typed else situation.wanted
        return replace(situation, outcome=outcome, booking=self.bookings.get(name), read_back=read_back), plan

    def replied(self, situation: Situation, plan: Plan) -> None:
        """Hear what the reply asked, for the sake of the user's answer."""
        if plan.nomatch and INSTEAD in plan.tell:
            self.suggested = tuple(Change(situation.domain.name, *pair) for pair in situation.suggestion)

    def record(self, action: Action, domain: str, order: Order) -> Outcome:
        if action is Action.CANCEL:
            self.bookings.pop(domain, None)
            return Outcome.CANCELLED
        self.bookings[domain] = order
        return Outcome.CHANGED if action is Action.CHANGE else Outcome.BOOKED

    def _possible(self, situation: Situation, action: Action | None) -> Action | None:
        schema, booking = situation.domain.schema, situation.booking
        if not schema.booking:
            return None
        if action is Action.CANCEL and self._asks_to_cancel:
            return action if booking else None
        action = None if action is Action.CANCEL else action  # As in a chat, the model alone cancels nothing.
        if not situation.focus:
            return None
        if booking:
            again = action or situation.stated.intersection(schema.details)
            return Action.CHANGE if again or booking.details != situation.wanted.details else None
        return Action.BOOK if action else None
