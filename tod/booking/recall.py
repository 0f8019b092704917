"""Which stored bookings a conversation may read, change and cancel."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace

from tod.agent.situation import Order
from tod.agent.tracker import Tracker
from tod.booking.diary import Diary
from tod.booking.store import CONFIRMED
from tod.domain.table import Domains
from tod.reading.personal import CONTACT, is_phone, same_phone
from tod.text.update import Change, Update

Gate = Callable[[str, Collection[str], Collection[str]], bool]
"""Whether a quoted reference opens its booking, given the phones that it records and those that were typed.

It is asked about references that don't exist too, so that it can count guesses.
"""


def proves(recorded: Collection[str], phones: Collection[str]) -> bool:
    return any(same_phone(phone, each) for phone in phones for each in recorded)


def phone_if_recorded(reference: str, recorded: Collection[str], phones: Collection[str]) -> bool:
    """The gate of a console, whose user could read the store anyway."""
    return not recorded or proves(recorded, phones)


def standing(
    own: Collection[str],
    quoted: Iterable[str],
    phones: Collection[str],
    domains: Domains,
    diary: Diary,
    gate: Gate,
) -> dict[str, tuple[str, Order | None]]:
    """The conversation's `own` bookings as they are now, and any that is `quoted` and passes the `gate`.

    One whose row has left the table has no order.
    """
    held = {}
    for reference in (*own, *quoted):
        stored = diary.store.find(reference)
        if stored and (stored.status != CONFIRMED or stored.domain not in domains):
            stored = None
        # By its shape, since the slot may have been renamed or removed after the booking was made.
        recorded = [value for value in stored.details.values() if is_phone(value)] if stored else []
        if (reference in own or gate(reference, recorded, phones)) and stored:
            held[reference] = stored.domain, diary.recalled(domains[stored.domain], stored)
    return held


def phones_given(update: Update, tracker: Tracker) -> list[str]:
    """In this message or an earlier one."""
    earlier = (
        Change(name, slot, value) for name, own in tracker.belief.items() for slot, value in own.items()
    )
    return [str(each.value) for each in (*update.changes, *earlier) if _is_contact(each, tracker.domains)]


def without_proof(update: Update, quoted: list[Order], domains: Domains) -> Update:
    """A phone number that only shows whose booking it is changes nothing, however it is spelled."""
    stored = [value for order in quoted for value in order.details.values()]
    kept = (
        each
        for each in update.changes
        if not (_is_contact(each, domains) and any(same_phone(str(each.value), value) for value in stored))
    )
    return replace(update, changes=tuple(kept))


def _is_contact(change: Change, domains: Domains) -> bool:
    return change.domain in domains and change.slot in domains[change.domain].schema.of_type(CONTACT)
