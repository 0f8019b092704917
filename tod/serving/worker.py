"""The one thread that uses the model and the store, and the queue that other threads reach it by."""

import asyncio
from collections.abc import Iterator
from concurrent.futures import Future
from itertools import chain, repeat
from queue import Empty, Full, Queue

from tod.decoding.decoder import Decoder, Owned
from tod.decoding.request import Job, Result
from tod.serving.errors import Refusal

# Python runs a signal's handler only when the main thread wakes.
_WAKE_SECONDS = 0.1


class Worker:
    def __init__(self, decoder: Decoder, queue: int) -> None:
        self._decoder = decoder
        self._queue: Queue[Owned[None]] = Queue(queue)
        self._stopped = False

    @property
    def waiting(self) -> int:
        return self._queue.qsize()

    async def do(self, job: Job[Result], owner: object) -> Result:
        """The job's result or its error. It joins the running batch at the next pass with a free seat."""
        future: Future[Result] = Future()
        try:
            self._queue.put_nowait(Owned(_fulfil(future, job), owner))
        except Full:
            full = f"{self._queue.maxsize} requests are waiting already. Try again shortly."
            raise Refusal(503, "busy", full) from None
        return await asyncio.wrap_future(future)

    def run(self) -> None:
        """Until `stop`. Jobs that have begun are finished."""
        while not self._stopped:
            for _ in self._decoder.run(self._arrivals()):
                pass

    def stop(self) -> None:
        self._stopped = True

    def _arrivals(self) -> Iterator[Owned[None] | None]:
        """Only the first is waited for, since after it there is a batch to keep going."""
        for seconds in chain([_WAKE_SECONDS], repeat(0)):
            try:
                yield self._queue.get(timeout=seconds)
            except Empty:
                yield None


def _fulfil(future: Future[Result], job: Job[Result]) -> Job[None]:
    if future.set_running_or_notify_cancel():
        try:
            future.set_result((yield from job))
        except Exception as error:
            future.set_exception(error)
