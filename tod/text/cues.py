"""Which slot a value belongs to, from the words around it and the belief."""

import re
from collections.abc import Iterable

from tod.domain.dialogue import Belief
from tod.domain.table import Domain, Domains
from tod.text import patterns

_NEAR = 15
"""How many characters away a word still says something about a value."""


class Reading:
    """A text, with what is known of the dialogue when it is said."""

    def __init__(self, text: str, belief: Belief, domain: str | None) -> None:
        self.text = text
        self.lower = text.replace("\u0130", "i").lower()  # The one letter that is longer in lower case.
        self.belief = belief
        self.domain = domain

    def follows(self, pattern: re.Pattern[str], start: int) -> re.Match[str] | None:
        """The pattern's match in the words that lead up to `start`."""
        return pattern.search(self.lower, max(start - 3 * _NEAR, 0), start)

    def opens_sentence(self, start: int) -> bool:
        return self.text[:start].rstrip()[-1:] in ("", ".", "?", "!")


class Cues:
    def __init__(self, domains: Domains) -> None:
        self._domains = domains
        self._slots: dict[tuple[str | None, str], list[str]] = {}
        self._words: dict[tuple[str, str], re.Pattern[str]] = {}
        facts: list[str] = []
        for domain in domains.values():
            for name, slot in domain.schema.slots.items():
                self._slots.setdefault((domain.name, slot.type), []).append(name)
                self._words[domain.name, name] = _any_of([name, *slot.words])
                facts += [name, *slot.words] if slot.type == "yesno" else []
        self._facts = _any_of(facts)
        self._nouns = {(domain.name, slot) for domain in domains.values() for slot in _noun_slots(domain)}

    def slots(self, domain: str | None, kind: str) -> list[str]:
        return self._slots.get((domain, kind), [])

    def domain_with(self, reading: Reading, kind: str) -> str | None:
        """The active domain if it has a slot of this type, else another: no real value should stay."""
        return next((name for name in self._likeliest(reading) if self.slots(name, kind)), None)

    def choose(self, reading: Reading, start: int, end: int, domain: str, kind: str, value: str) -> str:
        """One of the domain's slots of a type: `leave` or `arrive`, `departure` or `destination`."""
        slots, text = self.slots(domain, kind), reading.lower
        if len(slots) == 1:
            return slots[0]
        if kind == "time" and text.endswith((" a ", " an ", " the "), 0, start):
            for slot in slots:
                if self._words[domain, slot].match(text, end + 1):
                    return slot  # a 10:15 departure
        cues = [(slot, self._words[domain, slot]) for slot in slots]
        # Schemas list where and when a journey starts before where and when it ends.
        cues += [(slots[0], patterns.SETTING_OUT), (slots[-1], patterns.ARRIVING)]
        said = [(cue.end(), slot) for slot, words in cues for cue in words.finditer(text, 0, start)]
        position, nearest = max(said, default=(0, ""))
        believed = [slot for slot in slots if reading.belief.get(domain, {}).get(slot) == value]
        if nearest and (kind == "time" or text[position:start].strip() in ("", "in", "at", "the")):
            return nearest
        return believed[0] if believed else nearest or slots[0]

    def counted(self, reading: Reading, start: int, end: int, value: str) -> str | None:
        """The slot of a bare number: one whose word is next to it, else `choice`, or none for a pronoun."""
        text = reading.lower
        for name in self._likeliest(reading):
            for slot in self.slots(name, "number"):
                skipped = len(name) + 1 if text.startswith(f" {name} ", end) else 0
                if text.startswith((" ", "-"), end) and self._words[name, slot].match(
                    text, end + skipped + 1
                ):
                    return slot  # 3 nights, 5 train tickets
        if reading.domain and (announced := self._announced(reading, start, reading.domain, value)):
            return announced
        if text[start:end] == "one" and (
            text.startswith(" of ", end) or not reading.follows(patterns.ONLY, start)
        ):
            return None
        return None if patterns.NOT_COUNTED.match(text, end) else "choice"

    def is_price(self, reading: Reading, start: int, end: int) -> bool:
        """Whether a word such as `free` is the price, unlike in `free parking` or `feel free`."""
        near_fact = self._facts.search(reading.lower, max(start - _NEAR, 0), end + _NEAR)
        return not near_fact and not reading.lower.endswith("feel ", 0, start)

    def is_category(self, reading: Reading, start: int, end: int, domain: str, slot: str) -> bool:
        """Whether a category is stated (`it is a museum`), and not a way to refer (`the museum`)."""
        written = reading.lower[start:end]
        if (domain, slot) not in self._nouns or written.endswith("s"):
            return True
        if reading.follows(patterns.DEFINITE, start):
            return False
        if written not in (domain, *self._domains[domain].schema.words):
            return True
        return not patterns.QUESTION.match(reading.lower, end)

    def is_stop(self, reading: Reading, start: int, end: int, domain: str) -> bool:
        """Whether the town that everything is in is an end of a journey here."""
        slots = self.slots(domain, "place") + self.slots(domain, "time")
        text, begin = reading.lower, max(start - _NEAR, 0)
        cued = any(self._words[domain, slot].search(text, begin, end + _NEAR) for slot in slots)
        return cued and not text.endswith("the ", 0, start)

    def _announced(self, reading: Reading, start: int, domain: str, value: str) -> str | None:
        """The slot that the words before a number name: `train 1097`, `a rating of 4`, `booked for 2`."""
        before = reading.lower[max(start - _NEAR, 0) : start]
        for slot in self.slots(domain, "id"):
            if len(value) > 2 and before.endswith((f"{domain} ", f"{slot} ", "number ", "#")):
                return slot
        for slot in reversed(self.slots(domain, "number")):
            if before.endswith((" of ", " is ")) and self._words[domain, slot].search(before):
                return slot
            if before.endswith(" for ") and reading.belief.get(domain, {}).get(slot) == value:
                return slot
        return None

    def _likeliest(self, reading: Reading) -> list[str]:
        return [name for name in (reading.domain, *reversed(reading.belief), *self._domains) if name]


def _any_of(words: Iterable[str]) -> re.Pattern[str]:
    longest_first = sorted(words, key=len, reverse=True)
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, longest_first)) or '(?!)'})s?\b")


def _noun_slots(domain: Domain) -> list[str]:
    """The slots that say what an entity is. Many names hold their value: Scott Polar Museum."""
    entity, rows = domain.schema.entity or "", [row.values for row in domain.rows]
    categories = [name for name, slot in domain.schema.slots.items() if slot.type == "category"]
    return [
        slot
        for slot in categories
        if sum(slot in row and row[slot] in row.get(entity, "") for row in rows) > len(rows) / 5
    ]
