"""Which of the plan's points a sentence makes, if it may be said at all."""

import re

from tod.agent.situation import Situation
from tod.replies import facts
from tod.replies.filling import Sentence
from tod.replies.points import ASK, LIST, NOMATCH, OFFER, Point
from tod.text import signs
from tod.text.plan import (
    ALLOWED,
    CHOICE,
    DETAILS,
    GONE,
    INSTEAD,
    OTHER,
    PLACEHOLDER,
    REFERENCE,
    SERVICES,
    Action,
    Closing,
    Note,
    Outcome,
    Plan,
)

_HARMLESS = re.compile(r"\b(?:no (?:problem|worries)|not a problem|(?:don't|do not) hesitate|or not)\b")
_WILLING = re.compile(
    r"\bi can (?:certainly |definitely )?(?:help|assist)(?: you)?(?: with that)?(?=[.!,])"
    r"|\b(?:it was|it's been|it has been)(?= (?:a|my) pleasure)"
    r"|(?<=glad )(?:that )?i was able to(?= help| assist)"
)
_SORRY = {"sorry", "afraid", "unfortunately", "apologize"}
_VERBS = {
    Action.CANCEL: re.compile(r"\bcancel(?:led)?\b"),
    Action.CHANGE: re.compile(r"\b(?:changed?|moved)\b"),
    Action.BOOK: re.compile(r"\b(?:book|booked|bookings?|reserved?|reservations?)\b"),
}
_REPORTS = {
    Outcome.BOOKED: re.compile(
        r"\b(?:booked|reserved|successful(?:ly)?|confirmed|completed?|done|set|made)\b"
    ),
    Outcome.CHANGED: re.compile(r"\b(?:changed|moved)\b"),
    Outcome.CANCELLED: re.compile(r"\bcancelled\b"),
}
_PROMISE = re.compile(r"\b(?:i will|i'll|let me(?! know)|we will)\b")
_DOES_NOT_KNOW = re.compile(
    r"\b(?:i|we) (?:(?:don't|do not) (?:have|know)|have no\b)|(?:n't|not) listed|can't help"
)
_BARE_ANSWER = re.compile(r"\b(?:it|they|that|this|we|i) (?:is|does|do|was|will|has|have|can|did)\b|\bit's\b")
_NOTES = {
    Note.INVALID: re.compile(r"\[allowed\]"),
    Note.UNCLEAR: re.compile(r"\[allowed\].*\?"),
    Note.EXHAUSTED: re.compile(r"\b(?:only (?:one|\w+ that|match|option)|no other|any other|nothing else)\b"),
    Note.UNBOOKED: re.compile(
        r"\bno (?:such )?booking\b|\bnothing (?:is )?booked\b|n't (?:have|see) a booking\b|both its reference"
    ),
}
_WHAT_IS_NEEDED = {REFERENCE: "such", "contact": "must match", GONE: "staff"}
_CLOSINGS = {
    Closing.MORE: signs.MORE,
    Closing.BYE: signs.BYE,
    Closing.HELP: re.compile(r"\b(?:how|what) (?:else )?(?:can|may) i (?:help|assist|do)"),
    Closing.AMEND: re.compile(r"\bwhat\b.*\bchange\b"),
}


def is_question(text: str) -> bool:
    return signs.QUESTION.search(text) is not None


def asked_slots(text: str, situation: Situation) -> list[str]:
    schema = situation.domain.schema
    asked = [name for name, slot in schema.slots.items() if signs.asks_for(text, name, slot)]
    if schema.entity in asked and schema.of_type("customer"):
        asked.remove(schema.entity)  # The name that is asked for is the customer's.
    return list(filter(schema.settable, asked)) if is_question(text) else []


def judge(sentence: Sentence, situation: Situation, plan: Plan) -> set[Point] | None:
    """`None` for a sentence that is false, or that says what the program can't vouch for."""
    text, question = _HARMLESS.sub("", sentence.text), is_question(sentence.text)
    text = text if question or plan.lack or plan.note else _WILLING.sub("", text)
    slots, schema = set(PLACEHOLDER.findall(text)), situation.domain.schema
    planned = {*plan.tell, CHOICE, schema.entity, *filter(schema.settable, schema.slots)}
    planned |= {SERVICES} if plan.closing is Closing.HELP else set()
    planned -= {CHOICE} if plan.note is Note.UNBOOKED else set()
    if not slots <= planned or not facts.is_true(sentence, situation, question):
        return None
    if sentence.named and (len(sentence.named) > 1) != plan.listing:
        return None
    if plan.listing and sentence.named and {"and", "or"}.issuperset(facts.words_in(text)):
        return None  # Bare names are no sentence.
    if DETAILS in slots and schema.entity and schema.entity not in slots:
        return None  # What is read back must be whole.
    if (
        not situation.focus
        and slots - {INSTEAD, SERVICES, ALLOWED}
        and (question or not facts.NEGATION.search(text))
    ):
        return None  # Nothing matches, so there is nothing to say such things of.

    points = {Point("tell", slot) for slot in slots if slot in plan.tell}
    if sentence.named:
        points.add(LIST if plan.listing else OFFER)
        points |= {Point("tell", slot) for slot in plan.tell if slot == schema.naming_time}
    if plan.note and _NOTES[plan.note].search(text):
        claims = plan.note is not Note.UNBOOKED and _REPORTS[Outcome.BOOKED].search(text)
        hint = _WHAT_IS_NEEDED.get(situation.faulty, "") if plan.note is Note.UNBOOKED else ""
        return None if claims or hint not in text else points | {Point(plan.note)}
    closes = question or plan.closing is Closing.BYE or "let me know" in text
    if closes and plan.closing in _CLOSINGS and _CLOSINGS[plan.closing].search(text):
        points.add(Point(plan.closing))
    return (_question if question else _statement)(text, points, situation, plan)


