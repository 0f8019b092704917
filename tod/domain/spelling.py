"""Finding which of a column's values a person meant."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA

_WORD = re.compile(r"[^\W_]+")
_FIGURES = re.compile(r"\d+")
_LETTERS_A_TYPO = 8
_SHORTEST_WITH_TYPO = 5


def words_of(text: str) -> list[str]:
    """The words that tell values apart: no case, punctuation or `the`."""
    text = (
        unicodedata.normalize("NFKC", text)
        .lower()
        .replace("'", "")
        .replace("\u2019", "")
        .replace("&", " and ")
    )
    return [word for word in _WORD.findall(text) if word != "the"]


class Typos:
    """Finds the texts that are a few slips from a typed one, among very many."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._texts = list(filter(None, texts))
        self._lengths, self._letters = _profiles(self._texts)

    def near(self, typed: str, most: int) -> list[tuple[str, int]]:
        """Each with its number of slips, the fewest first."""
        # A slip changes the length by one at most, and the set of letters by two, which rules out nearly all.
        [length], [letters] = _profiles([typed])
        possible = (abs(self._lengths - length) <= most) & (
            np.bitwise_count(self._letters ^ letters) <= 2 * most
        )
        texts = [self._texts[i] for i in np.flatnonzero(possible).tolist()]
        found = process.extract(typed, texts, scorer=OSA.distance, score_cutoff=most, limit=None)
        return [(text, int(slips)) for text, slips, _ in found]


def _profiles(texts: list[str]) -> tuple[np.ndarray, np.ndarray]:
    """Each text's length, and its letters as a set of bits. None may be empty."""
    lengths = np.array([len(text) for text in texts], dtype=np.int32)
    codes = np.frombuffer("".join(texts).encode("utf-32-le"), dtype=np.uint32).astype(np.uint64)
    return lengths, np.bitwise_or.reduceat(1 << codes % 64, np.cumsum(lengths) - lengths)


class Spellings:
    """The known values of one slot. An exact spelling always wins over a near one."""

    def __init__(
        self,
        values: Iterable[str],
        synonyms: Mapping[str, Iterable[str]],
        filler: Iterable[str] = (),
        proper: bool = False,
    ) -> None:
        """`filler` words may be added to a value (`hotel`). Long `proper` names may have more typos."""
        self._words = {value: words_of(value) for value in (*values, *synonyms)}
        self.by_key = {"".join(words_of(o)): value for value, others in synonyms.items() for o in others}
        self.by_key |= {"".join(words): value for value, words in self._words.items()}
        self._filler = {word for phrase in filler for word in words_of(phrase)}
        self._proper = proper
        self.vocabulary: dict[str, list[str]] = {}
        """Each word, with the values that have it."""
        for value, words in self._words.items():
            for word in words:
                self.vocabulary.setdefault(word, []).append(value)
        self._keys, self._distinct_words = Typos(self.by_key), Typos(self.vocabulary)
        self.find = lru_cache(maxsize=4096)(self._find)

    def exact(self, text: str) -> str | None:
        return self.by_key.get("".join(words_of(text)))

    def near(self, text: str) -> tuple[str, ...]:
        """The value that `text` spells, or those that it misspells least."""
        key = "".join(words_of(text))
        if key in self.by_key:
            return (self.by_key[key],)
        typos = 1 + self._proper * len(key) // _LETTERS_A_TYPO if len(key) >= _SHORTEST_WITH_TYPO else 0
        near = self._keys.near(key, typos) if typos else []
        figures = _FIGURES.findall(key)  # Court 9 is no slip for court 8.
        near = [
            (each, slips) for each, slips in near if not figures or _FIGURES.findall(each) in (figures, [])
        ]
        return tuple(dict.fromkeys(self.by_key[each] for each, slips in near if slips == near[0][1]))

    def _find(self, text: str) -> tuple[str, ...]:
        """The values that `text` may mean: several for `pizza hut`, none for an unknown one."""
        if near := self.near(text):
            return near
        telling = [word for word in words_of(text) if word not in self._filler]
        if not telling:
            return ()
        return self._having([{word} for word in telling]) or self._having([*map(self._near_words, telling)])

    def _having(self, wanted: list[set[str]]) -> tuple[str, ...]:
        """The values that have a word of each set."""
        holders = [[v for word in sorted(each) for v in self.vocabulary.get(word, ())] for each in wanted]
        rarest = dict.fromkeys(sorted(holders, key=len)[0])
        return tuple(
            value for value in rarest if all(not each.isdisjoint(self._words[value]) for each in wanted)
        )

    def _near_words(self, word: str) -> set[str]:
        """The words of values that a word of a shortened one may be a slip or a short form for."""
        if len(word) < _SHORTEST_WITH_TYPO:
            return {word}
        # The stem of `coloured` begins `colouring`.
        stem = word.removesuffix("ed") if len(word) >= _SHORTEST_WITH_TYPO + 2 else word
        begun = () if self._proper else (each for each in self.vocabulary if each.startswith(stem))
        return {*(each for each, _ in self._distinct_words.near(word, 1)), *begun}
