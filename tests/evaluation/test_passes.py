from dataclasses import replace
from unittest.mock import Mock

import pytest
from fixtures.scripted import drive

from tod.agent.agent import Agent
from tod.decoding.drafts import Drafts
from tod.evaluation.joint_goal import belief_is_right
from tod.evaluation.passes import respond
from tod.evaluation.replay import track
from tod.text.roles import Role
from tod.text.update import Update


@pytest.fixture(scope="module")
def agent(trained, domains):
    return Agent(trained, domains, device="cpu", precision="fp32")


def blinded(turn):
    """The turn with everything but the user's words destroyed."""
    return replace(turn, update=None, answer=None, belief=None, aliases=None)


def test_with_predicted_state_only_the_users_words_count(agent, corpus):
    scripts = corpus.scripts("dev")
    bare = [replace(script, turns=tuple(map(blinded, script.turns))) for script in scripts]
    assert respond(agent, bare) == respond(agent, scripts)


def test_tracking_sees_no_gold_state_and_not_the_current_reply(agent, corpus):
    def last_request(turns):
        job = track(agent.start(), replace(script, turns=tuple(turns)))
        return drive(job, agent.codec, {Role.UPDATE: "hotel"})[1][-1].tokens

    script = corpus.scripts("dev")[1]
    *earlier, last = (replace(turn, update=Update("taxi"), belief={}) for turn in script.turns)
    last = replace(last, answer=replace(last.answer, reply="something else"))
    assert last_request([*earlier, last]) == last_request(script.turns)


def test_nucleus_depends_on_the_seed_and_not_on_the_batch(agent, corpus, monkeypatch):
    monkeypatch.setattr(
        "tod.replies.composing.judge", lambda *_: set()
    )  # The tiny model's samples are noise.
    scripts = corpus.scripts("dev")
    together = respond(agent, scripts, top_p=0.9, seed=1)
    assert respond(agent, scripts[:1], top_p=0.9, seed=1).items() <= together.items()
    assert respond(agent, scripts, top_p=0.9, seed=2) != together


@pytest.mark.parametrize("top_p", [None, 0.9])
def test_drafts_save_passes_and_change_no_reply(trained, corpus, monkeypatch, top_p):
    def replies_and_passes():
        agent = Agent(trained, corpus.domains, seats=1, device="cpu", precision="fp32")
        step = Mock(wraps=agent.decoder.model.step)
        agent.decoder.model.step = step
        return respond(agent, corpus.scripts("dev"), top_p=top_p), step.call_count

    drafted, fewer = replies_and_passes()
    monkeypatch.setattr(Drafts, "guess", lambda *_: [])
    plain, passes = replies_and_passes()
    assert drafted == plain
    assert fewer < passes


@pytest.mark.parametrize(
    ("held", "right"),
    [
        ({"name": "wren lodge", "area": "dontcare", "stay": "2"}, True),
        ({"name": "the lodge by the river", "area": "dontcare", "stay": "2"}, True),
        ({"name": "wren lodge", "stay": "2"}, False),
        ({"name": "wren lodge", "area": "dontcare", "stay": "3"}, False),
        ({"name": "wren lodge", "area": "dontcare", "stay": "2", "people": "2"}, False),
    ],
)
def test_a_joint_goal_is_the_whole_belief(corpus, held, right):
    turn = replace(
        corpus.scripts("dev")[0].turns[0],
        belief={"hotel": {"name": "the wren lodge", "area": "dontcare", "stay": "two"}},
        aliases={"hotel name": ["the lodge by the river"]},
    )
    assert belief_is_right({"hotel": held}, turn, corpus.domains) is right
