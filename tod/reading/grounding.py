"""The check on the model's update: a value must come from the message, whole, and fit its slot."""

import re
from collections.abc import Iterator
from dataclasses import replace

from rapidfuzz import fuzz

from tod.agent.tracker import Tracker
from tod.domain.dialogue import DONTCARE
from tod.domain.schema import PERSONAL
from tod.domain.spelling import words_of
from tod.domain.table import Domain
from tod.errors import TodError
from tod.reading.evidence import Context, Evidence, within
from tod.reading.implied import implied
from tod.reading.places import Places
from tod.reading.quantities import Quantities
from tod.reading.requests import checked_asks
from tod.reading.wordings import Wordings, is_typed, names_nothing
from tod.text import signs
from tod.text.plan import CHOICE, OTHER
from tod.text.update import Change, Not, Pointer, SameAs, Update

_NEAR_WORD = 70
_INDIFFERENT = re.compile(
    r"\b(?:any\w*|\w+ever|either|all|matter|mind|care|preference|fuss\w*|bother\w*|picky|open|forget|drop|skip"
    r"|ignore|scrap|scratch|without|flexible|regardless|else\w*|other|no|not)\b|n'?t\b"
)
_UNWANTED = re.compile(
    rf"{_INDIFFERENT.pattern}|\b(?:optional|un\w+|nor|neither|dont|doesnt|lack\w*|irrelevant)\b"
)
_ANY = ("anywhere", "elsewhere", "wherever")
_LIKEWISE = re.compile(
    r"\b(?:same|also|too|that|then|again|likewise|time|booking|reservation"
    r"|for (?:my|our|the)|before|as|near\w*|close|late)\b"
)
_NEXT_MATTER = re.compile(
    r"\b(?:(?:an)?other|more|next) (?:thing|question|matter|request)s?\b|\bthere(?:'s| is) something else\b"
)
_EXISTS = re.compile(r"\b(?:is|are) there\b")
_WHEREABOUTS = re.compile(r"\b(?:near\w*|close|by|around|next to|vicinity|town|where|walk\w*)\b")
_DENIAL = (
    r"(?:\bno|\bwithout|\bnot|n't) "
    r"(?:(?:need|have|want|require|include|care|about|for|any|free|to|be|\w+ or) ){0,4}"
)
_STAYS_IN = re.compile(
    r"\b(?:trip|stay\w*|vacation\w*|holiday|time|info\w*|help|while (?:\w+ ){0,2}\w+) (?:in|on|about) $"
)
_NEEDLESS = re.compile(r"\b(?:need\w*|requir\w+|care|mind|matter|necessary|fine|ha(?:ve|s) to)\b")


