"""Runs many jobs on one model. A job that ends gives its seat in the batch to the next at once."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any

import numpy as np

from tod.decoding.cache import Chunk
from tod.decoding.drafts import Drafts
from tod.decoding.request import Job, Request, Result
from tod.decoding.sampling import choose
from tod.decoding.step import CachedModel

# The least chance of being right that earns a drafted token its place. A pass for one conversation mostly
# waits for the weights, so more tokens are nearly free. In a batch each is paid for.
_WORTH_ALONE = 0.08
_WORTH_IN_A_BATCH = 0.45


@dataclass
class Session:
    """A job in its seat, with the request that it waits on."""

    seat: int
    job: Job[Any]
    request: Request
    written: list[int] = field(default_factory=list)
    draft: list[int] = field(default_factory=list)
    """A guess at the tokens after `written`."""


class Decoder:
    def __init__(self, model: CachedModel, end: int, drafts: Drafts) -> None:
        self.model, self.drafts = model, drafts
        self._end = end
        self._cached: list[list[int]] = [[] for _ in range(model.seats)]

    def run(self, jobs: Iterable[Job[Result]]) -> Iterator[Result]:
        """The jobs' results, in the order that they finish."""
        waiting, free = iter(jobs), list(range(self.model.seats))
        sessions: list[Session] = []
        while True:
            while free and (job := next(waiting, None)):
                try:
                    request = next(job)
                except StopIteration as finished:
                    yield finished.value
                else:
                    sessions.append(Session(free.pop(), job, request))
            if not sessions:
                return
            for session in self._advance(sessions):
                try:
                    session.request, session.written = session.job.send(session.written), []
                except StopIteration as finished:
                    sessions.remove(session)
                    free.append(session.seat)
                    yield finished.value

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
        for chunk in chunks:
            self._cached[chunk.seat] += chunk.tokens

        columns = np.concatenate([self.model.vocabulary, extra])
        own = np.split(logits, list(accumulate(chunk.outputs for chunk in chunks))[:-1])
        return [each for each, rows in zip(sessions, own, strict=True) if self._write(each, rows, columns)]

    def _unread(self, session: Session) -> Chunk:
        """What the seat's cache lacks. It keeps whatever came before a wrong draft or a rewritten line."""
        request, cached = session.request, self._cached[session.seat]
        added = session.written + session.draft
        tokens, speakers = request.tokens + added, request.speakers + request.speakers[-1:] * len(added)
        outputs = 1 + len(session.draft)
        start = min(len(cached), len(tokens) - outputs)
        if cached[:start] != tokens[:start]:
            start = next(i for i in range(start) if cached[i] != tokens[i])
        del cached[start:]
        return Chunk(session.seat, start, tokens[start:], speakers[start:], outputs)

    def _write(self, session: Session, logits: np.ndarray, columns: np.ndarray) -> bool:
        """Row i of `logits` holds for as long as the first i tokens written are the draft's."""
        request, written, before = session.request, session.written, len(session.written)
        while len(written) < request.limit:
            allowed, new = request.guard(written), written[before:]
            if np.count_nonzero(allowed) == 1:
                token = int(allowed.argmax())  # The only token allowed needs no logits.
            elif new == session.draft[: len(new)]:
                places = np.flatnonzero(allowed[columns])
                token = int(columns[places[choose(logits[len(new), places], request.nucleus)]])
            else:
                return False
            if token == self._end:
                break
            written.append(token)
        return True
