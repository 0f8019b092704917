"""A voice model's replies to a corpus, and how surprised it is by the true ones."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import numpy as np
from pydantic import TypeAdapter, ValidationError

from tod.decoding.request import Job
from tod.errors import TodError
from tod.model.device import best_dtype
from tod.model.network import DialogueModel
from tod.storage import atomic
from tod.terminal import counted
from tod.voices.corpora import Scene
from tod.voices.lessons import Lesson, in_parts, lesson_of
from tod.voices.loss import VoiceLoss
from tod.voices.talking import Talker


@dataclass(frozen=True)
class Prediction:
    speaker: str
    reference: str
    reply: str
    surprise: float
    """The reference's summed cross-entropy over GPT-2's whole vocabulary, in nats."""
    tokens: int
    persona_similarity: float | None
    """The reply's highest cosine with a sentence of the speaker's persona."""


def predict(talker: Talker, scenes: Sequence[Scene], seed: int = 0) -> list[Prediction]:
    lessons = [lesson_of(scene, talker.method, talker.codec) for scene in scenes]

    def job(index: int) -> Job[tuple[int, list[str]]]:
        lesson, rng, replies = lessons[index], np.random.default_rng([seed, index]), []
        for branch in lesson.branches:
            replies.append((yield from talker.write(lesson, branch, rng)))
        return index, replies

    written = dict(counted(talker.decoder.run(map(job, range(len(lessons)))), "Decoding", len(lessons)))
    surprises, reader, predictions = _surprises(talker, lessons), talker.method.reader, []
    for index, (scene, lesson) in enumerate(zip(scenes, lessons, strict=True)):
        replies, similarities = written[index], [None] * len(written[index])
        if scene.persona:
            similarities = (reader.meanings(replies) @ reader.meanings(scene.persona).T).amax(1).tolist()
        rows = zip(scene.replies[-len(replies) :], replies, lesson.branches, similarities, strict=True)
        predictions += [
            Prediction(
                scene.speaker, scene.turns[turn], reply, next(surprises), len(branch.targets), similarity
            )
            for turn, reply, branch, similarity in rows
        ]
    return predictions


def with_wrong_speakers(scenes: Sequence[Scene]) -> list[Scene]:
    """Each speaker gets as much of the next one's history as they had of their own."""
    last = {scene.speaker: scene for scene in scenes}
    if len(last) < 2:
        raise TodError("The data has one speaker, so there is no wrong one.")
    other = dict(zip(last, [*last.values()][1:] + [*last.values()][:1], strict=True))
    return [replace(each, history=other[each.speaker].history[: len(each.history)]) for each in scenes]


def write_predictions(predictions: Sequence[Prediction], path: Path) -> None:
    with atomic(path) as scratch:
        scratch.write_text("".join(json.dumps(asdict(each)) + "\n" for each in predictions), encoding="utf-8")


def read_predictions(path: Path) -> list[Prediction]:
    try:
        parse = TypeAdapter(Prediction).validate_json
        predictions = [parse(line) for line in path.read_bytes().splitlines() if line.strip()]
    except OSError as error:
        raise TodError(f"Can't read {path}: {error.strerror}. Check the name.") from error
    except ValidationError:
        predictions = []
    if not predictions:
        raise TodError(f"{path} was not written by tod voice evaluate --predictions. Name a file that was.")
    return predictions


def _surprises(talker: Talker, lessons: Sequence[Lesson]) -> Iterator[float]:
    model, device = DialogueModel(talker.gpt2.settings), talker.decoder.model.device
    talker.gpt2.fill(model)
    model.requires_grad_(False).prepare_training(device, best_dtype(device))
    loss = VoiceLoss(model, talker.method.to(device), best_dtype(device))
    parts = counted(in_parts(lessons), "Measuring perplexity")
    surprises = [each for part in parts for each in loss.surprises(part)[0].tolist()]
    talker.method.cpu()
    return iter(surprises)
