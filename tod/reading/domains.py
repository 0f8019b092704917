"""The domain that a message's words and names belong to, where the model chose another.

The model has never seen this town's names, so it can't know what kind of thing one is.
"""

import re

from tod.agent.tracker import Tracker
from tod.domain.schema import CONTACTS
from tod.domain.table import Domain
from tod.reading.evidence import Evidence, Listed
from tod.reading.grounding import Grounding
from tod.reading.places import is_ride
from tod.text import signs
from tod.text.plan import CHOICE, REFERENCE
from tod.text.update import Update

_AMENDS = re.compile(r"\b(?:change|move|push|cancel)\b")
_THAT_ONE = re.compile(r"\b(?:its?|their|they|them|that|this)\b")
_SOUGHT = re.compile(r"\b(?:for|need|want|find|about|like)(?: me)? an? $|\bsome $")
_LANDMARK = re.compile(
    r"\b(?:near|to|from|by|as(?: for)?|leav\w+|(?:be|arriv\w+) at|same\b[^.?!,]*) (?:the|my|our) \w+"
    r"|\b\w+ station\b"
)
"""A place that only says where or how something else should be: `near the hotel`."""
_NEAR = re.compile(r"\b(?:near|close to|next to|same \w+ as|leav(?:e|ing)|arrive at) (?:the )?$")


def better_domain(update: Update, tracker: Tracker, grounding: Grounding) -> str | None:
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
    bare = not (spoken_of or update.asks or signs.wishes(unlisted)) and grounding.places.found
    if (
        domain is not before
        and is_ride(before)
        and bare
        and {*grounding.asked} & {*before.schema.of_type("place")}
    ):
        return before.name  # The place answers `Where to?`
    if domain is before and grounding.pending and before.name not in spoken_of and update.changes:
        # The last message's second request is still waiting, and new wishes are more likely for that.
        slots = domains[grounding.pending].schema.slots
        if all(
            each.slot in slots and slots[each.slot].search and each.slot != "name" for each in update.changes
        ):
            return grounding.pending
    strange = {*update.asks} - {*domain.schema.slots, REFERENCE, CHOICE}
    untouched = not (tracker.slots(domain) or tracker.spoken_of(domain))
    contacts = {*update.asks} <= {*before.schema.of_type(*CONTACTS)} and tracker.spoken_of(before)
    # A name that no row has is forgotten, and leaves nothing to ask about.
    misnamed = tracker.slots(domain).keys() == {domain.schema.entity} and not tracker.matches(domain)
    elsewhere = (contacts and (untouched or misnamed)) or (untouched and _THAT_ONE.search(unlisted))
    if (
        domain is not before
        and (strange or (update.asks and elsewhere))
        and not (spoken_of or update.changes or evidence.listed)
        and (tracker.slots(before) or tracker.spoken_of(before))
    ):
        return before.name  # A question that the new domain can't answer is no reason to turn to it.
    typed = (each.value for each in update.changes if each.slot == "name" and each.domain == domain.name)
    unknown = next((each for each in typed if isinstance(each, str) and not domain.names_like(each)), None)
    named = {
        each.domain
        for each in evidence.listed
        if each.slot == domains[each.domain].schema.entity and not evidence.before(each, _NEAR)
    }
    owners = named or {
        each.name for each in domains.values() if unknown and len(each.names_like(unknown)) == 1
    }
    amends = _AMENDS.search(unlisted)
    travels = _travels(domain, tracker, grounding) and not (amends or update.asks)
    sought = {name for name in spoken_of if signs.says(signs.wishes(unlisted), domains[name].schema.words)}
    if len(sought) == 1 and domain.name in spoken_of - sought and not (update.changes or tracker.belief):
        return sought.pop()  # `I love restaurants. Can you recommend an attraction?`
    facts = (word for slot in domain.schema.of_type("yesno") for word in domain.schema.called(slot))
    goes_on = domain is before and update.changes and signs.says(unlisted, tuple(facts))
    if not (unknown and owners) and (domain.name in spoken_of or travels or (goes_on and not sought)):
        return None

    idle, meant = not (update.changes or update.asks), _LANDMARK.sub(" ", unlisted)
    called = {name for name in spoken_of if re.search(rf"\b{name}s?\b", meant)}
    phrases = {name: tuple(each for each in domains[name].schema.words if " " in each) for name in spoken_of}
    called |= {name for name in spoken_of if signs.says(meant, phrases[name])}  # `a place to stay`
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
    hinted = {name for name in spoken_of if idle and signs.says(meant, domains[name].schema.words)}
    hinted = hinted or (spoken_of & tracker.belief.keys() if amends else set())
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
    served = is_ride(domain) or not any(each.slot == "name" for each in grounding.evidence.listed)
    return bool(ends) and served and (awaited or grounding.places.cued(domain))
