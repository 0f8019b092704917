"""A small pretrained BERT with low-rank adapters. Written out, since transformers takes seconds to import."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import torch
from torch import Tensor, nn
from torch.nn import functional as F
from torch.nn.utils.rnn import pad_sequence

from tod.decoding.linear import Linear, choose_precision, make_linear
from tod.model.pretrained import Files

SENTENCE_ENCODER = "sentence-transformers/all-MiniLM-L12-v2"
_ROUND = 32  # oneDNN compiles a kernel for each number of tokens


class Bert(Files):
    model_type, prefix, kind, example = "bert", "bert.", "a BERT", SENTENCE_ENCODER

    def pair(self, name: str) -> tuple[Tensor, Tensor]:
        return self.weight(f"{name}.weight"), self.weight(f"{name}.bias")


@dataclass(frozen=True)
class Sentences:
    """Sentences, each encoded by itself. They may be grouped in any leading dimensions."""

    tokens: Tensor  # (..., length), 0 where there is none
    states: Tensor  # (..., length, width)

    @property
    def mask(self) -> Tensor:
        return self.tokens > 0

    def __getitem__(self, index: Any) -> Self:
        """Those at `index`, without the padding that only the others needed."""
        tokens = self.tokens[index]
        length = max(1, int((tokens > 0).sum(-1).max()))
        return type(self)(tokens[..., :length], self.states[..., :length, :][index])

    @classmethod
    def joined(cls, parts: Sequence[Self], dim: int = 0) -> Self:
        length = max(each.tokens.shape[-1] for each in parts)
        gaps = [(each, length - each.tokens.shape[-1]) for each in parts]
        return cls(
            torch.cat([F.pad(each.tokens, (0, gap)) for each, gap in gaps], dim),
            torch.cat([F.pad(each.states, (0, 0, 0, gap)) for each, gap in gaps], dim),
        )


class Adapted(nn.Module):
    """A frozen linear layer plus a product of low rank, which starts at zero."""

    weight: Tensor
    bias: Tensor

    def __init__(self, weight: Tensor, bias: Tensor, rank: int) -> None:
        super().__init__()
        self.register_buffer("weight", weight, persistent=False)
        self.register_buffer("bias", bias, persistent=False)
        self.down = nn.Parameter(torch.randn(rank, weight.shape[1]) * (3 * weight.shape[1]) ** -0.5)
        self.up = nn.Parameter(torch.zeros(weight.shape[0], rank))
        self._merged: Linear | None = None

    def merge(self, precision: str) -> None:
        """For use after training: one product, as the decoder computes its own."""
        self._merged = make_linear(self.weight + self.up @ self.down, self.bias, precision, self.bias.device)
        del self.weight

    def forward(self, x: Tensor) -> Tensor:
        if self._merged:
            return self._merged(x)
        return torch.addmm(F.linear(x, self.weight, self.bias), F.linear(x, self.down), self.up.T)


class Layout:
    """The layers work on a list of tokens with no padding. Only attention needs a grid of sentences."""

    def __init__(self, mask: Tensor) -> None:
        self.mask = mask
        self.rows = mask.flatten().cumsum(0) - 1
        """For each cell of the grid, its token in the list."""
        cells = mask.flatten().nonzero()[:, 0]
        self.cells = F.pad(cells, (0, -len(cells) % _ROUND))
        """For each token in the list, its cell."""


class Layer(nn.Module):
    def __init__(self, bert: Bert, name: str, rank: int) -> None:
        super().__init__()
        self.heads = bert.config["num_attention_heads"]
        weights, biases = zip(
            *(bert.pair(f"{name}.attention.self.{x}") for x in ("query", "key", "value")), strict=True
        )
        self.qkv = Adapted(torch.cat(weights), torch.cat(biases), rank)
        self.mix = Adapted(*bert.pair(f"{name}.attention.output.dense"), rank)
        self.widen = Adapted(*bert.pair(f"{name}.intermediate.dense"), rank)
        self.narrow = Adapted(*bert.pair(f"{name}.output.dense"), rank)
        self.first_norm = _norm(bert, f"{name}.attention.output.LayerNorm")
        self.second_norm = _norm(bert, f"{name}.output.LayerNorm")

    def forward(self, x: Tensor, layout: Layout) -> Tensor:
        qkv = self.qkv(x).float().index_select(0, layout.rows).view(*layout.mask.shape, 3, self.heads, -1)
        with torch.autocast(x.device.type, enabled=False):  # On a CPU, bf16 is slow for short sentences.
            q, k, v = qkv.permute(2, 0, 3, 1, 4)
            read = F.scaled_dot_product_attention(q, k, v, layout.mask[:, None, None])
        x = self.first_norm(
            x + self.mix(read.transpose(1, 2).reshape(-1, x.shape[1]).index_select(0, layout.cells))
        )
        return self.second_norm(x + self.narrow(F.gelu(self.widen(x))))


class Encoder(nn.Module):
    words: Tensor
    places: Tensor

    def __init__(self, base: str, rank: int) -> None:
        super().__init__()
        bert = Bert(base)
        self.tokenizer, self.width = bert.tokenizer, bert.config["hidden_size"]
        self.tokenizer.no_padding()
        self.tokenizer.no_truncation()
        self.begin, self.end = self.tokenizer.encode("").ids
        places = bert.weight("embeddings.position_embeddings.weight")
        places = places + bert.weight("embeddings.token_type_embeddings.weight")[0]
        self.register_buffer("words", bert.weight("embeddings.word_embeddings.weight"), persistent=False)
        self.register_buffer("places", places, persistent=False)
        self.norm = _norm(bert, "embeddings.LayerNorm")
        names = (f"encoder.layer.{i}" for i in range(bert.config["num_hidden_layers"]))
        self.layers = nn.ModuleList(Layer(bert, name, rank) for name in names)

    def pieces(self, text: str) -> list[int]:
        return self.tokenizer.encode(text, add_special_tokens=False).ids

    def forward(self, sentences: Sequence[Sequence[int]]) -> Sentences:
        """`sentences` are `pieces`."""
        rows = [torch.tensor([self.begin, *each, self.end]) for each in sentences]
        tokens = pad_sequence(rows, batch_first=True).to(self.words.device)
        layout = Layout(tokens > 0)
        x = self.norm(
            self.words[tokens.flatten()[layout.cells]] + self.places[layout.cells % tokens.shape[1]]
        )
        for layer in self.layers:
            x = layer(x, layout)
        return Sentences(
            tokens, x.index_select(0, layout.rows).unflatten(0, tokens.shape) * layout.mask[..., None]
        )


def merge(model: nn.Module, precision: str | None = None) -> None:
    """Ready a trained model for use on the CPU, by default in the fastest precision."""
    precision = choose_precision(precision, torch.device("cpu"))
    for module in model.eval().requires_grad_(False).modules():
        if isinstance(module, Adapted):
            module.merge(precision)


def _norm(bert: Bert, name: str) -> nn.LayerNorm:
    norm = nn.LayerNorm(bert.config["hidden_size"], bert.config["layer_norm_eps"])
    norm.weight.data, norm.bias.data = (each.clone() for each in bert.pair(name))
    return norm
