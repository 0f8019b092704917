"""A live conversation: messages in, replies in English out, and bookings in the store."""

import re
from collections import deque
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Protocol, cast

from tod.agent import asides
from tod.agent.asides import Aside, Claim, Handler
from tod.agent.conversation import Answer, Conversation
from tod.agent.writer import LONGEST_MESSAGE, Writer
from tod.booking.consent import read_consent
from tod.booking.desk import Desk
from tod.booking.store import Booking
from tod.decoding.request import Job
from tod.domain.dialogue import Belief, Dialogue, Turn
from tod.domain.table import Row
from tod.domain.transcripts import write_dialogues
from tod.errors import TodError
from tod.reading.several import split_requests, unfinished_business
from tod.replies.composing import Draft
from tod.replies.filling import lexicalize
from tod.replies.points import Point
from tod.text.codec import Line, plain
from tod.text.plan import DETAILS, INSTEAD, Action, Closing, Note
from tod.text.roles import Role
from tod.text.update import Update

if TYPE_CHECKING:
    from tod.decoding.decoder import Decoder

UNDOABLE_TURNS = 50


@dataclass(frozen=True)
class Reply:
    text: str
    state: Belief
    booking: Booking | None
    """The booking that this turn made, changed or cancelled. It is already in the store."""
    message: str
    answer: Answer
    """The plan and the outcome behind the text."""
    lines: tuple[Line, ...]
    """What the turn added to the model's stream."""
    waiting: tuple[str, ...] = ()
    """The user's other requests, which are taken up once this one is settled."""
    aside: Aside | None = None
    """What the FAQ added to the text."""
    unvoiced: str = ""
    """The text as it is without a voice."""

    def __str__(self) -> str:
        return self.text

    @property
    def draft(self) -> Draft:
        return self.answer.checked


class Voice(Protocol):
    def reword(self, writer: Writer, own: Draft, first: bool) -> Job[Draft]:
        """Other words for the reply that ends the writer's stream, which stays as it is."""


