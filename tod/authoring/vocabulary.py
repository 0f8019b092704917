"""What headers and file names mean: `vocabulary.yaml`, and how a text is matched against it."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from tod.errors import TodError
from tod.replies.english import plural
from tod.text.grammar import read_wording

KNOWN: dict[str, Any] = read_wording(Path(__file__).with_suffix(".yaml"))
UNIT_OF = {noun: unit for unit, nouns in KNOWN["nouns"].items() for noun in nouns}
_SINGULARS = {form: noun for noun in UNIT_OF for form in (noun, plural(noun))} | {"buses": "bus"}


@cache
def word_list(name: str) -> frozenset[str]:
    return frozenset(KNOWN[name].split())


def split_words(text: str) -> list[str]:
    """`Phone no.`, `PHONE_NO` and `phoneNo` give the same words."""
    text = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z]|ID\b)|(?<=\bis)(?=[A-Z])", " ", text)
    return re.findall(r"[^\W_]+", re.sub(r"['\u2019]|\(s\)", "", text.lower()))


def in_ascii(words: Iterable[str]) -> list[str]:
    plain = (unicodedata.normalize("NFKD", word).encode("ascii", "ignore").decode() for word in words)
    return [word.lower() for word in plain if word.isalnum()]


def rank(patterns: str, header: str, noun: str = "") -> int | None:
    """The place of the first pattern that fits the header, with or without a measure such as `(GBP)`."""
    words = split_words(header)
    bare = [word for word in words if word not in word_list("measures")]
    texts = ["".join(f"{word} " for word in each) for each in (words, bare or words)]
    fitting = (i for i, pattern in enumerate(_compiled(patterns, noun)) if any(map(pattern.fullmatch, texts)))
    return next(fitting, None)


@cache
def _compiled(patterns: str, noun: str) -> list[re.Pattern[str]]:
    def part(token: str) -> str:
        if token == "..":
            return r"(?<![^ ])(?:\w+ )*"
        # The space is optional so that `postcode` and `post code` are one header.
        return f"(?:(?:{token.rstrip('?')})s? ?){'?' * token.endswith('?')}"

    patterns = patterns.replace("$nouns", "|".join(UNIT_OF)).replace("$noun", noun.replace("_", ""))
    return [re.compile("".join(map(part, pattern.split()))) for pattern in patterns.split(",")]


def singular(word: str) -> str:
    if word in _SINGULARS:
        return _SINGULARS[word]
    return re.sub(r"(?<=ch|sh|ss)es$|(?<=x)es$|(?<![sui])s$", "", re.sub(r"(?<=..)ies$", "y", word))


def given_noun(text: str) -> list[str]:
    """The words of `--name`, the last in the singular."""
    words = in_ascii(split_words(text))
    if not words or not words[-1][0].isalpha():
        raise TodError(f"--name '{text}' is no noun. Give one in Latin letters, such as --name salon.")
    return [*words[:-1], singular(words[-1])]


def guessed_noun(texts: Iterable[str]) -> list[str] | None:
    """What the rows are, from the first name that says so: `tennis court` from `Tennis Courts 2027`."""
    named = [
        [w for w in in_ascii(split_words(text)) if w.isalpha() and len(w) > 2 and not _is_vague(w)]
        for text in texts
    ]
    # A known noun or a plural is surer than a word such as `march` in the name before it.
    for sure in (True, False):
        for words in named:
            known = [i for i, word in enumerate(words) if singular(word) in UNIT_OF]
            plurals = [i for i, word in enumerate(words) if singular(word) != word]
            if places := (known or plurals) if sure else range(len(words)):
                last = places[-1]
                return [*words[max(last - 1, 0) : last], singular(words[last])]
    return None


def _is_vague(word: str) -> bool:
    return not word_list("vague").isdisjoint((word, singular(word)))
