"""A table file, as people really save it, to its headers and rows."""

import csv
import io
import json
import re
import sqlite3
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from itertools import chain, islice
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from tod.errors import TodError

MOST_BYTES = 200_000_000
"""Of a file, and of what a workbook unpacks to."""
MOST_ROWS = 500_000
MOST_CELLS = 10_000_000

_WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
_DATABASES = (".db", ".sqlite", ".sqlite3")
_JSON = (".json", ".jsonl", ".ndjson")
_SAMPLE_ROWS = 60
_END = "\0"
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


def read_table(path: Path, sheet: str | None = None) -> Table:
    """The table in a CSV or JSON file, a workbook or a SQLite database."""
    suffix = path.suffix.lower()
    try:
        size = path.stat().st_size
        if not path.is_file():
            raise TodError(f"{path} is not a file. Give a table, such as a .csv or .xlsx file.")
        if suffix in _DATABASES:
            return _database(path, sheet)
        _limit(path, size, MOST_BYTES, "bytes")
        if suffix in _WORKBOOKS:
            return _workbook(path, sheet)
        if suffix in _JSON:
            return _json(path, _text(path), sheet)
        return _tidied(path, _delimited(path, _text(path)))
    except OSError as error:
        raise TodError(f"Can't read the table {path}: {error.strerror or error}. Check the path.") from error


def _limit(path: Path, size: int, most: int, unit: str) -> None:
    if size > most:
        raise TodError(f"{path} has over {most:,} {unit}. Keep only the rows and columns that the bot needs.")


def _text(path: Path) -> str:
    with suppress(UnicodeDecodeError):
        if _END not in (text := path.read_text(encoding="utf-8-sig")):
            return text
    raise TodError(f"{path} is not UTF-8 text. Save it as 'CSV UTF-8' or as .xlsx.")


def _chosen(path: Path, names: Sequence[str], sheet: str | None, kind: str) -> str:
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
    widths = [len(cells) for cells in islice(filter(None, reader), _SAMPLE_ROWS)]
    fits = [(count, width) for width, count in Counter(widths).items() if width > 1]
    # One line alone, unless it is the first, is a cell that happens to hold the separator.
    return max((fit for fit in fits if fit[0] > 1 or fit[1] == widths[0]), default=(0, 0))


def _tidied(path: Path, records: Iterable[Record], sheet: str | None = None) -> Table:
    """The table among a grid's titles, notes and empty rows and columns."""
    filled = list(islice((record for record in records if any(record[1])), MOST_ROWS + _SAMPLE_ROWS))
    if not filled:
        raise TodError(f"{path} is empty. Add a header and a row for each entity.")
    (line, names), *body = filled[_header_index(filled[:_SAMPLE_ROWS]) :]
    _limit(path, len(body), MOST_ROWS, "rows")
    _limit(path, len(body) * len(names), MOST_CELLS, "cells")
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


def _workbook(path: Path, sheet: str | None) -> Table:
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        formats = _inspected(path) if zipfile.is_zipfile(path) else {}
        with closing(CalamineWorkbook.from_path(path)) as book:
            sheets = [each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
            names = [each.name for each in sheets if sheet or each.visible == SheetVisibleEnum.Visible]
            if sheet is None and len(names) > 1:
                sizes = {
                    name: _shorter_side(book.get_sheet_by_name(name, load_merged_cells=False))
                    for name in names
                }
                # A sheet of one row or column is a cover note, unless there is nothing else.
                least = 2 if max(sizes.values()) > 1 else 1
                names = [name for name in names if sizes[name] >= least]
            name = _chosen(path, names, sheet, "sheet")
            merges = path.suffix.lower() != ".ods"
            found = book.get_sheet_by_name(name, load_merged_cells=merges)
            grid: list[list[Any]] = found.to_python(skip_empty_area=False)
            merged = found.merged_cell_ranges if merges else None
    except (CalamineError, zipfile.BadZipFile, ElementTree.ParseError, KeyError, ValueError) as error:
        raise TodError(
            f"Can't read the workbook {path}: {error}. Save it again as .xlsx, with no password."
        ) from error
    for (row, column), code in formats.get(name, {}).items():
        if row < len(grid) and column < len(grid[row]) and type(grid[row][column]) in (int, float):
            grid[row][column] = _formatted(grid[row][column], code)
    for (top, left), (bottom, right) in merged or ():
        for cells in grid[top + 1 : bottom + 1] if left == right else ():
            cells[left : left + 1] = grid[top][left : left + 1]
    return _tidied(path, ((i, [_shown(cell) for cell in cells]) for i, cells in enumerate(grid, 1)), name)


def _shorter_side(sheet: Any) -> int:
    return int(min(sheet.height, sheet.width))


def _inspected(path: Path) -> dict[str, dict[tuple[int, int], str]]:
    """Refuse a workbook that would fill the memory, and give each sheet's number formats by cell.

    Calamine does neither: it allocates a sheet's whole rectangle, and gives numbers without their formats.
    """
    with zipfile.ZipFile(path) as archive:
        _limit(path, sum(each.file_size for each in archive.infolist()), MOST_BYTES, "bytes when unpacked")
        if "xl/workbook.xml" not in archive.namelist():
            return {}

        def elements(part: str, tag: str) -> list[dict[str, str]]:
            xml = archive.read(part) if part in archive.namelist() else b"<none/>"
            return [each.attrib for each in ElementTree.fromstring(xml).iterfind(tag)]

        codes = {"9": "0%", "10": "0.00%"}
        codes |= {each["numFmtId"]: each["formatCode"] for each in elements("xl/styles.xml", "*/{*}numFmt")}
        styles = [
            codes.get(each.get("numFmtId", ""), "") for each in elements("xl/styles.xml", "{*}cellXfs/*")
        ]
        telling = {str(i).encode(): code for i, code in enumerate(styles) if _formatted(1, code) != "1"}
        parts = {each["Id"]: each["Target"] for each in elements("xl/_rels/workbook.xml.rels", "*")}
        formats = {}
        for each in elements("xl/workbook.xml", "{*}sheets/*"):
            part = next((parts[value] for key, value in each.items() if key.endswith("}id")), "")
            xml = archive.read(part[1:] if part.startswith("/") else f"xl/{part}") if part else b""
            _check_extent(path, each["name"], xml)
            styled = re.findall(rb' r="([A-Z]+)(\d+)" s="(\d+)"', xml) if telling else []
            formats[each["name"]] = {
                (int(row) - 1, _column(letters) - 1): telling[style]
                for letters, row, style in styled
                if style in telling
            }
        return formats


def _check_extent(path: Path, name: str, xml: bytes) -> None:
    filled = rb"[^>]*+(?<!/)>"
    columns = set(re.findall(rb' r="([A-Z]{1,3})\d+"' + filled, xml))
    rows = set(re.findall(rb' r="[A-Z]{1,3}(\d{1,10})"' + filled, xml))
    height, width = max(map(int, rows), default=0), max(map(_column, columns), default=0)
    if height * width > MOST_CELLS:
        raise TodError(
            f"{path}: the sheet '{name}' reaches row {height:,} and column {width:,}, which is over "
            f"{MOST_CELLS:,} cells. Delete stray cells, or copy the table to a new workbook."
        )


def _column(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters)))


