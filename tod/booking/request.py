"""What a turn asks of the desk, and how surely.

The store changes only when the model plans it and the message's wording asks for it, or when the user
agrees to what was read back. In any doubt, it is read back.
"""

from functools import cached_property

from tod.agent.situation import Order, Situation
from tod.booking.cancelling import Scope
from tod.booking.dealings import Dealings
from tod.booking.intake import Intake
from tod.text.plan import Action, Closing, Plan


class Request:
    def __init__(self, intake: Intake, dealings: Dealings, situation: Situation, plan: Plan) -> None:
        self._intake, self._consent, self._situation, self._plan = intake, intake.consent, situation, plan
        name = situation.domain.name
        self.taken_back = self._consent.withdraws or (self._consent.declines and not situation.stated)
        self._pending = None if self.taken_back or self._consent.cancels else dealings.requests.get(name)
        self._left_over = dealings.left_over.get(name, frozenset())
        self._doubted = name in dealings.doubted
        self._planned = plan.action or plan.confirm
        self._chosen = situation.known and intake.one_offer
        self._gives_details = bool(situation.stated & {*situation.domain.schema.details})

    @cached_property
    def action(self) -> Action:
        """Whether the belief describes a new booking, or a new form of the one that stands."""
        consent, situation = self._consent, self._situation
        if not situation.booking or (consent.adds and not consent.amends):
            return Action.BOOK
        earlier = self._intake.asked or self._pending
        if earlier in (Action.BOOK, Action.CHANGE) and not (consent.changes and consent.books):
            return earlier
        same = situation.assigned or situation.booking.entity == situation.focus
        planned = self._planned is Action.CHANGE
        # Another departure may be the same journey at another time. Another restaurant is another meal.
        moves = planned and not situation.domain.schema.of_type("name")
        changes = consent.changes or ((same and planned) if consent.books else (same or moves))
        return Action.CHANGE if changes else Action.BOOK

    @cached_property
    def made(self) -> bool:
        """Whether the message asks for the action, agrees to it, or answers a question on the way to it."""
        consent, question, stated = self._consent, self._intake.question, self._situation.stated
        asked = self._intake.asked in (Action.BOOK, Action.CHANGE)
        takes_up = asked and question and not question.order and self._gives_details and not consent.declines
        goes_on = self._pending and (self._gives_details or self._situation.domain.schema.entity in stated)
        return not consent.withdraws and bool(
            consent.books
            or (asked and consent.agrees)
            or ((takes_up or goes_on) and not consent.asks)
            or (self.action is Action.CHANGE and (consent.changes if stated else consent.amends))
        )

    @property
    def asks_for_details(self) -> bool:
        """Whether to ask for what the booking lacks. While the search goes on, that can wait."""
        plan = self._plan
        searching = not self._situation.known and (plan.offer or plan.listing or plan.ask)
        return bool(self.made or self._planned) and not searching and not self._consent.withdraws

    def wants_twice(self, order: Order) -> bool:
        return (
            self.action is Action.BOOK and self.made and (self._consent.doubles or self._was_read_back(order))
        )

    def is_sure(self, order: Order) -> bool:
        """Whether the order may be stored without a question."""
        consent, booking, changes = self._consent, self._situation.booking, self.action is Action.CHANGE
        doubts = (
            not (self._plan.action or (changes and self._plan.confirm is Action.CHANGE)),
            not self._chosen,
            consent.hedges or self._doubted,
            changes and self._intake.guessed,
            changes and not (consent.changes or self._intake.changing),
            changes and booking and booking.entity != order.entity,
            booking and consent.doubles,
            self._is_stale(order),
            self._is_at_another_time(),
            self._intake.points and not self._situation.domain.search(self._situation.slots),
        )
        return self.made and self._intake.all_used and (self._was_read_back(order) or not any(doubts))

    def is_worth_a_question(self, order: Order) -> bool:
        plan, situation, question = self._plan, self._situation, self._intake.question
        # Whoever leaves with a question open must not think that it was done.
        leaves = (
            plan.closing is Closing.BYE and self._was_read_back(order) and question and not question.repeated
        )
        planned = self._planned or plan.closing is Closing.PROPOSE
        searching = not self._chosen and (plan.ask or plan.listing)
        return not self.taken_back and bool(
            leaves
            or (planned and (situation.stated or not self._is_stale(order)))
            or (self._gives_details and (situation.booking or self._chosen))
            or (self.made and not searching)
        )

    @property
    def may_cancel(self) -> bool:
        """The model alone is heeded only for wording that the rules have no view on."""
        consent, situation = self._consent, self._situation
        other = self.taken_back or consent.asks or situation.stated or situation.asks
        planned = self._planned is Action.CANCEL and not (other or self._intake.speaks_of_cancelling)
        return self.agrees_to_cancel or consent.cancels or planned

    @property
    def agrees_to_cancel(self) -> bool:
        again = self._consent.cancels and not self._situation.stated
        return self._intake.asked is Action.CANCEL and (self._consent.agrees or again)

    def surely_cancels(self, scope: Scope) -> bool:
        plain = (
            self._consent.cancels and not self._consent.hedges and self._intake.meant and scope is Scope.WHOLE
        )
        return self.agrees_to_cancel or bool(
            plain and self._plan.action is Action.CANCEL and not self._intake.guessed
        )

    def _is_stale(self, order: Order) -> bool:
        return self.action is Action.BOOK and not self._left_over.isdisjoint(order.details)

    def _is_at_another_time(self) -> bool:
        """`Yoga at five` finds the class at six, which the user hasn't heard of."""
        situation = self._situation
        times = {*situation.slots} & {*situation.facts} & {*situation.domain.schema.of_type("time")}
        return not situation.offered and any(situation.slots[slot] != situation.facts[slot] for slot in times)

    def _was_read_back(self, order: Order) -> bool:
        heard = self._intake.question and self._intake.question.order
        return bool(heard and self._situation.same(heard, order))
