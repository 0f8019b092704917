"""How a text is written, whatever it says. The sentence encoder is blind to most of this."""

import re

_CONTRACTION = r"n't\b|[a-z]'(?:m|re|ve|ll|d)\b|\b(?:it|that|there|what|he|she|let)'s"
_MARKS = [
    re.compile(each)
    for each in (
        r"^[^a-zA-Z]*[A-Z]",
        r"^[^A-Z]*$",
        r"^.+?[a-z,] [A-Z][a-z]",
        r"\b[A-Z]{3,}\b",
        r"\bI\b",
        r"\bi\b",
        r"[^.]\.$",
        r"!$",
        r"\?$",
        r"\w$",
        r"!",
        r"[!?]{2}",
        r"\.\.",
        r",",
        r"\w [,.?!]",
        r"[a-z][,.?!][a-zA-Z]",
        r"[.?!] \w",
        r"[(\";-]",
        r"(?i)[a-z]'[a-z]",
        r"(?i)\b(?:dont|didnt|cant|im|ive|thats|isnt|doesnt|havent|wasnt)\b",
        r"(?i)\b(?:i am|it is|that is|do not|did not|have not|is not)\b",
        r"(?i)\b(?:lol|haha+|omg|u|ya|yea|yeah|yep|gonna|kinda)\b|[:;]-?[)(DP]",
        r"^.{0,25}$",
        r"^.{60}",
        r"^.{120}",
    )
]
WIDTH = len(_MARKS)
HABITS = ("closing", "contractions", "case")


def style(text: str) -> list[float]:
    """1 for each mark of punctuation, case, spelling or length that the text has, and -1 for the others."""
    return [1.0 if mark.search(text) else -1.0 for mark in _MARKS]


def habits(text: str) -> tuple[str, bool, bool]:
    """What agreement of style compares: the closing mark, any contraction, and a capital at the start."""
    closing = text[-1] if text.endswith((".", "!", "?")) else ""
    return closing, bool(re.search(_CONTRACTION, text.lower())), bool(_MARKS[0].search(text))
