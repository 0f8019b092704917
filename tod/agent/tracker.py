"""The state of a conversation: the belief, and which entities have been offered."""

from collections.abc import Collection, Sequence
from copy import copy
from dataclasses import replace
from datetime import date
from typing import Self

from tod.agent.shortlist import Shortlist
from tod.domain.dates import Day, date_readings
from tod.domain.dialogue import DONTCARE, Belief
from tod.domain.rows import Matches
from tod.domain.spelling import words_of
from tod.domain.table import Domain, Domains, Row
from tod.domain.values import LANDMARKS
from tod.errors import TodError
from tod.text.plan import CHOICE
from tod.text.update import ORDINALS, Change, Not, Pointer, SameAs, Update

_STEPS = (Pointer.EARLIER, Pointer.LATER, Pointer.EARLIEST, Pointer.LATEST)


class Tracker:
    def __init__(self, domains: Domains, today: date | None = None) -> None:
        """Without `today`, a day is known only by its weekday's name."""
        self.domains, self.today = {name: each.since(today) for name, each in domains.items()}, today
        self.active = next(iter(self.domains.values()))
        self.belief: Belief = {}
        self.shortlists = dict.fromkeys(domains, Shortlist())

    def copy(self) -> Self:
        twin = copy(self)
        twin.shortlists = dict(self.shortlists)
        return twin

    def slots(self, domain: Domain) -> dict[str, str]:
        return self.belief.get(domain.name, {})

    def matches(self, domain: Domain) -> Matches:
        """An entity that the user named is found whatever else they wished for, but not at another time."""
        slots, schema = self.slots(domain), domain.schema
        if slots.get(schema.entity or "", DONTCARE) != DONTCARE:
            return domain.search(slots) or domain.search({s: slots[s] for s in schema.pinning if s in slots})
        return domain.search(slots)

    def wishes(self, domain: Domain) -> frozenset[tuple[str, str]]:
        """What narrows the search, apart from a name."""
        schema, slots = domain.schema, self.slots(domain)
        searched = (slot for slot in slots if schema.slots[slot].search and slot != schema.entity)
        return frozenset((slot, slots[slot]) for slot in searched if slots[slot] != DONTCARE)

    def name(self, domain: Domain, rows: Sequence[Row]) -> None:
        """Note the entities that a reply names."""
        if rows:
            offered = self.shortlists[domain.name].offer(rows)
            self.shortlists[domain.name] = replace(offered, wishes=self.wishes(domain))

    def offered(self, domain: Domain) -> tuple[Row, ...]:
        return self.shortlists[domain.name].offered

    def spoken_of(self, domain: Domain) -> Row | None:
        """The entity that the user named, else the one last offered."""
        return next(iter((*self._named(domain), *self.offered(domain))), None)

    def return_to(self, domain: Domain, row: Row | None, details: dict[str, str]) -> None:
        """Speak of an earlier booking again, whatever was searched for since."""
        entity, values = domain.schema.entity or "", row.values if row else {}
        slots = {slot: value for slot, value in self.slots(domain).items() if slot in values}
        slots = {slot: value for slot, value in slots.items() if row in domain.search({slot: value})}
        named = {entity: values[entity]} if entity and domain.schema.settable(entity) else {}
        self._set(domain, slots | named | details)
        self.offer(domain, [row] if row and entity else [])

    def offer(self, domain: Domain, rows: Sequence[Row]) -> None:
        self.shortlists[domain.name] = self.shortlists[domain.name].offer(rows)

    def apply(self, update: Update) -> list[str]:
        """Carry out an update, and return the reason for each part that can't be."""
        self.active = self.domains.get(update.domain, self.active)
        refused, changed = [], set()
        self._free_the_search(update)
        for change in update.changes:
            try:
                changed.add((change.domain, self._change(change)))
            except TodError as error:
                refused.append(str(error))
        touched = {slot for _, slot in changed}
        for name, slot in changed:
            if (name, self.domains[name].schema.entity) not in changed:
                self._drop_outdated(self.domains[name], slot, touched)
            elif slot == self.domains[name].schema.entity:
                self._unpin(self.domains[name], touched)
                pointed = Change(name, slot, Pointer.IT) in update.changes
                self._reconcile(self.domains[name], touched, pointed)
        return refused

    def adopt(self, belief: Belief) -> None:
        """Take a belief from outside in place of our own."""
        self.belief = {}
        for name, slots in belief.items():
            for slot, value in slots.items():
                if name in self.domains:
                    self._change(Change(name, slot, value))

    def resolve(self, change: Change) -> str | None:
        """The value that a change would set, with its pointer followed."""
        domain, value = self.domains[change.domain], change.value
        if isinstance(value, SameAs):
            borrowed = self._borrowed(domain, change.slot, value.domain)
            return domain.day(change.slot, borrowed.date) if isinstance(borrowed, Day) else borrowed
        if isinstance(value, Pointer):
            row = self._pointed(domain, value)
            return row.values.get(change.slot) if row else None
        if isinstance(value, Not):
            return None
        if isinstance(value, Day):
            return domain.day(change.slot, value.date)
        kind = domain.schema.slots[change.slot].type
        if kind == "day" and self.today and len(days := date_readings(value.lower(), self.today)) == 1:
            return domain.day(change.slot, days[0])
        if value != DONTCARE and kind == "place":
            return self._place(domain, change.slot, value)
        return value if value == DONTCARE else domain.normalize(change.slot, value)

    def slot_of(self, change: Change) -> str:
        """The slot's own name. An unknown domain or slot is an error."""
        if change.domain not in self.domains:
            raise TodError(f"There is no domain '{change.domain}'.")
        return self.domains[change.domain].schema.find_slot(change.slot)

    def _change(self, change: Change) -> str:
        slot, domain = self.slot_of(change), self.domains[change.domain]
        if not domain.schema.settable(slot) and slot != domain.schema.entity:
            raise TodError(f"{domain.name} can't be searched or booked by '{slot}'.")
        slots, value = dict(self.slots(domain)), change.value
        pointed = self._pointed(domain, value)
        if slot == domain.schema.entity and isinstance(value, Pointer) and value in _STEPS:
            self._step(domain, value)
            return slot
        if value is Pointer.ANOTHER and slot == domain.schema.entity:
            self._decline(domain, self.offered(domain) or self._named(domain))
        if isinstance(value, Not):
            unwanted = domain.search({slot: value.value})
            if self.spoken_of(domain) in unwanted:
                slots.pop(domain.schema.entity or "", None)
            self._decline(domain, unwanted)
            slots = {own: held for own, held in slots.items() if (own, held) != (slot, value.value)}
        elif value in (Pointer.NONE, Pointer.ANOTHER):
            slots.pop(slot, None)
        elif (resolved := self.resolve(Change(domain.name, slot, value))) is None:
            raise TodError(f"Nothing said so far gives the {domain.name} {slot}.")
        elif domain.schema.settable(slot):
            slots[slot] = resolved
        self._set(domain, slots)
        if slot in (domain.schema.entity, domain.schema.naming_time) and pointed:
            self.offer(domain, [pointed])
        elif slot == domain.schema.naming_time and slot in slots and self.offered(domain):
            self.offer(
                domain, [row for row in self.matches(domain)[:1] if row.values.get(slot) == slots[slot]]
            )
        elif slot == domain.schema.entity and slot not in slots and isinstance(value, str):
            self._identify(domain, domain.rows_named(value))
        return slot

    def _step(self, domain: Domain, step: Pointer) -> None:
        """Offer a neighbouring departure, or the day's first or last, beyond the user's limit if need be."""
        offered, times = self._pointed(domain, Pointer.IT), domain.schema.of_type("time")
        wishes = {slot: value for slot, value in self.slots(domain).items() if slot not in times}
        route = {slot for slot in domain.schema.details if slot in domain.columns}
        if not times or not (offered or wishes.keys() >= route):
            raise TodError(f"It is not yet known which {domain.name} is meant.")
        backwards = step in (Pointer.EARLIER, Pointer.LATEST)
        neighbour, matches = step in (Pointer.EARLIER, Pointer.LATER), self.matches(domain)
        # A time to be there by is kept until the user has heard that nothing later meets it.
        deadline = any(
            domain.schema.slots[slot].bound == "max" for slot in times if slot in self.slots(domain)
        )
        keeps = deadline and matches and offered not in self.shortlists[domain.name].declined
        rows = sorted(
            matches if keeps else domain.search(wishes),
            key=lambda row: row.values.get(times[0], ""),
            reverse=backwards,
        )
        if neighbour and offered in rows:
            rows = rows[rows.index(offered) + 1 :]
        if rows:
            self._identify(domain, rows[:1])
        elif offered:
            self._decline(domain, [offered])
            self.offer(domain, [offered])

    def _identify(self, domain: Domain, rows: Sequence[Row]) -> None:
        """Offer one of `rows`, which share an id. Unless it is a match, the wishes become its own."""
        matching = self.matches(domain).among(rows)
        rows = matching or rows
        schema, slots = domain.schema, self.slots(domain)
        routed = slots.keys() >= {*schema.details} & {*domain.columns}
        if len(rows) > 1 or (rows and not (matching and routed)):
            limits = [slot for slot in schema.slots if schema.slots[slot].bound]
            limits.sort(key=lambda slot: schema.slots[slot].type != "time")
            # A time that the user gave stands if the row meets it.
            fixed = [each for each in limits if each in slots] if len(rows) == 1 and matching else []
            skipped, dropped = (limits, []) if fixed else (limits[1:], limits[1:])
            own = [slot for slot in domain.columns if schema.slots[slot].search and slot not in skipped]
            own = [
                slot for slot in own if slot in slots or schema.slots[slot].type in ("place", "day", "time")
            ]
            shared = {
                slot: rows[0].values[slot]
                for slot in own
                if {r.values.get(slot) for r in rows} == {rows[0].values.get(slot, "")}
            }
            changed = {slot: value for slot, value in shared.items() if slots.get(slot) != value}
            self._set(domain, {s: value for s, value in slots.items() if s not in dropped} | changed)
        self.offer(domain, self.matches(domain).among(rows)[:1])

    def _set(self, domain: Domain, slots: dict[str, str]) -> None:
        # Beliefs are replaced, never edited, so one that was handed out stays as it was.
        ordered = {slot: slots[slot] for slot in domain.schema.slots if slot in slots}
        self.belief = {name: own for name, own in {**self.belief, domain.name: ordered}.items() if own}

    def _forget(self, domain: Domain, gone: Collection[str]) -> None:
        self._set(domain, {slot: value for slot, value in self.slots(domain).items() if slot not in gone})

    def _free_the_search(self, update: Update) -> None:
        """Forget what the user was told is unknown, and a name that stands in the way of a list."""
        domain, slots = self.active, self.slots(self.active)
        worded = [
            slot for slot in domain.schema.of_type("name", "category", "place") if slot in domain.columns
        ]
        gone = [
            s for s in worded if slots.get(s, DONTCARE) != DONTCARE and not domain.spellings[s].find(slots[s])
        ]
        gone += [domain.schema.entity or ""] if CHOICE in update.asks and self._named(domain) else []
        self._forget(domain, gone)

    def _drop_outdated(self, domain: Domain, slot: str, changed: set[str]) -> None:
        """A new wish ends an earlier name that doesn't meet it, or a time limit that it contradicts."""
        schema, slots = domain.schema, self.slots(domain)
        if slot not in slots or not schema.slots[slot].search:
            return
        limits = [each for each in schema.of_type("time") if schema.slots[each].bound]
        # Who asks for a show on another day still wants that show.
        name = () if slot in schema.of_type("day", "time") else (schema.entity or "",)
        for old in {*name, *(limits if slot in limits else ())} & slots.keys() - changed:
            rest = {each: value for each, value in slots.items() if each != old}
            pair = {each: slots[each] for each in (old, slot)}
            if not domain.search(pair if old == schema.entity else slots):
                self._set(domain, rest)

    def _unpin(self, domain: Domain, changed: set[str]) -> None:
        """A new name ends an earlier wish for a day or a branch that it doesn't have."""
        earlier = ({*domain.schema.pinning} & {*domain.columns}) - changed
        if domain.schema.nameable and not self.matches(domain):
            self._forget(domain, earlier)

    def _reconcile(self, domain: Domain, changed: set[str], pointed: bool) -> None:
        """A typed name ends the wishes that it doesn't meet. `It` gives way to such a wish that is new."""
        schema, slots = domain.schema, self.slots(domain)
        if not schema.nameable or not (matches := self.matches(domain)) or domain.search(slots):
            return
        unmet = {s for s, value in self.wishes(domain) if matches[0] not in domain.search({s: value})}
        if not pointed:
            self._forget(domain, unmet)
        elif unmet & changed:
            self._forget(domain, [schema.entity or ""])

    def _named(self, domain: Domain) -> list[Row]:
        """Of namesakes, the branch that the other wishes point at."""
        rows = domain.rows_named(self.slots(domain).get(domain.schema.entity or "", ""))
        if len(rows) < 2:
            return rows
        return [row for row in self.offered(domain) if row in rows] or self.matches(domain)[:1]

    def _pointed(self, domain: Domain, pointer: object) -> Row | None:
        if not isinstance(pointer, Pointer):
            return None
        return self.shortlists[domain.name].pointed(
            pointer, self.matches(domain) if pointer in ORDINALS else ()
        )

    def _decline(self, domain: Domain, rows: Sequence[Row]) -> None:
        self.shortlists[domain.name] = self.shortlists[domain.name].decline(rows)

    def _borrowed(self, domain: Domain, slot: str, other_name: str) -> str | None:
        if other_name not in self.domains:
            return None
        other, kind = self.domains[other_name], domain.schema.slots[slot].type
        offered = self.spoken_of(other)
        known = {**(offered.values if offered else {}), **self.slots(other)}
        known = {name: value for name, value in known.items() if value != DONTCARE}
        if slot in known:
            return known[slot]
        wanted = {"place": "name", "time": "time", "day": "day"}.get(kind)
        return next((known[name] for name in known if other.schema.slots[name].type == wanted), None)

    def _place(self, domain: Domain, slot: str, text: str) -> str:
        """A place that the domain doesn't list may be any domain's entity."""
        if slot in domain.columns:
            return domain.normalize(slot, text)
        if (bare := " ".join(words_of(text))) in LANDMARKS:
            return bare
        names = [d.spellings[d.schema.entity] for d in self.domains.values() if d.schema.entity]
        meant = {own.exact(text) for own in names} - {None} or {n for own in names for n in own.find(text)}
        return str(meant.pop()) if len(meant) == 1 else domain.normalize(slot, text)
