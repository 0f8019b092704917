import math
from dataclasses import replace

import pytest
from sacrebleu import corpus_bleu

from tod.errors import TodError
from tod.voices.predictions import Prediction, read_predictions, write_predictions
from tod.voices.scores import compare, score
from tod.voices.style import habits

MADE = [
    Prediction("a", "I don't like that film at all.", "I don't like that film much!", 6.0, 3, 0.5),
    Prediction("a", "no", "we like that film much", 2.0, 1, 0.2),
    Prediction("b", "Yes it is", "Yes yes", 4.0, 2, 0.2),
]


def test_the_figures():
    figures = {name: each["value"] for name, each in score(MADE).items() if isinstance(each, dict)}
    replies = [each.reply for each in MADE]
    assert figures["perplexity"] == round(math.exp(2), 2)
    assert figures["bleu"] == round(corpus_bleu(replies, [[each.reference for each in MADE]]).score, 2)
    assert figures["distinct_1"] == round(100 * 9 / 14, 2)
    assert figures["distinct_2"] == round(100 * 8 / 11, 2)
    assert figures["self_bleu"] == round(100 * (8 / 14 * 6 / 11 * 4 / 8 * 2 / 6) ** 0.25, 2)
    assert (figures["style_closing"], figures["style"]) == (66.67, 88.89)
    assert figures["persona_similarity"] == 30


@pytest.mark.parametrize(
    ("text", "expected"),
    [("It's fine.", (".", True, True)), ("tom's film!", ("!", False, False)), ('"Why', ("", False, True))],
)
def test_habits(text, expected):
    assert habits(text) == expected


def test_a_comparison_is_paired(tmp_path):
    write_predictions(
        [replace(each, persona_similarity=each.persona_similarity + 0.1) for each in MADE], tmp_path / "p"
    )
    gains = compare(MADE, read_predictions(tmp_path / "p"))
    assert gains["persona_similarity"] == {"value": 10, "interval": [10, 10]}
    assert gains["perplexity"]["interval"] == [0, 0]
    with pytest.raises(TodError, match="different replies"):
        compare(MADE, MADE[1:])
