"""A table against its schema: columns, cells and repeated rows."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

from tod.authoring.check_schema import SchemaCheck
from tod.authoring.findings import Finding, capped, nearest, quoted, use_instead
from tod.domain.cells import amount, minutes, read_column
from tod.domain.columns import cell_texts, weekdays_in
from tod.domain.grid import Table
from tod.domain.hours import read_closed, read_hours
from tod.domain.rows import Cells
from tod.domain.schema import PERSONAL, Schema, squeezed
from tod.domain.sheets import read_table
from tod.domain.table import Domain
from tod.errors import TodError

_KINDS = {
    "number": ("number", "4.5"),
    "time": ("time", "17:30"),
    "day": ("weekday", "Friday"),
    "date": ("date", "2027-12-25"),
    "yesno": ("yes or no", "yes"),
    "price": ("price", "£25"),
    "duration": ("duration", "45 min"),
    "count": ("whole number", "12"),
    "hours": ("set of opening hours", "Mon-Fri 9:00-17:30, Sat 10:00-14:00"),
    "closed": ("list of closed days", "Sunday, 25 December"),
}
"""What a column's cells should be, with an example."""
_READERS: dict[str, Callable[[str], object]] = {
    "price": amount,
    "duration": minutes,
    "hours": read_hours,
    "closed": read_closed,
}


def check_table(source: SchemaCheck, schema: Schema) -> tuple[Domain | None, list[Finding]]:
    """The domain, with whatever would stop it from loading set aside, and the findings."""
    path = source.path.parent / schema.table
    if not path.exists():
        near = nearest(schema.table, (each.name for each in source.path.parent.iterdir()))
        fix = f"Write '{near}'" if near else "Put it beside domain.yaml, or give its path from there"
        return None, [Finding(source.path, source.line("table"), f"there is no file '{schema.table}'", fix)]
    try:
        check = _TableCheck(source, schema, path, read_table(path, schema.sheet))
        findings = [*check.columns(), *check.cells()]
    except TodError as error:
        return None, [Finding.of(error, path)]
    try:
        domain = Domain(schema.model_copy(update={"slots": check.slots}), check.table.rows)
    except TodError as error:
        return None, [*findings, Finding.of(error, path)]
    return domain, [*findings, *check.rows(domain)]


