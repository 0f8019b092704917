"""The model's update for a message, checked. Where the check finds a gap, the model is asked again."""

import re
from dataclasses import replace

from tod.agent.tracker import Tracker
from tod.agent.writer import Writer
from tod.decoding.request import Job
from tod.domain.table import Domain
from tod.reading.evidence import Evidence, Listed
from tod.reading.grounding import Grounding
from tod.reading.places import is_ride
from tod.text import signs
from tod.text.update import Update, read_update, write_update

_AMENDS = re.compile(r"\b(?:change|move|push|cancel)\b")
_SOUGHT = re.compile(r"\b(?:for|need|want|find|about|like)(?: me)? an? $")
_NO_LANDMARK = "".join(
    f"(?<!{word} the )(?<!{word} my )" for word in ("near", "to", "from", "by", "as", "as for")
)


def read_message(writer: Writer, tracker: Tracker, grounding: Grounding) -> Job[Update]:
    slots = [slot for domain in tracker.domains.values() for slot in domain.schema.slots]
    proposed = read_update((yield from writer.update(tracker.domains, slots)))
    if better := _better_domain(proposed, tracker, grounding):
        proposed = read_update((yield from writer.update([better])))
    update = grounding.checked(proposed)
    while overlooked := grounding.overlooked(update):
        own = tuple(change for change in update.changes if change.domain == update.domain)
        begun = write_update(Update(update.domain, own)) + "," * bool(own)
        further = read_update((yield from writer.update([f"{begun} {slot}" for slot in overlooked])))
        added = tuple(each for each in further.changes[len(own) :] if each.slot in overlooked)
        longer = replace(proposed, changes=proposed.changes + added)
        checked = grounding.checked(longer)
        if len(checked.changes) <= len(update.changes):
            return grounding.checked(proposed)  # The check remembers which words its last update used.
        proposed, update = longer, checked
    return update


def _better_domain(update: Update, tracker: Tracker, grounding: Grounding) -> str | None:
    """The domain that the message's words and names belong to, where the model chose another.

    The model has never seen this town's names, so it can't know what kind of thing one is.
    """
    domains, evidence = tracker.domains, grounding.evidence
    domain, before = domains.get(update.domain, tracker.active), tracker.active
    unlisted = evidence.message
    for each in evidence.listed:
        if domains[each.domain].schema.slots[each.slot].type == "name":
            unlisted = unlisted.replace(evidence.message[each.start : each.end], " ")
    spoken_of = {name for name, each in domains.items() if signs.says(unlisted, (name, *each.schema.words))}

    if domain is not before and re.search(
        rf"\bsame\b.*\bas (?:for )?(?:the|my|our) {domain.name}\b", unlisted
    ):
        return None if before.name not in spoken_of and len(spoken_of) > 1 else before.name
    if domain is not before and is_ride(before) and grounding.places.cued(before) and not update.asks:
        return None if signs.says(signs.wishes(unlisted), domain.schema.words) else before.name
    typed = (each.value for each in update.changes if each.slot == "name" and each.domain == domain.name)
    unknown = next((each for each in typed if isinstance(each, str) and not domain.names_like(each)), None)
    named = {each.domain for each in evidence.listed if each.slot == domains[each.domain].schema.entity}
    owners = {
        each.name for each in domains.values() if unknown and len(each.names_like(unknown)) == 1
    } or named
    amends = _AMENDS.search(unlisted)
    travels = _travels(domain, tracker, grounding) and not (amends or update.asks)
    if not (unknown and owners) and (domain.name in spoken_of or travels):
        return None

    idle = not (update.changes or update.asks)
    called = {name for name in spoken_of if re.search(rf"{_NO_LANDMARK}\b{name}s?\b(?! station)", unlisted)}
    rides = {name for name in called if is_ride(domains[name])}
    kinds = {
        each.domain for each in evidence.listed if _is_a_kind(each, evidence, domains[each.domain], idle)
    }
    values = {each.value for each in update.changes}
    kinds |= {
        each.domain
        for each in evidence.listed
        if (about := domains[each.domain].schema.slots[each.slot]).type == "category"
        and not about.is_noun
        and (idle or each.value in values)
    }
    hinted = spoken_of if idle else spoken_of & tracker.belief.keys() if amends else set()
    likely = rides or owners or called or kinds or hinted
    return likely.pop() if len(likely) == 1 and domain.name not in likely else None


def _is_a_kind(found: Listed, evidence: Evidence, domain: Domain, idle: bool) -> bool:
    """`Colleges` or `a park` is a kind of entity, unlike `I can park` or `near a park`."""
    sought = evidence.message[found.end - 1] == "s" or evidence.before(found, _SOUGHT)
    return domain.schema.slots[found.slot].is_noun and (sought or (idle and not found.start))


def _travels(domain: Domain, tracker: Tracker, grounding: Grounding) -> bool:
    """Whether a name in the message is likelier an end of this domain's journey."""
    ends = domain.schema.of_type("place")
    awaited = domain is tracker.active and not set(ends) <= set(tracker.slots(domain))
    return bool(ends) and (awaited or grounding.places.cued(domain))
