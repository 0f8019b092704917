import json
import shutil
from datetime import date

import pytest
from typer.testing import CliRunner

from tod.authoring.importing import import_domain
from tod.commands import app
from tod.domain.table import read_domain
from tod.domain.transcripts import read_dialogues
from tod.errors import TodError


def service(name, slots, search, book):
    """`search` and `book` are an intent's required slots, its optional ones, and those it doesn't return."""
    intents = [
        {
            "name": "Book" if transactional else "Find",
            "is_transactional": transactional,
            "required_slots": required,
            "optional_slots": dict.fromkeys(optional, "dontcare"),
            "result_slots": [slot for slot in slots if slot not in absent],
        }
        for transactional, (required, optional, absent) in ((False, search), (True, book))
    ]
    described = [{"name": slot, "description": text, "possible_values": []} for slot, text in slots.items()]
    return {"service_name": name, "description": "", "slots": described, "intents": intents}


DINERS = service(
    "Eating_1",
    {
        "restaurant_name": "Name of the restaurant",
        "city": "City where the restaurant is",
        "has_garden": "Boolean flag",
        "average_rating": "Diners verdict for the restaurant",
        "date": "Date of the reservation",
        "time": "Time of the reservation",
        "party_size": "Size of the party",
    },
    (["city"], ["has_garden"], ["date", "time"]),
    (["restaurant_name", "time"], ["date", "party_size"], ["city"]),
)
INNS = service(
    "Hotels_9",
    {
        "destination": "Location of the hotel",
        "hotel_name": "Name of the hotel",
        "check_in_date": "Start date",
        "check_out_date": "End date",
        "number_of_rooms": "Number of rooms",
    },
    (["destination"], ["number_of_rooms"], ["check_in_date", "check_out_date"]),
    (["hotel_name", "check_in_date", "check_out_date"], ["number_of_rooms"], []),
)


def diner(name, city="Port Ash"):
    row = {"restaurant_name": name, "city": city, "has_garden": "True", "average_rating": "4.50"}
    return row | {"party_size": "2"}


def exchange(state, said=(), asks=(), act="OFFER", results=()):
    informs = [{"act": "INFORM", "slot": s, "values": [v], "canonical_values": [c]} for s, v, c in said]
    heard = {"slot_values": {slot: [value] for slot, value in state.items()}, "requested_slots": list(asks)}
    answer = {"actions": [{"act": act, "slot": "", "values": [], "canonical_values": []}]}
    return [
        {"speaker": "USER", "utterance": "Hello,\nthere", "frames": [{"actions": informs, "state": heard}]},
        {"speaker": "SYSTEM", "utterance": "Yes.", "frames": [answer | {"service_results": list(results)}]},
    ]


def dialogue(name, services, *exchanges):
    return {"dialogue_id": name, "services": services, "turns": [turn for each in exchanges for turn in each]}


WANTED = {"city": "PA", "has_garden": "True"}
BOOKING = WANTED | {"restaurant_name": "Cod", "date": "tomorrow", "time": "7 pm", "party_size": "25"}
SAID = [("date", "tomorrow", "2019-03-02"), ("time", "7 pm", "19:00"), ("party_size", "25", "25")]
BOOKED = {slot: cell for slot, cell in diner("Cod").items() if slot != "city"} | {"time": "19:00"}
TRAIN = [
    dialogue(
        "1_1",
        ["Eating_1"],
        exchange(WANTED, [("city", "PA", "Port Ash")], results=[diner("Ale"), diner("Cod")]),
        exchange(WANTED | {"has_garden": "dontcare"}, asks=["average_rating"]),
        exchange(BOOKING, SAID, act="NOTIFY_FAILURE"),
        exchange(BOOKING, act="NOTIFY_SUCCESS", results=[BOOKED]),
    ),
    dialogue("1_2", ["Eating_1", "Hotels_9"], exchange({}, results=[diner("Mixed")])),
]
FOUND = [diner("Ale"), diner("Bun"), diner("Cod"), diner("Dal", "Elm Bay")]
TEST = [dialogue("2_1", ["Eating_1"], exchange({"city": "EB"}, [("city", "EB", "Elm Bay")], results=FOUND))]
STAY = {"destination": "Elm Bay", "hotel_name": "Ship", "number_of_rooms": "2"}
DATES = {"check_in_date": "2019-03-02", "check_out_date": "2019-03-04"}
INN = dialogue("3_1", ["Hotels_9"], exchange(STAY | DATES, results=[STAY]))


def write(folder, **splits):
    for split, dialogues in splits.items():
        (folder / split).mkdir(parents=True)
        (folder / split / "schema.json").write_text(json.dumps([DINERS, INNS]))
        (folder / split / "dialogues_001.json").write_text(json.dumps(dialogues))
    return folder


@pytest.fixture
def source(tmp_path):
    return write(tmp_path / "sgd", train=TRAIN, test=TEST)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def dialogues(out, split):
    domain = read_domain(out)
    return read_dialogues(out / "dialogues" / f"{split}.txt", {domain.name: domain})


