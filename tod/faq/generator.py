"""A small decoder that words a reply. It reads the context and the entries by latent-weight attention."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from tod.faq.attention import attention
from tod.model.encoder import Encoder, Sentences

LONGEST_REPLY = 48
_WIDTH, _HEADS, _LAYERS = 256, 4, 2
_DROPOUT = 0.1


@dataclass(frozen=True)
class Sources:
    """What a reply is written from: utterances and entries, as (turns, sentences, length)."""

    sentences: Sentences
    weights: Tensor | None  # (turns, sentences)


class Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.norms = nn.ModuleList(nn.LayerNorm(_WIDTH) for _ in range(3))
        self.own = nn.MultiheadAttention(_WIDTH, _HEADS, batch_first=True)
        self.query, self.mix = nn.Linear(_WIDTH, _WIDTH), nn.Linear(_WIDTH, _WIDTH)
        self.feed = nn.Sequential(nn.Linear(_WIDTH, 2 * _WIDTH), nn.GELU(), nn.Linear(2 * _WIDTH, _WIDTH))
        self.drop = nn.Dropout(_DROPOUT)

    def forward(self, x: Tensor, keys: Tensor, values: Tensor, sources: Sources) -> tuple[Tensor, Tensor]:
        """The new states, and each source token's share of the attention: (turns, places, tokens)."""
        later = torch.ones(x.shape[1], x.shape[1], dtype=torch.bool, device=x.device).triu(1)
        normed = self.norms[0](x)
        x = x + self.drop(self.own(normed, normed, normed, attn_mask=later, need_weights=False)[0])
        queries, mask = _by_head(self.query(self.norms[1](x))), sources.sentences.mask
        scores = (queries @ keys.mT * keys.shape[-1] ** -0.5).unflatten(-1, mask.shape[1:])
        weights = None if sources.weights is None else sources.weights[:, None, None]
        shares = attention(scores, mask[:, None, None], weights).flatten(-2)
        x = x + self.drop(self.mix((shares @ values).transpose(1, 2).flatten(2)))
        return x + self.drop(self.feed(self.norms[2](x))), shares.mean(1)


class Generator(nn.Module):
    """It writes only the words of its `vocabulary`, and copies any other from a source."""

    vocabulary: Tensor

    def __init__(self, width: int, vocabulary: Sequence[int]) -> None:
        super().__init__()
        self.register_buffer("vocabulary", torch.tensor(vocabulary))
        self.embed = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, _WIDTH))
        self.places = nn.Parameter(torch.randn(LONGEST_REPLY + 1, _WIDTH) * 0.2)
        self.remember = nn.Linear(width, 2 * _WIDTH)
        self.layers = nn.ModuleList(Layer() for _ in range(_LAYERS))
        self.norm = nn.LayerNorm(_WIDTH)
        self.write, self.gate = nn.Linear(_WIDTH, len(vocabulary)), nn.Linear(_WIDTH, 1)

    def likelihoods(self, encoder: Encoder, replies: Tensor, sources: Sources) -> Tensor:
        """Of each token of the padded `replies` after the first, given those before it."""
        memory = self._memory(encoder, sources)
        tokens, chances = self._next(encoder, replies[:, :-1], memory, sources)
        return (chances * (tokens[:, None] == replies[:, 1:, None])).sum(-1)

    def reply(self, encoder: Encoder, sources: Sources) -> list[int]:
        """The greedy reply for one turn."""
        memory, written = self._memory(encoder, sources), [encoder.begin]
        while len(written) <= LONGEST_REPLY:
            tokens, chances = self._next(encoder, self.vocabulary.new_tensor([written]), memory, sources)
            if (best := int(tokens[0].bincount(chances[0, -1]).argmax())) == encoder.end:
                break
            written.append(best)
        return written[1:]

    def _memory(self, encoder: Encoder, sources: Sources) -> tuple[Tensor, Tensor]:
        """A key holds the word before its own, so that copying means finding the word just written."""
        keys, values = self.remember(sources.sentences.states.flatten(1, 2)).chunk(2, -1)
        words = self.embed(encoder.words[sources.sentences.tokens.flatten(1)])
        return _by_head(keys + words.roll(1, 1)), _by_head(values + words)

    def _next(
        self, encoder: Encoder, written: Tensor, memory: tuple[Tensor, Tensor], sources: Sources
    ) -> tuple[Tensor, Tensor]:
        """The tokens that can come next, with repeats, and their chances at each place."""
        x = self.embed(encoder.words[written]) + self.places[: written.shape[1]]
        for layer in self.layers:
            x, shares = layer(x, *memory, sources)
        x = self.norm(x)
        copies = self.gate(x).float().sigmoid()
        own, copied = self.write(x).float().softmax(-1), F.normalize(shares.float(), p=1, dim=-1)
        tokens = torch.cat([self.vocabulary.expand(len(x), -1), sources.sentences.tokens.flatten(1)], 1)
        return tokens, torch.cat([(1 - copies) * own, copies * copied], -1)


def _by_head(x: Tensor) -> Tensor:
    return x.unflatten(-1, (_HEADS, -1)).transpose(1, 2)
