"""Two predictions files, set against each other in a paired test or a blind study."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from multiwoz.readable import readable
from multiwoz.records import HELD_OUT, dialogue_id
from multiwoz.scoring import Scorer, read_predictions
from multiwoz.source import Source
from tod.domain.dialogue import Dialogue
from tod.errors import TodError
from tod.evaluation.paired import RESAMPLES, Comparison, compare, mismatches, shared
from tod.evaluation.scores import JudgedCorpus, Predictions
from tod.evaluation.study import Study, System


class Rivals:
    def __init__(self, a: Path, b: Path) -> None:
        self._files = [(path, _read(path)) for path in (a, b)]
        self._a, self._b = (_system(path, predictions) for path, predictions in self._files)
        self._shared = shared(self._a.replies, self._b.replies)

    def compare(self, source: Source, resamples: int = RESAMPLES, seed: int = 0) -> Comparison:
        """The paired test, over the dialogues that both files have."""
        comparison = compare(*self._judged(source), resamples, seed)
        # The test sees only the shared dialogues, so it can't know what was left out.
        unlike = mismatches(self._a.replies, self._b.replies, *comparison.states)
        return replace(comparison, warnings=tuple(dict.fromkeys([*unlike, *comparison.warnings])))

    def study(self, path: Path, seed: int = 0) -> Study:
        """The blind study whose judgements are kept in `path`."""
        return Study(path, self._a, self._b, seed, readable)

    def recorded(self, source: Source) -> dict[str, Dialogue]:
        """The shared dialogues as people held them, which a judge reads up to the turn in question."""
        self._judged(source)  # The scorer refuses replies that don't line up with the recorded turns.
        wanted = set(self._shared)
        return {each.id: each for split in HELD_OUT for each in source.dialogues(split) if each.id in wanted}

    def _judged(self, source: Source) -> tuple[JudgedCorpus, JudgedCorpus]:
        scorer, judged = Scorer(source), []
        for path, predictions in self._files:
            with _naming(path):
                judged.append(scorer.judged({name: predictions[name] for name in self._shared}))
        return judged[0], judged[1]


def _read(path: Path) -> Predictions:
    return {dialogue_id(name): turns for name, turns in read_predictions(path).items()}


def _system(path: Path, predictions: Predictions) -> System:
    replies = {name: [turn["response"] for turn in turns] for name, turns in predictions.items()}
    tracks = any(turn.get("state") is not None for turns in predictions.values() for turn in turns)
    return System(path.name, replies, "predicted" if tracks else "oracle")


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    """With two files about, an error must say which one it met."""
    try:
        yield
    except TodError as error:
        raise TodError(f"Comparing {path}: {error}") from error
