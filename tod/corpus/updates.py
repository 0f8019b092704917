"""The update that a recorded message should be read as, derived from the beliefs around it."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz

from tod.agent.tracker import Tracker
from tod.corpus.beliefs import holds
from tod.domain.dialogue import DONTCARE, Belief, Turn
from tod.domain.schema import PERSONAL
from tod.domain.table import Domain
from tod.text import signs
from tod.text.codec import plain
from tod.text.expressions import find_expressions
from tod.text.plan import REFERENCE
from tod.text.topics import domains_in
from tod.text.update import ORDINALS, Change, Pointer, SameAs, Value

_PARAPHRASED = ("category", "yesno", "number", "day")
"""The types whose values can be meant without being said: `just me`, `the day after`."""


@dataclass(frozen=True)
class Message:
    """A recorded message with what came before it."""

    text: str
    earlier: Sequence[Turn]
    tracker: Tracker
    names: Collection[str]
    """The table values that the delexicalizer finds in it."""

    def changes(self, before: Belief, after: Belief) -> Iterator[Change]:
        for name, domain in self.tracker.domains.items():
            if before.get(name) == after.get(name):
                continue
            old, new, held = before.get(name, {}), after.get(name, {}), self.tracker.slots(domain)
            personal = domain.schema.of_type(*PERSONAL)  # The program copies these, not the model.
            for slot in (
                each for each in domain.schema.slots if domain.schema.settable(each) and each not in personal
            ):
                if slot in old and slot not in new and slot in held:
                    yield Change(name, slot, Pointer.NONE)
                elif slot in new and new[slot] != old.get(slot):
                    value = self.tracker.resolve(Change(name, slot, new[slot]))
                    if value and value != held.get(slot) and (said := self._as_said(domain, slot, value)):
                        yield Change(name, slot, said)

    def asks(self, domain: Domain, changed: Collection[str], told: Collection[str]) -> tuple[str, ...]:
        """The slots asked for. `told`, the reply's placeholders, settles the doubtful cases."""
        schema = domain.schema
        text = signs.WISHED_PLACE.sub("", self.text)
        requests = [each for each in signs.sentences(text) if not signs.DECLINES.search(each)]
        last_reply = signs.sentences(self.earlier[-1].system) if self.earlier else []
        proposed = " ".join(filter(signs.QUESTION.search, last_reply))
        asked = []
        for name in (*domain.columns, *([REFERENCE] if schema.booking else [])):
            slot = schema.slots.get(name)
            words = slot.words if slot else signs.REFERENCE_WORDS
            naming = [each for each in requests if signs.says(each, words)]
            if not slot or not slot.search:
                wanted = naming or (name in told and signs.says(proposed, words))
            elif slot.type == "yesno":
                wanted = any(map(signs.ASKS_YES_OR_NO.search, naming))
            else:
                known = name in changed or slot.type == "place"
                wanted = not known and name in told and any(map(signs.WANTS_FACT.search, naming))
            if wanted:
                asked.append(name)
        return tuple(asked)

    def _as_said(self, domain: Domain, slot: str, value: str) -> Value | None:
        """The value itself if the user typed it, else a pointer, else nothing that the model could learn."""
        kind = domain.schema.slots[slot].type
        if value == DONTCARE or value in self.names or holds(self.text, domain, slot, value):
            return self._as_typed(domain, slot, value)
        if kind in ("day", "time") and (typed := self._as_typed(domain, slot, value)) != value:
            return typed
        borrowed = [SameAs(other) for other in reversed([*self.tracker.domains]) if other != domain.name]
        mentioned = domains_in(self.text, self.tracker.domains)
        borrowed.sort(key=lambda same: same.domain not in mentioned)
        single = len(self.tracker.offered(domain)) == 1
        offered = [Pointer.IT] if single else list(ORDINALS)
        lends = kind in ("place", "time") or signs.SAME.search(self.text.lower())
        for pointer in (*(offered if kind == "name" else ()), *(borrowed if lends else ())):
            if self.tracker.resolve(Change(domain.name, slot, pointer)) == value:
                return pointer
        on_offer = self.tracker.resolve(Change(domain.name, slot, Pointer.IT)) == value
        if slot == domain.schema.naming_time and on_offer:
            return Pointer.IT
        if any(holds(turn.user, domain, slot, value) for turn in self.earlier):
            return value
        if kind == "time" and on_offer:
            return Pointer.IT
        from_system = any(holds(turn.system, domain, slot, value) for turn in self.earlier[-1:])
        from_system |= bool(self.earlier and self.earlier[-1].outcome)
        return value if kind in _PARAPHRASED and not from_system else None

    def _as_typed(self, domain: Domain, slot: str, value: str) -> str:
        """The user's own spelling of a time, day or name. The model copies, and the program normalizes."""
        text, kind = plain(self.text), domain.schema.slots[slot].type
        if value in text or kind not in ("time", "day", "name", "place"):
            return value
        if kind in ("time", "day"):
            typed = [each.text for each in find_expressions(text)]
        else:
            words, own = re.findall(r"[\w'&-]+", text), value.split()
            runs = (words[i : i + n] for n in range(len(own) + 1, 0, -1) for i in range(len(words) - n + 1))
            alike = (run for run in runs if all(_near(run[end], own) for end in (0, -1)) and run[0] != "the")
            typed = [each for each in map(" ".join, alike) if each in text]
        meaning = (each for each in typed if self.tracker.resolve(Change(domain.name, slot, each)) == value)
        return next(meaning, value)


def _near(word: str, words: list[str]) -> bool:
    return any(fuzz.ratio(word, each) >= 70 for each in words)
