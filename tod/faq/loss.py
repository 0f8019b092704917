"""CKL's four losses under their learned balance, and two that teach it when to keep quiet."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional as F
from torch.nn.utils.rnn import pad_sequence

from tod.faq.attention import NEVER
from tod.faq.cases import Case, Faq
from tod.faq.generator import LONGEST_REPLY, Sources
from tod.faq.model import Ckl, shortlist
from tod.faq.selector import FAST, UTTERANCES
from tod.text.tfidf import words

BALANCED = ("response_weights", "context_weights", "knowledge_weights", "reply")
_LEAST_CHANCE = 1e-5  # of a word that the generator can neither write nor copy


@dataclass(frozen=True)
class Part:
    faq: Faq
    share: float
    """Of the step's cases."""


class CklLoss(nn.Module):
    def __init__(self, model: Ckl, dtype: torch.dtype) -> None:
        super().__init__()
        self.model, self.dtype = model, dtype
        self.log_variances = nn.Parameter(torch.zeros(len(BALANCED)))

    def forward(self, part: Part) -> dict[str, Tensor]:
        losses = self.losses(part.faq)
        # Kendall et al. 2018: a loss that stays large is taken to be noisy, and counts for less.
        four = torch.stack([losses[name] for name in BALANCED])
        log_variances = FAST * self.log_variances
        balanced = (four * (-log_variances).exp() + log_variances).sum() / 2
        losses["loss"] = balanced + losses["ranking"] + losses["question"]
        return {name: value * part.share for name, value in losses.items()}

    def losses(self, faq: Faq) -> dict[str, Tensor]:
        model, cases, device = self.model, faq.cases, self.log_variances.device
        with torch.autocast(device.type, self.dtype, enabled=self.dtype != torch.float32):
            context, entries = model.contexts([each.context for each in cases]), model.entries(faq.entries)
            talk = model.messages(faq.talk)
        weights = model.selector(context, entries)
        gold = torch.tensor(
            [[i == each.gold for i in range(len(faq.entries))] for each in cases], device=device
        )
        answers = ["" if each.gold is None else faq.entries[each.gold] for each in cases]
        for_response = gold.new_tensor([targets(each.context, each.response) for each in cases])
        for_knowledge = gold.new_tensor(
            [targets(each.context, text) for each, text in zip(cases, answers, strict=True)]
        )

        chosen = shortlist(weights.logits.masked_fill(gold, -NEVER))
        reply = self._reply(cases, model.sources(context, entries, weights, chosen))
        asks, talks = model.selector.asks(context[:, 0]), model.selector.asks(talk)
        return {
            "response_weights": F.mse_loss(weights.for_response, for_response.float()),
            "context_weights": F.mse_loss(weights.for_knowledge, for_knowledge.float()),
            "knowledge_weights": (weights.knowledge - gold.float()).square().sum(1).mean(),
            "reply": reply,
            "ranking": ranking(weights.logits, gold),
            "question": F.softplus(-asks).mean() + F.softplus(talks).mean(),
        }

    def _reply(self, cases: Sequence[Case], sources: Sources) -> Tensor:
        encoder = self.model.encoder
        rows = (
            [encoder.begin, *encoder.pieces(each.response), encoder.end][: LONGEST_REPLY + 1]
            for each in cases
        )
        replies = pad_sequence([*map(torch.tensor, rows)], batch_first=True).to(self.log_variances.device)
        chances = self.model.generator.likelihoods(encoder, replies, sources)
        counted = (replies[:, 1:] > 0) & (replies[:, 1:2] != encoder.end)
        return -((chances + _LEAST_CHANCE).log() * counted).sum() / counted.sum().clamp(min=1)


def ranking(logits: Tensor, gold: Tensor) -> Tensor:
    """Cross-entropy over the entries and `none`, whose logit is 0, and again with the right entry removed."""
    with_none = F.pad(logits, (0, 1))
    right = torch.cat([gold, ~gold.any(1, keepdim=True)], 1)
    removed = F.pad(logits.masked_fill(gold, NEVER), (0, 1))
    return -(with_none.log_softmax(1)[right].mean() + 0.5 * removed.log_softmax(1)[:, -1].mean())


def targets(context: Sequence[str], text: str) -> list[bool]:
    """For each utterance, latest first, whether it is the last or the one most like `text` in its words."""
    scores = [word_f1(each, text) for each in reversed(context[-UTTERANCES:])]
    return [age in (0, scores.index(max(scores))) for age in range(UTTERANCES)]


def word_f1(one: str, other: str) -> float:
    first, second = Counter(words(one)), Counter(words(other))
    return 2 * (first & second).total() / max(1, first.total() + second.total())
