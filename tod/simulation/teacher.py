"""Generated dialogues: a simulated user and the real turn procedure, with a rule in the model's place."""

import random
from dataclasses import replace
from datetime import date

from tod.agent.chat import Chat, Reply
from tod.agent.conversation import Conversation
from tod.agent.situation import Situation
from tod.agent.writer import Writer
from tod.booking.desk import Desk
from tod.booking.diary import Diary
from tod.booking.store import Store
from tod.decoding.request import Job, finished
from tod.domain.dialogue import DONTCARE
from tod.domain.table import Domains
from tod.replies.composing import Draft
from tod.replies.plain import SENTENCES, plain_reply
from tod.simulation.errand import Intent, Said
from tod.simulation.measure import Trial, trial
from tod.simulation.phrasing import TRAINING
from tod.text.codec import Codec
from tod.text.grammar import read_grammar
from tod.text.plan import Action, Closing, Plan
from tod.text.speller import Speller
from tod.text.stream import Stream

_FEW = 4
_ACTIONS = {Intent.BOOK: Action.BOOK, Intent.CHANGE: Action.CHANGE, Intent.CANCEL: Action.CANCEL}


class Teacher(Conversation):
    """Knows what the user meant, and writes the plan and the reply that the model should."""

    intent: Intent
    rng: random.Random

    def _propose(self, situation: Situation) -> Job[Plan]:
        yield from ()
        intent, rng = self.intent, self.rng
        more = Closing.MORE if rng.random() < 0.6 else None
        if intent in (Intent.GREET, Intent.BYE, Intent.DECLINE):
            return Plan(
                closing={Intent.GREET: Closing.HELP, Intent.BYE: Closing.BYE}.get(intent, Closing.MORE)
            )
        if intent is Intent.MORE:
            return Plan(closing=Closing.HELP)
        if intent is Intent.ASIDE:
            return Plan(closing=Closing.MORE if self.tracker.belief else Closing.HELP)
        ask = self._question(situation)
        if intent in _ACTIONS and (
            situation.known or intent is not Intent.BOOK or not (situation.needs or ask)
        ):
            return Plan(_ACTIONS[intent], closing=more)
        propose = Closing.PROPOSE if rng.random() < 0.7 else None
        if intent is Intent.DESCRIBE:
            facts = situation.domain.schema.of_type("address", "price", "yesno")
            return Plan(offer=True, tell=tuple(facts[: rng.randint(2, 4)]), closing=propose)
        if intent is Intent.QUESTION:
            return Plan(closing=(propose if not situation.booking else None) or more)
        if ask:
            return Plan(ask=ask)
        times = tuple(situation.when)
        if intent is Intent.BOOK:
            return Plan(offer=True, tell=times, ask=situation.needs)
        return Plan(offer=True, tell=times, closing=propose if situation.domain.schema.booking else None)

    def _question(self, situation: Situation) -> tuple[str, ...]:
        """What to narrow the search by, before anything is offered."""
        domain, schema, slots = situation.domain, situation.domain.schema, situation.slots
        if missing := tuple(slot for slot in situation.needs if slot in domain.columns):
            return missing
        if self.intent is Intent.RECOMMEND or situation.known:
            return ()
        if situation.named and situation.focus and len(situation.matches) > 1:
            return tuple(s for s in domain.telling(situation.focus) if schema.settable(s) and s not in slots)[
                :1
            ]
        if len(situation.matches) <= _FEW:
            return ()
        bounds = tuple(slot for slot in schema.of_type("time") if schema.slots[slot].bound)
        if bounds and not slots.keys() & bounds:
            return bounds
        searched = [slot for slot in slots if schema.slots[slot].search]
        free = [slot for slot in schema.of_type("category") if schema.settable(slot) and slot not in slots]
        return (
            (self.rng.choice(free),) if free and len(searched) < 2 and DONTCARE not in slots.values() else ()
        )

    def _word(self, situation: Situation, plan: Plan) -> Job[Draft]:
        yield from ()
        draft, reply = Draft(situation, plan), plain_reply(situation, plan, situation.outcome, self.rng)
        greeting = (
            read_grammar(SENTENCES).say("greeting", rng=self.rng) if self.intent is Intent.GREET else ""
        )
        draft.add(f"{greeting} {reply}".strip(), first=True, trusted=True)
        return draft


def generate(domains: Domains, codec: Codec, positions: int, seed: str) -> tuple[list[Stream], Trial]:
    """The streams of one dialogue in the training wording."""
    streams: list[Stream] = []
    rng, speller = random.Random(f"teacher {seed}"), Speller(domains, codec.is_word)

    def start(store: Store, today: date) -> Chat:
        return Chat(
            Teacher(domains, Writer(codec, positions), ledger=Desk(Diary(store, today)), speller=speller)
        )

    def turn(chat: Chat, said: Said) -> Job[Reply]:
        assert isinstance(chat.conversation, Teacher)
        chat.conversation.intent, chat.conversation.rng = said.intent, rng
        before = chat.conversation.writer.stream
        mended = (
            replace(c, value=speller.mend(c.value)) if isinstance(c.value, str) else c
            for c in said.update.changes
        )
        reply = yield from chat.turn(said.text, replace(said.update, changes=tuple(mended)))
        stream = chat.conversation.writer.stream
        if streams and stream.lines[: len(before.lines)] == before.lines:
            streams.pop()
        streams.append(stream)
        return reply

    return streams, finished(trial(seed, domains, TRAINING, start, turn))
