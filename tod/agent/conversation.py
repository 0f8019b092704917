"""The turn procedure. Training, evaluation and inspection all run it, so their streams agree.

A turn is `listen`, then `answer`. Each is a job that pauses when it needs a line from the model. In
training every line comes from a recording, so it never pauses.
"""

from dataclasses import dataclass

from tod.agent.bookings import Ledger
from tod.agent.situation import Situation
from tod.agent.tracker import Tracker
from tod.agent.writer import Writer
from tod.decoding.request import Job
from tod.domain.dialogue import Belief
from tod.domain.table import Domains, Row
from tod.text.plan import PLACEHOLDER, Outcome, Plan, read_plan, write_plan
from tod.text.roles import Role
from tod.text.state import DatabaseState, write_belief, write_database
from tod.text.update import Update, read_update, write_update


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


class Conversation:
    def __init__(self, domains: Domains, writer: Writer, plans: bool = True) -> None:
        """Without `plans` the stream is the paper's: the belief is given, and the model only replies."""
        self.writer = writer
        self.plans = plans
        self.tracker = Tracker(domains)
        self.ledger = Ledger()
        self.refused: list[str] = []
        """Why parts of the last update were not carried out."""
        self._update = Update("")
        self._belief_shown = ""

    def listen(self, message: str, update: Update | None = None, belief: Belief | None = None) -> Job[Belief]:
        """Take in a message. An `update` stands in for the model's, and a `belief` overrides its result."""
        tracker, before = self.tracker, self.tracker.belief
        if self.writer.begin_turn(message, self._recap):
            self._belief_shown = ""
        if self.plans:
            update = update or read_update((yield from self.writer.update(tracker.domains)))
            self.writer.write(Role.UPDATE, write_update(update))
            self.refused = tracker.apply(update)
            self._update = update
        if belief is not None:
            tracker.adopt(belief)
        if self.plans:
            shown = write_belief({tracker.active.name: tracker.slots(tracker.active)})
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
        tracker, domain = self.tracker, self.tracker.active
        matches = tracker.matches(domain)
        spoken_of = self._rows(recorded) if recorded and recorded.domain == domain.name else []
        situation = Situation(
            domain=domain,
            slots=tracker.slots(domain),
            asks=self._update.asks,
            stated={change.slot for change in self._update.changes if change.domain == domain.name},
            matches=len(matches),
            focus=next(iter(spoken_of or tracker.candidates(domain, matches)), None),
            offered=tracker.standing_offer(domain, matches) is not None,
            booking=self.ledger.bookings.get(domain.name),
        )
        self.writer.write(Role.DATABASE, write_database(situation.database()))
        plan, outcome = (yield from self._plan(situation, recorded)) if self.plans else (Plan(), None)

        if recorded:
            reply = recorded.reply
        elif self.plans:
            reply = yield from self._reply(situation, plan)
        else:
            reply = yield from self.writer.reply()
        self.writer.write(Role.SYSTEM, reply)

        named = PLACEHOLDER.findall(reply).count(domain.schema.entity)
        rows = tuple(row.index for row in tracker.candidates(domain, matches, named))
        answer = recorded or Answer(domain.name, plan, outcome, reply, rows)
        tracker.offer(tracker.domains[answer.domain], self._rows(answer))
        return answer

    def _plan(self, situation: Situation, recorded: Answer | None) -> Job[tuple[Plan, Outcome | None]]:
        plan = recorded.plan if recorded else situation.hold(read_plan((yield from self.writer.plan())))
        self.writer.write(Role.PLAN, write_plan(plan))
        outcome = recorded.outcome if recorded else None
        if plan.action and outcome is not Outcome.FULL:
            domain = self.tracker.domains[recorded.domain] if recorded else situation.domain
            outcome = self.ledger.carry_out(plan.action, domain, situation.wanted)
        if outcome:
            self.writer.write(Role.OUTCOME, outcome)
        return plan, outcome

    def _reply(self, situation: Situation, plan: Plan) -> Job[str]:
        """What the reply leaves out of its plan is asked for again. Made to go on, a model rambles."""
        fillable, entity = situation.fillable(plan.action), situation.domain.schema.entity or ""
        reply = yield from self.writer.reply(fillable)
        said = PLACEHOLDER.findall(reply)
        rest = Plan(
            offer=plan.offer and entity not in said, tell=tuple(s for s in plan.tell if s not in said)
        )
        if owed := {*rest.tell, *[entity] * rest.offer}:
            return f"{(yield from self.writer.addition(write_plan(rest), fillable, owed))} {reply}".strip()
        return reply

    def _rows(self, answer: Answer) -> list[Row]:
        return [self.tracker.domains[answer.domain].rows[index] for index in answer.entities]

    def _recap(self) -> list[str]:
        """A line for each domain so far: its belief, and what was offered or booked."""
        tracker, bookings = self.tracker, self.ledger.bookings
        lines = []
        for name in reversed(dict.fromkeys((*tracker.offers, *bookings, *tracker.belief))):
            done = write_database(DatabaseState(offered=name in tracker.offers, booked=name in bookings))
            lines.append(", ".join(filter(None, (write_belief({name: tracker.belief.get(name, {})}), done))))
        return lines
