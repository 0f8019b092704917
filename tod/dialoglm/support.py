"""Find the numbers and names in a summary that its dialogue doesn't have."""

import re

from tod.dialoglm.speech import sentences, tidy
from tod.dialoglm.transcript import Transcript
from tod.domain.values import DAYS, NUMBER_WORDS

_WORD = re.compile(r"\d+(?:[:.,]\d+)*|[^\W\d_]+")
_DIGITS = {word: str(number) for word, number in NUMBER_WORDS.items() if number <= 12}


def vocabulary(transcript: Transcript) -> set[str]:
    said = (f"{turn.speaker} {tidy(turn.text)}" for turn in transcript.turns)
    return {_form(word) for text in said for word in _WORD.findall(text)}


def unsupported(text: str, known: set[str]) -> list[str]:
    """The numbers, weekdays and capitalized words that aren't `known`. A wrong claim can still pass."""
    return list(
        dict.fromkeys(
            word
            for sentence in sentences(text)
            for place, word in enumerate(_WORD.findall(sentence))
            if (word[0].isdigit() or word.lower() in DAYS or (place and word[0].isupper()))
            and _form(word) not in known
        )
    )


def _form(word: str) -> str:
    return _DIGITS.get(word.lower(), word.lower().removesuffix("s").lstrip("0") or "0")
