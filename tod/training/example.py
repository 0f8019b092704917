"""What the model trains on: one stream, with the false candidates of its turns."""

from collections.abc import Callable
from dataclasses import dataclass

from tod.text.codec import LIMITS
from tod.text.roles import Role
from tod.text.stream import Stream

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


def make_example(stream: Stream, end: int, rivals: Callable[[list[int]], tuple[Candidate, ...]]) -> Example:
    """`end` is the token that ends a line, and `rivals` gives the false candidates for a true answer."""
    tokens = stream.tokens
    targets: list[int] = []
    choices, answer_start = [], 0
    for index, line in enumerate(stream.lines):
        learned = stream.has_loss(index)
        following = enumerate((*line.tokens[1:], end), 1)
        targets += [token if learned and i not in line.unlearned else NO_LOSS for i, token in following]
        if len(line.tokens) == LIMITS[line.role]:
            targets[-1] = NO_LOSS  # The line was cut, so it doesn't end here.
        if line.role is Role.DATABASE:
            answer_start = len(targets)
        elif line.role is Role.SYSTEM and learned:
            choices.append(Choice(answer_start, len(targets), rivals(tokens[answer_start : len(targets)])))
    return Example(tokens, stream.speakers, targets, tuple(choices))
