"""A domain drafted from a table."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from tod.authoring.columns import Column
from tod.authoring.identity import choose_key, name_rows
from tod.authoring.rules import add_details, choose_unit, draft_rules
from tod.authoring.slots import Fields, Slots, draft_slots, share_out_words
from tod.authoring.vocabulary import KNOWN, UNIT_OF
from tod.errors import TodError


@dataclass
class Draft:
    name: str
    words: list[str]
    entity: str
    key: list[str]
    unknown: list[str]
    slots: Slots
    left_out: list[str]
    """The headers of the columns that have no slot."""
    booking: Fields | None = None
    guessed: set[str] = field(default_factory=set)
    """The keys of `booking` that the table says nothing about."""


def draft_domain(columns: Sequence[Column], noun: Sequence[str], details: Sequence[str] | None) -> Draft:
    """`noun` is a row's, such as `tennis court`. No `details` is no booking, and `None` leaves them open."""
    name = noun[-1]
    filled = [column for column in columns if column.counts]
    slots = draft_slots(filled, name)
    if not slots:
        raise TodError(
            "The table has only row numbers and empty columns. Add a column that describes the rows."
        )
    spare = [column for column in filled if all(slot.column is not column for slot in slots.values())]
    entity, slots = name_rows(slots, name, spare)
    others = KNOWN["nouns"][UNIT_OF[name]][name] if name in UNIT_OF else []
    used = [slot.column for slot in slots.values() if slot.column]
    draft = Draft(
        name=name,
        words=list(dict.fromkeys([name, " ".join(noun), *others])),
        entity=entity,
        key=choose_key(slots, entity),
        unknown=sorted({filler for column in used for filler in column.fillers}),
        slots=slots,
        left_out=[column.header for column in columns if column not in used],
    )
    if details is None or details:
        unit = choose_unit(slots, name, details)
        needs = add_details(slots, details or unit["book"], unit)
        draft.booking, draft.guessed = draft_rules(slots, needs, unit)
    share_out_words(slots, draft.booking["words"][0] if draft.booking else None)
    return draft
