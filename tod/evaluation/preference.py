"""How often a judge prefers one system to another, and how sure that figure is."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt

from tod.evaluation.bootstrap import Interval

_Z = 1.959964


@dataclass(frozen=True)
class Preference:
    wins: int
    preference: float | None
    """The percentage of decided pairs that the system won. None if none is decided."""
    interval: Interval


def preference(wins: Sequence[str], losses: Sequence[str]) -> Preference:
    """`wins` and `losses` hold the dialogue id of each pair that the system won or lost.

    Judgements of one dialogue aren't independent, and a short study can't show by how much, so the interval
    takes the worst case: that they move as one. A bootstrap would claim certainty after three wins in a row.
    """
    sizes = Counter([*wins, *losses])
    if not sizes:
        return Preference(0, None, (0.0, 100.0))
    share = len(wins) / sizes.total()
    effective = sizes.total() ** 2 / sum(size**2 for size in sizes.values())  # Kish's sample size
    interval = (100 * _at_least(share, effective), 100 * (1 - _at_least(1 - share, effective)))
    return Preference(len(wins), 100 * share, interval)


def _at_least(share: float, count: float) -> float:
    """The lower end of Wilson's 95% interval, with the continuity correction."""
    share -= 1 / (2 * count)
    if share <= 0:
        return 0.0
    spread = _Z * sqrt(count * share * (1 - share) + _Z**2 / 4)
    return (count * share + _Z**2 / 2 - spread) / (count + _Z**2)
