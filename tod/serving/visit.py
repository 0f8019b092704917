"""One client's conversation: its turns in order, each carried out once."""

import asyncio
import re
import secrets

from tod.agent.chat import Chat, Reply
from tod.booking import store
from tod.decoding.request import Job
from tod.errors import TodError
from tod.replies.display import show
from tod.serving.errors import Refusal
from tod.serving.schemas import Answer, Booking, Matches, Message, State
from tod.serving.worker import Worker
from tod.text.plan import REFERENCE, Note

_ROWS_SHOWN = 10
_COMMAND = re.compile(r"\s*/\w")
_ONLY_THE_STAFF = (
    "There is no such booking in this conversation. "
    "For an earlier one that was made without a phone number, please ask the staff."
)


class Visit:
    """Its coroutines run on the server's event loop. Only its jobs, on the worker, touch the chat."""

    def __init__(self, chat: Chat, worker: Worker) -> None:
        self.state = State(id=secrets.token_urlsafe(24))
        self._chat, self._worker = chat, worker
        self._references: dict[str, None] = {}
        self._lock = asyncio.Lock()
        self._asked: Message | None = None
        self._answered: tuple[Message, Answer] | None = None

    @property
    def busy(self) -> bool:
        return self._lock.locked()

    async def send(self, message: Message) -> Answer:
        """A repeat of the last message gets the same answer, and waits for it if need be."""
        if self.busy and message != self._asked:
            raise Refusal(409, "turn", "Another message of this conversation is still being answered.")
        self._asked = message
        async with self._lock:
            if self._answered and self._answered[0] == message:
                return self._answered[1]
            if message.turn != (due := self.state.turn + 1):
                raise Refusal(409, "turn", f"The next message is turn {due}, not {message.turn}.")
            answer = await self._worker.do(self._turn(message), self)
            self.state, self._answered = answer, (message, answer)
            return answer

    async def bookings(self) -> list[Booking]:
        return await self._worker.do(self._stored(), self)

    def _turn(self, message: Message) -> Job[Answer]:
        chat = self._chat
        if _COMMAND.match(message.text):
            raise TodError("There are no commands here. Say it in words, such as: cancel my booking.")
        reply = yield from chat.turn(message.text)
        chat.forget()
        written = [reply.booking.reference] if reply.booking else []
        self._references |= dict.fromkeys([*chat.desk.references, *written])
        return Answer(
            id=self.state.id,
            turn=message.turn,
            state=reply.state,
            matches=_matches(chat),
            reply=_worded(reply),
            booking=_booking(reply.booking) if reply.booking else None,
        )

    def _stored(self) -> Job[list[Booking]]:
        """From the store, since the staff may have cancelled one."""
        yield from ()
        found = map(self._chat.desk.diary.store.find, self._references)
        return [_booking(each) for each in found if each]


def _worded(reply: Reply) -> str:
    """Where no phone is recorded the agent asks for a reference, which opens nothing on a server."""
    situation = reply.draft.situation
    in_vain = situation.note is Note.UNBOOKED and situation.faulty == REFERENCE
    return _ONLY_THE_STAFF if in_vain and not reply.booking else reply.text


def _booking(booking: store.Booking) -> Booking:
    return Booking(title=booking.title, **booking.as_json())


def _matches(chat: Chat) -> Matches | None:
    """Rows that are handed out, such as drivers, aren't for browsing. A greeting is about no domain."""
    tracker = chat.conversation.tracker
    domain, plan = tracker.active, chat.replies[-1].answer.plan
    sought = tracker.slots(domain) or tracker.offered(domain) or plan.ask
    if not (domain.searchable and sought):
        return None
    schema, rows = domain.schema, chat.matches
    slots = [schema.entity or "", *(name for name, slot in schema.slots.items() if slot.search)]
    shown = [
        {slot: show(domain, slot, row.values[slot], row) for slot in slots if slot in row.values}
        for row in rows[:_ROWS_SHOWN]
    ]
    return Matches(domain=domain.name, count=len(rows), rows=shown)
