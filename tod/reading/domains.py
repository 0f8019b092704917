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
from tod.text import patterns, signs
from tod.text.plan import CHOICE, REFERENCE
from tod.text.topics import domains_in
from tod.text.update import Update

_AMENDS = re.compile(r"\b(?:change|move|push|cancel)\b")
_THAT_ONE = re.compile(r"\b(?:its?|their|they|them|that|this)\b")
_SOUGHT = re.compile(r"\b(?:for|need|want|find|about|like)(?: me)? an? $|\bsome $")
_LANDMARK = re.compile(
    r"\b(?:near|to|from|by|as(?: for)?|leav\w+|(?:be|arriv\w+) at|same\b[^.?!,]*) (?:the|my|our) \w+"
    r"|\b\w+ station\b"
)
"""A place that only says where or how something else should be: `near the hotel`."""
_NEAR = re.compile(rf"\b(?:{patterns.NEAR}|same \w+ as|leav(?:e|ing)|arrive at) (?:the )?$")


def better_domain(update: Update, tracker: Tracker, grounding: Grounding) -> str | None:
    return _Clues(update, tracker, grounding).better()


class _Clues:
    def __init__(self, update: Update, tracker: Tracker, grounding: Grounding) -> None:
        self.update, self.tracker, self.grounding = update, tracker, grounding
        self.domains, self.evidence = tracker.domains, grounding.evidence
        self.chosen, self.before = self.domains.get(update.domain, tracker.active), tracker.active
        self.text = self.evidence.message
        """The message without its names, which may hold any domain's noun."""
        for each in self.evidence.listed:
            if self.domains[each.domain].schema.slots[each.slot].type == "name":
                self.text = self.text.replace(self.evidence.text(each), " ")
        self.spoken_of = domains_in(self.text, self.domains)

    def better(self) -> str | None:
        chosen, before, spoken_of, places = self.chosen, self.before, self.spoken_of, self.grounding.places
        if chosen is before:
            return self.grounding.pending if self._is_for_the_waiting_request() else self._by_words()
        if re.search(rf"\bsame\b.*\bas (?:for )?(?:the|my|our) {chosen.name}\b", self.text):
            return None if before.name not in spoken_of and len(spoken_of) > 1 else before.name
        if is_ride(before) and places.cued(before) and not self.update.asks:
            return None if signs.says(signs.wishes(self.text), chosen.schema.words) else before.name
        return before.name if self._answers_where_to() or self._asks_in_vain() else self._by_words()

    def _answers_where_to(self) -> bool:
        bare = not (self.spoken_of or self.update.asks or signs.wishes(self.text))
        asked = {*self.grounding.asked} & {*self.before.schema.of_type("place")}
        return bool(is_ride(self.before) and bare and self.grounding.places.found and asked)

    def _is_for_the_waiting_request(self) -> bool:
        """The last message's second request is still waiting, and new wishes are more likely for that."""
        pending, changes = self.grounding.pending, self.update.changes
        if not (pending and changes) or self.before.name in self.spoken_of:
            return False
        slots = self.domains[pending].schema.slots
        return all(each.slot in slots and slots[each.slot].search and each.slot != "name" for each in changes)

    def _asks_in_vain(self) -> bool:
        """A question that the new domain can't answer is no reason to turn to it."""
        update, tracker, chosen, before = self.update, self.tracker, self.chosen, self.before
        if self.spoken_of or update.changes or self.evidence.listed:
            return False
        strange = {*update.asks} - {*chosen.schema.slots, REFERENCE, CHOICE}
        untouched = not (tracker.slots(chosen) or tracker.spoken_of(chosen))
        contacts = {*update.asks} <= {*before.schema.of_type(*CONTACTS)} and tracker.spoken_of(before)
        # A name that no row has is forgotten, and leaves nothing to ask about.
        misnamed = tracker.slots(chosen).keys() == {chosen.schema.entity} and not tracker.matches(chosen)
        elsewhere = (contacts and (untouched or misnamed)) or (untouched and _THAT_ONE.search(self.text))
        begun = tracker.slots(before) or tracker.spoken_of(before)
        return bool((strange or (update.asks and elsewhere)) and begun)

    def _by_words(self) -> str | None:
        update, chosen, domains, text = self.update, self.chosen, self.domains, self.text
        sought = {
            name for name in self.spoken_of if signs.says(signs.wishes(text), domains[name].schema.words)
        }
        if (
            len(sought) == 1
            and chosen.name in self.spoken_of - sought
            and not (update.changes or self.tracker.belief)
        ):
            return sought.pop()  # `I love restaurants. Can you recommend an attraction?`
        typed = (each.value for each in update.changes if each.slot == "name" and each.domain == chosen.name)
        unknown = next(
            (each for each in typed if isinstance(each, str) and not chosen.names_like(each)), None
        )
        owners = self._owners(unknown)
        travels = _travels(chosen, self.tracker, self.grounding) and not (_AMENDS.search(text) or update.asks)
        facts = (word for slot in chosen.schema.of_type("yesno") for word in chosen.schema.called(slot))
        goes_on = chosen is self.before and update.changes and signs.says(text, tuple(facts))
        if not (unknown and owners) and (
            chosen.name in self.spoken_of or travels or (goes_on and not sought)
        ):
            return None
        likely = self._likeliest(owners)
        return likely.pop() if len(likely) == 1 and chosen.name not in likely else None

    def _owners(self, unknown: str | None) -> set[str]:
        """The domains that have a name of the message, or the one that the chosen domain lacks."""
        return {each.domain for each in self.evidence.names if not self.evidence.before(each, _NEAR)} or {
            each.name for each in self.domains.values() if unknown and len(each.names_like(unknown)) == 1
        }

    def _likeliest(self, owners: set[str]) -> set[str]:
        """The domains of the strongest kind of clue that the message has."""
        update, domains, evidence, spoken_of = self.update, self.domains, self.evidence, self.spoken_of
        idle, meant = not (update.changes or update.asks), _LANDMARK.sub(" ", self.text)
        called = {name for name in spoken_of if re.search(rf"\b{name}s?\b", meant)}
        phrases = {
            name: tuple(each for each in domains[name].schema.words if " " in each) for name in spoken_of
        }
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
        hinted = hinted or (spoken_of & self.tracker.belief.keys() if _AMENDS.search(self.text) else set())
        return rides or owners or called or kinds or hinted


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