class _TableCheck:
    def __init__(self, source: SchemaCheck, schema: Schema, path: Path, table: Table) -> None:
        self.source, self.schema, self.path, self.table = source, schema, path, table
        self.slots = dict(schema.slots)
        self.headers: dict[str, str] = {}
        """By slot, for those that have a column."""

    def columns(self) -> Iterator[Finding]:
        by_key = {squeezed(header): header for header in reversed(self.table.headers)}
        for name, slot in self.schema.slots.items():
            if slot.template or slot.type in PERSONAL:
                continue
            column = slot.column or name
            header = column if column in self.table.headers else by_key.get(squeezed(column))
            if not header and (slot.column or not (slot.default or name in self.schema.details)):
                header = nearest(column, self.table.headers)
                fix = f"Give the slot 'column: {header}'" if header else use_instead(None, self.table.headers)
                line = self.source.line("slots", name, "column")
                yield Finding(self.source.path, line, f"{self.path.name} has no column '{column}'", fix)
                self._amend(name, **({"column": header} if header else {"type": "text", "default": "?"}))
            if header:
                self.headers[name] = header

    def _amend(self, name: str, **changes: object) -> None:
        self.slots[name] = self.slots[name].model_copy(update=changes)

    def cells(self) -> Iterator[Finding]:
        if not self.table.rows:
            yield Finding(self.path, 1, "the table has no rows", "Add a row for each entity")
        unknown = {"", *(each.lower() for each in self.schema.unknown)}
        for name, header in self.headers.items():
            if (kind := self._kind(name)) not in (*_KINDS, "phone"):
                continue
            texts = zip(self.table.lines, cell_texts(header, self.table.rows), strict=True)
            cells = [(line, text) for line, text in texts if text.lower() not in unknown]
            yield from capped(
                self._phones(header, cells) if kind == "phone" else self._misfits(name, kind, cells)
            )

    def _kind(self, name: str) -> str:
        slot, rules = self.slots[name], self.schema.booking
        if rules and name in rules.open:
            return "hours" if len(rules.open) == 1 else "time"
        if rules and name in rules.closed:
            return "closed"
        if rules and name in (rules.capacity, rules.minutes):
            return "count" if name == rules.capacity else "duration"
        return "date" if slot.dated else slot.type

    def _misfits(self, name: str, kind: str, cells: list[tuple[int, str]]) -> Iterator[Finding]:
        slot, header = self.slots[name], self.headers[name]
        distinct = list(dict.fromkeys(text.lower() for _, text in cells))
        if kind in _READERS:
            fitting = {cell for cell in distinct if _READERS[kind](cell) is not None}
        else:
            typed = (
                slot if kind == "date" else slot.model_copy(update={"type": kind.replace("count", "number")})
            )
            try:
                read = read_column(typed, distinct)
            except TodError as error:
                line = next((line for line, text in cells if str(error).startswith(f"'{text.lower()}'")), 1)
                yield Finding.of(f"in the column '{header}', {error}", self.path, line)
                self._amend(name, type="text", dated=False, bound=None)
                return
            fitting = {cell for cell, value in read.items() if kind != "count" or value.isdigit()}
            fitting |= {cell for cell in distinct if kind == "day" and weekdays_in(cell)}
        synonyms = {squeezed(each) for value, others in slot.synonyms.items() for each in (value, *others)}
        # A price or a duration that is only ever quoted may say anything, such as `on request`.
        used = slot.bound or (self.schema.booking and self.schema.booking.minutes == name)
        quoted_only = kind in ("price", "duration") and not used
        what, example = _KINDS[kind]
        for line, text in cells:
            if text.lower() not in fitting and squeezed(text) not in synonyms:
                problem = f"{quoted(text)} in the column '{header}' is no {what}"
                fix = f"Write it like '{example}', empty it, or list it under 'unknown' in domain.yaml"
                yield Finding(self.path, line, problem, fix, note=quoted_only)

    def _phones(self, header: str, cells: list[tuple[int, str]]) -> Iterator[Finding]:
        """A spreadsheet that takes a phone for a number drops its zero, or rounds it."""
        with_zero = Counter(len(re.sub(r"\D", "", text)) for _, text in cells if text.startswith("0"))
        fix = "Format the column as text, and type the number again"
        for line, text in cells:
            if re.fullmatch(r"\d[.,]\d+e\+?\d+", text.lower()):
                yield Finding(self.path, line, f"'{text}' in the column '{header}' has lost digits", fix)
            elif re.fullmatch(r"[1-9]\d{8,9}(?:\.0)?", text):
                shorter = len(text.removesuffix(".0")) + 1 in with_zero
                problem = f"'{text}' in the column '{header}' may have lost a leading zero"
                yield Finding(self.path, line, problem, fix, note=not shorter)

    def rows(self, domain: Domain) -> Iterator[Finding]:
        nameless, repeated, clashing = [], [], []
        entity, key = self.schema.entity, self.schema.key
        first_alike: dict[tuple, int] = {}
        first_keyed: dict[tuple, int] = {}
        lines = [self.table.lines[source] for source in domain.sources]
        for row in domain.rows:
            line = lines[row.index]
            if entity in self.headers and entity not in row.values:
                problem = f"the row has no '{self.headers[entity]}'"
                nameless.append(Finding(self.path, line, problem, "Fill it in, or delete the row"))
            elif (first := first_alike.setdefault(tuple(row.values.items()), row.index)) != row.index:
                same = _plain(domain.rows[first].cells) == _plain(row.cells)
                problem = f"the row repeats line {lines[first]}{'' if same else ' in every slot'}"
                fix = (
                    "Delete one" if same else "Delete one, or add a slot for the column that tells them apart"
                )
                repeated.append(Finding(self.path, line, problem, fix))
            elif (
                key
                and (first := first_keyed.setdefault(tuple(map(row.values.get, key)), row.index)) != row.index
            ):
                differing = next(
                    n for n in self.slots if row.values.get(n) != domain.rows[first].values.get(n)
                )
                problem = (
                    f"the row has the same {' and '.join(key)} as line {lines[first]}, "
                    "so the two would share one capacity"
                )
                fix = f"Add a slot in which they differ, such as '{differing}', to 'key' in domain.yaml"
                clashing.append(Finding(self.path, line, problem, fix))
        for findings in (nameless, repeated, clashing):
            yield from capped(findings)


def _plain(cells: Cells) -> list[list[str]]:
    return [str(cell).lower().split() for cell in cells.values()]
