"""The turn procedure. Training, evaluation, simulation and chat all run it, so their streams agree.

A turn is `listen`, then `answer`. Each is a job that pauses when it needs a line from the model. In
training every line is given, so it never pauses.
"""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Self

from tod.agent.bookings import Ledger
from tod.agent.holding import hold, requested
from tod.agent.nearest import nearest
from tod.agent.situation import Situation
from tod.agent.tracker import Tracker
from tod.agent.writer import LONGEST_MESSAGE, Writer
from tod.decoding.request import Job
from tod.domain.dialogue import Belief
from tod.domain.schema import PERSONAL
from tod.domain.table import Domain, Domains, Row
from tod.reading.evidence import Context
from tod.reading.personal import Personal, take_personal
from tod.reading.reader import read_message
from tod.replies.composing import Draft, compose
from tod.replies.filling import spelled_out
from tod.text.codec import plain
from tod.text.plan import PLACEHOLDER, Closing, Note, Outcome, Plan, read_plan, write_plan
from tod.text.roles import Role
from tod.text.speller import Speller
from tod.text.state import DatabaseState, write_belief, write_database
from tod.text.topics import domains_in
from tod.text.update import ORDINALS, Change, Pointer, Update, write_update


@dataclass(frozen=True)
class Answer:
    """The system's side of a turn."""

    domain: str
    plan: Plan
    outcome: Outcome | None
    reply: str
    """Delexicalized."""
    entities: tuple[int, ...]
    """The rows of the domain's table that the reply names, in its order."""
    suggested: tuple[tuple[str, str], ...] = ()
    """The details that a recorded reply offers in place of those that were full."""
    refused: tuple[str, ...] = ()
    """The sentences of a recorded reply that the check would drop, and that training doesn't teach."""
    draft: Draft | None = field(default=None, compare=False)
    """The checked sentences with their situation, where the reply is the agent's own."""
    voiced: Draft | None = field(default=None, compare=False)
    """The same points in a voice's words. They are only ever shown."""

    @property
    def checked(self) -> Draft:
        assert self.draft
        return self.draft


