"""Attention for training on a CPU: batched products that skip the masked half of the scores."""

from typing import Any

import torch
from torch import Tensor, nn
from transformers import AttentionInterface

BLOCKED = "tod_blocked"
BLOCK = 128


class BlockedAttention(torch.autograd.Function):
    """Each block of queries meets only the keys up to its own end, so the mask must hide later keys.

    The backward pass is written out because autograd would pad each slice's gradient to full size.
    """

    @staticmethod
    def forward(ctx: Any, query: Tensor, key: Tensor, value: Tensor, mask: Tensor, scale: float) -> Tensor:
        # query: (heads, T, d); key, value: (heads, past + T, d); mask: (T, past + T), added to the scores
        query, past = query * scale, key.shape[1] - query.shape[1]
        output = torch.empty_like(query)
        saved = []
        for start in range(0, len(mask), BLOCK):
            end = start + BLOCK
            seen = past + end
            # oneDNN wants contiguous operands; copied once here, they serve the backward pass too.
            q, k, v = (x.contiguous() for x in (query[:, start:end], key[:, :seen], value[:, :seen]))
            weights = (q @ k.mT).add_(mask[start:end, :seen]).softmax(-1)  # (heads, BLOCK, seen)
            output[:, start:end] = weights @ v
            saved += [q, k, v, weights]
        ctx.save_for_backward(*saved)
        ctx.scale, ctx.keys = scale, key.shape
        return output

    @staticmethod
    def backward(ctx: Any, d_output: Tensor) -> tuple[Tensor | None, ...]:
        d_query, d_key, d_value = torch.zeros_like(d_output), *d_output.new_zeros(2, *ctx.keys)
        saved = iter(ctx.saved_tensors)
        for start in range(0, d_output.shape[1], BLOCK):
            end = start + BLOCK
            q, k, v, weights = (next(saved) for _ in range(4))
            d_block = d_output[:, start:end].contiguous()
            d_scores = torch._softmax_backward_data(d_block @ v.mT, weights, -1, weights.dtype)
            d_query[:, start:end] = d_scores @ k
            d_key[:, : k.shape[1]] += d_scores.mT @ q
            d_value[:, : k.shape[1]] += weights.mT @ d_block
        return d_query.mul_(ctx.scale), d_key, d_value, None, None


def blocked_attention(
    module: nn.Module, query: Tensor, key: Tensor, value: Tensor, mask: Tensor, scaling: float, **_: Any
) -> tuple[Tensor, None]:
    """transformers' attention interface: (1, heads, T, d) and a (1, 1, T, keys) mask to (1, T, heads, d)."""
    if mask is None or len(query) != 1:
        raise ValueError("Blocked attention takes one whole row with its mask.")
    output = BlockedAttention.apply(query.squeeze(0), key.squeeze(0), value.squeeze(0), mask[0, 0], scaling)
    return output.transpose(0, 1).unsqueeze(0), None


AttentionInterface.register(BLOCKED, blocked_attention)
