"""The three ways to start MORPHEUS's codebook from the vectors of persona sentences."""

from typing import Literal

import torch
from torch import Tensor

Start = Literal["sequential", "average", "em"]

CODES = 100
_EM_STEPS = 50
_LEAST_VARIANCE = 1e-5


def start_codes(vectors: Tensor, start: Start, count: int = CODES) -> Tensor:
    """(sentences, width) to (count, width). There must be at least `count` sentences."""
    if start == "sequential":
        return vectors[:count].clone()
    if start == "average":
        return torch.stack([batch.mean(0) for batch in vectors.tensor_split(count)])
    return _mixture_means(vectors, count)


def _mixture_means(x: Tensor, count: int) -> Tensor:
    """Expectation-maximization for Gaussians with diagonal covariances."""
    means = _spread_out(x, count)
    variances, weights = x.var(0).expand_as(means) + _LEAST_VARIANCE, torch.ones(count) / count
    for _ in range(_EM_STEPS):
        distances = x**2 @ (1 / variances).T - 2 * x @ (means / variances).T + (means**2 / variances).sum(1)
        shares = (weights.log() - (distances + variances.log().sum(1)) / 2).softmax(1)  # (sentences, count)
        sizes = shares.sum(0)[:, None] + 1e-9
        means = shares.T @ x / sizes
        variances = (shares.T @ x**2 / sizes - means**2).clamp(min=0) + _LEAST_VARIANCE
        weights = sizes[:, 0] / len(x)
    return means


def _spread_out(x: Tensor, count: int) -> Tensor:
    """k-means++: each next point is drawn by its squared distance from those before."""
    chosen, distances = [x[0]], torch.full((len(x),), torch.inf)
    while len(chosen) < count:
        distances = distances.minimum((x - chosen[-1]).square().sum(1))
        chosen.append(x[int(torch.multinomial(distances + 1e-12, 1))])
    return torch.stack(chosen)
