"""A system's scores on a corpus, and how they follow from its dialogues. Rates are percentages."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from typing import Any, Literal

import numpy as np

from tod.evaluation import bleu
from tod.evaluation.bootstrap import Interval, intervals
from tod.evaluation.causes import Fault, Faults, count_causes
from tod.evaluation.richness import Richness, richness

Predictions = dict[str, list[dict[str, Any]]]
"""By dialogue id, an object for each reply."""
StateKind = Literal["predicted", "oracle"]


@dataclass(frozen=True)
class Verdict:
    """Whether the user was offered a fitting entity, and whether they also got all that they asked for."""

    inform: bool
    success: bool


@dataclass(frozen=True)
class JudgedDialogue:
    replies: Sequence[str]
    references: Sequence[str]
    verdict: Verdict
    domains: dict[str, Verdict]
    unrequested: int
    """Replies with a contact detail that the goal didn't ask for."""
    faults: tuple[Fault, ...] = ()


@dataclass(frozen=True)
class JudgedCorpus:
    """One system's dialogues by id, before they are summed."""

    dialogues: dict[str, JudgedDialogue]
    state: StateKind
    warnings: tuple[str, ...] = ()

    @property
    def faults(self) -> Faults:
        return {name: dialogue.faults for name, dialogue in self.dialogues.items() if dialogue.faults}

    def scores(self) -> "Scores":
        return summarize(list(self.dialogues.values()), self.state, self.warnings)


@dataclass(frozen=True)
class DomainScores:
    inform: float
    success: float
    dialogues: int


@dataclass(frozen=True)
class Scores:
    inform: float
    success: float
    bleu: float
    combined: float
    dialogues: int
    state: StateKind
    intervals: dict[str, Interval]
    """95% bootstrap intervals of `inform`, `success`, `bleu` and `combined`."""
    domains: dict[str, DomainScores]
    richness: Richness
    unrequested_contacts: float
    """The share of replies with a phone number, address or postcode that the goal didn't ask for."""
    causes: dict[str, int]
    """How many dialogues failed, by their main cause."""
    warnings: tuple[str, ...]
    signature: str
    """sacreBLEU's settings."""

    def as_json(self) -> dict[str, Any]:
        bounds = {name: list(interval) for name, interval in self.intervals.items()}
        return asdict(self) | {"intervals": bounds, "warnings": list(self.warnings)}


def summarize(dialogues: Sequence[JudgedDialogue], state: StateKind, warnings: Sequence[str] = ()) -> Scores:
    rows = statistics(dialogues)
    replies = [reply for dialogue in dialogues for reply in dialogue.replies]
    names = sorted({name for dialogue in dialogues for name in dialogue.domains})
    return Scores(
        **headline(rows.sum(axis=0)),
        dialogues=len(dialogues),
        state=state,
        intervals=intervals(rows, headline),
        domains={name: _rates([d.domains[name] for d in dialogues if name in d.domains]) for name in names},
        richness=richness(replies),
        unrequested_contacts=100 * sum(d.unrequested for d in dialogues) / max(len(replies), 1),
        causes=count_causes(d.faults for d in dialogues),
        warnings=tuple(warnings),
        signature=bleu.signature(),
    )


def statistics(dialogues: Iterable[JudgedDialogue]) -> np.ndarray:
    """A row of counts for each dialogue. The sum of any rows is what `headline` takes."""
    return np.array(
        [
            [1, d.verdict.inform, d.verdict.success, *bleu.statistics(d.replies, d.references)]
            for d in dialogues
        ]
    )


def headline(summed: np.ndarray) -> dict[str, float]:
    count, informed, succeeded, *ngrams = summed.tolist()
    inform, success, score = 100 * informed / count, 100 * succeeded / count, bleu.bleu(ngrams)
    return {"inform": inform, "success": success, "bleu": score, "combined": (inform + success) / 2 + score}


def _rates(verdicts: list[Verdict]) -> DomainScores:
    count = len(verdicts)
    informed, succeeded = sum(v.inform for v in verdicts), sum(v.success for v in verdicts)
    return DomainScores(100 * informed / count, 100 * succeeded / count, count)
