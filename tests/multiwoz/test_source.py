import json

import pytest
from fixtures.archive import (
    archive_files,
    encoded,
    hub_rows,
    release_files,
    table_files,
    under,
    unpack,
    zipped,
)
from fixtures.town import TABLES
from hypothesis import given
from hypothesis import strategies as st

from multiwoz.records import Exchange, Record, Span
from multiwoz.source import open_source
from tod.errors import TodError

SPLITS = ("train", "dev", "test")
TEST_FILE = "data/MultiWOZ_2.2/test/dialogues_001.json"
ACTS = "data/MultiWOZ_2.2/dialog_acts.json"


@pytest.fixture(autouse=True)
def default_archive(monkeypatch, tiny_archive):
    monkeypatch.setenv("TOD_MULTIWOZ", str(tiny_archive))


def everything(source):
    return {split: list(source.dialogues(split)) for split in SPLITS}


def write(path, content):
    path.write_bytes(content)
    return path


def test_reads_the_official_layout():
    source = open_source(None)
    assert [len(dialogues) for dialogues in everything(source).values()] == [12, 3, 3]
    dinner, ride, _ = source.dialogues("test")
    assert dinner.id == "sng0201"
    assert dinner.turns[0].system == "The Copper Ladle serves italian food. Shall I book it?"
    booking = {"name": "the copper ladle", "day": "wednesday", "time": "17:45", "people": "3"}
    assert dinner.turns[1].belief == {"restaurant": {"food": "italian", "area": "centre", **booking}}
    assert ride.turns[1].belief["train"]["leave"] == "15:10"
    assert {domain: source.table(domain) for domain in TABLES} == TABLES
    assert source.spans("test")["sng0201"][2] == [Span("phone", "01223555001", 21, 32)]
    assert source.tasks()["sng0201"].booked == ((), *[("restaurant",)] * 3)


@pytest.mark.parametrize("top", [".", "any name", "a/b"])
@pytest.mark.parametrize("inner_unpacked", [False, True])
@pytest.mark.parametrize("outer_unpacked", [False, True])
def test_packing_changes_nothing(tmp_path, top, inner_unpacked, outer_unpacked):
    files = archive_files()
    if inner_unpacked:
        del files["data/MultiWOZ_2.1.zip"]
        files |= under("data/MultiWOZ_2.1", release_files())
    files |= under("__MACOSX", dict.fromkeys(files, b"\0")) | {"data/MultiWOZ_2.0/data.json": b"{}"}
    files = files if top == "." else under(top, files)
    path = unpack(files, tmp_path) if outer_unpacked else write(tmp_path / "a.zip", zipped(files))
    before = set(tmp_path.rglob("*"))
    source, usual = open_source(path), open_source(None)
    assert everything(source) == everything(usual)
    assert source.tasks() == usual.tasks()
    assert source.fingerprint == usual.fingerprint
    assert set(tmp_path.rglob("*")) == before


@pytest.mark.parametrize("name", [TEST_FILE, ACTS, "db/hotel_db.json"])
def test_fingerprint_follows_content(tmp_path, name):
    files = archive_files()
    files[name] = files[name].replace(b"wren", b"lark")
    assert open_source(unpack(files, tmp_path)).fingerprint != open_source(None).fingerprint


@pytest.mark.parametrize("spans", [True, False], ids=["2.1", "2.0"])
@pytest.mark.parametrize("given_as", ["file", "folder", "zip", "file alone"])
def test_reads_old_releases(tmp_path, spans, given_as):
    files = release_files(spans) | table_files()
    if given_as == "file alone":
        files = {"data.json": files["data.json"]}
    if given_as == "zip":
        path = write(tmp_path / "old.zip", zipped(under("MULTIWOZ2 2", files)))
    else:
        path = unpack(files, tmp_path) / ("" if given_as == "folder" else "data.json")
    source, usual = open_source(path), open_source(None)
    assert everything(source) == everything(usual)
    assert source.tasks() == usual.tasks()
    assert source.table("hotel") == TABLES["hotel"]
    assert source.spans("test")["sng0202"][1][:1] == ([Span("trainid", "TR1002", 0, 6)] if spans else [])


def test_reads_old_tables_that_are_not_json(tmp_path):
    taxi = b"""[\n "taxi_colors" : ["black",'red'],\n "taxi_types": ['skoda','volvo']\n"""
    taxi += b""" "taxi_phone": ["^[0-9]{10}$"]\n]"""
    hospital = b"## Hospital:\n# Telephone: 01223555000\n##\n\n" + encoded(TABLES["hospital"])
    source = open_source(
        unpack(release_files() | {"taxi_db.json": taxi, "hospital_db.json": hospital}, tmp_path)
    )
    assert source.table("taxi") == TABLES["taxi"]
    assert source.table("hospital") == TABLES["hospital"]


@pytest.mark.parametrize("form", ["jsonl", "parquet", "saved", "unnamed"])
def test_reads_the_datasets_form(tmp_path, form):
    from datasets import Dataset, DatasetDict

    names = {"train": "train", "dev": "validation", "test": "test"}
    splits = DatasetDict({name: Dataset.from_list(hub_rows(split)) for split, name in names.items()})
    path = tmp_path / "hub"
    path.mkdir()
    if form == "saved":
        splits.save_to_disk(path)
    elif form == "unnamed":
        path = write(path / "all.jsonl", b"\n".join(encoded(row) for s in SPLITS for row in hub_rows(s)))
    else:
        for name, rows in splits.items():
            (rows.to_json if form == "jsonl" else rows.to_parquet)(path / f"{name}-00000-of-00001.{form}")
    source, usual = open_source(path), open_source(None)
    assert everything(source) == everything(usual)
    assert source.spans("dev") == usual.spans("dev")
    assert source.table("train") == TABLES["train"]
    assert source.tasks() == usual.tasks()


