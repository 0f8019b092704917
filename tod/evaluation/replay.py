"""Replaying recorded users to the agent."""

from collections.abc import Sequence
from dataclasses import dataclass

from tod.agent.conversation import Conversation
from tod.corpus.script import Script
from tod.decoding.request import Job
from tod.domain.dialogue import Belief


@dataclass(frozen=True)
class Replied:
    reply: str
    belief: Belief
    domain: str


def replay(
    conversation: Conversation, messages: Sequence[str], oracle: Sequence[Belief] | None = None
) -> Job[list[Replied]]:
    """The agent's side of a dialogue. It gets the user's words, the `oracle` beliefs if any, and no more."""
    turns = []
    for i, message in enumerate(messages):
        belief = yield from conversation.listen(message, belief=oracle[i] if oracle else None)
        answer = yield from conversation.answer()
        turns.append(Replied(answer.reply, belief, answer.domain))
    return turns


def track(conversation: Conversation, script: Script) -> Job[list[Belief]]:
    """The agent's belief after each message, with the recorded earlier replies as the history.

    A recorded user often accepts what the recorded system offered, which no other history would hold.
    """
    beliefs = []
    for turn in script.turns:
        beliefs.append((yield from conversation.listen(turn.user)))
        yield from conversation.answer(turn.answer)
    return beliefs
