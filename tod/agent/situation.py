"""What is true of the active domain at one turn, and so what a reply can do and say."""

from dataclasses import dataclass, replace

from tod.agent.bookings import Booking
from tod.domain.dialogue import DONTCARE
from tod.domain.table import Domain, Row
from tod.text.plan import CHOICE, REFERENCE, Action, Closing, Plan
from tod.text.state import UNKNOWN, DatabaseState


@dataclass(frozen=True)
class Situation:
    domain: Domain
    slots: dict[str, str]
    asks: tuple[str, ...]
    stated: set[str]
    """The slots that the last message gave a value, new or not."""
    matches: int
    focus: Row | None
    """The entity that the reply speaks of."""
    offered: bool
    booking: Booking | None

    @property
    def wanted(self) -> Booking:
        """The booking that the belief describes."""
        details = {slot: self.slots[slot] for slot in self.domain.schema.details if slot in self.slots}
        return Booking(self.focus, details)

    @property
    def assigned(self) -> bool:
        """Whether the entity is handed out with the booking, as a taxi is, and not chosen."""
        return self.domain.schema.booking is not None and not self.domain.searchable

    def database(self) -> DatabaseState:
        schema, values = self.domain.schema, self.focus.values if self.focus else {}
        facts = {slot: value for slot, value in values.items() if schema.slots[slot].type == "yesno"}
        lacking = [
            slot for slot in self.asks if values and slot in self.domain.columns and slot not in values
        ]
        groups = schema.booking.groups if schema.booking else []
        return DatabaseState(
            matches=self.matches if self.domain.searchable else None,
            offered=self.offered,
            booked=self.booking is not None,
            facts=facts | dict.fromkeys(lacking, UNKNOWN),
            needs=tuple(group[0] for group in groups if not any(slot in self.slots for slot in group)),
        )

    def fillable(self, action: Action | None) -> set[str]:
        """The placeholders that have a true value once `action` is done."""
        booked = action is not Action.CANCEL and bool(action or self.booking)
        slots = {slot for slot, value in self.slots.items() if value != DONTCARE}
        slots.discard(self.domain.schema.entity or "")
        if self.focus and (booked or not self.assigned):
            slots.update(self.focus.values)
        worded = {slot for slot in slots if self.domain.schema.slots[slot].type != "yesno"}
        return worded | ({REFERENCE} if booked else set()) | ({CHOICE} if self.domain.searchable else set())

    def hold(self, plan: Plan) -> Plan:
        """The model's plan without what can't be done, and with what the user is owed."""
        action = self._possible(plan.action)
        fillable = self.fillable(action)
        receipt = (self.domain.columns if self.assigned else [REFERENCE]) if action else []
        owed = dict.fromkeys((*plan.tell, *receipt, *self.asks))
        entity = self.domain.schema.entity
        tell = tuple(slot for slot in owed if slot in fillable and slot != entity)
        # Nobody should be booked into, or told about, an entity that they haven't heard of.
        unnamed = bool(tell) and not self.offered and entity not in self.slots
        return replace(
            plan,
            action=action,
            offer=entity in fillable and (plan.offer or unnamed or entity in self.asks),
            tell=tell,
            closing=Closing.MORE if action and plan.closing is Closing.PROPOSE else plan.closing,
        )

    def _possible(self, action: Action | None) -> Action | None:
        if not self.domain.schema.booking:
            return None
        if action is Action.CANCEL:
            return action if self.booking else None
        if not self.focus:
            return None
        if self.booking:
            again = action or self.stated.intersection(self.domain.schema.details)
            return Action.CHANGE if again or self.booking.details != self.wanted.details else None
        return Action.BOOK if action else None
