"""One pass of GPT-2 over the new tokens of several conversations.

The conversations' tokens are laid end to end, with no padding between them, so each weight matrix is read
once a pass whether a conversation adds one token or a whole line. Only attention treats them apart.
"""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import layer_norm

from tod.decoding.cache import Attention, Cache, Chunk
from tod.model.network import DialogueModel


class CachedModel:
    def __init__(self, model: DialogueModel, seats: int) -> None:
        self._model = model
        self._dtype = model.gpt2.dtype
        config = model.gpt2.config
        self._heads, self._width = config.n_head, config.n_embd // config.n_head
        like = model.gpt2.wte.weight
        self._cache = Cache(like, config.n_layer, seats, self._heads, config.n_positions, self._width)

    @torch.inference_mode()
    def step(self, chunks: Sequence[Chunk]) -> Tensor:
        """Cache the chunks, and return the hidden state of each one's last token: (chunks, D)."""
        gpt2: Any = self._model.gpt2
        pairs = [pair for chunk in chunks for pair in zip(chunk.tokens, chunk.speakers, strict=True)]
        tokens, speakers = torch.tensor(pairs, device=self._model.device).T
        attend = Attention(self._cache, chunks)

        x = self._model.embed(tokens, speakers).float() + gpt2.wpe(attend.positions)  # (N, D), kept in fp32
        for layer, block in enumerate(gpt2.h):
            projected = block.attn.c_attn(_norm(block.ln_1, x).to(self._dtype))
            query, key, value = projected.view(-1, 3, self._heads, self._width).unbind(1)
            x += block.attn.c_proj(attend(layer, query * block.attn.scaling, key, value).flatten(1))
            x += block.mlp(_norm(block.ln_2, x).to(self._dtype))
        return _norm(gpt2.ln_f, x[[end - 1 for end in attend.ends]])


def _norm(norm: Any, x: Tensor) -> Tensor:
    return layer_norm(x, norm.normalized_shape, norm.weight.float(), norm.bias.float(), norm.eps)
