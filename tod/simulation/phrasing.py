"""A simulated user's words: sentences from a wording file, each with the update that it should be read as."""

import random
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from tod.domain.dates import Day
from tod.domain.dialogue import DONTCARE
from tod.domain.table import Domain
from tod.domain.values import LANDMARKS, clock_readings
from tod.replies.display import phrase
from tod.replies.english import agreed, listed
from tod.simulation.spellings import mistype, spell_date, spell_number, spell_time
from tod.text.grammar import read_grammar
from tod.text.update import Change, SameAs, Value

TRAINING, MEASURING = (Path(__file__).with_name(f"{name}.yaml") for name in ("training", "measuring"))
_TYPO = 0.08


@dataclass(frozen=True)
class Words:
    """Part of a message."""

    text: str = ""
    changes: tuple[Change, ...] = ()
    asks: tuple[str, ...] = ()

    def __add__(self, other: "Words") -> "Words":
        return Words(
            f"{self.text} {other.text}".strip(), self.changes + other.changes, self.asks + other.asks
        )


class Phrasing:
    def __init__(self, wording: Path, today: date, rng: random.Random) -> None:
        self._grammar, self._today, self._rng = read_grammar(wording), today, rng

    def knows(self, rule: str) -> bool:
        return rule in self._grammar.rules

    def say(self, rule: str, domain: Domain, *fallbacks: str, **parts: Words | str) -> Words:
        """A sentence of the rule, or of that rule for this domain. It has the changes of its parts."""
        schema, rng = domain.schema, self._rng
        noun = self._grammar.say(f"noun {domain.name}", "noun", rng=rng, noun=domain.name.replace("_", " "))
        unit = rng.choice(schema.booked or ("place",))
        texts = {name: part if isinstance(part, str) else part.text for name, part in parts.items()}
        values = {"noun": noun, "domain": domain.name.replace("_", " "), "unit": unit} | texts
        text = self._grammar.say(f"{rule} {domain.name}", rule, *fallbacks, rng=rng, **values)
        return replace(sum((each for each in parts.values() if isinstance(each, Words)), Words()), text=text)

    def thing(self, domain: Domain, values: Mapping[str, Value]) -> Words:
        """`cheap italian restaurant in the north`."""
        before, noun, after = Words(), self.say("the noun", domain), {}
        for slot, value in values.items():
            if domain.schema.slots[slot].is_noun and isinstance(value, str):
                noun = self.value(domain, slot, value)
            elif self._goes_before(domain, slot, value) and self._rng.random() < 0.6:
                before += self._rule("before", domain, slot, v=self.value(domain, slot, value))
            else:
                after[slot] = value
        return before + noun + self.phrases(domain, after)

    def phrases(self, domain: Domain, values: Mapping[str, Value], terse: bool = False) -> Words:
        """`for two on friday at 7pm`, or tersely `friday, 7pm, 2 people`."""
        slots = list(values)
        if self._rng.random() < 0.6:
            self._rng.shuffle(slots)
        else:
            slots.sort(key=list(domain.schema.slots).index)
        same = [
            s
            for s in slots
            if isinstance(values[s], SameAs) and domain.schema.slots[s].type in ("day", "number")
        ]
        parts = [self._phrase(domain, slot, values[slot], terse) for slot in slots if slot not in same]
        if same:
            other = values[same[0]]
            assert isinstance(other, SameAs)
            labels = listed([self._rule("same", domain, slot).text for slot in same])
            changes = tuple(Change(domain.name, slot, other) for slot in same)
            parts.insert(
                self._rng.randint(0, len(parts)),
                self.say("the same", domain, labels=Words(labels, changes), other=other.domain),
            )
        joint = ", " if terse or self._rng.random() < 0.15 else " "
        return replace(sum(parts, Words()), text=joint.join(part.text for part in parts))

    def value(self, domain: Domain, slot: str, value: Value) -> Words:
        """A value as it is typed. The update copies names, days and times, and normalizes the rest."""
        about, rng = domain.schema.slots[slot], self._rng
        if not isinstance(value, str):
            other = value.domain if isinstance(value, SameAs) else domain.name
            return Words(
                self.say("that place", domain, other=other).text, (Change(domain.name, slot, value),)
            )
        typed = written = value
        if isinstance(value, Day):
            typed = spell_date(value.date, self._today, rng)
            if typed == "today" and not domain.schema.of_type("place") and rng.random() < 0.4:
                typed = "tonight"
            written = typed.removeprefix("the ")
        elif about.type == "time" and clock_readings(value):
            rules = domain.schema.booking if slot in domain.schema.details else None
            bare = spell_time(value, rng, bare=True)
            clear = rules and rules.hours and [*filter(rules.is_open, clock_readings(bare))] == [value]
            unclear = value.endswith(":00") and rng.random() < 0.15
            typed = written = bare if (clear and rng.random() < 0.35) or unclear else spell_time(value, rng)
        elif about.type == "number" and value.isdigit():
            typed = spell_number(int(value), rng)
        elif about.type in ("name", "place"):
            typed = self._loosely(domain, slot, value)
            written = typed.removeprefix("the ")
            typed = f"the {typed}" if typed in LANDMARKS else typed
            if (others := self._synonyms(domain, slot, value)) and rng.random() < 0.3:
                typed, written = rng.choice(others), value
        elif about.type == "category":
            synonyms = self._synonyms(domain, slot, value)
            if synonyms and rng.random() < 0.25 and not about.phrase:
                typed = rng.choice(synonyms)
            elif rng.random() < _TYPO and domain.normalize(slot, slipped := mistype(value, rng)) == value:
                typed = written = slipped
        return Words(typed, (Change(domain.name, slot, written),))

    def questions(self, domain: Domain, slots: Iterable[str], it: Words) -> Words:
        """One question for each fact, or one for all."""
        slots = list(slots)
        plain = [slot for slot in slots if domain.schema.slots[slot].type != "yesno"]
        together = plain if len(plain) > 1 or self._rng.random() < 0.4 else []
        words = Words(asks=tuple(slot for slot in domain.schema.slots if slot in slots), changes=it.changes)
        if together:
            what = listed([self._rule("fact", domain, slot).text for slot in together])
            words += self.say("ask for named" if it.changes else "ask for", domain, what=what, it=it.text)
        for slot in slots:
            if slot not in together:
                words += self._rule("question", domain, slot, it=it.text if not words.text else "it")
        return words

    def indifference(self, domain: Domain, slot: str, rule: str) -> Words:
        label = Words(self._rule("fact", domain, slot).text, (Change(domain.name, slot, DONTCARE),))
        return self.say(rule, domain, label=label)

    def roughened(self, words: Words) -> str:
        """With the slips and shortcuts of someone who types fast. Values are left as they are."""
        rng, text = self._rng, agreed(words.text, ("people", "nights", "tickets", "guests", "seats"))
        text = re.sub(r"\bon (?=(?:today|tonight|tomorrow)\b)", "", text)
        text = re.sub(r"^[, ]+|,(?= ?[,.?!]|$)|(?<=[.?!]) ?,", "", text)  # Where a clause met a comma.
        kept = {word for each in words.changes if isinstance(each.value, str) for word in each.value.split()}
        slippable = [
            word for word in re.findall(r"[a-z]{5,}", text) if not any(word in each for each in kept)
        ]
        if slippable and rng.random() < 2 * _TYPO:
            word = rng.choice(slippable)
            text = text.replace(word, mistype(word, rng), 1)
        if rng.random() < 0.12:
            text = re.sub(r"(?<=\b[a-z])'(?=[mdl])|(?<=n)'(?=t)|(?<=at)'(?=s)", "", text)
        if rng.random() < 0.45:
            text = text.rstrip(".?!")
        return text

    def _synonyms(self, domain: Domain, slot: str, value: str) -> list[str]:
        others = (own for shown, own in domain.schema.slots[slot].synonyms.items() if shown.lower() == value)
        return [each.lower() for own in others for each in own if domain.normalize(slot, each) == value]

    def _goes_before(self, domain: Domain, slot: str, value: Value) -> bool:
        """`A jazz concert` and `a unisex salon`, but a town or a venue follows its preposition."""
        about = domain.schema.slots[slot]
        plain = about.is_adjective or (about.type == "category" and not about.phrase)
        return isinstance(value, str) and (plain or self.knows(f"before {slot}"))

    def _phrase(self, domain: Domain, slot: str, value: Value, terse: bool) -> Words:
        about, typed = domain.schema.slots[slot], self.value(domain, slot, value)
        if isinstance(value, SameAs) and about.type == "time":
            return self.say("in time", domain, other=Words(value.domain, typed.changes))
        special = f"{'terse' if terse else 'after'} {slot} {value}"
        if self.knows(special) and self._rng.random() < 0.3:
            return replace(typed, text=self.say(special, domain).text)
        own = phrase(domain, slot, [typed.text if about.type != "yesno" else str(value)])
        kinds = ["terse"] * terse + ["after"]
        return self._rule(kinds, domain, slot, v=typed, phrase=own)

    def _rule(self, kinds: str | list[str], domain: Domain, slot: str, **parts: Words | str) -> Words:
        """The rule for the slot's bound, else for its name, else for its type."""
        about, kinds = domain.schema.slots[slot], [kinds] if isinstance(kinds, str) else kinds
        keys = [f"{about.bound} {about.type}"] * bool(about.bound) + about.kinds(slot)
        names = [
            name
            for key in keys
            for kind in kinds
            for name in (f"{kind} {key} {domain.name}", f"{kind} {key}")
        ]
        label = domain.schema.label(slot)
        return self.say(names[0], domain, *names[1:], kinds[-1], label=label, **parts)

    def _loosely(self, domain: Domain, slot: str, name: str) -> str:
        """A name with a typo or without its last word, if it still means only that one."""
        words, rng = name.split(), self._rng
        longest = max(range(len(words)), key=lambda i: len(words[i]))
        slipped = " ".join(mistype(word, rng) if i == longest else word for i, word in enumerate(words))
        forms = (name, name.removeprefix("the "), " ".join(words[:-1]), slipped)
        [loose] = rng.choices(forms, (6, 2, 1, 1.5))
        sure = slot in domain.columns and len(loose) > 4 and domain.spellings[slot].find(loose) == (name,)
        return loose if sure and loose.split()[-1] not in ("and", "of", "the", "de", "del") else name
