"""`tod retrain`."""

from pathlib import Path
from typing import Annotated

import typer

from tod.commands.options import Data, Device


def retrain(
    out: Annotated[Path, typer.Option(help="Folder for the model and its stages.")],
    data: Data = None,
    device: Device = None,
) -> None:
    """Train the included model again from plain GPT-2. After an interruption, run it once more.

    Example: tod retrain --out runs/included
    """
    from multiwoz import retraining
    from multiwoz.corpus import Corpus

    retraining.retrain(Corpus(data), retraining.included_stages(), out, device=device)
    typer.echo(f"Score it: tod evaluate --model {out}{f' --data {data}' if data else ''}")
