import random

import pytest
from rapidfuzz.distance import OSA

from multiwoz.corpus import Corpus
from tod.domain.spelling import Typos
from tod.domain.table import read_domain
from tod.errors import TodError

SCHEMA = """
name: salon
table: salons.csv
entity: name
slots:
  name: {type: name, search: true}
  walkins: {type: yesno, search: true, column: Walk-ins, synonyms: {no: [never]}}
  rating: {type: number, search: true, bound: min}
  phone: {type: phone}
  time: {type: time}
booking:
  needs: [time]
"""
TABLE = "name,Walk-ins,rating,phone\nSnip,Yes,4.5,0123\nCurl Up,never,3,\nShear Joy,no,5,0456\n"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "domain.yaml").write_text(SCHEMA)
    (tmp_path / "salons.csv").write_text(TABLE)
    return tmp_path


@pytest.fixture(scope="module")
def cambridge(multiwoz_zip):
    return Corpus(multiwoz_zip).domains


def found(domain, slot="name", **constraints):
    return [row.values[slot] for row in domain.search(constraints)]


def test_a_folder_is_a_domain(folder):
    salon = read_domain(folder)
    assert salon.rows[0].values == {"name": "snip", "walkins": "yes", "rating": "4.5", "phone": "0123"}
    assert salon.rows[0].cells["name"] == "Snip"
    assert "phone" not in salon.rows[1].values
    assert found(salon, walkins="no") == ["curl up", "shear joy"]
    assert found(salon, rating="four", time="18:00") == ["snip", "shear joy"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("entity: name", "entity: title", "'title' is used but is not under 'slots'"),
        ("type: phone", "type: fax", "slots.phone.type"),
        ("  phone:", "  ref:", "'ref' is reserved"),
        ("  phone:", "  email:", "no column for the slot 'email'"),
        ("name: salon", "format: 4\nname: salon", "Upgrade tod"),
        ("name: salon", "format: 4\nnovelty: 1\nname: salon", "Upgrade tod"),
        ("name: salon", "name: [salon", "not valid YAML"),
        ("salons.csv", "gone.csv", "Can't read the table"),
    ],
)
def test_mistakes_are_named(folder, old, new, message):
    (folder / "domain.yaml").write_text(SCHEMA.replace(old, new))
    with pytest.raises(TodError, match=message):
        read_domain(folder)


def test_times_are_bounds_and_the_nearest_comes_first(domains):
    train = domains["train"]
    assert found(train, "leave", day="monday", leave="09:00") == ["09:10", "15:10", "23:40"]
    assert found(train, "arrive", day="monday", arrive="4pm") == ["16:00", "10:00"]
    assert found(train, "arrive", day="friday") == ["08:50", "00:08"]
    assert found(train, "arrive", day="friday", arrive="10:00") == ["08:50"]
    assert found(train, "id", leave="whenever") == []


def test_dontcare_lifts_a_constraint(domains):
    assert len(domains["hotel"].search({"area": "dontcare"})) == 3


def test_a_slot_is_matched_or_refused_by_name(domains):
    assert found(domains["hotel"], **{"Price Range": "inexpensive"}) == ["wren lodge"]
    with pytest.raises(TodError, match="hotel has no slot 'colour'"):
        domains["hotel"].search({"colour": "red"})


@pytest.mark.parametrize(
    ("domain", "slot", "typed", "values"),
    [
        ("hotel", "name", "worth house", {"worth house"}),
        ("hotel", "name", "the acorn", {"acorn guest house"}),
        ("hotel", "name", "allenbel", {"allenbell"}),
        ("hotel", "stars", "zero", {"0"}),
        ("hotel", "area", "downtown", {"centre"}),
        ("restaurant", "name", "nandos", {"nandos"}),
        ("restaurant", "name", "pizza hut fenditton", {"pizza hut fen ditton"}),
        ("restaurant", "name", "Pizza Express Fen Ditton", {"pizza express fen ditton"}),
        ("restaurant", "food", "european", {"european"}),
        ("restaurant", "food", "north african", set()),
        ("attraction", "type", "swimmingpool", {"swimming pool"}),
        ("attraction", "type", "concert hall", {"concert hall"}),
        ("attraction", "type", "multiple sports", {"multiple sports"}),
        ("train", "destination", "london", {"london kings cross", "london liverpool street"}),
    ],
)
def test_cambridge_spellings(cambridge, domain, slot, typed, values):
    assert set(found(cambridge[domain], slot, **{slot: typed})) == values


def test_cambridge_gaps_and_midnight(cambridge):
    assert sum("fee" not in row.values for row in cambridge["attraction"].rows) == 23
    assert sum("phone" not in row.values for row in cambridge["restaurant"].rows) == 3
    assert "tr5431" in found(cambridge["train"], "id", day="monday", leave="23:00")
    assert all(time < "10:00" for time in found(cambridge["train"], "leave", arrive="10:00"))


def test_the_quick_search_for_typos_finds_what_a_full_one_does():
    rng = random.Random(0)
    texts = list({"".join(rng.choices("abcdé1", k=rng.randint(1, 7))) for _ in range(400)})
    typos = Typos(texts)
    for typed in texts[:60]:
        for most in (1, 2):
            expected = {(each, slips) for each in texts if (slips := OSA.distance(typed, each)) <= most}
            assert set(typos.near(typed, most)) == expected
