"""A conversation's stream, and the requests that have the model continue it."""

import re
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace

import numpy as np

from tod.decoding import guards
from tod.decoding.request import Guard, Job, Nucleus, Request
from tod.errors import TodError
from tod.text.codec import LIMITS, Codec, plain
from tod.text.roles import Role
from tod.text.stream import Stream

_LONGEST_MESSAGE = 4000
"""In characters, checked before anything is spent on tokenizing."""


class Writer:
    def __init__(
        self,
        codec: Codec,
        positions: int,
        vocabulary: np.ndarray | None = None,
        nucleus: Nucleus | None = None,
    ) -> None:
        """`vocabulary` masks the tokens of the model's output layer. `nucleus` samples the replies."""
        self.codec = codec
        self.stream = Stream(positions)
        self._nucleus = nucleus
        self._allowed = np.ones(codec.size, dtype=bool) if vocabulary is None else vocabulary.copy()
        self._extra: frozenset[int] = frozenset()

    def begin_turn(self, message: str, recap: Callable[[], list[str]]) -> bool:
        """Write the user's message, and tell whether a new stream had to be started for it."""
        line = self.codec.line(Role.USER, plain(message[:_LONGEST_MESSAGE]))
        if len(message) > _LONGEST_MESSAGE or len(line.tokens) > LIMITS[Role.USER]:
            raise TodError(f"A message can have {LIMITS[Role.USER] - 1} tokens, about 200 words. Shorten it.")
        full = self.stream.room(line) < 0
        if full:
            self.stream = self.stream.continued((self.codec.line(Role.RECAP, text) for text in recap()), line)
        self.stream.append(line)
        self._allow(line.tokens[1:])  # Whatever the user typed can be copied.
        return full

    def write(self, role: Role, text: str) -> None:
        """Add a line. The model's own come through here too, so it rereads them as training spells them."""
        self.stream.append(self.codec.line(role, text))

    def update(self, domains: Collection[str]) -> Job[str]:
        self._allow(token for name in domains for token in self.codec.encode(f" {name}"))
        return self._generate(Role.UPDATE, guards.starting_with(domains, self._allowed, self.codec))

    def plan(self) -> Job[str]:
        return self._generate(Role.PLAN, guards.unguarded(self._allowed))

    def reply(self, fillable: Collection[str] | None = None, owed: Collection[str] = ()) -> Job[str]:
        """With no `fillable`, any placeholder may be written."""
        if fillable is None:
            guard = guards.unguarded(self._allowed)
        else:
            spelled = self.codec.line(Role.SYSTEM, "".join(f"[{slot}] [{slot}]" for slot in fillable))
            self._allow(spelled.tokens[1:])
            guard = guards.placeholders(fillable, owed, self._allowed, self.codec)
        text = yield from self._generate(Role.SYSTEM, guard, self._nucleus)
        return re.sub(r" ?\[[^\]]*$", "", text)  # The length limit can fall inside a placeholder.

    def addition(self, plan: str, fillable: Collection[str], owed: Collection[str]) -> Job[str]:
        """The sentences that say `owed`, from a reply written as if `plan` were this turn's."""
        kept, lines = self.stream, self.stream.lines
        last = max(i for i, line in enumerate(lines) if line.role is Role.PLAN)
        self.stream = replace(kept, lines=lines[:last])
        self.write(Role.PLAN, plan)
        self.stream.lines += lines[last + 1 :]
        try:
            text = yield from self.reply(fillable, owed)
        finally:
            self.stream = kept
        sentences = re.split(r"(?<=[.?!]) ", text)
        firsts = {next((each for each in sentences if f"[{slot}]" in each), None) for slot in owed}
        return " ".join(each for each in dict.fromkeys(sentences) if each in firsts)

    def _allow(self, tokens: Iterable[int]) -> None:
        new = [token for token in tokens if not self._allowed[token]]
        self._allowed[new] = True
        self._extra = self._extra.union(new)

    def _generate(self, role: Role, guard: Guard, nucleus: Nucleus | None = None) -> Job[str]:
        tokens = [*self.stream.tokens, self.codec.marker(role)]
        speakers = [*self.stream.speakers, role.speaker]
        written = yield Request(tokens, speakers, LIMITS[role] - 1, guard, self._extra, nucleus)
        return self.codec.decode(written)