def _formatted(number: float, code: str) -> str:
    """A number with what its format adds to its meaning: leading zeros, a currency or a percent sign."""
    code = re.sub(r'\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].|["\\]', r"\1", code.split(";")[0]).strip()
    if re.fullmatch(r"[0#() +-]+", code) and "0" in code[:-1] and number >= 0 and number == int(number):
        digits = list(str(int(number)).zfill(len(re.sub(r"^[^0]*|[^0#]", "", code))))
        backwards = [(digits.pop() if digits else "") if mark in "0#" else mark for mark in reversed(code)]
        return "".join([*digits, *reversed(backwards)]).strip()
    if re.fullmatch(r"[0#.,]+ ?%", code):
        return f"{_shown(number * 100)}%"
    if money := re.fullmatch(r"([£$€¥₹] ?)?[#,]*0(\.00)?( ?[£$€¥₹])?", code):
        figure = f"{number:.2f}" if money[2] or number != int(number) else _shown(number)
        return f"{money[1] or ''}{figure}{money[3] or ''}" if money[1] or money[3] else _shown(number)
    return _shown(number)


def _shown(cell: object) -> str:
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


def _json(path: Path, text: str, sheet: str | None) -> Table:
    name = None
    try:
        found = list(_values(text, 0))
        if len(found) == 1 and isinstance(whole := found[0][1], dict) and path.suffix.lower() == ".json":
            lists = [key for key, each in whole.items() if isinstance(each, list) and each]
            name = _chosen(path, [key for key in lists if isinstance(whole[key][0], dict)], sheet, "list")
            inner = list(_values(text, found[0][0] + 1))
            found = [next(inner[i + 1] for i in range(len(inner) - 2, -1, -2) if inner[i][1] == name)]
        if len(found) == 1 and isinstance(found[0][1], list):
            found = list(_values(text, found[0][0] + 1))
    except json.JSONDecodeError as error:
        raise TodError(f"{path}:{error.lineno}: not valid JSON: {error.msg}. Correct that line.") from error
    except (RecursionError, ValueError) as error:
        raise TodError(f"Can't read the table {path}: {error}. Save it as a list of objects.") from error
    _limit(path, len(found), MOST_ROWS, "rows")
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
            database.set_progress_handler(lambda: 1, 20 * MOST_CELLS)
            listed = database.execute(
                "SELECT name, type FROM sqlite_master WHERE type IN ('table', 'view') "
                "AND name NOT GLOB 'sqlite_*'"
            ).fetchall()
            names = [
                name for name, kind in listed if sheet or (kind == "table" and rows_of(name, 1).fetchall())
            ]
            name = _chosen(path, names, sheet, "table")
            headers = [column[0].strip() for column in rows_of(name, 0).description]
            found = rows_of(name, min(MOST_ROWS, MOST_CELLS // len(headers)) + 1)
            rows = [dict(zip(headers, map(_shown, cells), strict=True)) for cells in found]
    except sqlite3.Error as error:
        raise TodError(f"Can't read the database {path}: {error}. Export the table as CSV.") from error
    _limit(path, len(rows), MOST_ROWS, "rows")
    _limit(path, len(rows) * len(headers), MOST_CELLS, "cells")
    return Table(headers, rows, list(range(1, len(rows) + 1)), name)
