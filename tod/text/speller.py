"""The words that the agent knows: it mends slips of the fingers, and notices another language.

A slip would cut a word that the model knows into tokens that it doesn't.
"""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

import yaml
from rapidfuzz import process
from rapidfuzz.distance import OSA

from tod.domain.dates import MONTHS
from tod.domain.table import Domains
from tod.domain.values import DAYS, NUMBER_WORDS
from tod.text.patterns import STREET_FOLLOWS

WORDS = {
    name: frozenset(text.split())
    for name, text in yaml.safe_load(Path(__file__).with_name("words.yaml").read_bytes()).items()
}
EVERYDAY = frozenset().union(*WORDS.values())
_WORD = re.compile(r"(?<![\w'\u2019])[^\W\d_]{4,24}(?![\w'\u2019])")
_HOUSE = re.compile(r"\d $")
_STREET = re.compile(STREET_FOLLOWS.pattern, re.IGNORECASE)
_SHORTEST_WITH_ANY_SLIP = 5
_LETTERS = re.compile(r"[^\W\d_]+")
_VOWEL = re.compile("[aeiou]")
_FEWEST_WORDS_TO_TELL = 4
_SHORT = 4


class Speller:
    def __init__(self, domains: Domains, is_word: Callable[[str], bool]) -> None:
        """A word that `is_word` knows is never changed."""
        texts = [*DAYS, *MONTHS, *NUMBER_WORDS]
        for domain in domains.values():
            schema = domain.schema
            texts += [domain.name, *schema.words, *schema.booked]
            texts += [word for name, slot in schema.slots.items() for word in (name, *slot.words)]
            texts += [
                word
                for slot in schema.of_type("name", "category", "place")
                for word in domain.spellings[slot].vocabulary
            ]
        self._own = {word for text in texts for word in text.lower().split()}
        self._known = self._own | EVERYDAY
        self._familiar = {*_LETTERS.findall(" ".join(self._known))}
        self._by_initial: dict[str, list[str]] = {}
        for word in sorted(self._known):
            self._by_initial.setdefault(word[0], []).append(word)
        self._is_word = is_word
        self._mended = lru_cache(maxsize=4096)(self._mend)

    def mend(self, message: str) -> str:
        def mended(found: re.Match[str]) -> str:
            is_street = _STREET.match(message, found.end()) and _HOUSE.search(message, 0, found.start())
            return found[0] if is_street else self._mended(found[0])

        return _WORD.sub(mended, message)

    def is_foreign(self, message: str) -> bool:
        """Whether it is mostly in another script, or has more strange words than familiar ones.

        A short word that GPT-2 has a token for counts for neither, since it has many of any language.
        """
        words = _LETTERS.findall(message)
        unfamiliar = [word for word in words if word.lower() not in self._familiar]
        other_script = sum("LATIN" not in unicodedata.name(each, "") for each in "".join(unfamiliar))
        if 2 * other_script > sum(map(len, words)) > 1:
            return True
        strange = {word for word in unfamiliar if self._is_strange(word)}
        common = [word for word in unfamiliar if len(word) > _SHORT and self._is_word(word.lower())]
        familiar = len(words) - len(unfamiliar) + len(common)
        return len(words) >= _FEWEST_WORDS_TO_TELL and len(strange) > max(1, familiar)

    def _is_strange(self, word: str) -> bool:
        """With a capital it may be a name, and a short or vowelless one an abbreviation."""
        abbreviated = word.isascii() and not (_WORD.match(word) and _VOWEL.search(word))
        return word.islower() and not (abbreviated or self._is_word(word)) and self._mended(word) == word

    def _mend(self, typed: str) -> str:
        """A word with a capital may be a name that no table has, so it can become only a domain's word."""
        word = typed.lower()
        if word in self._known or word.removesuffix("s") in self._known or self._is_word(word):
            return typed
        near = process.extract(word, self._by_initial.get(word[0], ()), scorer=OSA.distance, score_cutoff=1)
        words = [each for each, _, _ in near if each in self._own or not typed.istitle()]
        reordered = [each for each in words if sorted(each) == sorted(word)]
        words = [each for each in words if max(len(each), len(word)) >= _SHORTEST_WITH_ANY_SLIP]
        # A stray letter leaves a short word only if it doubles one: `halal` is no `hall`.
        doubled = re.search(r"(.)\1", word)
        words = [
            each
            for each in words
            if len(each) >= _SHORTEST_WITH_ANY_SLIP or len(each) >= len(word) or doubled
        ]
        longer = [each for each in words if len(each) > len(word)]
        likeliest = (
            reordered
            or (longer if len(longer) == 1 else [])
            or [each for each in words if each in self._own]
            or words
        )
        if not near and word.endswith("s") and (singular := self._mend(typed[:-1])) in self._own:
            return f"{singular}s"
        return likeliest[0] if len(likeliest) == 1 else typed
