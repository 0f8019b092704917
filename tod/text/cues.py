"""Which slot a value belongs to, from the words around it and the belief."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from tod.domain.dialogue import Belief
from tod.domain.table import Domains
from tod.text import patterns
from tod.text.mentions import Mention


class Reading:
    """A text, with what is known of the dialogue when it is said."""

    def __init__(self, text: str, belief: Belief, domain: str | None) -> None:
        self.text = text
        self.lower = text.replace("\u0130", "i").lower()  # The one letter that is longer in lower case.
        self.belief = belief
        self.domain = domain

    @cached_property
    def believed(self) -> set[str]:
        return {value for slots in self.belief.values() for value in slots.values()}


def _any_of(words: Iterable[str]) -> str:
    return "(?:" + ("|".join(map(re.escape, sorted(words, key=len, reverse=True))) or "(?!)") + ")"


class Cues:
    def __init__(self, domains: Domains) -> None:
        self._domains = domains
        self.slots: dict[tuple[str, str], list[str]] = defaultdict(list)
        self.types: dict[str, str] = {}
        self._words = {}
        for domain in domains.values():
            for name, slot in domain.schema.slots.items():
                self.slots[domain.name, slot.type].append(name)
                self.types[name] = slot.type
                self._words[domain.name, name] = re.compile(rf"\b{_any_of({name, *slot.words})}s?\b")
        self.slots = dict(self.slots)
        facts = [
            w for d in domains.values() for s in d.schema.slots.values() if s.type == "yesno" for w in s.words
        ]
        self._fact = re.compile(rf"\b{_any_of(facts)}\b")

    def _likeliest(self, reading: Reading) -> list[str]:
        return [name for name in (reading.domain, *reversed(reading.belief), *self._domains) if name]

    def domain_with(self, reading: Reading, kind: str) -> str | None:
        """The active domain if it has a slot of this type, else another: no real value should stay."""
        return next((name for name in self._likeliest(reading) if (name, kind) in self.slots), None)

    def choose(self, reading: Reading, start: int, end: int, domain: str, kind: str, value: str) -> str:
        """One of the domain's slots of a type: `leave` or `arrive`, `departure` or `destination`."""
        slots = self.slots[domain, kind]
        if len(slots) == 1:
            return slots[0]
        state = reading.belief.get(domain, {})
        believed = [slot for slot in slots if value and state.get(slot) == value]
        if believed and kind == "place":
            return believed[0]
        nearest = {}
        for slot in slots:
            words = self._words[domain, slot]
            if (
                kind == "time"
                and words.match(reading.lower, end + 1)
                and reading.lower[end] == " "
                and reading.lower.endswith((" a ", " the ", " an "), 0, start)
            ):
                return slot
            if cues := [cue.end() for cue in words.finditer(reading.lower, 0, start)]:
                nearest[slot] = cues[-1]
        return max(nearest, key=nearest.__getitem__) if nearest else (believed or slots)[0]

    def counted(self, reading: Reading, start: int, end: int, vague: bool) -> str | None:
        """The slot of a bare number: one whose word is next to it, `choice`, or none."""
        text = reading.lower
        if vague:
            return "choice"
        if text[start:end] == "one" and patterns.NOT_A_COUNT_BEFORE.search(text, max(start - 9, 0), start):
            return None
        for domain in self._likeliest(reading):
            for slot in self.slots.get((domain, "number"), ()):
                if self._words[domain, slot].match(text, end + 1) and text[end] in " -":
                    return slot
        before = text[max(start - 25, 0) : start]
        if before.endswith((" of ", " for ")):
            for slot in self.slots.get((reading.domain or "", "number"), ()):
                if before.endswith(" of ") and self._words[reading.domain or "", slot].search(before[-12:]):
                    return slot
                if (
                    before.endswith(" for ")
                    and reading.belief.get(reading.domain or "", {}).get(slot) == text[start:end]
                ):
                    return slot
        if patterns.NOT_A_COUNT_AFTER.match(text, end):
            return None
        if text[start:end] == "one" and not patterns.BEFORE_COUNT.search(before):
            return None
        return "choice"

    def is_price(self, reading: Reading, start: int, end: int, domain: str) -> bool:
        """Whether a word such as `free` is the price, unlike in `free parking` or `feel free`."""
        text = reading.lower
        return (
            not text.endswith("feel ", 0, start)
            and not self._fact.search(text, max(start - 15, 0), end + 15)
            and reading.domain in (domain, None)
        )

    def in_context(self, mention: Mention, reading: Reading) -> Mention | None:
        kind, active = self.types.get(mention.slot), reading.domain
        if not active:
            return None if kind == "place" else mention
        schema = self._domains[active].schema
        if (
            kind in ("name", "place")
            and (active, "place") in self.slots
            and (kind == "place" or (active, "name") not in self.slots)
        ):
            slot = self.choose(reading, mention.start, mention.end, active, "place", mention.value)
            return replace(mention, slot=slot)
        if kind in ("place", "category") and mention.slot not in schema.slots:
            return None
        if kind == "category" and mention.domain not in (None, active):
            return None
        return mention
