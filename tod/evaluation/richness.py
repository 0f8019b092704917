"""How long and how varied replies are. Task success alone rewards long, stereotyped ones."""

import math
import string
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

_NO_PUNCTUATION = str.maketrans("", "", string.punctuation)


@dataclass(frozen=True)
class Richness:
    length: float
    """Mean words in a reply."""
    words: int
    """Distinct words."""
    trigrams: int
    """Distinct trigrams."""
    entropy: float
    """Bits of surprise in a word, given the word before it."""


def richness(replies: Iterable[str]) -> Richness:
    texts = [reply.lower().translate(_NO_PUNCTUATION).split() for reply in replies]
    words = Counter(word for text in texts for word in text)
    bigrams = Counter(bigram for text in texts for bigram in pairwise(text))
    trigrams = {trigram for text in texts for trigram in zip(text, text[1:], text[2:], strict=False)}
    surprise = sum(count * math.log2(words[first] / count) for (first, _), count in bigrams.items())
    return Richness(
        length=words.total() / max(len(texts), 1),
        words=len(words),
        trigrams=len(trigrams),
        entropy=surprise / max(words.total(), 1),
    )
