"""The check on the model's update: a value must come from the message, whole, and fit its slot."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from rapidfuzz import fuzz

from tod.agent.evidence import Evidence, Listed
from tod.agent.tracker import Tracker
from tod.domain.dates import date_readings
from tod.domain.dialogue import DONTCARE
from tod.domain.spelling import words_of
from tod.domain.table import Domain
from tod.domain.values import clock_readings, parse_day, parse_number
from tod.errors import TodError
from tod.text import signs
from tod.text.expressions import Expression
from tod.text.plan import CHOICE, OTHER, REFERENCE
from tod.text.update import Change, Pointer, SameAs, Update, Value

_NEAR_SPELLING = 85
_INDIFFERENT = re.compile(
    r"\b(?:any\w*|\w+ever|either|all|matter|mind|care|preference|fuss\w*|bother\w*|picky|open|forget|drop|skip|no|not)\b|n'?t\b"
)
_LIKEWISE = re.compile(
    r"\b(?:same|also|as well|too|that|then|again|likewise|in time|for (?:my|our|the)|as before)\b"
)
_CLOCK_CUE = re.compile(r"\b(?:at|by|after|before|around|about|until|from) $")
_DIRECTIONS = {
    "place": (re.compile(r"\b(?:from|out of) (?:the )?$"), re.compile(r"\b(?:to|into) (?:the )?$")),
    "time": (
        re.compile(r"\b(?:leav(?:e|es|ing)|depart(?:s|ing)?) (?:\w+ )?(?:at|after|around) $"),
        re.compile(r"\b(?:arriv\w+|(?:get|gets|getting|be) (?:me |us )?(?:there|in)) (?:by|at|before) $"),
    ),
}
_YES_OR_NO_QUESTION = re.compile(r"\b(?:is|are|does|do) (?:it|that|this|they)\b")


class Grounding:
    """The reading of one message."""

    def __init__(self, message: str, tracker: Tracker, spare: tuple[Expression, ...] = ()) -> None:
        """`spare` are expressions of the last messages that no update has used."""
        self._evidence, self._tracker, self._spare = Evidence(message, tracker.domains), tracker, spare
        self._message = message
        self._used: set[Expression] = set()
        self.refused: list[str] = []

    @property
    def unused(self) -> tuple[Expression, ...]:
        return tuple(each for each in self._evidence.expressions if each not in self._used)

    def better_domain(self, update: Update) -> str | None:
        """The model has never seen this town's names, so it can't know what kind of thing one is."""
        domains = self._tracker.domains
        domain = domains.get(update.domain)
        if not domain or (signs.says(self._message, (domain.name,)) and not self._unknown_name(domain, update)):
            return None
        names = [each for each in self._evidence.listed if each.slot == domains[each.domain].schema.entity]
        owners = {each.domain for each in names}
        if typed := self._unknown_name(domain, update):
            owners |= {d.name for d in domains.values() if len(d.names_like(typed)) == 1}
        elif domain.schema.of_type("place"):
            return None
        return owners.pop() if len(owners) == 1 and domain.name not in owners else None

    def checked(self, update: Update) -> Update:
        self._used = set()
        active = self._tracker.domains.get(update.domain, self._tracker.active)
        changes: dict[tuple[str, str], Change] = {}
        known = list(self._known_slots(update))
        # Exact copies claim their words first, so that a doubtful value can't take them.
        for change in sorted(
            known, key=lambda each: not isinstance(each.value, str) or each.value not in self._message
        ):
            if grounded := self._grounded(change):
                changes.setdefault((grounded.domain, grounded.slot), grounded)
            else:
                self.refused.append(f"The message doesn't give the {change.domain} {change.slot}.")
        order = [(change.domain, change.slot) for change in known]
        kept = sorted(changes, key=lambda key: order.index(key) if key in order else len(order))
        return Update(active.name, tuple(changes[key] for key in kept), self._asks(active, update.asks))

    def overlooked(self, update: Update) -> set[str]:
        """The slots that the message seems to give and a checked `update` doesn't."""
        domain, evidence = self._tracker.domains[update.domain], self._evidence
        schema, held = domain.schema, self._tracker.slots(domain)
        taken = {self._tracker.resolve(each) for each in update.changes if isinstance(each.value, str)}
        slots = set()
        for found in evidence.listed if not _YES_OR_NO_QUESTION.search(self._message) else ():
            new = found.value not in (*taken, *held.values(), domain.name) and not evidence.negated(found)
            if new and found.domain == domain.name:
                slots.add(found.slot)
            elif new and found.slot == self._tracker.domains[found.domain].schema.entity:
                slots.update(slot for slot in schema.of_type("place") if slot not in domain.columns)
        for each in self.unused:
            if (
                evidence.negated(each)
                or each.text == "a"
                or (
                    each.text == "today"
                    and not evidence.before(each, re.compile(r"\b(?:table|book|for|on)\b"))
                )
            ):
                continue
            if each.kind != "number":
                slots.update(schema.of_type(each.kind))
            elif unit := evidence.unit(each, domain):
                slots.add(unit)
            else:
                slots.update(schema.of_type("time" if evidence.before(each, _CLOCK_CUE) else "number"))
        given = {each.slot for each in update.changes if each.domain == domain.name}
        return {slot for slot in slots if schema.settable(slot)} - given - set(update.asks)

    def _unknown_name(self, domain: Domain, update: Update) -> str | None:
        entity = domain.schema.entity
        typed = (
            each.value
            for each in update.changes
            if each.domain == domain.name and each.slot in ("name", entity)
        )
        unknown = (v for v in typed if isinstance(v, str) and not domain.names_like(v))
        return next(unknown, None)

    def _known_slots(self, update: Update) -> Iterator[Change]:
        for change in update.changes:
            try:
                if change.domain not in self._tracker.domains:
                    raise TodError(f"There is no domain '{change.domain}'.")
                yield replace(change, slot=self._tracker.domains[change.domain].schema.find_slot(change.slot))
            except TodError as error:
                self.refused.append(str(error))

    def _grounded(self, change: Change) -> Change | None:
        domain, slot, value = self._tracker.domains[change.domain], change.slot, change.value
        kind = domain.schema.slots[slot].type
        if isinstance(value, SameAs):
            if kind == "place":
                return change
            return change if _LIKEWISE.search(self._message) else self._expressed(domain, slot, "")
        if isinstance(value, Pointer):
            if slot == domain.schema.entity:
                named = [
                    each for each in self._evidence.values(domain, slot) if not self._evidence.negated(each)
                ]
                return replace(change, value=named[0].value) if named and value is Pointer.IT else change
            return None if value is Pointer.NONE and slot in domain.schema.details else change
        if value == DONTCARE:
            lifts = slot in self._tracker.slots(domain)
            return change if not lifts or _INDIFFERENT.search(self._message) else None
        if kind in ("time", "day", "number"):
            return self._expressed(domain, slot, value)
        if kind == "yesno":
            words = self._message.split()
            about = signs.says(self._message, domain.schema.slots[slot].words or (slot,))
            near = any(
                fuzz.ratio(each, word) >= 70 for each in words for word in domain.schema.slots[slot].words
            )
            return change if about or near or signs.YES_OR_NO.match(self._message) else None
        return self._worded(domain, slot, value)

    def _expressed(self, domain: Domain, slot: str, value: str) -> Change | None:
        """The whole time, day or count that the model pointed at, or else the only one that is left."""
        kind, evidence = domain.schema.slots[slot].type, self._evidence
        held = self._tracker.slots(domain).get(slot, "")
        before = int(held) if held.isdigit() else 0

        def text(each: Expression) -> str:
            return str(each.count(before)) if kind == "number" else each.text

        def fits(each: Expression) -> bool:
            if each.kind != "number":
                return each.kind == kind
            if kind == "time":
                return not evidence.unit(each, domain) and bool(
                    clock_readings(each.text) or each.text.isdigit()
                )
            return kind == "number" and evidence.unit(each, domain) in (slot, None)

        def agrees(each: Expression) -> bool:
            if kind == "number":
                return text(each) == parse_number(value)
            if kind == "time" and set(clock_readings(value)) & set(clock_readings(each.text)):
                return True
            return (
                (bool(value)
                and f" {value} " in f" {each.text} ")
                or (parse_day(value) or 0) == parse_day(each.text)
            )

        def cued(each: Expression) -> bool:
            if kind == "number":
                return evidence.unit(each, domain) == slot or not evidence.before(each, _CLOCK_CUE)
            return each.kind == kind or evidence.before(each, _CLOCK_CUE)

        fitting = sorted(
            filter(fits, evidence.expressions), key=lambda each: (each in self._used, not cued(each))
        )
        free = [
            each for each in fitting if each not in self._used and cued(each) and not evidence.negated(each)
        ]
        own = [each for each in free if kind == "number" and evidence.unit(each, domain) == slot]
        meant = [each for each in own if agrees(each)] or own[-1:]
        meant = meant or [
            each for each in fitting if agrees(each) and (each not in self._used or kind == "day")
        ]
        if not meant and value and kind == "number" and (nights := self._nights(domain, slot)):
            return Change(domain.name, slot, nights)
        if meant := meant or (free if len(free) == 1 else []):
            self._used.add(meant[0])
            return Change(domain.name, self._directed(domain, slot, meant[0]), text(meant[0]))
        if earlier := [each for each in self._spare if each.kind == kind and agrees(each)]:
            return Change(domain.name, slot, text(earlier[0]))
        for other, slots in self._tracker.belief.items() if _LIKEWISE.search(self._message) else ():
            if other != domain.name and value and slots.get(slot) == domain.normalize(slot, value):
                return Change(domain.name, slot, SameAs(other))
        return None

    def _nights(self, domain: Domain, slot: str) -> str | None:
        """The length of `from friday to sunday`."""
        days = [each for each in self._evidence.expressions if each.kind == "day"]
        if not domain.schema.booking or slot != domain.schema.booking.nights or len(days) != 2:
            return None
        firsts = (
            date_readings(days[0].text, date.today())
            if parse_day(days[0].text) or re.search(r"\d", days[0].text)
            else []
        )
        lasts = date_readings(days[1].text, firsts[0]) if firsts else []
        self._used.add(days[1])
        return str((lasts[0] - firsts[0]).days) if lasts else None

    def _worded(self, domain: Domain, slot: str, value: str) -> Change | None:
        """A name, place or category."""
        about, evidence = domain.schema.slots[slot], self._evidence
        meant = domain.spellings[slot].find(value)
        listed = evidence.values(domain, slot)
        if about.type == "place" and slot not in domain.columns:
            listed = [
                e
                for e in evidence.listed
                if self._tracker.domains[e.domain].schema.slots[e.slot].type != "category"
            ]
        if whole := [each for each in listed if each.value in meant or _within(value, each.value)]:
            exact = [each for each in whole if each.value == domain.spellings[slot].exact(value)]
            chosen = (exact or whole)[0]
            return Change(domain.name, self._directed(domain, slot, chosen), chosen.value)
        if about.type == "category" and any(
            _within(value, each.value) and each.value not in meant for each in evidence.listed
        ):
            refiled = [each for each in evidence.listed if each.domain == domain.name and each.value == value]
            return Change(domain.name, refiled[0].slot, value) if refiled else None
        if not _typed(value, self._message):
            free = [each for each in listed if not evidence.negated(each)]
            if len(free) == 1 and about.type != "place":
                return Change(domain.name, slot, free[0].value)
            paraphrase = about.type == "category" and meant
            return Change(domain.name, slot, value) if paraphrase or self._spoken_of(value) else None
        return self._unlisted(domain, slot, value) if not meant else Change(domain.name, slot, value)

    def _unlisted(self, domain: Domain, slot: str, value: str) -> Change | None:
        """A value that is in the message and not in its column may be cut short, or in the wrong slot."""
        kind = domain.schema.slots[slot].type
        for other in self._tracker.domains.values() if kind in ("name", "place") else ():
            if words_of(value) in [words_of(word) for word in (other.name, *other.schema.words)]:
                return Change(domain.name, slot, SameAs(other.name)) if kind == "place" else None
        for own in domain.schema.of_type("category", "name"):
            if (
                kind != "place"
                and domain.schema.settable(own)
                and len(domain.spellings[own].find(value)) == 1
            ):
                return Change(domain.name, own, value)
        for longer in self._evidence.runs_around(value):
            if domain.spellings[slot].near(longer):
                return Change(domain.name, slot, longer)
        return Change(domain.name, slot, value)

    def _spoken_of(self, value: Value) -> bool:
        return any(value in slots.values() for slots in self._tracker.belief.values())

    def _directed(self, domain: Domain, slot: str, found: Listed | Expression) -> str:
        """`from` and `to` settle which end of a journey a value is. Schemas list the start first."""
        kind = domain.schema.slots[slot].type
        ends = domain.schema.of_type(kind)
        if kind not in _DIRECTIONS or len(ends) != 2 or signs.REPLACES.search(self._message):
            return slot
        cued = (
            end for end, cue in zip(ends, _DIRECTIONS[kind], strict=True) if self._evidence.before(found, cue)
        )
        return next(cued, slot)

    def _asks(self, domain: Domain, asks: tuple[str, ...]) -> tuple[str, ...]:
        """What the model read, under the domain's own slots, and any contact detail that it passed over."""
        schema, own = domain.schema, []
        for word in asks:
            try:
                own.append(word if word in (REFERENCE, CHOICE, OTHER) else schema.find_slot(word))
            except TodError:
                own.append(OTHER)
        requests = " ".join(
            each for each in signs.sentences(self._message) if not signs.DECLINES.search(each)
        )
        named = [
            s
            for s in domain.columns
            if not schema.slots[s].search and signs.says(requests, schema.slots[s].words[:1])
        ]
        return tuple(
            dict.fromkeys((*own, *(slot for slot in named if schema.slots[slot].type != "category")))
        )


def _within(part: str, whole: str) -> bool:
    return bool(words_of(part)) and f" {' '.join(words_of(part))} " in f" {' '.join(words_of(whole))} "


def _typed(value: str, message: str) -> bool:
    spelled, plain = " ".join(words_of(value)), " ".join(words_of(message))
    return (
        bool(spelled)
        and len(plain) >= len(spelled) - 1
        and fuzz.partial_ratio(spelled, plain) >= _NEAR_SPELLING
    )
