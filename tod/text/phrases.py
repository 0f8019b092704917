"""Finding known phrases in a text, whatever their case, apostrophes, plurals and typos."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

import spacy
from rapidfuzz import process
from rapidfuzz.distance import OSA
from spacy.attrs import NORM  # type: ignore[import-not-found]
from spacy.matcher import PhraseMatcher
from spacy.tokenizer import Tokenizer  # type: ignore[import-not-found]
from spacy.tokens import Doc

Phrase = tuple[str, ...]
"""The stems of some words."""

_SHORTEST_WITH_TYPO = 6
_SAME_WORD = {"&": "and", "st": "saint", "center": "centre", "theater": "theatre", "rd": "road"}
_ABBREVIATED = re.compile(r"\b([Ss]t)\.(?= )")
_WORD = re.compile(r"\w[\w'\u2019]*|\S")


@lru_cache(maxsize=16384)
def stem(word: str) -> str:
    """`King's`, `kings` and `king` alike."""
    word = re.sub(r"['\u2019]", "", word.lower()).replace("\u00e9", "e")
    word = word.removesuffix("s") if len(word) > 3 else word
    return _SAME_WORD.get(word, word)


def stems(phrase: str) -> Phrase:
    return tuple(stem(word) for word in _WORD.findall(_plain(phrase)))


def _plain(text: str) -> str:
    """The same number of characters, with no hyphen, no stop in `St.` and nothing that isn't Unicode."""
    text = _ABBREVIATED.sub(r"\1'", text.replace("-", " "))
    return text.encode(errors="replace").decode()


class Phrases:
    """A spaCy phrase matcher over stems. A word one typo away from a known stem counts as that stem."""

    def __init__(self, phrases: Iterable[Phrase]) -> None:
        phrases = list(phrases)
        self._known = {word for phrase in phrases for word in phrase}
        self._by_initial: dict[str, list[str]] = {}
        for word in sorted(filter(str.isalpha, self._known)):
            self._by_initial.setdefault(word[0], []).append(word)
        vocab = spacy.blank("en").vocab
        # spaCy works out a word's attributes once, so each typo is looked up once.
        vocab.lex_attr_getters = {NORM: self._respelled}  # type: ignore[attr-defined]
        # English's own rules would cut `king's` in two and leave `centre,north` whole.
        self._tokenizer = Tokenizer(
            vocab,
            prefix_search=re.compile(r"^\W").search,
            suffix_search=re.compile(r"[^\w'\u2019]$").search,
            infix_finditer=re.compile(r"[^\w'\u2019]").finditer,
            max_cache_size=200_000,
        )
        self._matcher = PhraseMatcher(vocab, attr="NORM")
        self._phrases = {vocab.strings.add(" ".join(phrase)): phrase for phrase in phrases}
        for phrase in phrases:
            self._matcher.add(" ".join(phrase), [Doc(vocab, words=list(phrase))])

    def find(self, text: str) -> Iterator[tuple[int, int, Phrase]]:
        """Every occurrence, overlapping or not: its first character, its end and its phrase."""
        doc = self._tokenizer(_plain(text))
        for key, first, stop in self._matcher(doc):
            last = doc[stop - 1]
            yield doc[first].idx, last.idx + len(last.text.rstrip("'\u2019")), self._phrases[key]

    def _respelled(self, word: str) -> str:
        if word in self._known:
            return word
        word = stem(word) or word
        if word in self._known or not word.isalpha():
            return word
        alike = self._by_initial.get(word[0], ())
        near = process.extractOne(word, alike, scorer=OSA.distance, score_cutoff=1)
        return near[0] if near and max(len(word), len(near[0])) >= _SHORTEST_WITH_TYPO else word
