"""A dialogue is read once, with no prefix. Each reply to be learned branches off it under its own."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from tod.text.codec import Codec, Line
from tod.text.roles import Role
from tod.text.stream import Stream
from tod.voices import evenly
from tod.voices.corpora import Scene
from tod.voices.prefix import Cue, Method

LONGEST_REPLY = 64
_LONGEST_CONTEXT = 40
"""Tokens of each earlier turn, and of each past reply in a prompt."""
MOST_TURNS = 22
"""Of a scene. So many of the longest, and a reply, fit GPT-2's positions."""
_TOKENS_A_PART = 640


@dataclass(frozen=True)
class Branch:
    fork: int
    """How many of the stream's tokens come before it."""
    tokens: tuple[int, ...]
    targets: tuple[int, ...]
    cue: Cue


@dataclass(frozen=True)
class Lesson:
    tokens: list[int]
    speakers: list[int]
    branches: Sequence[Branch]

    def __len__(self) -> int:
        return len(self.tokens) + sum(len(branch.tokens) for branch in self.branches)


def branch(fork: int, reply: Line, cue: Cue, end: int) -> Branch:
    tokens = reply.tokens[:LONGEST_REPLY]
    return Branch(fork, tokens, (*reply.tokens[1:], end)[:LONGEST_REPLY], cue)


def lesson_of(scene: Scene, method: Method, codec: Codec) -> Lesson:
    lines = [_clipped(Role.RECAP, text, codec) for text in method.prompt(scene.history)]
    branches, first = [], max(0, len(scene.turns) - MOST_TURNS + len(lines))
    for i, text in enumerate(scene.turns[first:], first):
        role = Role.SYSTEM if (len(scene.turns) - i) % 2 else Role.USER
        if i in scene.replies:
            cue, fork = (
                Cue(scene.turns[first:i], scene.history, scene.persona),
                sum(len(x.tokens) for x in lines),
            )
            branches.append(branch(fork, codec.line(role, text), cue, codec.end))
        lines.append(_clipped(role, text, codec))
    stream = Stream(0, lines[:-1])
    return Lesson(stream.tokens, stream.speakers, branches)


def in_parts(lessons: Sequence[Lesson]) -> list[Sequence[Lesson]]:
    """Enough for a pass to use the CPU well, and few enough for attention between them to cost little."""
    count = min(len(lessons), -(-sum(map(len, lessons)) // _TOKENS_A_PART))
    return evenly.split(lessons, count)


def vocabulary(lessons: Iterable[Lesson]) -> set[int]:
    return {token for lesson in lessons for each in lesson.branches for token in each.targets}


def _clipped(role: Role, text: str, codec: Codec) -> Line:
    """A turn's end is kept, since that is what the next one answers."""
    line = codec.line(role, text)
    return replace(line, tokens=(line.tokens[0], *line.tokens[1:][-_LONGEST_CONTEXT:]))