def test_a_missing_split_is_empty(tmp_path):
    files = {name: content for name, content in archive_files().items() if "/dev/" not in name}
    assert list(open_source(unpack(files, tmp_path)).dialogues("dev")) == []


def test_bad_spans_are_skipped_and_counted(tmp_path):
    files = archive_files()
    acts = json.loads(files[ACTS])
    good = acts["SNG0201.json"]["1"]["span_info"][0]
    bad = [("italian", 24, 24), ("italian", 25, 32), ("italain", 24, 31), ("it?", 51, 99), ("", 3, 4)]
    acts["SNG0201.json"]["1"]["span_info"] = [good, *(["Any-Inform", "food", *span] for span in bad)]
    del acts["SNG0202.json"]
    source = open_source(unpack(files | {ACTS: encoded(acts)}, tmp_path))
    spans = source.spans("test")
    assert spans["sng0201"][0] == [Span("name", "The Copper Ladle", 0, 16)]
    assert spans["sng0202"] == [[]] * 4
    assert source.bad_spans == {"test": 5}


def turn_of(state):
    return Record("x", (Exchange("", "", state, None),)).dialogue().turns[0]


@pytest.mark.parametrize(
    ("state", "belief", "aliases"),
    [
        ({"train": {"leaveat": ["9:15", "09:15"]}}, {"train": {"leave": "9:15"}}, {"train leave": ["09:15"]}),
        (
            {"hotel": {"bookstay": ["2"], "area": ["East", "east"]}},
            {"hotel": {"stay": "2", "area": "east"}},
            {},
        ),
        ({"hotel": {"area": ["none"], "name": ["not mentioned"], "type": [""], "stars": []}}, {}, {}),
        ({"bus": {"day": ["monday"]}}, {}, {}),
        *(
            ({"taxi": {"arriveby": [spelling]}}, {"taxi": {"arrive": "dontcare"}}, {})
            for spelling in (
                "dontcare",
                "dont care",
                "Don't care",
                "do n't care",
                "do not care",
                "does not care",
            )
        ),
    ],
)
def test_beliefs(state, belief, aliases):
    assert (turn_of(state).belief, turn_of(state).aliases) == (belief, aliases)


@given(st.lists(st.sampled_from(["none", "", " ", "don't care", "East"]) | st.text(max_size=4), max_size=4))
def test_a_belief_has_no_empty_part_and_no_repeated_value(values):
    turn = turn_of({"hotel": {"area": values}})
    kept = [slots["area"] for slots in turn.belief.values()] + turn.aliases.get("hotel area", [])
    assert all(kept) and len(set(kept)) == len(kept)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("cut.zip", zipped(archive_files())[:2000], "damaged or cut short"),
        ("empty.zip", b"", "damaged or cut short"),
        ("other.zip", zipped({"notes.txt": b"hello"}), "doesn't hold MultiWOZ"),
        ("notes.txt", b"hello", "doesn't hold MultiWOZ"),
        ("data.json", b'{"SNG0001.json": {"go', "damaged or cut short"),
        ("data.json", b"\xff\xfe\xfd", "damaged or cut short"),
        ("data.json", b"[1, 2]", "not laid out as MultiWOZ"),
        ("data.json", b'{"a": {"title": "b"}}', "not laid out as MultiWOZ"),
        (
            "a.zip",
            zipped(archive_files() | {TEST_FILE: b'[{"turns": 3}]'}),
            "dialogues_001.json in .* not laid",
        ),
        ("a.zip", zipped({"test.jsonl": b"{}"}), "Unpack it"),
        ("test.jsonl", b'{"text": "hello"}', "not laid out as MultiWOZ"),
        ("test.jsonl", b'{"dialogue_id": "a", "tu', "damaged"),
        ("test.jsonl", b"", "empty"),
        ("test.parquet", b"PAR1", "damaged"),
        ("test.arrow", b"junk", "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_is_explained(tmp_path, name, content, message):
    with pytest.raises(TodError, match=message):
        everything(open_source(write(tmp_path / name, content)))


def test_wrong_names_are_explained(tmp_path):
    with pytest.raises(TodError, match="doesn't exist"):
        open_source(tmp_path / "absent.zip")
    with pytest.raises(TodError, match="train, dev, test"):
        open_source(None).dialogues("validation")
    with pytest.raises(TodError, match="no domain 'spa'"):
        open_source(None).table("spa")


def test_real_archive(multiwoz_zip):
    source = open_source(multiwoz_zip)
    assert sum(1 for _ in source.dialogues("test")) == 1000
    sizes = {domain: len(source.table(domain)) for domain in ("restaurant", "hotel", "attraction", "train")}
    assert sizes == {"restaurant": 110, "hotel": 33, "attraction": 79, "train": 2828}


def test_real_datasets_sample(shared_data, multiwoz_zip, monkeypatch):
    monkeypatch.setenv("TOD_MULTIWOZ", str(multiwoz_zip))
    dialogues = list(open_source(shared_data / "multiwoz22_hub_sample.jsonl").dialogues("test"))
    assert len(dialogues) == 100
    assert dialogues[0].turns[0].belief == {"hotel": {"internet": "yes", "type": "guesthouse"}}
