"""Finding which of a column's values a person meant."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

_WORD = re.compile(r"[^\W_]+")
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
        self._keys, self._distinct_words = list(self.by_key), list(self.vocabulary)
        self.find = lru_cache(maxsize=4096)(self._find)

    def exact(self, text: str) -> str | None:
        return self.by_key.get("".join(words_of(text)))

    def near(self, text: str) -> tuple[str, ...]:
        """The value that `text` spells, or those that it misspells least."""
        key = "".join(words_of(text))
        if key in self.by_key:
            return (self.by_key[key],)
        typos = 1 + self._proper * len(key) // _LETTERS_A_TYPO if len(key) >= _SHORTEST_WITH_TYPO else 0
        near = process.extract(key, self._keys, scorer=OSA.distance, score_cutoff=typos)
        return tuple(dict.fromkeys(self.by_key[k] for k, edits, _ in near if edits == near[0][1]))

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
        near = process.extract(word, self._distinct_words, scorer=OSA.distance, score_cutoff=1, limit=None)
        begun = () if self._proper else (each for each in self.vocabulary if each.startswith(word))
        return {*(each for each, _, _ in near), *begun}
