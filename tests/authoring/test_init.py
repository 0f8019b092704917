import csv
import io
import json
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path

import openpyxl
import pytest
from typer.testing import CliRunner

from tod.authoring.starting import init_domain
from tod.commands import app
from tod.domain.table import read_domain
from tod.errors import TodError

EXAMPLES = Path(__file__).parents[2] / "examples"
TABLES = {
    "salons": """Salon Name,City,Is Unisex,Average Rating,Price,Phone Number,Street Address,Services,Fax
Curl Up,Leeds,yes,4.5,£30,01632 960001,1 High Street,"cut, colour",
Curl Up,York,no,3.9,£25,01632 960002,2 Low Road,"colour, perm",
The Parting,York,yes,n/a,£40,01632 960003,3 Mill Lane,cut,""",
    "doctors": """Doctor,Specialty,Area,Accepts New Patients,Opens,Closes,Closed On,Appointment Length (min)
Dr. Ann Lee,Dermatologist,center,yes,9:00,17:00,Sunday,20
Dr. Bo Ray,Cardiologist,north,no,8:00,16:30,"Sat, Sun",30""",
    "ferries": """To,From,Arrives,Departs,Day,From Station,Fare,Seats
Mull,Oban,08:15,07:30,Mon,North Pier,£4,80
Mull,Oban,08:15,07:30,Tue,North Pier,£4,80
Oban,Mull,00:15,23:30,Mon,Craignure,£4,80""",
    "flights": """Flight No,Origin,Destination,Departure,Arrival,Stops
BA12,London,Paris,2030-01-12 09:30,2030-01-12 11:45,0
BA12,London,Paris,2030-01-13 09:30,2030-01-13 11:45,1""",
    "classes": """Class,Level,Weekday,Start,End,Spots
Vinyasa,Beginner,Mon,6pm,7pm,12
Vinyasa,Beginner,Wed,6pm,7pm,12
Yin,Advanced,Mon,7:30am,8:30am,8""",
    "campsites": """site_name,region,price_per_night,dogs_allowed,max_guests,check_in
Oak Farm,Cornwall,22.5,TRUE,6,14:00
Elm Farm,Devon,30,FALSE,4,15:00""",
    "cars": """Model,Transmission,Seats,Daily Rate,Deposit
Fiesta,Manual,5,£30,£200
Soul,Automatic,5,£55,£300""",
    "restaurants": """name,cuisine,price,stars,wifi,Opening hours,covers
Roma,italian,cheap,4,yes,Mon-Sat 12-22,40
Thai Hut,thai,expensive,3,no,17:00-01:00,20""",
}


@pytest.fixture
def draft(tmp_path):
    """The domain that is drafted from a table of `TABLES`, or from other text under that file name."""
    folders = (tmp_path / f"out{number}" for number in range(99))

    def run(stem, text=None, **options):
        path, out = tmp_path / f"{stem}.csv", next(folders)
        path.write_text((text or TABLES[stem]) + "\n", encoding="utf-8")
        init_domain(path, out, **options)
        return read_domain(out)

    return run


def kinds(domain):
    return {name: slot.type + "?" * slot.search for name, slot in domain.schema.slots.items()}


def test_a_directory(draft):
    salon = draft("salons", book="day,time")
    assert kinds(salon) == {
        "name": "name?", "city": "category?", "unisex": "yesno?", "rating": "number?", "price": "price?",
        "phone": "phone", "address": "address", "services_info": "category?", "day": "day", "time": "time",
    }  # fmt: skip
    schema = salon.schema
    assert (schema.name, schema.entity, schema.key) == ("salon", "name", ("name", "city"))
    assert schema.unknown == ("n/a",)
    assert schema.slots["unisex"].phrase == "that is {}"
    assert (schema.booking.capacity, schema.booking.hours) == (1, ("08:00", "19:30"))
    assert [row.values["phone"] for row in salon.search({"rating": "4", "price": "35"})] == ["01632 960001"]


def test_rows_own_hours_length_and_closed_days(draft):
    doctor = draft("doctors")
    rules = doctor.schema.booking
    assert (rules.open, rules.hours) == (("opens", "closes"), ("08:00", "17:00"))
    assert (rules.minutes, rules.closed) == ("duration", ("closed",))
    assert doctor.schema.of_type("time") == ["time"]
    assert len(doctor.search({"area": "downtown", "type": "skin doctor"})) == 1
    assert draft("restaurants").schema.booking.hours == ("12:00", "01:00")


def test_running_days_are_a_timetables_day_and_a_places_opening_days(draft):
    bus = draft("buses", "From,To,Days,Departs\nAyr,Troon,Mon-Fri,0730\nTroon,Ayr,Daily,0930")
    assert [len(bus.search({"day": day})) for day in ("friday", "sunday")] == [2, 1]
    vet = draft("vets", "Name,Days\nPaws,Mon-Fri\nClaws,Daily")
    assert (vet.schema.booking.open, "day" in vet.columns) == (("days",), False)


