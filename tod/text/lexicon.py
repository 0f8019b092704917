"""The values that the tables list, under every form in which people write them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from spacy.lang.en.stop_words import STOP_WORDS

from tod.domain.schema import SlotType
from tod.domain.table import Domain, Domains
from tod.text.phrases import Phrases, stem, stems

Phrase = tuple[str, ...]

_LISTED_TYPES = ("name", "id", "place", "category", "address", "phone", "postcode", "price")
"""Where a phrase has several readings, the earlier type is the likelier."""
_STOP_STEMS = {stem(word) for word in STOP_WORDS}
_COMPOUNDS = {"guest house": "guesthouse", "bed and breakfast": "b and b"}


@dataclass(frozen=True)
class Entry:
    """One reading of a phrase."""

    domain: str
    slot: str
    type: SlotType
    value: str
    doubtful: bool = False
    """Whether the phrase may as well be ordinary words, like `the place` or `bridge` for Bridge Hotel."""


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
        ordinary = _STOP_STEMS | _schema_words(domains)
        ordinary |= {w for p, found in entries.items() if found[0].type in ("category", "place") for w in p}
        short = [pair for domain in domains.values() for pair in _short_names(domain, ordinary)]
        whole = set(entries)
        for phrase, entry in short:
            if phrase not in whole:
                entries[phrase].append(entry)
        self._entries = {
            phrase: tuple(
                sorted(dict.fromkeys(found), key=lambda e: (e.doubtful, _LISTED_TYPES.index(e.type)))
            )
            for phrase, found in entries.items()
            if phrase
        }
        self._phrases = Phrases(self._entries)

    def find(self, text: str) -> list[Hit]:
        """Every listed value in `text`, overlapping or not."""
        return [Hit(start, end, self._entries[phrase]) for start, end, phrase in self._phrases.find(text)]


def _column(domain: Domain, slot: str) -> list[str]:
    return list(dict.fromkeys(row.values[slot] for row in domain.rows if slot in row.values))


def _schema_words(domains: Domains) -> set[str]:
    schemas = [domain.schema for domain in domains.values()]
    phrases = [p for schema in schemas for part in (schema, *schema.slots.values()) for p in part.words]
    return {word for phrase in phrases for word in stems(phrase)}


def _values(domain: Domain) -> Iterator[tuple[Phrase, Entry]]:
    common = _STOP_STEMS | {word for phrase in domain.schema.words for word in stems(phrase)}
    for name, slot in domain.schema.slots.items():
        if slot.type not in _LISTED_TYPES:
            continue
        synonyms = {value.lower(): others for value, others in slot.synonyms.items()}
        for value in dict.fromkeys([*_column(domain, name), *synonyms]):
            for spelling in (value, *synonyms.get(value, ())):
                for form in _forms(spelling.lower(), slot.type):
                    phrase = stems(form)
                    doubtful = slot.type == "name" and len(phrase) <= 2 and common.issuperset(phrase)
                    yield phrase, Entry(domain.name, name, slot.type, value, doubtful)


def _forms(text: str, kind: SlotType) -> list[str]:
    if kind == "price":
        return [] if re.search(r"\d", text) else [text]  # A pattern finds amounts.
    if kind == "address":
        parts = [part.strip() for part in text.split(",")]
        return [text, text.replace(",", ""), *(part for part in parts if " " in part)]
    if kind not in ("name", "place", "category"):
        return [text]
    forms = [text, text.removeprefix("the ")]
    for long, short in _COMPOUNDS.items():
        forms += [form.replace(a, b) for form in forms for a, b in ((long, short), (short, long))]
    if kind == "category" and text.endswith(("ch", "sh", "x")):
        forms.append(text + "es")
    if text.count(" ") == 1 and not text.startswith("the "):
        forms.append(text.replace(" ", ""))
    return list(dict.fromkeys(forms))


def _short_names(domain: Domain, ordinary: set[str]) -> Iterator[tuple[Phrase, Entry]]:
    """Names cut short (`acorn`), or with another of the domain's usual endings (`acorn hotel`)."""
    for name, slot in domain.schema.slots.items():
        if slot.type not in ("name", "place"):
            continue
        names = {value: stems(value.removeprefix("the ")) for value in _column(domain, name)}
        counts = Counter(words[-size:] for words in names.values() for size in (1, 2, 3) if len(words) > size)
        endings = [ending for ending, count in counts.items() if count > 1 and ending[0] not in _STOP_STEMS]
        endings += [stems(_COMPOUNDS[key]) for key in _COMPOUNDS if stems(key) in endings]
        generic = {word for ending in endings for word in ending} | {"and"}
        for value, words in names.items():
            article = [(), ("the",)] if value.startswith("the ") else [()]
            for size in range(1, len(words) + 1):
                head, tail = words[:size], words[size:]
                if slot.type == "place":
                    if tail and head[-1] not in _STOP_STEMS and (size > 1 or len(head[0]) > 5):
                        yield head, Entry(domain.name, name, slot.type, value)
                    continue
                if head[-1] in _STOP_STEMS or all(w in ordinary or w in generic for w in head):
                    continue
                nearly_whole = generic.issuperset(tail)
                sure = size > 2 or (nearly_whole and size > 1)
                for start in article:
                    yield (*start, *head), Entry(domain.name, name, slot.type, value, doubtful=not sure)
                    for ending in endings if nearly_whole else ():
                        yield (
                            (*start, *head, *ending),
                            Entry(domain.name, name, slot.type, value, size == 1 and len(head[0]) < 5),
                        )
