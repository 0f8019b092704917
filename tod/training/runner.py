"""What all training does around the loop: guard its folder, draw its data and record its figures."""

import math
import random
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Any, Protocol

import torch
from torch import nn

from tod.model.bundle import CHECKPOINT, MODEL, remove_bundle
from tod.model.device import Device, best_dtype, choose_device
from tod.training.checkpoint import Checkpoint, check_output, check_same_settings
from tod.training.loop import Step, fit
from tod.training.settings import Settings
from tod.training.team import ALONE, Team


class Data(Protocol):
    @property
    def fingerprint(self) -> str: ...

    def __len__(self) -> int: ...


class Run:
    def __init__(
        self,
        settings: Settings,
        out: Path,
        resume: bool,
        overwrite: bool,
        device: Device,
        record: str = MODEL,
        team: Team = ALONE,
    ) -> None:
        """Refuses to lose what `out` holds, and seeds the new weights. `record` marks a finished model."""
        team.first_does(check_output, out, resume=resume, overwrite=overwrite, record=record)
        self.settings = anchored(settings)
        if resume:
            team.first_does(check_same_settings, out, self.settings)
        self.device = choose_device(device)
        self.dtype = best_dtype(self.device)
        self._out, self._resume, self._team = out, resume, team
        torch.manual_seed(settings.seed)

    def fit(
        self, module: nn.Module, step_at: Callable[[int], Step], data: Data, variant: str = ""
    ) -> dict[str, Any]:
        """The figures for the model's record. Afterwards `settings` has the schedule that repeats the run.

        `variant` is whatever else a resumed run must share with this one, besides settings and data.
        """
        checkpoint = Checkpoint(self._out, self.settings, f"{data.fingerprint} {variant}".strip())
        state, losses = fit(module, step_at, len(data), checkpoint, resume=self._resume, team=self._team)
        if self.settings.minutes:
            self.settings = self.settings.model_copy(update={"schedule": tuple(state.schedule)})
        return {
            "data": data.fingerprint,
            "steps": state.steps,
            "turns": state.turns,
            "epochs": round(state.dialogues / len(data), 4),
            "seconds": round(state.seconds, 2),
            "turns_per_second": round(state.turns / state.seconds, 2),
            "tokens_per_second": round(state.tokens / state.seconds, 1),
            "losses": {name: round(value, 4) for name, value in losses.items()},
            "device": self.device.type,
            "processes": self._team.size,
            "threads": torch.get_num_threads(),
            "precision": "bf16" if self.dtype == torch.bfloat16 else "fp32",
            "peak_memory_gb": round(state.peak_memory / 1e9, 2),
        }

    def finish(self) -> None:
        """Once the model is saved."""
        self._team.first_does(remove_bundle, self._out / CHECKPOINT)


def anchored(settings: Settings) -> Settings:
    """With the whole path of a base that is a folder, so that the model finds it from any working folder."""
    return settings.model_copy(update={"base": anchor(settings.base)})


def anchor(name: str) -> str:
    return str(Path(name).resolve()) if Path(name).is_dir() else name


def draws(settings: Settings, size: int, seen: int) -> Iterator[tuple[int, random.Random]]:
    """What follows the first `seen` of a run's items, until its epochs end: each index, with its own dice."""
    for number in count(seen):
        if number >= (settings.epochs or math.inf) * size:
            return
        epoch, place = divmod(number, size)
        index = _order(settings.seed, epoch, size)[place]
        yield index, random.Random(f"{settings.seed} {epoch} {index}")


@lru_cache(maxsize=1)
def _order(seed: int, epoch: int, size: int) -> list[int]:
    return random.Random(f"{seed} {epoch}").sample(range(size), size)
