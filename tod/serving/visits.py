"""The open conversations, by id."""

import time
from collections import OrderedDict
from collections.abc import Callable
from itertools import takewhile

from tod.agent.chat import Chat
from tod.booking.recall import Gate
from tod.serving.errors import Refusal
from tod.serving.guesses import Guesses
from tod.serving.limits import Limits
from tod.serving.visit import Visit
from tod.serving.worker import Worker


class Visits:
    def __init__(
        self,
        new_chat: Callable[[Gate], Chat],
        worker: Worker,
        limits: Limits,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.worker, self.limits = worker, limits
        self._new_chat, self._clock = new_chat, clock
        self._guesses = Guesses(limits, clock)
        self._open: OrderedDict[str, tuple[float, Visit]] = OrderedDict()
        """Each with the time of its last use, the earliest first."""

    def count(self) -> int:
        self._expire()
        return len(self._open)

    def start(self) -> Visit:
        if self.count() >= self.limits.conversations:
            raise Refusal(503, "full", f"All {self.limits.conversations} conversations are taken. Try later.")
        return self._used(Visit(self._new_chat(self._guesses.gate()), self.worker))

    def find(self, id: str) -> Visit:
        self._expire()
        if id not in self._open:
            cause = f"There is no such conversation. One ends after {self.limits.idle_minutes:g} idle minutes"
            raise Refusal(404, "no_conversation", f"{cause}, or when the server stops. Start another.")
        return self._used(self._open[id][1])

    def end(self, id: str) -> None:
        if self.find(id).busy:  # It may be booking, and the client must be able to learn of that.
            raise Refusal(409, "turn", "A message is still being answered. End the conversation after it.")
        del self._open[id]

    def _used(self, visit: Visit) -> Visit:
        self._open[visit.state.id] = self._clock(), visit
        self._open.move_to_end(visit.state.id)
        return visit

    def _expire(self) -> None:
        cutoff = self._clock() - 60 * self.limits.idle_minutes
        for _, visit in list(takewhile(lambda each: each[0] <= cutoff, self._open.values())):
            if visit.busy:
                self._used(visit)
            else:
                del self._open[visit.state.id]
