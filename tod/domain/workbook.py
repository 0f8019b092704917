"""A workbook's sheet, with its cells as a person sees them."""

import re
import zipfile
from contextlib import closing
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from tod.domain.grid import MOST_BYTES, MOST_CELLS, Table, check_limit, chosen, shown, tidied
from tod.errors import TodError


def read_workbook(path: Path, sheet: str | None) -> Table:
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
            name = chosen(path, names, sheet, "sheet")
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
    return tidied(path, ((i, [shown(cell) for cell in cells]) for i, cells in enumerate(grid, 1)), name)


def _shorter_side(sheet: Any) -> int:
    return int(min(sheet.height, sheet.width))


def _inspected(path: Path) -> dict[str, dict[tuple[int, int], str]]:
    """Refuse a workbook that would fill the memory, and give each sheet's number formats by cell.

    Calamine does neither: it allocates a sheet's whole rectangle, and gives numbers without their formats.
    """
    with zipfile.ZipFile(path) as archive:
        check_limit(
            path, sum(each.file_size for each in archive.infolist()), MOST_BYTES, "bytes when unpacked"
        )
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
        return f"{shown(number * 100)}%"
    if money := re.fullmatch(r"([£$€¥₹] ?)?[#,]*0(\.00)?( ?[£$€¥₹])?", code):
        figure = f"{number:.2f}" if money[2] or number != int(number) else shown(number)
        return f"{money[1] or ''}{figure}{money[3] or ''}" if money[1] or money[3] else shown(number)
    return shown(number)
