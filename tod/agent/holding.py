"""The model's plan without what can't be done, and with what the user is owed."""

import re
from dataclasses import replace

from tod.agent.situation import Situation
from tod.booking.consent import read_consent
from tod.domain.schema import CONTACTS
from tod.text import signs
from tod.text.plan import (
    ALLOWED,
    CHOICE,
    DETAILS,
    INSTEAD,
    OTHER,
    REFERENCE,
    TERMS,
    Action,
    Closing,
    Note,
    Outcome,
    Plan,
)

_CURIOUS = re.compile(r"\binfo(?:rmation)?\b(?! (?:i|we) need)|\btell me (?:\w+ ){0,3}about\b|\bdetails\b")
_WANTS_ALL = re.compile(r"\b(?:more|all(?: of)?(?: the| their)?) (?:info|details)|\btell me more\b")
_WANTS_ONE = re.compile(
    r"\b(?:suggest|recommend|pick|choose) (?:one|your fav)|\byou (?:suggest|recommend)\W*$"
)


def requested(plan: Plan, situation: Situation) -> Plan:
    """With the booking that the user wants, where the model only asks for a detail of it once more."""
    domain, consent = situation.domain, read_consent(situation.message, situation.domain.schema.booked)
    if plan.action or plan.confirm or not domain.schema.booking or consent.withdraws or consent.cancels:
        return plan
    if situation.booking:
        return replace(plan, tell=(*plan.tell, REFERENCE)) if consent.books and not situation.stated else plan
    receipt = {REFERENCE, *domain.columns * situation.assigned} & {*situation.asks}
    missing = {*plan.ask} & {*situation.needs} - {*domain.columns}
    insists = missing & {*situation.asked} and (consent.books or consent.agrees or situation.stated)
    under_way = situation.slots.keys() & domain.schema.details or situation.known
    chosen = situation.known or len(situation.matches) == 1 or not _route(situation)
    return replace(plan, action=Action.BOOK) if (receipt or insists) and under_way and chosen else plan


def hold(plan: Plan, situation: Situation) -> Plan:
    """`plan` has been settled, so its action and confirmation stand."""
    if news := _bad_news(plan, situation):
        return news
    asks = situation.asks
    idle = plan == Plan(closing=Closing.MORE) and not (
        situation.slots or situation.offered or situation.booking
    )
    sought = signs.says(situation.message, (situation.domain.name, *situation.domain.schema.words))
    greets = (plan.closing is Closing.HELP or idle) and sought and not asks
    if greets or (plan.closing is Closing.PROPOSE and situation.assigned):
        plan = replace(plan, ask=_route(situation), offer=not _route(situation), closing=None)
    ask = () if plan.confirm else tuple(slot for slot in plan.ask if _open(slot, situation))
    held = replace(
        plan,
        nomatch=False,
        listing=False,
        note=situation.note,
        tell=_tell(plan, situation),
        lack=(*situation.unknown, *[OTHER] * (OTHER in asks)),
        ask=ask,
        closing=None if ask or plan.confirm else _closing(plan, situation),
    )
    nameable = situation.domain.schema.entity and situation.focus and situation.note is not Note.UNBOOKED
    lists = (plan.listing or CHOICE in asks) and len(situation.candidates) > 1
    facts = {*asks} & {*situation.domain.schema.of_type(*CONTACTS)}  # A list has no room for them.
    if nameable and lists and not (plan.action or plan.confirm or facts):
        return Plan(listing=True, note=held.note, lack=held.lack)
    held = replace(
        held, offer=bool(nameable and (plan.offer or plan.listing or _owes_a_name(held, situation)))
    )
    if held.offer and not (situation.domain.schema.booking or situation.offered or held.ask):
        # Where nothing is booked, users must find their own way.
        addresses = (each for each in situation.domain.schema.of_type("address") if each in situation.facts)
        held = replace(held, tell=tuple(dict.fromkeys((*held.tell, *addresses))))
    if held != Plan():
        return held
    return (
        Plan(ask=_route(situation)) if _route(situation) and situation.stated else Plan(closing=Closing.MORE)
    )


def _bad_news(plan: Plan, situation: Situation) -> Plan | None:
    """What leaves no room in the reply for anything else."""
    instead = (INSTEAD,) * bool(situation.instead)
    if situation.note in (Note.INVALID, Note.UNCLEAR):
        ask = (situation.faulty,) * (situation.note is Note.INVALID)
        return Plan(note=situation.note, tell=(ALLOWED,), ask=ask)
    if situation.note is Note.UNBOOKED and situation.faulty:
        return Plan(note=situation.note)  # The reply asks for the reference.
    if situation.outcome is Outcome.FULL:
        return Plan(plan.action, tell=(*plan.tell, *instead))
    seeks = _searched(situation) or plan.nomatch or plan.offer or plan.ask or {*situation.asks} - {OTHER}
    if seeks and not (situation.focus or situation.note or plan.action):
        return Plan(nomatch=True, tell=instead)
    return None


