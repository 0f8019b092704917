"""Train GPT-2 and a method together, in the toolkit's one loop."""

import random
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any, Protocol

from tod.errors import TodError
from tod.model.bundle import CHECKPOINT
from tod.model.device import Device
from tod.model.folder import SavedModel, save_model
from tod.model.heap import tune_heap
from tod.model.network import DialogueModel
from tod.text.codec import Codec
from tod.training.checkpoint import check_output
from tod.training.loop import Step
from tod.training.runner import Data, Run, anchor, draws
from tod.training.settings import Settings
from tod.voices.codebook import Start
from tod.voices.corpora import Scene, fingerprint, persona_sentences
from tod.voices.folder import GPT2, METHODS, RECORD, SavedVoice, read_voice
from tod.voices.lessons import Lesson, in_parts, lesson_of, vocabulary
from tod.voices.loss import Part, VoiceLoss
from tod.voices.morpheus import Morpheus, Persona
from tod.voices.prefix import Method
from tod.voices.recap import Recap
from tod.voices.sentences import ENCODER, SentenceReader

SETTINGS = Settings(rank=16, learning_rate=1e-3, batch_turns=16, half=True)
FIRST_STAGE = "stage1"


class Lessons(Data, Protocol):
    def draw(self, index: int, rng: random.Random) -> Lesson: ...


class SceneLessons:
    def __init__(self, scenes: Sequence[Scene], method: Method, codec: Codec) -> None:
        self._scenes, self._method, self._codec = scenes, method, codec
        self.fingerprint = fingerprint(scenes)

    def __len__(self) -> int:
        return len(self._scenes)

    def draw(self, index: int, rng: random.Random) -> Lesson:
        return lesson_of(self._scenes[index], self._method, self._codec)

    def vocabulary(self) -> set[int]:
        return vocabulary(lesson_of(scene, self._method, self._codec) for scene in self._scenes)


def train(
    scenes: Sequence[Scene],
    out: Path,
    method: str,
    settings: Settings = SETTINGS,
    *,
    encoder: str = ENCODER,
    codebook: Start = "em",
    resume: bool = False,
    overwrite: bool = False,
    device: Device = None,
) -> dict[str, Any]:
    """Save a model of one of `METHODS` in `out`, and return the run's figures.

    MORPHEUS goes on from the first stage in `settings.start`, or else trains one with half of the budget.
    """
    if issubclass(METHODS[method], Persona) and not all(scene.persona for scene in scenes):
        raise TodError("MORPHEUS learns from persona sentences, and this data has none. Use --method recap.")
    if method == "morpheus" and not settings.start:
        first, settings = out / FIRST_STAGE, _halved(settings)
        if overwrite or not (out / CHECKPOINT).exists():  # The last stage has not begun.
            check_output(out, overwrite=overwrite, record=RECORD)
            if not (resume and (first / RECORD).exists()):
                how = partial(train, encoder=encoder, resume=resume, overwrite=overwrite, device=device)
                how(scenes, first, "persona", settings)
            resume = False
        settings = settings.changed(start=str(first.resolve()))

    run = Run(settings, out, resume, overwrite, device, RECORD)
    model = DialogueModel(run.settings)
    steering = METHODS[method](model.gpt2.config.to_dict(), SentenceReader(anchor(encoder)))
    if settings.start:
        _go_on_from(read_voice(settings.start), model, steering)
    if isinstance(steering, Morpheus):
        steering.start_codebook(persona_sentences(scenes), codebook)
    if isinstance(steering, Recap | Morpheus):  # In one go, which is much faster than a few at each step.
        steering.reader.read([text for scene in scenes for text in scene.turns])
    lessons = SceneLessons(scenes, steering, model.codec)
    model.cut_vocabulary(lessons.vocabulary())
    figures = fit(run, model, steering, lessons, f"{method} {codebook} {encoder}")
    figures |= {"codebook": codebook} if method == "morpheus" else {}

    model.settings = run.settings
    save_model(model, out / GPT2)
    turns, gpt2 = max(len(scene.turns) for scene in scenes) - 1, SavedModel(out.absolute() / GPT2).fingerprint
    saved = SavedVoice(out, method, steering.reader.name, turns, gpt2, run.settings, steering.state_dict())
    saved.write(figures)
    run.finish()
    return figures


def fit(run: Run, model: DialogueModel, method: Method, lessons: Lessons, variant: str) -> dict[str, Any]:
    tune_heap()
    model.prepare_training(run.device, run.dtype)
    loss = VoiceLoss(model, method.to(run.device).train(), run.dtype)
    loss.start_prefixes()
    return run.fit(loss, partial(step_at, lessons, run.settings), lessons, variant)


def step_at(lessons: Lessons, settings: Settings, seen: int) -> Step:
    """The step after `seen` lessons. It has at least `settings.batch_turns` replies."""
    drawn: list[Lesson] = []
    for index, rng in draws(settings, len(lessons), seen):
        drawn.append(lessons.draw(index, rng))
        if sum(len(lesson.branches) for lesson in drawn) >= settings.batch_turns:
            break
    branches = [branch for lesson in drawn for branch in lesson.branches]
    targets = sum(len(branch.targets) for branch in branches)
    parts = [Part(each, targets, len(branches)) for each in in_parts(drawn)]
    return Step(parts, len(drawn), len(branches), sum(map(len, drawn)))


def _halved(settings: Settings) -> Settings:
    return settings.changed(
        **{name: x / 2 for name in ("minutes", "epochs") if (x := getattr(settings, name))}
    )


def _go_on_from(earlier: SavedVoice, model: DialogueModel, method: Method) -> None:
    earlier.own_gpt2().fill(model)
    shapes = {name: weight.shape for name, weight in method.state_dict().items()}
    if any(shapes.get(name) != weight.shape for name, weight in earlier.tensors.items()):
        raise TodError(
            f"{earlier.folder} is of the method {earlier.method}, or has another sentence encoder, "
            "so this run can't go on from it. Name another --start."
        )
    method.load_state_dict(earlier.tensors, strict=False)
