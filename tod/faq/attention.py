"""Latent-weight attention: a softmax inside each sentence, and the sentences summed by their weights."""

from torch import Tensor

NEVER = -1e4  # finite, so that a sentence without tokens gives no NaN


def within_sentences(scores: Tensor, mask: Tensor) -> Tensor:
    """Each token's share of its own sentence. Both are (..., sentences, length)."""
    return scores.masked_fill(~mask, NEVER).softmax(-1) * mask


def attention(scores: Tensor, mask: Tensor, weights: Tensor | None) -> Tensor:
    """Each token's share of the result. Without `weights` (..., sentences), one softmax spans them all."""
    if weights is None:
        return within_sentences(scores.flatten(-2), mask.flatten(-2)).view_as(scores)
    return within_sentences(scores, mask) * weights[..., None]
