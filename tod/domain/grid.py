"""The table in a grid of cells, and what the readers of all kinds of file share."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from itertools import islice
from pathlib import Path
from typing import Any

from tod.errors import TodError

MOST_BYTES = 200_000_000
"""Of a file, and of what a workbook unpacks to."""
MOST_ROWS = 500_000
MOST_CELLS = 10_000_000
SAMPLE_ROWS = 60

_FOOTER = re.compile(
    r"(?:(?:grand |sub-?)?totals?|sum|count|average)(?: ?[:(].*| \d.*| rows.*)?|\(?\d+ (?:rows?|records?)\b.*"
    r"|(?:notes?|source):.*|(?:exported|generated|printed|last updated)(?::| on| by| at| from| \d).*"
    r"|end of (?:report|list|file|data)|[#*] .*|```",
    re.IGNORECASE,
)
_UNDERLINE = re.compile(
    r"[-=+ ]*|\(.{1,12}\)|\[.{1,12}\]|[£$€%]|min(?:ute)?s?|hh:mm|(?:dd|mm|yyyy)[-/.dmy]+", re.IGNORECASE
)
"""A cell of a rule, or of a row of units, under the header."""

Record = tuple[int, list[str]]
"""A line's number, and its trimmed cells."""


@dataclass(frozen=True)
class Table:
    headers: list[str]
    rows: list[dict[str, Any]]
    lines: list[int]
    """Where each row starts: the file's line, the sheet's row, or its place in a database's table."""
    sheet: str | None = None


def tidied(path: Path, records: Iterable[Record], sheet: str | None = None) -> Table:
    """The table among a grid's titles, notes and empty rows and columns."""
    filled = list(islice((record for record in records if any(record[1])), MOST_ROWS + SAMPLE_ROWS))
    if not filled:
        raise TodError(f"{path} is empty. Add a header and a row for each entity.")
    (line, names), *body = filled[_header_index(filled[:SAMPLE_ROWS]) :]
    check_limit(path, len(body), MOST_ROWS, "rows")
    check_limit(path, len(body) * len(names), MOST_CELLS, "cells")
    body = [record for record in body if record[1] != names]
    if body and all(map(_UNDERLINE.fullmatch, body[0][1])):
        del body[0]
    del body[_footer_index(body, len(names)) :]
    named = [i for i, name in enumerate(names) if name]
    headers = [names[i] for i in named]
    _check_headers(f"{path}:{line}", headers)
    width = named[-1] + 1
    for own_line, cells in body:
        if len(cells) < width:
            raise TodError(
                f"{path}:{own_line}: the row has {len(cells)} cells, but the header has {width}. "
                "Add a separator for each empty cell."
            )
        if len(cells) > len(names) and any(cells[width:]):
            raise TodError(
                f"{path}:{own_line}: the row has {len(cells)} cells, but the header has {width}. "
                'Put "quotes" around a cell that holds the separator, or add the missing header.'
            )
    for i in (i for i, name in enumerate(names) if not name):
        column = [(own_line, cells[i]) for own_line, cells in body if i < len(cells) and cells[i]]
        # Data frames are saved with their row numbers in a first column that has no header.
        if column and not (i == 0 and all(cell.isdigit() for _, cell in column)):
            raise TodError(
                f"{path}:{line}: column {i + 1} has no header, but line {column[0][0]} has "
                f"'{column[0][1][:40]}' in it. Give it a header, or delete it."
            )
    kept = (cells if len(named) == width else [cells[i] for i in named] for _, cells in body)
    rows = [dict(zip(headers, cells, strict=False)) for cells in kept]
    return Table(headers, rows, [own_line for own_line, _ in body], sheet)


def _header_index(records: list[Record]) -> int:
    """The first line that is about as full as the rows are, and is not a note that stands apart."""
    counts = [sum(map(bool, cells)) for _, cells in records]
    full = sorted(counts)[-2:][0]  # The very fullest may be a ragged row.
    for i, (line, cells) in enumerate(records[:-1]):
        first = next(filter(None, cells))
        apart = records[i + 1][0] > line + 1 or first.endswith(":") or first.startswith("# ")
        if counts[i] >= full or (2 * counts[i] > full and not apart):
            return i
    return 0


def _footer_index(body: list[Record], width: int) -> int:
    end = len(body)
    while end > 1:
        line, cells = body[end - 1]
        said = [cell for cell in cells if cell]
        # A total has only figures beside it, so a shop called Total stays.
        total = _FOOTER.fullmatch(said[0]) and not any(re.search(r"[^\W\d]{4}", cell) for cell in said[1:])
        note = len(cells) == 1 < width and line > body[end - 2][0] + 1
        if not (total or note):
            break
        end -= 1
    return end


def _check_headers(where: str, headers: list[str]) -> None:
    figures = [each for each in headers if re.fullmatch(r"(?!20\d\d$)\W*\d[\d\W]*", each)]
    if 4 * len(figures) >= len(headers):
        raise TodError(
            f"{where}: '{figures[0]}' looks like a cell, not a header. Add a first row of column names."
        )
    if twice := [name for name, count in Counter(headers).items() if count > 1]:
        raise TodError(f"{where}: two columns have the header '{twice[0]}'. Rename or delete one.")


def check_limit(path: Path, size: int, most: int, unit: str) -> None:
    if size > most:
        raise TodError(f"{path} has over {most:,} {unit}. Keep only the rows and columns that the bot needs.")


def chosen(path: Path, names: Sequence[str], sheet: str | None, kind: str) -> str:
    if not names:
        raise TodError(f"{path} has no {kind} with rows. Add a header and a row for each entity.")
    if sheet is None and len(names) == 1:
        return names[0]
    if sheet and sheet in names:
        return sheet
    if alike := [name for name in names if sheet and name.strip().lower() == sheet.strip().lower()]:
        return alike[0]
    problem = f"several {kind}s" if sheet is None else f"no {kind} '{sheet}'. It has"
    raise TodError(
        f"{path} has {problem}: {', '.join(names)}. Name one with --sheet, or with 'sheet:' in domain.yaml."
    )


def shown(cell: object) -> str:
    """A typed cell as the text that a person would see."""
    if isinstance(cell, str):
        return cell.strip()
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, float):
        return f"{cell:.15g}"
    if isinstance(cell, time):
        cell = timedelta(hours=cell.hour, minutes=cell.minute, seconds=cell.second)
    if isinstance(cell, timedelta):
        # Times are stored as fractions of a day, so 09:30 can come back as 09:29:59.
        return "{:02}:{:02}".format(*divmod(round(cell.total_seconds() / 60), 60))
    if isinstance(cell, datetime):
        return cell.isoformat(" ", "minutes").removesuffix(" 00:00")
    return "" if cell is None or isinstance(cell, bytes) else str(cell)
