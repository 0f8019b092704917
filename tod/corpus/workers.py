"""One function over many items, on several cores."""

import ctypes
import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from itertools import islice
from typing import Any, TypeVar

Item = TypeVar("Item")

_BATCH = 64
_MOST_WORKERS = 8  # More would wait for the one process that reads the items.
_SET_PARENT_DEATH_SIGNAL = 1  # from prctl.h; without it, a killed parent's workers would wait for ever
_function: Callable[[Any], str]


def mapped(function: Callable[[Item], str], items: Iterable[Item]) -> Iterator[str]:
    """`map`, in order, holding only a few batches at a time.

    Workers are forked, which is safe only on Linux. Spawned ones would run the user's script again.
    """
    workers = min(len(os.sched_getaffinity(0)), _MOST_WORKERS) if sys.platform == "linux" else 1
    items = iter(items)
    yield from map(function, islice(items, _BATCH if workers > 1 else None))  # Few items start no worker.
    if not (batch := list(islice(items, _BATCH))):
        return
    pending: deque[Future[list[str]]] = deque()
    with ProcessPoolExecutor(workers, multiprocessing.get_context("fork"), _start, (function,)) as pool:
        while batch or pending:
            if batch:
                pending.append(pool.submit(_apply, batch))
                batch = list(islice(items, _BATCH))
            if not batch or len(pending) > 2 * workers:
                yield from pending.popleft().result()


def _start(function: Callable[[Any], str]) -> None:
    global _function
    _function = function
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl-C, and ends the workers.
    ctypes.CDLL(None).prctl(_SET_PARENT_DEATH_SIGNAL, signal.SIGKILL)


def _apply(batch: list[Any]) -> list[str]:
    return list(map(_function, batch))
