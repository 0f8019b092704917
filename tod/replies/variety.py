"""A nudge to the scores of a greedy reply: away from the agent's earlier phrases, towards the user's words.

Left alone, greedy decoding words a plan the same way every time. A nudge is too small to overrule a model
that is sure, so it only tips the choice between wordings that were about as likely.
"""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from tod.text import signs
from tod.text.codec import Codec
from tod.text.roles import Role
from tod.text.speller import WORDS
from tod.text.stream import Stream

_REPEATS = {2: 0.8, 3: 2.0}
"""What a word loses, in nats, for ending a run of this many that an earlier reply has."""
_ECHO = 1.2
"""What a word of the user's message gains, until the reply has used it."""

Unit = int | tuple[int, ...]
"""A token, or the tokens of a whole placeholder."""
_START = ()


class Variety:
    def __init__(self, stream: Stream, codec: Codec) -> None:
        self._codec = codec
        self._said: dict[tuple[Unit, ...], set[int]] = defaultdict(set)
        self._heard: list[int] = []
        for line in stream.lines:
            if line.role is Role.USER:
                self._heard = [each for each in line.tokens[1:] if self._is_content(each)]
            elif line.role is Role.SYSTEM:
                # `Anything else?` is a formula, which people repeat too.
                own = " ".join(each for each in signs.sentences(line.text) if not signs.MORE.search(each))
                self._remember(self._units(codec.line(Role.SYSTEM, own).tokens[1:]))

    def __call__(self, written: list[int]) -> np.ndarray:
        nudges, units = np.zeros(self._codec.size, dtype=np.float32), self._units(written)
        nudges[[token for token in self._heard if token not in units]] = _ECHO
        for length, cost in _REPEATS.items():
            nudges[[*self._said.get(tuple(units[1 - length :]), ())]] -= cost
        return nudges

    def _remember(self, units: list[Unit]) -> None:
        for i, unit in enumerate(units):
            if isinstance(unit, int) and self._codec.word(unit):
                for length in _REPEATS:
                    self._said[tuple(units[i + 1 - length : i])].add(unit)

    def _units(self, tokens: Sequence[int]) -> list[Unit]:
        units: list[Unit] = [_START] * (max(_REPEATS) - 1)
        inside = False
        for token in tokens:
            if token in self._codec.opening:
                inside = True
                units.append(())
            elif inside and isinstance(units[-1], tuple):
                inside = token != self._codec.closing
                units[-1] += (token,)
            else:
                units.append(token)
        return units

    def _is_content(self, token: int) -> bool:
        word = self._codec.word(token)
        return bool(word) and word not in WORDS["courtesy"]
