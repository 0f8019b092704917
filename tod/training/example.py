"""What the model trains on: one stream, with the false candidates of its turns."""

from dataclasses import dataclass

NO_LOSS = -100


@dataclass(frozen=True)
class Candidate:
    """A false answer: another turn's lines from the plan to the reply."""

    tokens: list[int]
    speakers: list[int]


@dataclass(frozen=True)
class Choice:
    """One turn's true answer, `tokens[start:end]` of the stream, and its false rivals."""

    start: int
    end: int
    rivals: tuple[Candidate, ...]


@dataclass(frozen=True)
class Example:
    """A stream of at most the model's positions. `targets[i]` is what position `i` must predict."""

    tokens: list[int]
    speakers: list[int]
    targets: list[int]
    choices: tuple[Choice, ...]
