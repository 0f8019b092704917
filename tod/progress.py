"""A progress bar on standard error, which leaves standard output to the results."""

from collections.abc import Iterable
from typing import TypeVar

from rich.console import Console
from rich.progress import track

Item = TypeVar("Item")


def counted(items: Iterable[Item], title: str, total: int | None = None) -> Iterable[Item]:
    console = Console(stderr=True)
    if not console.is_terminal:
        console.print(f"{title}...", highlight=False)
    return track(items, title, total, console=console, transient=True, disable=not console.is_terminal)
