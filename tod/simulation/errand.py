"""A simulated user in the middle of one task: what it has said, what it has heard, and how it says more.

It knows what a reply names, asks and reads back, as a reader of it would. It never sees the agent's belief.
"""

import random
from collections.abc import Generator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from tod.agent.chat import Reply
from tod.booking.diary import Diary
from tod.domain.table import Domains, Row
from tod.simulation.goals import Task
from tod.simulation.phrasing import Phrasing, Words
from tod.text.plan import Action, Note, Plan
from tod.text.update import Change, Pointer, Update

PATIENCE = 3
"""How often in a dialogue the user will say again what the agent got wrong."""
_MOST_TURNS = 45


class Intent(Enum):
    SEARCH = auto()
    RECOMMEND = auto()
    DESCRIBE = auto()
    QUESTION = auto()
    BOOK = auto()
    CHANGE = auto()
    CANCEL = auto()
    DECLINE = auto()
    GREET = auto()
    MORE = auto()
    ASIDE = auto()
    BYE = auto()


@dataclass(frozen=True)
class Said:
    text: str
    update: Update
    """What the text should be read as. Only the teacher gets this, and the intent."""
    intent: Intent


class GaveUp(Exception):
    """The dialogue is a failure, for the reason given."""


Talk = Generator[Said, Reply, None]


@dataclass
class User:
    """What lasts for the whole dialogue."""

    domains: Domains
    phrasing: Phrasing
    diary: Diary
    rng: random.Random
    replies: list[Reply] = field(default_factory=list)
    others: set[str] = field(default_factory=set)
    """The references of other people's bookings, which fill a slot."""
    repairs: int = 0
    unrequested: int = 0


