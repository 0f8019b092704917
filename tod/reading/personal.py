"""The customer's name and phone number. The program copies them, so the model never sees or respells them."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from tod.domain.schema import PERSONAL
from tod.domain.table import Domains
from tod.domain.values import DAYS, NUMBER_WORDS
from tod.text.expressions import find_expressions
from tod.text.speller import EVERYDAY

CUSTOMER: str = PERSONAL[0]
CONTACT: str = PERSONAL[1]
_DIGITS = range(7, 16)
_TELLING_DIGITS = 9
"""A number's last digits stay the same with or without its country code."""
_MOST_WORDS = 6

_NO_COUNT = r"(?![:/]?\d|\w| ?(?:[ap]\.?m|o'?clock|people|nights?|tickets?|guests?|of)\b)"
_PHONE = re.compile(
    r"(?:(?:\b(?:my|our|the) )?(?:\b(?:phone|telephone|tel|mobile|cell|contact|number|no)\b\.? ?){1,3}"
    r"(?:is|'s|:)? ?|\b(?:call|reach|contact|ring|text) (?:me|us) (?:on|at) )?"
    r"(?<![\w:/.+-])(?![1-9]\d? [0+(]|\d{4}-\d\d-\d\d\b|\d\d?[.-]\d\d?[.-]\d{4}\b)"
    rf"(?P<value>(?:\+\d{{1,3}}[ .-]?|1[ .-])?(?:\(\d{{1,5}}\)[ .-]?)?\d+(?:[ .-]\d{{2,}}){{0,6}}){_NO_COUNT}",
    re.IGNORECASE,
)
_SURE_CUE = re.compile(
    r"\b(?:(?:my|our) (?:full |first |last |sur)?name(?: is|'s|s|:)?|(?:under|in|with) the name(?: of)?"
    r"|i(?: a|')?m called|customer:)\W*",
    re.IGNORECASE,
)
_NAME_CUE = re.compile(
    r"(?<!its )(?<!their )\b(?:the )?(?:sur)?name(?: is| of| to| should be|'s|s|:)? +", re.IGNORECASE
)
_WEAK_CUE = re.compile(
    r"\b(?:i(?: a|')?m|this is|it(?: i|')?s|under|for|call me|probably|say|put|use|just|be|want|like|prefer"
    r"|do|think|guess|and) +|^|(?<=[,.;:)!]) *",
    re.IGNORECASE,
)
_WORD = re.compile(
    r"(?:(?:mrs?|ms|dr|prof|st|[^\W\d_])\.|[^\W\d_](?:[^\W\d_]|['\u2019-](?=\w))*)(?!\w)", re.I
)
_ALSO_NAMES = {
    "will",
    "may",
    "hope",
    "day",
    "long",
    "good",
    "an",
    "do",
    "so",
    "friend",
    "mind",
    "new",
    "wish",
}
_NO_NAMES = {
    *EVERYDAY, *DAYS, *NUMBER_WORDS, *PERSONAL,
    "phone", "telephone", "tel", "mobile", "cell", "yeah", "yep", "nope", "pls", "thx", "um", "hmm", "hey",
    "under", "oops", "cool", "nevermind", "skip", "private", "secret", "anonymous", "dunno", "idk", "im",
}  # fmt: skip


class Personal(NamedTuple):
    message: str
    """With `(customer)` and `(contact)` where they stood."""
    values: dict[str, str]
    """By slot type, exactly as typed."""


def same_phone(one: str, other: str) -> bool:
    own, theirs = (re.sub(r"\D", "", each)[-_TELLING_DIGITS:] for each in (one, other))
    return own == theirs


