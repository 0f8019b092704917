"""Which name, category or listed place of a message the model meant."""

import re

from rapidfuzz import fuzz

from tod.agent.tracker import Tracker
from tod.domain.spelling import words_of
from tod.domain.table import Domain
from tod.reading.evidence import Evidence, Listed, within
from tod.text.expressions import find_expressions
from tod.text.patterns import NEAR
from tod.text.speller import EVERYDAY
from tod.text.update import Change

_NEAR_SPELLING = 85


class Wordings:
    def __init__(self, evidence: Evidence, tracker: Tracker) -> None:
        self._evidence, self._tracker = evidence, tracker

    def find(self, domain: Domain, slot: str, value: str) -> Change | None:
        """The table value that `value` is part of, else `value` if it is typed or a paraphrase."""
        about, evidence, spellings = domain.schema.slots[slot], self._evidence, domain.spellings[slot]
        owner, _, owned = value.partition("'s ")
        if about.type == "name" and any(owned in domain.schema.called(each) for each in domain.columns):
            value = value if spellings.find(value) else owner  # `Kaede's postcode`
        meant, listed = spellings.find(value), evidence.values(domain, slot)
        # `A hotel, one that is a guesthouse` is for a guesthouse.
        free = [each for each in listed if each.value != domain.name]
        listed = free or listed
        if about.type == "category" and _is_qualified(value, listed, evidence.message):
            return Change(domain.name, slot, value)
        whole = [each for each in listed if each.value in meant or within(value, each.value)]
        whole += [each for each in listed if about.type == "place" and within(each.value, value)]
        if whole:
            chosen = next((each for each in whole if each.value == spellings.exact(value)), whole[0])
            return Change(domain.name, evidence.end_of_journey(domain, slot, chosen), chosen.value)
        if any(each.value in meant and evidence.negated(each) for each in evidence.listed) and not listed:
            return None
        if about.type == "place" and listed and not is_typed(value, evidence.message):
            return self._end(domain, slot, listed)
        if _is_generic(domain, value) and not spellings.exact(value):
            return Change(domain.name, slot, free[0].value) if len(free) == 1 else None
        elsewhere = [each for each in evidence.listed if each.domain == domain.name and each.value == value]
        # A town isn't a name that is spelled much like it.
        if about.type == "name" and elsewhere and not listed:
            return Change(domain.name, elsewhere[0].slot, value)
        others = [each for each in evidence.listed if within(value, each.value) and each.value not in meant]
        if about.type == "category" and others:
            refiled = [each for each in others if each.domain == domain.name and each.value == value]
            return Change(domain.name, refiled[0].slot, value) if refiled else None
        sound = spellings.exact(value) or (meant and not names_nothing(value))
        if sound and not (about.type == "category" and listed) and is_typed(value, evidence.message):
            return Change(domain.name, slot, value)
        if len(free) == 1 and about.type != "place":
            return Change(domain.name, slot, free[0].value)
        if is_typed(value, evidence.message):
            return self._unlisted(domain, slot, value)
        paraphrased = about.type == "category" and meant
        return Change(domain.name, slot, value) if paraphrased or self.remembered(value) else None

    def _end(self, domain: Domain, slot: str, listed: list[Listed]) -> Change | None:
        """The message's place for this end of a journey, where the model wrote one that it lacks."""
        cued = [each for each in listed if self._evidence.ends(domain, each) == {slot}]
        if len({each.value for each in cued or listed}) > 1:
            return None
        found = (cued or listed)[0]
        return Change(domain.name, self._evidence.end_of_journey(domain, slot, found), found.value)

    def _unlisted(self, domain: Domain, slot: str, value: str) -> Change | None:
        """A value that is in the message and not in its column may be cut short, or in the wrong slot."""
        if re.search(rf"\b(?:{NEAR}) (?:the )?{re.escape(value)}", self._evidence.message):
            return None  # It only says where.
        kinds = () if domain.schema.slots[slot].type == "place" else ("category", "name")
        for own in domain.schema.of_type(*kinds):
            if domain.schema.settable(own) and domain.spellings[own].near(value):
                return Change(domain.name, own, value)
        if longer := [run for run in self._evidence.runs_around(value) if domain.spellings[slot].near(run)]:
            return Change(domain.name, slot, longer[0])
        return None if names_nothing(value) else Change(domain.name, slot, value)

    def remembered(self, value: str) -> bool:
        return any(value in slots.values() for slots in self._tracker.belief.values())


def _is_generic(domain: Domain, value: str) -> bool:
    """Whether it is only the schema's words among everyday ones: `a good salon`, `unisex`."""
    schema = domain.schema
    facts = (word for slot in schema.of_type("yesno") for word in schema.called(slot))
    own = set(words_of(" ".join((domain.name, *schema.words, *facts))))
    words = set(words_of(value))
    return bool(words & own) and EVERYDAY.issuperset(words - own)


def _is_qualified(value: str, listed: list[Listed], message: str) -> bool:
    """`Eastern European` is a cuisine of its own, and no European one in the east."""
    qualifier, _, rest = value.partition(" ")
    known = any(each.value == rest for each in listed) and all(each.value != value for each in listed)
    return known and qualifier.startswith(("north", "south", "east", "west")) and value in message


def is_typed(value: str, message: str) -> bool:
    spelled, plain = " ".join(words_of(value)), " ".join(words_of(message))
    return 0 < len(spelled) <= len(plain) + 1 and fuzz.partial_ratio(spelled, plain) >= _NEAR_SPELLING


def names_nothing(value: str) -> bool:
    """Whether a copied value is only everyday words, a time or a day."""
    for found in find_expressions(value):
        value = value.replace(found.text, " ")
    return EVERYDAY.issuperset(words_of(value))
