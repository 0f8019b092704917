"""Open conversation with a trained voice model, through the toolkit's decoder."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch

from tod.agent.writer import LONGEST_MESSAGE
from tod.decoding.decoder import Decoder
from tod.decoding.drafts import Drafts
from tod.decoding.request import Job, Nucleus, Prefix, Request
from tod.decoding.step import CachedModel
from tod.errors import TodError
from tod.model.device import Device
from tod.text.codec import Codec
from tod.text.roles import Speaker
from tod.voices.corpora import Scene
from tod.voices.folder import METHODS, read_voice
from tod.voices.lessons import LONGEST_REPLY, Branch, Lesson, lesson_of
from tod.voices.recap import Recap
from tod.voices.retriever import Choice
from tod.voices.speakers import REMEMBERED, Exchange, tidy

TOP_P = 0.8


class Talker:
    def __init__(
        self, model: Path | str, retriever: Choice | None = None, seats: int = 1, device: Device = None
    ) -> None:
        """`model` is a folder of `tod voice train`. RECAP's `retriever` is by default the mixed one."""
        self.saved = read_voice(model)
        self.gpt2 = self.saved.own_gpt2()
        self.method = self.saved.load(METHODS[self.saved.method], self.gpt2.base.config)
        if retriever:
            if not isinstance(self.method, Recap):
                raise TodError(
                    f"Only RECAP has a retriever, and '{model}' is of the method {self.saved.method}."
                )
            self.method.choice = retriever
        self.codec = Codec(self.gpt2.base.tokenizer)
        self.decoder = Decoder(CachedModel(self.gpt2, seats, device), self.codec.end, Drafts(self.codec))
        self._vocabulary = np.isin(np.arange(self.codec.size), self.gpt2.vocabulary.numpy())

    def check_use(self, history: Sequence[Exchange]) -> None:
        """Refuse a conversation that this method can't hold as it was asked to."""
        method, folder = self.saved.method, self.saved.folder
        if method == "persona":
            raise TodError(
                f"{folder} is only a first stage. Go on: tod voice train DATA --start {folder} --out DIR"
            )
        reads_replies = method in ("recap", "prompt")
        if reads_replies and not history:
            raise TodError(
                f"The method {method} imitates a speaker. Add --voice FILE, with their past replies."
            )
        if history and not reads_replies:
            raise TodError(
                f"The method {method} reads no past replies. Leave out --voice, or use a RECAP model."
            )

    def reply(self, turns: Sequence[str], history: Sequence[Exchange] = (), seed: int | None = None) -> str:
        """What the speaker of `history` says next. `turns` alternate, and the last is the other side's."""
        if turns and not 0 < len(turns[-1].strip()) <= LONGEST_MESSAGE:
            raise TodError(f"A message must have from 1 to {LONGEST_MESSAGE:,} characters.")
        context = [tidy(each) for each in turns[-max(1, self.saved.turns) :]]
        scene = Scene("", (*context, ""), (len(context),), history[-REMEMBERED:])
        lesson = lesson_of(scene, self.method, self.codec)
        rng = np.random.default_rng(None if seed is None else [seed, len(turns)])
        return next(self.decoder.run([self.write(lesson, lesson.branches[0], rng)]))

    def write(self, lesson: Lesson, branch: Branch, rng: np.random.Generator) -> Job[str]:
        """A reply in the branch's place. It may copy any token that it follows, and it can't be empty."""
        with torch.inference_mode():
            prefixes = self.method([branch.cue]).prefixes
        tokens = [*lesson.tokens[: branch.fork], branch.tokens[0]]
        speakers = [*lesson.speakers[: branch.fork], Speaker.SYSTEM]
        extra = frozenset(each for each in tokens if each < self.codec.size and not self._vocabulary[each])
        going = self._vocabulary.copy()
        going[[*extra]] = True
        starting = going.copy()
        starting[self.codec.end] = False
        prefix = None if prefixes is None else Prefix(prefixes[0])
        written = yield Request(
            tokens,
            speakers,
            LONGEST_REPLY,
            lambda so_far: going if so_far else starting,
            extra,
            Nucleus(TOP_P, rng),
            prefix=prefix,
        )
        return self.codec.decode(written)
