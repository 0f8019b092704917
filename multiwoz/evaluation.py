"""Decode MultiWOZ with a model, and score it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any

from multiwoz.corpus import Corpus
from multiwoz.scoring import Scorer, standard_turn
from multiwoz.scoring.predictions import Predictions
from tod.agent.agent import Agent
from tod.corpus.script import Script
from tod.evaluation import passes
from tod.evaluation.scores import Scores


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

    def as_json(self) -> dict[str, Any]:
        own = ("decoding", "joint_goal_accuracy", "next_utterance_accuracy", "signature")
        figures = self.scores.as_json() | {name: getattr(self, name) for name in own}
        return figures | {"human": self.human.as_json()}


def evaluate(
    agent: Agent,
    corpus: Corpus,
    scripts: Sequence[Script],
    states: Sequence[str] = ("predicted",),
    decodings: Sequence[str] = ("greedy", "nucleus"),
    top_p: float = 0.9,
    seed: int = 0,
) -> Iterator[Result]:
    """A result for each state and decoding. They share the two accuracies, which depend on neither."""
    scorer, model = Scorer(corpus.source), agent.model
    human = scorer.human(script.id for script in scripts)  # First, so unscorable data is refused at once.
    accuracies = None
    for state in states:
        for decoding in decodings:
            oracle, sampled = state == "oracle", decoding == "nucleus"
            replies = passes.respond(agent, scripts, oracle, top_p if sampled else None, seed)
            predictions = {
                name: [standard_turn(t.reply, None if oracle else t.belief, t.domain) for t in turns]
                for name, turns in replies.items()
            }
            scores = scorer.score(predictions)
            accuracies = accuracies or (
                passes.joint_goal_accuracy(agent, scripts),
                passes.ranking_accuracy(agent, scripts, seed),
            )
            settings = {
                "tod": version("tod"),
                "base": model.settings.base,
                "weights": model.fingerprint,
                "data": corpus.source.fingerprint,
                "dialogues": len(scripts),
                "state": state,
                "decoding": f"nucleus-{top_p}" if sampled else decoding,
                "seed": seed,
                "device": f"{agent.decoder.model.device.type}-{agent.decoder.model.precision}",
            }
            signature = "|".join([*(f"{name}:{value}" for name, value in settings.items()), scores.signature])
            yield Result(decoding, scores, human, predictions, *accuracies, signature)
