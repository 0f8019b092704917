"""Show a run's losses, speed and time left on stderr: a bar on a terminal, else a line now and then."""

import time
from collections import deque
from datetime import timedelta
from typing import Self

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn
from rich.table import Column

from tod.training.checkpoint import State

LINE_SECONDS = 30
WINDOW = 20  # steps that the losses shown are a mean of


class Display:
    def __init__(self, quiet: bool = False) -> None:
        self.console = Console(stderr=True, highlight=False, markup=False, quiet=quiet)
        self.bar = Progress(
            BarColumn(bar_width=20),
            TaskProgressColumn(),
            TextColumn("{task.description}", table_column=Column(no_wrap=False)),
            console=self.console,
            auto_refresh=False,
        )
        self.task = self.bar.add_task("starting", total=1)
        self.recent: deque[dict[str, float]] = deque(maxlen=WINDOW)
        self.next_line = 0.0

    def __enter__(self) -> Self:
        if self.console.is_interactive:
            self.bar.start()
        return self

    def __exit__(self, *_: object) -> None:
        if self.console.is_interactive:
            self.bar.stop()

    def say(self, message: str) -> None:
        self.console.print(message, soft_wrap=True)

    def losses(self) -> dict[str, float]:
        names = self.recent[-1] if self.recent else {}
        return {name: sum(step[name] for step in self.recent) / len(self.recent) for name in names}

    def update(self, state: State, losses: dict[str, float], spent: float) -> None:
        self.recent.append(losses)
        left = timedelta(seconds=round(state.seconds * (1 - spent) / max(spent, 1e-6)))
        means = (f"{name.replace('_', ' ')} {mean:.3f}" for name, mean in self.losses().items())
        text = (
            f"step {state.steps}  {'  '.join(means)}  {state.turns / state.seconds:.1f} turns/s  "
            f"{state.tokens / state.seconds:.0f} tokens/s  {left} left"
        )
        if self.console.is_interactive:
            self.bar.update(self.task, completed=spent, description=text, refresh=True)
        elif spent >= 1 or time.monotonic() >= self.next_line:
            self.say(f"{spent:4.0%}  {text}")
            self.next_line = time.monotonic() + LINE_SECONDS