class Grounding:
    """The reading of one message."""

    def __init__(self, message: str, tracker: Tracker, context: Context) -> None:
        self._message, self._tracker, self._domains = message, tracker, tracker.domains
        self.evidence = Evidence(message, tracker.domains)
        self.quantities = Quantities(self.evidence, tracker, context)
        self.places = Places(self.evidence, tracker)
        self._wordings = Wordings(self.evidence, tracker)
        self.asked, self.pending = context.asked, context.pending
        self.refused: list[str] = []

    def checked(self, update: Update) -> Update:
        self.refused = []
        self.quantities.reset()
        self.places.reset()
        active = self._domains.get(update.domain, self._tracker.active)
        grounded = self._answering(
            active, self._apart(active, self._all_grounded([*self._known_slots(update)]))
        )
        own = [each for each in grounded if each.domain == active.name]
        further = implied(self.evidence, active, own, self._tracker)
        changes = {(each.domain, each.slot): each for each in (*grounded, *further)}
        wishes = any(
            slot != active.schema.entity or each.value is Pointer.ANOTHER
            for (_, slot), each in changes.items()
        )
        asks = checked_asks(self.evidence, active, update.asks, wishes)
        if any(slot in self.asked for slot in active.schema.of_type(*PERSONAL)):
            # A name that is spoken of now is the customer's, and not an entity's or a list of them.
            asks = checked_asks(self.evidence, active, tuple(each for each in asks if each != CHOICE), wishes)
            changes = {key: each for key, each in changes.items() if not _is_unknown_name(active, each)}
        asks = tuple(each for each in asks if Change(active.name, each, DONTCARE) not in changes.values())
        # Who asks for the options has not chosen the one on offer.
        kept = (each for each in changes.values() if each.value is not Pointer.IT or CHOICE not in asks)
        return Update(active.name, tuple(kept), asks)

    def overlooked(self, update: Update) -> list[str]:
        """The slots that the message seems to give and a checked `update` doesn't."""
        domain, evidence = self._domains[update.domain], self.evidence
        schema, held = domain.schema, self._tracker.slots(domain)
        aside = OTHER in update.asks and not update.changes
        slots = (
            set() if aside else self.quantities.overlooked(domain, update) | self.places.overlooked(domain)
        )
        wonders = aside or signs.ASKS_YES_OR_NO.search(self._message)
        searches = not wonders or (not aside and _EXISTS.search(self._message))
        for found in (each for slot in schema.slots for each in evidence.values(domain, slot)):
            # A place that is held for one end is new if the message has it for the other.
            cued = evidence.ends(domain, found) == {found.slot}
            known = [held.get(found.slot)] if cued and update.changes else held.values()
            new = found.value not in (*known, domain.name, *update.typed)
            unused = not any(within(evidence.text(found), each) for each in update.typed)
            visited = found.slot in schema.of_type("place") and evidence.before(found, _STAYS_IN)
            if new and unused and not visited and (found.slot == schema.entity or searches):
                slots.add(found.slot)
        if not wonders and not update.asks:
            clauses = {slot: self._clause_with(schema.slots[slot].words) for slot in schema.of_type("yesno")}
            wished = (
                slot for slot, clause in clauses.items() if clause and not signs.DECLINES.search(clause)
            )
            slots.update(slot for slot in wished if slot not in held)
        asked = {*update.asks} - {schema.entity}  # Who types a name isn't asking for one.
        slots -= {*asked, *(each.slot for each in update.changes if each.domain == domain.name)}
        return [
            slot
            for slot in schema.slots
            if slot in slots and (schema.settable(slot) or slot == schema.entity)
        ]

    def _all_grounded(self, changes: list[Change]) -> list[Change]:
        # Exact copies claim their words first, so that a doubtful value can't take them.
        surest_first = sorted(changes, key=lambda each: str(each.value) not in self._message)
        results = {change: self._grounded(change) for change in dict.fromkeys(surest_first)}
        unfounded = (change for change, result in results.items() if not result)
        self.refused += [f"The message doesn't give the {each.domain} {each.slot}." for each in unfounded]
        pairs = [(change, result) for change in changes if (result := results[change])]
        typed = {(each.domain, each.slot) for _, each in pairs if each.value is not Pointer.IT}
        pairs = [p for p in pairs if p[1].value is not Pointer.IT or (p[1].domain, p[1].slot) not in typed]
        # Cues that put two values in one slot are no guide.
        clash = len({(result.domain, result.slot) for _, result in pairs}) < len(pairs)
        return [replace(result, slot=change.slot) if clash else result for change, result in pairs]

    def _apart(self, domain: Domain, changes: list[Change]) -> list[Change]:
        """One place can't be both ends of a timetabled journey. The other is the message's other place."""
        ends = [slot for slot in domain.schema.of_type("place") if slot in domain.columns]
        given = [each for each in changes if each.domain == domain.name and each.slot in ends]
        if len(given) != 2 or given[0].value != given[1].value or given[0].slot == given[1].slot:
            return changes
        spans = {each.start: each for end in ends for each in self.evidence.values(domain, end)}
        listed = [spans[start] for start in sorted(spans)]
        own = [each for each in listed if each.value == given[0].value]
        if len(own) != 1:
            return changes
        other = [each for each in listed if each.value != given[0].value]
        likely = next((end for end in ends if end in self.asked and not other), ends[own[0] is not listed[0]])
        kept = self.evidence.end_of_journey(domain, likely, own[0])
        rest = [each for each in changes if each not in given or each.slot == kept]
        return rest + [replace(each, value=other[0].value) for each in given if each.slot != kept and other]

    def _answering(self, domain: Domain, changes: list[Change]) -> list[Change]:
        """A lone place is the end of the journey that was asked for, or the one that it makes exact."""
        ends, held = domain.schema.of_type("place"), self._tracker.slots(domain)
        given = [each for each in changes if each.slot in ends]
        vague = [end for end in ends if end in held and len(domain.spellings[end].find(held[end])) > 1]
        for end in vague:
            if exact := [each for each in given if each.value in domain.spellings[end].find(held[end])]:
                return [replace(each, slot=end) if each in exact else each for each in changes]
        asked = [end for end in ends if end in self.asked]
        if len(asked) != 1 or len(given) != 1 or signs.DIRECTS.search(self._message):
            return changes
        return [replace(each, slot=asked[0]) if each in given else each for each in changes]

    def _known_slots(self, update: Update) -> Iterator[Change]:
        for change in update.changes:
            try:
                yield replace(change, slot=self._tracker.slot_of(change))
            except TodError as error:
                self.refused.append(str(error))

    def _grounded(self, change: Change) -> Change | None:
        domain, slot, value = self._domains[change.domain], change.slot, change.value
        about = domain.schema.slots[slot]
        if isinstance(value, Not) or about.type in PERSONAL:
            return None
        wanted = about.type == "yesno" and self._clause_with(domain.schema.called(slot))
        lifted = value is Pointer.NONE or (value == DONTCARE and (not wanted or _UNWANTED.search(wanted)))
        if about.type == "yesno" and not lifted:
            return self._yes_or_no(domain, change)
        if value is Pointer.NONE and about.type == "category":
            held = self._tracker.slots(domain).get(slot)
            wished = {each.value for each in self.evidence.values(domain, slot)} - {held, domain.name}
            if len(wished) == 1:
                return replace(change, value=wished.pop())  # The old wish goes because a new one comes.
        if isinstance(value, Pointer):
            return self._pointed(domain, change)
        if value == DONTCARE:
            lifts = slot in self._tracker.slots(domain)
            # `It doesn't matter` is about what was asked, unless it names something else.
            meant = not self.asked or slot in self.asked or signs.says(self._message, (*about.words, *_ANY))
            return change if not lifts or (meant and _INDIFFERENT.search(self._message)) else None
        if about.type == "place" and slot not in domain.columns:
            return self.places.find(domain, slot, value) or self._other_place(domain, change)
        if isinstance(value, SameAs) and about.type == "place":
            return change if domain.spellings[slot].find(self._tracker.resolve(change) or "") else None
        if isinstance(value, SameAs):
            own = self.quantities.find(domain, slot, "", surely=True)
            return own or (self._sourced(change) if self._likens(domain, slot) else None)
        if about.type in ("time", "day", "number", "price"):
            return self.quantities.find(domain, slot, value) or self._borrowed(domain, slot, value)
        return self._wordings.find(domain, slot, value)

    def _sourced(self, change: Change) -> Change:
        """`The same day` as a domain that has none is that of the last one that has."""
        others = (name for name in reversed(self._tracker.belief) if name != change.domain)
        unnamed = isinstance(change.value, SameAs) and change.value.domain not in self._message
        changes = (change, *(replace(change, value=SameAs(name)) for name in others if unnamed))
        return next(filter(self._tracker.resolve, changes), change)

    def _likens(self, domain: Domain, slot: str) -> bool:
        """`The same day as the hotel` says nothing of the area."""
        schema, alike = domain.schema, " ".join(re.findall(r"\bsame \w+", self._message))
        elsewise = signs.says(alike, tuple(word for each in schema.details for word in schema.called(each)))
        meant = signs.says(self._message, schema.called(slot)) or _WHEREABOUTS.search(self._message)
        unmeant = slot in schema.of_type("category") and elsewise and not meant
        return bool(_LIKEWISE.search(self._message)) and not unmeant

    def _yes_or_no(self, domain: Domain, change: Change) -> Change | None:
        """`Without parking` is a wish, and `I don't need parking` lifts one."""
        message, words = self._message, domain.schema.called(change.slot)
        clause = self._clause_with(words)
        if re.search(rf"{_DENIAL}(?:{'|'.join(map(re.escape, words))})", message):
            return replace(change, value=DONTCARE if _NEEDLESS.search(clause or message) else "no")
        if clause and change.value in ("no", DONTCARE) and not _UNWANTED.search(clause):
            return replace(change, value="yes")  # The denial was of something else.
        if isinstance(change.value, SameAs):
            return change if _LIKEWISE.search(message) else None
        said = domain.normalize(change.slot, change.value) if isinstance(change.value, str) else None
        if said not in ("yes", "no"):  # The model copied the next word, for a slot that it doesn't know.
            if signs.ASKS_YES_OR_NO.search(message):
                return None
            change = replace(change, value="yes")
        near = any(fuzz.ratio(each, word) >= _NEAR_WORD for each in words_of(message) for word in words)
        return change if near or signs.says(message, words) or signs.YES_OR_NO.match(message) else None

    def _clause_with(self, words: tuple[str, ...]) -> str:
        clauses = re.split(r"[.;!?]|\bbut\b|, (?=(?:i|we|it) )", self._message)
        return next((each for each in reversed(clauses) if signs.says(each, words)), "")

    def _pointed(self, domain: Domain, change: Change) -> Change | None:
        if change.value is Pointer.IT and domain.schema.slots[change.slot].type in ("time", "day"):
            typed = self.quantities.find(domain, change.slot, "", surely=True)
            return typed or (change if change.slot in domain.columns else None)
        if change.slot != domain.schema.entity:
            removes = change.value is Pointer.NONE
            unfounded = change.slot in domain.schema.details or not _INDIFFERENT.search(self._message)
            return None if removes and unfounded else change
        if change.value is Pointer.ANOTHER:
            rest, announces = _NEXT_MATTER.subn("", self._message)
            return None if (announces or "same" in rest) and not signs.WANTS_ANOTHER.search(rest) else change
        named = self.evidence.values(domain, change.slot)
        return replace(change, value=named[0].value) if named else change

    def _borrowed(self, domain: Domain, slot: str, value: str) -> Change | None:
        """A value that the model remembered from another domain, as a pointer to it."""
        for other, slots in self._tracker.belief.items() if _LIKEWISE.search(self._message) else ():
            if other != domain.name and slots.get(slot) == domain.normalize(slot, value):
                return Change(domain.name, slot, SameAs(other))
        return None

    def _other_place(self, domain: Domain, change: Change) -> Change | None:
        """An end of a ride that no table has: an address, or `there` for somewhere spoken of."""
        value = change.value
        if isinstance(value, Pointer | Not) or self.places.taken(value):
            return None
        if isinstance(value, SameAs) and value.domain not in self._domains:
            return self._other_place(domain, replace(change, value=value.domain))
        if isinstance(value, SameAs):
            return None if self.places.found and not signs.REFERS.search(self._message) else change
        bare = words_of(re.sub(r"^(?:my|our|that) ", "", value))
        for other in self._domains.values():
            if bare in map(words_of, (other.name, *other.schema.words)):
                return replace(change, value=SameAs(other.name))
        known = is_typed(value, self._message) or self._wordings.remembered(value)
        return change if known and not names_nothing(value) else None


def _is_unknown_name(domain: Domain, change: Change) -> bool:
    named = change.slot == domain.schema.entity and isinstance(change.value, str)
    return named and not domain.spellings[change.slot].near(str(change.value))