def test_the_table_has_each_result_once_in_the_searches_order(source, out):
    import_domain(source, out)
    assert (out / "table.csv").read_text().splitlines() == [
        "restaurant_name,city,has_garden,average_rating",
        "Ale,Port Ash,True,4.50",
        "Bun,Port Ash,True,4.50",
        "Cod,Port Ash,True,4.50",
        "Dal,Elm Bay,True,4.50",
    ]


def test_the_schema_follows_the_intents(source, out):
    schema = import_domain(source, out)[1].schema
    assert schema.name == "restaurant"
    assert [name for name, slot in schema.slots.items() if slot.search] == ["name", "city", "garden"]
    assert (schema.booking.needs, schema.booking.capacity) == (("day", "time", "people"), None)
    assert (schema.slots["day"].dated, schema.slots["people"].most) == (True, 25)
    assert schema.booking.is_open("19:00")
    assert "diners verdict" in schema.slots["rating"].words
    assert "CC BY-SA 4.0" in (out / "domain.yaml").read_text()


def test_synonyms_come_from_train_alone(source, out):
    assert import_domain(source, out)[1].schema.slots["city"].synonyms == {"Port Ash": ("pa",)}


def test_dialogues_have_canonical_states(source, out):
    assert import_domain(source, out)[2] == {"train": 1, "test": 1}
    (only,) = dialogues(out, "train")
    assert (only.id, only.today, only.turns[0].user) == ("1_1", date(2019, 3, 1), "Hello, there")
    assert only.turns[1].belief == {"restaurant": {"city": "port ash", "garden": "dontcare"}}
    assert only.turns[3].belief["restaurant"] == {
        "name": "cod", "city": "port ash", "garden": "yes", "day": "2019-03-02", "time": "19:00",
        "people": "25",
    }  # fmt: skip
    assert [turn.asks or () for turn in only.turns] == [(), ("rating",), (), ()]
    assert [turn.outcome or "" for turn in only.turns] == ["", "", "full", "booked"]


def test_a_zip_gives_what_its_folder_does(source, out, tmp_path):
    import_domain(source, out)
    shutil.make_archive(str(tmp_path / "all"), "zip", tmp_path, "sgd")
    result = CliRunner().invoke(app, ["domain", "import", f"{tmp_path}/all.zip", "--out", f"{tmp_path}/z"])
    assert "1 train, 1 test" in result.stdout
    for name in ("domain.yaml", "table.csv", "dialogues/train.txt", "dialogues/test.txt"):
        assert (tmp_path / "z" / name).read_bytes() == (out / name).read_bytes()


def test_one_split_alone(source, out):
    assert import_domain(source / "test", out, name="Cafes")[2] == {"test": 1}
    assert read_domain(out).name == "cafe"


def test_several_services_are_listed_and_one_is_chosen(tmp_path, out):
    source = write(tmp_path / "sgd", train=[*TRAIN, INN])
    for name in (None, "Buses_1"):
        with pytest.raises(TodError, match=r"--service: Eating_1 \(1\), Hotels_9 \(1\)"):
            import_domain(source, out, name)
    rules = import_domain(source, out, "hotels_9")[1].schema.booking
    assert (rules.needs, rules.optional) == (("day", "check_out_date"), ("rooms",))
    assert dialogues(out, "train")[0].turns[0].belief["hotel"] == {
        "name": "ship", "city": "elm bay", "day": "2019-03-02", "check_out_date": "2019-03-04",
        "rooms": "2",
    }  # fmt: skip


@pytest.mark.parametrize(
    ("text", "message"),
    [("[{", "not valid JSON"), ('[{"turns": []}]', "'services' is missing"), ("3", "format")],
)
def test_a_broken_file_writes_nothing(source, out, text, message):
    (source / "test" / "dialogues_001.json").write_text(text)
    with pytest.raises(TodError, match=message):
        import_domain(source, out)
    assert not out.exists()


def test_other_mistakes(source, out, tmp_path, monkeypatch):
    (tmp_path / "empty").mkdir()
    for wrong, message in (("absent", "Check the path"), ("empty", "no schema.json")):
        with pytest.raises(TodError, match=message):
            import_domain(tmp_path / wrong, out)
    with pytest.raises(TodError, match="as a zip"):
        import_domain(source / "train" / "schema.json", out)
    import_domain(source, out)
    with pytest.raises(TodError, match="--overwrite"):
        import_domain(source, out)
    monkeypatch.setattr("tod.authoring.sgd.LARGEST_FILE", 10)
    with pytest.raises(TodError, match="larger than"):
        import_domain(source, out, overwrite=True)


@pytest.mark.parametrize(
    ("archive", "noun", "searched", "needs"),
    [
        ("Services_1", "salon", {"name", "city", "unisex"}, ("day", "time")),
        (
            "Buses_1",
            "bus",
            {"departure", "destination", "day", "leave"},
            ("departure", "destination", "day", "people"),
        ),
    ],
)
def test_real_services(shared_data, out, archive, noun, searched, needs):
    domain = import_domain(shared_data / "sgd" / f"{archive}.zip", out)[1]
    assert (domain.name, domain.schema.booking.needs) == (noun, needs)
    assert {name for name, slot in domain.schema.slots.items() if slot.search} == searched
    for turn in (turn for each in dialogues(out, "train") for turn in each.turns):
        assert turn.outcome != "booked" or domain.search(turn.belief[noun])
