"""`tod bookings list` and `tod bookings cancel`."""

import sys
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from tod.commands.options import Bookings, Json
from tod.commands.output import echo, print_json
from tod.errors import TodError

if TYPE_CHECKING:
    from tod.booking.store import Store

bookings = typer.Typer(
    help="Read and change the booking store.\n\nExample: tod bookings list",
    no_args_is_help=True,
    rich_markup_mode=None,
)


@bookings.command("list")
def list_bookings(
    file: Bookings = None,
    day: Annotated[
        datetime | None,
        Option("--date", formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help="Only those on this day."),
    ] = None,
    as_json: Json = False,
    as_csv: Annotated[bool, Option("--csv", help="Write CSV to standard output.")] = False,
) -> None:
    """List the bookings by date, cancelled ones too.

    Example: tod bookings list --csv > bookings.csv
    """
    from rich.console import Console

    from tod.console import views

    if as_json and as_csv:
        raise TodError("Give --json or --csv, not both.")
    store = _existing(file)
    found = [each for each in (store.bookings() if store else ()) if not day or each.is_on(day.date())]
    if as_json:
        print_json([each.as_json() for each in found])
    elif as_csv:
        views.write_csv(found, sys.stdout)
    elif store or not file:
        Console().print(views.booking_table(found))


@bookings.command()
def cancel(
    reference: Annotated[str, Argument(help="As `tod bookings list` shows it.")],
    file: Bookings = None,
    as_json: Json = False,
) -> None:
    """Cancel a booking. It stays in the list, and its place is free again.

    Example: tod bookings cancel KX4T9MPD
    """
    from rich.console import Console

    from tod.console import views

    if not (store := _existing(file)):
        raise TodError(f"There is no booking '{reference}'. Check --bookings.")
    booking = store.cancel(reference)
    if as_json:
        print_json(booking.as_json())
    else:
        Console().print(views.card(booking))


def _existing(file: Path | None) -> "Store | None":
    """Reading makes no file."""
    from tod.booking.store import Store
    from tod.storage import bookings_file

    if (path := (file or bookings_file()).expanduser()).exists():
        return Store(path)
    if file:
        echo(f"{path} doesn't exist.", err=True)
    return None
