"""`x W + b` for decoding, in the fastest precision that the device has instructions for."""

from collections.abc import Callable
from functools import cache

import torch
from torch import Tensor
from torch.nn.functional import linear, pad

from tod.errors import TodError
from tod.model.device import best_dtype, has_int8

Linear = Callable[[Tensor], Tensor]
"""From (N, in) to (N, out), both in fp32."""

_TYPICAL_ROWS = 64  # a hint for oneDNN's choice of layout; any number of rows works
_TRAILER = 8  # bytes that follow each quantized row: its step and its minimum, in fp32


def choose_precision(wanted: str | None, device: torch.device) -> str:
    int8 = has_int8(device) and _sums_are_exact()
    native = {"int8": int8, "bf16": best_dtype(device) == torch.bfloat16, "fp32": True}
    present = [name for name in native if native[name]]
    if wanted and wanted not in present:
        raise TodError(f"This {device.type} has no instructions for {wanted}. Use {' or '.join(present)}.")
    return wanted or present[0]


def make_linear(weight: Tensor, bias: Tensor, precision: str, device: torch.device) -> Linear:
    """`weight` is (out, in)."""
    if precision == "int8":
        return Int8Linear(weight, bias)
    dtype = torch.bfloat16 if precision == "bf16" else torch.float32
    weight, bias = weight.to(device, dtype).contiguous(), bias.to(device, dtype, copy=True)
    if device.type != "cpu" or not torch.backends.mkldnn.is_available():
        return lambda x: linear(x.to(dtype), weight, bias).float()
    packed = torch.ops.mkldnn._reorder_linear_weight(weight, _TYPICAL_ROWS)
    return lambda x: torch.ops.mkldnn._linear_pointwise(x.to(dtype), packed, bias, "none", [], "").float()


class Int8Linear:
    """Weights have a scale for each output, and inputs a range for each token.

    One range for a whole pass would let the huge values of GPT-2's first position wipe out the other tokens,
    and would make a conversation depend on its neighbours in the batch.
    """

    def __init__(self, weight: Tensor, bias: Tensor) -> None:
        self._scales = weight.abs().amax(1).clamp(min=1e-12) / 127
        levels = (weight / self._scales[:, None]).round_()
        self._sums, self._bias = levels.sum(1) * self._scales, bias.clone()
        self._zero_points = torch.zeros(len(weight), dtype=torch.long)
        padded = pad(levels.to(torch.int8), (0, _TRAILER)).contiguous()  # zeros, to meet the trailer
        self._packed = torch.ops.onednn.qlinear_prepack(padded, [_TYPICAL_ROWS, padded.shape[1]])

    def __call__(self, x: Tensor) -> Tensor:
        # x = step * bytes + minimum, so x W = step * (bytes W) + minimum * (the sums of W).
        rows = torch.ops.quantized.embedding_bag_byte_prepack.default(x)
        product = torch.ops.onednn.qlinear_pointwise.default(
            rows, 1.0, 0, self._packed, self._scales, self._zero_points, None, 1.0, 0, x.dtype, "none", [], ""
        )
        trailer = rows.view(torch.float32)
        step, minimum = trailer[:, -2:-1], trailer[:, -1:]
        return torch.addcmul(self._bias, product, step, out=product).addcmul_(minimum, self._sums)


@cache
def _sums_are_exact() -> bool:
    """A CPU without VNNI adds pairs of products in 16 bits. Weights of 7 bits would fit, but score lower."""
    ones, x = torch.ones(64, 64), torch.ones(4, 64).triu()
    return Int8Linear(ones, torch.zeros(64))(x).allclose(x @ ones, rtol=0.01)