class Chat:
    def __init__(
        self,
        conversation: Conversation,
        decoder: "Decoder | None" = None,
        handler: Handler | None = None,
        voice: Voice | None = None,
    ) -> None:
        """`conversation` has a `Desk`. `Agent.chat` makes all this."""
        self.conversation, self._decoder, self._handler = conversation, decoder, handler
        self._voice = voice
        self.replies: list[Reply] = []
        self._start = conversation
        self._earlier: deque[Conversation] = deque(maxlen=UNDOABLE_TURNS)

    @property
    def state(self) -> Belief:
        tracker = self.conversation.tracker
        return {
            name: {slot: str(value) for slot, value in own.items()} for name, own in tracker.belief.items()
        }

    @property
    def matches(self) -> Sequence[Row]:
        """The rows of the active domain that meet the user's wishes."""
        return self.conversation.tracker.matches(self.conversation.tracker.active)

    @property
    def desk(self) -> Desk:
        return cast(Desk, self.conversation.ledger)

    def send(self, message: str) -> Reply:
        assert self._decoder
        with closing(self.turn(message)) as job:
            return next(self._decoder.run([job]))

    def turn(self, message: str, update: Update | None = None) -> Job[Reply]:
        """`send` as a job, for a batch. A turn that fails or is interrupted changes nothing."""
        if not any(each.isprintable() and not each.isspace() for each in message):
            raise TodError("The message is empty. Say what you are looking for.")
        if not update and self.conversation.is_foreign(message):
            raise TodError("I understand only English. Please say that again in English.")
        # The model had to name some domain for a greeting, and would stay in it.
        conversation = (
            self._start if self.conversation.only_greeted and not update else self.conversation
        ).copy()
        last = self.replies[-1] if self.replies else None
        handler = self._handler if not update and conversation.writer.fits(message) else None
        claim = handler.claim(message, conversation, last) if handler else Claim(message, (), message)
        try:
            answers, waiting = yield from self._serve(conversation, claim, update)
            aside, alone = self._aside(claim, conversation, answers) if handler else (None, False)
            if alone:
                conversation, answers = self.conversation.copy(), []  # It was only a question after all.
            lines = _last_turn(conversation.writer.stream.lines) if answers else ()
            if not answers:
                answers, waiting = [asides.resumed(conversation, last)], [*last.waiting] if last else []
            bridge = asides.take_up(aside, conversation, answers[-1]) if aside else ""
            text = unvoiced = _in_english(answers, [each.checked for each in answers], aside, bridge)
            if self._voice:
                text = _in_english(answers, [each.voiced or each.checked for each in answers], aside, bridge)
        except BaseException:
            _take_back(conversation)
            raise
        self._earlier.append(self.conversation)
        self.conversation = conversation
        self.replies.append(
            Reply(
                text, self.state, self.desk.written, message, answers[-1], lines, (*waiting,), aside, unvoiced
            )
        )
        return self.replies[-1]

    def _serve(
        self, conversation: Conversation, claim: Claim, update: Update | None
    ) -> Job[tuple[list[Answer], list[str]]]:
        """An answer for each request that needs nothing more from the user, and the requests that wait."""
        if not claim.rest:
            return [], []
        message, desk = claim.rest, cast(Desk, conversation.ledger)
        desk.cautious = claim.cautious
        parts = [] if update or len(message) > LONGEST_MESSAGE else self._requests(message)
        if len(parts) == 1 and self._adds_before_agreeing(message):
            # What is pending is read back again, and not lost.
            parts, desk.cautious = ["book it", message], True
        first, *waiting = parts if len(parts) > 1 else [message]
        answers = [(yield from self._exchange(conversation, first, update))]
        if not waiting and self.replies and self.replies[-1].answer.domain == answers[0].domain:
            waiting = list(self.replies[-1].waiting)
        while waiting and not _awaits_the_user(answers[-1]):
            desk.cautious = True  # A reply has room for one booking.
            answers.append((yield from self._exchange(conversation, waiting.pop(0))))
        return answers, waiting

    def _exchange(
        self, conversation: Conversation, message: str, update: Update | None = None
    ) -> Job[Answer]:
        yield from conversation.listen(message, update)
        answer = yield from conversation.answer()
        if not self._voice:
            return answer
        first = not self.replies
        return replace(
            answer, voiced=(yield from self._voice.reword(conversation.writer, answer.checked, first))
        )

    def _aside(
        self, claim: Claim, conversation: Conversation, answers: list[Answer]
    ) -> tuple[Aside | None, bool]:
        """What the handler says, and whether that takes the place of the agent's turn."""
        assert self._handler
        last, own = self.replies[-1] if self.replies else None, answers[-1] if answers else None
        doubtful = claim.doubtful and not cast(Desk, conversation.ledger).written
        if own and doubtful and (aside := self._handler.overrule(claim, self.conversation, last, own)):
            return aside, True
        aside = self._handler.answer(claim, conversation, last, own)
        return aside, bool(aside and not claim.questions and len(answers) == 1 and asides.is_idle(answers[0]))

    def undo(self) -> Booking | None:
        """Take back the last turn. What it did in the store is reversed, and that booking is returned."""
        if not self._earlier:
            raise TodError("There is no turn to undo.")
        booking = _take_back(self.conversation)
        self.conversation = self._earlier.pop()
        self.replies.pop()
        return booking

    def transcript(self) -> str:
        """Each message with the state after it and the reply, as plain text."""
        turns = (
            Turn(
                each.message,
                each.text,
                each.state,
                asks=each.draft.situation.asks,
                outcome=each.answer.outcome,
            )
            for each in self.replies
        )
        return write_dialogues([Dialogue("", tuple(turns), self.desk.began)])

    def reset(self) -> None:
        """Start again. Bookings stay in the store."""
        self.conversation, self.replies = self._start, []
        self._earlier.clear()

    def forget(self) -> None:
        """Drop what only `undo` and `transcript` need, so that a long conversation doesn't grow."""
        del self.replies[:-1]
        self._earlier.clear()

    def _adds_before_agreeing(self, message: str) -> bool:
        """`And a return on Sunday`, in answer to `Shall I book it?`"""
        consent, pending = read_consent(plain(message)), self.replies and self.replies[-1].answer.plan.confirm
        return pending is Action.BOOK and consent.doubles and not (consent.declines or consent.changes)

    def _requests(self, message: str) -> list[str]:
        """With the capitals that they were typed with, which a customer's name must keep."""
        tracker = self.conversation.tracker
        parts = split_requests(plain(message), tracker.domains, self.desk.references, tracker.active.name)
        if len(parts) == 1 and (turning := unfinished_business(parts[0], tracker)):
            parts = [turning.before, turning.after]
        typed = re.findall(r"\w+", message)

        def as_typed(found: re.Match[str]) -> str:
            place = next((i for i, word in enumerate(typed) if word.lower() == found[0]), None)
            return found[0] if place is None else typed.pop(place)

        return [re.sub(r"\w+", as_typed, part) for part in parts]


def _last_turn(lines: Sequence[Line]) -> tuple[Line, ...]:
    return (*lines[max(i for i, line in enumerate(lines) if line.role is Role.USER) :],)


def _awaits_the_user(answer: Answer) -> bool:
    plan = answer.plan
    proposes = plan.closing is Closing.PROPOSE and not answer.checked.situation.asks
    asks = plan.ask or plan.confirm or plan.listing or proposes or plan.closing is Closing.AMEND
    return bool(asks or plan.note is Note.UNCLEAR or INSTEAD in plan.tell)


def _in_english(answers: list[Answer], drafts: list[Draft], aside: Aside | None, bridge: str) -> str:
    """An answer that another follows loses its `anything else?`."""
    *earlier, last = drafts
    texts = [drafts[0].opening * (not aside)]
    for answer, draft, following in zip(answers, earlier, answers[1:], strict=False):
        closing = Point(answer.plan.closing or "")
        texts.append(
            lexicalize([each for each, points in draft.kept if points != {closing}], draft.situation)
        )
        if following.domain != answer.domain and not (following.entities or DETAILS in following.plan.tell):
            texts.append(f"Now the {following.domain}.")
    ending = (
        [asides.woven(aside, last, bridge)]
        if aside
        else [lexicalize(last.sentences, last.situation), last.ending]
    )
    return " ".join(filter(None, (*texts, *ending)))


def _take_back(conversation: Conversation) -> Booking | None:
    """Reverse what the conversation's last turn did in the store."""
    desk = cast(Desk, conversation.ledger)
    if not desk.written:
        return None
    if not desk.replaced:
        return desk.diary.store.cancel(desk.written.reference)
    if saved := desk.diary.save(conversation.tracker.domains[desk.written.domain], desk.replaced):
        return saved[1]
    raise TodError(f"That can't be undone: the room that {desk.written.reference} had is gone.")
