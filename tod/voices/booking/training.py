"""Train a prefix encoder for a booking model, which stays frozen, on generated dialogues and speakers."""

import hashlib
import math
import random
from collections import Counter
from itertools import accumulate
from pathlib import Path
from typing import Any

from tod.errors import TodError
from tod.model.device import Device
from tod.model.folder import SavedModel
from tod.model.network import DialogueModel
from tod.replies.composing import Draft
from tod.simulation.phrasing import TRAINING
from tod.simulation.teacher import generate
from tod.simulation.towns import made_up_domain, made_up_town
from tod.text.codec import Codec
from tod.text.roles import Role
from tod.text.stream import Stream
from tod.training.runner import Run, anchor
from tod.training.settings import Settings
from tod.voices.booking.made_up import MadeUpSpeaker
from tod.voices.booking.manner import fitting
from tod.voices.booking.prefix import METHOD, BookingPrefix, cue_for
from tod.voices.booking.wordings import REGISTERS
from tod.voices.folder import RECORD, SavedVoice
from tod.voices.lessons import Lesson, branch, vocabulary
from tod.voices.sentences import ENCODER, SentenceReader
from tod.voices.training import fit

SETTINGS = Settings(learning_rate=2.5e-3, batch_turns=12)
_EPOCH = 1000
_COMMON = 0.08
"""The share of replies from which a plan is so common that one speaker is enough."""
_IN_A_MADE_UP_DOMAIN = 0.25
_SAMPLED = 100
"""Dialogues that show which plans are common, and which tokens are said."""


class BookingLessons:
    def __init__(self, codec: Codec, positions: int) -> None:
        self._codec, self._positions = codec, positions
        texts = (TRAINING, *sorted(Path(__file__).parent.glob("*.yaml")))
        self.fingerprint = hashlib.sha256(b"".join(each.read_bytes() for each in texts)).hexdigest()
        sample = (self._dialogue(random.Random(i))[1] for i in range(_SAMPLED))
        self._plans = Counter(own.plan for drafts in sample for own in drafts)

    def __len__(self) -> int:
        return _EPOCH

    def _dialogue(self, rng: random.Random) -> tuple[Stream, list[Draft]]:
        domains = (made_up_domain if rng.random() < _IN_A_MADE_UP_DOMAIN else made_up_town)(rng)
        [stream, *_], trial = generate(domains, self._codec, self._positions, f"voices {rng.random()}")
        return stream, [reply.draft for reply in trial.replies]

    def draw(self, index: int, rng: random.Random) -> Lesson:
        """A dialogue in the agent's own words. The rarer a plan, the more speakers branch off after it."""
        stream, drafts = self._dialogue(rng)
        speakers = [MadeUpSpeaker(register, rng) for register in REGISTERS]
        starts = accumulate((len(line.tokens) for line in stream.lines), initial=0)
        forks = [start for start, line in zip(starts, stream.lines, strict=False) if line.role is Role.SYSTEM]
        branches = []
        for fork, own in zip(forks, drafts, strict=False):
            kinds = fitting(own.situation, own.plan, first=fork == forks[0])
            rarity = math.sqrt(_COMMON * self._plans.total() / max(1, self._plans[own.plan]))
            for speaker in rng.sample(speakers, min(len(speakers), math.ceil(rarity))):
                offered = [kind for kind in kinds if rng.random() < 0.4]
                line = self._codec.line(Role.SYSTEM, speaker.reply(own, offered))
                cue = cue_for(own.plan, own.situation.outcome, offered, speaker.history, speaker.traits)
                branches.append(branch(fork, line, cue, self._codec.end))
        return Lesson(stream.tokens[: forks[-1]], stream.speakers[: forks[-1]], branches)


def train(
    out: Path,
    settings: Settings = SETTINGS,
    *,
    encoder: str = ENCODER,
    resume: bool = False,
    overwrite: bool = False,
    device: Device = None,
) -> dict[str, Any]:
    """For the model in `settings.start`, by default the included one. Returns the run's figures."""
    saved = SavedModel(settings.start)
    if not saved.settings.plans:
        raise TodError("A model of the paper's recipe can't chat, so it needs no voice.")
    run = Run(settings.changed(base=saved.settings.base), out, resume, overwrite, device, RECORD)
    model, config = DialogueModel(saved.settings), saved.base.config
    saved.fill(model)
    lessons = BookingLessons(model.codec, config["n_positions"])
    said = vocabulary(lessons.draw(i, random.Random(i)) for i in range(_SAMPLED))
    model.requires_grad_(False).cut_vocabulary([*saved.vocabulary.tolist(), *said])
    method = BookingPrefix(config, SentenceReader(anchor(encoder)))
    figures = fit(run, model, method, lessons, f"{saved.fingerprint} {encoder}")

    tensors = method.state_dict()
    SavedVoice(out, METHOD, method.reader.name, 0, saved.fingerprint, run.settings, tensors).write(figures)
    run.finish()
    return figures
