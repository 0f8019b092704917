"""`tod domain init`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

Out = Annotated[Path, Option(metavar="DIR", help="The domain's folder.")]
Noun = Annotated[str | None, Option(metavar="NOUN", help="What one row is, such as salon.")]
Overwrite = Annotated[bool, Option("--overwrite", help="Replace the files that DIR has.")]


def init(
    table: Annotated[Path, Argument(metavar="TABLE", help="A CSV, TSV, xlsx, JSON or SQLite file.")],
    out: Out,
    book: Annotated[
        str | None,
        Option(
            metavar="DETAILS",
            help="What a booking needs: some of day,time,people,stay,customer,contact, or none. "
            "Without it, the table's columns decide.",
        ),
    ] = None,
    name: Noun = None,
    sheet: Annotated[str | None, Option(help="Which sheet of a workbook, or table of a database.")] = None,
    date_order: Annotated[
        str | None, Option(metavar="dmy|mdy", help="How to read 01/02/2027, where no other date settles it.")
    ] = None,
    overwrite: Overwrite = False,
) -> None:
    """Draft a domain from a table.

    Example: tod domain init salons.csv --out salon --book day,time
    """
    from tod.authoring.starting import init_domain
    from tod.authoring.summary import summary

    draft, domain = init_domain(table, out, book, name, sheet, date_order and date_order.lower(), overwrite)
    typer.echo(summary(draft, domain, out))