def _verb(text: str) -> Action | None:
    """`Cancel your booking` is about cancelling."""
    return next((action for action, verb in _VERBS.items() if verb.search(text)), None)


def _question(text: str, points: set[Point], situation: Situation, plan: Plan) -> set[Point] | None:
    """The user's next yes must mean what the program takes it for, so no question strays from the plan."""
    verb, asked = _verb(text), set(asked_slots(text, situation))
    if facts.NEGATION.search(text) or re.search(r"\b(?:have|has been|are|is) (?:booked|reserved)", text):
        return None
    if f"[{DETAILS}]" in text:
        return points | {Point("confirm", verb)} if verb and verb is plan.confirm else None
    if asked & set(plan.ask):
        return points | {ASK} if not asked & set(situation.slots) and verb in (None, Action.BOOK) else None
    if verb and Point(Closing.AMEND) not in points:
        proposes = verb is Action.BOOK and not re.search(r"\b(?:how|what|which|when)\b", text)
        return points | {Point(Closing.PROPOSE)} if proposes and plan.closing is Closing.PROPOSE else None
    if points:
        return points
    awaited = plan.ask or plan.confirm or plan.closing or plan.note
    strays = asked and situation.focus and not plan.listing and not situation.outcome
    return None if awaited or strays or (asked and INSTEAD in plan.tell) else points


def _statement(text: str, points: set[Point], situation: Situation, plan: Plan) -> set[Point] | None:
    words, slots = set(facts.words_in(text)), set(PLACEHOLDER.findall(text))
    stated = facts.stated_facts(text, situation.domain) if situation.focus else {}
    points |= {Point("tell", slot) for slot in stated if slot in plan.tell}
    bad_news = (
        plan.nomatch or plan.note or plan.lack or situation.outcome is Outcome.FULL or "no" in stated.values()
    )
    if _PROMISE.search(text) or (words & _SORRY and not bad_news):
        return None
    if facts.NEGATION.search(text) or words & {"full", "fully"}:
        if denial := _denial(text, situation, plan):
            return points | denial
        if "no" not in stated.values() or _DOES_NOT_KNOW.search(text):
            return None
    if _verb(text) or DETAILS in slots or _REPORTS[Outcome.BOOKED].search(text):
        return _report(text, points, situation, plan)
    if slots - {*situation.domain.columns} & {*situation.domain.schema.details} and not points - {OFFER}:
        return None  # Only the store knows what is free on a day.
    if points or stated or slots:
        return points
    return points if words <= facts.COURTESY | _SORRY and not _BARE_ANSWER.search(text) else None


def _report(text: str, points: set[Point], situation: Situation, plan: Plan) -> set[Point] | None:
    """A statement about a booking: of what this turn did, or else of one that stands."""
    outcome, verb = situation.outcome, _verb(text)
    if outcome not in _REPORTS:
        recalled = (
            not outcome and not plan.confirm and situation.booking and {REFERENCE, DETAILS} & {*plan.tell}
        )
        return points if recalled and verb in (None, Action.BOOK) and "successful" not in text else None
    if verb not in (None, Action.BOOK, plan.action):
        return None
    booked = _REPORTS[Outcome.BOOKED].search(text) or signs.BOOKED.search(text)
    if outcome is Outcome.CANCELLED and (booked or verb is not Action.CANCEL):
        return None
    # With nothing read back, a changed booking is as good as a new one.
    reported = _REPORTS[outcome].search(text) or (
        booked and (outcome is Outcome.BOOKED or DETAILS not in plan.tell)
    )
    if DETAILS in plan.tell and bool(reported) != (f"[{DETAILS}]" in text):
        return None
    return points | {Point(outcome)} if reported else points or None


def _denial(text: str, situation: Situation, plan: Plan) -> set[Point]:
    """The bad news that a sentence with a negation gives."""
    domain = situation.domain
    if situation.outcome is Outcome.FULL:
        refused = signs.FULL.search(text) and not re.search(
            r"\b(?:have|has been|are) (?:booked|reserved)", text
        )
        return {Point(Outcome.FULL)} if refused else set()
    if plan.nomatch:
        about_search = signs.NO_MATCH.search(text) or re.search(r"\bnothing\b|n't have\b", text)
        return (
            {NOMATCH}
            if about_search and not _verb(text) and facts.covers_the_wishes(text, situation)
            else set()
        )
    spoken_of = {slot for slot in domain.columns if signs.says(text, domain.schema.called(slot))}
    if not _DOES_NOT_KNOW.search(text) or (spoken_of and not spoken_of & {*plan.lack}):
        return set()
    if spoken_of & {*domain.schema.of_type("yesno")} and "whether" not in text:
        return set()  # `I don't have parking` would be taken for a no.
    vague = not spoken_of and re.search(r"\b(?:that|information)\b", text)
    lacking = (
        slot for slot in plan.lack if slot in spoken_of or (vague and (slot == OTHER or not plan.tell))
    )
    return {Point("lack", slot) for slot in lacking}
