"""Several requests as a message for each, since a turn is about one domain and one booking."""

import re
from collections.abc import Sequence

from tod.agent.tracker import Tracker
from tod.booking.consent import REFERENCE_SHAPE, read_consent
from tod.domain.table import Domains
from tod.reading.evidence import Evidence
from tod.reading.places import is_ride
from tod.reading.requests import ASKS_FOR_BOOKINGS, checked_asks
from tod.text import signs
from tod.text.topics import Turning, domains_in, turning

_JOINT = re.compile(
    r"[,.;]? (?:and(?: also| then)?|plus|then|also),? "
    r"(?=(?:(?:i|we)(?:'d|'ll)? (?:also )?(?:need|want|like) |(?:book|get|find)(?: me| us)? )?an? )"
)
_RETURN = re.compile(r"(?:\S+ ){0,4}an? (?:return\b|\w+ back\b)")
_THING = re.compile(r"\ban?(?: \S+){1,2}")
_ALL = re.compile(r"\b(?:both|everything|them all|all of them|all (?:my|our|the) \w+)\b")
_WORDS_TO_THE_NOUN = 6


def split_requests(message: str, domains: Domains, held: Sequence[str], active: str = "") -> list[str]:
    """`message` is as the model reads it, and `held` are the references of the conversation's bookings."""
    if read_consent(message).cancels:
        quoted = list(dict.fromkeys(REFERENCE_SHAPE.findall(message)))
        references = quoted or (held if _ALL.search(message) else [])
        return [f"cancel my booking {each}" for each in references] if len(references) > 1 else [message]
    if len(held) > 1 and ASKS_FOR_BOOKINGS.search(message) and not _spoken_of(message, domains):
        return [f"what did i book with reference {each}?" for each in held]
    for joint in _JOINT.finditer(message):
        left, right = message[: joint.start()], message[joint.end() :]
        first = _spoken_of(signs.wishes(left), domains) or (signs.wishes(left) and _named(left, domains))
        second = _spoken_of(" ".join(right.split()[:_WORDS_TO_THE_NOUN]), domains)
        consent = read_consent(left, tuple(word for each in domains.values() for word in each.schema.booked))
        returns = _RETURN.match(right) and (first or consent.books or read_consent(left).agrees)
        thing = _sought(right, domains)
        if returns or ((second | thing) - first if first else consent.books and thing - {active}):
            verb = "book " if consent.books else "i need "
            return [
                left,
                *split_requests(verb * right.startswith(("a ", "an ")) + right, domains, held, active),
            ]
    return [message]


def unfinished_business(message: str, tracker: Tracker) -> Turning | None:
    """The parts of a message that makes a last request in the active domain, and then turns to another."""
    active = tracker.active
    if not tracker.slots(active):
        return None
    listed = (
        Evidence(message, tracker.domains).listed if re.search(r"\b(?:also|as well|too)\b", message) else []
    )
    names = [(each.domain, message[each.start : each.end]) for each in listed if each.slot == "name"]
    parts = turning(message, tracker.domains, active, [] if is_ride(active) else names)
    if not parts or _spoken_of(parts.before, tracker.domains) - {active.name}:
        return None
    evidence = Evidence(parts.before, tracker.domains)
    consent = read_consent(parts.before, active.schema.booked)
    gives_details = any(each.text not in ("one", "a", "today") for each in evidence.expressions)
    books = active.schema.booking and (consent.books or gives_details) and not consent.withdraws
    return parts if books or checked_asks(evidence, active, (), changes=False) else None


def _spoken_of(text: str, domains: Domains) -> set[str]:
    return domains_in(re.sub(r"\bcar park\b", "", text), domains)


def _sought(request: str, domains: Domains) -> set[str]:
    """The domain of its first noun. A kind counts only after a verb: `find a pool`, but not `and a pool`."""
    thing = " ".join(_THING.findall(request)[:1])
    listed = [] if request.startswith(thing) else Evidence(thing, domains).listed
    kinds = {each.domain for each in listed if domains[each.domain].schema.slots[each.slot].is_noun}
    return _spoken_of(thing, domains) | kinds


def _named(text: str, domains: Domains) -> set[str]:
    return {each.domain for each in Evidence(text, domains).names}
