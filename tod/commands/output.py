"""What several commands print."""

import json

import typer


def echo(line: str, err: bool = False) -> None:
    """A line that may hold text from outside."""
    from tod.terminal import printable  # Rich would slow down --help.

    typer.echo(printable(line), err=err)


def note(message: str) -> None:
    echo(f"Note: {message}", err=True)


def print_json(value: object) -> None:
    typer.echo(json.dumps(value, indent=2))
