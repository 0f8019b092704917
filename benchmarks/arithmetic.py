"""The floating-point operations that training needs, and the rate at which this machine can do them."""

from dataclasses import dataclass
from statistics import median

from benchmarks.machine import float_precision
from benchmarks.work import timed

_SHAPES = ((1024, 768, 3072), (1024, 3072, 768), (2048, 2048, 2048))
_PRODUCTS = 25


@dataclass(frozen=True)
class Network:
    layers: int
    width: int
    rank: int
    outputs: int
    """Rows of the cut output layer."""

    def training_operations(self, tokens: int, pairs: int, targets: int) -> int:
        """The matrix products of a forward and a backward pass, at two operations a multiply-add.

        Only what the loss needs counts: `tokens` without padding, `pairs` of a token and one that it may
        see, and output rows for the `targets` alone. A frozen matrix takes two products, since it has no
        gradient of its own; an adapter or attention takes three. Norms, activations, softmax and the
        optimizer count as nothing, though their time counts.
        """
        frozen = 2 * tokens * 12 * self.width**2
        adapters = 3 * tokens * 16 * self.width * self.rank  # inputs and outputs of the 4 matrices: 16 widths
        attention = 3 * pairs * 2 * self.width
        output = 2 * targets * self.width * self.outputs
        return 2 * (self.layers * (frozen + adapters + attention) + output)


def visible_pairs(length: int, before: int = 0) -> int:
    """Each of `length` tokens sees itself, the earlier ones, and `before` more."""
    return length * before + length * (length + 1) // 2


def matrix_rate() -> float:
    """Operations a second of torch's product: the median at the shape and layout that suit it best."""
    import torch

    dtype = torch.bfloat16 if float_precision() == "bf16" else torch.float32
    rates = []
    for rows, inner, columns in _SHAPES:
        left, result = torch.randn(rows, inner).to(dtype), torch.empty(rows, columns, dtype=dtype)
        for right in (torch.randn(inner, columns).to(dtype), torch.randn(columns, inner).to(dtype).T):
            seconds = [timed(torch.mm, left, right, out=result) for _ in range(_PRODUCTS)]
            rates.append(2 * rows * inner * columns / median(seconds))
    return max(rates)
