"""Whether two systems' scores differ by more than the choice of dialogues explains."""

from collections import Counter
from collections.abc import Collection
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from tod.errors import TodError
from tod.evaluation import bleu
from tod.evaluation.bootstrap import Interval, middle, resample
from tod.evaluation.scores import JudgedCorpus, StateKind, headline, statistics

RESAMPLES = 5000
_FEW_DIALOGUES = 30


@dataclass(frozen=True)
class Difference:
    a: float
    b: float
    difference: float
    """A minus B."""
    interval: Interval
    p: float
    """Two-sided, and never 0."""


@dataclass(frozen=True)
class Comparison:
    differences: dict[str, Difference]
    """Of `inform`, `success`, `bleu` and `combined`."""
    dialogues: int
    states: tuple[StateKind, StateKind]
    resamples: int
    seed: int
    warnings: tuple[str, ...]
    signature: str
    """sacreBLEU's settings."""

    def as_json(self) -> dict[str, Any]:
        fields = asdict(self)
        figures = {
            name: each | {"interval": list(each["interval"])}
            for name, each in fields.pop("differences").items()
        }
        states = dict(zip("ab", self.states, strict=True))
        return figures | fields | {"states": states, "warnings": list(self.warnings)}


def compare(a: JudgedCorpus, b: JudgedCorpus, resamples: int = RESAMPLES, seed: int = 0) -> Comparison:
    """A paired bootstrap over the dialogues that both have: each resample draws the same ones for both."""
    if resamples < 1 or seed < 0:
        raise TodError(f"The test needs at least 1 resample and a seed from 0, not {resamples} and {seed}.")
    names = shared(a.dialogues, b.dialogues)
    first, second = (statistics(each.dialogues[name] for name in names) for each in (a, b))
    rows = np.hstack([first, second])  # [dialogue, A's counts then B's]
    samples = resample(rows, _gaps, resamples, seed)
    differing = Counter(name for row in rows for name, gap in _gaps(row).items() if gap)
    of_a, of_b = headline(first.sum(axis=0)), headline(second.sum(axis=0))
    differences = {
        name: Difference(
            of_a[name], of_b[name], of_a[name] - of_b[name], middle(gaps), _p(gaps, differing[name])
        )
        for name, gaps in samples.items()
    }
    warnings = mismatches(a.dialogues, b.dialogues, a.state, b.state)
    if len(names) < _FEW_DIALOGUES:
        warnings.append(f"With under {_FEW_DIALOGUES} dialogues, the intervals are likely to be too narrow.")
    warnings += [
        f"{label}: {text}" for label, each in zip("AB", (a, b), strict=True) for text in each.warnings
    ]
    states = (a.state, b.state)
    return Comparison(differences, len(names), states, resamples, seed, tuple(warnings), bleu.signature())


def shared(a: Collection[str], b: Collection[str]) -> list[str]:
    """The ids in both, sorted so that no result depends on a file's order."""
    if names := sorted({*a} & {*b}):
        return names
    raise TodError(
        f"A and B share no dialogue: A starts with {min(a, default='')!r}, B with {min(b, default='')!r}. "
        "Compare predictions for the same split."
    )


def mismatches(a: Collection[str], b: Collection[str], state_a: StateKind, state_b: StateKind) -> list[str]:
    """Warnings about what keeps two systems from being compared like for like."""
    found = []
    if {*a} != {*b}:
        found.append(
            f"The dialogues differ: A has {len(a)} and B has {len(b)}. "
            f"Only the {len(shared(a, b))} in both are compared."
        )
    if state_a != state_b:
        favoured = "A" if state_a == "oracle" else "B"
        found.append(
            f"A has {state_a} states and B {state_b} ones. That favours {favoured}, "
            "which pays for no mistake in tracking."
        )
    return found


def _gaps(summed: np.ndarray) -> dict[str, float]:
    half = len(summed) // 2
    a, b = headline(summed[:half]), headline(summed[half:])
    return {name: a[name] - b[name] for name in a}


def _p(gaps: np.ndarray, differing: int) -> float:
    """Twice the share of resamples on the rarer side of 0, with one added since they are only a sample."""
    rarer = int(min((gaps <= 0).sum(), (gaps >= 0).sum()))
    # If the few dialogues that differ all favour one system, no resample can cross 0. Yet coin tosses would
    # agree like that this often.
    by_chance = 2.0 ** (1 - differing)
    return min(1.0, max(2 * (rarer + 1) / (len(gaps) + 1), by_chance))
