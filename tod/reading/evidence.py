"""What a message holds that an update could be made from: times, days, counts and table values."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Protocol

from tod.domain.spelling import words_of
from tod.domain.table import Domain, Domains
from tod.domain.values import in_digits
from tod.text.expressions import Expression, find_expressions
from tod.text.patterns import STREET_FOLLOWS
from tod.text.speller import EVERYDAY

THINGS = "things"
"""The unit of `2 rooms`, which is no slot's."""

_CHEAPER = "under|below|less than|cheaper than|no more than|at most|up to|max|budget"
_LIMITING = (
    "of|is|at|least|most|above|over|under|below|no|not|more|less|lower|higher|than|up|to|minimum|maximum|a"
)
_LONGEST_VALUE = 9
_SHORTEST_SURE_NAME = 7
_NEGATED = re.compile(
    r"(?:(?<!why )\bnot|(?<!why do)n't|\binstead of|\brather than|\banything but|\bexcept|\bforget|\bhate)"
    r"(?: (?!mind|care|you|it|there|they)[\w']+){0,2} $|.(?<! are )(?<! is )\bno $"
)
_RETRACTS = re.compile(
    r"(?: \w+s| people)?\W+(?:(?:no,? wait|wait|sorry|oops|i meant?|or rather|scratch that|actually"
    r"|make (?:it|that)|no(?=,))\W+)+"
)
_SHIFT = re.compile(
    r"(?:\b(?P<first>back|forward|later|earlier) (?:by )?)?\b(?P<size>half an|an?|\d{1,3}) "
    r"(?P<unit>min|hour|day|week)\w*(?(first)| (?P<last>later|earlier|sooner))"
)
_PRONOUN = re.compile(r"\b(?:that|this|which|another|the|other|first|second|third|last|next|different|any) $")
_REPLACES = re.compile(r"\b(?:chang|switch|mov|swap|updat)\w*\b(?!.*(?::|\bso\b|\bto be\b))")
_BOUND_FOR = r"(?:leav|depart|head|bound)\w* (?:(?:on )?\w+day )?for"
_TOWARDS = r"(?:no later than|by|at|before|for)"
_ENDS = {
    "place": (
        re.compile(
            r"\b(?:from|out of|board\w* (?:at|in)|(?:pick|collect)\w*(?: me| us)?(?: up)?(?: at)?) (?:the )?$"
        ),
        re.compile(
            rf"\b(?:to|into|visit|(?:be|arriv\w+) (?:at|in)|{_BOUND_FOR}"
            r"|drop\w*(?: me| us)?(?: off)?(?: at)?) (?:the )?$"
        ),
    ),
    "time": (
        re.compile(r"\b(?:(?:leav|depart|pick)\w* (?:\w+ ){0,2}(?:at|around)|after|no earlier than) $"),
        re.compile(
            rf"\b(?:arriv\w+ (?:\w+ ){{0,3}}|(?:get\w*|be) (?:me |us )?(?:there|in) ){_TOWARDS} $"
            r"|\bget (?:\w+ )?to (?:\w+ ){1,4}(?:by|before) $"
        ),
    ),
}


class Span(Protocol):
    @property
    def start(self) -> int: ...

    @property
    def end(self) -> int: ...


@dataclass(frozen=True)
class Listed:
    """A table value in the message."""

    domain: str
    slot: str
    value: str
    start: int
    end: int


@dataclass(frozen=True)
class Context:
    """What the last turn leaves for reading the next message."""

    today: date
    asked: tuple[str, ...] = ()
    """The slots that the reply asked for."""
    spare: tuple[Expression, ...] = ()
    """The message's expressions that its update didn't use."""
    pending: str = ""
    """A domain that the message turned to, and that the reply left for later."""


def within(part: str, whole: str) -> bool:
    return bool(words_of(part)) and f" {' '.join(words_of(part))} " in f" {' '.join(words_of(whole))} "


