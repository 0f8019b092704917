"""The scores of predictions, from statistics that are kept by speaker so that speakers can be resampled."""

import math
from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
from sacrebleu.metrics.helpers import extract_all_word_ngrams
from sacrebleu.tokenizers.tokenizer_13a import Tokenizer13a

from tod.errors import TodError
from tod.evaluation import bleu
from tod.evaluation.bootstrap import figures
from tod.evaluation.rouge import rouge
from tod.voices.predictions import Prediction
from tod.voices.style import HABITS, habits

_BLEU = 2 + 2 * bleu.ORDER
"""The statistics of a BLEU score."""


def score(predictions: Sequence[Prediction]) -> dict[str, Any]:
    """Each figure with its 95% interval. All but perplexity are percentages."""
    return _counts(predictions) | figures(_by_speaker(predictions), partial(_measure, predictions[0]), 2)


def compare(first: Sequence[Prediction], second: Sequence[Prediction]) -> dict[str, Any]:
    """The second's figures less the first's, with intervals from the same draws of speakers."""
    if [(x.speaker, x.reference) for x in first] != [(x.speaker, x.reference) for x in second]:
        raise TodError(
            "The two files are of different replies. Evaluate both with the same data, --split and --limit."
        )

    def gains(summed: np.ndarray) -> dict[str, float]:
        before, after = (_measure(first[0], each) for each in np.split(summed, 2))
        return {name: after[name] - before[name] for name in before}

    return _counts(first) | figures(np.hstack([_by_speaker(first), _by_speaker(second)]), gains, 2)


def _counts(predictions: Sequence[Prediction]) -> dict[str, Any]:
    return {"speakers": len({each.speaker for each in predictions}), "replies": len(predictions)}


def _by_speaker(predictions: Sequence[Prediction]) -> np.ndarray:
    tokenize = Tokenizer13a()
    grams = [extract_all_word_ngrams(tokenize(each.reply.lower()), 1, bleu.ORDER)[0] for each in predictions]
    everywhere = defaultdict[tuple[str, ...], list[int]](list)
    for gram, count in (pair for own in grams for pair in own.items()):
        everywhere[gram].append(count)
    totals = {gram: sum(counts) for gram, counts in everywhere.items()}
    most = {gram: sorted([0, *counts])[-2:] for gram, counts in everywhere.items()}

    rows = defaultdict[str, list[list[float]]](list)
    for each, own in zip(predictions, grams, strict=True):
        sizes, new, repeated = np.zeros((3, bleu.ORDER))
        for gram, count in own.items():
            second, highest = most[gram]
            sizes[len(gram) - 1] += count
            new[len(gram) - 1] += count / totals[gram]  # These shares add up to the number of distinct ones.
            repeated[len(gram) - 1] += second if count == highest else count
        agreed = [own == true for own, true in zip(habits(each.reply), habits(each.reference), strict=True)]
        overlap = rouge(each.reply, each.reference)["rougeL"]
        rows[each.speaker].append(
            [
                *bleu.statistics([each.reply], [each.reference]),
                *(sizes[0], sizes[0], *repeated, *sizes),
                *(1, each.surprise, each.tokens, overlap, each.persona_similarity or 0, *new[:2], *agreed),
            ]
        )
    return np.array([np.sum(own, 0) for own in rows.values()])


def _measure(sample: Prediction, summed: np.ndarray) -> dict[str, float]:
    against_true, against_others, rest = np.split(summed, [_BLEU, 2 * _BLEU])
    count, surprise, tokens, overlap, similarity, words, pairs, *agreed = rest
    sizes = np.maximum(1, against_others[-bleu.ORDER :])
    measures = {
        "perplexity": math.exp(surprise / tokens),
        "bleu": bleu.bleu(against_true),
        "bleu_1": bleu.bleu(against_true, 1),
        "bleu_2": bleu.bleu(against_true, 2),
        "rouge_l": overlap / count,
        "distinct_1": 100 * words / sizes[0],
        "distinct_2": 100 * pairs / sizes[1],
        "self_bleu": bleu.bleu(against_others),
        "style": 100 * sum(agreed) / len(agreed) / count,
        **{f"style_{name}": 100 * each / count for name, each in zip(HABITS, agreed, strict=True)},
    }
    return measures | (
        {} if sample.persona_similarity is None else {"persona_similarity": 100 * similarity / count}
    )
