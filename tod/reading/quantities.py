"""Which of a message's times, days and counts the model meant. Each serves one slot."""

import re

from tod.agent.tracker import Tracker
from tod.domain.cells import amount
from tod.domain.dates import date_readings
from tod.domain.table import Domain
from tod.domain.values import clock_readings, parse_day, parse_number
from tod.reading.evidence import Context, Evidence
from tod.text import signs
from tod.text.expressions import Expression
from tod.text.speller import EVERYDAY
from tod.text.update import Change, Update

_CLOCK_CUE = re.compile(r"\b(?:at|by|after|before|around|about|until|from) $")
_PARTY_CUE = re.compile(r"\b(?:for|(?:party|group|family) of) $")
_UNTIL = re.compile(r"\b(?:to|until|till|til|through|thru|out(?: on)?|leaving(?: on)?) (?:the )?$")


class Quantities:
    def __init__(self, evidence: Evidence, tracker: Tracker, context: Context) -> None:
        self._evidence, self._tracker, self._context = evidence, tracker, context
        self._used: set[Expression] = set()

    def spare(self, domain: Domain, update: Update) -> tuple[Expression, ...]:
        """The expressions that the update doesn't account for, and that are new to the belief."""
        evidence, held = self._evidence, self._tracker.slots(domain)
        if evidence.shift:
            return ()
        return tuple(
            each
            for each in evidence.expressions
            if not (each in self._used or evidence.negated(each) or self._weak(each, domain))
            and not any(f"{each.text} " in value for value in update.typed)
            and not any(self._repeats(each, domain, slot, held[slot]) for slot in held)
        )

    def reset(self) -> None:
        self._used = set()

    def find(self, domain: Domain, slot: str, value: str, surely: bool = False) -> Change | None:
        """The whole expression that `value` is taken from, or else the only one that is left for the slot.

        With `surely`, a number must have the slot's own unit.
        """
        kind, evidence = domain.schema.slots[slot].type, self._evidence
        if evidence.shift:
            return None
        fitting = [each for each in evidence.expressions if self._fits(each, domain, slot)]
        # In `not friday, the 8th`, the two are no one date.
        fitting = [e for e in fitting if not evidence.negated(e) or (value and e.text.endswith(f" {value}"))]
        fitting.sort(key=lambda each: (each in self._used, not self._cued(each, domain, slot)))
        agreeing = [each for each in fitting if self._agrees(each, domain, slot, value)]
        free = [each for each in fitting if each not in self._used and self._cued(each, domain, slot)]
        free = [each for each in free if not evidence.negated(each) and not self._weak(each, domain)]
        with_unit = [each for each in free if each.kind == "number" == kind and evidence.unit(each, domain)]

        meant = [each for each in with_unit if each in agreeing] or with_unit[-1:]
        meant = meant or [each for each in agreeing if each not in self._used or kind == "day"]
        if not meant and (nights := self._nights(domain, slot)):
            return Change(domain.name, slot, nights)
        if not meant and len(free) == 1 and not (surely and kind == "number"):
            meant = free
        if meant:
            self._used.add(meant[0])
            part = evidence.negated(meant[0]) and value
            own = evidence.end_of_journey(domain, slot, meant[0])
            return Change(domain.name, own, part or self._text(meant[0], domain, slot))
        earlier = [
            each
            for each in self._context.spare
            if each.kind == kind and self._agrees(each, domain, slot, value)
        ]
        return Change(domain.name, slot, self._text(earlier[0], domain, slot)) if earlier else None

    def overlooked(self, domain: Domain, update: Update) -> set[str]:
        """The slots that a spare expression may be meant for."""
        evidence, schema = self._evidence, domain.schema
        slots: set[str] = set()
        for each in self.spare(domain, update):
            if schema.booking and each in self._stay(domain)[1:]:
                own = [schema.booking.nights or ""]
            elif each.kind != "number":
                own = schema.of_type(each.kind)
            elif unit := evidence.unit(each, domain):
                own = [unit]
            elif "." in each.text:
                own = [slot for slot in schema.of_type("number") if schema.slots[slot].bound]
            elif not EVERYDAY.issuperset(re.findall(r"^ ([a-z]+)(?<!day)\b", evidence.message[each.end :])):
                continue
            elif evidence.before(each, _PARTY_CUE) and schema.booking and schema.booking.party:
                own = [schema.booking.party]
            else:
                asked = [s for s in self._context.asked if s in schema.of_type("number", "time")]
                own = schema.of_type("time") if evidence.before(each, _CLOCK_CUE) else asked
            slots.update(own)
        return slots

    def _repeats(self, each: Expression, domain: Domain, slot: str, held: str) -> bool:
        own = self._fits(each, domain, slot) and self._evidence.end_of_journey(domain, slot, each) == slot
        return own and self._agrees(each, domain, slot, held)

    def _weak(self, each: Expression, domain: Domain) -> bool:
        """Whether the words are as often no value: `that's all for today`, `one more thing`, `a ticket`."""
        message, unit = self._evidence.message, self._evidence.unit(each, domain)
        if each.text == "today":
            return bool(signs.CLOSES.search(message))
        if each.text in ("one", "one more", "another", "a couple", "a single"):
            return (
                not unit and not self._evidence.before(each, _PARTY_CUE) and each.text != message.strip(".!")
            )
        aside = each.text in ("for myself", "by myself") or each.text.startswith("with my")
        return aside or (each.text == "a" and "a night" not in message)

    def _fits(self, each: Expression, domain: Domain, slot: str) -> bool:
        kind = domain.schema.slots[slot].type
        if each.kind != "number":
            return each.kind == kind and each not in self._stay(domain)[1:]
        unit = self._evidence.unit(each, domain)
        if kind == "time":
            return not unit and bool(clock_readings(each.text) or each.text.isdigit())
        whole = "." not in each.text or slot not in domain.schema.details
        return (kind == "number" and whole and unit in (slot, None)) or unit == slot

    def _cued(self, each: Expression, domain: Domain, slot: str) -> bool:
        """Whether the words before a bare number suit the slot."""
        if each.kind != "number" or self._evidence.unit(each, domain):
            return True
        return self._evidence.before(each, _CLOCK_CUE) == (domain.schema.slots[slot].type == "time")

    def _agrees(self, each: Expression, domain: Domain, slot: str, value: str) -> bool:
        kind = domain.schema.slots[slot].type
        if kind == "number":
            return each.kind == kind and self._text(each, domain, slot) == parse_number(value)
        if kind == "price":
            return amount(each.text) == amount(value)
        if kind == "time" and set(clock_readings(value)) & set(clock_readings(each.text)):
            return True
        same_day = parse_day(value) is not None and parse_day(value) == parse_day(each.text)
        return same_day or (bool(value) and f" {value} " in f" {each.text} ")

    def _text(self, each: Expression, domain: Domain, slot: str) -> str:
        held = self._tracker.slots(domain).get(slot, "")
        counts = domain.schema.slots[slot].type == "number" and "." not in each.text
        return str(each.count(int(held) if held.isdigit() else 0)) if counts else each.text

    def _stay(self, domain: Domain) -> list[Expression]:
        """The two days of `from friday to sunday`, where something is booked by the night."""
        evidence, rules = self._evidence, domain.schema.booking
        days = [each for each in evidence.expressions if each.kind == "day"]
        moves = re.search(r"\b(?:chang|mov|switch)", evidence.message)
        return (
            days
            if rules and rules.nights and len(days) == 2 and evidence.before(days[1], _UNTIL) and not moves
            else []
        )

    def _nights(self, domain: Domain, slot: str) -> str | None:
        days = self._stay(domain)
        if not days or slot != (domain.schema.booking and domain.schema.booking.nights):
            return None
        firsts = date_readings(days[0].text, self._context.today)
        lasts = date_readings(days[1].text, firsts[0]) if firsts else []
        self._used.add(days[1])
        return str((lasts[0] - firsts[0]).days) if lasts else None
