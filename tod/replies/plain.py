"""Plain, true sentences for a plan: the last resort in a conversation, and the replies of generated ones."""

import random
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from tod.agent.situation import Situation
from tod.replies.display import joined, phrase
from tod.replies.english import listed, plural
from tod.text.grammar import read_grammar
from tod.text.plan import ALLOWED, DETAILS, INSTEAD, REFERENCE, Outcome, Plan

SENTENCES = Path(__file__).with_name("sentences.yaml")


def plain_reply(
    situation: Situation, plan: Plan, outcome: Outcome | None, rng: random.Random | None = None
) -> str:
    """With `rng` the wording varies, and an offer may describe its entity."""
    return " ".join(_sentences(situation, plan, outcome, rng))


def _sentences(
    situation: Situation, plan: Plan, outcome: Outcome | None, rng: random.Random | None
) -> Iterator[str]:
    domain, schema = situation.domain, situation.domain.schema
    noun = schema.name.replace("_", " ")
    name = f"[{schema.entity}]"
    unit = next(iter(schema.booking.words if schema.booking else ()), "place")
    it = name if schema.entity else f"a {noun}"
    say = partial(
        read_grammar(SENTENCES).say, rng=rng, noun=noun, nouns=plural(noun), name=name, it=it, unit=unit
    )

    def about(slot: str, *kinds: str) -> str:
        own = (slot, schema.slots[slot].type) if slot in schema.slots else (slot,)
        label = schema.label(slot) if slot in schema.slots else slot
        return say(
            *(f"{kind} {each}" for kind in kinds for each in own), *kinds, label=label, value=f"[{slot}]"
        )

    tell = [slot for slot in plan.tell if slot not in (DETAILS, INSTEAD, ALLOWED)]
    reads_back = DETAILS in plan.tell
    if outcome:
        yield (
            say(outcome)
            if reads_back or outcome is Outcome.FULL
            else say(outcome).replace(f" [{DETAILS}]", "")
        )
    elif reads_back and not plan.confirm:
        yield say("standing")
    if plan.note:
        yield say(plan.note)
    if plan.nomatch:
        yield say("nomatch name" if schema.entity in situation.slots else "nomatch")
    if INSTEAD in plan.tell:
        yield say("full instead" if situation.outcome else "nomatch instead")
    if rng and not situation.known and len(situation.matches) > 1 and not plan.note and rng.random() < 0.5:
        if plan.offer or plan.listing or set(plan.ask) - set(schema.details):
            yield say("count")
    times = [slot for slot in schema.of_type("time") if slot in situation.facts]
    if plan.listing:
        each = " ".join([name, *(phrase(domain, slot, [f"[{slot}]"]) for slot in times[:1])])
        yield say("list", names=listed([each] * len(situation.candidates), "or"))
    elif (
        plan.offer
        and not outcome
        and (not reads_back or (rng and plan.confirm and not situation.known and not times))
    ):
        kinds = [slot for slot in schema.of_type("category") if slot in situation.facts and slot not in tell]
        described = times or (rng.sample(kinds, min(len(kinds), 2)) if rng and not plan.note else [])
        described = [slot for slot in schema.slots if slot in described]
        tell = [slot for slot in tell if slot not in times or plan.note]
        own = next(
            (slot for slot in situation.facts if (schema.slots[slot].phrase or "").endswith(" a {}")), None
        )
        phrases = joined(phrase(domain, slot, [f"[{slot}]"]) for slot in described if slot != own)
        rule = "offer timed" if times else "offer described" if described else "offer"
        rule = "offer again" if plan.note else rule
        tell = [slot for slot in tell if slot != own or rule in ("offer", "offer again")]
        yield say(rule, phrases=phrases, noun=f"[{own}]" if own else noun)

    clauses = [
        say(f"tell {situation.facts[slot]}", label=schema.label(slot))
        if slot in schema.of_type("yesno")
        else about(slot, "tell")
        for slot in sorted(tell, key=lambda slot: (slot != REFERENCE, slot in schema.of_type("text")))
    ]
    yield from (f"{' and '.join(clauses[i : i + 2])}." for i in range(0, len(clauses), 2))
    yield from (about(slot, "lack") for slot in plan.lack)
    if len(plan.ask) > 1 and set(plan.ask) <= set(schema.details):
        yield say("ask several", wanted=listed([about(slot, "wanted") for slot in plan.ask]))
    elif plan.ask:
        yield about(plan.ask[0], "ask")
    if plan.confirm:
        yield say(f"confirm {plan.confirm}")
    if plan.closing:
        yield say(plan.closing)
