"""Which of the places in a message the model meant as each end of a ride. Each serves one end."""

import re
from dataclasses import dataclass
from functools import cached_property

from tod.agent.tracker import Tracker
from tod.domain.table import Domain
from tod.domain.values import LANDMARKS
from tod.reading.evidence import Evidence, within
from tod.text.update import Change, SameAs

_NO_PLACE = r"(?! (?:booking|reservation)|'s (?:booking|reservation))"

_CUE = re.compile(r"(?:^|\b(?:from|to|at) )$")
_THERE = re.compile(r"(?<!\bis )(?<!\bare )(?<!\bhi )(?<!\bhey )(?<!\bhello )\bthere\b(?!'s| is| are| will)")


@dataclass(frozen=True)
class Place:
    value: str | SameAs
    start: int
    end: int


def is_ride(domain: Domain) -> bool:
    """Whether it goes between any two places, and not only those of its table."""
    return any(slot not in domain.columns for slot in domain.schema.of_type("place"))


class Places:
    def __init__(self, evidence: Evidence, tracker: Tracker) -> None:
        self._evidence, self._tracker = evidence, tracker
        self._used: set[Place] = set()

    @cached_property
    def found(self) -> list[Place]:
        """Names from any table, and phrases such as `the hotel` for an entity that was spoken of."""
        evidence, domains = self._evidence, self._tracker.domains
        listed = [
            each
            for each in evidence.listed
            if domains[each.domain].schema.slots[each.slot].type != "category"
        ]
        places = list(dict.fromkeys(Place(each.value, each.start, each.end) for each in listed))
        for name, domain in domains.items():
            if not (row := self._tracker.spoken_of(domain)) or not domain.schema.of_type("name"):
                continue
            nouns = [value for slot, value in row.values.items() if domain.schema.slots[slot].is_noun]
            nouns += [
                word.removesuffix("s")
                for word in row.values.get(domain.schema.entity or "", "").split()[1:][-1:]
            ]
            words = "|".join(map(re.escape, (name, *domain.schema.words, *nouns)))
            for each in re.finditer(
                rf"(?:(?<!as )\b(?:the|my|our|that|this) |(?<=from ))({words})\b{_NO_PLACE}", evidence.message
            ):
                if _is_free(each, places):
                    places.append(Place(SameAs(name), *each.span()))
        for each in re.finditer(rf"\b(?:the )?({'|'.join(LANDMARKS)})\b", evidence.message):
            cued = evidence.before(Place("", *each.span()), _CUE)
            if cued and _is_free(each, places):
                places.append(Place(each[1], *each.span()))
        before = self._tracker.active
        if before.schema.of_type("name") and self._tracker.spoken_of(before):
            places += [Place(SameAs(before.name), *each.span()) for each in _THERE.finditer(evidence.message)]
        return sorted(places, key=lambda place: place.start)

    def reset(self) -> None:
        self._used = set()

    def find(self, domain: Domain, slot: str, value: str | SameAs) -> Change | None:
        """The place that `value` is taken from, or else the only one left that may be this end."""
        free = [each for each in self.found if each not in self._used]
        meant = [each for each in free if self._agrees(each, domain, slot, value)]
        if not meant and not (
            isinstance(value, str) and within(value, self._evidence.message) and not self.taken(value)
        ):
            meant = [
                each
                for each in free
                if self._end(each, domain, slot) == slot and not self._evidence.negated(each)
            ]
            meant = meant if len(meant) == 1 else []
        if not meant:
            return None
        self._used.add(meant[0])
        return Change(domain.name, self._end(meant[0], domain, slot), meant[0].value)

    def taken(self, value: str | SameAs) -> bool:
        return any(each.value == value or within(str(value), str(each.value)) for each in self._used)

    def overlooked(self, domain: Domain) -> set[str]:
        """The ends that an unused place may be."""
        held, ends = self._tracker.slots(domain), domain.schema.of_type("place")
        slots = set()
        for each in self.found if is_ride(domain) else ():
            own = {self._end(each, domain, slot) for slot in ends}
            known = self._tracker.resolve(Change(domain.name, ends[0], each.value)) in map(held.get, own)
            settled = self._evidence.text(each) == "there" and own <= held.keys()
            if not (each in self._used or known or settled or self._evidence.negated(each)):
                slots |= own if len(own) == 1 else own - held.keys()
        return slots

    def cued(self, domain: Domain) -> bool:
        """Whether some place follows a word such as `from` or `to`."""
        ends = domain.schema.of_type("place")
        return any(len({self._end(each, domain, slot) for slot in ends}) == 1 for each in self.found)

    def _agrees(self, place: Place, domain: Domain, slot: str, value: str | SameAs) -> bool:
        if isinstance(value, str) and within(value, self._evidence.text(place)):
            return True
        own, theirs = (
            self._tracker.resolve(Change(domain.name, slot, each)) for each in (place.value, value)
        )
        return own == theirs

    def _end(self, place: Place, domain: Domain, slot: str) -> str:
        there = self._evidence.text(place) == "there"
        return self._evidence.end_of_journey(
            domain, domain.schema.of_type("place")[-1] if there else slot, place
        )


def _is_free(found: re.Match[str], places: list[Place]) -> bool:
    return not any(other.start < found.end() and found.start(1) < other.end for other in places)
