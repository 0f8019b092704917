"""Why a dialogue is no success."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum


class Cause(StrEnum):
    """In the order of a turn's steps. A fault in one step often brings about those after it."""

    WRONG_DOMAIN = "wrong domain"
    WRONG_STATE = "wrong state"
    NO_ENTITY = "no entity offered"
    UNANSWERED = "request unanswered"
    NO_REFERENCE = "no reference"


@dataclass(frozen=True)
class Fault:
    cause: Cause
    domain: str
    detail: str
    turn: int | None = None
    """Where to look first, counting from 0."""

    def __str__(self) -> str:
        return f"{self.domain}: {self.detail}"


Faults = dict[str, tuple[Fault, ...]]
"""By id, those of each dialogue that failed."""


def main_cause(faults: Sequence[Fault]) -> Cause:
    return min((fault.cause for fault in faults), key=list(Cause).index)


def count_causes(dialogues: Iterable[Sequence[Fault]]) -> dict[str, int]:
    """Each failed dialogue counts once, under its main cause."""
    counts = Counter(main_cause(faults) for faults in dialogues if faults)
    return {cause.value: counts[cause] for cause in Cause}
