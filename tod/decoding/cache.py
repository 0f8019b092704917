"""The keys and values of many conversations, allocated once, and attention over them."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn.functional import pad, scaled_dot_product_attention

from tod.decoding.request import LONGEST_PREFIX, Prefix


@dataclass(frozen=True)
class Chunk:
    """Tokens that follow the first `start` of those cached in `seat`."""

    seat: int
    start: int
    tokens: list[int]
    speakers: list[int]
    outputs: int
    """How many of its last tokens the model must predict from."""
    prefix: Prefix | None = None
    fork: int = 0
    """The position of the first token that sees the prefix."""

    @property
    def end(self) -> int:
        return self.start + len(self.tokens)


class Cache:
    def __init__(self, shape: tuple[int, int, int, int, int], dtype: torch.dtype, device: torch.device):
        layers, seats, heads, positions, width = shape
        # Keys in the first `heads`, values in the rest. The system hands out the memory as it is written.
        room = positions + LONGEST_PREFIX
        self.states = torch.empty(layers, seats, 2 * heads, room, width, dtype=dtype, device=device)
        self.causal = torch.full((positions, positions), -torch.inf, dtype=dtype, device=device).triu(1)


class Attention:
    """One pass's attention. What depends only on the chunks is worked out once, for all layers."""

    def __init__(self, cache: Cache, chunks: Sequence[Chunk]) -> None:
        self._states = cache.states
        places = [(chunk.seat, i) for chunk in chunks for i in range(chunk.start, chunk.end)]
        self._seats, self._positions = torch.tensor(places, device=cache.states.device).T
        self._lengths = [len(chunk.tokens) for chunk in chunks]
        self._seen = []
        for chunk in chunks:
            mask = cache.causal[chunk.start : chunk.end, : chunk.end]
            if chunk.prefix:
                # Attention ignores order, so a prefix can lie in the free room behind the seat's tokens.
                states = chunk.prefix.states
                cache.states[:, chunk.seat, :, chunk.end : chunk.end + states.shape[2]] = states
                mask = pad(mask, (0, states.shape[2]))
                mask[: max(0, chunk.fork - chunk.start), chunk.end :] = -torch.inf
            keys, values = cache.states[:, chunk.seat, None, :, : mask.shape[1]].chunk(2, dim=2)
            self._seen.append((keys.unbind(), values.unbind(), mask))

    def __call__(self, layer: int, projected: Tensor, scale: float) -> Tensor:
        """Cache the new tokens and attend from them: queries, keys and values (N, 3 D) to (N, D).

        Rows after the chunks' tokens are padding.
        """
        states, count = self._states[layer], len(self._seats)
        heads = states.shape[1] // 2
        new = projected.to(states.dtype).view(len(projected), 3 * heads, -1)
        states[self._seats, :, self._positions] = new[:count, heads:]
        *queries, padding = new[None, :, :heads].transpose(1, 2).split([*self._lengths, len(new) - count], 2)
        outputs = [
            scaled_dot_product_attention(query, keys[layer], values[layer], mask, scale=scale)
            for query, (keys, values, mask) in zip(queries, self._seen, strict=True)
        ]  # each (1, heads, tokens, d)
        return torch.cat([each.transpose(1, 2) for each in (*outputs, padding)], 1).view(len(new), -1).float()
