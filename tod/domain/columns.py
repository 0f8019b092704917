"""A table's cells as a column of plain text for each slot."""

import re
from collections.abc import Sequence

from tod.domain.hours import read_closed
from tod.domain.rows import Cells
from tod.domain.schema import FIELD, PERSONAL, Schema, squeezed
from tod.domain.values import DAYS, parse_day

Columns = dict[str, list[str]]

_SPREADSHEET_ERRORS = ("#div/0!", "#n/a", "#name?", "#null!", "#num!", "#ref!", "#value!")
_BETWEEN_ITEMS = re.compile(r" ?[,;|/] ?(?:and )?| (?:and|&) ")


def find_headers(schema: Schema, table: Sequence[Cells]) -> dict[str, str]:
    """By slot. A header may change its case and punctuation when the file is saved again."""
    exact = list(dict.fromkeys(header for row in table for header in row))
    spelled = {squeezed(header): header for header in reversed(exact)} | {each: each for each in exact}
    headers = {}
    for name, slot in schema.slots.items():
        column = slot.column or name
        header = spelled.get(column) or spelled.get(squeezed(column))
        if header and not slot.template and slot.type not in PERSONAL:
            headers[name] = header
    # A booking's `day` is not the table's `Day` if that is another slot's, or is left empty for notes.
    claimed = {header for name, header in headers.items() if schema.slots[name].column}
    for name in headers.keys() & schema.details:
        empty = all(row.get(headers[name]) in (None, "") for row in table)
        if empty or (headers[name] in claimed and not schema.slots[name].column):
            del headers[name]
    return headers


def cell_texts(header: str, table: Sequence[Cells]) -> list[str]:
    return ["" if (cell := row.get(header)) is None else " ".join(str(cell).split()) for row in table]


def read_texts(schema: Schema, slot: str, header: str | None, table: Sequence[Cells]) -> list[str]:
    """In lower case, and empty where the value is not known."""
    default = (schema.slots[slot].default or "").lower()
    if header is None:
        return [default] * len(table)
    unknown = {"", *map(str.lower, schema.unknown), *_SPREADSHEET_ERRORS}
    return [default if text in unknown else text for text in map(str.lower, cell_texts(header, table))]


def weekdays_in(cell: str) -> list[str]:
    """Those of a cell that lists several, such as `tue & thu` or `mon-fri`."""
    listed = None if not cell or parse_day(cell) else read_closed(cell)
    return [DAYS[day] for day in sorted(listed.weekdays)] if listed and not listed.dates else []


def by_weekday(schema: Schema, columns: Columns) -> tuple[list[int], Columns]:
    """A row for each weekday that a line of the table lists, and the line that each row comes from."""
    slots = [slot for slot in schema.of_type("day") if not schema.slots[slot].dated]
    cells = columns[slots[0]] if slots else []
    days = {cell: weekdays_in(cell) for cell in set(cells)}
    if not any(days.values()):
        return list(range(len(next(iter(columns.values()), ())))), columns
    rows = [(index, day) for index, cell in enumerate(cells) for day in days[cell] or [cell]]
    spread = {slot: [column[index] for index, _ in rows] for slot, column in columns.items()}
    return [index for index, _ in rows], spread | {slots[0]: [day for _, day in rows]}


def items_of(cell: str) -> list[str]:
    """Those of a cell such as `cut, colour and perm`."""
    return list(filter(None, _BETWEEN_ITEMS.split(cell)))


def titles(template: str, columns: Columns) -> list[str]:
    form = FIELD.sub("%s", template.replace("%", "%%")).lower()
    parts = zip(*(columns[name] for name in FIELD.findall(template)), strict=True)
    return [" ".join((form % each).split()) for each in parts]
