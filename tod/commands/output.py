"""What several commands print."""

import json
import shlex
from collections.abc import Mapping
from typing import Any

import typer


def echo(line: str, err: bool = False) -> None:
    """A line that may hold text from outside."""
    from tod.terminal import printable  # Rich would slow down --help.

    typer.echo(printable(line), err=err)


def note(message: str) -> None:
    echo(f"Note: {message}", err=True)


def quoted(path: object) -> str:
    """For a command that the user may paste."""
    return shlex.quote(str(path))


def print_figures(figures: Mapping[str, Any], indent: str = "") -> None:
    """Counts, and values with their intervals."""
    for name, each in figures.items():
        shown = each if isinstance(each, int) else "{} ({} to {})".format(each["value"], *each["interval"])
        typer.echo(f"{indent}{name.replace('_', ' '):26}{shown}")


def print_json(value: object) -> None:
    typer.echo(json.dumps(value, indent=2))
