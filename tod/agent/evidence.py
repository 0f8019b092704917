"""What a message holds that an update could be made from: times, days, counts and table values."""

import re
from dataclasses import dataclass
from functools import cached_property

from tod.domain.spelling import words_of
from tod.domain.table import Domain, Domains
from tod.text import signs
from tod.text.expressions import Expression, find_expressions

_LONGEST_VALUE = 9
_SHORTEST_SURE_NAME = 7
_NEGATED = re.compile(
    r"(?:\bnot|n't|\bno|\binstead of|\brather than|\bbut|\bexcept|\bforget|\bhate)(?: [\w']+){0,2} $"
)
_PRONOUN = re.compile(r"\b(?:that|this|which|another|the|other|first|second|third|last|next|different|any) $")
_ENDS = {
    "place": (re.compile(r"\b(?:from|out of) (?:the )?$"), re.compile(r"\b(?:to|into) (?:the )?$")),
    "time": (
        re.compile(r"\b(?:leav(?:e|es|ing)|depart(?:s|ing)?) (?:\w+ )?(?:at|after|around) $"),
        re.compile(r"\b(?:arriv\w+|(?:get|gets|getting|be) (?:me |us )?(?:there|in)) (?:by|at|before) $"),
    ),
}


@dataclass(frozen=True)
class Listed:
    """A table value in the message."""

    domain: str
    slot: str
    value: str
    start: int
    end: int

    def covers(self, other: "Listed | Expression") -> bool:
        return self.start <= other.start and other.end <= self.end


class Evidence:
    def __init__(self, message: str, domains: Domains) -> None:
        """`message` is as the model reads it."""
        self.message, self._domains = message, domains
        self._words = list(re.finditer(r"[^\W_]+(?:['\u2019][^\W_]+)?|&", message))

    @cached_property
    def listed(self) -> list[Listed]:
        """Names, places and categories as their tables spell them, without those inside a longer one."""
        found = [each for domain in self._domains.values() for each in self._listed_in(domain)]
        return [
            each
            for each in found
            if not any(other.covers(each) and not each.covers(other) for other in found)
        ]

    @cached_property
    def expressions(self) -> list[Expression]:
        """Without numbers in names, and without the `one` of `that one`."""
        return [
            each
            for each in find_expressions(self.message)
            if not any(
                value.covers(each) and value.end - value.start > len(each.text) for value in self.listed
            )
            and (each.text != "one" or not self.before(each, _PRONOUN) or self._has_unit(each))
        ]

    def values(self, domain: Domain, slot: str) -> list[Listed]:
        return [each for each in self.listed if (each.domain, each.slot) == (domain.name, slot)]

    def before(self, found: Listed | Expression, pattern: re.Pattern[str]) -> bool:
        return pattern.search(self.message, 0, found.start) is not None

    def negated(self, found: Listed | Expression) -> bool:
        return self.before(found, _NEGATED)

    def unit(self, number: Expression, domain: Domain) -> str | None:
        """The slot whose word follows the number, or ends its wording: `3 nights`, `a week`."""
        rules = domain.schema.booking
        if rules and re.search(r"week|fortnight|overnight", number.text):
            return rules.nights
        if rules and re.search(r"\b(?:me|my|myself|us|alone|solo)\b", number.text):
            return rules.party
        following = re.sub(r"^[ -]?(?:of (?:us)|ppl|pax|adults?)\b", " people", self.message[number.end :])
        for slot in domain.schema.of_type("number"):
            if any(
                re.match(rf"[ -]?{re.escape(word)}s?\b", following)
                for word in domain.schema.slots[slot].words
            ):
                return slot
        return None

    def end_of_journey(self, domain: Domain, slot: str, found: Listed | Expression) -> str:
        """The slot, or its twin if `from` or `to` says so. Schemas list a journey's start first."""
        kind = domain.schema.slots[slot].type
        ends = domain.schema.of_type(kind)
        if kind not in _ENDS or len(ends) != 2 or signs.REPLACES.search(self.message):
            return slot
        return next(
            (end for end, cue in zip(ends, _ENDS[kind], strict=True) if self.before(found, cue)), slot
        )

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

    def _listed_in(self, domain: Domain) -> list[Listed]:
        found = []
        for slot in domain.schema.of_type("name", "category", "place"):
            about = domain.schema.slots[slot]
            for key, start, end in self._runs if about.search else ():
                if value := domain.spellings[slot].by_key.get(key):
                    everyday = " " not in self.message[start:end] and len(key) < _SHORTEST_SURE_NAME
                    if not (about.type == "name" and everyday and value.startswith("the ")):
                        found.append(Listed(domain.name, slot, value, start, end))
        for slot in {domain.schema.entity or ""}.intersection(domain.schema.of_type("id")):
            coded = (run for run in self._runs if not run[0].isalpha() and not run[0].isdigit())
            found += [
                Listed(domain.name, slot, key, start, end)
                for key, start, end in coded
                if domain.rows_named(key)
            ]
        return found
