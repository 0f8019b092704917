"""Choosing the next token from its scores."""

import numpy as np

from tod.decoding.request import Nucleus


def choose(logits: np.ndarray, nucleus: Nucleus | None) -> int:
    """The index of the likeliest, or of a draw from the fewest likeliest whose probabilities reach top-p."""
    if nucleus is None:
        return int(logits.argmax())
    order = np.argsort(-logits)
    mass = np.exp(logits[order] - logits[order[0]], dtype=np.float64).cumsum()
    last = np.searchsorted(mass, nucleus.top_p * mass[-1])
    return int(order[np.searchsorted(mass, nucleus.rng.random() * mass[last])])
