"""A table file, as people really save it, to its headers and rows."""

import csv
import io
import json
import re
import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import chain, islice
from pathlib import Path
from typing import Any

from tod.domain import grid
from tod.domain.grid import Record, Table
from tod.domain.workbook import read_workbook
from tod.errors import TodError

_WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
_DATABASES = (".db", ".sqlite", ".sqlite3")
_JSON = (".json", ".jsonl", ".ndjson")
_END = "\0"


def read_table(path: Path, sheet: str | None = None) -> Table:
    """The table in a CSV or JSON file, a workbook or a SQLite database."""
    suffix = path.suffix.lower()
    try:
        size = path.stat().st_size
        if not path.is_file():
            raise TodError(f"{path} is not a file. Give a table, such as a .csv or .xlsx file.")
        if suffix in _DATABASES:
            return _database(path, sheet)
        grid.check_limit(path, size, grid.MOST_BYTES, "bytes")
        if suffix in _WORKBOOKS:
            return read_workbook(path, sheet)
        if suffix in _JSON:
            return _json(path, _text(path), sheet)
        return grid.tidied(path, _delimited(path, _text(path)))
    except OSError as error:
        raise TodError(f"Can't read the table {path}: {error.strerror or error}. Check the path.") from error


def _text(path: Path) -> str:
    with suppress(UnicodeDecodeError):
        if _END not in (text := path.read_text(encoding="utf-8-sig")):
            return text
    raise TodError(f"{path} is not UTF-8 text. Save it as 'CSV UTF-8' or as .xlsx.")


def _delimited(path: Path, text: str) -> Iterator[Record]:
    if declared := re.match(r'"?sep=(.)"?[,;\t ]*\n', text, re.IGNORECASE):
        text = text[declared.end() - 1 :]
    separator = declared[1] if declared else max(",\t;|", key=lambda each: _fit(text, each))
    # A quote that is never closed swallows the rest of the file, and with it this last line.
    reader = csv.reader(chain(io.StringIO(text), [_END]), delimiter=separator, skipinitialspace=True)
    line = 1
    with suppress(csv.Error):
        for cells in reader:
            if cells == [_END]:
                return
            if cells and cells[-1].endswith(_END):
                break
            yield line, [cell.strip() for cell in cells]
            line = reader.line_num + 1
    raise TodError(f'{path}:{line}: a quote is never closed, or a cell is huge. Add the missing ".')


def _fit(text: str, separator: str) -> tuple[int, int]:
    """How many of the first lines a separator cuts into the same number of cells, and that number."""
    reader = csv.reader(io.StringIO(text[:100_000]), delimiter=separator, skipinitialspace=True)
    widths = [len(cells) for cells in islice(filter(None, reader), grid.SAMPLE_ROWS)]
    fits = [(count, width) for width, count in Counter(widths).items() if width > 1]
    # One line alone, unless it is the first, is a cell that happens to hold the separator.
    return max((fit for fit in fits if fit[0] > 1 or fit[1] == widths[0]), default=(0, 0))


def _json(path: Path, text: str, sheet: str | None) -> Table:
    name = None
    try:
        found = list(_values(text, 0))
        if len(found) == 1 and isinstance(whole := found[0][1], dict) and path.suffix.lower() == ".json":
            lists = [key for key, each in whole.items() if isinstance(each, list) and each]
            name = grid.chosen(path, [key for key in lists if isinstance(whole[key][0], dict)], sheet, "list")
            inner = list(_values(text, found[0][0] + 1))
            found = [next(inner[i + 1] for i in range(len(inner) - 2, -1, -2) if inner[i][1] == name)]
        if len(found) == 1 and isinstance(found[0][1], list):
            found = list(_values(text, found[0][0] + 1))
    except json.JSONDecodeError as error:
        raise TodError(f"{path}:{error.lineno}: not valid JSON: {error.msg}. Correct that line.") from error
    except (RecursionError, ValueError) as error:
        raise TodError(f"Can't read the table {path}: {error}. Save it as a list of objects.") from error
    grid.check_limit(path, len(found), grid.MOST_ROWS, "rows")
    rows, lines, line, last = [], [], 1, 0
    for start, row in found:
        line, last = line + text.count("\n", last, start), start
        if not isinstance(row, dict):
            raise TodError(f"{path}:{line}: the table must be a list of objects, one for each row.")
        rows.append({key.strip(): value for key, value in row.items()})
        lines.append(line)
    if not rows:
        raise TodError(f"{path} is empty. Add an object for each row.")
    return Table(list(dict.fromkeys(chain.from_iterable(rows))), rows, lines, name)


def _values(text: str, start: int) -> Iterator[tuple[int, Any]]:
    """The JSON values from `start` to the end of their container, each with its offset for line numbers."""
    decode = json.JSONDecoder().raw_decode
    following = re.compile(r"[\s,:]*+[^\]}]" if start else r"\s*+.").match
    while found := following(text, start):
        value, start = decode(text, found.end() - 1)
        yield found.end() - 1, value


def _database(path: Path, sheet: str | None) -> Table:
    def rows_of(name: str, most: int) -> sqlite3.Cursor:
        quoted = name.replace('"', '""')
        return database.execute(f'SELECT * FROM "{quoted}" LIMIT {most}')

    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as database:
            # A view can run for ever. This is far more than reading the largest table takes.
            database.set_progress_handler(lambda: 1, 20 * grid.MOST_CELLS)
            listed = database.execute(
                "SELECT name, type FROM sqlite_master WHERE type IN ('table', 'view') "
                "AND name NOT GLOB 'sqlite_*'"
            ).fetchall()
            names = [
                name for name, kind in listed if sheet or (kind == "table" and rows_of(name, 1).fetchall())
            ]
            name = grid.chosen(path, names, sheet, "table")
            headers = [column[0].strip() for column in rows_of(name, 0).description]
            found = rows_of(name, min(grid.MOST_ROWS, grid.MOST_CELLS // len(headers)) + 1)
            rows = [dict(zip(headers, map(grid.shown, cells), strict=True)) for cells in found]
    except sqlite3.Error as error:
        raise TodError(f"Can't read the database {path}: {error}. Export the table as CSV.") from error
    grid.check_limit(path, len(rows), grid.MOST_ROWS, "rows")
    grid.check_limit(path, len(rows) * len(headers), grid.MOST_CELLS, "cells")
    return Table(headers, rows, list(range(1, len(rows) + 1)), name)
