import csv
import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date, datetime, time

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from tod.domain.grid import Table
from tod.domain.sheets import read_table
from tod.errors import TodError

HEADERS = ["Name", "Rating", "Phone"]
ROWS = [
    {"Name": "Snip", "Rating": "4,5", "Phone": "0123"},
    {"Name": "Curl Up", "Rating": "", "Phone": "0456"},
]
CLEAN = 'Name,Rating,Phone\nSnip,"4,5",0123\nCurl Up,,0456\n'
SEMICOLONS = "Name;Rating;Phone\nSnip;4,5;0123\nCurl Up;;0456\n"


@pytest.fixture
def read(tmp_path):
    def saved_and_read(content, name="t.csv", sheet=None):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read_table(tmp_path / name, sheet)

    return saved_and_read


def workbook(folder, formats=(), **grids):
    book = Workbook()
    for name, grid in grids.items():
        sheet = book.create_sheet(name)
        for row in grid:
            sheet.append(row)
        for cell in formats:
            sheet[cell].number_format = formats[cell]
    book.save(folder / "t.xlsx")
    return folder / "t.xlsx"


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        (CLEAN, [2, 3]),
        (SEMICOLONS, [2, 3]),
        (SEMICOLONS.replace(";", "\t"), [2, 3]),
        (SEMICOLONS.replace(";", " | "), [2, 3]),
        ("sep=;\n" + SEMICOLONS, [3, 4]),
        ("\ufeff" + CLEAN.replace("\n", "\r\n"), [2, 3]),
        ("Our salons\nExported:,2027-01-02\n\n" + CLEAN, [5, 6]),
        ("Salons, north and south\n\n" + CLEAN, [4, 5]),
        (CLEAN.replace("\n", ",,\n,,,,\n"), [3, 5]),
        (";Name;;Rating;Phone\n0;Snip;;4,5;0123\n1;Curl Up;;;0456\n", [2, 3]),
        (CLEAN.replace("Curl", "Name,Rating,Phone\nCurl"), [2, 4]),
        (CLEAN.replace("Snip", ",(stars),-\nSnip"), [3, 4]),
        (CLEAN + "Total,4.5,\n(2 rows)\n\nAsk Sam about changes\n", [2, 3]),
    ],
)
def test_files_as_people_save_them(read, text, lines):
    assert read(text) == Table(HEADERS, ROWS, lines)


def test_a_row_that_only_looks_like_a_total_stays(read):
    assert len(read("name,town\nFit,Ely\nTotal,Ashwick\n").rows) == 2
    assert len(read("name,seats\nFit,3\nTotal Fitness,4\n").rows) == 2


def test_one_column_and_cells_of_several_lines(read):
    assert read("name\nSnip; Snap\nCurl Up\n").rows == [{"name": "Snip; Snap"}, {"name": "Curl Up"}]
    assert read('name,address\nSnip,"1 High St\nEly"\nCurl Up,\n').lines == [2, 4]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a,b,a\nx,y,z\n", "t.csv:1: two columns have the header 'a'"),
        ("a,,c\nx,y,z\nu,v,w\n", "t.csv:1: column 2 has no header, but line 2 has 'y'"),
        ("Snip,4.5,0123\nCurl,3,0456\n", "t.csv:1: '4.5' looks like a cell"),
        (CLEAN + "Shear,4,5,0789\n", "t.csv:4: the row has 4 cells, but the header has 3"),
        (CLEAN + "Shear,0789\n", "t.csv:4: the row has 2 cells, but the header has 3"),
        (CLEAN + 'Shear,4,"0789\nBob,3,0111\n', "t.csv:4: a quote is never closed"),
        ("\n\n", "is empty"),
        ("name\nCafé\n".encode("cp1252"), "not UTF-8 text. Save it as"),
        (CLEAN.encode("utf-16-le"), "not UTF-8 text. Save it as"),
    ],
)
def test_mistakes_name_their_line(read, content, message):
    with pytest.raises(TodError, match=message):
        read(content)


@pytest.mark.parametrize("name", ["t.xlsx", "t.xls", "t.ods", "t.db", "t.json"])
def test_a_file_that_is_absent_or_not_of_its_kind(read, tmp_path, name):
    with pytest.raises(TodError, match="Can't read the table"):
        read_table(tmp_path / name)
    with pytest.raises(TodError, match=name):
        read(CLEAN, name)


