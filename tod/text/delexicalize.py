"""Finding the values in a reply, from the schemas, the tables and the belief. It needs no labels."""

import re
from collections.abc import Iterator
from functools import lru_cache

from tod.domain.dialogue import DONTCARE, Belief
from tod.domain.table import Domains
from tod.domain.values import parse_number
from tod.text import patterns
from tod.text.cues import Cues, Reading
from tod.text.lexicon import Entry, Hit, Lexicon
from tod.text.mentions import Mention, delexicalize, longest

__all__ = ["Delexicalizer", "Mention", "delexicalize"]


class Delexicalizer:
    def __init__(self, domains: Domains) -> None:
        self._domains = domains
        self._cues = Cues(domains)
        # Callers ask for `listed` and then `find` of the same replies, a dialogue at a time.
        self._hits = lru_cache(maxsize=256)(Lexicon(domains).find)
        self._normalize = lru_cache(maxsize=16384)(
            lambda name, slot, text: domains[name].normalize(slot, text)
        )
        self._patterns = [
            (domain.name, name, re.compile(rf"(?<!\w)(?:{slot.pattern.pattern})(?!\w)", re.IGNORECASE))
            for domain in domains.values()
            for name, slot in domain.schema.slots.items()
            if slot.pattern
        ]

    def listed(self, text: str) -> list[Mention]:
        """The values in `text` that the tables list, whatever the dialogue is about."""
        hits = self._hits(text)
        if not hits:
            return []
        reading = Reading(text, {}, None)
        return longest(
            filter(None, (self._listed(hit, reading) for hit in hits if hit.entries[0].type != "price"))
        )

    def find(self, text: str, belief: Belief, domain: str | None) -> list[Mention]:
        """Every value in a reply, in reading order, under the slots of the active `domain`."""
        reading = Reading(text, belief, domain)
        listed = filter(None, (self._listed(hit, reading) for hit in self._hits(text)))
        found = longest([*listed, *self._declared(reading), *self._believed(reading), *self._shaped(reading)])
        return self._settled(found, reading)

    def _listed(self, hit: Hit, reading: Reading) -> Mention | None:
        entries = [e for e in hit.entries if not e.doubtful or self._is_proper(hit, e, reading)]
        if not entries:
            return None
        entry = next((e for e in entries if e.domain == reading.domain), entries[0])
        written = reading.lower[hit.start : hit.end]
        if entry.type == "price" and not self._cues.is_price(reading, hit.start, hit.end, entry.domain):
            return None
        slot = entry.slot
        if entry.type == "place":
            slot = self._cues.choose(reading, hit.start, hit.end, entry.domain, "place", entry.value)
        values = {e.value for e in entries if e.domain == entry.domain}
        believed = reading.belief.get(entry.domain, {}).get(slot, "")
        value = entry.value if len(values) == 1 else believed if believed in values else written
        owner = entry.domain if all(e.domain == entry.domain for e in entries) else None
        return Mention(hit.start, hit.end - _suffix(written, entry), slot, value, owner)

    def _is_proper(self, hit: Hit, entry: Entry, reading: Reading) -> bool:
        """Whether words that may be ordinary are a name here: the user chose it, or it has capitals."""
        if entry.value in reading.believed:
            return True
        words = reading.text[hit.start : hit.end].split()
        opens = not reading.text[: hit.start].strip() or reading.text[: hit.start].rstrip()[-1] in ".?!"
        telling = [word for word in words[opens:] if word not in ("the", "and", "of")]
        return bool(telling) and all(word[0].isupper() for word in telling)

    def _declared(self, reading: Reading) -> Iterator[Mention]:
        for domain, slot, pattern in self._patterns:
            for found in pattern.finditer(reading.text):
                yield Mention(*found.span(), slot, found[0].lower(), domain)

    def _believed(self, reading: Reading) -> Iterator[Mention]:
        """What the user asked for and no table has, such as a cuisine that nobody serves."""
        if not reading.domain:
            return
        slots = self._domains[reading.domain].schema.slots
        for slot, value in reading.belief.get(reading.domain, {}).items():
            spelled = slot in slots and slots[slot].type in ("name", "category", "place", "text")
            if spelled and value != DONTCARE and len(value) > 2 and value in reading.lower:
                for found in re.finditer(rf"\b{re.escape(value)}\b", reading.lower):
                    yield Mention(*found.span(), slot, value)

    def _shaped(self, reading: Reading) -> Iterator[Mention]:
        for found in patterns.REFERENCE.finditer(reading.text):
            if not (
                found[1][1:].islower() and found[1].isalpha() and patterns.ENGLISH_ENDING.search(found[1])
            ):
                yield Mention(*found.span(1), "ref", found[1].lower())
        for found in patterns.SHAPES.finditer(reading.lower):
            start, end, kind = *found.span(), found.lastgroup or ""
            if kind == "ref":
                yield Mention(start, end, "ref", found[0])
            elif kind in ("number", "vague"):
                if slot := self._cues.counted(reading, start, end, vague=kind == "vague"):
                    yield Mention(start, end, slot, parse_number(found[0].replace(",", "")) or found[0])
            elif kind != "duration" or not patterns.HOLD.search(reading.lower, 0, start):
                if kind == "decimal":
                    kind = (
                        "time" if reading.lower.endswith((" at ", " by ", " after "), 0, start) else "price"
                    )
                if domain := self._cues.domain_with(reading, kind):
                    value = self._normalize(domain, self._cues.slots[domain, kind][0], found[0])
                    yield Mention(
                        start, end, self._cues.choose(reading, start, end, domain, kind, value), value
                    )

    def _settled(self, mentions: list[Mention], reading: Reading) -> list[Mention]:
        settled: list[Mention] = []
        for found in mentions:
            mention = self._cues.in_context(found, reading)
            if not mention:
                continue
            last = settled[-1] if settled else None
            if (
                last
                and last.slot == mention.slot
                and self._cues.types.get(last.slot) == "address"
                and not reading.lower[last.end : mention.start].strip(", ")
            ):
                settled[-1] = Mention(last.start, mention.end, last.slot, last.value, last.domain)
            else:
                settled.append(mention)
        return settled


def _suffix(written: str, entry: Entry) -> int:
    """How many letters at the end are a plural or a possessive, which stay outside the placeholder."""
    if not written.endswith("s") or entry.value.endswith("s"):
        return 0
    if written.endswith(("'s", "\u2019s")):
        return 0 if written in entry.value else 2
    return (2 if written.endswith(("ches", "shes", "xes")) else 1) if entry.type == "category" else 0
