"""`tod retrain`."""

from pathlib import Path
from typing import Annotated

import typer

from tod.commands.options import Data, Device
from tod.commands.train import suggest_scoring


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
    suggest_scoring(out, data)
