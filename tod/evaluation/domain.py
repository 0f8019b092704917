"""Decode and score the dialogues of any domain, which come with no goals."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from tod.agent.agent import Agent
from tod.corpus.folder import BaseCorpus
from tod.corpus.script import Script
from tod.domain.table import Domains
from tod.evaluation import success
from tod.evaluation.goals import infer_goals
from tod.evaluation.procedure import Result, evaluate_with
from tod.evaluation.replay import Replied, recorded
from tod.evaluation.scores import JudgedCorpus, JudgedDialogue, Predictions, Verdict
from tod.text.plan import PLACEHOLDER

_NO_PLANS = "A model of the paper's recipe has no plans and books nothing, so what needs either one fails."


class DomainScorer:
    def __init__(self, domains: Domains, scripts: Sequence[Script], warnings: Sequence[str] = ()) -> None:
        self._domains, self._warnings = domains, warnings
        self._scripts = {script.id: script for script in scripts}
        self._goals = {name: infer_goals(script, domains) for name, script in self._scripts.items()}

    def recorded(self) -> dict[str, list[Replied]]:
        return {name: recorded(script, self._domains) for name, script in self._scripts.items()}

    def human(self) -> JudgedCorpus:
        return JudgedCorpus({name: self._judge(name, own) for name, own in self.recorded().items()}, "oracle")

    def judge(
        self, replies: Mapping[str, Sequence[Replied]], oracle: bool = False
    ) -> tuple[JudgedCorpus, Predictions]:
        judged = {name: self._judge(name, turns) for name, turns in replies.items()}
        predictions = {name: [_prediction(turn, oracle) for turn in turns] for name, turns in replies.items()}
        return JudgedCorpus(judged, "oracle" if oracle else "predicted", tuple(self._warnings)), predictions

    def _judge(self, dialogue_id: str, turns: Sequence[Replied]) -> JudgedDialogue:
        goals, domains = self._goals[dialogue_id], self._domains
        checks = (success.uninformed, success.unanswered, success.misbooked)
        faults = {name: [check(goal, turns) for check in checks] for name, goal in goals.items()}
        inform = not any(own[0] for own in faults.values())
        reasons = tuple(fault for own in faults.values() for fault in own if fault)
        # A message that the recording leaves unanswered has no reference.
        pairs = [p for p in zip(turns, self._scripts[dialogue_id].turns, strict=True) if p[1].answer.reply]
        replied = [turn for turn, _ in pairs]
        return JudgedDialogue(
            replies=[_normalized(turn.reply) for turn in replied],
            references=[_normalized(turn.answer.reply) for _, turn in pairs],
            verdict=Verdict(inform, not reasons),
            domains={name: Verdict(not own[0], inform and not any(own)) for name, own in faults.items()},
            unrequested=sum(success.count_unrequested(goals.get(n), replied, d) for n, d in domains.items()),
            faults=reasons,
        )


def evaluate(
    agent: Agent, corpus: BaseCorpus, scripts: Sequence[Script], *args: Any, **options: Any
) -> Iterator[Result]:
    """The further arguments are those of `evaluate_with`, from `states` on."""
    scorer = DomainScorer(corpus.domains, scripts, [] if agent.plans else [_NO_PLANS])
    return evaluate_with(scorer, agent, scripts, corpus.fingerprint, *args, **options)


def _normalized(reply: str) -> str:
    """A placeholder becomes one word, or BLEU would count its brackets as two more that match."""
    return PLACEHOLDER.sub(lambda found: found[1].replace("_", "").upper(), reply.lower())


def _prediction(turn: Replied, oracle: bool) -> dict[str, Any]:
    state = {} if oracle else {"state": turn.belief}
    return {"response": turn.reply, **state, "active_domains": [turn.domain]}
