"""What a message means for the bookings: which it is about, what it consents to, and its valid details."""

import re
from collections.abc import Iterator
from dataclasses import replace

from tod.agent.bookings import takes_suggestion, with_suggestion
from tod.agent.situation import Order
from tod.agent.tracker import Tracker
from tod.booking.cancelling import Scope, scope_of
from tod.booking.consent import REFERENCE_SHAPE, read_consent
from tod.booking.dealings import Dealings
from tod.booking.details import Fault, read_detail
from tod.booking.diary import Diary
from tod.booking.limits import too_long
from tod.booking.recall import Gate, phones_given, standing, without_proof
from tod.domain.dates import Day
from tod.domain.dialogue import DONTCARE
from tod.domain.rows import Row
from tod.domain.schema import PERSONAL
from tod.reading.personal import CONTACT
from tod.text import signs
from tod.text.plan import OTHER, REFERENCE, Action
from tod.text.update import Change, Pointer, Update

_ORDINAL = re.compile(r"\b(first|outbound|outward|second|return|third)\b(?! night| class)")
_FEW_WORDS = 2
_REMEMBERED = 1000  # characters
_PLACES = {"first": 0, "outbound": 0, "outward": 0, "second": 1, "return": 1, "third": 2}


def _resumed(message: str, update: Update, dealings: Dealings) -> tuple[str, Update]:
    """A reference or a phone number that was asked for completes the request that lacked it."""
    earlier, dealings.locked = dealings.locked, None
    proves = f"({CONTACT})" in message and not read_consent(message).books
    if not earlier or not (proves or REFERENCE_SHAPE.search(message)):
        return message, update
    changes = {(each.domain, each.slot): each for each in (*earlier[1].changes, *update.changes)}
    return f"{earlier[0][-_REMEMBERED:]}. {message}", replace(earlier[1], changes=tuple(changes.values()))


