"""`domain.yaml`: what a table's columns mean, and what a booking needs."""

import re
from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal, Self

import yaml
from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator, model_validator

from tod.errors import TodError

FORMAT = 1
RESERVED = ("asks", "choice", "ref")
"""Words of the stream that no slot may be called."""

Word = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]*$")]
SlotType = Literal[
    "name", "id", "category", "place", "yesno", "number", "price", "time", "day", "duration",
    "phone", "postcode", "address", "text",
]  # fmt: skip


class _Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Slot(_Section):
    type: SlotType = "text"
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


class BookingRules(_Section):
    needs: tuple[Word | tuple[Word, ...], ...] = ()
    """The details to know before booking. An inner list asks for any one of its slots."""

    @property
    def groups(self) -> list[tuple[str, ...]]:
        return [(need,) if isinstance(need, str) else need for need in self.needs]

    @property
    def slots(self) -> list[str]:
        return [slot for group in self.groups for slot in group]


class Schema(_Section):
    format: int = FORMAT
    name: Word
    words: tuple[str, ...] = ()
    """What people call the domain and its entities."""
    table: str
    entity: Word | None = None
    """The slot that names a row."""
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
        if missing := [name for name in named if name and name not in self.slots]:
            raise ValueError(f"'{missing[0]}' is used but is not under 'slots'")
        if taken := [name for name in RESERVED if name in self.slots]:
            raise ValueError(f"'{taken[0]}' is reserved: rename the slot and give its 'column'")
        return self

    @cached_property
    def details(self) -> list[str]:
        """The slots that a booking records."""
        return self.booking.slots if self.booking else []

    def settable(self, slot: str) -> bool:
        """Whether a belief can hold the slot."""
        return self.slots[slot].search or slot in self.details

    def find_slot(self, name: str) -> str:
        """The slot that `name` means, by its own name, its column or one of its words."""
        if name in self.slots:
            return name
        for own, slot in self.slots.items():
            if _squeezed(name) in map(_squeezed, (own, slot.column or own, *slot.words)):
                return own
        raise TodError(f"{self.name} has no slot '{name}'. Its slots are {', '.join(self.slots)}.")


def _squeezed(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


def read_schema(path: Path) -> Schema:
    try:
        # BaseLoader keeps `no` and `18:00` as the text that the author typed.
        return Schema.model_validate(yaml.load(path.read_bytes(), yaml.BaseLoader))
    except OSError as error:
        raise TodError(f"Can't read {path}: {error.strerror}.") from error
    except yaml.YAMLError as error:
        raise TodError(f"{path} is not valid YAML: {' '.join(str(error).split())}") from error
    except ValidationError as error:
        first = error.errors()[0]
        problem = first["msg"].removeprefix("Value error, ")
        raise TodError(f"{path}: {'.'.join(map(str, first['loc'])) or 'the schema'}: {problem}") from error
