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
)  # fmt: skip

_HARMLESS = re.compile(r"\b(?:no (?:problem|worries)|not a problem|(?:don't|do not) hesitate|or not)\b")
_SORRY = re.compile(r"\b(?:sorry|afraid|unfortunately|apologize)\b")
_VERBS = {
    Action.BOOK: re.compile(r"\b(?:book|booked|bookings?|reserved?|reservations?)\b"),
    Action.CHANGE: re.compile(r"\b(?:changed?|moved)\b"),
    Action.CANCEL: re.compile(r"\bcancel(?:led)?\b"),
}
_PROMISE = re.compile(r"\b(?:i will|i'll|let me|we will)\b")
_DONE = re.compile(r"\b(?:booked|reserved|successful(?:ly)?|confirmed|completed?|done|set|made)\b")
_DOES_NOT_KNOW = re.compile(
    r"\b(?:i|we) (?:don't|do not) (?:have|know)|\b(?:i|we) have no\b|(?:n't|not) listed|can't help"
)
_NOTES = {
    Note.INVALID: re.compile(r"\[allowed\]"),
    Note.UNCLEAR: re.compile(r"\[allowed\].*\?"),
    Note.EXHAUSTED: re.compile(r"\b(?:only (?:one|\w+ that|match|option)|no other|any other|nothing else)\b"),
    Note.UNBOOKED: re.compile(r"\bno booking\b|\bnothing (?:is )?booked\b|n't (?:have|see) a booking\b"),
}
_CLOSINGS = {
    Closing.MORE: signs.MORE,
    Closing.BYE: signs.BYE,
    Closing.HELP: re.compile(r"\[services\]|\b(?:how|what) (?:can|may) i (?:help|assist|do)"),
    Closing.AMEND: re.compile(r"\bwhat\b.*\bchange\b"),
}


def is_question(text: str) -> bool:
    return signs.QUESTION.search(text) is not None


def asked_slots(text: str, situation: Situation) -> list[str]:
    slots = situation.domain.schema.slots
    return [name for name in slots if is_question(text) and signs.asks_for(text, name, slots[name])]


def judge(sentence: Sentence, situation: Situation, plan: Plan) -> set[Point] | None:
    """`None` for a sentence that is false, or that says what the program can't vouch for."""
    text, question = _HARMLESS.sub("", sentence.text), is_question(sentence.text)
    slots = set(PLACEHOLDER.findall(text))
    phrases = slots & {DETAILS, INSTEAD, ALLOWED}
    if not facts.is_true(sentence, situation, question) or not phrases <= set(plan.tell):
        return None
    if (len(sentence.named) > 1 and not plan.listing) or (len(sentence.named) == 1 and plan.listing):
        return None
    points = {Point("tell", slot) for slot in slots if slot in plan.tell}
    if sentence.named:
        points.add(LIST if plan.listing else OFFER)
    if plan.note and _NOTES[plan.note].search(text):
        return None if _DONE.search(text) and plan.note is not Note.UNBOOKED else points | {Point(plan.note)}
    if plan.closing in _CLOSINGS and _CLOSINGS[plan.closing].search(text):
        points.add(Point(plan.closing))
    if not situation.focus and slots - {INSTEAD, SERVICES} and (question or not facts.NEGATION.search(text)):
        return None  # Nothing matches, so there is nothing to say such things of.
    return (_question if question else _statement)(text, points, situation, plan)


def _question(text: str, points: set[Point], situation: Situation, plan: Plan) -> set[Point] | None:
    """The user's next yes must mean what the program takes it for, so no question strays from the plan."""
    verbs = {action for action, verb in _VERBS.items() if verb.search(text)}
    asked = asked_slots(text, situation)
    if facts.NEGATION.search(text) or re.search(r"\b(?:have|has been|are|is) (?:booked|reserved)", text):
        return None
    if plan.confirm and verbs:
        right = max(verbs, key=list(Action).index) is plan.confirm and not asked
        return points | {Point("confirm", plan.confirm)} if right and f"[{DETAILS}]" in text else None
    if set(asked) & set(plan.ask):
        return (
            points | {ASK} if not set(asked) & set(situation.slots) and Action.CANCEL not in verbs else None
        )
    if Point(Closing.AMEND) in points:
        return points
    if verbs:
        proposes = (
            plan.closing is Closing.PROPOSE
            and verbs == {Action.BOOK}
            and not re.search(r"\b(?:how|what|which|when)\b", text)
        )
        return points | {Point(Closing.PROPOSE)} if proposes else None
    if points:
        return points
    awaited = plan.ask or plan.confirm or plan.closing or plan.note or INSTEAD in plan.tell
    return (
        None
        if awaited or (asked and situation.focus and not plan.listing and not situation.outcome)
        else points
    )


