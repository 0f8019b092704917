"""The keys and values of many conversations, allocated once, and attention over them.

Most conversations add one token a pass, and a CPU's attention kernel costs far more to start than such a
query needs. But a query's scores are a weighted sum of the rows of the transposed keys, and its output is
a weighted sum of values. `embedding_bag` computes any number of such sums, of any lengths, in one call.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

import torch
from torch import Tensor
from torch.nn.functional import embedding_bag, scaled_dot_product_attention

PAGE = 64
"""Keys are stored transposed, this many positions together."""

_LONGEST_SUMMED = 4
"""A longer chunk is better off with matrix products, which read its keys once for all its queries."""


@dataclass(frozen=True)
class Chunk:
    """Tokens that follow the first `start` of those cached in `seat`."""

    seat: int
    start: int
    tokens: list[int]
    speakers: list[int]

    @property
    def end(self) -> int:
        return self.start + len(self.tokens)


class Cache:
    def __init__(self, like: Tensor, layers: int, seats: int, heads: int, positions: int, width: int) -> None:
        pages = -(-positions // PAGE)
        self.keys = like.new_empty(layers, seats, heads, pages, width, PAGE)
        self.values = like.new_empty(layers, seats, heads, pages * PAGE, width)


class Attention:
    """One pass's attention. What depends only on the chunks is worked out once, for all layers."""

    def __init__(self, cache: Cache, chunks: Sequence[Chunk]) -> None:
        self._cache = cache
        device = cache.keys.device
        longest = _LONGEST_SUMMED if device.type == "cpu" else 0
        places = [(c.seat, i, len(c.tokens) <= longest) for c in chunks for i in range(c.start, c.end)]
        self._seats, self.positions, summed = torch.tensor(places, device=device).T
        self.ends = list(accumulate(len(chunk.tokens) for chunk in chunks))
        self._summed = summed.nonzero()[:, 0]
        if len(self._summed):
            self._sums = _Sums(cache, self._seats[self._summed], self.positions[self._summed])
        self._multiplied = [
            (chunk, slice(end - len(chunk.tokens), end), self._mask(chunk))
            for chunk, end in zip(chunks, self.ends, strict=True)
            if len(chunk.tokens) > longest
        ]

    def __call__(self, layer: int, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        """Cache the new tokens and attend from them. All are (N, heads, d), and `query` is scaled."""
        keys, values = self._cache.keys[layer], self._cache.values[layer]
        keys[self._seats, :, self.positions // PAGE, :, self.positions % PAGE] = key
        values[self._seats, :, self.positions] = value
        output = torch.empty_like(query)
        if len(self._summed):
            output[self._summed] = self._sums(query[self._summed], keys, values)
        for chunk, rows, mask in self._multiplied:
            own_keys = keys[chunk.seat, None, :, : -(-chunk.end // PAGE)].mT.flatten(2, 3).contiguous()
            output[rows] = scaled_dot_product_attention(
                query[None, rows].transpose(1, 2),
                own_keys[:, :, : chunk.end],
                values[chunk.seat, None, :, : chunk.end],
                mask,
                scale=1.0,
            )[0].transpose(0, 1)
        return output

    def _mask(self, chunk: Chunk) -> Tensor:
        """Hides a chunk's later tokens from its earlier ones."""
        return self._cache.keys.new_full((len(chunk.tokens), chunk.end), -torch.inf).triu(chunk.start + 1)


class _Sums:
    """Attention as weighted sums, for queries at `positions` of `seats`. A lane is one head of one query."""

    def __init__(self, cache: Cache, seats: Tensor, positions: Tensor) -> None:
        _, _, heads, pages, width, _ = cache.keys.shape
        homes = (seats[:, None] * heads + torch.arange(heads)).flatten()  # each lane's place in the cache
        lengths = (positions + 1).repeat_interleave(heads)
        self._span = -(-int(lengths.max()) // PAGE)  # in pages
        self._hidden = torch.arange(self._span * PAGE) >= lengths[:, None]  # (lanes, T)

        self._lanes, page = (~self._hidden[:, ::PAGE]).nonzero(as_tuple=True)
        self._pages = self._lanes * self._span + page
        self._key_rows = ((homes[self._lanes] * pages + page) * width)[:, None] + torch.arange(width)

        lane, position = (~self._hidden).nonzero(as_tuple=True)
        self._seen = lane * self._span * PAGE + position
        self._value_rows = homes[lane] * pages * PAGE + position
        self._starts = lengths.cumsum(0) - lengths

    def __call__(self, query: Tensor, keys: Tensor, values: Tensor) -> Tensor:
        lanes = query.flatten(0, 1)  # (lanes, d)
        scores = lanes.new_empty(len(lanes) * self._span, PAGE)
        by_page = embedding_bag(
            self._key_rows, keys.view(-1, PAGE), mode="sum", per_sample_weights=lanes[self._lanes]
        )
        scores.index_copy_(0, self._pages, by_page)
        weights = scores.view_as(self._hidden).masked_fill_(self._hidden, -torch.inf).softmax(-1)
        seen = weights.flatten().index_select(0, self._seen)
        rows = values.flatten(0, 2)
        return embedding_bag(
            self._value_rows, rows, self._starts, mode="sum", per_sample_weights=seen
        ).view_as(query)