class Conversation:
    def __init__(
        self,
        domains: Domains,
        writer: Writer,
        plans: bool = True,
        ledger: Ledger | None = None,
        speller: Speller | None = None,
    ) -> None:
        """Without `plans` the stream is the paper's: the belief is given, and the model only replies."""
        self.writer = writer
        self.plans = plans
        self.speller = speller
        self.ledger = ledger or Ledger()
        self.tracker = Tracker(domains, self.ledger.began)
        self.refused: list[str] = []
        """Why parts of the last update were not carried out."""
        self.has_begun = False
        """Whether the active domain is the user's choice, and not just the first."""
        self._message, self._update = "", Update("")
        self._belief_shown = ""
        self._heard = dict(self.tracker.shortlists)
        """The shortlists as the last reply left them. An update can point at an entity that is on none."""
        self._context = Context(self.ledger.today)

    def copy(self) -> Self:
        """A conversation that goes on from here and leaves this one as it is."""
        twin = copy(self)
        twin.writer, twin.tracker, twin.ledger = self.writer.copy(), self.tracker.copy(), self.ledger.copy()
        return twin

    @property
    def only_greeted(self) -> bool:
        """Whether all that has happened is a `hello`, and the offer to help that answers it."""
        plans = [line.text for line in self.writer.stream.lines if line.role is Role.PLAN]
        return plans == [Closing.HELP] and not (
            self.has_begun or domains_in(self._message, self.tracker.domains)
        )

    def is_foreign(self, message: str) -> bool:
        """Whether the message is in another language than English. A customer's name can be in any."""
        if not self.speller or len(message) > LONGEST_MESSAGE:
            return False
        return self.speller.is_foreign(message) and self.speller.is_foreign(self.personal(message).message)

    def mend(self, message: str) -> str:
        return self.speller.mend(message) if self.speller else message

    def personal(self, message: str) -> Personal:
        """The customer's name and phone number in a message, and the message without them."""
        slots = self.tracker.active.schema.slots
        asked = [slots[name].type for name in self._context.asked if name in slots]
        return take_personal(message, self.tracker.domains, asked)

    def mention(self, domain: Domain, row: Row | None) -> None:
        """Make `it` mean what was spoken of outside the turn procedure. The belief stays as it is."""
        self.tracker.active, self.has_begun = domain, True
        self.tracker.name(domain, [row] if row else [])
        self._heard = dict(self.tracker.shortlists)

    def listen(self, message: str, update: Update | None = None, belief: Belief | None = None) -> Job[Belief]:
        """Take in a message. An `update` stands in for the model's, and a `belief` overrides its result."""
        tracker, before = self.tracker, self.tracker.belief
        personal, guessed = dict[str, str](), False
        if self.plans and len(message) <= LONGEST_MESSAGE:
            message, personal, guessed = self.personal(message)
            message = self.mend(message)
        if self.writer.begin_turn(message, self._recap):
            self._belief_shown = ""
        if self.plans:
            self.refused, self._message = [], plain(message)
            update = update or (yield from self._read(self._message))
            update = replace(update, changes=tuple(c for c in update.changes if not self._is_personal(c)))
            self.writer.write(Role.UPDATE, write_update(update))
            update = replace(update, changes=(*update.changes, *self._as_changes(personal, update.domain)))
            self._update = self.ledger.receive(
                self._message, update, tracker, not (self._context.spare or guessed)
            )
            self.refused += tracker.apply(self._update)
        if belief is not None:
            tracker.adopt(belief)
        if self.plans:
            shown = self._shown(tracker.active.name)
        else:
            changed = [name for name, slots in tracker.belief.items() if slots != before.get(name)]
            tracker.active = tracker.domains[changed[-1]] if changed else tracker.active
            shown = write_belief(tracker.belief)
        if shown != self._belief_shown:
            self.writer.write(Role.BELIEF, shown)
            self._belief_shown = shown
        return tracker.belief

    def answer(self, recorded: Answer | None = None) -> Job[Answer]:
        """Search, plan, book and reply. A `recorded` answer stands in for the model's."""
        situation = self._situation(recorded)
        self.writer.write(Role.DATABASE, write_database(situation.database()))
        if recorded:
            answer = self._follow(recorded, situation)
        elif self.plans:
            answer = yield from self._own_answer(situation)
        else:
            reply = yield from self.writer.reply()
            self.writer.write(Role.SYSTEM, reply)
            named = situation.candidates[: PLACEHOLDER.findall(reply).count(situation.domain.schema.entity)]
            answer = Answer(situation.domain.name, Plan(), None, reply, tuple(row.index for row in named))
        self.tracker.name(self.tracker.domains[answer.domain], self._rows(answer))
        self.has_begun |= bool(self.tracker.belief or answer.entities or answer.plan.ask)
        # A name or a phone number that was asked for may come after a question in between.
        personal = (
            situation.domain.schema.of_type(*PERSONAL) if self.ledger.is_under_way(answer.domain) else []
        )
        owed = (slot for slot in self._context.asked if slot in personal and slot in situation.needs)
        self._context = replace(self._context, asked=(*answer.plan.ask, *owed))
        self._heard = dict(self.tracker.shortlists)
        return answer

    def _read(self, message: str) -> Job[Update]:
        context = replace(self._context, today=self.ledger.today)
        reading = yield from read_message(self.writer, self.tracker, message, context)
        self.refused, self._context = (
            reading.refused,
            replace(context, spare=reading.spare, pending=reading.pending),
        )
        return reading.update

    def _is_personal(self, change: Change) -> bool:
        domain = self.tracker.domains.get(change.domain)
        return domain is not None and change.slot in domain.schema.of_type(*PERSONAL)

    def _as_changes(self, personal: dict[str, str], active: str) -> Iterator[Change]:
        """In the active domain, or else in the first that records such a thing."""
        domains = sorted(self.tracker.domains.values(), key=lambda domain: domain.name != active)
        for kind, value in personal.items():
            yield next(Change(each.name, s, value) for each in domains for s in each.schema.of_type(kind))

    def _shown(self, name: str) -> str:
        """A domain's belief as the model reads it."""
        hidden = self.tracker.domains[name].schema.of_type(*PERSONAL)
        return write_belief(
            {name: {s: v for s, v in self.tracker.belief.get(name, {}).items() if s not in hidden}}
        )

    def _situation(self, recorded: Answer | None) -> Situation:
        tracker, domain = self.tracker, self.tracker.active
        matches, slots = tracker.matches(domain), tracker.slots(domain)
        changes = [change for change in self._update.changes if change.domain == domain.name]
        spoken_of = self._rows(recorded) if recorded and recorded.domain == domain.name else []
        shortlist = tracker.shortlists[domain.name]
        candidates = spoken_of or shortlist.candidates(matches, len(ORDINALS))
        passed_on = any(
            change.value in (Pointer.ANOTHER, Pointer.EARLIER, Pointer.LATER) for change in changes
        )
        exhausted = passed_on and candidates and candidates[0] in shortlist.declined and not recorded
        stated = {change.slot for change in changes if change.slot in domain.schema.slots}
        instead, together = ({}, False) if matches else nearest(domain, slots, stated)
        situation = Situation(
            domain=domain,
            slots=slots,
            asks=self._update.asks,
            stated=stated,
            matches=matches,
            candidates=candidates,
            offered=any(row in self._heard[domain.name].options for row in shortlist.standing(matches)),
            last_named=self._heard[domain.name].offered == (*candidates[:1],),
            rewished=shortlist.wishes != tracker.wishes(domain),
            message=self._message,
            asked=self._context.asked,
            services=tuple(tracker.domains),
            note=Note.EXHAUSTED if exhausted else None,
            instead=instead,
            together=together,
        )
        return self.ledger.inform(situation)

    def _own_answer(self, situation: Situation) -> Job[Answer]:
        situation, plan = self.ledger.settle(
            situation, requested((yield from self._propose(situation)), situation)
        )
        plan = hold(plan, situation)
        self._write_plan(plan, situation.outcome)
        draft = yield from self._word(situation, plan)
        self.writer.write(Role.SYSTEM, draft.text)
        self.ledger.replied(situation, plan)
        reply, rows = spelled_out(draft.text, situation), tuple(row.index for row in draft.named)
        return Answer(
            situation.domain.name, replace(plan, ask=draft.asked), situation.outcome, reply, rows, draft=draft
        )

    def _propose(self, situation: Situation) -> Job[Plan]:
        return read_plan((yield from self.writer.plan()))

    def _word(self, situation: Situation, plan: Plan) -> Job[Draft]:
        return compose(self.writer, situation, plan)

    def _follow(self, recorded: Answer, situation: Situation) -> Answer:
        if self.plans:
            action, outcome = recorded.plan.action, recorded.outcome
            if action and outcome is not Outcome.FULL:
                outcome = self.ledger.record(action, recorded.domain, situation.wanted)
            self.ledger.suggested = tuple(Change(recorded.domain, *pair) for pair in recorded.suggested)
            self._write_plan(recorded.plan, outcome)
        self.writer.write(Role.SYSTEM, recorded.reply, recorded.refused)
        return recorded

    def _write_plan(self, plan: Plan, outcome: Outcome | None) -> None:
        self.writer.write(Role.PLAN, write_plan(plan))
        if outcome:
            self.writer.write(Role.OUTCOME, outcome)

    def _rows(self, answer: Answer) -> list[Row]:
        return [self.tracker.domains[answer.domain].rows[index] for index in answer.entities]

    def _recap(self) -> list[str]:
        """A line for each domain so far: its belief, and what was offered or booked."""
        tracker, bookings = self.tracker, self.ledger.bookings
        offers, lines = [name for name, each in tracker.shortlists.items() if each.offered], []
        for name in reversed(dict.fromkeys((*offers, *bookings, *tracker.belief))):
            done = write_database(DatabaseState(offered=name in offers, booked=name in bookings))
            lines.append(", ".join(filter(None, (self._shown(name), done))))
        return lines
