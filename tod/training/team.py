"""The processes that train one model together. A process on its own is a team of one, and pays nothing.

Importable without torch. Every process must call a team's methods in the same order.
"""

import atexit
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from tod.errors import TodError

if TYPE_CHECKING:
    from torch import Tensor

    from tod.model.device import Device

Value = TypeVar("Value")

PATIENCE = timedelta(minutes=30)  # the others wait this long for a process that is downloading or preparing


@dataclass(frozen=True)
class Team:
    size: int = 1
    rank: int = 0
    local_rank: int = 0  # among the processes of this machine
    device: "Device" = None

    @property
    def first(self) -> bool:
        return self.rank == 0

    def share(self, items: Sequence[Value], cost: Callable[[Value], int]) -> list[Value]:
        """This process's items, in their order: the dearest is dealt first, to whoever has least so far."""
        loads, own = [0] * self.size, []
        for index in sorted(range(len(items)), key=lambda index: -cost(items[index])):
            rank = loads.index(min(loads))
            loads[rank] += cost(items[index])
            own += [index] if rank == self.rank else []
        return [items[index] for index in sorted(own)]

    def gather(self, value: Value) -> list[Value]:
        """Every process's value, by rank."""
        values = [value] * self.size
        if self.size > 1:
            _distributed().all_gather_object(values, value)
        return values

    @contextmanager
    def together(self) -> Iterator[None]:
        """A block that fails in every process if it fails in any, so that none is left waiting."""
        try:
            yield
        except Exception as error:
            self.gather(str(error) if isinstance(error, TodError) else f"Process {self.rank}: {error!r}")
            raise
        if failure := next(filter(None, self.gather("")), None):
            raise TodError(failure)

    def first_does(self, work: Callable[..., Value], *args: Any, **kwargs: Any) -> Value:
        """Only the first process does the work. All wait for it, and get its result or its error."""
        with self.together():
            result: list[Any] = [work(*args, **kwargs) if self.first else None]
        if self.size > 1:
            _distributed().broadcast_object_list(result, src=0)
        return result[0]

    def in_turns(self, work: Callable[..., Value], *args: Any) -> Value:
        """Work that fills a cache: the first process, then each other machine's first, then the rest."""
        own_turn = 0 if self.first else 1 if self.local_rank == 0 else 2
        for turn in range(3):
            with self.together():
                if turn == own_turn:
                    result = work(*args)
        return result

    def copy_from_first(self, weights: Sequence["Tensor"]) -> None:
        if self.size > 1:
            for weight in weights:
                _distributed().broadcast(weight.data, src=0)

    def add_gradients(self, weights: Sequence["Tensor"]) -> None:
        """Sum the gradients over the processes. A weight that none of them used keeps having none."""
        if self.size == 1:
            return
        used = map(any, zip(*self.gather([weight.grad is not None for weight in weights]), strict=True))
        sums = []
        for weight in (weight for weight, wanted in zip(weights, used, strict=True) if wanted):
            if weight.grad is None:
                weight.grad = weight.new_zeros(weight.shape)
            sums.append(_distributed().all_reduce(weight.grad, async_op=True))
        for pending in sums:
            pending.wait()


ALONE = Team()


def join(device: "Device" = None) -> Team:
    """The team that `torchrun` or `accelerate launch` started, with this process's device; else one alone."""
    if "LOCAL_RANK" not in os.environ or int(os.environ.get("WORLD_SIZE", 1)) == 1:
        return Team(device=device)

    import torch

    from tod.model.device import choose_device

    chosen = choose_device(device or ("cuda" if torch.cuda.is_available() else "cpu"))
    if chosen.type == "mps" or chosen.index is not None:
        raise TodError(f"Several processes can't share the device '{device}'. Use --device cuda or cpu.")
    neighbours = int(os.environ.get("LOCAL_WORLD_SIZE", 1))
    if chosen.type == "cuda" and neighbours > (count := torch.cuda.device_count()):
        raise TodError(f"There are {neighbours} processes here for {count} GPUs. Start one for each GPU.")
    return _connect(chosen.type == "cpu", neighbours)


@cache
def _connect(cpu: bool, neighbours: int) -> Team:
    import torch
    from accelerate import PartialState

    state = PartialState(cpu=cpu, timeout=PATIENCE)
    atexit.register(state.destroy_process_group)
    # Both launchers set this unless the user has, which would leave most of a CPU idle.
    if cpu and os.environ.get("OMP_NUM_THREADS") == "1":
        torch.set_num_threads(max(1, _cores() // neighbours))
    return Team(state.num_processes, state.process_index, state.local_process_index, state.device)


def _cores() -> int:
    """The physical cores, or as many as this process may run on."""
    import psutil

    physical = psutil.cpu_count(logical=False) or 1
    return min(physical, len(os.sched_getaffinity(0))) if hasattr(os, "sched_getaffinity") else physical


def _distributed() -> Any:
    from torch import distributed

    return distributed
