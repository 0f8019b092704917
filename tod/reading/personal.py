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
_USUAL_DIGITS = 10
_TELLING_DIGITS = 9
"""A number's last digits stay the same with or without its country code."""
_MOST_WORDS = 6

_NO_COUNT = r"(?![:/]?\d|\w| ?(?:[ap]\.?m|o'?clock|people|nights?|tickets?|guests?|of)\b)"
_PHONE_CUE = (
    r"(?:\b(?:my|our|the) )?(?:\b(?:phone|telephone|tel|mobile|cell|contact|number)\b\.? ?){1,3}"
    r"(?:is|'s|:)? ?|\b(?:call|reach|contact|ring|text) (?:me|us) (?:on|at) "
)
_NO_PHONE = r"(?<![\w:/+-])(?<!\d\.)(?![1-9]\d? [0+(]|\d{4}-\d\d-\d\d\b|\d\d?[.-]\d\d?[.-]\d{4}\b)"
_NUMBER = r"(?:\+\d{1,3}[ .-]?|1[ .-])?(?:\(\d{1,5}\)[ .-]?)?\d+(?:[ .-]\d{2,}){0,6}"
_PHONE = re.compile(rf"(?:{_PHONE_CUE})?{_NO_PHONE}(?P<value>{_NUMBER}){_NO_COUNT}", re.IGNORECASE)

_SURE_CUE = re.compile(
    r"\b(?:(?:my|our) (?:full |first |last |sur)?name(?: is| to|'s|s|:)?|(?:under|in|with) the name(?: of)?"
    r"|i(?: a|')?m called|customer:)[ :]+",
    re.IGNORECASE,
)
_NAME_CUE = re.compile(
    r"(?<!its )(?<!their )\b(?:the )?(?:sur)?name(?: is| of| to| should be|'s|s|:)? +", re.IGNORECASE
)
_WEAK_CUE = re.compile(
    r"\b(?:(?P<announces>i(?: a|')?m|this is|under|call me)|it(?: i|')?s|for|probably|say|put|use|just|be"
    r"|want|like|prefer|do|think|guess|and|ok(?:ay)?|well|um|so|yes|sure) +|^|(?<=[,.;:)!]) *",
    re.IGNORECASE,
)
# `\w` lacks the marks that accents and many scripts' vowels are written with.
_LETTER = r"(?:[^\W\d_]|[\u0300-\u1fff](?<![\d\s\u060c\u061f\u0964]))"
_WORD = re.compile(
    rf"(?:mrs?|ms|dr|prof|st|{_LETTER})\.(?= ?\w)|{_LETTER}(?:{_LETTER}|['\u2019-](?=\w))*+(?!\w)",
    re.IGNORECASE,
)
_JOINING = {
    "a", "actually", "again", "and", "at", "book", "but", "by", "can", "for", "from", "here", "i", "i'd",
    "i'm", "if", "in", "instead", "is", "it", "mobile", "my", "not", "now", "number", "on", "or", "phone",
    "please", "pls", "so", "suits", "tel", "telephone", "thank", "thanks", "the", "then", "thx", "to",
    "today", "tomorrow", "tonight", "too", "we", "with", "works", "would", *DAYS,
}  # fmt: skip
"""These end a name. Another everyday word can be its last: Price, Long, Day."""
_FIRST_NAMES = {"will", "may", "hope", "an", "do"}
_SURNAMES = {"can", "so", "to", "an", "in"}
_FILLERS = {"yep", "nope", "um", "hmm", "hey", "im", "under", "oops", "cool", "nevermind", "skip", "dunno"}
_NO_NAMES = EVERYDAY.union(_JOINING, _FILLERS, NUMBER_WORDS, PERSONAL)
_ENDS = re.compile(r"\s*(?:$|[,.;!(]|(?:and|please|pls|thanks?|here|if|suits|works|would|on|at|with)\b)")
_PARTNER = re.compile(r" (?!My |I |Phone|Tel|Mobile)[A-Z][a-z]")
_PHONE_FOLLOWS = re.compile(rf"\W*(?:(?:and|on|at|with) )?\({CONTACT}\)")


class Personal(NamedTuple):
    message: str
    """With `(customer)` and `(contact)` where they stood."""
    values: dict[str, str]
    """By slot type, exactly as typed."""
    guessed: bool = False
    """Whether a name was neither asked for nor called one, or a phone number is shorter than most."""


