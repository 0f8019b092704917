"""A value that a text mentions, and the text with placeholders in its place."""

from collections.abc import Iterable
from dataclasses import dataclass

_NO_BRACKETS = str.maketrans("[]", "()")


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    slot: str
    """A slot of some domain, `choice` for a count of matches, or `ref` for a booking reference."""
    value: str
    """As the domain's rows have it, where known; else the text in lower case."""
    domain: str | None = None
    """The domain whose table has the value, where only one does."""


def longest(mentions: Iterable[Mention]) -> list[Mention]:
    """The mentions that no longer one overlaps, in reading order. Of equals, the first given stays."""
    kept: list[Mention] = []
    for mention in sorted(mentions, key=lambda each: each.start - each.end):
        if all(mention.end <= other.start or other.end <= mention.start for other in kept):
            kept.append(mention)
    return sorted(kept, key=lambda each: each.start)


def delexicalize(text: str, mentions: Iterable[Mention]) -> str:
    """`text` in lower case, each mention as `[slot]`. The text's own brackets become round ones."""
    text = text.translate(_NO_BRACKETS)
    pieces, position = [], 0
    for mention in mentions:
        pieces += [text[position : mention.start], f"[{mention.slot}]"]
        position = mention.end
    return " ".join("".join([*pieces, text[position:]]).lower().split())
