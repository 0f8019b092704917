"""The agreement of articles, numbers and nouns, once values stand in a sentence."""

import re
from collections.abc import Sequence

_VOWEL_SOUND = re.compile(
    r"(?i:[aeio]|u(?!n[ia]|s[aeu])|hour|honest)(?<!(?i:e)(?=u))(?<!(?i:o)(?=ne\b))|8|1[18]\b"
)
_UNCOUNTED = ("police", "staff", "people")
_SINGULARS = {"people": "person", "persons": "person"}
_ADVERBS = {"cheap": "cheaply", "moderate": "moderately", "expensive": "expensively"}


def listed(items: Sequence[str], last: str = "and") -> str:
    return f" {last} ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))


def is_prose(value: str) -> bool:
    """Whether a cell is a sentence of its own, which can't follow `the hours are`."""
    return re.search(r"\b(?:it|it's|its|is|are|they|we|i|you|has|have|opens?)\b", value) is not None


def plural(noun: str) -> str:
    if noun.endswith(("ch", "sh", "x", "ss", "us")):
        return noun + "es"
    if re.search(r"[^aeiou]y$", noun):
        return noun[:-1] + "ies"
    return noun if noun.endswith("s") or noun in _UNCOUNTED else noun + "s"


def singular(noun: str) -> str:
    return _SINGULARS.get(noun) or (noun if noun.endswith("ss") else noun.removesuffix("s"))


def agreed(text: str, counted: Sequence[str] = ()) -> str:
    """`a Indian`, `the The Oak` and `1 nights` put right. `counted` nouns can follow a number."""
    text = re.sub(r"\b[Tt]he (The )", r"\1", text)
    text = re.sub(
        r"\ban? (?=(\S+))(?!and\b)", lambda found: "an " if _VOWEL_SOUND.match(found[1]) else "a ", text
    )
    text = re.sub(r"\b(\w+)(?=[ -]priced\b)", lambda found: _ADVERBS.get(found[1], found[1]), text)
    text = text.replace("food food", "food")  # serving seafood food

    def number_of(found: re.Match[str]) -> str:
        return f"1 {singular(found[1])}" if found[1] in counted else found[0]

    return re.sub(r"(?<![\d.:])(?<!to )\b1 ([a-z]+)\b", number_of, text)
