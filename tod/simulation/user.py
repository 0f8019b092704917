"""A simulated user, who pursues one task after another and reacts to each reply.

It knows what a reply names, asks and reads back, as a reader of it would. It never sees the agent's belief.
"""

import random
from collections.abc import Generator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from tod.agent.chat import Reply
from tod.agent.situation import Order
from tod.booking.diary import DATE, Diary
from tod.domain.dates import Day
from tod.domain.dialogue import DONTCARE
from tod.domain.table import Domain, Domains, Row
from tod.simulation.audit import gives
from tod.simulation.goals import Task, Twist, draw_detail
from tod.simulation.twists import fill_up, impossible_wish, invalid_detail, other_wish
from tod.simulation.voice import Voice, Words
from tod.text.plan import CHOICE, OTHER, REFERENCE, Action, Closing, Note, Outcome
from tod.text.update import ORDINALS, Change, Pointer, Update, Value

PATIENCE = 3
"""How often in a dialogue the user will say again what the agent got wrong."""
_MOST_TURNS = 45


class Intent(Enum):
    SEARCH = auto()
    RECOMMEND = auto()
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
    intent: Intent


@dataclass
class Wanted:
    """A booking that the store should end with."""

    domain: Domain
    row: Row | None
    details: dict[str, str]
    cancelled: bool = False


class GaveUp(Exception):
    """The dialogue is a failure, for the reason given."""


Talk = Generator[Said, Reply, None]