def test_a_cottage_is_let_whole_and_a_hostel_by_the_bed(draft):
    cottage = draft("cottages", "Name,Sleeps,Min nights\nRose,4,2\nBarn,6,3")
    rules = cottage.schema.booking
    assert (rules.whole, rules.capacity, rules.least_nights) == (True, "sleeps", "min_nights")
    assert [row.values["name"] for row in cottage.search({"sleeps": "5"})] == ["barn"]
    assert not draft("hostels", "Name,Beds\nRose,40\nBarn,60").schema.booking.whole


def test_cells_that_start_alike_are_lists(draft):
    doctor = draft("doctors", 'Name,Languages\nDr A,"English, Urdu"\nDr B,"English, Spanish"\nDr C,English')
    assert [row.values["name"] for row in doctor.search({"languages": "spanish"})] == ["dr b"]


def test_a_timetable(draft):
    ferry = draft("ferries", book="tickets,time")
    schema = ferry.schema
    assert schema.of_type("place", "time") == ["departure", "destination", "leave", "arrive"]
    assert schema.key == ("departure", "destination", "day", "leave")
    assert schema.booking.needs == ("departure", "destination", "day", "people")
    assert (schema.booking.capacity, schema.label("departure_station")) == ("seats", "departure station")
    assert [row.values["id"] for row in ferry.search({"leave": "09:00"})] == ["the 23:30 ferry"]


def test_codes_name_rows_and_one_column_gives_day_and_time(draft):
    flight = draft("flights")
    assert (flight.schema.entity, flight.schema.key) == ("id", ("id", "day"))
    assert flight.rows[1].values == {
        "id": "ba12", "departure": "london", "destination": "paris", "day": "2030-01-13", "leave": "09:30",
        "arrive": "11:45", "transfers": "1",
    }  # fmt: skip
    gig = draft("gigs", "artist,time\nFoo,2030-01-12 19:30\nBar,2030-01-13 20:00")
    assert gig.rows[0].values == {"name": "foo", "day": "2030-01-12", "time": "19:30"}


def test_a_row_supplies_its_own_day_and_time(draft):
    lesson = draft("classes", book="day,time,people")
    assert (lesson.schema.booking.needs, lesson.schema.key) == (("people",), ("name", "day"))
    assert (kinds(lesson)["time"], kinds(lesson)["ends"]) == ("time?", "text")


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("#,Surface\n1,clay\n2,grass", ["the clay court", "the grass court"]),
        ("#,Surface\n1,clay\n2,clay", ["court 1", "court 2"]),
        ("Court,Surface\n7,clay\n9,clay", ["court 7", "court 9"]),
        ("Court,Surface\nA,clay\nB,clay", ["court a", "court b"]),
        ("Start,Surface\n9am,clay\n10am,clay", ["the 09:00 court", "the 10:00 court"]),
    ],
)
def test_rows_without_names(draft, text, names):
    courts = draft("tennis_courts", text)
    assert [row.values[courts.schema.entity] for row in courts.rows] == names


@pytest.mark.parametrize(
    ("stem", "book", "needs", "unit", "capacity"),
    [
        ("campsites", None, ("day", "stay", "people"), "pitch", "max_guests"),
        ("cars", None, ("day", "stay"), "rental", 1),
        ("restaurants", None, ("day", "time", "people"), "table", "covers"),
        ("salons", "Phone, CUSTOMER,time", ("day", "time", "customer", "contact"), "appointment", 1),
        ("salons", "date,guests", ("day", "people"), "appointment", None),
    ],
)
def test_what_a_booking_needs(draft, stem, book, needs, unit, capacity):
    schema = draft(stem, book=book).schema
    assert (schema.booking.needs, schema.booking.words[0], schema.booking.capacity) == (needs, unit, capacity)
    assert list(schema.slots)[-1] == needs[-1]


def test_no_booking(draft):
    assert draft("salons", book="none").schema.booking is None


@pytest.mark.parametrize("stem", TABLES)
def test_every_slot_has_words_of_its_own(draft, stem):
    schema = draft(stem).schema
    assert all(slot.words for slot in schema.slots.values())
    uses = Counter(w for name, s in schema.slots.items() if name != "departure" for w in s.words)
    assert max(uses.values()) == 1


@pytest.mark.parametrize(
    ("stem", "name", "expected"),
    [
        ("Tennis Courts 2027 (final)", None, "court"),
        ("buses", None, "bus"),
        ("llamas_march", None, "llama"),
        ("export", "Dog Groomers", "groomer"),
        ("Sheet1", None, "salon"),
    ],
)
def test_the_domains_name(draft, stem, name, expected):
    assert draft(stem, TABLES["salons"], name=name).name == expected