class Intake:
    """One message's. It takes the last reply's question and fault out of `dealings`."""

    def __init__(
        self,
        message: str,
        update: Update,
        all_used: bool,
        tracker: Tracker,
        dealings: Dealings,
        diary: Diary,
        gate: Gate,
    ) -> None:
        """`all_used` says that the update has every time, day and count of the message, and no guess."""
        self.heard = message, update = _resumed(message, update, dealings)
        self._message, self._tracker, self._dealings, self._diary = message, tracker, dealings, diary
        self.all_used = all_used
        update = self._recall(update, gate)
        question, fault, dealings.question, dealings.fault = dealings.question, dealings.fault, None, None

        if fault and (answer := fault.answered(message)):
            update = Update(fault.domain, (Change(fault.domain, fault.slot, answer),), update.asks)
        update = self._redirected(update)
        self.domain = tracker.domains.get(update.domain, tracker.active)
        self.guessed = self._is_guess(update)
        self.consent = read_consent(message, self.domain.schema.booked)
        self.question = question if question and question.domain == self.domain.name else None
        self.asked = self.question.action if self.question else None
        self.update = self._with_suggestion(self._if_terse(update))
        self.update = replace(self.update, changes=tuple(self._validated()))
        own = [each for each in self.update.changes if each.domain == self.domain.name]
        personal = any(each.slot in self.domain.schema.of_type(*PERSONAL) for each in own)
        if not all_used and (personal or self.consent.books):
            dealings.doubted |= {self.domain.name}
        self._said = {each.slot: tracker.resolve(each) for each in own}
        self.points = any(each.value is Pointer.IT for each in own)
        """Whether it takes the entity on offer, which a later wish may have ruled out."""
        offers = tracker.offered(self.domain)
        self.one_offer = self.domain.schema.entity in self._said or len(offers) < 2
        """Whether `it` can mean only one entity."""
        awaited = dealings.requests.get(self.domain.name), self.asked
        self.under_way, self.changing = Action.BOOK in awaited, Action.CHANGE in awaited
        self.speaks_of_cancelling = "cancel" in message
        self.amends_a_booking = self.consent.amends and signs.says(
            message, ("booking", "reservation", *self.domain.schema.booked)
        )
        self.meant = self._meant()
        """The booking that the message can only be about."""

    def scope(self, booking: Order) -> Scope:
        return scope_of(self._message, self.domain, booking, self._said.get(self.domain.schema.entity or ""))

    def go_back_to(self, booking: Order) -> None:
        """Put a booking back into the belief if it is to be changed, or kept after all."""
        consent, schema = self.consent, self.domain.schema
        details_only = all(
            slot in schema.details or (slot == schema.entity and self.meant) for slot in self._said
        )
        changes = consent.changes if self._said else consent.amends
        # After a suggestion, the belief has the change so far.
        suggested = self.changing and self.question and self.question.values
        amended = changes and details_only and not (consent.adds or self.under_way or suggested)
        kept = self.changing and (consent.withdraws or consent.declines) and not self._said
        in_part = consent.cancels and self.scope(booking) is Scope.PART
        if self._quoted or amended or kept or in_part:
            self._tracker.return_to(self.domain, booking.entity, booking.details)

    def _recall(self, update: Update, gate: Gate) -> Update:
        """Read the held and quoted bookings from the store. The update loses what only identifies one."""
        dealings, domains = self._dealings, self._tracker.domains
        codes = [each.upper() for each in REFERENCE_SHAPE.findall(self._message)]
        phones = phones_given(update, self._tracker)
        found = standing(dealings.held, codes, phones, domains, self._diary, gate)
        dealings.held = {reference: (name, order) for reference, (name, order) in found.items() if order}
        self.stranded = any(each in found and each not in dealings.held for each in codes)
        """Whether it quotes a booking whose row has left the table."""
        self._quoted = [each for each in codes if each in dealings.held]
        self.misquotes = bool(codes) and not self._quoted
        """Whether it quotes a reference that is wrong, or that needs its phone number."""
        if not self.misquotes:
            return without_proof(update, [dealings.held[each][1] for each in self._quoted], domains)
        # A reference is no entity's name, and a phone number that opened nothing may be mistyped.
        dealings.doubted |= {*domains} if phones else set()
        kept = (each for each in update.changes if not REFERENCE_SHAPE.search(str(each.value)))
        return replace(update, changes=tuple(kept))

    def _is_guess(self, update: Update) -> bool:
        """Whether the update turns to another domain that nothing in the message stands for."""
        domain = self._tracker.domains.get(update.domain, self._tracker.active)
        schema, names = domain.schema, (each for each in update.changes if isinstance(each.value, str))
        words = (domain.name, *schema.words, *schema.booked)
        spoken_of = signs.says(self._message, words) or any(each.slot == schema.entity for each in names)
        return domain is not self._tracker.active and not spoken_of and not self._quoted

    def _redirected(self, update: Update) -> Update:
        """The update in the domain of the booking that it must be about."""
        dealings, domains, active = self._dealings, self._tracker.domains, self._tracker.active
        names, consent = [dealings.held[each][0] for each in self._quoted], read_consent(self._message)
        fits = all(each.slot in active.schema.details for each in update.changes)
        if (
            (consent.cancels or consent.changes)
            and self._is_guess(update)
            and fits
            and dealings.orders(active.name)
        ):
            names = [active.name]  # `That booking` is the one just spoken of.
        idle = not (update.changes or dealings.orders(update.domain) or update.domain in dealings.requests)
        unnamed = not signs.says(self._message, domains.get(update.domain, active).schema.words)
        if not names and idle and unnamed and (REFERENCE in update.asks or consent.cancels):
            names = [name for name, _ in reversed(dealings.held.values())]
        if not names:
            return update
        details = domains[names[0]].schema.details
        changes = (replace(each, domain=names[0]) for each in update.changes if each.slot in details)
        return Update(names[0], tuple(changes), tuple(each for each in update.asks if each != OTHER))

    def _if_terse(self, update: Update) -> Update:
        consent = self.consent
        if consent.withdraws and len(self._message.split()) <= _FEW_WORDS:
            update = Update(update.domain)  # `Never mind` asks for nothing, whatever the model read into it.
        if self._quoted and not (update.changes or update.asks or consent.cancels or consent.amends):
            update = replace(update, asks=(REFERENCE,))  # A reference by itself asks what it is for.
        return update

    def _with_suggestion(self, update: Update) -> Update:
        """A yes to `I can offer 20:00 instead` is as good as saying the time."""
        question, domain = self.question, self.domain
        consents = self.consent.agrees or self.consent.books
        if not question or (question.action and not consents):
            return update
        if not takes_suggestion(self._message, update, domain):
            return update
        if question.order and domain.schema.entity:
            self._tracker.return_to(domain, question.order.entity, question.order.details)
        suggested = [Change(domain.name, slot, value) for slot, value in question.values]
        return with_suggestion(update, suggested) if suggested else update

    def _validated(self) -> Iterator[Change]:
        """Each time, day and count as a value that can be booked. One that can't be leaves its slot empty."""
        dealings, now = self._dealings, self._diary.now
        today = now.date()
        given = {each.slot for each in self.update.changes}
        for change in self.update.changes:
            name, slot, value = change.domain, change.slot, change.value
            schema, held = self._tracker.domains[name].schema, self._tracker.belief.get(name, {})
            if value == DONTCARE and slot in schema.details:
                value = Pointer.NONE
            elif type(value) is str and value != DONTCARE:  # A `Day` has been read already.
                read = read_detail(schema, slot, value, self._message, held.get(slot), today)
                if slot in schema.of_type("time") and not isinstance(read, Fault):
                    read = too_long(self.domain, self._rows_meant(), self._message) or read
                if isinstance(read, Fault):
                    dealings.fault = dealings.fault or read
                value = Pointer.NONE if isinstance(read, Fault) else read
            dealings.left_over[name] = dealings.left_over.get(name, frozenset()) - {slot}
            yield replace(change, value=value)
            limits = [each for each in schema.of_type("time") if schema.slots[each].bound]
            is_today = isinstance(value, Day) and value.date == today
            if is_today and now.hour and limits and not {*limits} & {*given, *held}:
                yield Change(name, limits[0], f"{now:%H:%M}")  # What has left is of no use.
            ends = schema.of_type("place")
            for end in ends if slot in ends else ():  # The other end can't be the same, so it was misheard.
                if end not in given and end in held and held[end] == self._tracker.resolve(change):
                    yield Change(name, end, Pointer.NONE)
            # A time to arrive takes the place of a time to leave.
            replaces = self.consent.changes or self.consent.declines or dealings.orders(name)
            groups = schema.booking.groups if schema.booking and replaces else []
            rivals = (rival for group in groups if slot in group for rival in group if rival not in given)
            yield from (Change(name, rival, Pointer.NONE) for rival in rivals)

    def _rows_meant(self) -> list[Row]:
        """Those that the message names, else the one that was spoken of."""
        domain, tracker = self.domain, self._tracker
        names = (
            each
            for each in self.update.changes
            if (each.domain, each.slot) == (domain.name, domain.schema.entity)
        )
        named = [row for each in names for row in domain.rows_named(tracker.resolve(each) or "")]
        return named or list(filter(None, [tracker.spoken_of(domain)]))

    def _meant(self) -> Order | None:
        orders, entity = self._dealings.orders(self.domain.name), self.domain.schema.entity
        if quoted := [order for order in orders if order.reference in self._quoted]:
            return quoted[0]
        if (
            len(orders) > 1
            and (self.consent.cancels or self.consent.amends)
            and (ordinal := _ORDINAL.search(self._message))
        ):
            return next(iter(orders[_PLACES[ordinal[1]] :]), None)
        telling = {
            slot: value for slot, value in self._said.items() if slot == entity or self.consent.cancels
        }
        fitting = [
            order
            for order in orders
            if order.entity and telling.items() <= (order.entity.values | order.details).items()
        ]
        return fitting[0] if len(fitting) == 1 and (telling or not self.under_way) else None
