"""The bookings of a live conversation: made only when asked for, only with valid details, and only once.

The store changes only when the model plans it and the message's wording asks for it, or when the user
agrees to a booking that was read back. In any doubt, the booking is read back.
"""

from dataclasses import replace
from datetime import date
from typing import Self

from tod.agent.bookings import Ledger
from tod.agent.situation import Order, Situation
from tod.agent.tracker import Tracker
from tod.booking.cancelling import Scope
from tod.booking.dealings import Dealings, Question
from tod.booking.diary import DATE, Diary
from tod.booking.intake import Intake
from tod.booking.store import Booking
from tod.text.plan import INSTEAD, OTHER, REFERENCE, Action, Closing, Note, Outcome, Plan
from tod.text.update import Update

Settled = tuple[Situation, Plan]


class Desk(Ledger):
    _intake: Intake

    def __init__(self, diary: Diary) -> None:
        super().__init__()
        self.diary = diary
        self.written: Booking | None = None
        """What this turn put in the store."""
        self.replaced: Order | None = None
        """What stood there before."""
        self.cautious = False
        """Whether this turn may only read back, and write nothing."""
        self._dealings = Dealings()
        self._all_used = True

    @property
    def references(self) -> list[str]:
        return list(self._dealings.held)

    @property
    def today(self) -> date:
        return self.diary.now.date()

    def copy(self) -> Self:
        twin = super().copy()
        twin._dealings, twin.written, twin.cautious = self._dealings.copy(), None, False
        return twin

    def receive(self, message: str, update: Update, tracker: Tracker, all_used: bool) -> Update:
        self._all_used = all_used
        self._intake = intake = Intake(message, update, tracker, self._dealings, self.diary)
        held, name = self._dealings.held, intake.domain.name
        spoken_of = [held[each.reference] for each in self.bookings.values() if each.reference in held]
        self.bookings = dict([*held.values(), *spoken_of, *([(name, intake.meant)] if intake.meant else [])])
        if name in self.bookings:
            intake.go_back_to(self.bookings[name])
        return intake.update

    def inform(self, situation: Situation) -> Situation:
        situation, fault = replace(super().inform(situation), today=self.today), self._dealings.fault
        if fault and fault.domain == situation.domain.name:
            return replace(situation, note=fault.note, faulty=fault.slot, allowed=fault.allowed)
        goes_on = situation.stated - {situation.domain.schema.entity}
        consent, asked = self._intake.consent, self._intake.asked or self._intake.under_way
        recalls = REFERENCE in situation.asks and not (consent.books or asked or situation.stated)
        another = (
            consent.cancels and situation.booking and self._intake.scope(situation.booking) is Scope.OTHER
        )
        if another or ((consent.cancels or recalls) and not situation.booking and not goes_on):
            # `There is no booking to cancel` is true only if there is none at all.
            faulty = REFERENCE if recalls or self._dealings.held else ""
            return replace(situation, note=Note.UNBOOKED, booking=None, asks=(), faulty=faulty)
        if consent.books and not situation.domain.schema.booking:
            return replace(situation, asks=(*situation.asks, OTHER))
        return situation

    def settle(self, situation: Situation, plan: Plan) -> Settled:
        consent, requests, name = self._intake.consent, self._dealings.requests, situation.domain.name
        idle = replace(plan, action=None, confirm=None)
        if consent.withdraws or consent.cancels or (consent.declines and not situation.stated):
            requests.pop(name, None)
        if not situation.domain.schema.booking or situation.note is Note.UNBOOKED:
            return situation, idle
        if cancellation := self._cancellation(situation, plan):
            return cancellation
        if (consent.withdraws or consent.declines) and not (
            situation.stated or situation.asks or consent.books
        ):
            return _apart_from_booking(situation), Plan(
                closing=plan.closing if plan.closing is Closing.BYE else Closing.MORE
            )

        action = self._action(situation, plan)
        if requested := self._requested(situation, action):
            requests[name] = action
        if situation.note or not situation.focus:
            return situation, idle
        ends = [situation.slots.get(slot) for slot in situation.domain.schema.of_type("place")]
        if len(ends) == 2 and ends[0] and ends[0] == ends[1]:
            faulty = situation.domain.schema.of_type("place")[-1]
            allowed = "a journey between two different places"
            return replace(situation, note=Note.INVALID, faulty=faulty, allowed=allowed), idle
        if not situation.needs:
            return self._complete(situation, plan, action, requested)
        still_searching = not situation.known and (plan.offer or plan.listing or plan.ask)
        if (requested or plan.action or plan.confirm) and not still_searching and not consent.withdraws:
            ask = tuple(slot for slot in plan.ask if slot in situation.needs) or situation.needs
            idle = replace(idle, ask=ask, offer=plan.offer or not situation.known)
        return _apart_from_booking(situation), idle

    def replied(self, situation: Situation, plan: Plan) -> None:
        name, dealings = situation.domain.name, self._dealings
        if plan.confirm:
            dealings.requests.pop(name, None)
            dealings.question = Question(
                name,
                plan.confirm,
                situation.read_back,
                repeated=self._intake.asked is plan.confirm and not situation.stated,
            )
        elif plan.closing is Closing.PROPOSE:
            dealings.question = Question(name, Action.BOOK)
        elif plan.nomatch and INSTEAD in plan.tell:
            firsts = tuple((slot, values[0]) for slot, values in situation.instead.items())
            dealings.question = Question(name, values=firsts if situation.together else firsts[:1])

    def _cancellation(self, situation: Situation, plan: Plan) -> Settled | None:
        intake, consent, booking = self._intake, self._intake.consent, situation.booking
        agreed = intake.asked is Action.CANCEL and (
            consent.agrees or (consent.cancels and not situation.stated)
        )
        doubtful = consent.withdraws or consent.declines or consent.asks or situation.stated or situation.asks
        planned = (
            Action.CANCEL in (plan.action, plan.confirm) and not doubtful and not intake.speaks_of_cancelling
        )
        if not booking or not (agreed or consent.cancels or planned):
            return None
        scope = intake.scope(booking)
        if not agreed and scope is Scope.PART:
            self._dealings.requests[situation.domain.name] = Action.CHANGE
            return _about(situation, booking), Plan(closing=Closing.AMEND)
        plain = consent.cancels and plan.action is Action.CANCEL and intake.meant and scope is Scope.WHOLE
        if self.cautious or not (agreed or (plain and not consent.hedges)):
            return _about(situation, booking), Plan(confirm=Action.CANCEL)
        self.written, self.replaced = self.diary.store.cancel(booking.reference), booking
        del self._dealings.held[booking.reference]
        situation = replace(self._recorded(situation, Action.CANCEL, booking), booking=None)
        return situation, Plan(Action.CANCEL, offer=True, closing=plan.closing)

    def _action(self, situation: Situation, plan: Plan) -> Action:
        """Whether the belief describes a new booking, or a new form of the one that stands."""
        consent, booking = self._intake.consent, situation.booking
        if not booking or (consent.adds and not consent.amends):
            return Action.BOOK
        earlier = self._intake.asked or self._dealings.requests.get(situation.domain.name)
        if earlier in (Action.BOOK, Action.CHANGE) and not (consent.changes and consent.books):
            return earlier
        same = situation.assigned or booking.entity == situation.focus
        planned = Action.CHANGE in (plan.action, plan.confirm)
        changes = consent.changes or ((same and planned) if consent.books else (same or planned))
        return Action.CHANGE if changes else Action.BOOK

    def _requested(self, situation: Situation, action: Action) -> bool:
        """Whether this message asks for the booking, agrees to it, or answers a question on the way to it."""
        intake, consent, schema = self._intake, self._intake.consent, situation.domain.schema
        gave = not consent.asks and situation.stated & {*schema.details, schema.entity}
        asked = intake.asked in (Action.BOOK, Action.CHANGE)
        proposed = asked and intake.question and not intake.question.order
        return not consent.withdraws and bool(
            consent.books
            or (asked and consent.agrees)
            or (proposed and gave and not consent.declines and situation.stated & {*schema.details})
            or (action is Action.CHANGE and (consent.changes if situation.stated else consent.amends))
            or (situation.domain.name in self._dealings.requests and gave)
        )

    def _complete(self, situation: Situation, plan: Plan, action: Action, requested: bool) -> Settled:
        """Book, read back or do nothing, now that every detail is known."""
        intake, domain, booking = self._intake, situation.domain, situation.booking
        order = self.diary.dated(domain, situation.wanted, self._likely_date(situation))
        if booking and action is Action.CHANGE:
            entity = booking.entity if situation.assigned else order.entity
            order = replace(order, entity=entity, reference=booking.reference)
        read_back = intake.question and intake.question.order
        twice = action is Action.BOOK and requested and (intake.consent.doubles or read_back)
        for standing in self._dealings.orders(domain.name):
            if _same(situation, standing, order) and not twice:
                return self._repeated(situation, plan, standing, requested)

        idle, chosen = replace(plan, action=None, confirm=None), situation.known and intake.one_offer
        moved = booking and action is Action.CHANGE and booking.entity != order.entity
        stale = action is Action.BOOK and self._dealings.left_over.get(domain.name, frozenset()) & {
            *order.details
        }
        unasked = action is Action.CHANGE and not (intake.consent.changes or intake.changing)
        doubtful = intake.consent.hedges or not self._all_used or (booking and intake.consent.doubles)
        planned = plan.action or plan.confirm is action is Action.CHANGE
        plain = planned and chosen and not (moved or stale or unasked or doubtful)
        agreed = read_back and _same(situation, read_back, order)
        if requested and (plain or agreed) and not self.cautious:
            if not (saved := self.diary.save(domain, order)):
                return self._full(situation, order, action)
            order, self.written = saved
            self.replaced = booking if action is Action.CHANGE else None
            self._dealings.held[order.reference] = domain.name, order
            return self._recorded(situation, action, order), replace(idle, action=action, offer=True, ask=())

        fresh = not stale or situation.stated
        # Whoever leaves with a question open must not think that it was done.
        leaves = agreed and plan.closing is Closing.BYE and intake.question and not intake.question.repeated
        planned = bool(leaves or (fresh and (plan.action or plan.confirm or plan.closing is Closing.PROPOSE)))
        still_searching = not chosen and (plan.ask or plan.listing)
        unsettled = situation.stated & {*domain.schema.details} and (booking or chosen)
        refused = intake.consent.withdraws or (intake.consent.declines and not situation.stated)
        if refused or not (planned or unsettled or (requested and not still_searching)):
            closing = Closing.MORE if plan.closing is Closing.PROPOSE else plan.closing
            return _apart_from_booking(situation), replace(idle, closing=closing)
        if not (free := self.diary.free(domain, order)):
            return self._full(situation, order, action)
        return replace(situation, read_back=free), replace(idle, confirm=action, tell=(), ask=())

    def _repeated(self, situation: Situation, plan: Plan, standing: Order, requested: bool) -> Settled:
        """The belief describes a booking that is made already."""
        consent, requests, name = self._intake.consent, self._dealings.requests, situation.domain.name
        idle = replace(plan, action=None, confirm=None, tell=tuple(s for s in plan.tell if s != REFERENCE))
        requests.pop(name, None)
        if requested and consent.amends and not situation.stated:
            requests[name] = Action.CHANGE
            return _about(situation, standing), Plan(closing=Closing.AMEND)
        if consent.books or plan.action or REFERENCE in situation.asks:
            return _about(situation, standing), replace(idle, offer=True, tell=(REFERENCE,), ask=())
        return situation, idle

    def _recorded(self, situation: Situation, action: Action, order: Order) -> Situation:
        name = situation.domain.name
        self._dealings.requests.pop(name, None)
        self._dealings.left_over[name] = frozenset(situation.domain.schema.details)
        return replace(_about(situation, order), outcome=self.record(action, name, order))

    def _full(self, situation: Situation, order: Order, action: Action) -> Settled:
        domain, schema, instead = situation.domain, situation.domain.schema, {}
        if other := self.diary.alternative(domain, order, situation.matches):
            redated = schema.of_type("day") if other.details[DATE] != order.details[DATE] else []
            values = {
                s: v
                for s, v in other.details.items()
                if s in redated or (s != DATE and v != order.details[s])
            }
            self._dealings.question = Question(domain.name, action, other, tuple(values.items()))
            if other.entity and other.entity != order.entity and not situation.assigned:
                own = other.entity.values
                values = {
                    slot: own[slot] for slot in (schema.entity or "", *schema.of_type("time")) if slot in own
                }
            instead = {slot: [value] for slot, value in values.items()}
        return replace(situation, outcome=Outcome.FULL, instead=instead, together=True), Plan(action)

    def _likely_date(self, situation: Situation) -> date | None:
        """A ride with no day of its own is on the day of the booking that it goes to or from."""
        ends = [situation.slots.get(slot) for slot in reversed(situation.domain.schema.of_type("place"))]
        others = [order for name, order in self._dealings.held.values() if name != situation.domain.name]
        visited = [
            each for end in ends for each in others if each.entity and end in each.entity.values.values()
        ]
        visited.sort(
            key=lambda order: not any(":" in value for value in order.details.values())
        )  # timed first
        own = None if self._intake.consent.adds else situation.booking
        return next((date.fromisoformat(order.details[DATE]) for order in (own, *visited) if order), None)


def _about(situation: Situation, order: Order) -> Situation:
    """The situation with this booking in focus, to be read back."""
    details = {slot: value for slot, value in order.details.items() if slot != DATE}
    rows = [order.entity] if order.entity else []
    return replace(
        situation, slots=details, matches=rows, candidates=rows, offered=True, booking=order, read_back=order
    )


def _apart_from_booking(situation: Situation) -> Situation:
    """A reference is given only with its own booking, which may not be what is now searched for."""
    if situation.booking and REFERENCE in situation.asks:
        return _about(situation, situation.booking)
    return situation if situation.assigned else replace(situation, booking=None)


def _same(situation: Situation, one: Order, other: Order) -> bool:
    return one.details == other.details and (situation.assigned or one.entity == other.entity)
