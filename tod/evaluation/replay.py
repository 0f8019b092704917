"""Replaying recorded users to the agent."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tod.agent.conversation import Answer, Conversation
from tod.agent.situation import Order
from tod.agent.tracker import Tracker
from tod.corpus.script import Script
from tod.decoding.request import Job
from tod.domain.dialogue import Belief
from tod.domain.table import Domains
from tod.text.plan import Outcome

STANDING = (Outcome.BOOKED, Outcome.CHANGED)


@dataclass(frozen=True)
class Replied:
    answer: Answer
    belief: Belief
    bookings: dict[str, Order]
    """By domain, those that stand after the reply."""

    @property
    def reply(self) -> str:
        return self.answer.reply

    @property
    def domain(self) -> str:
        return self.answer.domain


def replay(
    conversation: Conversation, messages: Sequence[str], oracle: Sequence[Belief] | None = None
) -> Job[list[Replied]]:
    """The agent's side of a dialogue. It gets the user's words, the `oracle` beliefs if any, and no more."""
    turns = []
    for i, message in enumerate(messages):
        belief = yield from conversation.listen(message, belief=oracle[i] if oracle else None)
        answer = yield from conversation.answer()
        turns.append(Replied(replace(answer, draft=None), belief, dict(conversation.ledger.bookings)))
    return turns


def recorded(script: Script, domains: Domains) -> list[Replied]:
    """The recorded system's side. A booking that names no entity is of the one that the agent would take."""
    tracker, turns = Tracker(domains, script.today), []
    bookings: dict[str, Order] = {}
    for turn in script.turns:
        answer, domain = turn.answer, tracker.domains[turn.answer.domain]
        tracker.adopt(turn.belief)
        named = [domain.rows[index] for index in answer.entities]
        tracker.offer(domain, named)
        if answer.outcome in STANDING:
            rows = named or tracker.shortlists[domain.name].candidates(tracker.matches(domain), 1)
            details = {s: value for s, value in tracker.slots(domain).items() if s in domain.schema.details}
            bookings[domain.name] = Order(next(iter(rows), None), details)
        elif answer.outcome is Outcome.CANCELLED:
            bookings.pop(domain.name, None)
        turns.append(Replied(answer, tracker.belief, dict(bookings)))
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
