import json

import pytest

from tod.errors import TodError
from tod.evaluation.paired import compare
from tod.evaluation.scores import JudgedCorpus, JudgedDialogue, Verdict, summarize


def corpus(successes, state="predicted", reply=None):
    replies, references = ([reply], ["it is in the north of town"]) if reply else ([], [])
    dialogues = {
        f"d{n:03}": JudgedDialogue(replies, references, Verdict(True, bool(won)), {}, 0)
        for n, won in enumerate(successes)
    }
    return JudgedCorpus(dialogues, state)


def test_a_system_against_itself():
    same = corpus([1, 0] * 15, reply="it is in the north")
    comparison = compare(same, same, 100)
    assert {(d.difference, d.interval, d.p) for d in comparison.differences.values()} == {(0, (0, 0), 1)}
    assert comparison.warnings == ()


def test_pairing_gives_mcnemars_answer():
    # 30 dialogues for A and 16 for B, of 400: a standard error of 1.69 points, where unpaired it is 3.5.
    agreed = [1, 0] * 177
    a, b = corpus([1] * 30 + [0] * 16 + agreed), corpus([0] * 30 + [1] * 16 + agreed)
    success = compare(a, b, 2000).differences["success"]
    assert (success.a, success.b, success.difference) == (51.75, 48.25, 3.5)
    assert success.interval == pytest.approx((3.5 - 1.96 * 1.69, 3.5 + 1.96 * 1.69), abs=0.3)
    assert success.p == pytest.approx(0.045, abs=0.015)


def test_the_scores_are_those_of_scoring_and_swapping_only_turns_the_sign():
    a, b = corpus([1, 1, 0] * 4, reply="it is in the north"), corpus([0, 1] * 6, reply="it is in the south")
    forth, back = compare(a, b, 100), compare(b, a, 100)
    scores = summarize(list(a.dialogues.values()), "predicted")
    for name, each in forth.differences.items():
        other = back.differences[name]
        assert (each.a, each.difference, each.p) == (getattr(scores, name), -other.difference, other.p)
        assert each.interval == pytest.approx((-other.interval[1], -other.interval[0]))
    assert forth == compare(a, b, 100)
    assert forth.differences != compare(a, b, 100, seed=1).differences
    assert json.loads(json.dumps(forth.as_json())) == forth.as_json()


@pytest.mark.parametrize(("count", "p"), [(1, 1), (3, 0.25), (6, 1 / 32), (40, 2 / 200)])
def test_a_clean_sweep_is_only_as_sure_as_its_size_allows(count, p):
    comparison = compare(corpus([1] * count), corpus([0] * count), 199)
    assert comparison.differences["success"].p == p
    assert any("too narrow" in warning for warning in comparison.warnings) == (count < 30)


def test_unlike_systems_are_compared_with_a_warning():
    comparison = compare(corpus([1] * 30 + [0] * 5), corpus([1] * 30, "oracle"), 10)
    assert (comparison.dialogues, comparison.differences["success"].a) == (30, 100)
    dialogues, states = comparison.warnings
    assert "A has 35 and B has 30. Only the 30" in dialogues
    assert "favours B" in states


def test_what_cant_be_compared():
    with pytest.raises(TodError, match="share no dialogue"):
        compare(corpus([1]), corpus([]))
    with pytest.raises(TodError, match="at least 1 resample"):
        compare(corpus([1]), corpus([1]), 0)
