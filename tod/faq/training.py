"""Train CKL on the project's training loop."""

import hashlib
import math
import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from tod.faq.cases import Faq
from tod.faq.evaluation import choose_threshold
from tod.faq.loss import CklLoss, Part
from tod.faq.model import RECORD, Ckl
from tod.model.device import Device
from tod.model.encoder import SENTENCE_ENCODER, Bert
from tod.model.heap import tune_heap
from tod.training.loop import Step
from tod.training.runner import Run
from tod.training.settings import Settings

SETTINGS = Settings(base=SENTENCE_ENCODER, rank=16, learning_rate=1e-3, batch_turns=32, epochs=3)
_CHUNK = 16
"""Cases that share one encoding of their FAQ's entries."""
_OWN_TALK = 4
_WRITTEN_WORDS = 600


class Lessons:
    """The cases of each FAQ in chunks, which are drawn anew in each epoch."""

    def __init__(self, faqs: Sequence[Faq], talk: Sequence[str], model: Ckl) -> None:
        self._faqs, self._talk = faqs, talk
        self._settings, self._pieces = model.settings, model.encoder.pieces
        self.fingerprint = hashlib.sha256(repr((faqs, talk)).encode()).hexdigest()
        self._epoch = lru_cache(maxsize=1)(self._chunks)

    def __len__(self) -> int:
        return sum(math.ceil(len(faq.cases) / _CHUNK) for faq in self._faqs)

    def step_at(self, seen: int) -> Step:
        chunks: list[Faq] = []
        while (cases := sum(len(each.cases) for each in chunks)) < self._settings.batch_turns:
            epoch, place = divmod(seen + len(chunks), len(self))
            chunks.append(self._epoch(epoch)[place])
        texts = (
            text
            for each in chunks
            for text in (*each.entries, *each.talk, *(c.context[-1] for c in each.cases))
        )
        parts = [Part(each, len(each.cases) / cases) for each in chunks]
        return Step(parts, len(chunks), cases, sum(len(self._pieces(text)) for text in texts))

    def _chunks(self, epoch: int) -> list[Faq]:
        rng, chunks = random.Random(f"{self._settings.seed} {epoch}"), []
        for faq in self._faqs:
            cases, count = rng.sample(faq.cases, len(faq.cases)), math.ceil(len(faq.cases) / _CHUNK)
            for own in (cases[i::count] for i in range(count)):
                talk = rng.sample(faq.talk, min(_OWN_TALK, len(faq.talk))) + rng.choices(
                    self._talk, k=len(own)
                )
                chunks.append(replace(faq, cases=(*own,), talk=(*talk,)))
        return rng.sample(chunks, len(chunks))


def train(
    faqs: Sequence[Faq],
    talk: Sequence[str],
    dev: Sequence[Faq],
    out: Path,
    settings: Settings = SETTINGS,
    *,
    latent: bool = True,
    resume: bool = False,
    overwrite: bool = False,
    device: Device = None,
) -> dict[str, Any]:
    """Train, choose the threshold on `dev`, save the model in `out`, and return the run's figures.

    `talk` is what users say while booking, which must not be taken for questions.
    """
    run = Run(settings, out, resume, overwrite, device, RECORD)
    model = Ckl(run.settings, _vocabulary(faqs, run.settings.base), latent)
    tune_heap()
    lessons, module = Lessons(faqs, talk, model), CklLoss(model, run.dtype).to(run.device)
    figures = run.fit(module, lessons.step_at, lessons, "plain" * (not latent))

    model.settings, model.threshold = run.settings, choose_threshold(model.eval(), dev)
    model.save(out, figures)
    run.finish()
    return figures


def _vocabulary(faqs: Sequence[Faq], base: str) -> list[int]:
    """The words that replies most often add to their entries, and the end of a reply."""
    tokenizer, added = Bert(base).tokenizer, Counter[int]()
    tokenizer.no_padding()
    for faq in faqs:
        for case in faq.cases:
            if case.gold is not None:
                added.update(
                    {*tokenizer.encode(case.response).ids} - {*tokenizer.encode(faq.entries[case.gold]).ids}
                )
    return sorted({tokenizer.encode("").ids[-1], *(token for token, _ in added.most_common(_WRITTEN_WORDS))})
