"""Greetings, interjections and forms of address: which of the known ones a speaker uses.

Only phrases of the lexicon are ever taken from a speaker's file, so no name, number or address can be.
"""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from tod.text.grammar import read_wording

HELLO, CHEER, ALAS, DEAR, WINK, FAREWELL = KINDS = ("hello", "cheer", "alas", "dear", "wink", "farewell")
GENDERED = ("sir", "madam")
"""Forms of address, like `DEAR`."""

Found = tuple[str, str]
"""A kind and a phrase."""

_AT_THE_START = (HELLO, ALAS, CHEER, FAREWELL, *GENDERED, DEAR)
_LATER = (DEAR, *GENDERED, FAREWELL, ALAS, CHEER, HELLO)
_ALSO_NAMES = (
    "honey",
    "buddy",
    "bud",
    "boo",
    "mon",
    "sunshine",
    "sugar",
    "treasure",
    "queen",
    "amore",
    "ace",
)
_LONGEST_CLAUSE = 9
_LONGEST_ITEM = 2
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
_DETERMINER = re.compile(r"an?|the|my|y?our|ur|his|her|their|with|for|to|of|and|or|ask", re.IGNORECASE)


@cache
def lexicon() -> dict[str, dict[str, list[str]]]:
    """By kind, then by register."""
    kinds = read_wording(Path(__file__).with_name("flourishes.yaml"))
    return {kind: {name: text.split(", ") for name, text in own.items()} for kind, own in kinds.items()}


def find(reply: str) -> Iterator[Found]:
    """A word that is also a name counts only where a capital would have shown the difference."""
    cased = not (reply.islower() or reply.isupper())
    return (each for each in _find(reply) if cased or each[1] not in _ALSO_NAMES)


def _find(reply: str) -> Iterator[Found]:
    """`duck` is a form of address in `What time, duck?`, but not in `We have duck` or `Lamb, beef, duck`."""
    for wink in (each for own in lexicon()[WINK].values() for each in own):
        lead = r"(?:^|[ .!?,])" if wink.isascii() else ""
        if re.search(rf"{lead}{re.escape(wink)}\W*$", reply, re.IGNORECASE):
            yield WINK, wink
            reply = reply[: reply.lower().rindex(wink)]
    for sentence in re.split(r"[.?!]+(?: |$)", reply):
        clauses = [
            words for each in re.split(r"[,;\u2013\u2014]| - ", sentence) if (words := _WORD.findall(each))
        ]
        parsed = [_parse(words, not i, sentence.isupper()) for i, words in enumerate(clauses)]
        flourishes = [each for own in parsed for each in own or ()]
        others = [words for words, own in zip(clauses[1:], parsed[1:], strict=True) if own is None]
        is_a_list = any(len(words) <= _LONGEST_ITEM or words[0] in ("and", "or") for words in others)
        addresses = not is_a_list and (len(clauses) > 1 or len(flourishes) > 1)
        yield from (each for each in flourishes if addresses or each[0] not in (DEAR, *GENDERED))
        if clauses and parsed[-1] is None:
            yield from _trailing(clauses[-1])


def _parse(words: list[str], first: bool, shouted: bool) -> list[Found] | None:
    """A clause as flourishes alone, such as `no worries mate`. `None` if it says anything else."""
    if not words:
        return []
    for end in range(len(words) * (len(words) <= _LONGEST_CLAUSE), 0, -1):
        for kind in _AT_THE_START if first else _LATER:
            named = words[0].istitle() and words[0][:2] not in ("I", "I'") and (kind == DEAR or not first)
            phrase = _spellings(kind).get(_squeezed(" ".join(words[:end])))
            usable = shouted or kind in GENDERED or not named
            if phrase and usable and (rest := _parse(words[end:], False, shouted)) is not None:
                return [(kind, phrase), *rest]
    return None


def _trailing(words: list[str]) -> Iterator[Found]:
    """People who write `mate` often leave out the comma before it."""
    if len(words) > 1 and not _DETERMINER.fullmatch(words[-2]):
        yield from ((kind, words[-1]) for kind, own in _UNPUNCTUATED.items() if words[-1] in own)


_UNPUNCTUATED = {
    DEAR: ("mate", "matey", "dude", "buddy", "pal", "fam", "bestie", "hun", "luv", "darling", "sweetheart"),
    "sir": ("sir", "bro", "bruv"),
    "madam": ("madam", "ma'am"),
}


@cache
def _spellings(kind: str) -> dict[str, str]:
    return {_squeezed(phrase): phrase for own in lexicon()[kind].values() for phrase in own}


def _squeezed(phrase: str) -> str:
    """So that `heyyy` is `hey`, and `Woo-hoo` is `woohoo`. A doubled letter is kept unless it ends a word."""
    return re.sub(r"(.)\1{2,}|(.)\2\b", r"\1\2", phrase.lower()).replace(" ", "").replace("'", "")
