"""A domain: a schema with its rows, and the search over them."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from copy import copy
from datetime import date
from pathlib import Path

import numpy as np

from tod.domain.cells import amount, read_column
from tod.domain.columns import Columns, by_weekday, find_headers, items_of, read_texts, titles
from tod.domain.dates import Date, Day
from tod.domain.dialogue import DONTCARE
from tod.domain.faq import Entries, find_faq, read_faq
from tod.domain.rows import Cells, Matches, Row
from tod.domain.schema import PERSONAL, SPELLED, Schema, read_schema
from tod.domain.sheets import read_table
from tod.domain.spelling import Spellings
from tod.domain.values import DAYS, MINUTES_A_DAY, PARSERS, magnitude
from tod.errors import TodError


class Domain:
    def __init__(self, schema: Schema, table: Sequence[Cells]) -> None:
        self.schema = schema
        self.name = schema.name
        self.faq: Entries = {}
        self.headers = find_headers(schema, table)
        """By slot, its column as the table spells it."""
        self.columns = [
            n for n, slot in schema.slots.items() if n in self.headers or slot.default or slot.template
        ]
        """The slots that rows have, as opposed to those that only a booking has."""
        if absent := [name for name in schema.slots if name not in (*self.columns, *schema.details)]:
            if not table:
                raise TodError(f"{schema.table} has no rows. Add some below its header.")
            raise TodError(f"{schema.table} has no column for the slot '{absent[0]}'. Give its 'column'.")
        texts = {name: read_texts(schema, name, self.headers.get(name), table) for name in schema.slots}
        self.sources, texts = by_weekday(schema, texts)
        """For each row, its place in the table. One that runs on several weekdays is a row for each."""

        self.spellings: dict[str, Spellings] = {}
        columns: Columns = {}
        for name, slot in sorted(schema.slots.items(), key=lambda pair: bool(pair[1].template)):
            cells = titles(slot.template, columns) if slot.template else texts[name]
            self.spellings[name] = self._spellings(name, cells)
            columns[name] = self._normalized(name, cells)
        columns = {name: columns[name] for name in self.columns}
        self.rows = [
            Row(i, {name: column[i] for name, column in columns.items() if column[i]}, table[source])
            for i, source in enumerate(self.sources)
        ]
        self._by_entity: dict[str | None, list[Row]] = {}
        for row in self.rows:
            self._by_entity.setdefault(row.values.get(schema.entity or ""), []).append(row)
        self._hashes = {name: np.array([hash(value) for value in column]) for name, column in columns.items()}
        self._holders = {
            name: self._holding(name, columns[name]) for name in columns if schema.slots[name].many
        }
        self._sizes = {name: self._sized(name, columns) for name in columns if schema.slots[name].bound}
        self._dates = next((self._sized(name, columns) for name in columns if schema.slots[name].dated), None)
        self._current = np.ones(len(self.rows), dtype=bool)

    @property
    def searchable(self) -> bool:
        return any(self.schema.slots[name].search for name in self.columns)

    def since(self, today: date | None) -> "Domain":
        """The domain as an agent sees it: without rows whose date has gone, or that lack a name or a day."""
        schema, current = self.schema, self._current.copy()
        if schema.entity in self.columns:
            current &= self._hashes[schema.entity or ""] != hash("")
        if self._dates is not None:
            current &= self._dates >= (today.toordinal() if today else 0)
        elif schema.booking and (days := [slot for slot in schema.of_type("day") if slot in self.columns]):
            current &= np.isin(self._hashes[days[0]], [hash(day) for day in DAYS])
        if (current == self._current).all():
            return self
        twin = copy(self)
        twin._current = current
        return twin

    def rows_named(self, name: str) -> list[Row]:
        """The rows whose name or id is exactly `name`."""
        return self._by_entity.get(name, [])

    def rows_with(self, slot: str, value: str) -> Matches:
        """The rows that have exactly this value."""
        return Matches(self.rows, np.flatnonzero(self._hashes.get(slot, np.empty(0)) == hash(value)))

    def agree(self, rows: Sequence[Row], slot: str) -> bool:
        """Whether the rows all have the same value."""
        indices = rows.indices if isinstance(rows, Matches) else [row.index for row in rows]
        values = self._hashes[slot][indices]
        return bool((values == values[0]).all())

    def names_like(self, text: str) -> tuple[str, ...]:
        """The names that `text` may mean."""
        return self.spellings[self.schema.entity].find(text) if self.schema.entity else ()

    def telling(self, row: Row) -> list[str]:
        """The slots that tell a row from others of its name, as its town does a branch."""
        schema, slots = self.schema, list[str]()
        if not schema.nameable or schema.entity not in row.values:
            return []
        rivals = self.rows_with(schema.entity, row.values[schema.entity]).indices
        likeliest_first = (*schema.key, *schema.of_type("category", "place", "day", "time"))
        for slot in filter(row.values.__contains__, (*likeliest_first, *schema.of_type("address"))):
            alike = rivals[self._hashes[slot][rivals] == hash(row.values[slot])]
            slots += [slot] * (len(alike) < len(rivals))
            rivals = alike
        return slots

    def items(self, slot: str, value: str) -> list[str]:
        """What a user could search by to find a row's value: itself, or each item of a list."""
        return (
            [self.normalize(slot, each) for each in items_of(value)]
            if self.schema.slots[slot].many
            else [value]
        )

    def day(self, slot: str, day: date) -> Day:
        """A date as the slot holds it."""
        return Date(day) if self.schema.slots[slot].dated else Day(day)

    def normalize(self, slot: str, text: str) -> str:
        """The one spelling of a value. What the domain doesn't know stays as typed, in lower case."""
        kind = self.schema.slots[slot].type
        if kind in PERSONAL:
            return text
        text = " ".join(text.lower().split())
        if self.schema.slots[slot].dated:
            with suppress(ValueError):
                return Date(date.fromisoformat(text))
            return text
        if kind in PARSERS:
            return self.spellings[slot].exact(text) or PARSERS[kind](text) or text
        meant = self.spellings[slot].find(text) if kind in SPELLED else ()
        return meant[0] if len(meant) == 1 else text

    def search(self, constraints: Mapping[str, str]) -> Matches:
        """The rows that meet every constraint. Those nearest to a bound come first, or else the cheapest."""
        wanted = {self.schema.find_slot(slot): value for slot, value in constraints.items()}
        passing, order = self._current.copy(), None
        for name, value in wanted.items():
            slot = self.schema.slots[name]
            if not slot.search or name not in self.columns or value == DONTCARE:
                continue
            value = self.normalize(name, value)
            if slot.bound:
                beyond = self._sizes[name] - self._magnitude(name, value)
                slack = beyond if slot.bound == "min" else -beyond
                passing &= slack >= 0
                if slot.bound == "min" or order is None:
                    order = self._sizes[name] if slot.type == "price" else slack
            else:
                meant = self.spellings[name].find(value) if slot.type in SPELLED else (value,)
                holders = [cell for each in meant for cell in self._holders.get(name, {}).get(each, ())]
                passing &= np.isin(self._hashes[name], [hash(each) for each in (value, *meant, *holders)])
        found, order = np.flatnonzero(passing), self._dates if order is None else order
        return Matches(self.rows, found if order is None else found[np.argsort(order[found], kind="stable")])

    def extreme(self, rows: Matches, slot: str, highest: bool) -> Row:
        """The row with the highest or the lowest value of a bound."""
        sizes = self._sizes[slot][rows.indices]
        return rows[int(np.nan_to_num(-sizes if highest else sizes, nan=np.inf).argmin())]

    def _holding(self, name: str, cells: list[str]) -> dict[str, list[str]]:
        """By item, the lists that have it."""
        holders: dict[str, list[str]] = {}
        for cell in dict.fromkeys(cells):
            for item in self.items(name, cell):
                holders.setdefault(item, []).append(cell)
        return holders

    def _spellings(self, name: str, cells: Iterable[str]) -> Spellings:
        slot = self.schema.slots[name]
        synonyms = {value.lower(): others for value, others in slot.synonyms.items()}
        respelled = Spellings((), synonyms)
        cells = (item for cell in dict.fromkeys(cells) for item in items_of(cell)) if slot.many else cells
        values = ((synonyms and respelled.exact(cell)) or cell for cell in dict.fromkeys(cells) if cell)
        filler = (*self.schema.words, *slot.words)
        known = values if slot.type in SPELLED else ()
        return Spellings(known, synonyms, filler, proper=slot.type != "category")

    def _normalized(self, name: str, cells: list[str]) -> list[str]:
        slot = self.schema.slots[name]
        if slot.many or slot.type not in (*PARSERS, *SPELLED):
            return cells
        distinct = [cell for cell in dict.fromkeys(cells) if cell]
        try:
            read = read_column(slot, distinct)
        except TodError as error:
            raise TodError(
                f"{self.schema.table}, column '{self.headers.get(name, name)}': {error}"
            ) from error
        exact = self.spellings[name].exact
        spelled = {cell: exact(cell) or self.normalize(name, read.get(cell, cell)) for cell in distinct}
        return [cell and spelled[cell] for cell in cells]

    def _magnitude(self, name: str, value: str) -> float:
        """NaN, which passes no bound, for a value that is no date, price, time or number."""
        kind = self.schema.slots[name].type
        if isinstance(value, Day):
            return value.date.toordinal()
        if kind == "price":
            return np.nan if (price := amount(value)) is None else price
        parsed = PARSERS["time" if kind == "time" else "number"](value)
        return magnitude(parsed) if parsed else np.nan

    def _sized(self, name: str, columns: dict[str, list[str]]) -> np.ndarray:
        """A column as numbers, so that a search compares arrays."""
        known = {value: self._magnitude(name, value) for value in set(columns[name])}
        sizes = np.array([known[value] for value in columns[name]], dtype=float)
        if after := self.schema.slots[name].after:
            sizes += MINUTES_A_DAY * (sizes < self._sized(after, columns))
        return sizes


