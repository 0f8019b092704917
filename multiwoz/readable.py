"""One form of a reply for people to read, in which a system's preprocessing doesn't give it away.

The scorer's form won't do: it shows `4-star` as `4tar`, and keeps `you are` apart from `you're`.
"""

import re
from functools import cache

from multiwoz.scoring import normalize_response

# Only the scorer's classes are common to all systems: some can't tell a departure from a destination.
_PLAIN_NAMES = {"POST": "postcode", "TRAINID": "train id", "COUNT": "number", "OPEN": "hours", "": "value"}
_PLACEHOLDER = re.compile(r"\[([\w\s]+)\](?: ?-(?:e?s|ly)\b|(?:e?s|ly)\b)?")

_RULES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"\[value_?(?=\w*$)", "["),  # a reply that ran out of tokens inside a placeholder
        (r" -(e?s|ly|er|est)\b", r"\1"),
        (r"(?<=[\w\]])-(?=star)", " "),
        # Some systems spell out the values for which others have placeholders.
        (r"\b\d\d?:\d\d\b", "[time]"),
        (r"\b\d+\.\d\d\b", "[price]"),
        (r"\b\d+\b", "[number]"),
        (r"\b(?:mon|tues|wednes|thurs|fri|satur|sun)day\b", "[day]"),
        (r" (n't|'(?:s|re|m|ll|ve|d))\b", r"\1"),
        (r"\bcan(?:'t| not)\b", "cannot"),
        (r"\bwon't\b", "will not"),
        (r"n't\b", " not"),
        (r"'re\b", " are"),
        (r"'m\b", " am"),
        (r"'ll\b", " will"),
        (r"'ve\b", " have"),
        (r"'d\b", " would"),
        (r"\b(it|that|there|here|what)'s\b", r"\1 is"),
        (r"!", "."),
        (r" (?=[.,?:;)])|(?<=\() ", ""),
        (r"(?<=[a-z\]])([.,?:;])(?=\[|[a-z]{2}|i\b)", r"\1 "),
        (r"(?<=[\w\])])$", "."),
    )
]
_CAPITAL = re.compile(r"(?:^|(?<=[.?] ))[a-z]|\bi\b")


def readable(reply: str) -> str:
    """`you 're booked at [hotel_name] !` becomes `You are booked at [name].`"""
    text = " ".join(reply.lower().replace("\u2019", "'").split())
    text = _PLACEHOLDER.sub(lambda match: _placeholder(match[1]), text)
    for pattern, replacement in _RULES:
        text = pattern.sub(replacement, text)
    return _CAPITAL.sub(lambda match: match[0].upper(), text)


@cache
def _placeholder(name: str) -> str:
    kind = normalize_response(f"[{name}]")
    return f"[{_PLAIN_NAMES.get(kind, kind.lower())}]"
