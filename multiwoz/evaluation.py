"""Decode MultiWOZ with a model, and score it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from multiwoz.corpus import Corpus
from multiwoz.scoring import Scorer, standard_turn
from tod.agent.agent import Agent
from tod.corpus.script import Script
from tod.evaluation.procedure import Result, evaluate_with
from tod.evaluation.replay import Replied
from tod.evaluation.scores import JudgedCorpus, Predictions


class StandardScorer:
    """Scores replies through the leaderboard's file, so that `tod score` on that file agrees."""

    def __init__(self, corpus: Corpus, scripts: Sequence[Script]) -> None:
        self._scorer, self._scripts = Scorer(corpus.source), scripts

    def human(self) -> JudgedCorpus:
        return self._scorer.judged_human(script.id for script in self._scripts)

    def judge(
        self, replies: Mapping[str, Sequence[Replied]], oracle: bool
    ) -> tuple[JudgedCorpus, Predictions]:
        predictions = {
            name: [standard_turn(t.reply, None if oracle else t.belief, t.domain) for t in turns]
            for name, turns in replies.items()
        }
        return self._scorer.judged(predictions), predictions


def evaluate(
    agent: Agent, corpus: Corpus, scripts: Sequence[Script], *args: Any, **options: Any
) -> Iterator[Result]:
    """The further arguments are those of `evaluate_with`, from `states` on."""
    scorer = StandardScorer(corpus, scripts)
    return evaluate_with(scorer, agent, scripts, corpus.fingerprint, *args, **options)
