"""The bookings of a live conversation: made only when asked for, only with valid details, and only once."""

from dataclasses import replace
from datetime import date
from typing import Self

from tod.agent.bookings import Ledger
from tod.agent.situation import Order, Situation
from tod.agent.tracker import Tracker
from tod.booking.cancelling import Scope
from tod.booking.dealings import Dealings, Question
from tod.booking.details import Fault
from tod.booking.diary import DATE, Diary
from tod.booking.intake import Intake
from tod.booking.limits import beyond_the_row
from tod.booking.places import follow_edits
from tod.booking.recall import Gate, phone_if_recorded
from tod.booking.request import Request
from tod.booking.store import Booking
from tod.reading.personal import CONTACT
from tod.text.plan import GONE, INSTEAD, OTHER, REFERENCE, Action, Closing, Note, Outcome, Plan
from tod.text.update import Update

Settled = tuple[Situation, Plan]


class Desk(Ledger):
    _intake: Intake

    def __init__(self, diary: Diary, gate: Gate = phone_if_recorded) -> None:
        super().__init__(diary.now.date())
        self.diary, self._gate = diary, gate
        self.written: Booking | None = None
        """What this turn put in the store."""
        self.replaced: Order | None = None
        """What stood there before."""
        self.cautious = False
        """Whether this turn may only read back, and write nothing."""
        self._dealings, self._begun = Dealings(), False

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
        if not self._begun:
            self._begun = True
            for domain in tracker.domains.values():
                follow_edits(domain, self.diary.store, self.diary.now)
        intake = Intake(message, update, all_used, tracker, self._dealings, self.diary, self._gate)
        self._intake = intake
        held, name = self._dealings.held, intake.domain.name
        spoken_of = [held[each.reference] for each in self.bookings.values() if each.reference in held]
        self.bookings = dict([*held.values(), *spoken_of, *([(name, intake.meant)] if intake.meant else [])])
        if name in self.bookings:
            intake.go_back_to(self.bookings[name])
        return intake.update

    def is_under_way(self, domain: str) -> bool:
        return domain in self._dealings.requests

    def inform(self, situation: Situation) -> Situation:
        situation, fault = replace(super().inform(situation), today=self.today), self._dealings.fault
        schema, consent = situation.domain.schema, self._intake.consent
        if fault and fault.domain == schema.name:
            return _faulted(situation, fault)
        ends = {slot: situation.slots[slot] for slot in schema.of_type("place") if slot in situation.slots}
        if len(set(ends.values())) < len(ends) and not (consent.withdraws or consent.cancels):
            return _faulted(
                situation, Fault(schema.name, [*ends][-1], "a journey between two different places")
            )
        if self._no_such_booking(situation):
            # `There is no booking to cancel` is true only if there is none at all.
            proof = CONTACT if schema.of_type(CONTACT) else REFERENCE
            faulty = proof if self.diary.store.has_any() or not consent.cancels else ""
            faulty = GONE if self._intake.stranded else faulty
            self._dealings.locked = self._intake.heard
            return replace(situation, note=Note.UNBOOKED, booking=None, asks=(), faulty=faulty)
        unbookable = consent.books and not schema.booking
        return replace(situation, asks=(*situation.asks, OTHER)) if unbookable else situation

    def settle(self, situation: Situation, plan: Plan) -> Settled:
        request, name = Request(self._intake, self._dealings, situation, plan), situation.domain.name
        idle = replace(plan, action=None, confirm=None)
        if request.taken_back or self._intake.consent.cancels:
            self._dealings.requests.pop(name, None)
        read_back = self._intake.question and self._intake.question.order
        if self._intake.consent.leaves and not (read_back or situation.stated or situation.asks):
            return _apart_from_booking(situation), Plan(closing=Closing.BYE)
        if not situation.domain.schema.booking or situation.note is Note.UNBOOKED:
            return situation, idle
        if situation.booking and request.may_cancel:
            return self._cancel(situation, idle, situation.booking, request)
        if request.taken_back and not (situation.stated or situation.asks or request.made):
            closing = Closing.BYE if plan.closing is Closing.BYE else Closing.MORE
            return _apart_from_booking(situation), Plan(closing=closing)

        if request.made:
            self._dealings.requests[name] = request.action
        if situation.note or not situation.focus:
            return situation, idle
        if not situation.needs:
            return self._book(situation, plan, request)
        if request.asks_for_details:
            ask = tuple(slot for slot in plan.ask if slot in situation.needs) or situation.needs
            idle = replace(idle, ask=ask, offer=plan.offer or not situation.known)
        return _apart_from_booking(situation), idle

    def replied(self, situation: Situation, plan: Plan) -> None:
        name, dealings = situation.domain.name, self._dealings
        if plan.confirm:
            dealings.requests.pop(name, None)
            repeated = self._intake.asked is plan.confirm and not situation.stated
            dealings.question = Question(name, plan.confirm, situation.read_back, repeated=repeated)
        elif plan.closing is Closing.PROPOSE:
            dealings.question = Question(name, Action.BOOK)
        elif plan.nomatch and INSTEAD in plan.tell:
            dealings.question = Question(name, values=situation.suggestion)

    def _no_such_booking(self, situation: Situation) -> bool:
        """Whether the message would cancel or recall a booking that there isn't."""
        intake, consent = self._intake, self._intake.consent
        if intake.misquotes:
            return True
        if situation.booking:
            return consent.cancels and intake.scope(situation.booking) is Scope.OTHER
        booking_now = consent.books or intake.asked or intake.under_way or situation.stated
        searching_on = situation.stated - {situation.domain.schema.entity, *situation.domain.schema.details}
        amends = intake.amends_a_booking and not (intake.under_way or intake.asked or situation.known)
        recalls = REFERENCE in situation.asks and not booking_now
        return (consent.cancels and not searching_on) or recalls or amends

    def _cancel(self, situation: Situation, idle: Plan, booking: Order, request: Request) -> Settled:
        scope = self._intake.scope(booking)
        if scope is Scope.PART and not request.agrees_to_cancel:
            return self._what_to_change(situation, booking)
        if self.cautious or not request.surely_cancels(scope):
            return _about(situation, booking), Plan(confirm=Action.CANCEL)
        self.written, self.replaced = self.diary.store.cancel(booking.reference), booking
        del self._dealings.held[booking.reference]
        situation = replace(self._recorded(situation, Action.CANCEL, booking), booking=None)
        return situation, Plan(Action.CANCEL, offer=True, closing=idle.closing)

    def _book(self, situation: Situation, plan: Plan, request: Request) -> Settled:
        """Store the booking, read it back or do nothing, now that every detail is known."""
        domain, booking, action = situation.domain, situation.booking, request.action
        idle = replace(plan, action=None, confirm=None)
        order = self.diary.dated(domain, situation.wanted, self._likely_date(situation))
        if booking and action is Action.CHANGE:
            entity = booking.entity if situation.assigned else order.entity
            order = replace(order, entity=entity, reference=booking.reference)
        for standing in self._dealings.orders(domain.name):
            if situation.same(standing, order) and not request.wants_twice(order):
                return self._repeated(situation, plan, standing, request.made)

        if request.is_sure(order) and not self.cautious:
            if not (saved := self.diary.save(domain, order)):
                return self._full(situation, order, action)
            order, self.written = saved
            self.replaced = booking if action is Action.CHANGE else None
            self._dealings.held[order.reference] = domain.name, order
            return self._recorded(situation, action, order), replace(idle, action=action, offer=True, ask=())
        if not request.is_worth_a_question(order):
            closing = Closing.MORE if plan.closing is Closing.PROPOSE else plan.closing
            return _apart_from_booking(situation), replace(idle, closing=closing)
        if not (free := self.diary.free(domain, order)):
            return self._full(situation, order, action)
        return replace(situation, read_back=free), replace(idle, confirm=action, tell=(), ask=())

    def _what_to_change(self, situation: Situation, booking: Order) -> Settled:
        self._dealings.requests[situation.domain.name] = Action.CHANGE
        return _about(situation, booking), Plan(closing=Closing.AMEND)

    def _repeated(self, situation: Situation, plan: Plan, standing: Order, requested: bool) -> Settled:
        """The belief describes a booking that is made already."""
        consent, requests, name = self._intake.consent, self._dealings.requests, situation.domain.name
        idle = replace(plan, action=None, confirm=None, tell=tuple(s for s in plan.tell if s != REFERENCE))
        requests.pop(name, None)
        if requested and consent.amends and not situation.stated:
            return self._what_to_change(situation, standing)
        if consent.books or plan.action or REFERENCE in situation.asks:
            return _about(situation, standing), replace(idle, offer=True, tell=(REFERENCE,), ask=())
        return situation, idle

    def _recorded(self, situation: Situation, action: Action, order: Order) -> Situation:
        name = situation.domain.name
        self._dealings.requests.pop(name, None)
        self._dealings.doubted -= {name}
        self._dealings.left_over[name] = frozenset(situation.domain.schema.details)
        return replace(_about(situation, order), outcome=self.record(action, name, order))

    def _full(self, situation: Situation, order: Order, action: Action) -> Settled:
        domain, schema, instead = situation.domain, situation.domain.schema, {}
        if situation.known and (fault := beyond_the_row(domain, order)):
            return _faulted(situation, fault), Plan()
        if other := self.diary.alternative(domain, order, situation.matches):
            redated = schema.of_type("day") if other.details[DATE] != order.details[DATE] else []
            values = {
                s: v
                for s, v in other.details.items()
                if s in redated or (s != DATE and v != order.details[s])
            }
            heard_of = situation.known or other.entity != order.entity  # If not, a yes is only to the time.
            self._dealings.question = Question(
                domain.name, action, other if heard_of else None, (*values.items(),)
            )
            if other.entity and other.entity != order.entity and not situation.assigned:
                own, named = other.entity.values, (schema.entity or "", *domain.telling(other.entity))
                told = [slot for slot in (*named, *schema.of_type("time")) if slot != schema.naming_time]
                values = {slot: own[slot] for slot in told if slot in own} | {s: values[s] for s in redated}
            instead = {slot: [value] for slot, value in values.items()}
        assert schema.booking
        closed = situation.known and self.diary.is_closed(domain, order)
        reasons = [
            slot
            for slot in (*schema.booking.open, *schema.booking.closed)
            if closed and slot in situation.facts
        ]
        return replace(situation, outcome=Outcome.FULL, instead=instead, together=True), Plan(
            action, tell=(*reasons,)
        )

    def _likely_date(self, situation: Situation) -> date | None:
        """A ride with no day of its own is on the day of the booking that it goes to or from."""
        ends = [situation.slots.get(slot) for slot in reversed(situation.domain.schema.of_type("place"))]
        others = [order for name, order in self._dealings.held.values() if name != situation.domain.name]
        visited = [
            each for end in ends for each in others if each.entity and end in each.entity.values.values()
        ]
        # A table fixes the day of a ride better than a stay of several nights does.
        visited.sort(key=lambda order: not any(":" in value for value in order.details.values()))
        own = None if self._intake.consent.adds else situation.booking
        return next((date.fromisoformat(order.details[DATE]) for order in (own, *visited) if order), None)


def _faulted(situation: Situation, fault: Fault) -> Situation:
    return replace(situation, note=fault.note, faulty=fault.slot, allowed=fault.allowed)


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
