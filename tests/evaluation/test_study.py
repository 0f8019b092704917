import json
from math import comb

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tod.errors import TodError
from tod.evaluation.judgements import CHOICES, Header, Judgement, append_judgements, read_judgements
from tod.evaluation.preference import Preference, preference
from tod.evaluation.study import Study, System

A, B, C = (System(x, {f"d{n}": [f"{x} {turn}" for turn in range(4)] for n in range(25)}) for x in "abc")
HEADER = Header(0, {"x": "a.json", "y": "b.json"})


@pytest.fixture
def path(tmp_path):
    return tmp_path / "study" / "judgements.jsonl"


def side_of(name, pair):
    return "1" if pair.replies[0].startswith(name) else "2"


def test_turns_and_sides_are_shuffled_by_the_seed(path):
    pairs = Study(path, A, B).pending()
    assert len({pair.dialogue for pair in pairs[:12]}) > 6
    assert 35 <= sum(side_of("a", pair) == "1" for pair in pairs) <= 65
    assert pairs != Study(path, A, B, seed=1).pending()
    assert not path.exists()


def test_a_study_resumes_as_it_was_whatever_the_order_and_seed(path):
    study = Study(path, A, B, seed=7)
    pairs = study.pending()
    for pair, wanted in zip(pairs, ["a", "a", "a", "b", "tie", "skip"], strict=False):
        study.record(pair, wanted if wanted in CHOICES else side_of(wanted, pair))
    swapped = Study(path, B, System("renamed", dict(reversed(A.replies.items()))))
    assert swapped.pending() == pairs[6:]
    tally = study.tally()
    assert (tally.a.preference, tally.b.wins, tally.ties, tally.skipped, tally.remaining) == (75, 1, 1, 1, 94)
    assert (swapped.tally().a, swapped.tally().b) == (tally.b, tally.a)
    assert json.loads(json.dumps(tally.as_json())) == tally.as_json()
    with pytest.raises(TodError, match="already judged"):
        swapped.record(pairs[0], "1")
    with pytest.raises(TodError, match="A choice is one of"):
        swapped.record(pairs[6], "a")
    with pytest.raises(TodError, match="other replies: those in a and b"):
        Study(path, A, C)


def test_only_turns_that_both_have_and_that_read_differently_are_shown(path):
    a, b = System("a", {"d": ["Hi", "yes", "more"], "e": ["x"]}), System("b", {"d": ["hi", "no"]})
    study = Study(path, a, b, readable=str.lower)
    assert [(pair.dialogue, pair.turn) for pair in study.pending()] == [("d", 1)]
    assert study.tally().identical == 1
    with pytest.raises(TodError, match="nothing to judge"):
        Study(path, a, a)


JUDGEMENT = st.builds(Judgement, st.text(), st.integers(0), st.sampled_from("xy"), st.sampled_from(CHOICES))


@settings(max_examples=15)
@given(st.lists(JUDGEMENT, min_size=2, max_size=4, unique_by=lambda j: (j.dialogue, j.turn)), st.data())
def test_a_file_cut_anywhere_keeps_its_whole_lines_and_can_go_on(tmp_path_factory, judgements, data):
    path = tmp_path_factory.getbasetemp() / "cut.jsonl"
    path.write_bytes(b"")
    *before, last = judgements
    append_judgements(path, HEADER, *before)
    content = path.read_bytes()
    cut = data.draw(st.integers(content.index(b"\n"), len(content)))
    path.write_bytes(content[:cut])
    kept = before[: content[: cut + 1].count(b"\n") - 1]
    assert read_judgements(path) == (HEADER, kept)
    append_judgements(path, HEADER, last)
    assert read_judgements(path) == (HEADER, [*kept, last])


def test_two_consoles_lose_nothing_and_count_a_pair_once(path):
    one, other = Study(path, A, B), Study(path, A, B)
    first, second = one.pending()[:2]
    one.record(first, "tie")
    other.record(first, "skip")
    other.record(second, "tie")
    tally = Study(path, A, B).tally()
    assert (tally.ties, tally.skipped) == (2, 0)


TOP = '{"format": "tod-judgements", "version": 1, "seed": 0, "systems": {"x": "a", "y": "b"}}\n'


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{"sng0073": []}', "not a judgements file"),
        ("my notes\n", "not a judgements file"),
        (TOP.replace('"seed": 0', '"seed": null'), "not a judgements file"),
        (TOP.replace("1", "2"), "has version 2"),
        (TOP + "oops\n", "Line 2"),
        (TOP + '\n{"dialogue": "d", "turn": 0, "first": "z", "choice": "1"}\n', "Line 3"),
    ],
)
def test_another_file_is_refused_and_left_alone(tmp_path, content, message):
    (tmp_path / "file").write_text(content)
    with pytest.raises(TodError, match=message):
        Study(tmp_path / "file", A, B)
    assert (tmp_path / "file").read_text() == content


def independent(wins, losses):
    return preference([f"w{n}" for n in range(wins)], [f"l{n}" for n in range(losses)])


@pytest.mark.parametrize(
    ("wins", "losses", "interval"),
    [(81, 182, (25.35, 36.82)), (0, 20, (0, 20.05)), (1, 28, (0.18, 19.63)), (5, 0, (46.29, 100))],
)
def test_independent_judgements_get_wilsons_corrected_interval(wins, losses, interval):
    assert independent(wins, losses).interval == pytest.approx(interval, abs=0.01)


def test_judgements_of_one_dialogue_count_as_one():
    assert preference(["d", "e"] * 10, []).interval == independent(2, 0).interval
    assert preference([], []) == Preference(0, None, (0, 100))


def test_a_judge_who_tosses_a_coin_seldom_shows_a_preference():
    for count in range(1, 41):
        fooled = [wins for wins in range(count + 1) if independent(wins, count - wins).interval[0] > 50]
        assert 2 * sum(comb(count, wins) for wins in fooled) / 2**count <= 0.05
