"""A domain: a schema with its rows, and the search over them."""

import csv
import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from tod.domain.dialogue import DONTCARE
from tod.domain.schema import Schema, read_schema
from tod.domain.spelling import Spellings
from tod.domain.values import MINUTES_A_DAY, PARSERS, magnitude
from tod.errors import TodError

Cells = Mapping[str, Any]
_SPELLED_TYPES = ("name", "category", "place")


@dataclass(frozen=True)
class Row:
    """One entity. `index` is its identity, since names and ids can repeat."""

    index: int
    values: dict[str, str] = field(compare=False)
    """By slot, normalized. A slot that the table doesn't know for this row is absent."""
    cells: Cells = field(compare=False, repr=False)
    """The row as the table has it."""


class Domain:
    def __init__(self, schema: Schema, table: Sequence[Cells]) -> None:
        self.schema = schema
        self.name = schema.name
        raw = {name: self._column(name, table) for name in schema.slots}
        self.spellings = {name: self._spellings(name, cells) for name, cells in raw.items()}
        headers = {header for row in table for header in row}
        present = [
            name for name, slot in schema.slots.items() if slot.default or (slot.column or name) in headers
        ]
        columns = {name: self._normalized(name, raw[name]) for name in present}
        if absent := [name for name in schema.slots if name not in columns and name not in schema.details]:
            raise TodError(f"{schema.table} has no column for the slot '{absent[0]}'. Give its 'column'.")
        self.columns = list(columns)
        """The slots that rows have, as opposed to those that only a booking has."""
        self.rows = [
            Row(i, {name: column[i] for name, column in columns.items() if column[i]}, cells)
            for i, cells in enumerate(table)
        ]
        self._by_entity: dict[str | None, list[Row]] = {}
        for row in self.rows:
            self._by_entity.setdefault(row.values.get(schema.entity or ""), []).append(row)
        self._searched = {name: self._indexed(name, columns) for name in columns if schema.slots[name].search}

    @property
    def searchable(self) -> bool:
        return bool(self._searched)

    def rows_named(self, name: str) -> list[Row]:
        """The rows whose name or id is exactly `name`."""
        return self._by_entity.get(name, [])

    def names_like(self, text: str) -> tuple[str, ...]:
        """The names that `text` may mean."""
        return self.spellings[self.schema.entity].find(text) if self.schema.entity else ()

    def normalize(self, slot: str, text: str) -> str:
        """The one spelling of a value. What the domain doesn't know stays as typed, in lower case."""
        text = " ".join(text.lower().split())
        kind = self.schema.slots[slot].type
        if kind in PARSERS:
            return self.spellings[slot].exact(text) or PARSERS[kind](text) or text
        meant = self.spellings[slot].find(text) if kind in _SPELLED_TYPES else ()
        return meant[0] if len(meant) == 1 else text

    def search(self, constraints: Mapping[str, str]) -> list[Row]:
        """The rows that meet every constraint, those nearest to a bound first."""
        wanted = {self.schema.find_slot(slot): value for slot, value in constraints.items()}
        passing = np.ones(len(self.rows), dtype=bool)
        order = np.zeros(len(self.rows))
        for name, value in wanted.items():
            if name not in self._searched or value == DONTCARE:
                continue
            cells, slot = self._searched[name], self.schema.slots[name]
            value = self.normalize(name, value)
            if slot.bound:
                slack = (cells - self._magnitude(name, value)) * (1 if slot.bound == "min" else -1)
                passing &= slack >= 0
                order = slack if slot.bound == "min" or not order.any() else order
            else:
                meant = self.spellings[name].find(value) if slot.type in _SPELLED_TYPES else (value,)
                passing &= np.isin(cells, [hash(each) for each in meant])
        found = np.flatnonzero(passing)
        return [self.rows[i] for i in found[np.argsort(order[found], kind="stable")].tolist()]

    def extreme(self, rows: Sequence[Row], slot: str, highest: bool) -> Row:
        """The row with the highest or the lowest value of a bound."""
        sizes = self._searched[slot][[row.index for row in rows]]
        return rows[int(np.nan_to_num(-sizes if highest else sizes, nan=np.inf).argmin())]

    def _column(self, name: str, table: Sequence[Cells]) -> list[str]:
        slot = self.schema.slots[name]
        cells = (row.get(slot.column or name) for row in table)
        texts = ("" if cell is None else " ".join(str(cell).lower().split()) for cell in cells)
        default = (slot.default or "").lower()
        return [text if text and text not in self.schema.unknown else default for text in texts]

    def _spellings(self, name: str, cells: Iterable[str]) -> Spellings:
        slot = self.schema.slots[name]
        synonyms = {value.lower(): others for value, others in slot.synonyms.items()}
        respelled = Spellings((), synonyms)
        values = (respelled.exact(cell) or cell for cell in dict.fromkeys(cells) if cell)
        filler = (*self.schema.words, *slot.words)
        known = values if slot.type in _SPELLED_TYPES else ()
        return Spellings(known, synonyms, filler, proper=slot.type != "category")

    def _normalized(self, name: str, cells: list[str]) -> list[str]:
        spelled = {cell: cell and self.normalize(name, cell) for cell in set(cells)}
        return [spelled[cell] for cell in cells]

    def _magnitude(self, name: str, value: str) -> float:
        """NaN, which passes no bound, for a value that is no time or number."""
        parsed = PARSERS["time" if self.schema.slots[name].type == "time" else "number"](value)
        return magnitude(parsed) if parsed else np.nan

    def _indexed(self, name: str, columns: dict[str, list[str]]) -> np.ndarray:
        """A column as numbers, so that a search compares arrays."""
        slot = self.schema.slots[name]
        if not slot.bound:
            return np.array([hash(value) for value in columns[name]])
        sizes = np.array([self._magnitude(name, value) for value in columns[name]])
        if slot.after:
            starts = np.array([self._magnitude(slot.after, value) for value in columns[slot.after]])
            sizes += MINUTES_A_DAY * (sizes < starts)
        return sizes


Domains = Mapping[str, Domain]
"""The domains that one agent serves, by name."""


def read_domain(folder: Path) -> Domain:
    """The domain in `folder`: its `domain.yaml`, and the CSV or JSON table that it names."""
    schema = read_schema(folder / "domain.yaml")
    path = folder / schema.table
    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            table = json.load(file) if path.suffix == ".json" else list(csv.DictReader(file))
    except (OSError, ValueError, csv.Error) as error:
        raise TodError(f"Can't read the table {path}: {error}") from error
    if not isinstance(table, list) or not all(isinstance(row, dict) for row in table):
        raise TodError(f"{path} must be a list of objects, one for each row.")
    return Domain(schema, table)


def read_domains(folder: Path) -> Domains:
    """The domain in `folder`, or those in its folders."""
    folder = folder.expanduser()
    found = (
        [folder / "domain.yaml"]
        if (folder / "domain.yaml").exists()
        else sorted(folder.glob("*/domain.yaml"))
    )
    if not found:
        raise TodError(f"There is no domain.yaml in '{folder}'. Give a domain folder, or the word multiwoz.")
    domains = [read_domain(path.parent) for path in found]
    if len({domain.name for domain in domains}) < len(domains):
        raise TodError(f"Two domains in '{folder}' have the same name. Rename one.")
    return {domain.name: domain for domain in domains}
