"""Denoising for GPT-2, which has no encoder: it reads the noisy dialogue, then writes the clean window."""

import random
from collections.abc import Sequence

from tod.dialoglm.noise import MASK, MASKED_SPEAKER
from tod.dialoglm.transcript import Transcript
from tod.dialoglm.windows import Windows
from tod.text.codec import Codec, Line, plain
from tod.text.roles import Role
from tod.training.example import NO_LOSS, Choice, Example

_MASKS = str.maketrans({MASK: "\u2026", MASKED_SPEAKER: "?"})


class Infilling:
    """A source for `tod.training.run.train`.

    Noisy turns are user lines. Clean ones are recap lines, which the agent never has to write, so this
    doesn't teach the model to put real names where its replies need placeholders.
    """

    def __init__(self, transcripts: Sequence[Transcript], codec: Codec, positions: int) -> None:
        self._codec, self._positions = codec, positions
        self._windows = Windows(transcripts, lambda turn: len(self._line(turn).tokens), positions // 2)
        self.fingerprint = self._windows.fingerprint

    def __len__(self) -> int:
        return len(self._windows)

    def draw(self, index: int, rng: random.Random) -> list[Example]:
        noisy, clean = self._windows.noisy(index, rng)
        given = [token for turn in noisy for token in self._line(str(turn), Role.USER).tokens]
        # Only a single turn in an alphabet of rare bytes is longer.
        given = given[: self._positions * 3 // 4]
        tokens, targets, choices = list(given), [NO_LOSS] * len(given), []
        for turn in clean:
            line = self._line(str(turn)).tokens[: self._positions // 4]
            choices.append(Choice(len(tokens), len(tokens) + len(line), ()))
            tokens += line
            targets += [*line[1:], self._codec.end]
        speakers = [Role.USER.speaker] * len(given) + [Role.RECAP.speaker] * (len(tokens) - len(given))
        return [Example(tokens, list(map(int, speakers)), targets, tuple(choices))]

    def vocabulary(self) -> list[int]:
        turns = (turn for stretch in self._windows.stretches for turn in stretch.turns)
        return sorted({token for turn in turns for token in self._line(str(turn)).tokens[1:]})

    def _line(self, turn: str, role: Role = Role.RECAP) -> Line:
        return self._codec.line(role, plain(turn.translate(_MASKS)))
