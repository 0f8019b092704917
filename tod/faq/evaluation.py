"""How often the right entry comes first, how often the model keeps quiet, and how well it words replies."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from tod.evaluation import bleu, bootstrap
from tod.evaluation.rouge import rouge
from tod.faq.cases import Case, Faq
from tod.faq.model import Ckl
from tod.model.encoder import Encoder
from tod.text.tfidf import TfIdf

Scorer = Callable[[Faq], Tensor]
"""A score for each case and each entry."""


@torch.no_grad()
def evaluate(
    model: Ckl, faqs: Sequence[Faq], trained: Sequence[Faq] = (), replies: bool = True
) -> dict[str, Any]:
    """Percentages, each with its 95% interval. `trained` tells which entries were ever gold."""
    golds = {(faq.key, case.gold) for faq in trained for case in faq.cases}
    rivals = {"untuned": _untuned(model), "tfidf": _tfidf}
    rows = _outcomes(_weights(model), faqs, golds)
    first, new, best, runner_up = rows[~np.isnan(rows[:, 0])].T
    figures = {
        "turns": len(first),
        "never_gold_turns": int(new.sum()),
        "first": _mean(first),
        "first_never_gold": _mean(first[new > 0]),
        "answered_right": _mean(first * (best >= model.threshold)),
        "answered_wrong": _mean((1 - first) * (best >= model.threshold)),
        "quiet_without_entry": _mean(runner_up < model.threshold),
        "quiet_if_unanswered": _mean(rows[np.isnan(rows[:, 0]), 2] < model.threshold),
    }
    for name, scorer in rivals.items():
        rows = _outcomes(scorer, faqs, golds)
        first, new = rows[~np.isnan(rows[:, 0]), :2].T
        figures |= {f"{name}_first": _mean(first), f"{name}_first_never_gold": _mean(first[new > 0])}
    return {name: value for name, value in figures.items() if value is not None} | (
        _wording(model, faqs) if replies else {}
    )


@torch.no_grad()
def choose_threshold(model: Ckl, dev: Sequence[Faq]) -> float:
    """That of the most right answers less wrong ones, when each case is asked with and without its entry."""
    first, _, best, runner_up = _outcomes(_weights(model), dev, ()).T
    gains = np.where(first == 1, 1, -1)

    def profit(threshold: float) -> int:
        return int(gains[best >= threshold].sum() - (runner_up >= threshold).sum())

    return max((step / 20 for step in range(1, 20)), key=profit)


def _outcomes(scorer: Scorer, faqs: Sequence[Faq], golds: Collection[tuple[str, int | None]]) -> np.ndarray:
    """For each case: is its entry first, is that new, the best score, and the best of the other entries."""
    rows = []
    for faq in faqs:
        for case, scores in zip(faq.cases, scorer(faq).cpu().numpy(), strict=True):
            if case.gold is None:
                rows.append([np.nan, np.nan, scores.max(), np.nan])
            else:
                others = np.delete(scores, case.gold).max(initial=-np.inf)
                rows.append(
                    [scores[case.gold] > others, (faq.key, case.gold) not in golds, scores.max(), others]
                )
    return np.array(rows, dtype=float)


def _weights(model: Ckl) -> Scorer:
    def score(faq: Faq) -> Tensor:
        context = model.contexts([case.context for case in faq.cases])
        return model.selector(context, model.entries(faq.entries)).logits.double().sigmoid()

    return score


def _untuned(model: Ckl) -> Scorer:
    """The cosine between the means of the question's and the entry's states. New adapters add nothing."""
    encoder = Encoder(model.settings.base, 1)

    def embed(texts: Sequence[str]) -> Tensor:
        return F.normalize(encoder([encoder.pieces(text)[:254] for text in texts]).states.sum(1), dim=-1)

    return lambda faq: embed([case.context[-1] for case in faq.cases]) @ embed(faq.entries).T


def _tfidf(faq: Faq) -> Tensor:
    index = TfIdf(faq.entries)
    return torch.tensor([index.similarities(case.context[-1]) for case in faq.cases])


def _wording(model: Ckl, faqs: Sequence[Faq]) -> dict[str, Any]:
    """Against the recorded reply, spelled as the generator would spell it."""
    encoder, rows = model.encoder, []
    for case, reply in _replies(model, faqs):
        reference = encoder.tokenizer.decode(encoder.pieces(case.response))
        rows.append([1, rouge(reply, reference)["rougeL"], *bleu.statistics([reply], [reference])])
    return bootstrap.figures(
        np.array(rows), lambda sums: {"bleu": bleu.bleu(sums[2:]), "rouge_l": sums[1] / sums[0]}
    )


def _replies(model: Ckl, faqs: Sequence[Faq]) -> Iterator[tuple[Case, str]]:
    for faq in faqs:
        entries = model.entries(faq.entries)
        for case in filter(lambda case: case.response, faq.cases):
            context = model.contexts([case.context])
            yield case, model.reply(context, entries, model.selector(context, entries))


def _mean(hits: np.ndarray) -> dict[str, Any] | None:
    if not len(hits):
        return None
    return bootstrap.figures(100 * hits[:, None].astype(float), lambda sums: {"": sums[0] / len(hits)})[""]
