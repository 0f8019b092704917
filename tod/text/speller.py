"""Mends slips of the fingers, which would cut a word that the model knows into tokens that it doesn't."""

import re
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

    def _mend(self, typed: str) -> str:
        """A word with a capital may be a name that no table has, so it can become only a domain's word."""
        word = typed.lower()
        if word in self._known or word.removesuffix("s") in self._known or self._is_word(word):
            return typed
        near = process.extract(word, self._by_initial.get(word[0], ()), scorer=OSA.distance, score_cutoff=1)
        words = [each for each, _, _ in near if each in self._own or not typed.istitle()]
        reordered = [each for each in words if sorted(each) == sorted(word)]
        words = [each for each in words if max(len(each), len(word)) >= _SHORTEST_WITH_ANY_SLIP]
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