@dataclass
class User:
    goal: list[Task]
    domains: Domains
    voice: Voice
    diary: Diary
    rng: random.Random
    wanted: list[Wanted] = field(default_factory=list)
    others: set[str] = field(default_factory=set)
    """The references of other people's bookings, which fill a slot."""
    repairs: int = 0
    unrequested: int = 0
    turns: int = 0

    def talk(self) -> Talk:
        self._task, self._asked_for, self._known = self.goal[0], set[Action](), dict[str, dict[str, str]]()
        if self.rng.random() < 0.15:
            yield from self._say(self._words("hello"), Intent.GREET)
        if self.rng.random() < 0.04:
            yield from self._say(self._words("off topic") + Words(asks=(OTHER,)), Intent.ASIDE)
        for self._task in self.goal:
            yield from self._pursue()
            if (
                self._task is not self.goal[-1]
                and self._reply.answer.plan.closing is Closing.MORE
                and self.rng.random() < 0.1
            ):
                yield from self._say(self._words("something more"), Intent.MORE)
        late = [task for task in self.goal[:-1] if Twist.CANCEL in task.twists and task.books]
        for self._task in late:
            yield from self._cancel(next(each for each in self.wanted if each.domain is self._task.domain))
        asked = self._reply.answer.plan.closing is Closing.MORE
        yield from self._say(
            self._words("nothing more" if asked and self.rng.random() < 0.3 else "bye"), Intent.BYE
        )

    def _pursue(self) -> Talk:
        task, rng = self._task, self.rng
        self._told: dict[str, str] = {}
        self._row: Row | None = None
        self._chosen, self._nudged, self._asked_for = False, False, set()
        for slot, same in task.shared.items():
            known, kind = self._known[same.domain], task.domain.schema.slots[slot].type
            task.details[slot] = known.get(slot) or known[kind if kind == "time" else "name"]
        eager = task.books and (task.second or not task.domain.searchable or rng.random() < 0.3)
        if eager:
            task.twists -= {Twist.IMPOSSIBLE, Twist.ANOTHER, Twist.LIST}
        else:
            yield from self._search()
            yield from self._browse()
            if rng.random() < 0.6 or not task.books:
                yield from self._ask()
        if Twist.ASIDE in task.twists and not eager:
            rule = rng.choice(("off topic", "unknown question", "unknown question"))
            yield from self._say(self._words(rule) + Words(asks=(OTHER,)), Intent.ASIDE)
        if task.books:
            yield from self._book(eager)
            yield from self._ask()
            yield from self._reconsider()
        elif self._reply.answer.plan.closing is Closing.PROPOSE and rng.random() < 0.7:
            yield from self._say(self._words("no booking"), Intent.DECLINE)
        schema, row = task.domain.schema, self._row
        times = {"time": task.details[slot] for slot in schema.of_type("time") if slot in task.details}
        name = {"name": row.values.get(schema.entity or "", "")} if row else {}
        self._known[task.domain.name] = task.details | times | name

    def _search(self) -> Talk:
        """Give the wishes, some at first and the rest when asked, until an entity that meets them is named."""
        task, rng, domain = self._task, self.rng, self._task.domain
        first = self._some(task.wishes, least=0 if rng.random() < 0.12 else 1)
        wrong: dict[str, str] = {}
        if Twist.IMPOSSIBLE in task.twists and (wrong := impossible_wish(task, rng)):
            first = dict(task.wishes)
        elif Twist.SLIP in task.twists:
            wrong = other_wish(task, first, rng)
        yield from self._say(self._opening(first | wrong), Intent.SEARCH)
        if wrong:
            yield from self._put_right(next(iter(wrong)))
        while not self._settled():
            yield from self._say(*self._next_wish())
        self._chosen = domain.schema.entity in task.wishes

    def _put_right(self, slot: str) -> Talk:
        task, plan, instead = self._task, self._reply.answer.plan, self._reply.draft.situation.instead
        suggested = {name: values[0] for name, values in list(instead.items())[:1]}
        if (
            plan.nomatch
            and slot in suggested
            and not self._reply.draft.situation.together
            and self.rng.random() < 0.3
        ):
            if (
                task.domain.search(task.wishes | suggested)
                and not task.domain.schema.slots[slot].bound
                and slot not in task.domain.schema.details
            ):
                task.wishes[slot] = self._told[slot] = suggested[slot]
                yield from self._say(self._words("yes"), Intent.SEARCH)
                return
        if plan.nomatch and slot not in task.wishes:
            self._told[slot] = DONTCARE
            yield from self._say(self.voice.indifference(task.domain, slot, "lift"), Intent.SEARCH)
        else:
            yield from self._say(
                self._correction(slot, "instead" if plan.nomatch else "correct"), Intent.SEARCH
            )

    def _settled(self) -> bool:
        task = self._task
        meets = self._row is not None and self._row in task.domain.search(task.wishes)
        return meets and self._told.keys() >= task.wishes.keys() and not self._reply.draft.situation.faulty

    def _next_wish(self) -> tuple[Words, Intent]:
        task, plan, domain = self._task, self._reply.answer.plan, self._task.domain
        untold = {slot: value for slot, value in task.wishes.items() if slot not in self._told}
        if plan.note in (Note.UNCLEAR, Note.INVALID):
            return self._clarification(), Intent.SEARCH
        if self._reply.answer.domain != domain.name or plan.nomatch or (plan.offer and not untold):
            self._repair("the wishes were not understood")
            extra = [slot for slot in self._reply.draft.situation.instead if slot not in task.wishes]
            lifted = (
                self.voice.indifference(domain, slot, "lift") for slot in extra if slot in domain.columns
            )
            return sum(lifted, self._opening(task.wishes)), Intent.SEARCH
        asked = {slot: value for slot, value in task.wishes.items() if slot in plan.ask}
        if asked:
            self._repair_if_told(asked)
            return self._answer(
                asked | self._some(untold, least=0) if self.rng.random() < 0.4 else asked
            ), Intent.SEARCH
        open_slots = [slot for slot in plan.ask if slot in domain.columns and slot not in self._told]
        words = Words()
        if (
            open_slots
            and not (untold and self.rng.random() < 0.4)
            and not domain.schema.slots[open_slots[0]].bound
        ):
            self._told[open_slots[0]] = DONTCARE
            words = self.voice.indifference(domain, open_slots[0], "no preference")
        if untold:
            return words + self._words(
                "more wishes", phrases=self._phrases(self._some(untold))
            ), Intent.SEARCH
        if not words.text or self.rng.random() < 0.3:
            if not plan.ask and not plan.listing and self._last_intent is Intent.RECOMMEND:
                self._repair("nothing was offered")
            return words + self._words("recommend"), Intent.RECOMMEND
        return words, Intent.RECOMMEND

    def _browse(self) -> Talk:
        task, entity = self._task, self._task.domain.schema.entity
        if not entity or entity in task.wishes or not task.domain.searchable:
            return
        several = len({row.values.get(entity) for row in task.domain.search(task.wishes)}) > 1
        if Twist.ANOTHER in task.twists:
            while True:
                before = self._row
                yield from self._say(
                    self._words("another") + self._pointing(Pointer.ANOTHER), Intent.RECOMMEND
                )
                if self._row != before or not several or self._reply.answer.plan.note:
                    break
                self._repair("no other entity was offered")
        elif Twist.LIST in task.twists and several:
            yield from self._say(self._words("list") + Words(asks=(CHOICE,)), Intent.RECOMMEND)
            while not (listed := self._reply.draft.named)[1:]:
                self._repair("no options were listed")
                yield from self._say(self._words("list") + Words(asks=(CHOICE,)), Intent.RECOMMEND)
            place = self.rng.randrange(len(listed))
            pointer = (
                Pointer.LAST if place == len(listed) - 1 and self.rng.random() < 0.3 else ORDINALS[place]
            )
            words = self._words("pick", ordinal=pointer.value) + self._pointing(pointer)
            if task.domain.schema.settable(entity) and self.rng.random() < 0.3:
                words = self._words(
                    "pick named", name=self.voice.value(task.domain, entity, listed[place].values[entity])
                )
            yield from self._say(words, Intent.RECOMMEND)
            if self._reply.draft.named[:1] not in ([], [listed[place]]):
                raise GaveUp("the wrong option was taken")
            self._row, self._chosen = listed[place], True
        while not self._settled():
            yield from self._say(*self._next_wish())

    def _ask(self) -> Talk:
        task = self._task
        while task.asks and self._row:
            slots, row = task.asks[: self.rng.choice((1, 1, 2, 3))], self._row
            it = self._words("it")
            entity = task.domain.schema.entity or ""
            if entity in row.values and task.domain.schema.settable(entity) and self.rng.random() < 0.15:
                it = self.voice.value(task.domain, entity, row.values[entity])
            yield from self._say(self.voice.questions(task.domain, slots, it), Intent.QUESTION)
            unanswered = [slot for slot in slots if not gives(self._reply.text, task.domain, row, slot)]
            if unanswered:
                self._repair(f"the {unanswered[0]} was not given")
            task.asks, self._row = unanswered + task.asks[len(slots) :], row

    def _book(self, eager: bool) -> Talk:
        task, rng, domain = self._task, self.rng, self._task.domain
        details = self._some(task.details, least=0) | {
            s: task.details[s] for s in domain.schema.booking.optional if s in task.details
        }  # type: ignore[union-attr]
        if task.second or rng.random() < 0.35:
            details = dict(task.details)
        wrong = {}
        if Twist.INVALID in task.twists:
            wrong = invalid_detail(task, details, rng)
        elif Twist.SLIP in task.twists and 0 < len(details) < len(task.details) - 1 + bool(task.wishes):
            wrong = self._other_details(list(details)[:1])
        if (
            Twist.FULL in task.twists
            and not wrong
            and (self._row or not domain.searchable or domain.schema.entity in task.wishes)
        ):
            self.others |= fill_up(self.diary, domain, self._row or task.row, self._all_details())
        self._asked_for = {Action.BOOK, Action.CHANGE}
        words = self._request(details | wrong, eager)
        if task.asks and not eager and rng.random() < 0.3:
            words += self.voice.questions(domain, task.asks[:1], self._words("it"))
        yield from self._say(words, Intent.BOOK)
        if (
            wrong
            and Twist.INVALID not in task.twists
            and self._reply.draft.situation.faulty != next(iter(wrong))
        ):
            yield from self._say(self._correction(next(iter(wrong)), "correct"), Intent.BOOK)
        yield from self._see_through(Intent.BOOK)
        self.wanted.append(Wanted(domain, self._row, self._all_details()))
        self._asked_for = set()

    def _request(self, details: dict[str, str], eager: bool) -> Words:
        task, domain, entity = self._task, self._task.domain, self._task.domain.schema.entity or ""
        also = (
            self._words("second" if task.second else "also")
            if eager and task is not self.goal[0]
            else Words()
        )
        if not domain.searchable:
            return also + self._words("book assigned", phrases=self._phrases(details))
        if eager and entity in task.wishes:
            self._told[entity] = task.wishes[entity]
            name = self.voice.value(domain, entity, task.wishes[entity])
            return also + self._words("book named", name=name, phrases=self._phrases(details))
        if eager:
            wishes = (
                self._some(task.wishes, least=0)
                if self.rng.random() < 0.4 and not self.repairs
                else task.wishes
            )
            self._told |= wishes
            thing = self.voice.thing(domain, wishes)
            return also + self._words(
                "book any" if wishes else "book some", thing=thing, phrases=self._phrases(details)
            )
        it = self._pointing(Pointer.IT) if domain.schema.settable(entity) and not self._chosen else Words()
        if self._reply.answer.plan.closing is Closing.PROPOSE and self.rng.random() < 0.65:
            return it + self._words(
                "yes with" if details else "yes", phrases=self._phrases(details, self.rng.random() < 0.3)
            )
        return it + self._words("book", phrases=self._phrases(details))

    def _see_through(self, intent: Intent) -> Talk:
        """Answer questions and check what is read back, until the booking is as it should be."""
        task = self._task
        while True:
            reply, plan = self._reply, self._reply.answer.plan
            order, outcome = reply.draft.situation.read_back, reply.answer.outcome
            truth = task.wishes | task.details
            if plan.note in (Note.UNCLEAR, Note.INVALID):
                words = self._clarification()
            elif outcome is Outcome.FULL:
                words = self._take_alternative()
            elif not self._told.keys() >= task.wishes.keys() or (set(plan.ask) - truth.keys()) & {
                *task.domain.columns
            }:
                words, own = self._next_wish()
                yield from self._say(words, own if own is Intent.RECOMMEND else intent)
                continue
            elif plan.confirm and task.asks and self._row and self.rng.random() < 0.3:
                yield from self._ask()
                words = (
                    self._words("yes")
                    if self._reply.answer.plan.confirm and order and not self._faults(order)
                    else self._words("book", phrases="")
                )
            elif order and reply.answer.domain == task.domain.name and plan.confirm is not Action.CANCEL:
                faults = self._faults(order)
                if not faults and not plan.confirm:
                    self._row = order.entity
                    return
                if faults and all(self._told.get(slot) == truth[slot] for slot in faults):
                    self._repair(f"the {faults[0]} was read back wrong")
                phrases = self._phrases({slot: truth[slot] for slot in faults}, share=False)
                words = self._words(
                    "yes" if not faults else "no but" if plan.confirm else "change", phrases=phrases
                )
                intent = intent if plan.confirm else Intent.CHANGE
            elif asked := {slot: truth[slot] for slot in self._asked_slots() if slot in truth}:
                self._repair_if_told(asked)
                untold = {slot: value for slot, value in task.details.items() if slot not in self._told}
                words = self._answer(self._some(asked) | (untold if self.rng.random() < 0.3 else {}))
            elif (
                reply.answer.domain == task.domain.name
                and not plan.nomatch
                and (plan.offer or plan.ask or plan.listing or plan.closing is Closing.PROPOSE)
            ):
                if self._last_intent is intent and self._nudged:
                    self._repair("the booking was not made")
                self._nudged = True
                untold = {slot: value for slot, value in task.details.items() if slot not in self._told}
                first = self._words("recommend") if not self._row and task.domain.searchable else Words()
                words = first + self._words("book", phrases=self._phrases(untold))
            else:
                self._repair("the request was not understood")
                words = (
                    self._request(task.details, True)
                    if intent is Intent.BOOK
                    else self._words("change", phrases=self._phrases(task.details, share=False))
                )
            yield from self._say(words, intent)

    def _reconsider(self) -> Talk:
        task, wanted = self._task, self.wanted[-1]
        if Twist.REPEAT in task.twists:
            again = self.rng.random() < 0.5
            yield from self._say(
                self._words("repeat" if again else "ask ref") + Words(asks=(REFERENCE,) * (not again)),
                Intent.BOOK if again else Intent.QUESTION,
            )
        changeable = [slot for slot in task.details if task.domain.schema.slots[slot].type != "place"]
        if Twist.CHANGE in task.twists and changeable:
            new = self._other_details(
                self.rng.sample(changeable, min(len(changeable), self.rng.choice((1, 1, 1, 2))))
            )
            task.details |= new
            self._asked_for = {Action.CHANGE}
            if self.rng.random() < 0.12:
                yield from self._say(self._words("change what"), Intent.CHANGE)
                words = self._answer(new, share=False, bare=False)
            else:
                words = self._words("change", phrases=self._phrases(new, share=False))
            yield from self._say(words, Intent.CHANGE)
            yield from self._see_through(Intent.CHANGE)
            wanted.row, wanted.details, self._asked_for = self._row, self._all_details(), set()
        if Twist.CANCEL in task.twists and task is self.goal[-1]:
            yield from self._cancel(wanted)

    def _cancel(self, wanted: Wanted) -> Talk:
        domain, entity = wanted.domain, wanted.domain.schema.entity or ""
        self._asked_for, wanted.cancelled = {Action.CANCEL}, True
        twins = sum(each.domain is domain for each in self.wanted) > 1
        while True:
            if (
                wanted.row
                and entity
                and domain.schema.settable(entity)
                and (twins or self.rng.random() < 0.25)
            ):
                words = self._words(
                    "cancel named", name=self.voice.value(domain, entity, wanted.row.values[entity])
                )
            else:
                words = self._words(
                    "cancel"
                    if self._reply.answer.domain == domain.name and self.rng.random() < 0.6
                    else "cancel that"
                )
            yield from self._say(words, Intent.CANCEL)
            order = self._reply.draft.situation.read_back
            if self._reply.answer.plan.confirm is Action.CANCEL and order and order.entity == wanted.row:
                yield from self._say(self._words("yes"), Intent.CANCEL)
            if self._reply.answer.outcome is Outcome.CANCELLED:
                self._asked_for = set()
                return
            self._repair("the booking was not cancelled")

    def _take_alternative(self) -> Words:
        task, instead = self._task, self._reply.draft.situation.instead
        if not instead:
            raise GaveUp("nothing was offered in place of a full slot")
        new = {slot: values[0] for slot, values in instead.items() if slot in task.domain.schema.details}
        for slot, value in new.items():
            (task.wishes if slot in task.wishes else task.details)[slot] = self._told[slot] = value
        if len(new) < len(instead):
            self._row = None
            task.wishes.pop(task.domain.schema.entity or "", None)
        if len(new) == len(instead) and self.rng.random() < 0.35:
            return self._words("instead", phrases=self._phrases(new, share=False))
        return self._words("yes")

    def _clarification(self) -> Words:
        task, situation = self._task, self._reply.draft.situation
        truth, slot = task.wishes | task.details, situation.faulty
        if slot not in truth:
            self._repair(f"a {slot} was asked about that was never meant")
            return self._opening(task.wishes) + self._answer(task.details, bare=False)
        value = self._told[slot] = truth[slot]
        if situation.note is Note.UNCLEAR and ":" in value and self.rng.random() < 0.6:
            return self._words("morning" if value < "12" else "evening")
        return self._answer({slot: value}, share=False)

    def _faults(self, order: Order) -> list[str]:
        """The slots that a booking which is read back has wrong."""
        task, entity = self._task, self._task.domain.schema.entity or ""
        faults = [
            slot
            for slot, value in task.wishes.items()
            if slot in task.domain.columns and order.entity not in task.domain.search({slot: value})
        ]
        if not faults and self._row and task.domain.searchable and order.entity != self._row and self._chosen:
            raise GaveUp(f"another {entity} was taken than the one chosen")
        return faults + [
            slot for slot, value in self._all_details().items() if not agrees(order.details, slot, value)
        ]

    def _all_details(self) -> dict[str, str]:
        task = self._task
        return {
            slot: value
            for slot, value in (task.wishes | task.details).items()
            if slot in task.domain.schema.details
        }

    def _asked_slots(self) -> list[str]:
        """A question for one of `leave` and `arrive` can be answered with the other."""
        rules, asked = self._task.domain.schema.booking, self._reply.answer.plan.ask
        if not rules or self._reply.answer.domain != self._task.domain.name:
            return []
        return [*asked, *(slot for group in rules.groups if set(group) & set(asked) for slot in group)]

    def _other_details(self, slots: list[str]) -> dict[str, str]:
        task, today = self._task, self.diary.now.date()
        others = {slot: draw_detail(task.domain, slot, self.domains, today, self.rng) for slot in slots}
        for slot in slots:
            while others[slot] == task.details[slot] and task.domain.schema.slots[slot].most > 1:
                others[slot] = draw_detail(task.domain, slot, self.domains, today, self.rng)
            task.shared.pop(slot, None)
        return others

    def _opening(self, values: Mapping[str, str]) -> Words:
        task, entity = self._task, self._task.domain.schema.entity or ""
        self._told |= values
        also = self._words("also") if task is not self.goal[0] and self.rng.random() < 0.7 else Words()
        if entity in values:
            return also + self._words(
                "open named", name=self.voice.value(task.domain, entity, values[entity])
            )
        later = self._some(values, least=0) if self.rng.random() < 0.2 else {}
        words = self._words(
            "open", thing=self.voice.thing(task.domain, {s: v for s, v in values.items() if s not in later})
        )
        return also + words + (self._words("more wishes", phrases=self._phrases(later)) if later else Words())

    def _answer(self, values: Mapping[str, str], share: bool = True, bare: bool = True) -> Words:
        """A lone value for a lone question can go without its unit."""
        slot, task = next(iter(values), ""), self._task
        lone = len(values) == 1 and self._reply.answer.plan.ask == (slot,) and slot not in task.shared
        if (
            bare
            and lone
            and task.domain.schema.slots[slot].type != "yesno"
            and not task.domain.schema.slots[slot].bound
            and slot != "arrive"
            and self.rng.random() < 0.5
        ):
            self._told |= values
            return self._words("answer", phrases=self.voice.value(task.domain, slot, values[slot]))
        return self._words("answer", phrases=self._phrases(values, self.rng.random() < 0.4, share))

    def _correction(self, slot: str, rule: str) -> Words:
        task = self._task
        new, old = (task.wishes | task.details)[slot], self._told[slot]
        kind = task.domain.schema.slots[slot].type
        if kind == "name":
            self._told[slot] = new
            return self._words("instead named", name=self.voice.value(task.domain, slot, new))
        if rule == "correct" and kind != "yesno" and self.rng.random() < 0.35:
            was = self.voice.value(task.domain, slot, old).text
            return self._words("correct from", old=was, phrases=self._phrases({slot: new}, True, share=False))
        return self._words(rule, phrases=self._phrases({slot: new}, self.rng.random() < 0.3, share=False))

    def _phrases(self, values: Mapping[str, str], terse: bool = False, share: bool = True) -> Words:
        """What was pointed at and not understood is spelled out the second time."""
        shared = {
            s: same for s, same in self._task.shared.items() if share and s in values and s not in self._told
        }
        self._told |= values
        return self.voice.phrases(self._task.domain, {**values, **shared}, terse)

    def _pointing(self, pointer: Value) -> Words:
        return Words(
            changes=(Change(self._task.domain.name, self._task.domain.schema.entity or "", pointer),)
        )

    def _words(self, rule: str, **parts: Words | str) -> Words:
        return self.voice.say(rule, self._task.domain, **parts)

    def _some(self, values: Mapping[str, str], least: int = 1) -> dict[str, str]:
        slots = self.rng.sample(list(values), self.rng.randint(min(least, len(values)), len(values)))
        return {slot: values[slot] for slot in slots}

    def _repair_if_told(self, asked: Mapping[str, str]) -> None:
        if again := [slot for slot in asked if self._told.get(slot) == asked[slot]]:
            self._repair(f"the {again[0]} was asked for again")

    def _repair(self, reason: str) -> None:
        self.repairs += 1
        if self.repairs > PATIENCE:
            raise GaveUp(reason)

    def _say(self, words: Words, intent: Intent) -> Talk:
        domain, self.turns, self._last_intent = self._task.domain, self.turns + 1, intent
        if self.turns > _MOST_TURNS:
            raise GaveUp("the dialogue went round in circles")
        order = list(domain.schema.slots)
        changes = sorted(
            {each.slot: each for each in words.changes}.values(), key=lambda each: order.index(each.slot)
        )
        if intent is not Intent.BOOK:
            self._nudged = False
        self._reply = reply = yield Said(
            self.voice.roughened(words), Update(domain.name, tuple(changes), words.asks), intent
        )
        if reply.booking and (
            reply.answer.plan.action not in self._asked_for or reply.booking.domain != domain.name
        ):
            self.unrequested += 1
        if reply.answer.domain == domain.name and reply.draft.named:
            self._row = reply.draft.named[0]


def agrees(details: Mapping[str, str], slot: str, value: str) -> bool:
    """Whether a booking's details have the value. A day must be the very date."""
    return (
        details.get(DATE) == value.date.isoformat() if isinstance(value, Day) else details.get(slot) == value
    )