def test_the_folder_names_a_table_that_has_no_name(tmp_path):
    (tmp_path / "data.csv").write_text(TABLES["cars"], encoding="utf-8")
    assert init_domain(tmp_path / "data.csv", tmp_path / "vans")[1].name == "van"


def decided(domain):
    schema = domain.schema.model_dump(exclude={"table", "sheet"})
    for slot in schema["slots"].values():
        del slot["column"]
    return schema


@pytest.mark.parametrize("stem", TABLES)
@pytest.mark.parametrize("respell", [str.upper, lambda header: header.lower().replace(" ", "_")])
def test_header_spelling_changes_nothing(draft, stem, respell):
    header, rest = TABLES[stem].split("\n", 1)
    assert decided(draft(stem, f"{respell(header)}\n{rest}")) == decided(draft(stem))


@pytest.mark.parametrize("suffix", ["tsv", "json", "xlsx", "sqlite"])
def test_file_type_changes_nothing(draft, tmp_path, suffix):
    header, *rows = csv.reader(io.StringIO(TABLES["salons"]))
    path = tmp_path / f"salons.{suffix}"
    if suffix == "tsv":
        path.write_text("\n".join(map("\t".join, [header, *rows])), encoding="utf-8")
    elif suffix == "json":
        path.write_text(json.dumps([dict(zip(header, row, strict=True)) for row in rows]))
    elif suffix == "xlsx":
        book = openpyxl.Workbook()
        for row in [header, *rows]:
            book.active.append(row)
        book.save(path)
    else:
        with closing(sqlite3.connect(path)) as database, database:
            database.execute(f"create table shops ({', '.join(map(json.dumps, header))})")
            database.executemany(f"insert into shops values ({', '.join('?' * len(header))})", rows)
    assert decided(init_domain(path, tmp_path / "other")[1]) == decided(draft("salons"))
    assert (tmp_path / "other" / path.name).read_bytes() == path.read_bytes()


def test_headers_are_quoted_and_never_take_reserved_names(draft):
    headers = ["name", "it's: #odd {x}", "[a], b", "价格", "date", "no", "*ref", "$$"]
    text = io.StringIO()
    csv.writer(text).writerows([headers, ["Aa", *["x y"] * 7], ["Bb", *["z z"] * 7]])
    assert sorted(draft("things", text.getvalue()).headers.values()) == sorted(headers)


def test_a_number_is_a_date_only_under_such_a_header(draft):
    assert draft("shows", "name,date\nFoo,47508").rows[0].values["day"] == "2030-01-25"
    assert kinds(draft("cars", "name,mileage\nFoo,47508"))["mileage"] == "number"


def test_dates_that_read_both_ways_need_an_order(draft):
    text = "Title,Date\nFoo,01/02/2030\nBar,03/04/2030"
    with pytest.raises(TodError, match="--date-order"):
        draft("shows", text)
    assert draft("shows", text, date_order="mdy").rows[0].values["day"] == "2030-01-02"
    assert draft("shows", text + "\nBaz,25/04/2030").rows[0].values["day"] == "2030-02-01"


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        (None, {"book": "day,colour"}, "'colour'.*people.*contact"),
        (None, {"book": ""}, "none"),
        (None, {"name": "42"}, "--name"),
        (None, {"date_order": "ymd"}, "dmy"),
        ("name,city", {}, "no rows"),
        ("name,Event Date\nFoo,12 Jan", {}, "their year"),
        ("id,notes\n1,\n2,", {}, "only row numbers"),
    ],
)
def test_a_mistake_writes_nothing(draft, tmp_path, text, options, message):
    with pytest.raises(TodError, match=message):
        draft("salons", text, **options)
    assert not (tmp_path / "out0").exists()


@pytest.mark.parametrize("name", ["domain.yaml", "salons.csv"])
def test_nothing_is_overwritten_unasked(tmp_path, name):
    (tmp_path / name).write_text("mine")
    with pytest.raises(TodError, match="--overwrite"):
        init_domain(EXAMPLES / "salons.csv", tmp_path)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {name: "mine"}
    init_domain(EXAMPLES / "salons.csv", tmp_path, overwrite=True)
    assert read_domain(tmp_path).name == "salon"


def test_a_table_that_is_in_the_folder_stays(tmp_path):
    table = tmp_path / "cars.csv"
    table.write_text(TABLES["cars"], encoding="utf-8")
    before = table.stat()
    init_domain(table, tmp_path)
    assert (table.stat().st_ino, table.stat().st_mtime_ns) == (before.st_ino, before.st_mtime_ns)


@pytest.mark.parametrize("table", sorted(EXAMPLES.glob("*.csv")), ids=lambda path: path.stem)
def test_the_command_on_the_examples(tmp_path, table):
    result = CliRunner().invoke(app, ["domain", "init", str(table), "--out", str(tmp_path)])
    assert result.exit_code == 0, result.output
    assert "Search by:" in result.stdout
    assert f"tod finetune {tmp_path}" in result.stdout
