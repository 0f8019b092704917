"""CKL's latent weights: two for each utterance of the context, and one for each entry."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from tod.faq.attention import attention, within_sentences
from tod.model.encoder import Sentences

UTTERANCES = 3
"""The context, latest first: the message, the reply before it, and the message before that."""

FAST = 10
"""Multiplies a lone scale or bias, since Adam moves each number at one pace, too slow for those."""


@dataclass(frozen=True)
class Weights:
    for_response: Tensor  # (turns, utterances)
    for_knowledge: Tensor  # (turns, utterances)
    logits: Tensor  # (turns, entries)

    @property
    def knowledge(self) -> Tensor:
        return self.logits.sigmoid()


class Selector(nn.Module):
    """It starts as the pretrained encoder: a latent vector of zeros reads a sentence as its mean."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.context_vector = nn.Parameter(torch.zeros(width))
        self.knowledge_vector = nn.Parameter(torch.zeros(width))
        self.entry_vector = nn.Parameter(torch.zeros(width))
        self.ages = nn.Parameter(torch.randn(UTTERANCES, width) * 0.3)
        self.response_head, self.knowledge_head, self.question_head = _head(width), _head(width), _head(width)
        self.gains = nn.Parameter(torch.eye(UTTERANCES)[0])
        self.scales = nn.Parameter(torch.tensor([1.0, 0.5, 0.3]))
        self.bias = nn.Parameter(torch.tensor(-1.0))

    def asks(self, messages: Sentences) -> Tensor:
        """The logit that each message is a question for an FAQ, whether or not an entry answers it."""
        return self.question_head(_read(self.context_vector, messages)).squeeze(-1)

    def forward(self, context: Sentences, entries: Sentences) -> Weights:
        """`context` is (turns, utterances, length), and all the turns share the `entries`."""
        summaries, present = _read(self.context_vector, context) + self.ages, context.mask.any(-1)
        for_response = self.response_head(summaries).squeeze(-1).sigmoid() * present
        for_knowledge = self.knowledge_head(summaries).squeeze(-1).sigmoid() * present

        shares = attention(context.states @ self.knowledge_vector, context.mask, for_knowledge * self.gains)
        wanted = torch.einsum("tul,tuld->td", shares, context.states)
        entry_shares = within_sentences(entries.states @ self.entry_vector, entries.mask)
        offered = torch.einsum("el,eld->ed", entry_shares, entries.states)
        likeness = F.normalize(wanted, dim=-1) @ F.normalize(offered, dim=-1).T

        # A near miss shares the topic and lacks one word, so each word also looks for its like.
        message = context[:, 0]
        alike = torch.einsum(
            "tmd,eld->teml", F.normalize(message.states, dim=-1), F.normalize(entries.states, dim=-1)
        )
        alike = alike.relu()  # as padding is, so that it makes no difference
        message_shares = within_sentences(message.states @ self.knowledge_vector, message.mask)
        covered = (alike.amax(3) * message_shares[:, None]).sum(-1)
        covering = (alike.amax(2) * entry_shares).sum(-1)
        logits = FAST * (torch.stack([likeness, covered, covering], -1) @ self.scales + self.bias)
        return Weights(for_response, for_knowledge, logits)


def _read(vector: Tensor, sentences: Sentences) -> Tensor:
    shares = within_sentences(sentences.states @ vector, sentences.mask)
    return (shares[..., None, :] @ sentences.states).squeeze(-2)


def _head(width: int) -> nn.Module:
    return nn.Sequential(nn.Linear(width, width // 3), nn.GELU(), nn.Linear(width // 3, 1))
