"""The passes of a model over a corpus that an evaluation is made of."""

import random
import zlib
from collections.abc import Callable, Sequence

import numpy as np

from tod.agent.agent import Agent
from tod.agent.bookings import Ledger
from tod.corpus.script import Script
from tod.decoding.request import Job, Nucleus, Result
from tod.errors import TodError
from tod.evaluation.joint_goal import belief_is_right
from tod.evaluation.replay import Replied, replay, track
from tod.terminal import counted
from tod.training.loss import next_utterance_accuracy
from tod.training.source import ScriptSource

RANKED_DIALOGUES = 100
"""Ranking reads every stream and candidate once more, so it takes a sample."""


def respond(
    agent: Agent, scripts: Sequence[Script], oracle: bool = False, top_p: float | None = None, seed: int = 0
) -> dict[str, list[Replied]]:
    """The agent's replies to each dialogue: greedy, or sampled with `top_p`."""
    if not (oracle or agent.plans):
        raise TodError("A model of the paper's recipe doesn't track the state. Use --state oracle.")

    def job(script: Script) -> Job[list[Replied]]:
        # A generator for each dialogue keeps its draws apart from those of its neighbours in the batch.
        rng = np.random.default_rng([seed, zlib.crc32(script.id.encode())])
        conversation = agent.start(Nucleus(top_p, rng) if top_p else None, Ledger(script.today))
        beliefs = [turn.belief for turn in script.turns] if oracle else None
        return replay(conversation, [turn.user for turn in script.turns], beliefs)

    title = f"{'Oracle' if oracle else 'Predicted'} state, {'nucleus' if top_p else 'greedy'}"
    return _run(agent, scripts, job, title)


def joint_goal_accuracy(agent: Agent, scripts: Sequence[Script]) -> float | None:
    """`None` for a model that doesn't track the state."""
    if not agent.plans:
        return None
    return 100 * float(np.mean([each for turns in beliefs_right(agent, scripts).values() for each in turns]))


def beliefs_right(agent: Agent, scripts: Sequence[Script]) -> dict[str, list[bool]]:
    """For each turn of each dialogue, whether the whole belief is right."""

    def job(script: Script) -> Job[list[bool]]:
        beliefs = yield from track(agent.start(None, Ledger(script.today)), script)
        pairs = zip(beliefs, script.turns, strict=True)
        return [belief_is_right(belief, turn, agent.domains, script.today) for belief, turn in pairs]

    return _run(agent, scripts, job, "Tracking the state")


def ranking_accuracy(agent: Agent, scripts: Sequence[Script], seed: int = 0) -> float | None:
    """How often the next-utterance head prefers the true answer to a false one. `None` if untrained."""
    if agent.model.settings.candidates < 2:
        return None
    settings = agent.model.settings.changed(candidates=2, fraction=1.0)
    source = ScriptSource(scripts, agent.domains, settings, agent.codec, agent.positions)
    rng = random.Random(seed)
    sample = rng.sample(range(len(source)), min(len(source), RANKED_DIALOGUES))
    examples = [each for i in sample for each in source.draw(i, rng)]
    accuracy = next_utterance_accuracy(agent.model.module(agent.decoder.model.device), examples)
    return None if np.isnan(accuracy) else accuracy


def _run(
    agent: Agent, scripts: Sequence[Script], job: Callable[[Script], Job[Result]], title: str
) -> dict[str, Result]:
    def named(script: Script) -> Job[tuple[str, Result]]:
        return script.id, (yield from job(script))

    # The longest go first, so that the batch doesn't end on one dialogue alone.
    longest_first = sorted(scripts, key=lambda script: -len(script.turns))
    results = dict(counted(agent.decoder.run(map(named, longest_first)), title, len(scripts)))
    return {script.id: results[script.id] for script in scripts}
