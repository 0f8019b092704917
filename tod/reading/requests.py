"""What a message asks for: the model's reading under the domain's own slots, and whatever it passed over."""

import re

from tod.domain.spelling import words_of
from tod.domain.table import Domain
from tod.errors import TodError
from tod.reading.evidence import Evidence
from tod.text import signs
from tod.text.plan import CHOICE, OTHER, REFERENCE

ASKS_FOR_BOOKINGS = re.compile(
    r"\b(?:what|when) (?:have|did) (?:i|we|you) (?:just )?(?:book|reserve)"
    r"|\b(?:confirm|repeat) (?:the|my) details|\b(?:show(?: me)?|when is|what are) my booking"
)
_OPTIONS = re.compile(
    r"\b(?<!other )(?<!on your )(?<!on the )(?<!from the )(?:list(?! (?:their|its) (?!names))"
    r"|(?:the|my|some|what|which) (?:options|choices)|several|some of them"
    r"|a few(?! (?:nights|days|people|friends|minutes|hours|of us|questions|things|more (?!opt))))\b"
)
_WHERE = re.compile(r"\bwhere(?:'?s| is| are)\b(?! (?:there|a|an|the (?:nearest|best)|good)\b)")
_OPEN = re.compile(r"\b(?:open(?! to)|clos(?:ed|es|ing)|close(?! to| by))\b")
_STEM = 5
"""The letters that `arriving` shares with `arrival`."""
_OWN_THINGS = re.compile(r"\bmy (?!reference|ref\b|booking|confirmation|options)\w+")


def checked_asks(evidence: Evidence, domain: Domain, asks: tuple[str, ...], changes: bool) -> tuple[str, ...]:
    """`changes` says that the message also gives values, besides a name."""
    schema, read = domain.schema, [_own_slot(domain, word) for word in asks]
    text = " ".join(each for each in signs.sentences(evidence.message) if not signs.DECLINES.search(each))
    text = signs.WISHED_PLACE.sub("", text)
    for each in evidence.listed:
        text = text.replace(evidence.text(each), " ")
    facts = tuple(word for slot in schema.of_type("text") for word in schema.called(slot))
    text = _OWN_THINGS.sub(lambda found: found[0] if text.startswith(facts, found.start() + 3) else " ", text)

    named = [REFERENCE] * bool(
        schema.booking and (signs.says(text, signs.REFERENCE_WORDS) or ASKS_FOR_BOOKINGS.search(text))
    )
    named += [CHOICE] * bool(domain.searchable and _OPTIONS.search(text))
    if re.search(r"\bcontact (?:info|details)", text):
        named += [slot for slot in schema.of_type("phone", "address") if slot in domain.columns]
    # `Area` and `parking` are as often wishes, so they count only beside another question.
    questions = {*read} - {CHOICE, OTHER} and not changes
    for slot in domain.columns:
        about = schema.slots[slot]
        counts = about.type == "number" and not about.bound
        fact = (
            (not about.search or about.bound) and not counts and about.type not in ("category", "time", "id")
        )
        fact = fact and not (about.search and changes)
        where = about.type == "address" and _WHERE.search(text)
        wondered = about.type == "yesno" and not changes and signs.ASKS_YES_OR_NO.search(text)
        words = (
            about.words
            if wondered or (fact and signs.QUESTION.search(text) and not changes)
            else about.words[:1]
        )
        if about.type == "category" and evidence.gives(domain, slot):
            continue  # `Chinese food` asks for no cuisine.
        if where or ((fact or questions or wondered) and about.type != "place" and signs.says(text, words)):
            named.append(slot)
    named += _half_named(domain, text, [*read, *named]) if signs.QUESTION.search(text) else []
    if schema.booking and _OPEN.search(text) and signs.QUESTION.search(text):
        named += [slot for slot in (*schema.booking.open, *schema.booking.closed) if slot in domain.columns]
    priced = any(each.kind == "price" for each in evidence.expressions)  # `Under £20` asks for no price.
    limits = [slot for slot in schema.of_type("price") if priced and schema.slots[slot].search]
    asked = dict.fromkeys((*(word for word in read if word != OTHER or not (named or limits)), *named))
    return tuple(word for word in asked if word not in limits)


def _half_named(domain: Domain, text: str, asked: list[str]) -> list[str]:
    """`Which station?` is for the departure station or the arrival station. In doubt, both are given."""
    facts = [slot for slot in domain.schema.of_type("text") if slot in domain.columns]
    heads = {slot: tuple(word.split()[-1] for word in domain.schema.called(slot)) for slot in facts}
    meant = [slot for slot in facts if signs.says(text, heads[slot])]
    times = sum(word.removesuffix("s") in heads[meant[0]] for word in words_of(text)) if meant else 0
    stems = {word[:_STEM] for word in words_of(text)}
    # A choice between them is trusted only where the message has the word that tells them apart.
    sure = [
        slot
        for slot in {*asked} & {*meant}
        if stems & {word.split()[0][:_STEM] for word in domain.schema.called(slot)}
    ]
    return meant if len(meant) > 1 and len(sure) < times else []


def _own_slot(domain: Domain, word: str) -> str:
    try:
        return word if word in (REFERENCE, CHOICE, OTHER) else domain.schema.find_slot(word)
    except TodError:
        return OTHER
