import json
from dataclasses import replace

import numpy as np
import pytest
import sacrebleu
from hypothesis import given
from hypothesis import strategies as st

from tod.commands.report import print_scores
from tod.evaluation import bleu
from tod.evaluation.bootstrap import intervals
from tod.evaluation.richness import Richness, richness
from tod.evaluation.scores import DomainScores, JudgedDialogue, Verdict, summarize

SENTENCE = st.lists(st.sampled_from(["a", "b", "c."]), max_size=8).map(" ".join)


@given(st.lists(st.lists(st.tuples(SENTENCE, SENTENCE), min_size=1, max_size=3), min_size=1, max_size=4))
def test_summed_statistics_give_sacrebleus_corpus_score(dialogues):
    summed = np.sum([bleu.statistics(*zip(*pairs, strict=True)) for pairs in dialogues], axis=0)
    replies, references = zip(*(pair for pairs in dialogues for pair in pairs), strict=True)
    assert bleu.bleu(summed) == pytest.approx(sacrebleu.corpus_bleu(replies, [references]).score)


def test_the_interval_of_a_rate_is_the_binomial_one_and_is_seeded():
    def interval(seed):
        return intervals(np.array([[1], [0]] * 200), lambda summed: {"rate": summed[0] / 4}, seed=seed)[
            "rate"
        ]

    assert interval(0) == pytest.approx((50 - 1.96 * 2.5, 50 + 1.96 * 2.5), abs=0.5)
    assert interval(0) == interval(0)


@pytest.mark.parametrize(
    ("replies", "expected"),
    [
        (["A b, c!", "a b c"], Richness(3, 3, 1, 0)),
        (["a b", "a c"], Richness(2, 3, 0, 0.5)),
        ([""], Richness(0, 0, 0, 0)),
        ([], Richness(0, 0, 0, 0)),
    ],
)
def test_richness(replies, expected):
    assert richness(replies) == expected


@pytest.fixture
def scores():
    said = ["it is in the north"]
    good, half, bad = Verdict(True, True), Verdict(True, False), Verdict(False, False)
    verdicts = [(good, "spa"), (half, "spa"), (half, "gym"), (bad, "gym")]
    return summarize([JudgedDialogue(said, said, v, {d: v}, v is bad) for v, d in verdicts], "predicted")


def test_summary(scores):
    assert (scores.inform, scores.success, scores.bleu, scores.combined) == (75, 25, 100, 150)
    assert scores.domains == {"gym": DomainScores(50, 0, 2), "spa": DomainScores(100, 50, 2)}
    assert scores.unrequested_contacts == 25
    assert scores.intervals["bleu"] == (100, 100)
    assert scores.signature.startswith("nrefs:1|case:mixed|eff:no|tok:13a|smooth:exp")
    assert json.loads(json.dumps(scores.as_json())) == scores.as_json()


@pytest.mark.parametrize("count", [5, 7])
def test_the_report_fits_80_columns_and_loses_no_figure(scores, capsys, monkeypatch, count):
    monkeypatch.setenv("COLUMNS", "80")
    names = ["attraction", "hotel", "restaurant", "taxi", "train", "hospital", "police"][:count]
    full = replace(scores, domains=dict.fromkeys(names, DomainScores(100, 98.7, 1)))
    print_scores({"predicted state, nucleus decoding": full, "human": full})
    out = capsys.readouterr().out
    assert max(map(len, out.splitlines())) <= 80
    assert out.count("98.7") == 2 * count and "\u2026" not in out
    assert all(word in out for word in [*names, "nucleus", "n=4", "100.0-100.0", "human"])


def test_the_report_shows_outside_text_as_it_is(scores, capsys):
    print_scores({"[/bold]": replace(scores, warnings=("[red]\x1b[2J",))})
    out, err = capsys.readouterr()
    assert "[/bold]" in out
    assert "[red]" in err and "\x1b[2J" not in err