def take_personal(message: str, domains: Domains, asked: Collection[str]) -> Personal:
    """`asked` are the types of slot that the last reply asked for. Only what some domain records is taken."""
    kinds = {slot.type for domain in domains.values() for slot in domain.schema.slots.values()}
    values: dict[str, str] = {}
    if CONTACT in kinds:
        phones = [
            each for each in _PHONE.finditer(message) if len(re.findall(r"\d", each["value"])) in _DIGITS
        ]
        for phone in reversed(phones):  # In `not this number but that one`, the last counts.
            values.setdefault(CONTACT, phone["value"])
            message = f"{message[: phone.start()]}({CONTACT}){message[phone.end() :]}"
    if CUSTOMER in kinds:
        for start, first, end in _names(message, domains, CUSTOMER in asked):
            values[CUSTOMER] = message[first:end]
            message = f"{message[:start]}({CUSTOMER}){message[end:]}"
            break
    return Personal(message, values)


def _names(message: str, domains: Domains, asked: bool) -> Iterator[tuple[int, int, int]]:
    """Where the cue starts, where the name starts and where it ends, the surest first."""
    for pattern in (_SURE_CUE, _NAME_CUE, _WEAK_CUE):
        for cue in pattern.finditer(message):
            first, end = cue.end(), _end_of_name(message, cue.end())
            name, rest = message[first:end], message[end:]
            if not name or (pattern is not _SURE_CUE and _is_known(name, domains)):
                continue
            alone = re.match(
                rf"\s*(?:$|[,.;!(]|(?:and|please|thanks?|here)\b|\W*(?:on |at |with )?\({CONTACT})", rest
            )
            beside_phone = re.match(rf"\W*(?:(?:and|on|at|with) )?\({CONTACT}\)", rest)
            announced = pattern is _NAME_CUE or re.match(r"(?i)i.{0,2}m |this|under|call", cue[0])
            capitals = name[0].isupper() and (announced or beside_phone or (cue[0] == "for " and " " in name))
            # `I'm starving` names nobody, unless that is all that answers the question.
            sentence = (
                pattern is _WEAK_CUE and " " not in name and name.islower() and _other_words(message, name)
            )
            answers = (asked or pattern is _NAME_CUE) and alone and not sentence and "?" not in rest
            if pattern is _SURE_CUE or capitals or answers or (announced and beside_phone):
                yield cue.start(), first, end


def _other_words(message: str, name: str) -> set[str]:
    return set(re.findall(r"[\w']+", message.replace(name, " ").lower())) - _NO_NAMES


def _end_of_name(message: str, start: int) -> int:
    """A name ends at punctuation, or at an everyday word unless that is also a name: Will, Day."""
    words: list[re.Match[str]] = []
    while len(words) < _MOST_WORDS and (
        word := _WORD.match(message, words[-1].end() + 1 if words else start)
    ):
        text = word[0].lower().replace("\u2019", "'")
        surname = (
            words and words[0][0][0].isupper() and word[0].istitle() and len(text) > 3 and text not in DAYS
        )
        also_name = text in _ALSO_NAMES and (word[0].istitle() or not words or words[0][0].islower())
        if text in _NO_NAMES and not (also_name or (surname and message[word.end() :][:1] in ("", ",", "."))):
            break
        words.append(word)
        if message[word.end() : word.end() + 1] != " ":
            break
    plain = all(word[0].islower() and word[0] in _NO_NAMES for word in words)
    cut_short = (
        len(words) == 1 and words[0][0].lower() in _NO_NAMES and re.match(r" \w", message[words[0].end() :])
    )
    return start if plain or cut_short else words[-1].end()


def _is_known(name: str, domains: Domains) -> bool:
    """Whether the words are a day, a word of a schema or a table's value."""
    text = name.lower()
    for domain in domains.values():
        schema = domain.schema
        words = [*schema.words, *(word for slot in schema.slots for word in schema.called(slot))]
        if {*text.split()} <= {part for word in words for part in word.split()}:
            return True
        if any(domain.spellings[slot].near(text) for slot in schema.of_type("name", "category", "place")):
            return True
    return any(each.text == text for each in find_expressions(text))