def is_phone(text: str) -> bool:
    return bool(re.fullmatch(_NO_PHONE + _NUMBER, text)) and len(_digits(text)) in _DIGITS


def same_phone(one: str, other: str) -> bool:
    return _digits(one)[-_TELLING_DIGITS:] == _digits(other)[-_TELLING_DIGITS:]


def take_personal(message: str, domains: Domains, asked: Collection[str]) -> Personal:
    """`asked` are the types of slot that the last reply asked for. Only what some domain records is taken."""
    kinds = {slot.type for domain in domains.values() for slot in domain.schema.slots.values()}
    values: dict[str, str] = {}
    guessed = False
    if CONTACT in kinds:
        for phone in reversed([*_PHONE.finditer(message)]):  # In `not this number but that`, the last counts.
            if is_phone(number := _without_day(phone["value"])):
                values.setdefault(CONTACT, number)
                message = (
                    f"{message[: phone.start()]}({CONTACT}){message[phone.start('value') + len(number) :]}"
                )
    if CUSTOMER in kinds:
        for start, first, end in _names(message, domains, CUSTOMER in asked):
            values[CUSTOMER] = message[first:end]
            guessed = CUSTOMER not in asked and "name" not in message[start:first].lower()
            message = f"{message[:start]}({CUSTOMER}){message[end:]}"
            break
    short = CONTACT in values and len(_digits(values[CONTACT])) < _USUAL_DIGITS
    return Personal(message, values, guessed or short)


def _digits(text: str) -> str:
    return re.sub(r"\D", "", text)


def _without_day(number: str) -> str:
    """In `07700 900123 12 January`, a whole number is followed by the start of something else."""
    found = re.fullmatch(r"(.*\d{3}) \d\d", number)
    return found[1] if found and len(_digits(found[1])) >= _USUAL_DIGITS else number


def _names(message: str, domains: Domains, asked: bool) -> Iterator[tuple[int, int, int]]:
    """Where the cue starts, where the name starts and where it ends, the surest first."""
    for pattern in (_SURE_CUE, _NAME_CUE, _WEAK_CUE):
        for cue in pattern.finditer(message):
            first, end = cue.end(), _end_of_name(message, cue.end(), pattern is _SURE_CUE)
            if first == end:
                continue
            if pattern is _SURE_CUE or (
                _is_meant(cue, end, asked) and not _is_known(message[first:end], domains)
            ):
                yield cue.start(), first, end


def _is_meant(cue: re.Match[str], end: int, asked: bool) -> bool:
    """Whether the words after a cue that may mean something else are the customer's name."""
    message, name = cue.string, cue.string[cue.end() : end]
    whole = _ENDS.match(message, end) and not re.match(r"[^.!]*\?", message[end:])
    announced = cue.re is _NAME_CUE or cue["announces"]
    if re.search(r"['\u2019]s\b", name) or message.startswith(":", end):  # for Emma's wedding; correction:
        return False
    if _PHONE_FOLLOWS.match(message, end) and (cue[0] != "for " or name[0].isupper() or " " in name):
        return True
    if name[0].isupper():
        return bool(
            (" " in name and (announced or asked or cue[0] == "for ")) or ((announced or asked) and whole)
        )
    # `I'm starving` names nobody, so one small word must be all that answers the question.
    alone = " " in name or _NO_NAMES.issuperset(re.findall(r"[\w']+", message.replace(name, " ").lower()))
    return bool(whole and (cue.re is _NAME_CUE or (asked and alone)))


def _end_of_name(message: str, start: int, sure: bool) -> int:
    words: list[str] = []
    end = start
    while len(words) < _MOST_WORDS and (found := _WORD.match(message, end + message.startswith(" ", end))):
        word = found[0].lower().replace("\u2019", "'")
        surname = word in _SURNAMES and not re.match(r" \w", message[found.end() :])
        last = words and (surname or (word not in _JOINING and _ENDS.match(message, found.end())))
        first = not words and (
            word in _FIRST_NAMES or (sure and (found[0].istitle() or word not in _JOINING))
        )
        couple = word == "and" and words and _PARTNER.match(message, found.end())
        if word in _NO_NAMES and not (first or last or couple):
            break
        words, end = [*words, word], found.end()
    typed = message[start:end]
    unfinished = len(words) == 1 and not _ENDS.match(message, end)  # `Will it be long?`
    meant = typed.istitle() or typed in _FIRST_NAMES
    return start if _NO_NAMES.issuperset(words) and (unfinished or not meant) else end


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
