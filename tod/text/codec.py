"""Lines of text as GPT-2's tokens. Training and decoding both use this, so they agree."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import cast

from tokenizers import Tokenizer

from tod.text.roles import Role

END = "<|endoftext|>"
"""The model ends a line by predicting this token."""

LIMITS = {
    Role.USER: 256,
    Role.UPDATE: 56,
    Role.BELIEF: 80,
    Role.DATABASE: 40,
    Role.PLAN: 28,
    Role.OUTCOME: 8,
    Role.SYSTEM: 88,
    Role.RECAP: 80,
}
"""The most tokens in a line, its marker included."""


@dataclass(frozen=True)
class Line:
    role: Role
    text: str
    tokens: tuple[int, ...]
    """The role's marker, then the text."""
    unlearned: frozenset[int] = frozenset()
    """The tokens that have no loss although their line has. The end counts as one after the last."""


def plain(message: str) -> str:
    """A user's message as the model reads it: one lower-case line that can't hold a placeholder."""
    printable = "".join(character if character.isprintable() else " " for character in message)
    return " ".join(printable.lower().replace("[", "(").replace("]", ")").split())


class Codec:
    def __init__(self, tokenizer: Tokenizer) -> None:
        self._tokenizer = tokenizer
        self.size: int = tokenizer.get_vocab_size()
        self.end = cast(int, tokenizer.token_to_id(END))  # `Pretrained` refuses a tokenizer without it.
        self.encode = lru_cache(maxsize=8192)(self._encode)
        self.opening, self.closing = [self.encode(" [")[-1], *self.encode("[")], self.encode("]")[0]
        """The brackets of a placeholder."""

    def _encode(self, text: str) -> tuple[int, ...]:
        return tuple(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def is_word(self, word: str) -> bool:
        """Whether it is common enough to have a token of its own."""
        return any(len(self.encode(f" {each}")) == 1 for each in (word, word.title()))

    def word(self, token: int) -> str:
        """The letters of a token that begins a word. Any other has none."""
        text = self._tokenizer.decode([token])
        return text[1:] if text.startswith(" ") and text[1:].isalpha() else ""

    def decode(self, tokens: list[int]) -> str:
        return self._tokenizer.decode(tokens).strip()

    def marker(self, role: Role) -> int:
        return self.size + role

    def line(self, role: Role, text: str) -> Line:
        # Brackets are tokens of their own, so a placeholder is spelled alike wherever it stands.
        pieces = re.split(r"( ?\[|\])", f" {text}") if text else []
        tokens = (token for piece in pieces if piece for token in self.encode(piece))
        return Line(role, text, (self.marker(role), *tokens))

    def without_loss(self, line: Line, sentences: Iterable[str]) -> Line:
        """The line with no loss on these of its sentences."""
        unlearned = set[int]()
        for sentence in sentences:
            before, found, _ = line.text.partition(sentence)
            ends = (len(self.line(line.role, text).tokens) for text in (before.rstrip(), before + found))
            unlearned.update(range(*ends))
        return replace(line, unlearned=frozenset(unlearned))

    @cached_property
    def bracketed(self) -> list[int]:
        """Every token with a square bracket in it."""
        return [token for text, token in self._tokenizer.get_vocab().items() if "[" in text or "]" in text]
