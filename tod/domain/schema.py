"""`domain.yaml`: what a table's columns mean, and what a booking needs."""

import re
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import yaml
from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    PositiveInt,
    ValidationError,
    field_validator,
    model_validator,
)

from tod.domain.values import DAYS
from tod.errors import TodError

FORMAT = 3
USUAL_MINUTES = 60
RESERVED = ("allowed", "asks", "choice", "date", "details", "instead", "other", "ref", "services")
"""Words of the stream that no slot may be called."""

Word = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]*$")]
Clock = Annotated[str, Field(pattern=r"^([01]\d|2[0-3]):[0-5]\d$")]
SlotType = Literal[
    "name", "id", "category", "place", "yesno", "number", "price", "time", "day", "duration",
    "phone", "postcode", "address", "text", "customer", "contact",
]  # fmt: skip
PERSONAL = ("customer", "contact")
"""The types of a booking's name and phone number, which the program copies and the model never reads."""
CONTACTS = ("address", "postcode", "phone")
"""The types that say how to find or reach an entity."""
SPELLED = ("name", "category", "place")
"""The types whose values are matched by their spelling, with synonyms and typos."""
VARIANTS = {"date": {"type": "day", "dated": True}, "list": {"type": "category", "many": True}}
"""Types that differ from another only in how rows are matched."""
TOTAL = "{total}"
FIELD = re.compile(r"\{(\w+)\}")
_USUAL_PHRASES = {"type": "that is a {}", "area": "in the {}"}
"""What the wording files assume of these slots. `It is a folk` and `in the Soho` would be no English."""
_ISO_DATE = re.compile(r"\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])")


class _Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Slot(_Section):
    type: SlotType = "text"
    dated: bool = False
    """Whether a day is one date, and not that weekday of every week. It is written `type: date`."""
    many: bool = False
    """Whether a category's cells are lists, such as `cut, colour`. It is written `type: list`."""
    order: Literal["dmy", "mdy"] | None = None
    """How to read a cell such as 01/02/2027, where no other cell of its column settles it."""
    template: Annotated[str, Field(pattern=r"\{\w+\}")] | None = None
    """Names the rows of a table that has no names, from other slots: `the {leave} bus`."""
    column: str | None = None
    """The table's column, where it differs from the slot's name."""
    search: bool = False
    """Whether users can constrain the search by it. Every column can be asked for."""
    bound: Literal["min", "max"] | None = None
    """Makes the user's time or number a limit: rows may not be under a `min` or over a `max`."""
    after: Word | None = None
    """The time slot that this one follows, so that an earlier clock time means the next day."""
    words: tuple[str, ...] = ()
    """What people call the slot."""
    synonyms: dict[str, tuple[str, ...]] = {}
    """Each value as it should be shown, with its other spellings."""
    pattern: re.Pattern[str] | None = None
    """What a value looks like in a reply, for values that the table doesn't list."""
    default: str | None = None
    """The value of rows that have none."""
    phrase: Annotated[str, Field(pattern=r"^[^{}]*\{\}[^{}]*$")] | None = None
    """How a value is said after a noun: `in the {}`."""
    capitals: tuple[str, ...] = ()
    """Words that have capitals although the table doesn't give them any."""
    nouns: dict[str, str] = {}
    """What to call a value that can't follow `a`."""
    most: PositiveInt = 20
    """The largest number that a booking can have."""

    @model_validator(mode="before")
    @classmethod
    def _expand_type(cls, given: Any) -> Any:
        return given | VARIANTS.get(str(given.get("type")), {}) if isinstance(given, dict) else given

    @property
    def is_noun(self) -> bool:
        """Whether a value says what the entity is, as `museum` does."""
        return (self.phrase or "").endswith(" a {}")

    def kinds(self, name: str) -> list[str]:
        """What a wording file may call the slot, from the most particular to the least."""
        usual = _USUAL_PHRASES.get(name, self.phrase) == self.phrase
        return [*["adjective"] * self.is_adjective, *[name] * usual, self.type]

    @property
    def is_adjective(self) -> bool:
        """Whether a yes/no fact is something that the entity is, as `unisex` is, and not one that it has."""
        return self.type == "yesno" and self.phrase == "that is {}"


class BookingRules(_Section):
    needs: tuple[Word | tuple[Word, ...], ...] = ()
    """The details to know before booking. An inner list asks for any one of its slots."""
    optional: tuple[Word, ...] = ()
    """Details that are recorded if they are given."""
    words: tuple[str, ...] = ()
    """What is booked: a table, a room."""
    capacity: PositiveInt | Word | None = None
    """How much a row holds at once, or the slot that says so. Without it there is no limit."""
    party: Word | None = None
    """The detail that counts against the capacity. Without it, each booking counts as one."""
    whole: bool = False
    """Whether a booking takes the whole row, as of a cottage. The capacity is then its largest party."""
    least_nights: PositiveInt | Word | None = None
    """The shortest stay, or the slot that says so."""
    nights: Word | None = None
    """The detail that says for how many nights a booking lasts."""
    minutes: PositiveInt | Word = USUAL_MINUTES
    """How long a booking at a time lasts, or the slot that says so."""
    hours: tuple[Clock, Clock] | None = None
    """The first and the last time that can be booked."""
    open: tuple[Word, ...] = Field(default=(), max_length=2)
    """The slot with each row's own opening hours, or the two with its opening and closing times."""
    closed: tuple[str, ...] = ()
    """Weekdays and dates on which nothing can be booked, and slots that list a row's own."""
    terms: str = ""
    """A sentence that is told with each booking. `{total}` in it is what the booking comes to."""

    @property
    def groups(self) -> list[tuple[str, ...]]:
        return [(need,) if isinstance(need, str) else need for need in self.needs]

    @property
    def slots(self) -> list[str]:
        return [*(slot for group in self.groups for slot in group), *self.optional]

    def is_open(self, time: str) -> bool:
        first, last = self.hours or ("00:00", "24:00")
        return first <= time <= last if first <= last else not last < time < first