class Errand:
    def __init__(self, user: User, task: Task, first: bool) -> None:
        self.user, self.task, self.first, self.rng = user, task, first, user.rng
        self.domain, self.schema = task.domain, task.domain.schema
        self.entity = self.schema.entity or ""
        self.told: dict[str, str] = {}
        self.row: Row | None = None
        """The entity last heard of."""
        self.chosen = False
        self.asked_for: set[Action] = set()
        """What the agent may now do in the store."""
        self.intent = Intent.SEARCH

    @property
    def reply(self) -> Reply:
        return self.user.replies[-1]

    @property
    def plan(self) -> Plan:
        return self.reply.answer.plan

    @property
    def understood(self) -> bool:
        """Whether the last reply is about this domain."""
        return self.reply.answer.domain == self.domain.name

    @property
    def truth(self) -> dict[str, str]:
        return self.task.wishes | self.task.details

    @property
    def nameable(self) -> bool:
        """Whether a name alone would say which entity is meant."""
        namesakes = self.row and self.domain.telling(self.row)
        return self.schema.nameable and not namesakes

    def say(self, words: Words, intent: Intent) -> Talk:
        user, order, self.intent = self.user, list(self.schema.slots), intent
        if len(user.replies) >= _MOST_TURNS:
            raise GaveUp("the dialogue went round in circles")
        changes = sorted(
            {each.slot: each for each in words.changes}.values(), key=lambda c: order.index(c.slot)
        )
        if changes and self.takes("chatter", 0.09):
            words = self.words("chatter") + words if self.chance(0.6) else words + self.words("chatter after")
        update = Update(self.domain.name, tuple(changes), words.asks)
        user.replies.append((yield Said(user.phrasing.roughened(words), update, intent)))
        if self.reply.booking and not (self.understood and self.plan.action in self.asked_for):
            user.unrequested += 1
        if self.understood and self.reply.draft.named:
            self.row = self.reply.draft.named[0]

    def repair(self, reason: str) -> None:
        self.user.repairs += 1
        if self.user.repairs > PATIENCE:
            raise GaveUp(reason)

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def takes(self, rule: str, probability: float) -> bool:
        return self.user.phrasing.knows(rule) and self.chance(probability)

    def some(self, values: Mapping[str, str], least: int = 1) -> dict[str, str]:
        slots = self.rng.sample(list(values), self.rng.randint(min(least, len(values)), len(values)))
        return {slot: values[slot] for slot in slots}

    def untold(self, values: Mapping[str, str]) -> dict[str, str]:
        return {slot: value for slot, value in values.items() if slot not in self.told}

    def words(self, rule: str, **parts: Words | str) -> Words:
        return self.user.phrasing.say(rule, self.domain, **parts)

    def value(self, slot: str, value: str) -> Words:
        self.told[slot] = value
        return self.user.phrasing.value(self.domain, slot, value)

    def name(self, row: Row) -> Words:
        return self.user.phrasing.value(self.domain, self.entity, row.values[self.entity])

    def phrases(self, values: Mapping[str, str], terse: bool = False) -> Words:
        """What was pointed at and not understood is spelled out the second time."""
        shared = {slot: same for slot, same in self.task.shared.items() if slot in self.untold(values)}
        self.told |= values
        return self.user.phrasing.phrases(self.domain, {**values, **shared}, terse)

    def pointing(self, pointer: Pointer) -> Words:
        return Words(changes=(Change(self.domain.name, self.entity, pointer),))

    def accepting(self) -> Words:
        """What `it` stands for when the user takes the offer: its name, or its time if it has none."""
        slot = self.entity if self.schema.nameable else self.schema.naming_time
        return Words(
            changes=(Change(self.domain.name, slot, Pointer.IT),) if slot and not self.chosen else ()
        )

    def opening(self, values: Mapping[str, str]) -> Words:
        also = self.words("also") if not self.first and self.chance(0.7) else Words()
        if self.entity in values:
            words = also + self.words("open named", name=self.value(self.entity, values[self.entity]))
            rest = {slot: value for slot, value in values.items() if slot != self.entity}
            return words + self.words("more wishes", phrases=self.phrases(rest)) if rest else words
        later = self.some(values, least=0) if self.chance(0.2) else {}
        self.told |= values
        thing = self.user.phrasing.thing(self.domain, {s: v for s, v in values.items() if s not in later})
        words = also + self.words("open", thing=thing)
        return words + self.words("more wishes", phrases=self.phrases(later)) if later else words

    def answer(self, values: Mapping[str, str]) -> Words:
        """A lone value for a lone question can go without its unit."""
        if again := [
            slot for slot in values if slot in self.plan.ask and self.told.get(slot) == values[slot]
        ]:
            self.repair(f"the {again[0]} was asked for again")
        if self.plan.ask == tuple(values) and len(values) == 1 and self.chance(0.5):
            [(slot, value)] = values.items()
            about = self.schema.slots[slot]
            if about.type != "yesno" and not about.bound and slot not in self.task.shared:
                return self.words("answer", phrases=self.value(slot, value))
        return self.words("answer", phrases=self.phrases(values, terse=self.chance(0.4)))

    def correction(self, slot: str, rule: str) -> Words:
        new, old, kind = self.truth[slot], self.told[slot], self.schema.slots[slot].type
        if kind == "name":
            return self.words("instead named", name=self.value(slot, new))
        if rule == "correct" and kind != "yesno" and self.chance(0.35):
            was = self.value(slot, old).text
            return self.words("correct from", old=was, phrases=self.phrases({slot: new}, terse=True))
        return self.words(rule, phrases=self.phrases({slot: new}, terse=self.chance(0.3)))

    def clarification(self) -> Words:
        """The answer to a value that was invalid or unclear."""
        situation = self.reply.draft.situation
        slot = situation.faulty
        if slot not in self.truth:
            self.repair(f"a {slot} was asked about that was never meant")
            return self.opening(self.task.wishes) + self.words(
                "answer", phrases=self.phrases(self.task.details)
            )
        value = self.truth[slot]
        if situation.note is Note.UNCLEAR and ":" in value and self.chance(0.6):
            return self.words("morning" if value < "12" else "evening")
        self.told[slot] = ""
        return self.answer({slot: value})
