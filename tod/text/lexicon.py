"""The values that the tables list, under every form in which people write them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from spacy.lang.en.stop_words import STOP_WORDS

from tod.domain.schema import SlotType
from tod.domain.table import Domain, Domains
from tod.text.patterns import STREET_NAME
from tod.text.phrases import Phrase, Phrases, stem, stems

_LISTED_TYPES = ("name", "id", "place", "category", "address", "phone", "postcode", "price")
"""Where a phrase has several readings, the earlier type is the likelier."""
_STOP_STEMS = {stem(word) for word in STOP_WORDS}
_SAME = (("guest house", "guesthouse"), ("bed and breakfast", "b and b"))
LONG_WORD = 6
"""The first word of a name is seldom an everyday word when it has this many letters."""


@dataclass(frozen=True)
class Entry:
    """One reading of a phrase."""

    domain: str
    slot: str
    type: SlotType
    value: str
    doubtful: bool = False
    """Whether the phrase may as well be ordinary words, like `the place`, or `bridge` for Bridge Hotel."""


@dataclass(frozen=True)
class Hit:
    start: int
    end: int
    entries: tuple[Entry, ...]


class Lexicon:
    def __init__(self, domains: Domains) -> None:
        entries: dict[Phrase, list[Entry]] = defaultdict(list)
        for domain in domains.values():
            for phrase, entry in _values(domain):
                entries[phrase].append(entry)
        self._whole = set(entries)
        ordinary = (
            _STOP_STEMS | _schema_words(domains) | _words(entries, "category") | _words(entries, "place")
        )
        in_names = Counter(word for p, found in entries.items() if found[0].type == "name" for word in p)
        self.local = {found[0].value for p, found in entries.items() if len(p) == 1 and in_names[p[0]] > 2}
        """Values that many names contain, as they do their town's. These say nothing of the domain."""
        for domain in domains.values():
            for phrase, entry in (*_short_names(domain, ordinary), *_short_places(domain)):
                if phrase not in self._whole:
                    entries[phrase].append(entry)
        self._entries = {
            p: tuple(sorted(dict.fromkeys(found), key=_rank)) for p, found in entries.items() if p
        }
        self._phrases = Phrases(self._entries)

    def find(self, text: str) -> list[Hit]:
        """Every listed value in `text`, overlapping or not."""
        return [
            Hit(start, end, self._entries[phrase])
            for start, end, phrase in self._phrases.find(text)
            # Both cut short and misspelt is too far off: `lovely hotel` is not Lovell Lodge.
            if phrase in self._whole or text[start].isupper() or stems(text[start:end])[0] == phrase[0]
        ]


def _rank(entry: Entry) -> tuple[bool, int]:
    return entry.doubtful, _LISTED_TYPES.index(entry.type)


def _words(entries: dict[Phrase, list[Entry]], kind: SlotType) -> set[str]:
    return {word for phrase, found in entries.items() if found[0].type == kind for word in phrase}


def _schema_words(domains: Domains) -> set[str]:
    schemas = [domain.schema for domain in domains.values()]
    phrases = [phrase for schema in schemas for phrase in schema.words]
    phrases += [phrase for schema in schemas for slot in schema.slots.values() for phrase in slot.words]
    return {word for phrase in phrases for word in stems(phrase)}


def _columns(domain: Domain, *kinds: str) -> Iterator[tuple[str, list[str]]]:
    for name, slot in domain.schema.slots.items():
        if slot.type in kinds:
            yield name, list(dict.fromkeys(row.values[name] for row in domain.rows if name in row.values))


def _values(domain: Domain) -> Iterator[tuple[Phrase, Entry]]:
    common = _STOP_STEMS | {word for phrase in domain.schema.words for word in stems(phrase)}
    for name, values in _columns(domain, *_LISTED_TYPES):
        slot = domain.schema.slots[name]
        synonyms = {value.lower(): others for value, others in slot.synonyms.items()}
        for value in dict.fromkeys([*values, *synonyms]):
            doubtful = slot.type == "name" and len(stems(value)) <= 2 and common.issuperset(stems(value))
            # In a reply, `your budget` and `something cheaper` are about the slot, and give no value.
            others = [each for each in synonyms.get(value, ()) if each not in (*slot.words, f"{value}er")]
            for spelling in (value, *others):
                for form in [spelling] if doubtful else _forms(spelling.lower(), slot.type):
                    yield stems(form), Entry(domain.name, name, slot.type, value, doubtful)


def _forms(text: str, kind: SlotType) -> list[str]:
    if kind == "price":
        return [] if re.search(r"\d", text) else [text]  # A pattern finds amounts.
    if kind == "address":
        parts = [part.strip() for part in text.split(",") if " " in part.strip()]
        parts += [re.sub(r"^[\d -]+[a-z]? ", "", part) for part in parts]
        return [text, text.replace(",", ""), *(p for p in parts if " " in p), *STREET_NAME.findall(text)]
    if kind not in ("name", "place", "category"):
        return [text]
    text = text.removeprefix("the ")
    forms = [text, *(text.replace(one, other) for pair in _SAME for one, other in (pair, pair[::-1]))]
    if kind == "category" and text.endswith(("ch", "sh", "x")):
        forms.append(text + "es")
    if text.count(" ") == 1:
        forms.append(text.replace(" ", ""))
    return forms


def _short_names(domain: Domain, ordinary: set[str]) -> Iterator[tuple[Phrase, Entry]]:
    """Names cut short (`acorn`), or with another of the domain's usual endings (`acorn hotel`)."""
    for slot, values in _columns(domain, "name"):
        names = {value: stems(value.removeprefix("the ")) for value in values}
        last_words = Counter(words[-1:] for words in names.values() if len(words) > 1)
        endings = [ending for ending, count in last_words.items() if count > 1]
        endings += [stems(form) for pair in _SAME if stems(pair[0])[-1:] in endings for form in pair]
        generic = {word for ending in endings for word in ending}
        for value, words in names.items():
            for size in range(1, len(words) + 1):
                head, nearly_whole = words[:size], generic.issuperset(words[size:])
                if head[-1] in _STOP_STEMS or all(word in ordinary or word in generic for word in head):
                    continue
                if nearly_whole or size > 1 or len(head[0]) > LONG_WORD:
                    yield head, Entry(domain.name, slot, "name", value, doubtful=size + nearly_whole < 3)
                for ending in endings if nearly_whole else ():
                    yield head + ending, Entry(domain.name, slot, "name", value, len("".join(head)) < 5)


def _short_places(domain: Domain) -> Iterator[tuple[Phrase, Entry]]:
    """`birmingham` for Birmingham New Street, and `kings cross` for London Kings Cross."""
    for slot, values in _columns(domain, "place"):
        for value in values:
            words = stems(value)
            for part in (words[:1], words[:2], words[-2:]):
                if len("".join(part)) >= LONG_WORD:
                    yield part, Entry(domain.name, slot, "place", value)
