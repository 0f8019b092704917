"""The user's lines, typed at a prompt or read from a pipe."""

import io
import sys
from collections.abc import Iterator
from contextlib import suppress

from rich.console import Console

_PROMPT = "you> "


def is_at_terminal(as_json: bool) -> bool:
    return sys.stdin.isatty() and not as_json


def read_lines(at_terminal: bool, blanks: bool) -> Iterator[str]:
    """`blanks` keeps a pipe's empty lines, for a caller who counts on an answer to each line."""
    return _typed() if at_terminal else _piped(blanks)


def _typed() -> Iterator[str]:
    with suppress(ImportError):  # Windows has none, and its console edits lines itself.
        import readline  # noqa: F401 (importing it gives `input` line editing and history)
    console = Console()
    # \1 and \2 tell readline which characters take no room.
    prompt = (
        f"\1\033[1;32m\2{_PROMPT}\1\033[0m\2"
        if console.color_system and "readline" in sys.modules and not console.no_color
        else _PROMPT
    )
    while True:
        try:
            line = input(prompt)
        except (EOFError, KeyboardInterrupt):
            console.print()
            return
        if line.strip():
            yield line


def _piped(blanks: bool) -> Iterator[str]:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    return (line.rstrip("\r\n") for line in sys.stdin if blanks or line.strip())