Domains = Mapping[str, Domain]
"""The domains that one agent serves, by name."""


def read_domain(folder: Path) -> Domain:
    """The domain in `folder`: its `domain.yaml`, the table that it names, and any `faq.csv`."""
    schema = read_schema(folder / "domain.yaml")
    domain = Domain(schema, read_table(folder / schema.table, schema.sheet).rows)
    if path := find_faq(folder, domain):
        domain.faq = read_faq(path, domain)
    return domain


def domain_folders(folder: Path) -> list[Path]:
    """`folder` if it is a domain's, else those of its folders that are."""
    folder = folder.expanduser()
    own = [folder] if (folder / "domain.yaml").exists() else []
    if found := own or sorted(path.parent for path in folder.glob("*/domain.yaml")):
        return found
    raise TodError(
        f"There is no domain.yaml in '{folder}'. Give a domain folder or the word multiwoz, "
        "or make one: tod domain init TABLE --out FOLDER"
    )


def read_domains(folder: Path) -> Domains:
    """The domain in `folder`, or those in its folders."""
    return together(read_domain(each) for each in domain_folders(folder))


def together(domains: Iterable[Domain]) -> Domains:
    named: dict[str, Domain] = {}
    for domain in domains:
        if named.setdefault(domain.name, domain) is not domain:
            raise TodError(f"Two domains have the same name, '{domain.name}'. Rename one.")
    return named
