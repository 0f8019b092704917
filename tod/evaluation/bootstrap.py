"""How far a score could move on another sample of dialogues."""

from collections.abc import Callable

import numpy as np

Interval = tuple[float, float]


def intervals(
    statistics: np.ndarray,
    measure: Callable[[np.ndarray], dict[str, float]],
    resamples: int = 1000,
    seed: int = 0,
) -> dict[str, Interval]:
    """A 95% percentile interval for each figure that `measure` computes from summed statistics.

    `statistics` has a row for each dialogue. Whole dialogues are drawn, as their turns aren't independent.
    """
    random = np.random.default_rng(seed)
    count = len(statistics)
    samples = [measure(statistics[random.integers(count, size=count)].sum(axis=0)) for _ in range(resamples)]
    bounds = {name: np.percentile([sample[name] for sample in samples], [2.5, 97.5]) for name in samples[0]}
    return {name: (float(low), float(high)) for name, (low, high) in bounds.items()}
