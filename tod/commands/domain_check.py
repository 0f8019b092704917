"""`tod domain check`."""

from pathlib import Path
from typing import Annotated

import typer

from tod.commands.options import Json
from tod.commands.output import print_json


def check(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A domain folder, or a folder of them.")],
    as_json: Json = False,
) -> None:
    """Find mistakes in a domain's schema, table and dialogues, each with its line and its fix.

    Example: tod domain check salon
    """
    from tod.authoring.check import report

    found = report(folder)
    if as_json:
        print_json(found.as_json())
    else:
        typer.echo("\n".join([*map(str, found.findings), found.summary()]))
    if found.mistakes:
        raise typer.Exit(1)