class Schema(_Section):
    format: int = FORMAT
    name: Word
    words: tuple[str, ...] = ()
    """What people call the domain and its entities."""
    table: str
    sheet: str | None = None
    """Which sheet of a workbook, or table of a database."""
    entity: Word | None = None
    """The slot that names a row."""
    key: tuple[Word, ...] = ()
    """The slots that a booking knows its row by. The others can be edited freely."""
    unknown: tuple[str, ...] = ("?",)
    """Cells that mean the same as an empty one."""
    slots: dict[Word, Slot]
    booking: BookingRules | None = None

    @field_validator("format")
    @classmethod
    def _readable(cls, version: int) -> int:
        if version > FORMAT:
            raise ValueError(f"it is {version}, but this tod reads {FORMAT}. Upgrade tod.")
        return version

    @model_validator(mode="after")
    def _slots_exist(self) -> Self:
        named = [self.entity, *self.details, *(slot.after for slot in self.slots.values())]
        named += [*self.key, *(name for s in self.slots.values() for name in FIELD.findall(s.template or ""))]
        if rules := self.booking:
            named += [rules.party, rules.nights, *rules.open]
            named += [
                each for each in (rules.capacity, rules.minutes, rules.least_nights) if isinstance(each, str)
            ]
            for each in rules.closed:
                if each.lower() not in DAYS and not _ISO_DATE.fullmatch(each) and each not in self.slots:
                    raise ValueError(f"'{each}' under 'closed' is no weekday, slot or date like 2027-12-25")
            if rules.terms and "terms" in self.slots:
                raise ValueError(
                    "a slot and the booking both have 'terms': rename the slot and give its 'column'"
                )
            if TOTAL in rules.terms and len(self.of_type("price")) != 1:
                raise ValueError(f"{TOTAL} in 'terms' needs exactly one slot of the type price")
        if missing := [name for name in named if name and name not in self.slots]:
            raise ValueError(f"'{missing[0]}' is used but is not under 'slots'")
        if taken := [name for name in RESERVED if name in self.slots]:
            raise ValueError(f"'{taken[0]}' is reserved: rename the slot and give its 'column'")
        return self

    @cached_property
    def details(self) -> list[str]:
        """The slots that a booking records."""
        return self.booking.slots if self.booking else []

    @property
    def booked(self) -> tuple[str, ...]:
        """What people call the thing that is booked."""
        return self.booking.words if self.booking else ()

    @property
    def nameable(self) -> bool:
        """Whether users can ask for an entity by its name."""
        return self.entity is not None and self.settable(self.entity)

    @cached_property
    def pinning(self) -> tuple[str, ...]:
        """The slots that say which row a name means. Another value would be another booking."""
        return (*filter(None, [self.entity]), *self.key, *self.of_type("day", "time"))

    @cached_property
    def naming_time(self) -> str | None:
        """The time that rows go by where they have no name, as `the 06:50` does."""
        fields = FIELD.findall(self.slots[self.entity].template or "") if self.entity else []
        return next((name for name in fields if self.slots[name].type == "time"), None)

    def settable(self, slot: str) -> bool:
        """Whether a belief can hold the slot."""
        return self.slots[slot].search or slot in self.details

    def of_type(self, *kinds: str) -> list[str]:
        return [name for name, slot in self.slots.items() if slot.type in kinds]

    def called(self, slot: str) -> tuple[str, ...]:
        """What people call the slot."""
        return self.slots[slot].words or (slot.replace("_", " "),)

    def label(self, slot: str) -> str:
        """What a reply calls the slot."""
        return self.called(slot)[0]

    def find_slot(self, name: str) -> str:
        """The slot that `name` means, by its own name, its column or one of its words."""
        if name in self.slots:
            return name
        for own, slot in self.slots.items():
            if squeezed(name) in map(squeezed, (own, slot.column or own, *slot.words)):
                return own
        raise TodError(f"{self.name} has no slot '{name}'. Its slots are {', '.join(self.slots)}.")


def squeezed(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


def read_schema(path: Path) -> Schema:
    try:
        # BaseLoader keeps `no` and `18:00` as the text that the author typed.
        return Schema.model_validate(yaml.load(path.read_bytes(), yaml.BaseLoader))
    except OSError as error:
        raise TodError(f"Can't read {path}: {error.strerror}.") from error
    except (yaml.YAMLError, RecursionError) as error:
        raise TodError(f"{path} is not valid YAML: {' '.join(str(error).split())}") from error
    except ValidationError as error:
        first = error.errors()[0]
        problem = first["msg"].removeprefix("Value error, ")
        raise TodError(f"{path}: {'.'.join(map(str, first['loc'])) or 'the schema'}: {problem}") from error
