"""A labelled dialogue, and playing it through the turn procedure."""

import json
from dataclasses import dataclass
from datetime import date
from typing import Self

from tod.agent.conversation import Answer, Conversation
from tod.decoding.request import finished
from tod.domain.dialogue import Belief
from tod.text.plan import Outcome, read_plan, write_plan
from tod.text.stream import Stream
from tod.text.update import Update, read_update, write_update


@dataclass(frozen=True)
class ScriptTurn:
    user: str
    update: Update
    answer: Answer
    belief: Belief
    """The recorded belief. It can hold values that the updates leave out, since nobody typed them."""
    aliases: dict[str, list[str]]


@dataclass(frozen=True)
class Script:
    id: str
    turns: tuple[ScriptTurn, ...]
    today: date | None = None

    def play(self, conversation: Conversation) -> list[Stream]:
        """The streams that the dialogue fills: one, unless it outgrows the model's positions."""
        streams = [conversation.writer.stream]
        for turn in self.turns:
            belief = None if conversation.plans else turn.belief
            finished(conversation.listen(turn.user, turn.update, belief))
            finished(conversation.answer(turn.answer))
            if conversation.writer.stream is not streams[-1]:
                streams.append(conversation.writer.stream)
        return streams

    def to_json(self) -> str:
        turns = [
            {
                "user": turn.user,
                "update": write_update(turn.update),
                "plan": write_plan(turn.answer.plan),
                "outcome": turn.answer.outcome,
                "reply": turn.answer.reply,
                "entities": turn.answer.entities,
                "suggested": turn.answer.suggested,
                "refused": turn.answer.refused,
                "belief": turn.belief,
                "aliases": turn.aliases,
            }
            for turn in self.turns
        ]
        return json.dumps({"id": self.id, "today": self.today and self.today.isoformat(), "turns": turns})

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        record, turns = json.loads(text), []
        for turn in record["turns"]:
            update, outcome = read_update(turn["update"]), turn["outcome"] and Outcome(turn["outcome"])
            entities, suggested = tuple(turn["entities"]), tuple(map(tuple, turn["suggested"]))
            plan, refused = read_plan(turn["plan"]), tuple(turn["refused"])
            answer = Answer(update.domain, plan, outcome, turn["reply"], entities, suggested, refused)
            turns.append(ScriptTurn(turn["user"], update, answer, turn["belief"], turn["aliases"]))
        return cls(record["id"], tuple(turns), record["today"] and date.fromisoformat(record["today"]))
