"""Plain, true sentences for a plan: the last resort in a conversation, and the replies of generated ones."""

import random
from collections.abc import Iterator
from pathlib import Path

from tod.agent.situation import Situation
from tod.replies.display import joined, phrase
from tod.replies.english import is_prose, listed, plural
from tod.text.grammar import Grammar, read_grammar
from tod.text.plan import ALLOWED, DETAILS, INSTEAD, REFERENCE, TERMS, Outcome, Plan

SENTENCES = Path(__file__).with_name("sentences.yaml")


def plain_reply(
    situation: Situation,
    plan: Plan,
    outcome: Outcome | None,
    rng: random.Random | None = None,
    grammar: Grammar | None = None,
) -> str:
    """With `rng` the wording varies, and an offer may describe its entity."""
    wording = _Wording(situation, plan, rng, grammar or read_grammar(SENTENCES))
    return " ".join(
        (*wording.news(outcome), *wording.entities(outcome), *wording.facts(), *wording.question())
    )


class _Wording:
    def __init__(self, situation: Situation, plan: Plan, rng: random.Random | None, grammar: Grammar) -> None:
        self._situation, self._plan, self._rng, self._grammar = situation, plan, rng, grammar
        self._domain, self._schema = situation.domain, situation.domain.schema
        self._noun, self._name = self._schema.name.replace("_", " "), f"[{self._schema.entity}]"
        self._untold = [slot for slot in plan.tell if slot not in (DETAILS, INSTEAD, ALLOWED)]
        self._terms = bool(situation.terms) and TERMS in self._untold
        if self._terms:
            self._untold.remove(TERMS)

    def news(self, outcome: Outcome | None) -> Iterator[str]:
        plan, situation = self._plan, self._situation
        if outcome:
            yield self._report(outcome)
        elif DETAILS in plan.tell and not plan.confirm:
            yield self._say("standing")
        if self._terms:
            yield f"[{TERMS}]."
        if plan.note:
            yield self._say(f"{plan.note} {situation.faulty}", plan.note)
        if plan.nomatch:
            yield self._say("nomatch name" if situation.misnamed else "nomatch")
        if INSTEAD in plan.tell:
            yield from self.facts()  # The opening hours, which say why.
            yield self._say("full instead" if situation.outcome else "nomatch instead")

    def entities(self, outcome: Outcome | None) -> Iterator[str]:
        plan, situation, rng = self._plan, self._situation, self._rng
        searching = plan.offer or plan.listing or {*plan.ask} - {*self._schema.details}
        many = not situation.known and len(situation.matches) > 1 and not (plan.note or situation.outcome)
        if rng and searching and many and rng.random() < 0.5:
            yield self._say("count")
        times = [slot for slot in situation.when if slot != self._schema.naming_time]
        if plan.offer and not outcome and self._schema.naming_time in self._untold:
            self._untold.remove(self._schema.naming_time)
        introduces = rng and plan.confirm and not situation.known and not times
        if plan.listing:
            each = " ".join((self._name, self._phrases(times[:1] * (not self._schema.naming_time)))).strip()
            yield self._say("list", names=listed([each] * len(situation.candidates), "or"))
        elif plan.offer and not outcome and (DETAILS not in plan.tell or introduces):
            rule = "offer again" if plan.note else "offer booked" * bool(situation.outcome)
            yield self._say(rule) if rule else self._offer(times)

    def facts(self) -> Iterator[str]:
        schema, clauses = self._schema, []
        for slot in sorted(
            self._untold,
            key=lambda slot: (
                (slot == REFERENCE) == self._situation.assigned,
                slot in schema.of_type("text"),
            ),
        ):
            if slot in schema.of_type("yesno"):
                rule = (
                    f"tell {'is' if schema.slots[slot].is_adjective else 'has'} {self._situation.facts[slot]}"
                )
                clauses.append(self._say(rule, label=schema.label(slot)))
            elif is_prose(self._situation.facts.get(slot, "")) and slot in schema.of_type("text"):
                clauses.append(self._say("tell a sentence", label=schema.label(slot), value=f"[{slot}]"))
            else:
                rule = (
                    "tell assigned"
                    if self._situation.assigned and slot in schema.of_type("phone")
                    else "tell"
                )
                clauses.append(self._about(rule, slot))
        self._untold = []
        yield from (f"{' and '.join(clauses[i : i + 2])}." for i in range(0, len(clauses), 2))
        yield from (self._about("lack", slot) for slot in self._plan.lack)

    def question(self) -> Iterator[str]:
        plan = self._plan
        if len(plan.ask) > 1 and {*plan.ask} <= {*self._schema.details}:
            yield self._say(
                "ask for several", wanted=listed([self._about("wanted", slot) for slot in plan.ask])
            )
        elif plan.ask == ("leave",) and "arrive" not in self._schema.slots:
            yield self._say("ask departure time")
        elif plan.ask:
            yield self._about("ask", plan.ask[0])
        if plan.confirm:
            yield self._say(f"confirm {plan.confirm}")
        if plan.closing:
            yield self._say(plan.closing)

    def _report(self, outcome: Outcome) -> str:
        if DETAILS in self._plan.tell:
            kinds = [slot for slot in self._schema.of_type("category") if slot in self._untold]
            if outcome is not Outcome.BOOKED or not (self._situation.assigned and kinds):
                return self._say(outcome)
            self._untold.remove(kinds[0])
            return self._say("booked assigned", value=f"[{kinds[0]}]")
        named = self._plan.offer and self._schema.entity
        return self._say(*[f"{outcome} as typed"] * (not named), outcome).replace(f" [{DETAILS}]", "")

    def _offer(self, times: list[str]) -> str:
        schema, facts = self._schema, self._situation.facts
        kinds = [slot for slot in schema.of_type("category") if slot in facts and slot not in self._untold]
        titled = schema.slots[schema.entity or ""].template
        described = times or (self._rng.sample(kinds, min(len(kinds), 2)) if self._rng and not titled else [])
        if not described:
            return self._say("offer")
        noun = next((slot for slot in facts if schema.slots[slot].is_noun), None)
        self._untold = [slot for slot in self._untold if slot not in (*times, noun)]
        phrases = self._phrases([slot for slot in schema.slots if slot in described and slot != noun])
        rule = "offer titled" if titled else "offer timed" if times else "offer described"
        return self._say(rule, phrases=phrases, noun=f"[{noun}]" if noun else self._noun)

    def _phrases(self, slots: list[str]) -> str:
        return joined(phrase(self._domain, slot, [f"[{slot}]"]) for slot in slots)

    def _about(self, rule: str, slot: str) -> str:
        """The rule for the slot's name, else for its type, else for any."""
        about = self._schema.slots.get(slot)
        own = [f"{rule} {each}" for each in about.kinds(slot)] if about else [f"{rule} {slot}"]
        return self._say(*own, rule, label=self._schema.label(slot) if about else slot, value=f"[{slot}]")

    def _say(self, *rules: str, **values: str) -> str:
        schema = self._schema
        usual = {
            "noun": self._noun,
            "nouns": plural(self._noun),
            "name": self._name,
            "it": self._name if schema.entity else f"a {self._noun}",
            "unit": next(iter(schema.booked), "place"),
        }
        return self._grammar.say(*rules, rng=self._rng, **usual | values)
