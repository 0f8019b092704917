"""Guesses at the model's next tokens, from a table of what followed the same context in training.

The decoder checks a whole guess in one pass and keeps the part that the model would have written anyway.
So a guess changes how many passes a line takes, and never the line.
"""

from array import array
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise

import numpy as np
import torch
from torch import Tensor

from tod.text.codec import Codec
from tod.text.roles import Role
from tod.text.stream import GENERATED

Tokens = tuple[int, ...]

_LONGEST = 23
_LEAST_SEEN = 3
_COPY_CHANCE = 0.5
"""That the model goes on copying the message, once it has written a word from it."""


class Drafts:
    def __init__(self, codec: Codec, table: Tensor | None = None) -> None:
        """`table` is that of `learn`. Without one, only the user's words are guessed."""
        self._codec = codec
        rows = [] if table is None else table.tolist()
        # A greedy model takes the usual way more often than the writers of the corpus did.
        self._table = {context: ((percent / 100) ** 0.5, token) for context, token, percent in rows}

    def guess(self, stream: Sequence[int], written: list[int], worth: float) -> list[int]:
        """What follows `written` in the line that ends `stream`, while its chance is at least `worth`."""
        role, turn = _last_turn(stream, self._codec.size)
        contexts, message = _contexts(role, turn), turn.get(Role.USER, ())
        copies = dict(pairwise(message)) if role is Role.UPDATE else {}
        line, chance = [-1, *written], 1.0
        for _ in range(_LONGEST):
            known = filter(None, map(self._table.get, contexts(line)))
            copied = (_COPY_CHANCE, copies[line[-1]]) if line[-1] in copies else (0.0, self._codec.end)
            own_chance, token = max([copied, *known])
            if (chance := chance * own_chance) < worth or token == self._codec.end:
                break
            line.append(token)
        return line[1 + len(written) :]


def learn(streams: Iterable[Sequence[int]], codec: Codec) -> Tensor:
    """Rows of a context, the token that most often follows it, and how often as a percentage."""
    seen = array("q")
    for stream in streams:
        starts = [i for i, token in enumerate(stream) if token >= codec.size]
        for start, end in zip(starts, [*starts[1:], len(stream)], strict=True):
            if stream[start] - codec.size in GENERATED:
                contexts, line = _contexts(*_last_turn(stream[: start + 1], codec.size)), [-1]
                for token in (*stream[start + 1 : end], codec.end):
                    seen.extend([context << 32 | token for context in contexts(line)])
                    line.append(token)
    pairs, counts = np.unique(np.asarray(seen), return_counts=True)
    order = np.lexsort((-counts, pairs >> 32))  # by context, and within one the commonest first
    pairs, counts = pairs[order], counts[order]
    keys, firsts = np.unique(pairs >> 32, return_index=True)
    best, totals = counts[firsts], np.add.reduceat(counts, firsts)
    table = np.stack([keys, pairs[firsts] & 0xFFFFFFFF, 100 * best // (totals + 2)], axis=1)
    return torch.from_numpy(table[best >= _LEAST_SEEN]).int()


def _last_turn(stream: Sequence[int], first_marker: int) -> tuple[Role, dict[int, Tokens]]:
    """The role of the stream's last line, and the lines from the last message on, by role."""
    lines: dict[int, Tokens] = {}
    end = len(stream)
    for i in reversed(range(end)):
        if stream[i] >= first_marker:
            lines[stream[i] - first_marker], end = tuple(stream[i + 1 : end]), i
            if Role.USER in lines:
                break
    return Role(next(iter(lines), Role.SYSTEM)), lines


def _contexts(role: Role, turn: dict[int, Tokens]) -> Callable[[list[int]], list[int]]:
    """From a line so far to the contexts of its next token: its last few tokens, each with a cue."""
    message, update, database, plan = (
        turn.get(each, ()) for each in (Role.USER, Role.UPDATE, Role.DATABASE, Role.PLAN)
    )
    domain = update[:1] if role is not Role.UPDATE else ()
    cues: list[tuple[object, int]] = [((), 1), ((), 2), (domain, 3), (domain, 6)]
    if role is Role.UPDATE:
        cues += [(word, 2) for word in set(message)]
    elif role is Role.PLAN:
        cues += [((domain, database), 9), ((domain, update[-2:], database[-4:]), 9)]
        cues += [(word, 2) for word in set(update)]
    else:
        cues += [((domain, plan), 2), ((domain, plan), 30), (plan, 3)]
    return lambda line: [hash((role, cue, *line[-length:])) & 0x7FFFFFFF for cue, length in cues]
