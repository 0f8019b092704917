"""The sentences that a voice can make a reply from: those of every register, with and without flourishes.

Left to itself, GPT-2 garbles the rare plans in ways that are true, and so pass the check.
"""

import random
import re
from collections.abc import Collection
from functools import cache
from pathlib import Path

from tod.agent.situation import Situation
from tod.replies.composing import Draft
from tod.replies.plain import SENTENCES, plain_reply
from tod.text import signs
from tod.text.grammar import Grammar, read_wording
from tod.text.plan import TERMS, Plan
from tod.voices.booking.flourishes import ALAS, CHEER, DEAR, FAREWELL, HELLO, WINK
from tod.voices.booking.manner import is_sober

WORDINGS = Path(__file__).with_name("registers.yaml")
REGISTERS = ("plain", "formal", "casual", "warm", "terse")

_DRAWS = 4
_APOLOGY = re.compile(r"^(?:(?:i'm |i'm ever so )?sorry|unfortunately|i'm afraid|i regret that),? |^")


def in_register(register: str, situation: Situation, plan: Plan, rng: random.Random) -> str:
    return plain_reply(situation, plan, situation.outcome, rng, _grammar(register))


def with_flourishes(text: str, kinds: Collection[str]) -> list[str]:
    """The text's sentences, with a placeholder for each kind that has a fixed place."""
    sentences = signs.sentences(text)
    if ALAS in kinds:
        sentences[0] = _APOLOGY.sub(f"[{ALAS}], ", sentences[0], count=1)
    if FAREWELL in kinds:
        sentences[-1] = re.sub(r"\b(?:good)?bye\b|have a \w+ day", f"[{FAREWELL}]", sentences[-1], count=1)
    opening = [f"[{kind}]." for kind in (HELLO, CHEER) if kind in kinds][:1]
    return opening + sentences


def addressed(sentence: str) -> str:
    return sentence if f"[{TERMS}]" in sentence else re.sub(r"([.?!])$", rf", [{DEAR}]\1", sentence)


def marked(sentence: str, exclaims: bool) -> str:
    return re.sub(r"[.!]$", "!" if exclaims and f"[{TERMS}]" not in sentence else ".", sentence)


def sentences_for(own: Draft, plan: Plan, kinds: Collection[str], rng: random.Random) -> list[str]:
    """For the `plan`, which is that of the agent's `own` reply or a part of it."""
    texts = [in_register(name, own.situation, plan, rng) for name in REGISTERS for _ in range(_DRAWS)]
    sentences = {each for text in texts for some in (kinds, ()) for each in with_flourishes(text, some)}
    sentences |= {addressed(each) for each in sentences if DEAR in kinds}
    loudness = {False, not is_sober(own.situation, own.plan)}
    return sorted({marked(each, loud) for each in sentences for loud in loudness}) + [f"[{WINK}]"] * (
        WINK in kinds
    )


@cache
def _grammar(register: str) -> Grammar:
    return Grammar(read_wording(SENTENCES) | read_wording(WORDINGS)[register])
