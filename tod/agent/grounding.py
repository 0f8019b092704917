"""The check on the model's update: a value must come from the message, whole, and fit its slot."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from rapidfuzz import fuzz

from tod.agent.evidence import Evidence, Listed
from tod.agent.quantities import Quantities
from tod.agent.tracker import Tracker
from tod.domain.dialogue import DONTCARE
from tod.domain.spelling import words_of
from tod.domain.table import Domain
from tod.errors import TodError
from tod.text import signs
from tod.text.expressions import Expression
from tod.text.plan import CHOICE, OTHER, REFERENCE
from tod.text.update import Change, Pointer, SameAs, Update

_NEAR_SPELLING = 85
_NEAR_WORD = 70
_INDIFFERENT = re.compile(
    r"\b(?:any\w*|\w+ever|either|all|matter|mind|care|preference|fuss\w*|bother\w*|picky|open|forget|drop|skip"
    r"|ignore|scrap|scratch|without|flexible|regardless|else\w*|other|no|not)\b|n'?t\b"
)
_LIKEWISE = re.compile(
    r"\b(?:same|also|too|that|then|again|likewise|time|booking|reservation"
    r"|for (?:my|our|the)|before|as|near\w*)\b"
)
_STEP = re.compile(r"\b(?:earlier|sooner|one before|(?P<later>later|next|one after))\b")
_YES_OR_NO_QUESTION = re.compile(r"\b(?:is|are|does|do) (?:it|that|this|they)\b")


class Grounding:
    """The reading of one message."""

    def __init__(self, message: str, tracker: Tracker, spare: tuple[Expression, ...], today: date) -> None:
        """`spare` are the last message's expressions that its update didn't use."""
        self._message, self._tracker, self._domains = message, tracker, tracker.domains
        self._evidence = Evidence(message, tracker.domains)
        self.quantities = Quantities(self._evidence, tracker, spare, today)
        self.refused: list[str] = []

    def better_domain(self, update: Update) -> str | None:
        """The model has never seen this town's names, so it can't know what kind of thing one is."""
        domain = self._domains.get(update.domain, self._tracker.active)
        typed = (each.value for each in update.changes if each.slot == "name" and each.domain == domain.name)
        unknown = next(
            (each for each in typed if isinstance(each, str) and not domain.names_like(each)), None
        )
        listed = self._evidence.listed
        owners = {each.domain for each in listed if each.slot == self._domains[each.domain].schema.entity}
        if unknown:
            owners = owners or {d.name for d in self._domains.values() if len(d.names_like(unknown)) == 1}
        elif signs.says(self._message, (domain.name,)) or (domain.schema.of_type("place") and update.changes):
            return None
        return owners.pop() if len(owners) == 1 and domain.name not in owners else None

    def checked(self, update: Update) -> Update:
        self.refused = []
        self.quantities.reset()
        active, known = (
            self._domains.get(update.domain, self._tracker.active),
            list(self._known_slots(update)),
        )
        results: dict[Change, Change | None] = {}
        # Exact copies claim their words first, so that a doubtful value can't take them.
        for change in sorted(known, key=lambda each: str(each.value) not in self._message):
            results[change] = self._grounded(change)
        self.refused += [
            f"The message doesn't give the {c.domain} {c.slot}." for c in known if not results[c]
        ]
        pairs = [(change, result) for change in known if (result := results[change])]
        slots = [(result.domain, result.slot) for _, result in pairs]
        if len(set(slots)) < len(slots):  # The cues put two values in one slot, so they are no guide.
            pairs = [(change, replace(result, slot=change.slot)) for change, result in pairs]
        changes = {(result.domain, result.slot): result for _, result in pairs}
        return Update(active.name, tuple(changes.values()), self._asks(active, update.asks))

    def overlooked(self, update: Update) -> list[str]:
        """The slots that the message seems to give and a checked `update` doesn't."""
        domain, evidence = self._domains[update.domain], self._evidence
        if OTHER in update.asks and not update.changes:
            return []
        typed = [each.value for each in update.changes if isinstance(each.value, str)]
        held = [*self._tracker.slots(domain).values(), domain.name]
        slots = self.quantities.overlooked(domain)
        for found in evidence.listed:
            wording = self._message[found.start : found.end]
            if found.value in (*held, *typed) or any(_within(wording, each) for each in typed):
                continue
            about = self._domains[found.domain].schema.slots[found.slot]
            if evidence.negated(found) or (
                about.type != "name" and _YES_OR_NO_QUESTION.search(self._message)
            ):
                continue
            if found.domain == domain.name:
                slots.add(found.slot)
            elif about.type == "name":
                slots.update(slot for slot in domain.schema.of_type("place") if slot not in domain.columns)
        slots -= {*update.asks, *(each.slot for each in update.changes if each.domain == domain.name)}
        return [
            slot
            for slot in domain.schema.slots
            if slot in slots and (domain.schema.settable(slot) or slot == domain.schema.entity)
        ]

    def _known_slots(self, update: Update) -> Iterator[Change]:
        for change in update.changes:
            try:
                if change.domain not in self._domains:
                    raise TodError(f"There is no domain '{change.domain}'.")
                yield replace(change, slot=self._domains[change.domain].schema.find_slot(change.slot))
            except TodError as error:
                self.refused.append(str(error))

    def _grounded(self, change: Change) -> Change | None:
        domain, slot, value = self._domains[change.domain], change.slot, change.value
        about = domain.schema.slots[slot]
        if isinstance(value, Pointer):
            return self._pointed(domain, change)
        if isinstance(value, SameAs):
            if about.type == "place":
                return change
            own = self.quantities.find(domain, slot, "", surely=True)
            return own or (change if _LIKEWISE.search(self._message) else None)
        if value == DONTCARE:
            lifts = slot in self._tracker.slots(domain)
            return change if not lifts or _INDIFFERENT.search(self._message) else None
        if about.type in ("time", "day", "number"):
            return self.quantities.find(domain, slot, value) or self._borrowed(domain, slot, value)
        if about.type == "yesno":
            pairs = ((each, word) for each in words_of(self._message) for word in about.words or (slot,))
            spoken_of = any(fuzz.ratio(each, word) >= _NEAR_WORD for each, word in pairs)
            said = spoken_of or signs.says(self._message, about.words) or signs.YES_OR_NO.match(self._message)
            return change if said else None
        return self._worded(domain, slot, value)

    def _pointed(self, domain: Domain, change: Change) -> Change | None:
        if change.slot != domain.schema.entity:
            return None if change.value is Pointer.NONE and change.slot in domain.schema.details else change
        timetabled = any(slot in domain.columns for slot in domain.schema.of_type("time"))
        if timetabled and change.value is Pointer.ANOTHER and (step := _STEP.search(self._message)):
            return replace(change, value=Pointer.LATER if step["later"] else Pointer.EARLIER)
        named = [
            each for each in self._evidence.values(domain, change.slot) if not self._evidence.negated(each)
        ]
        return (
            replace(change, value=named[0].value) if named and change.value is not Pointer.ANOTHER else change
        )

    def _borrowed(self, domain: Domain, slot: str, value: str) -> Change | None:
        """A value that the model remembered from another domain, as a pointer to it."""
        for other, slots in self._tracker.belief.items() if _LIKEWISE.search(self._message) else ():
            if other != domain.name and slots.get(slot) == domain.normalize(slot, value):
                return Change(domain.name, slot, SameAs(other))
        return None

    def _worded(self, domain: Domain, slot: str, value: str) -> Change | None:
        """A name, place or category."""
        about, evidence = domain.schema.slots[slot], self._evidence
        meant, listed = domain.spellings[slot].find(value), self._listed_for(domain, slot)
        if whole := [each for each in listed if each.value in meant or _within(value, each.value)]:
            exact = [each for each in whole if each.value == domain.spellings[slot].exact(value)]
            chosen = (exact or whole)[0]
            return Change(domain.name, evidence.end_of_journey(domain, slot, chosen), chosen.value)
        others = [each for each in evidence.listed if _within(value, each.value) and each.value not in meant]
        if about.type == "category" and others:
            refiled = [each for each in others if each.domain == domain.name and each.value == value]
            return Change(domain.name, refiled[0].slot, value) if refiled else None
        if _typed(value, self._message):
            return Change(domain.name, slot, value) if meant else self._unlisted(domain, slot, value)
        free = [each for each in listed if not evidence.negated(each) and each.value != domain.name]
        if len(free) == 1 and about.type != "place":
            return Change(domain.name, slot, free[0].value)
        paraphrased = about.type == "category" and meant
        remembered = any(value in slots.values() for slots in self._tracker.belief.values())
        return Change(domain.name, slot, value) if paraphrased or remembered else None

    def _listed_for(self, domain: Domain, slot: str) -> list[Listed]:
        """A ride can go to whatever has a name."""
        if domain.schema.slots[slot].type != "place" or slot in domain.columns:
            return self._evidence.values(domain, slot)
        listed = self._evidence.listed
        return [
            each for each in listed if self._domains[each.domain].schema.slots[each.slot].type != "category"
        ]

    def _unlisted(self, domain: Domain, slot: str, value: str) -> Change | None:
        """A value that is in the message and not in its column may be cut short, or in the wrong slot."""
        kind = domain.schema.slots[slot].type
        for other in self._domains.values() if kind in ("name", "place") else ():
            if words_of(re.sub(r"^(?:my|our|that) ", "", value)) in map(
                words_of, (other.name, *other.schema.words)
            ):
                return Change(domain.name, slot, SameAs(other.name)) if kind == "place" else None
        for own in domain.schema.of_type("category", "name") if kind != "place" else ():
            if domain.schema.settable(own) and domain.spellings[own].near(value):
                return Change(domain.name, own, value)
        longer = (run for run in self._evidence.runs_around(value) if domain.spellings[slot].near(run))
        return Change(domain.name, slot, next(longer, value))

    def _asks(self, domain: Domain, asks: tuple[str, ...]) -> tuple[str, ...]:
        """What the model read, under the domain's own slots, and any fact that is asked for by name."""
        schema, own = domain.schema, []
        for word in asks:
            try:
                own.append(word if word in (REFERENCE, CHOICE, OTHER) else schema.find_slot(word))
            except TodError:
                own.append(OTHER)
        requests = " ".join(
            each for each in signs.sentences(self._message) if not signs.DECLINES.search(each)
        )
        facts = [slot for slot in domain.columns if schema.slots[slot].type not in ("category", "number")]
        facts = [slot for slot in facts if not schema.slots[slot].search]
        named = [slot for slot in facts if signs.says(requests, schema.slots[slot].words[:1])]
        return tuple(dict.fromkeys((*(word for word in own if word != OTHER or not named), *named)))


def _within(part: str, whole: str) -> bool:
    return bool(words_of(part)) and f" {' '.join(words_of(part))} " in f" {' '.join(words_of(whole))} "


def _typed(value: str, message: str) -> bool:
    spelled, plain = " ".join(words_of(value)), " ".join(words_of(message))
    return 0 < len(spelled) <= len(plain) + 1 and fuzz.partial_ratio(spelled, plain) >= _NEAR_SPELLING
