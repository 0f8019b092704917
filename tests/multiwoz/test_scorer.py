import gzip
import json
import zipfile

import pytest
import typer
from fixtures.archive import SPAN, archive_files, encoded, release_files, under, unpack, zipped
from fixtures.town import DIALOGUES
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

from multiwoz.scoring import Scorer, read_predictions
from multiwoz.scoring.predictions import parse_predictions, write_predictions
from multiwoz.source import open_source
from tod.commands.score import score
from tod.errors import TodError


@pytest.fixture(scope="module")
def scorer(tiny_archive):
    return Scorer(open_source(tiny_archive))


@pytest.fixture
def perfect(tiny_archive):
    """The recorded replies and states of the test split."""
    predictions = {}
    for dialogue in open_source(tiny_archive).dialogues("test"):
        replies = [SPAN.sub(r"[\1]", reply) for *_, reply in DIALOGUES["test"][dialogue.id.upper()][1]]
        predictions[dialogue.id] = [
            {"response": reply, "state": turn.belief}
            for reply, turn in zip(replies, dialogue.turns, strict=True)
        ]
    return predictions


def headline(scores):
    return tuple(round(figure, 1) for figure in (scores.inform, scores.success, scores.bleu, scores.combined))


def test_the_recorded_replies_score_as_the_human_row(scorer, perfect):
    scores, human = scorer.score(perfect), scorer.human(perfect)
    assert headline(scores) == headline(human) == (100, 100, 100, 200)
    assert (scores.state, human.state, scores.dialogues, scores.warnings) == ("predicted", "oracle", 3, ())
    assert scorer.references("test")["sng0202"][1] == "TRAINID leaves at TIME."


def test_a_wrong_state_costs_inform_unless_the_gold_is_used(scorer, perfect):
    perfect["sng0201"][0]["state"]["restaurant"]["area"] = "west"
    assert headline(scorer.score(perfect)) == (66.7, 66.7, 100, 166.7)
    stateless = {name: [{"response": turn["response"]} for turn in turns] for name, turns in perfect.items()}
    assert (scorer.score(stateless).inform, scorer.score(stateless).state) == (100, "oracle")


def test_given_active_domains_count_only_if_every_turn_has_them(scorer, perfect):
    dinner = {"sng0201": [turn | {"active_domains": ["hotel"]} for turn in perfect["sng0201"]]}
    assert scorer.score(dinner).inform == 0
    del dinner["sng0201"][-1]["active_domains"]
    assert scorer.score(dinner).inform == 100
    assert "estimated" in scorer.score(dinner).warnings[0]


def test_flaws_are_scored_with_a_warning(scorer, perfect):
    perfect["sng0201"] = perfect["sng0201"][:2]
    perfect["sng0202"][0]["response"] = ""
    perfect["sng0202"][2]["response"] = "it costs [fare]"
    perfect["sng0202"][3]["state"]["Train"] = {}
    scores = scorer.score(perfect)
    assert headline(scores)[:2] == (100, 66.7)
    for warning, subject in zip(scores.warnings, ["sng0201", "Empty", "[fare]", "Train"], strict=True):
        assert subject in warning
    assert headline(scorer.score({"sng0201": []})) == (0, 0, 0, 0)


def test_order_and_spelling_of_ids_change_nothing(scorer, perfect):
    perfect["sng0202"][1]["response"] = "sorry"
    assert scorer.score({f"{n.upper()}.json": t for n, t in reversed(perfect.items())}) == scorer.score(
        perfect
    )


@pytest.mark.parametrize(
    ("predictions", "message"),
    [
        ({}, "no dialogues"),
        ([1], "no dialogues"),
        ({"sng0201": "hello"}, "must be a list"),
        ({"sng0201": ["hello"]}, "Turn 1 of 'sng0201' must be an object"),
        ({"sng0201": [{"response": "a", "state": {"hotel": {"stars": 4}}}]}, 'malformed "state"'),
        ({"sng0201": [{"response": "a", "active_domains": "hotel"}]}, 'malformed "active_domains"'),
        ({"sng0201": [{"response": "a", "state": {}}, {"response": "b"}]}, 'Turn 2 .* has no "state"'),
        ({"sng0201": [], "SNG0201.json": []}, "twice"),
        ({"sng0001": []}, "Not in the dev or test split .*sng0001"),
        ({"sng0201": [{"response": "a"}] * 5}, "4 system turns, not 5"),
    ],
)
def test_bad_predictions_are_refused(scorer, predictions, message):
    with pytest.raises(TodError, match=message):
        scorer.score(predictions)


KEYS = st.sampled_from(["response", "state", "active_domains", "hotel"])
JSON = st.recursive(
    st.none() | st.integers() | KEYS,
    lambda inner: st.lists(inner) | st.dictionaries(KEYS, inner),
    max_leaves=6,
)


@given(st.fixed_dictionaries({"response": KEYS | JSON, "state": JSON, "active_domains": JSON}))
def test_any_json_is_parsed_or_explained(turn):
    try:
        assert parse_predictions({"a": [turn]})["a"][0].response == turn["response"]
    except TodError as error:
        assert "Turn 1 of 'a'" in str(error)


