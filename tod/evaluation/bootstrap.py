"""How far a score could move on another sample of dialogues."""

from collections.abc import Callable
from typing import Any

import numpy as np

Interval = tuple[float, float]
Measure = Callable[[np.ndarray], dict[str, float]]


def figures(statistics: np.ndarray, measure: Measure, digits: int = 1) -> dict[str, Any]:
    """Each figure's value and interval, rounded for a report."""
    bounds = intervals(statistics, measure)
    return {
        name: {"value": round(float(value), digits), "interval": [round(x, digits) for x in bounds[name]]}
        for name, value in measure(statistics.sum(0)).items()
    }


def intervals(
    statistics: np.ndarray, measure: Measure, resamples: int = 1000, seed: int = 0
) -> dict[str, Interval]:
    """A 95% percentile interval for each figure that `measure` computes from summed statistics."""
    samples = resample(statistics, measure, resamples, seed)
    return {name: middle(values) for name, values in samples.items()}


def resample(statistics: np.ndarray, measure: Measure, resamples: int, seed: int) -> dict[str, np.ndarray]:
    """Each figure's value in every resample.

    `statistics` has a row for each dialogue. Whole dialogues are drawn, as their turns aren't independent.
    """
    random = np.random.default_rng(seed)
    count = len(statistics)
    # Weighting the rows is faster than copying them, and floats hold counts exactly.
    rows = statistics.astype(float)
    draws = (np.bincount(random.integers(count, size=count), minlength=count) for _ in range(resamples))
    samples = [measure(times @ rows) for times in draws]
    return {name: np.array([sample[name] for sample in samples]) for name in samples[0]}


def middle(values: np.ndarray) -> Interval:
    """The range of the middle 95%."""
    low, high = np.percentile(values, [2.5, 97.5])
    return float(low), float(high)