def _statement(text: str, points: set[Point], situation: Situation, plan: Plan) -> set[Point] | None:
    domain, outcome = situation.domain, situation.outcome
    stated = facts.stated_facts(text, domain) if situation.focus else {}
    points |= {Point("tell", slot) for slot in stated if slot in plan.tell}
    bad_news = plan.nomatch or plan.note or plan.lack or outcome is Outcome.FULL or "no" in stated.values()
    if _PROMISE.search(text) or (_SORRY.search(text) and not bad_news):
        return None
    if facts.NEGATION.search(text) or re.search(r"\bfull(?:y|\b)", text):
        if denial := _denial(text, situation, plan):
            return points | denial
        if "no" not in stated.values() or _DOES_NOT_KNOW.search(text):
            return None

    verbs = {action for action, verb in _VERBS.items() if verb.search(text)}
    made = outcome in (Outcome.BOOKED, Outcome.CHANGED)
    if Action.CANCEL in verbs:
        return (
            points | {Point(Outcome.CANCELLED)}
            if outcome is Outcome.CANCELLED and "cancelled" in text
            else None
        )
    if Action.CHANGE in verbs:
        return points | {Point(Outcome.CHANGED)} if outcome is Outcome.CHANGED else None
    if verbs or _DONE.search(text):
        if made:
            return points | ({Point(outcome)} if _DONE.search(text) or signs.BOOKED.search(text) else set())
        standing = (
            situation.booking and not outcome and not plan.confirm and {REFERENCE, DETAILS} & set(plan.tell)
        )
        return points if standing and not re.search(r"\bsuccessful", text) else None
    if f"[{DETAILS}]" in text and (plan.confirm or outcome is Outcome.CANCELLED):
        return None
    if re.search(r"\b(?:available|availability)\b", text) and re.search(
        r"\[(?:day|time|people|stay)\]", text
    ):
        return None  # Only the store knows.

    wishes = set(PLACEHOLDER.findall(text)) - {CHOICE, REFERENCE, DETAILS, INSTEAD, SERVICES, *domain.columns}
    if wishes and not (made or points):
        return None
    if points or stated or "[" in text:
        return points
    words = set(facts.words_in(text)) - {"sorry", "afraid", "unfortunately", "apologize"}
    answers = re.search(r"\b(?:it|they|that|this) (?:is|does|do|was|will|has|can)\b|\bit's\b", text)
    return points if words <= facts.COURTESY and not answers and words != {"yes"} else None


def _denial(text: str, situation: Situation, plan: Plan) -> set[Point]:
    """The bad news that a sentence with a negation gives."""
    schema = situation.domain.schema
    if situation.outcome is Outcome.FULL:
        refused = signs.FULL.search(text) and not re.search(
            r"\b(?:have|has been|are) (?:booked|reserved)", text
        )
        return {Point(Outcome.FULL)} if refused else set()
    if plan.nomatch:
        about_search = signs.NO_MATCH.search(text) or re.search(r"\bnothing\b|n't have\b", text)
        true = (
            about_search and not _VERBS[Action.BOOK].search(text) and facts.covers_the_wishes(text, situation)
        )
        return {NOMATCH} if true else set()
    if not _DOES_NOT_KNOW.search(text):
        return set()
    spoken_of = {
        slot for slot in situation.domain.columns if signs.says(text, schema.slots[slot].words or (slot,))
    }
    if spoken_of and not spoken_of & set(plan.lack):
        return set()
    vague = re.search(r"\b(?:that|information)\b", text) and not spoken_of
    return {
        Point("lack", slot)
        for slot in plan.lack
        if slot in spoken_of or (vague and (slot == OTHER or not plan.tell))
    }
