"""Options that several commands share."""

from pathlib import Path
from typing import Annotated, Literal

import typer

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

DomainName = Annotated[Literal["multiwoz"], typer.Argument(help="The corpus to use.")]
