"""What is true of the active domain at one turn, and so what a reply can say."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

from tod.domain.cells import multiplied
from tod.domain.dialogue import DONTCARE
from tod.domain.schema import TOTAL
from tod.domain.table import Domain, Row
from tod.text.plan import ALLOWED, CHOICE, DETAILS, INSTEAD, REFERENCE, SERVICES, TERMS, Note, Outcome
from tod.text.state import UNKNOWN, DatabaseState

Options = dict[str, list[str]]
"""By slot, values that would do where the user's don't."""


@dataclass(frozen=True)
class Order:
    """A booking as the conversation knows it, made or only wished for."""

    entity: Row | None
    details: dict[str, str]
    reference: str = field(default="", compare=False)


@dataclass(frozen=True)
class Situation:
    domain: Domain
    slots: dict[str, str]
    asks: tuple[str, ...]
    stated: set[str]
    """The slots that the last message gave a value, new or not."""
    matches: Sequence[Row]
    candidates: Sequence[Row]
    """The entities that the reply can name, in order."""
    offered: bool
    """Whether the first candidate has been named by an earlier reply."""
    last_named: bool = False
    """Whether it was named last, and alone, so that `it` is clear."""
    rewished: bool = False
    """Whether the wishes have changed since a reply last named an entity."""
    message: str = ""
    """The last message, as the model reads it."""
    asked: tuple[str, ...] = ()
    """The slots that the reply before it asked for."""
    services: tuple[str, ...] = ()
    """The names of all the domains."""
    booking: Order | None = None
    outcome: Outcome | None = None
    note: Note | None = None
    faulty: str = ""
    """The slot whose value was invalid or unclear."""
    allowed: str = ""
    """What that slot can be, in words."""
    instead: Options = field(default_factory=dict)
    together: bool = False
    """Whether the values of `instead` go together. If not, any one of them will do."""
    read_back: Order | None = None
    """The booking whose details the reply gives."""
    today: date | None = None

    @property
    def focus(self) -> Row | None:
        """The entity that the reply speaks of."""
        return next(iter(self.candidates), None)

    @property
    def wanted(self) -> Order:
        """The booking that the belief describes."""
        details = {slot: self.slots[slot] for slot in self.domain.schema.details if slot in self.slots}
        own, days = self.focus.values if self.focus else {}, self.domain.schema.of_type("day")
        for slot in (own.keys() & days) - {*self.domain.schema.details}:  # A class or a show has its own day.
            details[slot] = self.slots[slot] if self.slots.get(slot) == own[slot] else own[slot]
        # The row says which London it is. Only the belief has the date.
        return Order(self.focus, details | {s: own[s] for s in details if s in own and s not in days})

    @property
    def assigned(self) -> bool:
        """Whether the entity is handed out with the booking, as a taxi is, and not chosen."""
        return self.domain.schema.booking is not None and not self.domain.searchable

    @property
    def known(self) -> bool:
        """Whether the user knows which entity is in focus."""
        return self.offered or self.assigned or (self.named and len(self.matches) == 1)

    @property
    def named(self) -> bool:
        return self.slots.get(self.domain.schema.entity or "", DONTCARE) != DONTCARE

    @property
    def misnamed(self) -> bool:
        """Whether the user gave a name that no row has."""
        entity = self.domain.schema.entity or ""
        return self.named and not self.domain.search({entity: self.slots[entity]})

    @property
    def needs(self) -> tuple[str, ...]:
        groups = self.domain.schema.booking.groups if self.domain.schema.booking else []
        return tuple(group[0] for group in groups if not any(slot in self.slots for slot in group))

    @property
    def facts(self) -> dict[str, str]:
        """What the table has on the entity in focus. A taxi has none until it is booked."""
        return self.focus.values if self.focus and (self.booking or not self.assigned) else {}

    @property
    def when(self) -> list[str]:
        """The slots that an offer from a timetable or a programme should give."""
        schema = self.domain.schema
        days = [slot for slot in schema.of_type("day") if slot not in self.slots]
        return [slot for slot in (*days, *schema.of_type("time")) if slot in self.facts]

    @property
    def unknown(self) -> list[str]:
        """The columns that were asked for and that the entity in focus lacks."""
        return [s for s in self.asks if self.facts and s in self.domain.columns and s not in self.facts]

    @property
    def suggestion(self) -> tuple[tuple[str, str], ...]:
        """The values that a yes to `instead` stands for."""
        firsts = tuple((slot, values[0]) for slot, values in self.instead.items())
        return firsts if self.together else firsts[:1]

    @property
    def total(self) -> str | None:
        """What the standing booking comes to: its price for each of the party and each night."""
        rules, prices = self.domain.schema.booking, self.domain.schema.of_type("price")
        if not (rules and prices and self.booking and self.booking.entity):
            return None
        counted = (rules.party * (not rules.whole) if rules.party else "", rules.nights)
        counts = [self.booking.details.get(slot, "") for slot in counted if slot]
        if not all(map(str.isdigit, counts)):
            return None
        return multiplied(self.booking.entity.values.get(prices[0], ""), math.prod(map(int, counts)))

    @property
    def terms(self) -> str:
        """The domain's terms, if this turn made or changed a booking and any total in them is known."""
        rules = self.domain.schema.booking
        if not rules or self.outcome not in (Outcome.BOOKED, Outcome.CHANGED):
            return ""
        return rules.terms if TOTAL not in rules.terms or self.total else ""

    def same(self, one: Order, other: Order) -> bool:
        """Which taxi comes makes no difference."""
        return one.details == other.details and (self.assigned or one.entity == other.entity)

    def database(self) -> DatabaseState:
        facts = {slot: self.facts[slot] for slot in self.domain.schema.of_type("yesno") if slot in self.facts}
        return DatabaseState(
            matches=len(self.matches) if self.domain.searchable else None,
            offered=self.offered,
            booked=self.booking is not None,
            facts=facts | dict.fromkeys(self.unknown, UNKNOWN),
            needs=self.needs,
            note=self.note,
        )

    def fillable(self) -> set[str]:
        """The placeholders that have a true value."""
        slots = {slot for slot, value in self.slots.items() if value != DONTCARE}
        slots.discard(self.domain.schema.entity or "")
        phrases = {
            REFERENCE: self.booking,
            CHOICE: self.domain.searchable and len(self.matches) > 1,
            DETAILS: self.read_back,
            INSTEAD: self.instead,
            ALLOWED: self.allowed,
            SERVICES: self.services,
            TERMS: self.terms,
        }
        worded = {*slots, *self.facts}.difference(self.domain.schema.of_type("yesno"))
        return worded | {name for name, value in phrases.items() if value}
