"""The work that tod did, as plain tokens that a peer can repeat without importing tod."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter
from typing import Any, TypeVar

Result = TypeVar("Result")
Tokens = tuple[int, ...]


@dataclass(frozen=True)
class Setup:
    """The GPT-2 under our model. Peers run its plain weights, since speed doesn't depend on their values."""

    base: str
    words: int
    """The size of its vocabulary."""
    cache: Path
    """For the peers' converted models."""


@dataclass(frozen=True)
class Stage:
    """One line that the model wrote: an update, a plan or a reply."""

    prompt: Tokens
    written: Tokens

    @property
    def kind(self) -> int:
        """The marker that opens the line."""
        return self.prompt[-1]

    @property
    def outputs(self) -> int:
        """The tokens to generate: those written, and the one that ends the line."""
        return len(self.written) + 1


Turn = list[Stage]
Dialogue = list[Turn]


@dataclass(frozen=True)
class TrainingTurn:
    """A turn as the usual way trains on it: one sequence of `context` and each candidate."""

    context: Tokens
    candidates: tuple[Tokens, ...]
    """The true one is last."""

    @property
    def length(self) -> int:
        return len(self.context) + max(map(len, self.candidates))


def recorded(job: Generator[Any, list[int], Result], turn: Turn, words: int) -> Generator[Any, Any, Result]:
    """The same job, which also notes in `turn` each of its requests and what the model wrote for it."""
    written: Any = None
    while True:
        try:
            request = job.send(written)
        except StopIteration as finished:
            return finished.value
        prompt = ordinary(request.tokens, words)
        written = yield request
        turn.append(Stage(prompt, ordinary(written, words)))


def timed(work: Callable[..., object], *arguments: Any, **keywords: Any) -> float:
    """The seconds that a call takes."""
    started = perf_counter()
    work(*arguments, **keywords)
    return perf_counter() - started


def ordinary(tokens: Iterable[int], words: int) -> Tokens:
    """Our markers come after the `words` tokens of a plain GPT-2, so a peer reads its first ones instead."""
    return tuple([int(token) % words for token in tokens])


def stages(dialogues: Iterable[Dialogue]) -> Iterator[Stage]:
    return (stage for dialogue in dialogues for turn in dialogue for stage in turn)


def shared_length(one: Sequence[int], other: Sequence[int]) -> int:
    """The length of the common start."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(one), len(other)))
