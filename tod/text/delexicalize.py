"""Finding the values in a reply, from the schemas, the tables, the belief and patterns.

Each source proposes mentions, and the longest of those that overlap wins.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from tod.domain.dialogue import DONTCARE, Belief
from tod.domain.table import Domains
from tod.domain.values import parse_number
from tod.text import patterns
from tod.text.cues import Cues, Reading
from tod.text.lexicon import LONG_WORD, Entry, Hit, Lexicon
from tod.text.mentions import Mention, delexicalize, longest

__all__ = ["Delexicalizer", "Mention", "delexicalize"]


class Delexicalizer:
    def __init__(self, domains: Domains) -> None:
        self._domains = domains
        self._cues = Cues(domains)
        self._lexicon = Lexicon(domains)
        # Callers ask for `listed` and then `find` of the same replies, a dialogue at a time.
        self._hits = lru_cache(maxsize=256)(self._lexicon.find)
        self._patterns = [
            (domain.name, name, re.compile(rf"(?<!\w)(?:{slot.pattern.pattern})(?!\w)", re.IGNORECASE))
            for domain in domains.values()
            for name, slot in domain.schema.slots.items()
            if slot.pattern
        ]
        self._names = {slot for domain in domains for slot in self._cues.slots(domain, "name")}
        self._addresses = {slot for domain in domains for slot in self._cues.slots(domain, "address")}

    def listed(self, text: str) -> list[Mention]:
        """The values in `text` that the tables list, whatever the dialogue is about."""
        return longest(self._from_tables(Reading(text, {}, None)))

    def find(self, text: str, belief: Belief, domain: str | None) -> list[Mention]:
        """Every value in a reply, in reading order, under the slots of the active `domain`."""
        reading = Reading(text, belief, domain)
        sources = (self._from_tables, self._from_schemas, self._from_belief, self._references, self._shaped)
        found = longest(mention for source in sources for mention in source(reading))
        return [self._named(mention, reading) for mention in self._whole_addresses(found, text)]

    def _from_tables(self, reading: Reading) -> Iterator[Mention]:
        for hit in self._hits(reading.text):
            if entries := [entry for entry in hit.entries if self._fits(entry, hit, reading)]:
                yield self._mention(hit, entries, reading)

    def _mention(self, hit: Hit, entries: list[Entry], reading: Reading) -> Mention:
        entry = next((each for each in entries if each.domain == reading.domain), entries[0])
        start, end = hit.start, hit.end - _suffix(reading.lower[hit.start : hit.end], entry)
        written = reading.lower[start:end]
        values = {each.value for each in entries if (each.domain, each.type) == (entry.domain, entry.type)}
        if len(values) > 1:  # `pizza hut` may be several rows, and then only the belief can say which.
            values &= {written, *reading.belief.get(entry.domain, {}).values()}
        value, slot = min(values, default=written), entry.slot
        shared = any(each.domain != entry.domain for each in hit.entries if each.doubtful <= entry.doubtful)
        if entry.type == "place":
            domain = reading.domain if self._cues.slots(reading.domain, "place") else None
            slot = self._cues.choose(reading, start, end, domain or entry.domain, "place", value)
            shared |= value in self._lexicon.local
        elif entry.type == "address" and (number := reading.follows(patterns.HOUSE_NUMBER, start)):
            start = number.start()
        return Mention(start, end, slot, value, None if shared else entry.domain)

    def _fits(self, entry: Entry, hit: Hit, reading: Reading) -> bool:
        """Whether the words have the entry's meaning here."""
        start, end, cues = hit.start, hit.end, self._cues
        if entry.type == "price":
            return entry.domain == reading.domain and cues.is_price(reading, start, end)
        if entry.type == "category":
            in_domain = reading.domain in (entry.domain, None)
            return in_domain and cues.is_category(reading, start, end, entry.domain, entry.slot)
        if entry.type == "place" and entry.value in self._lexicon.local:
            travelling = reading.domain in (entry.domain, None)
            return travelling and cues.is_stop(reading, start, end, entry.domain)
        return not entry.doubtful or _is_name(entry, hit, reading)

    def _from_schemas(self, reading: Reading) -> Iterator[Mention]:
        for domain, slot, pattern in self._patterns:
            for found in pattern.finditer(reading.text):
                yield Mention(*found.span(), slot, found[0].lower(), domain)

    def _from_belief(self, reading: Reading) -> Iterator[Mention]:
        """What the user asked for and no table has, such as a cuisine that nobody serves."""
        if not reading.domain:
            return
        domain = self._domains[reading.domain]
        for name, value in reading.belief.get(domain.name, {}).items():
            slot = domain.schema.slots.get(name)
            if not slot or value == DONTCARE or len(value) < 3 or value not in reading.lower:
                continue
            if slot.type in ("name", "category", "place", "text") and not domain.spellings[name].exact(value):
                for found in re.finditer(rf"\b{re.escape(value)}\b", reading.lower):
                    yield Mention(*found.span(), name, value)

    def _references(self, reading: Reading) -> Iterator[Mention]:
        for found in patterns.REFERENCE.finditer(reading.lower):
            start, end = found.span(1)
            in_capitals = reading.text[start:end].isupper() and not reading.text.isupper()
            is_phone = found[1].isdigit() and end - start > 8
            if not is_phone and (in_capitals or patterns.NO_WORD.search(found[1])):
                yield Mention(start, end, "ref", found[1])

    def _shaped(self, reading: Reading) -> Iterator[Mention]:
        for found in patterns.SHAPES.finditer(reading.lower):
            start, end = found.span()
            kind = "price" if found.lastgroup == "decimal" else str(found.lastgroup)
            if kind in ("ref", "vague"):
                yield Mention(start, end, "ref" if kind == "ref" else "choice", found[0])
            elif kind == "number":
                value = parse_number(found[0].replace(",", "")) or found[0]
                if slot := self._cues.counted(reading, start, end, value):
                    yield Mention(start, end, slot, value)
            elif kind == "duration" and reading.follows(patterns.NO_JOURNEY, start):
                continue
            elif domain := self._cues.domain_with(reading, kind):
                value = self._domains[domain].normalize(self._cues.slots(domain, kind)[0], found[0])
                yield Mention(start, end, self._cues.choose(reading, start, end, domain, kind, value), value)

    def _whole_addresses(self, mentions: list[Mention], text: str) -> list[Mention]:
        """One placeholder for `5 Mill Lane, Fen Ditton`, since it will be filled with a whole address."""
        joined: list[Mention] = []
        for mention in mentions:
            last = joined[-1] if joined and mention.slot in self._addresses else None
            if last and last.slot == mention.slot and not text[last.end : mention.start].strip(", "):
                joined[-1] = replace(last if last.domain else mention, start=last.start, end=mention.end)
            else:
                joined.append(mention)
        return joined

    def _named(self, mention: Mention, reading: Reading) -> Mention:
        """A name with its article. Where the active domain goes to any place, a name is such a place."""
        if mention.slot not in self._names:
            return mention
        start, text = mention.start, reading.text
        if text.endswith("The ", 0, start) or (
            mention.value[:4] == "the " and text.endswith(" the ", 0, start)
        ):
            mention = replace(mention, start=start - len("the "))
        places = self._cues.slots(reading.domain, "place")
        if reading.domain and places and places[0] not in self._domains[reading.domain].columns:
            slot = self._cues.choose(
                reading, mention.start, mention.end, reading.domain, "place", mention.value
            )
            return replace(mention, slot=slot)
        return mention


def _is_name(entry: Entry, hit: Hit, reading: Reading) -> bool:
    """Whether words that may be ordinary are a name here: the user chose it, or it is written as one."""
    if any(entry.value in slots.values() for slots in reading.belief.values()):
        return True
    words = reading.text[hit.start : hit.end].split()
    if len(words[0]) >= LONG_WORD and reading.lower.endswith("the ", 0, hit.start):
        return True
    if reading.opens_sentence(hit.start) and len(words[0]) <= LONG_WORD:
        words = words[1:]
    telling = [word for word in words if word not in ("the", "and", "of")]
    return bool(telling) and all(word[0].isupper() for word in telling)


def _suffix(written: str, entry: Entry) -> int:
    """How many letters at the end are a plural or a possessive, which stay outside the placeholder."""
    if not written.endswith("s") or entry.value.endswith("s"):
        return 0
    if written.endswith(("'s", "\u2019s")):
        return 0 if written in entry.value else 2
    if entry.type != "category":
        return 0
    return 2 if written.endswith(("ches", "shes", "xes")) else 1
