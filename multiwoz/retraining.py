"""Train a model in stages, each going on from the last. The included model's stages come with it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from multiwoz.corpus import Corpus
from multiwoz.training import train
from tod.model.bundle import CHECKPOINT, MODEL
from tod.model.record import INCLUDED
from tod.training.checkpoint import check_output, check_same_settings
from tod.training.settings import Settings


def included_stages() -> list[Settings]:
    return [Settings(**stage) for stage in yaml.safe_load((INCLUDED / "stages.yaml").read_bytes())]


def retrain(corpus: Corpus, stages: Sequence[Settings], out: Path, **options: Any) -> None:
    """The last stage is saved in `out`, and the others inside it. A second call goes on where one stopped."""
    check_output(out, resume=(out / CHECKPOINT).exists())
    folders = [*(out / f"stage-{number}" for number in range(1, len(stages))), out]
    starts = [None, *(str(folder.resolve()) for folder in folders)]
    for stage, start, folder in zip(stages, starts, folders, strict=False):
        settings = stage.changed(start=start)
        if (folder / MODEL).exists():
            check_same_settings(folder, settings)
        else:
            train(corpus, settings, folder, resume=(folder / CHECKPOINT).exists(), **options)
