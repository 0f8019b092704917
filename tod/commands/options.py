"""Options that several commands share."""

from datetime import datetime
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Literal

import typer

from tod.errors import TodError


class Decoding(StrEnum):
    GREEDY = "greedy"
    NUCLEUS = "nucleus"


def _probability(value: float) -> float:
    if not 0 < value <= 1:
        raise TodError(f"--top-p must be above 0 and at most 1, not {value}.")
    return value


Data = Annotated[
    Path | None,
    typer.Option(
        "--data",
        help="The MultiWOZ archive, zipped or unpacked. Without it: $TOD_MULTIWOZ, else a one-time download.",
        show_default=False,
    ),
]

Json = Annotated[bool, typer.Option("--json", help="Write only JSON to standard output.")]

Device = Annotated[str | None, typer.Option(help="cpu, cuda or mps. [default: the best there is]")]

Precision = Annotated[
    Literal["int8", "bf16", "fp32"] | None,
    typer.Option(help="Of the weights while decoding. [default: the fastest that the device has]"),
]

CorpusName = Annotated[str, typer.Argument(help="A domain folder with dialogues, or multiwoz.")]

DomainFolder = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[DOMAIN]...",
        help="Domain folders, multiwoz for Cambridge, or town. [default: the sample town]",
        show_default=False,
    ),
]

Model = Annotated[
    str | None, typer.Option(help="A trained model's folder or Hub name. [default: the included one]")
]

FaqModel = Annotated[
    Path | None, typer.Option(help="A folder that tod faq train wrote. [default: the included model]")
]

VoiceFile = Annotated[
    Path | None,
    typer.Option(
        "--voice", help="Past replies to sound like: one a line, or JSON Lines with context and reply."
    ),
]

VoiceModel = Annotated[
    Path | None,
    typer.Option(help="A folder that tod voice train --method booking wrote. [default: the included one]"),
]

Wording = Annotated[Decoding, typer.Option(help="How replies are worded.")]

TopP = Annotated[
    float, typer.Option(callback=_probability, help="The probability that nucleus sampling keeps.")
]

Today = Annotated[
    datetime | None,
    typer.Option(formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help="The date to count days from."),
]

Bookings = Annotated[
    Path | None,
    typer.Option(
        "--bookings", dir_okay=False, help="The store. Without it: $TOD_BOOKINGS, else your data folder's."
    ),
]

MINUTES = typer.Option(help="Budget in minutes of training.")

Epochs = Annotated[float | None, typer.Option(help="Budget in epochs. [default: 1, without --minutes]")]

Out = Annotated[Path, typer.Option(help="Folder for the model and its checkpoints.")]

Resume = Annotated[bool, typer.Option("--resume", help="Go on with the interrupted run in --out.")]

Overwrite = Annotated[bool, typer.Option("--overwrite", help="Replace what --out holds.")]
