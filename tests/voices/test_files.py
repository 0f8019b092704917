import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tod.errors import TodError
from tod.voices.corpora import read_scenes
from tod.voices.speakers import LARGEST_FILE, Exchange, read_speaker, tidy


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "It's on.\nBye"),
        ("a.TXT", "\ufeff\r\n  It\u2019s   on. \r\n\r\nBye\r\n"),
        ("a", "It's on.\rBye\r"),
        ("a.jsonl", '{"context": "", "reply": "It\'s on."}\n\n{"reply": "Bye"}\n{"reply": null}'),
        ("a.txt", '{"Context": null, "Reply": "It\'s\\non."}\r\n{"REPLY": "Bye", "id": 4}'),
    ],
)
def test_a_file_as_people_save_it(tmp_path, name, content):
    (tmp_path / name).write_bytes(content.encode())
    assert read_speaker(tmp_path / name) == [Exchange("", "It's on."), Exchange("", "Bye")]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", b"\n \n", "holds no reply"),
        ("a.txt", "hi".encode("utf-16"), "not UTF-8"),
        ("a.txt", "hi".encode("utf-16-le"), "not UTF-8"),
        ("a.rtf", b"{\\rtf1 hi}", "formatted document"),
        ("a.csv", b"reply\nhi", "is a table"),
        ("a.jsonl", b'{"reply": "a"}\n{"reply": ', "line 2 is no JSON object"),
        ("a.jsonl", b'["a"]', "line 1 is no JSON object"),
        ("a.jsonl", b'{"text": "a"}', "has no 'reply'"),
        ("a.jsonl", b'{"reply": 4}', "must be text"),
        pytest.param("a.jsonl", b'{"a":' * 100_000, "no JSON object", id="nested"),
        pytest.param("a.txt", b"a" * (LARGEST_FILE + 1), "has over", id="large"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(TodError, match=cause):
        read_speaker(tmp_path / name)


@given(st.lists(st.tuples(st.text(), st.text().filter(tidy)), min_size=1))
def test_any_exchanges_survive_json_lines(tmp_path_factory, pairs):
    path = tmp_path_factory.getbasetemp() / "any.jsonl"
    path.write_text("\n".join(json.dumps({"context": a, "reply": b}) for a, b in pairs))
    assert read_speaker(path) == [Exchange(tidy(a), tidy(b)) for a, b in pairs]


def test_cmu_dog_is_split_by_speaker(shared_data):
    splits = [read_scenes(shared_data / "cmu_dog.zip", each) for each in ("train", "dev", "test")]
    speakers = [{scene.speaker for scene in each} for each in splits]
    assert [*map(len, speakers), len(set().union(*speakers))] == [651, 74, 108, 833]
    first, second = splits[2][:2]
    assert ([*first.history], second.history[0].reply) == ([], first.turns[-1])


def test_personachat_has_a_dev_split_apart_from_train(personas):
    train, dev = (read_scenes(personas, each) for each in ("train", "dev"))
    assert (len(train), len(dev), dev[0].speaker) == (32, 50, "train-32")
    assert (len(train[0].turns), train[0].replies) == (3, (0, 2))
