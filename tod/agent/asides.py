"""The seam through which a handler answers beside the booking, which then goes on where it was."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Protocol

from tod.agent.conversation import Answer, Conversation
from tod.agent.situation import Situation
from tod.agent.tracker import Tracker
from tod.domain.faq import Entry
from tod.domain.table import Domain, Row
from tod.replies.composing import Draft
from tod.replies.display import title
from tod.replies.filling import lexicalize
from tod.replies.judge import is_question
from tod.replies.points import Point
from tod.text.plan import OTHER, Closing, Plan

if TYPE_CHECKING:
    from tod.agent.chat import Reply


@dataclass(frozen=True)
class Subject:
    """What a question is about: one entity, or with no `row` the whole domain."""

    domain: Domain
    row: Row | None = None

    @property
    def name(self) -> str:
        return self.row.values.get(self.domain.schema.entity or "", "") if self.row else ""

    @property
    def title(self) -> str:
        return title(self.domain, self.row) if self.row and self.name else ""

    @property
    def varies(self) -> bool:
        """Whether the domain's entities have FAQ entries of their own."""
        return any(self.domain.faq) or any(each.where for each in self.domain.faq.get("", ()))


@dataclass(frozen=True)
class Claim:
    """How a message is shared between the handler and the agent."""

    message: str
    questions: tuple[str, ...]
    rest: str
    cautious: bool = False
    """Whether the rest may depend on an answer, so that the agent only reads back."""
    doubtful: bool = False
    """Whether the rest is likely a question that nobody can answer, so that the handler may overrule."""


@dataclass(frozen=True)
class Aside:
    text: str
    entries: tuple[Entry, ...] = ()
    """Those that the text gives."""
    subjects: tuple[Subject, ...] = ()
    questions: tuple[str, ...] = ()
    open: bool = False
    """Whether the text asks which entity is meant, and the questions wait for that."""
    notes: tuple[tuple[str, str], ...] = ()
    """How it came about, for `--debug`."""
    unanswered: tuple[str, ...] = ()
    """Of the questions."""


class Handler(Protocol):
    def claim(self, message: str, conversation: Conversation, last: "Reply | None") -> Claim: ...

    def answer(
        self, claim: Claim, conversation: Conversation, last: "Reply | None", own: Answer | None
    ) -> Aside | None:
        """`own` is the agent's answer to the claim's rest. Without one, there must be an aside."""

    def overrule(self, claim: Claim, before: Conversation, last: "Reply | None", own: Answer) -> Aside | None:
        """What to say in place of the agent's answer to a doubtful claim, whose turn is then dropped."""


def in_view(tracker: Tracker) -> Subject:
    """What `it` means."""
    return Subject(tracker.active, tracker.spoken_of(tracker.active))


def is_idle(answer: Answer) -> bool:
    """Whether the agent found nothing in the message to act on or to tell."""
    situation, plan = answer.checked.situation, answer.plan
    told = {*situation.asks} - {OTHER, *plan.lack}
    return not (situation.stated or told or answer.outcome or plan.confirm or plan.note)


def resumed(conversation: Conversation, reply: "Reply | None") -> Answer:
    """The question that the last reply left open. The conversation still waits for its answer."""
    if not reply:
        situation = Situation(conversation.tracker.active, {}, (OTHER,), set(), (), (), offered=False)
        return Answer(situation.domain.name, Plan(), None, "", (), draft=Draft(situation, Plan()))
    last = reply.answer
    closing = None if last.plan.closing is Closing.BYE else last.plan.closing
    plan = Plan(ask=last.plan.ask, confirm=last.plan.confirm, closing=closing, listing=last.plan.listing)
    situation = replace(last.checked.situation, asks=(OTHER,), stated=set(), note=None)

    def left_open(draft: Draft) -> Draft:
        # `Would that do?` means nothing without the offer before it.
        return Draft(situation, plan, [x for x in draft.kept if is_question(x[0].text) or situation.instead])

    draft, voiced = left_open(last.checked), last.voiced and left_open(last.voiced)
    return Answer(last.domain, plan, None, draft.text, (), draft=draft, voiced=voiced)


def woven(aside: Aside, draft: Draft, bridge: str) -> str:
    """The draft's statements, then the aside in place of any `I don't know`, then the draft's questions."""
    kept = [each for each, points in draft.kept if points != {Point("lack", OTHER)}]
    asking = (i for i, each in enumerate(kept) if is_question(each.text) or draft.situation.instead)
    split = next(asking, len(kept))
    before, after = (lexicalize(part, draft.situation) for part in (kept[:split], kept[split:]))
    asks_itself = aside.open and not draft.plan.confirm
    return " ".join(filter(None, (before, aside.text, *(() if asks_itself else (bridge, after)))))


def take_up(aside: Aside, conversation: Conversation, answer: Answer) -> str:
    """Settle what `it` means after the aside, and return the words that say so, if any are needed."""
    tracker, plan = conversation.tracker, answer.plan
    if len(aside.subjects) != 1:
        return ""
    [subject] = aside.subjects
    current = in_view(tracker)
    same_domain = subject.domain.name == current.domain.name
    if same_domain and (subject.row in (None, current.row) or subject.row in tracker.offered(subject.domain)):
        if subject.row and subject.row != current.row:
            conversation.mention(subject.domain, subject.row)
        return ""
    awaited = plan.ask or plan.confirm or plan.listing or plan.closing in (Closing.PROPOSE, Closing.AMEND)
    turns_to_it = same_domain or not conversation.has_begun or (subject.row and not awaited)
    if turns_to_it and not tracker.spoken_of(subject.domain):
        conversation.mention(subject.domain, subject.row)
        return ""
    return f"Back to {current.title or f'the {current.domain.name}'}."