def test_reading_files(tmp_path, perfect):
    content = encoded(perfect)
    good = {"a.json": content, "a.json.gz": gzip.compress(content)}
    bad = {
        "b.json": content[:-9],
        "b.json.gz": gzip.compress(content)[:-20],
        "c.json.gz": content,
        "d.json": b"\xff",
    }
    unpack(good | bad, tmp_path)
    assert [read_predictions(tmp_path / name) for name in good] == [perfect, perfect]
    for name in [*bad, "absent.json", ""]:
        with pytest.raises(TodError, match="predictions file"):
            read_predictions(tmp_path / name)


@pytest.mark.parametrize("name", ["a.json", "a.json.gz"])
def test_written_files_read_back(tmp_path, perfect, name):
    write_predictions(tmp_path / name, perfect)
    assert read_predictions(tmp_path / name) == perfect


def test_the_cache_is_used_and_survives_damage(tiny_archive, perfect, tmp_path, monkeypatch):
    monkeypatch.setenv("TOD_CACHE", str(tmp_path))
    first = Scorer(open_source(tiny_archive)).score(perfect)
    with monkeypatch.context() as patch:
        patch.delattr("multiwoz.source.Source.records")
        assert Scorer(open_source(tiny_archive)).score(perfect) == first
    (cached,) = tmp_path.rglob("*.json")
    cached.write_text('{"sng')
    assert Scorer(open_source(tiny_archive)).score(perfect) == first


def test_a_dialogue_without_a_goal_is_left_out(tmp_path, perfect):
    release = release_files()
    data = json.loads(release["data.json"])
    del data["SNG0202.json"]
    inner = zipped(under("MultiWOZ_2.1", release | {"data.json": encoded(data)}))
    scores = Scorer(open_source(unpack(archive_files() | {"data/MultiWOZ_2.1.zip": inner}, tmp_path))).score(
        perfect
    )
    assert scores.dialogues == 2 and "sng0202" in scores.warnings[0]


def test_a_release_without_spans_borrows_the_references(tmp_path, tiny_archive, perfect, monkeypatch):
    monkeypatch.setenv("TOD_MULTIWOZ", str(tiny_archive))
    scores = Scorer(open_source(unpack(release_files(spans=False), tmp_path))).score(perfect)
    assert headline(scores) == (100, 100, 100, 200)


def test_the_command(tmp_path, tiny_archive, perfect):
    app = typer.Typer()
    app.command()(score)
    perfect["sng0201"][-1]["response"] = ""
    arguments = [str(unpack({"a.json": encoded(perfect)}, tmp_path) / "a.json"), "--data", str(tiny_archive)]
    result = CliRunner().invoke(app, [*arguments, "--json"])
    scores = json.loads(result.stdout)
    assert (scores["inform"], scores["success"], scores["dialogues"]) == (100, 100, 3)
    assert scores["combined"] == 100 + scores["bleu"] < 200
    assert "Empty responses" in result.stderr
    assert "human" in CliRunner().invoke(app, arguments).stdout


@pytest.fixture(scope="module")
def real_scorer(shared_data):
    # The expected figures belong to this copy of the corpus. The official one moves them a little.
    return Scorer(open_source(shared_data / "multiwoz.zip"))


def published(shared_data, name):
    with zipfile.ZipFile(shared_data / "predictions.zip") as archive:
        return json.loads(archive.read(f"{name}.json"))


@pytest.mark.parametrize(
    ("name", "state", "dialogues", "inform", "success", "bleu", "length", "trigrams"),
    [
        ("ubar", "predicted", 1000, 83.4, 70.3, 17.50, 13.54, 5238),
        ("augpt", "predicted", 1000, 76.6, 60.5, 16.67, 12.90, 5843),
        ("pptod", "predicted", 1000, 83.1, 72.7, 18.04, 12.73, 2538),
        ("labes", "predicted", 944, 68.5, 58.1, 18.84, 14.20, 3228),
        ("hdno", "oracle", 1000, 93.3, 83.5, 17.78, 14.96, 315),
        ("sfn", "oracle", 1000, 93.4, 82.3, 14.05, 14.93, 1218),
        ("human", "oracle", 1000, 92.5, 88.8, 100, 14.10, 25558),
    ],
)
def test_agrees_with_the_reference_scorer(
    real_scorer, shared_data, name, state, dialogues, inform, success, bleu, length, trigrams
):
    if name == "human":
        scores = real_scorer.human(real_scorer.references("test"))
    else:
        scores = real_scorer.score(published(shared_data, name))
    assert (scores.state, scores.dialogues) == (state, dialogues)
    assert (scores.inform, scores.success) == pytest.approx((inform, success), abs=0.2)
    assert scores.bleu == pytest.approx(bleu, abs=0.05)
    assert (scores.richness.length, scores.richness.trigrams) == pytest.approx((length, trigrams), rel=0.01)


def test_agrees_with_the_reference_scorer_by_domain(real_scorer, shared_data):
    domains = real_scorer.score(published(shared_data, "ubar")).domains
    assert {name: (round(d.inform, 1), round(d.success, 1)) for name, d in domains.items()} == {
        "attraction": (92.4, 71.5),
        "hotel": (83.8, 68.8),
        "restaurant": (89.9, 74.1),
        "taxi": (100, 77.4),
        "train": (92.5, 81.0),
    }
