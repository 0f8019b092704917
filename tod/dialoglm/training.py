"""Train the encoder-decoder in the toolkit's one loop, on pairs of any kind."""

import random
from collections.abc import Callable, Mapping
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, Protocol

import torch

from tod.dialoglm.base import Tokens, load_t5
from tod.dialoglm.folder import Saved, is_trained, read_saved
from tod.dialoglm.network import EncoderDecoder, Pair
from tod.dialoglm.shape import Attention
from tod.errors import TodError
from tod.model.device import Device
from tod.model.heap import tune_heap
from tod.training.loop import Step
from tod.training.runner import Data, Run, draws
from tod.training.settings import Settings

LEARNING_RATE = 2e-3
PAIRS_A_STEP = 4
RANK = 32


class Pairs(Data, Protocol):
    def draw(self, index: int, rng: random.Random) -> Pair: ...


def settings_for(base: str | Path, **budget: Any) -> Settings:
    """To start from a plain T5, or to go on from a folder of `tod pretrain` or `tod train-summarizer`."""
    if is_trained(base):
        earlier = read_saved(base).settings
        start = {"base": earlier.base, "rank": earlier.rank, "start": str(Path(base).expanduser().resolve())}
    else:
        start = {"base": str(base), "rank": RANK}
    return Settings(**{"learning_rate": LEARNING_RATE, "batch_turns": PAIRS_A_STEP} | start | budget)


def train(
    kind: str,
    settings: Settings,
    make_pairs: Callable[[Tokens], Pairs],
    out: Path,
    attention: Attention,
    tokens: int,
    extras: Mapping[str, torch.Tensor],
    *,
    resume: bool = False,
    overwrite: bool = False,
    device: Device = None,
) -> dict[str, Any]:
    """Save a model of this `kind` in `out`, with the `extras` beside it, and return the run's figures."""
    run = Run(settings, out, resume, overwrite, device)
    settings = run.settings
    t5, codec = load_t5(settings.base)
    model = EncoderDecoder(t5, attention, settings.rank)
    if settings.start and not resume:
        read_saved(settings.start).fill(model)
    if not len(pairs := make_pairs(codec)):
        raise TodError("The transcripts hold nothing to train on. Give some with more words.")
    tune_heap()
    model.prepare_training(run.device, run.dtype)

    figures = run.fit(model, partial(step_at, pairs, settings), pairs, str(attention))
    Saved(kind, run.settings, attention, tokens, {**model.trained_weights(), **extras}).write(out, figures)
    run.finish()
    return figures


def step_at(pairs: Pairs, settings: Settings, seen: int) -> Step:
    """The step after `seen` pairs. It has `settings.batch_turns` of them."""
    drawn = [pairs.draw(*each) for each in islice(draws(settings, len(pairs), seen), settings.batch_turns)]
    targets = sum(len(pair.target) for pair in drawn)
    tokens = targets + sum(len(pair.source) for pair in drawn)
    return Step([(pair, targets) for pair in drawn], len(drawn), sum(pair.turns for pair in drawn), tokens)