def _searched(situation: Situation) -> bool:
    schema = situation.domain.schema
    return any(schema.slots[slot].search or slot == schema.entity for slot in situation.stated)


def _owes_a_name(plan: Plan, situation: Situation) -> bool:
    """Nobody is booked into, or told about, an entity without knowing which. A search gets a result."""
    domain = situation.domain
    narrows = any(slot in domain.columns or situation.known for slot in plan.ask)
    return bool(
        ((plan.tell or situation.unknown) and not situation.last_named)
        or (plan.closing is Closing.PROPOSE and not situation.known)
        or (_searched(situation) and not (narrows or plan.action or plan.tell))
        or (situation.rewished and not narrows and (plan.tell or plan.ask or plan.closing is Closing.PROPOSE))
        or (plan.action and situation.named and _had_a_choice(situation))
        or (_WANTS_ONE.search(situation.message) and not situation.known and not _route(situation))
        or plan.confirm
        or plan.note is Note.EXHAUSTED
        or {domain.schema.entity, CHOICE} & {*situation.asks}
    )


def _had_a_choice(situation: Situation) -> bool:
    domain = situation.domain
    return (
        len(domain.search({s: value for s, value in situation.slots.items() if s != domain.schema.entity}))
        > 1
    )


def _route(situation: Situation) -> tuple[str, ...]:
    """What must be known before anything can be offered, such as the ends of a journey."""
    return tuple(slot for slot in situation.needs if slot in situation.domain.columns or situation.assigned)


def _tell(plan: Plan, situation: Situation) -> tuple[str, ...]:
    domain, slots, facts = situation.domain, situation.slots, situation.facts
    owed = [DETAILS, *[TERMS] * bool(situation.terms), *plan.tell]
    if plan.offer and not situation.assigned:  # With two Londons, an offer says which.
        owed += [
            slot for slot in domain.schema.of_type("place") if slots.get(slot) not in (None, facts.get(slot))
        ]
        owed += [slot for slot in situation.when if domain.schema.nameable and not situation.read_back]
    contacts = domain.schema.of_type(*CONTACTS)
    if not situation.assigned:
        volunteered = _volunteered(plan, situation)
        owed = [
            slot
            for slot in (*owed, *volunteered)
            if slot not in contacts or slot in (*volunteered, *situation.asks)
        ]
    if situation.outcome in (Outcome.BOOKED, Outcome.CHANGED):
        owed += [REFERENCE, *domain.columns * situation.assigned]
    worth = {REFERENCE, DETAILS, TERMS, *domain.columns, *slots.keys() & situation.asks} - {
        domain.schema.entity
    }
    sayable = worth & {*situation.fillable(), *facts}
    return tuple(slot for slot in dict.fromkeys((*owed, *situation.asks)) if slot in sayable)


def _volunteered(plan: Plan, situation: Situation) -> list[str]:
    """The contact details to give unasked."""
    schema, message = situation.domain.schema, situation.message
    contacts = [slot for kind in CONTACTS for slot in schema.of_type(kind)]
    if situation.asks or situation.outcome or plan.confirm:
        return []
    describes = plan.tell or (plan.offer and situation.known)
    curious, planned = _CURIOUS.search(message) and describes, {*contacts} & {*plan.tell}
    if (_WANTS_ALL.search(message) and describes) or (not schema.booking and (curious or planned)):
        return contacts
    return [slot for slot in schema.of_type("address") if curious and slot in planned]


def _open(slot: str, situation: Situation) -> bool:
    """Whether there is a point in asking for the slot."""
    schema = situation.domain.schema
    if slot not in schema.slots or not schema.settable(slot) or slot in situation.slots:
        return False
    if slot in schema.details:
        group = next((each for each in schema.booking.groups if slot in each), ()) if schema.booking else ()
        return bool(group) and group[0] in situation.needs
    return len(situation.matches) > 1 and not (schema.entity in situation.stated and not situation.named)


def _closing(plan: Plan, situation: Situation) -> Closing | None:
    if (plan.closing is Closing.AMEND and not situation.booking) or (situation.outcome and not plan.closing):
        return Closing.MORE
    if plan.closing is not Closing.PROPOSE:
        return plan.closing
    booked = situation.booking and situation.booking.entity == situation.focus
    if not situation.domain.schema.booking or not situation.focus or booked or plan.action or situation.note:
        return Closing.MORE
    return Closing.PROPOSE
