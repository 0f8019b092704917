"""Runs many jobs on one model. A job that ends gives its seat in the batch to the next at once."""

import weakref
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any, Generic

import numpy as np
from torch import Tensor

from tod.decoding.cache import Chunk
from tod.decoding.drafts import Drafts
from tod.decoding.request import Job, Prefix, Request, Result
from tod.decoding.sampling import choose
from tod.decoding.step import CachedModel

# The least chance of being right that earns a drafted token its place. A pass for one conversation mostly
# waits for the weights, so more tokens are nearly free. In a batch each is paid for.
_WORTH_ALONE = 0.08
_WORTH_IN_A_BATCH = 0.45


@dataclass(frozen=True)
class Owned(Generic[Result]):
    """A job that continues its owner's last, and so wants the seat where that stream is cached."""

    job: Job[Result]
    owner: object
    """Referred to weakly: its seat is vacant once it is gone."""


@dataclass
class Session:
    """A job in its seat, with the request that it waits on."""

    seat: int
    job: Job[Any]
    request: Request
    written: list[int] = field(default_factory=list)
    draft: list[int] = field(default_factory=list)
    """A guess at the tokens after `written`."""
    error: Exception | None = None
    displaced: tuple[int, list[int | Prefix], Tensor] | None = None
    """From which position a line under a prefix took the place of what was cached, and what that was."""

    def read(self) -> list[int | Prefix]:
        """What decides the seat's keys and values. Those of a line under a prefix serve no other request."""
        *stream, marker = self.request.tokens
        return [*stream, self.request.prefix or marker, *self.written, *self.draft]

    def resume(self) -> None:
        """Give the job its line, or the reason that it has none."""
        self.request = self.job.throw(self.error) if self.error else self.job.send(self.written)
        self.written, self.error = [], None


class Decoder:
    def __init__(self, model: CachedModel, end: int, drafts: Drafts) -> None:
        self.model, self.drafts = model, drafts
        self._end = end
        self._cached: list[list[int | Prefix]] = [[] for _ in range(model.seats)]
        self._owners: dict[int, weakref.ref[object]] = {}
        """By seat, the one that was taken longest ago first."""

    def run(self, jobs: Iterable[Job[Result] | Owned[Result] | None]) -> Iterator[Result]:
        """The jobs' results, in the order that they finish.

        `None` says that no job is ready: `jobs` is asked again after the next pass, if any is running.
        An error in decoding is raised inside the job that caused it. If that job catches it, the rest go on.
        """
        waiting, free = iter(jobs), list(range(self.model.seats))
        sessions: list[Session] = []
        while True:
            while free and (arrival := next(waiting, None)):
                job, owner = (arrival.job, arrival.owner) if isinstance(arrival, Owned) else (arrival, None)
                try:
                    request = next(job)
                except StopIteration as finished:
                    yield finished.value
                else:
                    sessions.append(Session(self._take_seat(free, owner), job, request))
            if not sessions:
                return
            for session in self._advance_or_blame(sessions):
                self._put_back(session)
                try:
                    session.resume()
                except StopIteration as finished:
                    sessions.remove(session)
                    free.append(session.seat)
                    yield finished.value

    def _take_seat(self, free: list[int], owner: object) -> int:
        """The owner's own, else a vacant one, else that of whoever has been away longest."""
        owners = {seat: each() for seat, each in self._owners.items() if seat in free}
        own = [seat for seat, each in owners.items() if each is owner]
        vacant = [seat for seat in reversed(free) if owners.get(seat) is None]
        seat = (own or vacant or [*owners])[0]
        free.remove(seat)
        self._owners.pop(seat, None)
        if owner is not None:
            self._owners[seat] = weakref.ref(owner)
        return seat

    def _advance_or_blame(self, sessions: list[Session]) -> list[Session]:
        """A pass that fails is tried again for each session alone, which shows whose error it is."""
        try:
            return self._advance(sessions)
        except Exception as error:
            if len(sessions) == 1:
                sessions[0].error = error
                return [*sessions]
        return [ended for each in sessions for ended in self._advance_or_blame([each])]

    def _advance(self, sessions: list[Session]) -> list[Session]:
        """Write at least a token for each session, and return those whose line is complete."""
        worth = _WORTH_ALONE if len(sessions) == 1 else _WORTH_IN_A_BATCH
        for session in sessions:
            request, written = session.request, session.written
            session.draft = self.drafts.guess(request.tokens, written, worth)[
                : request.limit - len(written) - 1
            ]
        chunks = [self._unread(session) for session in sessions]
        extra = np.array(sorted(set().union(*(each.request.extra for each in sessions))), dtype=np.int64)
        logits = self.model.step(chunks, extra)
        for chunk, session in zip(chunks, sessions, strict=True):
            self._cached[chunk.seat] += session.read()[chunk.start :]

        columns = np.concatenate([self.model.vocabulary, extra])
        own = np.split(logits, list(accumulate(chunk.outputs for chunk in chunks))[:-1])
        return [each for each, rows in zip(sessions, own, strict=True) if self._write(each, rows, columns)]

    def _unread(self, session: Session) -> Chunk:
        """What the seat's cache lacks. It keeps whatever came before a wrong draft or a rewritten line."""
        request, cached = session.request, self._cached[session.seat]
        added = session.written + session.draft
        tokens, speakers = request.tokens + added, request.speakers + request.speakers[-1:] * len(added)
        outputs = 1 + len(session.draft)
        start, read = min(len(cached), len(tokens) - outputs), session.read()
        if cached[:start] != read[:start]:
            start = next(i for i in range(start) if cached[i] != read[i])
        if request.prefix and not session.displaced:
            states = self.model.cache.states[:, session.seat, :, start : len(cached)]
            session.displaced = start, cached[start:], states.clone()
        del cached[start:]
        fork = len(request.tokens) - 1
        return Chunk(session.seat, start, tokens[start:], speakers[start:], outputs, request.prefix, fork)

    def _put_back(self, session: Session) -> None:
        """Read again, the displaced tokens would be rounded otherwise, and that can tip a later choice."""
        if session.displaced:
            (start, tokens, states), session.displaced = session.displaced, None
            self._cached[session.seat][start:] = tokens
            self.model.cache.states[:, session.seat, :, start : start + len(tokens)] = states

    def _write(self, session: Session, logits: np.ndarray, columns: np.ndarray) -> bool:
        """Row i of `logits` holds for as long as the first i tokens written are the draft's."""
        request, written, before = session.request, session.written, len(session.written)
        while len(written) < request.limit:
            allowed, new = request.guard(written), written[before:]
            if np.count_nonzero(allowed) == 1:
                token = int(allowed.argmax())  # The only token allowed needs no logits.
            elif new == session.draft[: len(new)]:
                places = np.flatnonzero(allowed[columns])
                tokens, scores = columns[places], logits[len(new), places]
                if request.bias:
                    scores += request.bias(written)[tokens]
                token = int(tokens[choose(scores, request.nucleus)])
            else:
                return False
            if token == self._end:
                break
            written.append(token)
        return True
