"""The training loop, for any module that returns named losses."""

import math
import signal
import sys
import threading
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from time import perf_counter

import torch
from torch import nn

from tod.errors import TodError
from tod.training.checkpoint import Checkpoint, State
from tod.training.progress import Display
from tod.training.settings import Settings
from tod.training.team import ALONE, Team

WARMUP_STEPS = 40
WARMUP_SHARE = 0.1  # a short run is warm by then, however few its steps
DECAY_SHARE = 0.7
MAX_GRADIENT_NORM = 1.0
CHECKPOINT_SECONDS = 120


@dataclass(frozen=True)
class Step:
    """One update's data. The module is called on each part, and the gradients add up."""

    parts: Sequence[object]  # this process's share, which may be empty; the counts are the whole step's
    dialogues: int
    turns: int
    tokens: int


@dataclass(frozen=True)
class Report:
    """What a process tells the others after each step, so that all take the same decisions."""

    losses: dict[str, float]
    seconds: float
    peak_memory: int
    interrupted: bool


def budget_spent(settings: Settings, state: State, epoch_size: int) -> float:
    """From 0 to 1. Of a budget in both minutes and epochs, the one that runs out first counts."""
    if settings.schedule:
        return settings.schedule[state.steps] if state.steps < len(settings.schedule) else 1.0
    minutes = state.seconds / 60 / (settings.minutes or math.inf)
    epochs = state.dialogues / epoch_size / (settings.epochs or math.inf)
    return min(1.0, max(minutes, epochs))


def rate_factor(step: int, spent: float) -> float:
    """Warm up, hold, then fall in a line to reach zero as the budget ends."""
    warmup = max((step + 1) / WARMUP_STEPS, spent / WARMUP_SHARE)
    return min(warmup, 1.0, (1 - spent) / DECAY_SHARE)


def fit(
    module: nn.Module,
    step_at: Callable[[int], Step],
    epoch_size: int,
    checkpoint: Checkpoint,
    *,
    resume: bool = False,
    team: Team = ALONE,
) -> tuple[State, dict[str, float]]:
    """Train until the budget is spent, and return the final state and the recent losses.

    `module(part)` gives named scalars, of which "loss" is minimized. `step_at(n)` gives the step that
    follows the first n dialogues, and depends on nothing else: that is what lets a run resume.
    """
    settings = checkpoint.settings
    weights = [weight for weight in module.parameters() if weight.requires_grad]
    optimizer = torch.optim.AdamW(weights, settings.learning_rate, weight_decay=0.0, fused=True)
    if resume:
        state = checkpoint.restore(module, optimizer, *team.first_does(checkpoint.read))
    else:
        state = State()
        team.copy_from_first(weights)
        team.first_does(checkpoint.save, module, optimizer, state)
    saved_at = state.seconds

    with Display(quiet=not team.first) as display, _deferred_interrupt() as interrupted:
        while (spent := budget_spent(settings, state, epoch_size)) < 1:
            started = perf_counter()
            # For modules that draw at random.
            torch.manual_seed((settings.seed * 1_000_003 + state.steps) * team.size + team.rank)
            with team.together():
                step = step_at(state.dialogues)
                losses = _summed(_backward(module(part)) for part in step.parts)
            team.add_gradients(weights)
            if not nn.utils.clip_grad_norm_(weights, MAX_GRADIENT_NORM).isfinite():
                raise TodError(
                    f"Training diverged at step {state.steps + 1}. "
                    "Start anew with --overwrite and a lower learning rate."
                )
            optimizer.param_groups[0]["lr"] = settings.learning_rate * rate_factor(state.steps, spent)
            optimizer.step()
            optimizer.zero_grad()

            reports = team.gather(
                Report(losses, perf_counter() - started, _peak_memory(), interrupted.is_set())
            )
            state.schedule.append(spent)
            state.steps += 1
            state.dialogues += step.dialogues
            state.turns += step.turns
            state.tokens += step.tokens
            state.seconds += max(each.seconds for each in reports)
            state.peak_memory = max(state.peak_memory, *(each.peak_memory for each in reports))
            losses = _summed(each.losses for each in reports)
            display.update(state, losses, budget_spent(settings, state, epoch_size))

            stopping = any(each.interrupted for each in reports)
            if stopping or state.seconds - saved_at >= CHECKPOINT_SECONDS:
                team.first_does(checkpoint.save, module, optimizer, state)
                saved_at = state.seconds
            if stopping:
                display.say(f"Stopped and saved at step {state.steps}. Go on with --resume.")
                raise KeyboardInterrupt
    return state, display.losses()


def _backward(losses: dict[str, torch.Tensor]) -> dict[str, float]:
    losses["loss"].backward()
    return {name: value.item() for name, value in losses.items()}


def _summed(shares: Iterable[dict[str, float]]) -> dict[str, float]:
    total: dict[str, float] = defaultdict(float)
    for losses in shares:
        for name, value in losses.items():
            total[name] += value
    return total


@contextmanager
def _deferred_interrupt() -> Iterator[threading.Event]:
    """Ctrl-C or SIGTERM sets the event, so that the step can end and be saved. Ctrl-C then stops at once.

    SIGTERM may come twice, from a scheduler and from the launcher that passes it on.
    """
    interrupted = threading.Event()
    if threading.current_thread() is not threading.main_thread():
        yield interrupted
        return

    def note(*_: object) -> None:
        interrupted.set()
        signal.signal(signal.SIGINT, signal.default_int_handler)

    previous = {number: signal.signal(number, note) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield interrupted
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)


def _peak_memory() -> int:
    """The most bytes of main memory that this process has held; 0 where the system doesn't say."""
    if sys.platform == "win32":
        return 0
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
