"""Placeholders to values. One has a value only if that is true of all that its sentence is about."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tod.agent.situation import Situation
from tod.domain.dates import Day
from tod.domain.dialogue import DONTCARE
from tod.domain.schema import TOTAL
from tod.domain.table import Row
from tod.replies import english
from tod.replies.display import joined, phrase, show, title
from tod.text.plan import ALLOWED, CHOICE, DETAILS, INSTEAD, PLACEHOLDER, REFERENCE, SERVICES, TERMS

_PLACEHOLDER = re.compile(rf"{PLACEHOLDER.pattern}(?:(e?s)\b)?")
_GENERAL = re.compile(r"\[choice\]|\]e?s\b|\b(?:there are|all|both|ones|them|options|places|those|these)\b")
_LIMIT = {"min": "after ", "max": "before "}


@dataclass(frozen=True)
class Sentence:
    text: str
    named: tuple[Row, ...]
    """The entity for each of its name placeholders."""
    about: Sequence[Row]
    """What it speaks of where no name comes first."""
    shown: str = ""
    """The finished English, where a voice has worded it."""


def read_sentence(text: str, situation: Situation, known: Sequence[Row], listing: bool) -> Sentence:
    """`known` are the entities that the user has in mind by then."""
    domain, candidates = situation.domain, tuple(situation.candidates)
    count = PLACEHOLDER.findall(text).count(domain.schema.entity)
    if not count and not listing and re.search(rf"(?<!after )\[{domain.schema.naming_time}\]", text):
        count = 1  # Where rows have no name, `a bus leaves at [leave]` offers one.
    named = candidates[:count] if listing else candidates[:1] * count
    general = _GENERAL.search(text) or re.search(rf"\b{english.plural(domain.name)}\b", text)
    if general and domain.searchable and not (known and len(situation.matches) == 1):
        return Sentence(text, named, situation.matches)
    return Sentence(text, named, named or known or situation.matches)


def values(sentence: Sentence, situation: Situation) -> Iterator[str | None]:
    """The text for each placeholder, or `None` where none would be true.

    A value after `[name] and [name]` is about both, and one after each name is about that name.
    """
    domain, names = situation.domain, iter(sentence.named)
    about, after_name = sentence.about, False
    for found in _PLACEHOLDER.finditer(sentence.text):
        slot, value = found[1], None
        if slot == domain.schema.entity:
            if (row := next(names, None)) and slot in row.values:
                about, value = [*(about if after_name else ()), row], _name(row, sentence.text, situation)
        elif slot in domain.schema.slots:
            value = _slot(slot, sentence.text[: found.start()], about, situation)
        else:
            value = _special(slot, situation)
        after_name = slot == domain.schema.entity
        yield english.plural(value) if value and found[2] else value


def lexicalize(sentences: Sequence[Sentence], situation: Situation) -> str:
    return " ".join(sentence.shown or _in_english(sentence, situation) for sentence in sentences)


def spelled_out(reply: str, situation: Situation) -> str:
    """The reply with a slot's own placeholder for each value in a phrase, as a corpus is scored."""
    phrases = {DETAILS, INSTEAD, SERVICES, ALLOWED, TERMS} - {*situation.domain.schema.slots}
    for name in phrases.intersection(PLACEHOLDER.findall(reply)):
        reply = reply.replace(f"[{name}]", _special(name, situation, filled=False) or "")
    return reply


def _in_english(sentence: Sentence, situation: Situation) -> str:
    schema, filled = situation.domain.schema, values(sentence, situation)
    counted = [word for slot in schema.of_type("number") for word in (*schema.slots[slot].words, slot)]
    text = re.sub(r"(?<!\[)\bid?\b", lambda found: found[0].upper(), sentence.text)
    text = english.agreed(_PLACEHOLDER.sub(lambda _: next(filled) or "", text), counted).replace("..", ".")
    return text[:1].upper() + text[1:] + "." * (text[-1:] not in ".?!")


def _name(row: Row, text: str, situation: Situation) -> str:
    domain, said = situation.domain, PLACEHOLDER.findall(text)
    return title(
        domain, row, said + domain.schema.of_type("day", "time") * (DETAILS in said), situation.today
    )


def _slot(slot: str, before: str, about: Sequence[Row], situation: Situation) -> str | None:
    domain, held = situation.domain, situation.slots.get(slot)
    held = None if held == DONTCARE else held
    if slot not in domain.columns or not about:
        return held and show(domain, slot, held, today=situation.today)
    value, bound = about[0].values.get(slot), domain.schema.slots[slot].bound
    varies = not domain.agree(about, slot)
    if bound and (before.endswith(_LIMIT[bound]) or (varies and bound == "max" and before.endswith("by "))):
        return held  # `leaving after [leave]` is the user's limit, and no row's time.
    if varies or value is None:
        return None
    dated = held if isinstance(held, Day) and held == value else value
    return show(domain, slot, dated, about[0], situation.today)


def _special(name: str, situation: Situation, filled: bool = True) -> str | None:
    domain, schema, order = situation.domain, situation.domain.schema, situation.read_back

    def phrased(slot: str, own: Sequence[str], row: Row | None = None) -> str:
        shown = [show(domain, slot, each, row, situation.today) if filled else f"[{slot}]" for each in own]
        return phrase(domain, slot, own if schema.slots[slot].type == "yesno" else shown)

    if name == DETAILS and order:
        row = order.entity.values if order.entity else {}
        details = {slot: row[slot] for slot in schema.of_type("time") if slot in row} | order.details
        details.pop(schema.naming_time or "", None)
        return joined(
            phrased(slot, [details[slot]], order.entity) for slot in schema.slots if slot in details
        )
    if name == INSTEAD and situation.instead:
        phrases = [phrased(slot, own) for slot, own in situation.instead.items()]
        return joined(phrases) if situation.together else ", or ".join(phrases)
    if name == TERMS and situation.terms:
        price = next(iter(schema.of_type("price")), "")
        total = show(domain, price, situation.total) if filled and situation.total else f"[{price}]"
        return situation.terms.replace(TOTAL, total).rstrip(".")
    if name == REFERENCE and situation.booking:
        return situation.booking.reference or f"[{REFERENCE}]"  # A replayed booking has none.
    services = english.listed([english.plural(each.replace("_", " ")) for each in situation.services])
    return {CHOICE: str(len(situation.matches)), ALLOWED: situation.allowed, SERVICES: services}.get(
        name
    ) or None
