"""Several sources as one, each with its share of the dialogues however many it has."""

import hashlib
import random
from collections.abc import Sequence

from tod.training.example import Example
from tod.training.run import Source

_EPOCH = 300
"""Draws are independent, so this only bounds the dialogues that the table of drafts is learned from."""


class Mixture:
    def __init__(self, parts: Sequence[tuple[Source, float]], content: str) -> None:
        """`content` tells the data apart from other data, for a run that resumes."""
        self._sources, self._shares = [source for source, _ in parts], [share for _, share in parts]
        described = f"{content} {[(source.fingerprint, len(source), share) for source, share in parts]}"
        self.fingerprint = hashlib.sha256(described.encode()).hexdigest()

    def __len__(self) -> int:
        return _EPOCH

    def draw(self, index: int, rng: random.Random) -> list[Example]:
        [source] = rng.choices(self._sources, self._shares)
        return source.draw(rng.randrange(len(source)), rng)

    def vocabulary(self) -> list[int]:
        return sorted({token for source in self._sources for token in source.vocabulary()})