class Evidence:
    def __init__(self, message: str, domains: Domains) -> None:
        """`message` is as the model reads it."""
        self.message, self._domains = message, domains
        self._words = list(re.finditer(r"[^\W_]+(?:['\u2019][^\W_]+)?|&", message))

    @cached_property
    def listed(self) -> list[Listed]:
        """Names, ids, places and categories as their tables spell them, without those inside a longer one."""
        found = [each for domain in self._domains.values() for each in self._listed_in(domain)]
        return [each for each in found if not any(_inside(each, other) for other in found)]

    @cached_property
    def names(self) -> list[Listed]:
        """Those of `listed` that stand for an entity."""
        return [each for each in self.listed if each.slot == self._domains[each.domain].schema.entity]

    @cached_property
    def expressions(self) -> list[Expression]:
        """Without numbers in names and addresses, and without the `one` of `that one`."""
        return [
            each
            for each in find_expressions(self.message)
            if not any(_inside(each, value) for value in self.listed)
            and not (
                each.text.isdigit()
                and STREET_FOLLOWS.match(self.message, each.end)
                and not self._has_unit(each)
            )
            and (each.text != "one" or not self.before(each, _PRONOUN) or self._has_unit(each))
        ]

    @cached_property
    def shift(self) -> re.Match[str] | None:
        """`An hour later`, which moves a value and gives none."""
        return _SHIFT.search(in_digits(self.message))

    def text(self, found: Span) -> str:
        return self.message[found.start : found.end]

    def values(self, domain: Domain, slot: str) -> list[Listed]:
        """The slot's values that the message doesn't deny."""
        own = [each for each in self.listed if (each.domain, each.slot) == (domain.name, slot)]
        # The last word on a category counts. A place may be denied for one end, and meant for the other.
        last = {each.value: each for each in own if domain.schema.slots[slot].type == "category"}
        return [each for each in own if not (self.negated(each) or self.negated(last.get(each.value, each)))]

    def gives(self, domain: Domain, slot: str) -> bool:
        """Whether it has a value of the slot, other than the domain's own noun."""
        return any(each.value != domain.name for each in self.values(domain, slot))

    def before(self, found: Span, pattern: re.Pattern[str]) -> bool:
        return pattern.search(self.message, 0, found.start) is not None

    def negated(self, found: Span) -> bool:
        """`Not Friday`, or `Friday, no wait, Saturday`. `No 3 people` is a correction without its comma."""
        corrects = isinstance(found, Expression) and self.message.endswith("no ", 0, found.start)
        retracted = _RETRACTS.match(self.message, found.end)
        others: list[Span] = [*self.listed, *self.expressions]
        starts = (each.start for each in others if _alike(each, found))
        replaced = retracted and any(0 <= start - retracted.end() <= len("at the ") for start in starts)
        return bool(replaced) or (self.before(found, _NEGATED) and not corrects)

    def unit(self, number: Expression, domain: Domain) -> str | None:
        """The slot whose word follows the number, or ends its wording: `3 nights`, `a week`."""
        rules = domain.schema.booking
        if rules and re.search(r"week|fortnight|overnight", number.text):
            return rules.nights
        if rules and re.search(r"\b(?:me|my|myself|us|alone|solo|and|come|make it|out)\b", number.text):
            return rules.party
        following = re.sub(r"^[ -]?(?:of us|ppl|pax|adults?)\b", " people", self.message[number.end :])
        for slot in domain.schema.of_type("number"):
            words = "|".join(map(re.escape, domain.schema.called(slot)))
            if re.match(rf"(?: of)?[ -]?(?:{words})s?\b", following):
                return slot
        for slot, about in domain.schema.slots.items():  # `a rating of at least 4`, `under 30`
            if not about.bound or about.type == "time":
                continue
            cues = "|".join(
                [*map(re.escape, domain.schema.called(slot)), *[_CHEAPER] * (about.type == "price")]
            )
            lead = re.compile(rf"\b(?:{cues})\w*(?: (?:{_LIMITING})){{0,4}} $")
            if self.before(number, lead):
                return slot
        things = "|".join(map(re.escape, domain.schema.booked)) or "(?!)"
        return THINGS if re.match(rf" (?:\w+ )?(?:{things})s\b", following) else None

    def end_of_journey(self, domain: Domain, slot: str, found: Span) -> str:
        """The slot, or its twin if `from` or `to` says so. Schemas list a journey's start first."""
        kind = domain.schema.slots[slot].type
        ends = domain.schema.of_type(kind)
        if kind not in _ENDS or len(ends) != 2 or (kind == "place" and _REPLACES.search(self.message)):
            return slot  # In `change it from A to B`, both may be one end.
        return next(
            (end for end, cue in zip(ends, _ENDS[kind], strict=True) if self.before(found, cue)), slot
        )

    def ends(self, domain: Domain, place: Span) -> set[str]:
        """The ends of the journey that a place may be: one if `from` or `to` says which."""
        return {self.end_of_journey(domain, end, place) for end in domain.schema.of_type("place")}

    def runs_around(self, text: str) -> list[str]:
        """The phrases that hold `text` and up to two more words on each side, longest first."""
        start = self.message.find(text)
        firsts = [word.start() for word in self._words if word.start() <= start][-3:]
        lasts = [word.end() for word in self._words if word.end() >= start + len(text)][:3]
        return sorted((self.message[i:j] for i in firsts for j in lasts if start >= 0), key=len, reverse=True)

    def _has_unit(self, number: Expression) -> bool:
        return any(self.unit(number, domain) for domain in self._domains.values())

    @cached_property
    def _runs(self) -> list[tuple[str, int, int]]:
        """Each run of words as the key that `Spellings` knows it by, with its span."""
        keys = ["".join(words_of(word[0])) for word in self._words]
        return [
            ("".join(keys[i : j + 1]), self._words[i].start(), self._words[j].end())
            for i in range(len(keys))
            for j in range(i, min(i + _LONGEST_VALUE, len(keys)))
            if keys[i] and keys[j]
        ]

    def _listed_in(self, domain: Domain) -> Iterator[Listed]:
        for slot in domain.schema.of_type("name", "category", "place", "id"):
            about, known = domain.schema.slots[slot], domain.spellings[slot].by_key
            for key, start, end in self._runs:
                if about.type == "id" and slot == domain.schema.entity:
                    if not key.isalpha() and not key.isdigit() and domain.rows_named(key):
                        yield Listed(domain.name, slot, key, start, end)
                elif about.search and (
                    value := known.get(key) or known.get(key.removesuffix("s" * about.is_noun))
                ):
                    # The Place and The Junction are names only with their article.
                    short = key in EVERYDAY or (value.startswith("the ") and len(key) < _SHORTEST_SURE_NAME)
                    sure = key not in EVERYDAY and self.message.endswith("the ", 0, start)
                    if (
                        about.type == "category"
                        and " the " in self.message[start:end]
                        and " the " not in value
                    ):
                        continue  # `in the expensive` is not `inexpensive`.
                    if about.type != "name" or not short or sure:
                        yield Listed(domain.name, slot, value, start, end)
                elif about.search and about.type == "place":
                    yield from self._shortened(domain, slot, start, end)

    def _shortened(self, domain: Domain, slot: str, start: int, end: int) -> Iterator[Listed]:
        """`Kings Cross` for London Kings Cross."""
        spellings, words = domain.spellings[slot], words_of(self.message[start:end])
        if len(words) > 1 and all(word in spellings.vocabulary for word in words):
            meant = [each for each in spellings.find(" ".join(words)) if within(" ".join(words), each)]
            yield from (Listed(domain.name, slot, each, start, end) for each in meant if len(meant) == 1)


def _inside(one: Span, other: Span) -> bool:
    return other.start <= one.start and one.end <= other.end and one.end - one.start < other.end - other.start


def _alike(one: Span, other: Span) -> bool:
    return all(getattr(one, name, None) == getattr(other, name, None) for name in ("kind", "slot"))
