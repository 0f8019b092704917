"""What is shown in a terminal besides the results, and how outside text is made safe for it."""

from collections.abc import Iterable
from typing import TypeVar

from rich.console import Console
from rich.progress import track
from rich.text import Text

Item = TypeVar("Item")


def printable(text: str) -> str:
    """Text with its control characters spelled out, so that it can't act as an escape code."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def text(value: object, style: str = "") -> Text:
    """A value from outside, which must act neither as Rich markup nor as a terminal's escape codes."""
    return Text(printable(str(value)), style)


def counted(items: Iterable[Item], title: str, total: int | None = None) -> Iterable[Item]:
    """Show progress on standard error, which leaves standard output to the results."""
    console = Console(stderr=True)
    if not console.is_terminal:
        console.print(f"{title}...", highlight=False)
    return track(items, title, total, console=console, transient=True, disable=not console.is_terminal)
