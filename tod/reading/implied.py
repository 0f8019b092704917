"""What a message gives without spelling it: the way back, an hour later, the third one, a part of the day."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from itertools import islice

from tod.agent.tracker import Tracker
from tod.domain.dates import Day
from tod.domain.dialogue import DONTCARE
from tod.domain.table import Domain
from tod.domain.values import clock, magnitude, parse_time
from tod.reading.comparing import compared
from tod.reading.evidence import Evidence
from tod.reading.places import is_ride
from tod.text import patterns, signs
from tod.text.update import Change, Not, Pointer, SameAs

_MINUTES = {"min": 1, "hour": 60, "day": 24 * 60, "week": 7 * 24 * 60}
_STEP = re.compile(
    r"\b(?:(?<!no )(?:earlier|sooner|(?P<later>later))(?! than)|one before|(?P<after>one after))\b"
)
_AN_ALTERNATIVE = re.compile(r"\b(?:any\w*|some\w*|one|an?|bit|still)\b(?! changes?\b)|^\w+\W*$")
_BACK = re.compile(
    r"\b(?:return|(?:come|coming|go|going|get|train|taxi|cab|one|way|trip|journey) back)\b"
    r"(?! (?:to|with) (?:you|that|this)\b| later\W*$)"
)
_PARTS = {
    "morning": "06:00",
    "lunchtime": "12:00",
    "afternoon": "12:00",
    "evening": "17:00",
    "tonight": "17:00",
}
_PART = re.compile(rf"(?<!good )\b(?:{'|'.join(_PARTS)})\b")
_ANOTHER = re.compile(r"\b(?:what else (?:is there|do you have|have you got)|another one|any others)\W*$")
_LIFTS = re.compile(
    r"(?:n't|\bnot) (?:\w+ )?(?:important|matter|care|mind|fuss\w*|bothered|picky)\b"
    r"|(?<!n't )(?<!not )\b(?:ignore|forget|drop|scrap|skip|never ?mind|flexible|regardless of|without the)\b"
)
_STRESS = re.compile(r"\b(?:actual|proper|real|(?:sure (?:that )?it(?:'s| is)|(?:must|to|should) be) an?) $")
_STRESS_AFTER = re.compile(r" (?:for sure|specifically|only|type of|type(?=[.!]|$))")
_DENIED = re.compile(r"(?:\bnot|n't|\bnever)\b[^.,;!?]*$")
_AREA = "area"
_NEAR = f"(?:{patterns.NEAR}|same area as)"
_IN_TIME = re.compile(r"\b(?:(?:in|on) time|(?:before|by) (?:my|our|the) (?:reservation|book\w+|table))\b")
_ORDINAL = re.compile(r"\bthe (first|second|third|last)(?: one| option| place|\W*$| please)")


def implied(evidence: Evidence, domain: Domain, given: list[Change], tracker: Tracker) -> Iterator[Change]:
    """Changes to make besides those `given`, or in place of them."""
    message, held = evidence.message, tracker.slots(domain)
    yield from _unwanted(evidence, domain, given)
    yield from _lifted(evidence, domain, given, held)
    yield from _insisted(evidence, domain, given)
    if "cancel" in message:
        return
    if evidence.shift:
        yield from _shifted(evidence.shift, domain, held)
        return
    yield from _way_back(message, domain, {each.slot for each in given}, held)
    yield from _between(message, domain, given, tracker)
    yield from _beside(evidence, domain, given, tracker)
    yield from _in_time(message, domain, given, tracker)
    yield from compared(message, domain, given, tracker)
    entity = domain.schema.entity
    if not entity or any(each.slot == entity and isinstance(each.value, str) for each in given):
        return
    timetable = any(slot in domain.columns for slot in domain.schema.of_type("time"))
    nouns = "|".join(map(re.escape, ("one", domain.name, *domain.schema.words)))
    extreme = re.search(rf"\b(?:(last|(?<!at the )latest)|first|earliest)(?: (?:{nouns})|\W*$)", message)
    if (
        timetable
        and extreme
        and len(tracker.shortlists[domain.name].options) < 2
        and " after " not in message
    ):
        yield Change(domain.name, entity, Pointer.LATEST if extreme[1] else Pointer.EARLIEST)
    elif (ordinal := _ORDINAL.search(message)) and tracker.spoken_of(domain) and "booking" not in message:
        yield Change(domain.name, entity, Pointer(ordinal[1]))
    elif not given and _ANOTHER.search(message) and tracker.spoken_of(domain) and not _STEP.search(message):
        yield Change(domain.name, entity, Pointer.ANOTHER)
    else:
        yield from _departure(evidence, domain, given, tracker)


def _unwanted(evidence: Evidence, domain: Domain, given: list[Change]) -> Iterator[Change]:
    """`Not Chinese`, unless the message gives something in its place."""
    places = domain.schema.of_type("place")
    for found in filter(evidence.negated, evidence.listed):
        if found.domain != domain.name or found.value == domain.name or found.slot in places:
            continue
        if not (any(each.slot == found.slot for each in given) or evidence.gives(domain, found.slot)):
            yield Change(domain.name, found.slot, Not(found.value))


def _lifted(
    evidence: Evidence, domain: Domain, given: list[Change], held: dict[str, str]
) -> Iterator[Change]:
    """`The price isn't important any more`."""
    clauses = [each for each in re.split(r"[.,;!?]| but | and ", evidence.message) if _LIFTS.search(each)]
    for slot in domain.schema.of_type("category", "number", "price") if clauses else ():
        wished = slot in held and domain.schema.slots[slot].search
        untouched = not evidence.gives(domain, slot) and all(each.slot != slot for each in given)
        if wished and untouched and any(signs.says(each, domain.schema.called(slot)) for each in clauses):
            yield Change(domain.name, slot, DONTCARE)


def _insisted(evidence: Evidence, domain: Domain, given: list[Change]) -> Iterator[Change]:
    """`A hotel` is any place to stay, but `a proper hotel` is that kind of one."""
    for found in evidence.listed:
        stressed = evidence.before(found, _STRESS) or _STRESS_AFTER.match(evidence.message, found.end)
        own = found.value == found.domain == domain.name and all(each.slot != found.slot for each in given)
        if (
            own
            and stressed
            and not evidence.before(found, _DENIED)
            and not evidence.gives(domain, found.slot)
        ):
            yield Change(domain.name, found.slot, found.value)


def _shifted(shift: re.Match[str], domain: Domain, held: dict[str, str]) -> Iterator[Change]:
    size = {"half an": 0.5, "a": 1, "an": 1}.get(shift["size"]) or int(shift["size"])
    minutes = (
        size * _MINUTES[shift["unit"]] * (1 if (shift["first"] or shift["last"]) in ("back", "later") else -1)
    )
    for slot, value in held.items():
        if shift["unit"] in ("day", "week") and isinstance(value, Day):
            yield Change(domain.name, slot, (value.date + timedelta(minutes=minutes)).isoformat())
        elif (
            shift["unit"] in ("min", "hour")
            and slot in domain.schema.of_type("time")
            and parse_time(value) == value
        ):
            shifted = clock(magnitude(value) + minutes)
            yield Change(domain.name, slot, shifted + " am" * (shifted < "12"))


def _way_back(message: str, domain: Domain, given: set[str], held: dict[str, str]) -> Iterator[Change]:
    ends, times = domain.schema.of_type("place"), domain.schema.of_type("time")
    if len(ends) == 2 and held.keys() >= {*ends} and not given & {*ends} and _BACK.search(message):
        yield from (
            Change(domain.name, end, held[other]) for end, other in zip(ends, ends[::-1], strict=True)
        )
        yield from (Change(domain.name, slot, Pointer.NONE) for slot in times if slot in held.keys() - given)


def _between(message: str, domain: Domain, given: list[Change], tracker: Tracker) -> Iterator[Change]:
    """`A taxi between the two` goes from the place that was spoken of first, unless one end is given."""
    if not is_ride(domain) or not re.search(r"\bbetween (?:the (?:two|2)|both|them|those|these)\b", message):
        return
    ends = domain.schema.of_type("place")
    places = [
        Change(domain.name, ends[0], SameAs(name))
        for name in tracker.belief
        if tracker.domains[name].schema.of_type("name") and tracker.spoken_of(tracker.domains[name])
    ]
    held = tracker.slots(domain) | {
        each.slot: place for each in given if each.slot in ends and (place := tracker.resolve(each))
    }
    if len({held.get(end) for end in ends}) == 1:
        held.pop(ends[0], None)  # One place can't be both ends.
    free = [each for each in places if tracker.resolve(each) not in map(held.get, ends)]
    missing = [end for end in ends if end not in held]
    if len(places) == 2 and len(free) == len(missing):
        yield from (replace(each, slot=end) for each, end in zip(free, missing, strict=True))


def _beside(evidence: Evidence, domain: Domain, given: list[Change], tracker: Tracker) -> Iterator[Change]:
    """`Near the hotel` is in its area, whichever area the model took that for."""
    guesses = [each.value for each in given if each.slot == _AREA]
    settled = guesses[0] in (DONTCARE, Pointer.NONE) if guesses else _AREA in tracker.slots(domain)
    if _AREA not in domain.schema.slots or settled or evidence.gives(domain, _AREA):
        return
    for name in reversed([each for each in tracker.belief if each != domain.name]):
        other, change = tracker.domains[name], Change(domain.name, _AREA, SameAs(name))
        known = row.values.items() if (row := tracker.spoken_of(other)) else ()
        nouns = other.schema.of_type("name") + [s for s, slot in other.schema.slots.items() if slot.is_noun]
        called = (value for slot, value in (*known, *tracker.slots(other).items()) if slot in nouns)
        words = "|".join(map(re.escape, (name, *other.schema.words, *called)))
        near = rf"\b(?:{_NEAR} (?:the |my |our )?(?:{words})|nearby\W*$|nearby[.?!])"
        if re.search(near, evidence.message) and tracker.resolve(change):
            yield change
            return


def _in_time(message: str, domain: Domain, given: list[Change], tracker: Tracker) -> Iterator[Change]:
    """A ride `in time for my table` arrives by the time of that."""
    times, known = domain.schema.of_type("time"), {*tracker.slots(domain), *(each.slot for each in given)}
    if is_ride(domain) and len(times) == 2 and not known & {*times} and _IN_TIME.search(message):
        venues = (name for name in reversed(tracker.belief) if tracker.domains[name].schema.of_type("name"))
        changes = (Change(domain.name, times[1], SameAs(name)) for name in venues)
        yield from islice(filter(tracker.resolve, changes), 1)


def _departure(evidence: Evidence, domain: Domain, given: list[Change], tracker: Tracker) -> Iterator[Change]:
    """In a timetable, where the message has no time of its own."""
    schema, message = domain.schema, evidence.message
    limits = [slot for slot in schema.of_type("time") if schema.slots[slot].bound == "min"]
    timed = any(each.slot in schema.of_type("time") for each in given)
    if not limits or timed or any(each.kind == "time" for each in evidence.expressions):
        return
    if part := _PART.search(message):
        yield Change(domain.name, limits[0], _PARTS[part[0]])
    elif (step := _STEP.search(message)) and tracker.spoken_of(domain):
        passes_on = any(each.value is Pointer.ANOTHER for each in given)
        if passes_on or (not given and _AN_ALTERNATIVE.search(message) and "book" not in message):
            later = step["later"] or step["after"]
            yield Change(domain.name, schema.entity or "", Pointer.LATER if later else Pointer.EARLIER)
