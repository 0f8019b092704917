"""The model's plan without what can't be done, and with what the user is owed."""

from dataclasses import replace

from tod.agent.situation import Situation
from tod.text.plan import ALLOWED, CHOICE, DETAILS, INSTEAD, OTHER, REFERENCE, Closing, Note, Outcome, Plan


def hold(plan: Plan, situation: Situation) -> Plan:
    """`plan` has been settled, so its action and confirmation stand."""
    domain, schema, asks = situation.domain, situation.domain.schema, situation.asks
    searched = any(schema.slots[slot].search or slot == schema.entity for slot in situation.stated)
    lack = (*situation.unknown, *[OTHER] * (OTHER in asks))
    if situation.note in (Note.INVALID, Note.UNCLEAR):
        ask = (situation.faulty,) * (situation.note is Note.INVALID)
        return Plan(note=situation.note, tell=(ALLOWED,), ask=ask)
    if situation.outcome is Outcome.FULL:
        return Plan(plan.action, tell=(INSTEAD,) * bool(situation.instead))
    seeks = searched or plan.nomatch or plan.offer or plan.ask or set(asks) - {OTHER}
    if seeks and not (situation.focus or situation.note or plan.action):
        return Plan(nomatch=True, tell=(INSTEAD,) * bool(situation.instead))

    greets = plan.closing is Closing.HELP and situation.sought and not asks
    if greets or (plan.closing is Closing.PROPOSE and situation.assigned):
        plan = replace(plan, ask=_route(situation), offer=not _route(situation), closing=None)
    tell = _tell(plan, situation)
    ask = () if plan.confirm else tuple(slot for slot in plan.ask if _open(slot, situation))
    closing = None if ask or plan.confirm else _closing(plan, situation)
    acts = plan.action or plan.confirm
    listing = (plan.listing or CHOICE in asks) and len(situation.candidates) > 1 and not acts
    # Nobody should be booked into, or told about, an entity that they haven't heard of.
    unnamed = not situation.known and (tell or situation.unknown or closing is Closing.PROPOSE)
    narrows = any(slot in domain.columns for slot in ask) or (ask and situation.known)
    result = searched and not (narrows or acts or (tell and situation.offered))
    owed = unnamed or result or plan.confirm or {schema.entity, CHOICE} & {*asks}
    offer = plan.offer or plan.listing or owed or situation.note is Note.EXHAUSTED
    if not schema.entity or not situation.focus or situation.note is Note.UNBOOKED:
        offer = listing = False
    if listing:
        tell, closing = (), None
    held = replace(
        plan,
        nomatch=False,
        note=situation.note,
        offer=bool(offer) and not listing,
        listing=listing,
        tell=tell,
        lack=lack,
        ask=ask,
        closing=closing,
    )
    if held == Plan():
        missing = _route(situation)
        return Plan(ask=missing) if missing and situation.stated else Plan(closing=Closing.MORE)
    return held


def _route(situation: Situation) -> tuple[str, ...]:
    """What must be known before anything can be offered, such as the ends of a journey."""
    return tuple(slot for slot in situation.needs if slot in situation.domain.columns or situation.assigned)


def _tell(plan: Plan, situation: Situation) -> tuple[str, ...]:
    domain, sayable = situation.domain, situation.fillable() | {*situation.facts}
    receipt = [REFERENCE, *domain.columns * situation.assigned]
    made = situation.outcome in (Outcome.BOOKED, Outcome.CHANGED)
    # With two Londons, an offer says which.
    vague = [
        s
        for s in domain.schema.of_type("place")
        if situation.slots.get(s) not in (None, situation.facts.get(s))
    ]
    owed = dict.fromkeys(
        (
            DETAILS,
            *plan.tell,
            *vague * (plan.offer and not situation.assigned),
            *receipt * made,
            *situation.asks,
        )
    )
    told = (
        REFERENCE,
        DETAILS,
        *domain.columns,
        *(slot for slot in situation.asks if slot in situation.slots),
    )
    return tuple(slot for slot in owed if slot in sayable and slot in told and slot != domain.schema.entity)


def _open(slot: str, situation: Situation) -> bool:
    """Whether there is a point in asking for the slot."""
    schema = situation.domain.schema
    if slot not in schema.slots or not schema.settable(slot) or slot in situation.slots:
        return False
    if slot in schema.details:
        group = next((each for each in schema.booking.groups if slot in each), ()) if schema.booking else ()
        return bool(group) and group[0] in situation.needs
    return len(situation.matches) > 1


def _closing(plan: Plan, situation: Situation) -> Closing | None:
    if plan.closing is Closing.AMEND and not situation.booking:
        return Closing.MORE
    if plan.closing is not Closing.PROPOSE:
        return plan.closing
    booked = situation.booking and situation.booking.entity == situation.focus
    if not situation.domain.schema.booking or not situation.focus or booked or plan.action or situation.note:
        return Closing.MORE
    return Closing.PROPOSE
