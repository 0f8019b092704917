"""Placeholders to values. A placeholder has a value only if that is true of all that its sentence is about."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from tod.agent.situation import Situation
from tod.domain.dates import Day
from tod.domain.dialogue import DONTCARE
from tod.domain.table import Row
from tod.replies import english
from tod.replies.display import joined, phrase, show
from tod.text.plan import ALLOWED, CHOICE, DETAILS, INSTEAD, PLACEHOLDER, REFERENCE, SERVICES

_PLACEHOLDER = re.compile(rf"{PLACEHOLDER.pattern}(?:(e?s)\b)?")
_GENERAL = re.compile(r"\[choice\]|\]e?s\b|\b(?:there are|all|both|ones|them|options|places|those|these)\b")
_LIMIT = {"min": re.compile(r"\bafter $"), "max": re.compile(r"\bbefore $")}


@dataclass(frozen=True)
class Sentence:
    text: str
    named: tuple[Row, ...]
    """The entity for each of its name placeholders."""
    about: Sequence[Row]
    """What it speaks of where no name comes first."""


def read_sentence(text: str, situation: Situation, known: Sequence[Row], listing: bool) -> Sentence:
    """`known` are the entities that the user has in mind by then."""
    domain = situation.domain
    count = PLACEHOLDER.findall(text).count(domain.schema.entity)
    named = tuple(situation.candidates[:count] if listing else situation.candidates[:1] * count)
    general = _GENERAL.search(text) or f"{english.plural(domain.name)} " in f"{text[:-1]} "
    if general and not (known and len(situation.matches) == 1):
        return Sentence(text, named, situation.matches)
    return Sentence(text, named, named or known or situation.matches)


def values(sentence: Sentence, situation: Situation) -> Iterator[str | None]:
    """The text for each placeholder, or `None` where none would be true."""
    names, about, after_name = iter(sentence.named), sentence.about, False
    for found in _PLACEHOLDER.finditer(sentence.text):
        slot = found[1]
        if slot == situation.domain.schema.entity:
            row = next(names, None)
            about = [*(about if after_name else ()), *filter(None, [row])]
            value = (
                show(situation.domain, slot, row.values[slot], row) if row and slot in row.values else None
            )
        elif slot in situation.domain.schema.slots:
            value = _slot(slot, sentence.text[: found.start()], about, situation)
        else:
            value = _special(
                slot,
                situation,
                lambda slot, value, row: show(situation.domain, slot, value, row, situation.today),
            )
        after_name = slot == situation.domain.schema.entity
        yield english.plural(value) if value and found[2] else value


def lexicalize(sentences: Sequence[Sentence], situation: Situation) -> str:
    schema = situation.domain.schema
    counted = [word for slot in schema.of_type("number") for word in (*schema.slots[slot].words, slot)]
    texts = []
    for sentence in sentences:
        filled = values(sentence, situation)
        text = re.sub(r"\bi\b", "I", sentence.text)
        text = _PLACEHOLDER.sub(lambda _, filled=filled: next(filled) or "", text)  # type: ignore[misc]
        text = english.agreed(text, counted).replace("..", ".")
        text = re.sub(r"\bid\b", "ID", text)
        texts.append(text[:1].upper() + text[1:] + "." * (text[-1:] not in ".?!"))
    return " ".join(texts)


def spelled_out(reply: str, situation: Situation) -> str:
    """The reply with a slot's own placeholder for each value in a phrase, as a corpus is scored."""

    def spelled(found: re.Match[str]) -> str:
        phrased = found[1] in (DETAILS, INSTEAD, SERVICES, ALLOWED)
        return (_special(found[1], situation, lambda slot, *_: f"[{slot}]") or "") if phrased else found[0]

    return PLACEHOLDER.sub(spelled, reply)


def _slot(slot: str, before: str, about: Sequence[Row], situation: Situation) -> str | None:
    domain, held = situation.domain, situation.slots.get(slot)
    held = None if held == DONTCARE else held
    if slot not in domain.columns or not about:
        return held and show(domain, slot, held, today=situation.today)
    found = {row.values.get(slot) for row in about}
    bound = domain.schema.slots[slot].bound
    if bound and (
        _LIMIT[bound].search(before) or (len(found) > 1 and bound == "max" and before.endswith("by "))
    ):
        return held
    if len(found) > 1 or (value := found.pop()) is None or (situation.assigned and not situation.booking):
        return None
    return show(
        domain, slot, held if isinstance(held, Day) and held == value else value, about[0], situation.today
    )


def _special(name: str, situation: Situation, shown: Callable[[str, str, Row | None], str]) -> str | None:
    domain, order = situation.domain, situation.read_back

    def phrased(slot: str, own: Sequence[str], row: Row | None = None) -> str:
        worded = domain.schema.slots[slot].type != "yesno"
        return phrase(domain, slot, [shown(slot, value, row) if worded else value for value in own])

    if name == DETAILS and order:
        own = order.entity.values if order.entity else {}
        details = {slot: own[slot] for slot in domain.schema.of_type("time") if slot in own} | order.details
        return joined(
            phrased(slot, [details[slot]], order.entity) for slot in domain.schema.slots if slot in details
        )
    if name == INSTEAD and situation.instead:
        phrases = [phrased(slot, own) for slot, own in situation.instead.items()]
        return joined(phrases) if situation.together else ", or ".join(phrases)
    return {
        REFERENCE: (situation.booking and situation.booking.reference) or "[ref]"
        if situation.booking
        else None,
        CHOICE: str(len(situation.matches)),
        ALLOWED: situation.allowed,
        SERVICES: english.listed([english.plural(each.replace("_", " ")) for each in situation.services]),
    }.get(name) or None
