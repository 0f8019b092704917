"""What a conversation asks of the decoder."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar

import numpy as np

if TYPE_CHECKING:
    from torch import Tensor

LONGEST_PREFIX = 32

Guard = Callable[[list[int]], np.ndarray]
"""From the tokens written so far to a mask, over the whole word table, of those that may follow."""
Bias = Callable[[list[int]], np.ndarray]
"""From the same to what is added to each token's logit."""


@dataclass(frozen=True)
class Nucleus:
    """Sampling among the likeliest tokens whose probabilities reach `top_p`."""

    top_p: float
    rng: np.random.Generator


@dataclass(frozen=True, eq=False)
class Prefix:
    """Keys and values that are put before every layer. Only the line being written attends to them."""

    states: "Tensor"  # (layers, 2 * heads, at most LONGEST_PREFIX, d), the keys first


@dataclass(frozen=True)
class Request:
    """Continue `tokens`, whose last is a line's marker, until the end token or `limit` more."""

    tokens: list[int]
    speakers: list[int]
    limit: int
    guard: Guard
    extra: frozenset[int]
    """Tokens that the guard may allow although the model's output layer is cut without them."""
    nucleus: Nucleus | None = None
    bias: Bias | None = None
    prefix: Prefix | None = None


Result = TypeVar("Result")
Job = Generator[Request, list[int], Result]
"""Work that pauses whenever it needs the model, and is sent the tokens written."""


def finished(job: Job[Result]) -> Result:
    """The result of a job whose every line is given, so that it never waits for the model."""
    try:
        next(job)
    except StopIteration as end:
        return end.value
    raise AssertionError("The job needs a model.")