def test_a_workbook_gives_what_a_person_sees(tmp_path):
    cells = [4.0, 0.1 + 0.2, date(2027, 1, 8), datetime(2027, 1, 8, 9, 30), time(9, 30), True, " 0123 "]
    cells += [1632960001, 1632960001, 8.5, 0.2]
    formats = {"I4": "00000000000", "J4": "00000\\ 000000", "K4": "[$£-809]#,##0.00", "L4": "0%"}
    table = read_table(
        workbook(tmp_path, formats, Salons=[["Title"], [], [None, *"abcdefghijk"], [None, *cells]])
    )
    assert (table.lines, table.sheet) == ([4], "Salons")
    assert list(table.rows[0].values()) == [
        "4", "0.3", "2027-01-08", "2027-01-08 09:30", "09:30", "TRUE", "0123",
        "01632960001", "01632 960001", "£8.50", "20%",
    ]  # fmt: skip


def test_a_merged_cell_belongs_to_each_of_its_rows(tmp_path):
    book = Workbook()
    for row in (["town", "name"], ["Ely", "Snip"], [None, "Curl Up"]):
        book.active.append(row)
    book.active.merge_cells("A2:A3")
    book.save(tmp_path / "t.xlsx")
    assert [row["town"] for row in read_table(tmp_path / "t.xlsx").rows] == ["Ely", "Ely"]


def test_one_of_several_sheets_must_be_named(tmp_path):
    path = workbook(tmp_path, Cover=[["Hello"]], North=[["a", "b"], [1, 2]], South=[["a", "b"], [3, 4]])
    with pytest.raises(TodError, match=r"several sheets: North, South\. .*--sheet.*'sheet:'"):
        read_table(path)
    with pytest.raises(TodError, match="no sheet 'East'"):
        read_table(path, "East")
    assert read_table(path, "south") == Table(["a", "b"], [{"a": "3", "b": "4"}], [2], "South")


def test_json_keeps_its_values_and_gives_lines(read):
    rows = [{"name": "Snip", "rating": 4.5}, {"name": "Curl Up", "tags": ["a"], "rating": None}]
    headers, wrapped = ["name", "rating", "tags"], {"tags": ["x"], "salons": rows}
    assert read(json.dumps(rows, indent=1), "t.json") == Table(headers, rows, [2, 6])
    assert read(json.dumps(wrapped, indent=1), "t.json") == Table(headers, rows, [6, 10], "salons")
    assert read("\n\n".join(map(json.dumps, rows)), "t.jsonl") == Table(headers, rows, [1, 3])
    with pytest.raises(TodError, match=r"t\.json:2: .*list of objects"):
        read('[{"a": 1},\n2]', "t.json")


def test_sqlite(tmp_path):
    path = tmp_path / "odd ?#.db"
    with closing(sqlite3.connect(path)) as database:
        database.executescript('''CREATE TABLE "a ""b""" (name, rating, phone); CREATE TABLE unused (x);
            INSERT INTO "a ""b""" VALUES ('Snip', 4.0, '0123'), ('Curl Up', NULL, x'00');''')
    before = path.read_bytes()
    rows = [{"name": "Snip", "rating": "4", "phone": "0123"}, {"name": "Curl Up", "rating": "", "phone": ""}]
    assert read_table(path) == Table(["name", "rating", "phone"], rows, [1, 2], 'a "b"')
    assert path.read_bytes() == before


def test_limits(read, tmp_path, monkeypatch):
    book = Workbook()
    book.active["A1"] = book.active["XFD1048576"] = "x"
    book.save(tmp_path / "sparse.xlsx")
    with pytest.raises(TodError, match="reaches row 1,048,576 and column 16,384"):
        read_table(tmp_path / "sparse.xlsx")
    monkeypatch.setattr("tod.domain.workbook.MOST_BYTES", 20_000)
    with pytest.raises(TodError, match="over 20,000 bytes when unpacked"):
        read_table(workbook(tmp_path, Big=[["a" * 30_000]]))
    monkeypatch.setattr("tod.domain.grid.MOST_ROWS", 1)
    with pytest.raises(TodError, match="over 1 rows"):
        read(CLEAN)


def test_it_imports_nothing_heavy():
    code = "import sys, tod.domain.sheets; print({'numpy', 'torch', 'pandas'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


@given(st.lists(st.tuples(*[st.text('ab0,;|\t"\n ', max_size=6)] * 2), max_size=5), st.sampled_from(",;|\t"))
def test_whatever_a_csv_writer_saves_is_read_back(tmp_path_factory, cells, separator):
    path = tmp_path_factory.getbasetemp() / "written.csv"
    rows = [["Snip", *each] for each in cells]
    with path.open("w", newline="") as file:
        csv.writer(file, delimiter=separator).writerows([HEADERS, *rows])
    assert [list(row.values()) for row in read_table(path).rows] == [[c.strip() for c in row] for row in rows]
