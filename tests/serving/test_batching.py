"""The worker on the real decoder, with a model that records its passes."""

import asyncio
from threading import Thread

import numpy as np
import pytest

from tod.decoding.decoder import Decoder, Owned
from tod.decoding.drafts import Drafts
from tod.decoding.guards import unguarded
from tod.decoding.request import Request
from tod.serving.worker import Worker

POISON = 99


class Model:
    """Always writes token 7."""

    seats, vocabulary = 3, np.array([7, 8])

    def __init__(self):
        self.passes = []

    def step(self, chunks, extra):
        if any(POISON in chunk.tokens for chunk in chunks):
            raise IndexError
        self.passes.append(chunks)
        return np.tile([1.0, 0.0], (sum(chunk.outputs for chunk in chunks), 1))


class Owner:
    pass


@pytest.fixture
def decoder(codec):
    return Decoder(Model(), codec.end, Drafts(codec))


@pytest.fixture
def job(codec):
    def write(tokens, limit=3, guard=None):
        guard = guard or unguarded(np.ones(codec.size, dtype=bool))
        return (yield Request(tokens, [0] * len(tokens), limit, guard, frozenset()))

    return write


def test_a_job_joins_a_running_batch(decoder, job):
    def arrivals():
        yield from (job([1], 5), None, None, job([2], 1))

    assert list(decoder.run(arrivals())) == [[7], [7] * 5]
    assert [len(chunks) for chunks in decoder.model.passes] == [1, 1, 2, 1, 1]


def test_an_owner_gets_its_seat_back_unless_it_was_away_longest(decoder, job):
    owners = {name: Owner() for name in range(1, 6)}

    def cached(name):
        list(decoder.run([Owned(job([name] * 10, 1), owners[name])]))
        return decoder.model.passes[-1][0].start > 0

    assert [*map(cached, (1, 2, 3, 2, 1, 4))] == [False, False, False, True, True, False]
    del owners[4]
    assert [*map(cached, (5, 2, 1, 3))] == [False, True, True, False]


def test_jobs_share_passes_and_an_error_is_only_its_own_jobs(decoder, job):
    worker, owner = Worker(decoder, 8), Owner()
    jobs = [job([1]), job([POISON]), job([2], guard=lambda written: 1 / 0), job([3]), job([4])]

    async def together():
        tasks = [asyncio.create_task(worker.do(each, owner)) for each in jobs]
        await asyncio.sleep(0)
        Thread(target=worker.run, daemon=True).start()
        return await asyncio.wait_for(asyncio.gather(*tasks, return_exceptions=True), 30)

    results = asyncio.run(together())
    worker.stop()
    assert [type(each) for each in results[1:3]] == [IndexError, ZeroDivisionError]
    assert [results[0], *results[3:]] == [[7, 7, 7]] * 3
    assert max(map(len, decoder.model.passes)) == 3


def test_an_error_that_no_job_catches_ends_the_run(decoder, job):
    with pytest.raises(IndexError):
        list(decoder.run([job([1]), job([POISON])]))
