"""An evaluation: decode a corpus in each way asked for, and hand the replies to that corpus's scorer."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any, Protocol

from tod.agent.agent import Agent
from tod.corpus.script import Script
from tod.errors import TodError
from tod.evaluation import passes
from tod.evaluation.causes import Faults
from tod.evaluation.replay import Replied
from tod.evaluation.scores import JudgedCorpus, Predictions, Scores

STATES = ("predicted", "oracle")
DECODINGS = ("greedy", "nucleus")


class Scorer(Protocol):
    def human(self) -> JudgedCorpus:
        """The verdicts on the recorded replies."""

    def judge(
        self, replies: Mapping[str, Sequence[Replied]], oracle: bool
    ) -> tuple[JudgedCorpus, Predictions]: ...


@dataclass(frozen=True)
class Result:
    """One state and one decoding."""

    decoding: str
    scores: Scores
    human: Scores
    """The recorded replies to the same dialogues."""
    predictions: Predictions
    joint_goal_accuracy: float | None
    next_utterance_accuracy: float | None
    signature: str
    """Everything that the figures depend on."""
    faults: Faults
    human_faults: Faults

    @property
    def failures(self) -> dict[str, str]:
        """The faults of each failed dialogue, in words."""
        return {name: "; ".join(map(str, faults)) for name, faults in self.faults.items()}

    def as_json(self) -> dict[str, Any]:
        own = ("decoding", "joint_goal_accuracy", "next_utterance_accuracy", "signature")
        figures = self.scores.as_json() | {name: getattr(self, name) for name in own}
        return figures | {"human": self.human.as_json()}


def evaluate_with(
    scorer: Scorer,
    agent: Agent,
    scripts: Sequence[Script],
    fingerprint: str,
    states: Sequence[str] = ("predicted",),
    decodings: Sequence[str] = DECODINGS,
    top_p: float = 0.9,
    seed: int = 0,
    ranking: bool = True,
) -> Iterator[Result]:
    """A result for each state and decoding. Without `ranking` there is no next-utterance accuracy."""
    for given, known in ((states, STATES), (decodings, DECODINGS)):
        if unknown := [each for each in given if each not in known]:
            raise TodError(f"'{unknown[0]}' is unknown. Give a list of {' or '.join(map(repr, known))}.")
    if not scripts:
        raise TodError("There are no dialogues to evaluate on. Give those of corpus.held_out().")
    human = scorer.human()  # First, so unscorable data is refused at once.
    human_scores, accuracies = human.scores(), None  # The accuracies depend on neither state nor decoding.
    for state in states:
        for decoding in decodings:
            oracle, sampled = state == "oracle", decoding == "nucleus"
            replies = passes.respond(agent, scripts, oracle, top_p if sampled else None, seed)
            judged, predictions = scorer.judge(replies, oracle)
            scores = judged.scores()
            accuracies = accuracies or (
                passes.joint_goal_accuracy(agent, scripts),
                passes.ranking_accuracy(agent, scripts, seed) if ranking else None,
            )
            settings = {
                "tod": version("tod"),
                "base": agent.model.settings.base,
                "weights": agent.model.fingerprint,
                "data": fingerprint,
                "dialogues": len(scripts),
                "state": state,
                "decoding": f"nucleus-{top_p}" if sampled else decoding,
                "seed": seed,
                "device": f"{agent.decoder.model.device.type}-{agent.decoder.model.precision}",
            }
            signature = "|".join([*(f"{name}:{value}" for name, value in settings.items()), scores.signature])
            faults = judged.faults, human.faults
            yield Result(decoding, scores, human_scores, predictions, *accuracies, signature, *faults)
