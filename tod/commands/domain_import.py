"""`tod domain import`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from tod.commands.domain_init import Noun, Out, Overwrite


def import_(
    source: Annotated[
        Path, Argument(metavar="SOURCE", help="A zip or a folder with schema.json and dialogues_*.json.")
    ],
    out: Out,
    service: Annotated[
        str | None, Option(metavar="NAME", help="Which service, where the dialogues use several.")
    ] = None,
    name: Noun = None,
    overwrite: Overwrite = False,
) -> None:
    """Make a domain, with its table and dialogues, from Schema-Guided Dialogue files.

    Example: tod domain import sgd.zip --service Services_1 --out salon
    """
    from tod.authoring.importing import import_domain
    from tod.authoring.summary import summary

    draft, domain, counts = import_domain(source, out, service, name, overwrite)
    dialogues = ", ".join(f"{count} {split}" for split, count in counts.items())
    typer.echo(summary(draft, domain, out, ("Dialogues", dialogues)))
