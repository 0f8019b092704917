"""How much a request to cancel is about. Only one that leaves no doubt is carried out unconfirmed."""

import re
from enum import Enum, auto

from tod.agent.situation import Order
from tod.booking.consent import CANCEL, REFERENCE_SHAPE
from tod.domain.spelling import words_of
from tod.domain.table import Domain
from tod.text import signs

_OF_ANY_BOOKING = (
    "it that this my our your a an at for with in on one off booking bookings reservation please pls thanks "
    "thank you now then instead sorry again after all anymore any more if possible can whole everything "
    "reference ref number contact customer and is"
)


class Scope(Enum):
    WHOLE = auto()
    PART = auto()
    """A night, a ticket, the parking."""
    OTHER = auto()
    """A booking that isn't this one."""
    UNSURE = auto()


def scope_of(message: str, domain: Domain, booking: Order, named: str | None) -> Scope:
    """`named` is the entity that the message names, if any."""
    schema, own = domain.schema, booking.entity.values if booking.entity else {}
    codes = {
        each
        for each in re.findall(r"\b(?=\w*\d)(?=\w*[a-z]{2})\w{7,10}\b", message)
        if each not in own.values()
    }
    codes = {
        each
        for each in codes
        if REFERENCE_SHAPE.fullmatch(each) or not re.search(r"[ap]m|\d(?:st|nd|rd|th)", each)
    }
    if codes - {booking.reference.lower()} or named not in (None, own.get(schema.entity or "")):
        return Scope.OTHER
    verb = re.search(CANCEL, message)
    rest = re.split(r"[.?!,;]", message[verb.end() :])[0] if verb else ""
    known = [
        _OF_ANY_BOOKING,
        booking.reference,
        domain.name,
        *schema.words,
        *own.values(),
        *booking.details.values(),
    ]
    known += [f"{word} {word}s" for word in schema.booked]
    unknown = set(words_of(rest)) - set(words_of(" ".join(known)))
    parts = [word for slot in schema.of_type("number", "yesno") for word in schema.slots[slot].words]
    counted = re.search(r"\b(?:one|two|three|\d\d?) (?:of|\w+s?\b(?<!please))", rest) and "one at" not in rest
    if signs.says(" ".join(unknown), tuple(parts)) or (counted and signs.says(rest, tuple(parts))):
        return Scope.PART
    return Scope.UNSURE if unknown else Scope.WHOLE
