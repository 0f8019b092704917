"""Train a dialogue model, from its settings to its folder."""

import random
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any, Protocol

import torch

from tod.decoding import drafts
from tod.domain.table import Domains
from tod.errors import TodError
from tod.model.device import Device
from tod.model.folder import SavedModel, save_model
from tod.model.heap import tune_heap
from tod.model.network import DialogueModel
from tod.model.record import slots_by_domain
from tod.text.codec import Codec
from tod.training.example import Example
from tod.training.loop import Step
from tod.training.loss import DialogueLoss, split_step
from tod.training.packing import packed_length
from tod.training.runner import Data, Run, draws
from tod.training.settings import Settings
from tod.training.team import ALONE, Team, join

DRAFT_DIALOGUES = 4000


class Source(Data, Protocol):
    """The dialogues to train on."""

    def draw(self, index: int, rng: random.Random) -> list[Example]: ...

    def vocabulary(self) -> list[int]: ...


def train(
    settings: Settings,
    make_source: Callable[[Codec, int], Source],
    out: Path,
    *,
    resume: bool = False,
    overwrite: bool = False,
    device: Device = None,
    domains: Domains | None = None,
    known: Mapping[str, list[str]] | None = None,
) -> dict[str, Any]:
    """Train on `make_source(codec, positions)`, save the model in `out`, and return the run's figures.

    The model records the `domains` as those that it knows. By default they are MultiWOZ's.
    `known` gives that record itself: each domain's slots.
    Ctrl-C or SIGTERM saves a checkpoint and then raises KeyboardInterrupt. Under `torchrun` or
    `accelerate launch` every process calls this, and only the first touches `out`.
    """
    team = join(device)
    run = Run(settings, out, resume, overwrite, team.device, team=team)
    settings, device, dtype = run.settings, run.device, run.dtype

    with team.together():
        model = DialogueModel(settings)
        start = _starting_point(settings.start, settings) if settings.start else None
        if start and not resume:
            start.fill(model)
    source = team.in_turns(make_source, model.codec, model.gpt2.config.n_positions)
    if len(set(team.gather((source.fingerprint, settings)))) > 1:
        raise TodError("The processes differ in their data or settings. Give every machine the same ones.")
    if not len(source):
        raise TodError("There are no dialogues to train on. Give more data, or a larger --fraction.")
    tune_heap()
    with team.together():
        if settings.recipe == "fast":
            model.cut_vocabulary([*source.vocabulary(), *(start.vocabulary.tolist() if start else ())])
        model.prepare_training(device, dtype)

    steps = partial(step_at, source, settings, device, team=team)
    figures = run.fit(DialogueLoss(model, dtype), steps, source)
    model.settings = run.settings
    team.first_does(_save, model, source, out, figures, known or slots_by_domain(domains or {}))
    run.finish()
    return figures


def _starting_point(name: str, settings: Settings) -> SavedModel:
    saved = SavedModel(name)
    for each in ("base", "recipe", "rank", "speaker_embeddings"):
        if (theirs := getattr(saved.settings, each)) != getattr(settings, each):
            raise TodError(f"'{name}' was trained with {each} = {theirs}. To go on from it, give the same.")
    return saved


def _save(
    model: DialogueModel, source: Source, out: Path, figures: dict[str, Any], known: Mapping[str, list[str]]
) -> None:
    """Save the model with the table of drafts that speeds up its decoding."""
    count = min(len(source), DRAFT_DIALOGUES, figures["turns"])  # A short run shouldn't wait long for it.
    rng = random.Random(0)
    streams = (each.tokens for i in rng.sample(range(len(source)), count) for each in source.draw(i, rng))
    save_model(model, out, figures, drafts.learn(streams, model.codec), known)


def step_at(source: Source, settings: Settings, device: torch.device, seen: int, team: Team = ALONE) -> Step:
    """The step after `seen` dialogues: whole dialogues, as near to `batch_turns` turns as they come."""
    examples: list[Example] = []
    dialogues = turns = 0
    for dialogues, (index, rng) in enumerate(draws(settings, len(source), seen), 1):
        examples += source.draw(index, rng)
        turns = sum(len(example.choices) for example in examples)
        if not turns and dialogues >= 2 * len(source):
            raise TodError("No dialogue has a system turn to learn from. Check the training data.")
        if turns + turns / dialogues / 2 >= settings.batch_turns:  # Not even half of another would fit.
            break
    return Step(split_step(examples, device, team), dialogues, turns, sum(map(packed_length, examples)))
