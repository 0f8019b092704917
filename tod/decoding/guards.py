"""Masks that keep the model from writing what the program couldn't honour."""

from collections.abc import Iterable, Sequence

import numpy as np

from tod.decoding.request import Guard
from tod.text.codec import Codec

_MOST_REPEATS = 4
"""Of one placeholder. Past that, the model is in a loop that it would keep up to the line's limit."""


def unguarded(allowed: np.ndarray) -> Guard:
    return lambda written: allowed


def starting_with(words: Iterable[str], allowed: np.ndarray, codec: Codec) -> Guard:
    """A line that opens with one of `words`."""
    spellings = [codec.encode(f" {word}") for word in words]

    def guard(written: list[int]) -> np.ndarray:
        if any(tuple(written[: len(spelling)]) == spelling for spelling in spellings):
            return allowed
        return _continuing(spellings, written, codec)

    return guard


def placeholders(fillable: Iterable[str], allowed: np.ndarray, codec: Codec) -> Guard:
    """A reply with no placeholder but the `fillable`. It can't be empty."""
    spellings = {slot: (*codec.encode(slot), codec.closing) for slot in fillable}
    going = allowed.copy()
    going[codec.bracketed] = False
    going[codec.opening] = bool(spellings)
    going[codec.end] = False
    ending = going.copy()
    ending[codec.end] = True

    def guard(written: list[int]) -> np.ndarray:
        starts = [i + 1 for i, token in enumerate(written) if token in codec.opening]
        said = [
            slot for i in starts for slot, own in spellings.items() if tuple(written[i : i + len(own)]) == own
        ]
        if len(said) < len(starts):
            return _continuing(spellings.values(), written[starts[-1] :], codec)
        if said and said.count(said[-1]) > _MOST_REPEATS:
            return _continuing([[codec.end]], [], codec)
        return ending if written else going

    return guard


def sequence_of(spellings: Iterable[tuple[int, ...]], codec: Codec) -> Guard:
    """A line of one or more of the spellings, none of them twice. None may be the start of another."""
    pieces = frozenset(spellings)

    def guard(written: list[int]) -> np.ndarray:
        start, said = 0, set[tuple[int, ...]]()
        for end in range(len(written) + 1):
            if (piece := tuple(written[start:end])) in pieces:
                start, said = end, {*said, piece}
        return _continuing([*(pieces - said), *[(codec.end,)] * bool(said)], written[start:], codec)

    return guard


def _continuing(spellings: Iterable[Sequence[int]], begun: list[int], codec: Codec) -> np.ndarray:
    mask = np.zeros(codec.size, dtype=bool)
    mask[[spelling[len(begun)] for spelling in spellings if list(spelling[: len(begun)]) == begun]] = True
    return mask
