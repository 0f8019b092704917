"""Runs many jobs on one model. A job that ends gives its seat in the batch to the next at once."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import torch

from tod.decoding.cache import Chunk
from tod.decoding.request import Job, Request, Result
from tod.decoding.sampling import choose
from tod.decoding.step import CachedModel
from tod.model.network import DialogueModel


@dataclass
class Session:
    """A job in its seat, with the request that it waits on."""

    seat: int
    job: Job[Any]
    request: Request
    cached: list[int] = field(default_factory=list)
    written: list[int] = field(default_factory=list)

    def unread(self) -> Chunk:
        """What the cache lacks. A job may rewrite its stream: what comes before the change is kept."""
        request = self.request
        tokens = request.tokens + self.written
        speakers = request.speakers + request.speakers[-1:] * len(self.written)
        start = min(len(self.cached), len(tokens) - 1)
        if self.cached[:start] != tokens[:start]:
            start = next(i for i in range(start) if self.cached[i] != tokens[i])
        self.cached = tokens
        return Chunk(self.seat, start, tokens[start:], speakers[start:])


class Decoder:
    def __init__(self, model: DialogueModel, seats: int = 48) -> None:
        self.model = model
        self._seats = seats
        self._cached = CachedModel(model, seats)
        self._end: int = model.tokenizer.eos_token_id
        self._vocabulary = model.vocabulary.cpu().numpy()
        self._output = self._rows(self._vocabulary)

    def run(self, jobs: Iterable[Job[Result]]) -> Iterator[Result]:
        """The jobs' results, in the order that they finish."""
        waiting, free = iter(jobs), list(range(self._seats))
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
        """Write a token for each session, and return those whose line is complete."""
        hidden = self._cached.step([session.unread() for session in sessions])
        extra = np.array(
            sorted(set().union(*(session.request.extra for session in sessions))), dtype=np.int64
        )
        columns = np.concatenate([self._vocabulary, extra])
        logits = torch.cat([hidden @ self._output.T, hidden @ self._rows(extra).T], dim=1).cpu().numpy()
        return [s for s, scores in zip(sessions, logits, strict=True) if self._write(s, scores, columns)]

    def _write(self, session: Session, logits: np.ndarray, columns: np.ndarray) -> bool:
        request, written = session.request, session.written
        allowed = request.guard(written)[columns]
        token = int(columns[allowed][choose(logits[allowed], request.nucleus)])
        while token != self._end:
            written.append(token)
            if len(written) >= request.limit:
                break
            following = request.guard(written)
            if np.count_nonzero(following) > 1:
                return False
            token = int(following.argmax())  # The only token allowed needs no pass of the model.
        return True

    def _rows(self, tokens: np.ndarray) -> torch.Tensor:
        """Rows of the output layer, in fp32: GPT-2's logits lie near -100, where bf16 counts in halves."""
        return self.model.gpt2.wte.weight[torch.from_numpy(tokens)].detach().float()
