"""One pass of GPT-2 over the new tokens of several conversations, each with its own cache.

The conversations' tokens are laid end to end, with no padding between them, so each weight matrix is read
once a pass whether a conversation adds one token or a whole line. Only attention treats them apart.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import layer_norm, scaled_dot_product_attention

from tod.model.network import DialogueModel


@dataclass(frozen=True)
class Chunk:
    """Tokens that follow the first `start` of those cached in `seat`."""

    seat: int
    start: int
    tokens: list[int]
    speakers: list[int]


class CachedModel:
    def __init__(self, model: DialogueModel, seats: int) -> None:
        self.model = model
        config = model.gpt2.config
        self._heads, self._width = config.n_head, config.n_embd // config.n_head
        shape = (config.n_layer, seats, 2, self._heads, config.n_positions, self._width)
        self._cache = torch.empty(shape, dtype=model.gpt2.dtype, device=model.device)

    @torch.inference_mode()
    def step(self, chunks: Sequence[Chunk]) -> Tensor:
        """Cache the chunks, and return the hidden state of each one's last token: (chunks, D)."""
        gpt2: Any = self.model.gpt2
        columns = [
            (token, speaker, chunk.seat, position)
            for chunk in chunks
            for position, (token, speaker) in enumerate(
                zip(chunk.tokens, chunk.speakers, strict=True), chunk.start
            )
        ]
        tokens, speakers, seats, positions = torch.tensor(columns, device=self.model.device).T
        sizes = [len(chunk.tokens) for chunk in chunks]
        masks = [self._mask(chunk) for chunk in chunks]

        x = self.model.embed(tokens, speakers).float() + gpt2.wpe(positions)  # (N, D), in fp32 throughout
        for block, cache in zip(gpt2.h, self._cache, strict=True):
            qkv = block.attn.c_attn(self._norm(block.ln_1, x)).view(-1, 3, self._heads, self._width)
            cache[seats, :, :, positions] = qkv[:, 1:]
            queries = (qkv[:, 0] * block.attn.scaling).transpose(0, 1)[None].split(sizes, dim=2)
            attended = []
            for chunk, query, mask in zip(chunks, queries, masks, strict=True):  # query: (1, heads, n, d)
                keys, values = cache[chunk.seat, :, :, : chunk.start + len(chunk.tokens)].split(1)
                attended.append(scaled_dot_product_attention(query, keys, values, mask, scale=1.0))
            x += block.attn.c_proj(torch.cat(attended, dim=2)[0].transpose(0, 1).flatten(1))
            x += block.mlp(self._norm(block.ln_2, x))
        return self._norm(gpt2.ln_f, x[[end - 1 for end in accumulate(sizes)]], torch.float32)

    def _mask(self, chunk: Chunk) -> Tensor | None:
        """Hides a chunk's later tokens from its earlier ones."""
        count = len(chunk.tokens)
        if count == 1:
            return None
        return self._cache.new_full((count, chunk.start + count), -torch.inf).triu(chunk.start + 1)

    def _norm(self, norm: Any, x: Tensor, dtype: torch.dtype | None = None) -> Tensor:
        normed = layer_norm(x, norm.normalized_shape, norm.weight.float(), norm.bias.float(), norm.eps)
        return normed.to(dtype or self._cache.dtype)
