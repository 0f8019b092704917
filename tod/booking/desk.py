"""The bookings of a live conversation: made only when asked for, only with valid details, and only once."""

import re
from dataclasses import dataclass, replace
from datetime import date

from tod.agent.bookings import Ledger
from tod.agent.situation import Order, Situation
from tod.agent.tracker import Tracker
from tod.booking.consent import Consent, read_consent
from tod.booking.details import Fault, read_detail
from tod.booking.diary import DATE, Diary
from tod.booking.store import CONFIRMED, Booking
from tod.domain.dialogue import DONTCARE
from tod.domain.table import Domain
from tod.text import signs
from tod.text.plan import INSTEAD, REFERENCE, Action, Closing, Note, Outcome, Plan
from tod.text.update import Change, Pointer, Update

_REFERENCE = re.compile(r"\b[a-z]{2}\d[a-z\d]{5}\b")


@dataclass(frozen=True)
class Question:
    """What the last reply asked, and so what a yes would mean."""

    domain: str
    action: Action | None = None
    order: Order | None = None
    """The exact booking that was read back, if one was."""
    values: tuple[tuple[str, str], ...] = ()
    """What was suggested in place of the user's wish."""


class Desk(Ledger):
    def __init__(self, diary: Diary) -> None:
        super().__init__()
        self.diary = diary
        self.held: dict[str, tuple[str, Order]] = {}
        """The domain and order of each standing booking that this conversation knows, by reference."""
        self.written: Booking | None = None
        """What this turn put in the store."""
        self.replaced: Order | None = None
        """What stood there before."""
        self._requests: dict[str, Action] = {}
        """By domain, what the user asked for that still waits for a detail."""
        self._left_over: dict[str, frozenset[str]] = {}
        """By domain, the details that were given for an earlier booking, and may not hold for the next."""
        self._question: Question | None = None
        self._next_question: Question | None = None
        self._fault: tuple[str, Fault] | None = None
        self._consent = Consent()
        self._sure_which = True
        self._one_offer = True

    def receive(self, message: str, update: Update, tracker: Tracker) -> Update:
        self.written, self._question, self._next_question = None, self._next_question, None
        self._refresh(message, tracker)
        update = self._redirected(message, update, tracker)
        domain = tracker.domains.get(update.domain, tracker.active)
        rules = domain.schema.booking
        self._consent = read_consent(message, rules.words if rules else ())
        if self._question and self._question.domain != domain.name:
            self._question = None
        update = self._validated(message, self._with_suggestion(update, tracker), tracker)
        self._choose_booking(message, domain, update, tracker)
        return update

    def inform(self, situation: Situation) -> Situation:
        situation = replace(super().inform(situation), today=self.diary.now.date())
        if self._fault and self._fault[0] == situation.domain.name:
            fault = self._fault[1]
            return replace(situation, note=fault.note, faulty=fault.slot, allowed=fault.allowed)
        if self._consent.cancels and not situation.booking:
            return replace(situation, note=Note.UNBOOKED)
        return situation

    def settle(self, situation: Situation, plan: Plan) -> tuple[Situation, Plan]:
        name, consent, booking = situation.domain.name, self._consent, situation.booking
        proposed, meant = plan.action, plan.action or plan.confirm
        plan = replace(plan, action=None, confirm=None)
        asked = self._question.action if self._question else None
        if consent.withdraws or consent.cancels or (consent.declines and not situation.stated):
            self._requests.pop(name, None)
        if not situation.domain.schema.booking or situation.note is Note.UNBOOKED:
            return situation, plan

        agreed_to_cancel = asked is Action.CANCEL and (consent.agrees or consent.cancels)
        doubtful = consent.withdraws or consent.declines or consent.asks
        if booking and (agreed_to_cancel or consent.cancels or (meant is Action.CANCEL and not doubtful)):
            if agreed_to_cancel or (consent.cancels and proposed is Action.CANCEL and self._sure_which):
                return self._cancel(situation, booking), Plan(Action.CANCEL, offer=True, closing=plan.closing)
            return _about(situation, booking), Plan(confirm=Action.CANCEL)

        action = self._action(situation, meant)
        requested = self._requested(situation, action)
        if requested:
            self._requests[name] = action
        if situation.note or not situation.focus:
            return situation, plan
        if situation.needs:
            return self._recall(situation, plan), self._asking(situation, plan, requested or bool(meant))
        return self._complete(situation, plan, action, requested, proposed, meant)

    def replied(self, situation: Situation, plan: Plan) -> None:
        name = situation.domain.name
        if plan.confirm:
            self._requests.pop(name, None)
            self._next_question = Question(name, plan.confirm, situation.read_back)
        elif plan.closing is Closing.PROPOSE:
            self._next_question = Question(name, Action.BOOK)
        elif plan.nomatch and INSTEAD in plan.tell:
            firsts = tuple((slot, values[0]) for slot, values in situation.instead.items())
            self._next_question = Question(name, values=firsts if situation.together else firsts[:1])

    def _refresh(self, message: str, tracker: Tracker) -> None:
        """Read our bookings again, since another program may have changed them, and any that is quoted."""
        held = {}
        for reference in (*self.held, *_REFERENCE.findall(message)):
            stored = self.diary.store.find(reference)
            if stored and stored.status == CONFIRMED and stored.domain in tracker.domains:
                if order := self.diary.recalled(tracker.domains[stored.domain], stored):
                    held[stored.reference] = stored.domain, order
        self.held = held
        spoken_of = (held[each.reference] for each in self.bookings.values() if each.reference in held)
        self.bookings = dict([*held.values(), *spoken_of])

    def _redirected(self, message: str, update: Update, tracker: Tracker) -> Update:
        """The update in the domain of the booking that it must be about."""
        names = [
            self.held[each.upper()][0] for each in _REFERENCE.findall(message) if each.upper() in self.held
        ]
        if not names and update.domain not in self.bookings and read_consent(message).cancels:
            words = tracker.domains.get(update.domain, tracker.active).schema.words
            if not update.changes and not signs.says(message, words) and update.domain not in self._requests:
                names = [name for name, _ in reversed(self.held.values())]
        if not names or names[0] == update.domain:
            return update
        changes = (replace(each, domain=names[0]) for each in update.changes if each.domain == update.domain)
        slots = tracker.domains[names[0]].schema.details
        return Update(names[0], tuple(each for each in changes if each.slot in slots), update.asks)

    def _with_suggestion(self, update: Update, tracker: Tracker) -> Update:
        """A yes to `I can offer 20:00 instead` is as good as saying the time."""
        question, consent = self._question, self._consent
        if not question or not (consent.agrees or consent.books):
            return update
        domain = tracker.domains[question.domain]
        given = [each for each in update.changes if each.value is not Pointer.IT]
        if any(domain.schema.slots[each.slot].search for each in given if each.domain == domain.name):
            return update
        if question.order and question.order.entity and domain.schema.entity:
            tracker.return_to(domain, question.order.entity, question.order.details)
        own = {each.slot for each in given}
        taken = (Change(domain.name, slot, value) for slot, value in question.values if slot not in own)
        return replace(update, changes=(*given, *taken)) if question.values else update

    def _validated(self, message: str, update: Update, tracker: Tracker) -> Update:
        """Each time, day and count as a value that can be booked. One that can't be leaves its slot empty."""
        earlier, self._fault, changes = self._fault, None, list(update.changes)
        if earlier and (answer := earlier[1].answered(message)) and not re.search(r"\d", message):
            return Update(earlier[0], (Change(earlier[0], earlier[1].slot, answer),), update.asks)
        for i, change in enumerate(update.changes):
            schema, slots = tracker.domains[change.domain].schema, tracker.belief.get(change.domain, {})
            value = change.value
            if value == DONTCARE and change.slot in schema.details:
                value = Pointer.NONE
            elif type(value) is str and value != DONTCARE:
                read = read_detail(
                    schema, change.slot, value, message, slots.get(change.slot), self.diary.now.date()
                )
                if isinstance(read, Fault):
                    self._fault = self._fault or (change.domain, read)
                value = Pointer.NONE if isinstance(read, Fault) else read
            changes[i] = replace(change, value=value)
            self._left_over[change.domain] = self._left_over.get(change.domain, frozenset()) - {change.slot}
            if self._consent.changes and schema.booking:  # A time to arrive replaces a time to leave.
                rivals = (slot for group in schema.booking.groups if change.slot in group for slot in group)
                given = {each.slot for each in update.changes}
                changes += [Change(change.domain, slot, Pointer.NONE) for slot in rivals if slot not in given]
        return replace(update, changes=tuple(changes))

    def _choose_booking(self, message: str, domain: Domain, update: Update, tracker: Tracker) -> None:
        """Find which booking the message is about, and go back to it if it is to be changed or kept."""
        name, entity, consent = domain.name, domain.schema.entity or "", self._consent
        orders = [order for own, order in self.held.values() if own == name]
        said = {each.slot: tracker.resolve(each) for each in update.changes if each.domain == name}
        self._one_offer = entity in said or len(tracker.offers.get(name, ())) < 2
        if not orders:
            return
        telling = {slot: value for slot, value in said.items() if slot == entity or consent.cancels}
        fitting = [
            order
            for order in orders
            if order.reference.lower() in message
            or all(
                ({**order.entity.values} | order.details).get(s) == v
                for s, v in telling.items()
                if order.entity
            )
        ]
        quoted = [order for order in orders if order.reference.lower() in message]
        self._sure_which = len(quoted or fitting) == 1
        if self._sure_which:
            self.bookings[name] = (quoted or fitting)[0]

        asked = self._question.action if self._question else None
        under_way = Action.BOOK in (self._requests.get(name), asked)
        only_details = all(slot in domain.schema.details or (slot == entity and fitting) for slot in said)
        amends = consent.changes and only_details and not consent.adds and not under_way
        drops = (consent.withdraws or consent.declines) and not said
        if quoted or amends or (drops and Action.CHANGE in (asked, self._requests.get(name))):
            tracker.return_to(domain, self.bookings[name].entity, self.bookings[name].details)

    def _action(self, situation: Situation, meant: Action | None) -> Action:
        """Whether the belief describes a new booking, or a new form of the one that stands."""
        consent, booking = self._consent, situation.booking
        if not booking or consent.adds:
            return Action.BOOK
        earlier = (self._question and self._question.action) or self._requests.get(situation.domain.name)
        if earlier in (Action.BOOK, Action.CHANGE) and not (consent.changes and consent.books):
            return earlier
        same = situation.assigned or booking.entity == situation.focus
        if consent.changes:
            return Action.CHANGE
        if consent.books:
            return Action.CHANGE if same and meant is Action.CHANGE else Action.BOOK
        return Action.CHANGE if same or meant is Action.CHANGE else Action.BOOK

    def _requested(self, situation: Situation, action: Action) -> bool:
        """Whether this message asks for the booking, agrees to it, or answers a question on the way to it."""
        consent, schema = self._consent, situation.domain.schema
        if consent.withdraws:
            return False
        gave = bool(situation.stated & {*schema.details, schema.entity}) and not consent.asks
        asked = self._question and self._question.action in (Action.BOOK, Action.CHANGE)
        proposed = asked and self._question and not self._question.order
        return bool(
            consent.books
            or (asked and consent.agrees)
            or (proposed and gave and not consent.declines and situation.stated & {*schema.details})
            or (action is Action.CHANGE and consent.changes and (situation.stated or not consent.asks))
            or (situation.domain.name in self._requests and gave)
        )

    def _asking(self, situation: Situation, plan: Plan, wanted: bool) -> Plan:
        """A request is answered with a question for what it lacks, unless the search isn't over."""
        narrowing = not situation.known and (plan.offer or plan.listing or plan.ask)
        if not wanted or narrowing:
            return plan
        ask = tuple(slot for slot in plan.ask if slot in situation.needs) or situation.needs
        return replace(plan, ask=ask, offer=plan.offer or not situation.known)

    def _complete(
        self,
        situation: Situation,
        plan: Plan,
        action: Action,
        requested: bool,
        proposed: Action | None,
        meant: Action | None,
    ) -> tuple[Situation, Plan]:
        """Book, confirm or do nothing, now that every detail is known."""
        domain, name, booking = situation.domain, situation.domain.name, situation.booking
        order = self.diary.dated(domain, situation.wanted, self._likely_date(situation))
        if booking and action is Action.CHANGE:
            entity = booking.entity if situation.assigned else order.entity
            order = replace(order, entity=entity, reference=booking.reference)
        for own, standing in self.held.values():
            if own == name and _same(situation, standing, order):
                self._requests.pop(name, None)
                if action is Action.CHANGE and self._consent.changes and requested and not situation.stated:
                    self._requests[name] = action
                    return _about(situation, standing), Plan(closing=Closing.AMEND)
                again = (requested and self._consent.books) or proposed or REFERENCE in situation.asks
                if not again:
                    return situation, replace(plan, tell=tuple(s for s in plan.tell if s != REFERENCE))
                return _about(situation, standing), replace(plan, offer=True, tell=(REFERENCE,), ask=())

        question = self._question
        agreed = requested and question and question.order and _same(situation, question.order, order)
        chosen = situation.known and self._one_offer
        moved = booking and action is Action.CHANGE and booking.entity != order.entity
        stale = action is Action.BOOK and self._left_over.get(name, frozenset()).intersection(order.details)
        sure = agreed or (requested and proposed is not None and chosen and not moved and not stale)
        unsettled = situation.stated & {*domain.schema.details} and (booking or chosen)
        narrowing = not chosen and not meant and (plan.ask or plan.listing)
        wanted = (requested and not narrowing) or meant or unsettled or plan.closing is Closing.PROPOSE
        refused = self._consent.withdraws or (self._consent.declines and not situation.stated)
        if not sure and (refused or not wanted):
            closing = Closing.MORE if plan.closing is Closing.PROPOSE else plan.closing
            return self._recall(situation, plan), replace(plan, closing=closing)

        if not sure and (free := self.diary.free(domain, order)):
            return replace(situation, read_back=free), replace(plan, confirm=action, tell=(), ask=())
        if sure and (saved := self.diary.save(domain, order)):
            order, self.written = saved
            self.replaced = booking if action is Action.CHANGE else None
            self.held[order.reference] = name, order
            self._requests.pop(name, None)
            self._left_over[name] = frozenset(domain.schema.details)
            situation = replace(_about(situation, order), outcome=self.record(action, name, order))
            return situation, replace(plan, action=action, offer=True, ask=())
        return self._full(situation, order, action), Plan(action)

    def _full(self, situation: Situation, order: Order, action: Action) -> Situation:
        domain, instead = situation.domain, {}
        if other := self.diary.alternative(domain, order, situation.matches):
            values = {s: v for s, v in other.details.items() if s != DATE and v != order.details[s]}
            if other.details[DATE] != order.details[DATE]:
                values |= {s: other.details[s] for s in domain.schema.of_type("day") if s in other.details}
            instead = {slot: [value] for slot, value in values.items()}
            if other.entity and other.entity != order.entity and not situation.assigned:
                own = (domain.schema.entity or "", *domain.schema.of_type("time"))
                instead = {slot: [other.entity.values[slot]] for slot in own if slot in other.entity.values}
            self._next_question = Question(domain.name, action, other, tuple(values.items()))
        return replace(situation, outcome=Outcome.FULL, instead=instead, together=True)

    def _cancel(self, situation: Situation, order: Order) -> Situation:
        self.written, self.replaced = self.diary.store.cancel(order.reference), order
        del self.held[order.reference]
        name = situation.domain.name
        self._left_over[name] = frozenset(situation.domain.schema.details)
        return replace(
            _about(situation, order), booking=None, outcome=self.record(Action.CANCEL, name, order)
        )

    def _recall(self, situation: Situation, plan: Plan) -> Situation:
        """A reference is given only with its own booking, which may not be what is now searched for."""
        booking = situation.booking
        return (
            _about(situation, booking)
            if booking and REFERENCE in situation.asks
            else replace(situation, booking=None)
            if not situation.assigned
            else situation
        )

    def _likely_date(self, situation: Situation) -> date | None:
        """A ride with no day of its own is on the day of the booking that it goes to or from."""
        places = [situation.slots.get(slot) for slot in reversed(situation.domain.schema.of_type("place"))]
        orders = [order for _, order in self.held.values() if order.entity]
        visited = [
            order
            for place in places
            for order in orders
            if order.entity and place in order.entity.values.values()
        ]
        visited.sort(key=lambda order: not any(":" in value for value in order.details.values()))
        earlier = situation.booking if situation.booking and not self._consent.adds else None
        return next((date.fromisoformat(order.details[DATE]) for order in (*visited, earlier) if order), None)


def _about(situation: Situation, order: Order) -> Situation:
    """The situation with this booking in focus, to be read back."""
    details = {slot: value for slot, value in order.details.items() if slot != DATE}
    rows = [order.entity] if order.entity else []
    return replace(
        situation, slots=details, matches=rows, candidates=rows, offered=True, booking=order, read_back=order
    )


def _same(situation: Situation, one: Order, other: Order) -> bool:
    return one.details == other.details and (situation.assigned or one.entity == other.entity)
