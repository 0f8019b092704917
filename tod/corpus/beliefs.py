"""Recorded beliefs, checked against the words that they came from."""

import re
from collections.abc import Sequence

from rapidfuzz import fuzz

from tod.domain.dialogue import DONTCARE, Belief, Turn
from tod.domain.spelling import words_of
from tod.domain.table import Domain, Domains
from tod.domain.values import in_digits, parse_time
from tod.text import signs

_NEAR_SPELLING = 85
_TIME_LIKE = re.compile(r"\d\d?(?:[:. ]?\d\d)?(?: ?[ap]\.?m)?|noon|midday|midnight")


def mended(turns: Sequence[Turn], domains: Domains) -> list[Belief]:
    """Without two common slips: a value that vanishes and comes back, and one noted after it was typed."""
    beliefs: list[Belief] = []
    for i, turn in enumerate(turns):
        belief = {name: dict(slots) for name, slots in turn.belief.items()}
        upcoming: dict[tuple[str, str], str] = {}
        for later in reversed(turns[i:]):
            upcoming |= {(name, slot): own[slot] for name, own in later.belief.items() for slot in own}
        before = beliefs[-1] if beliefs else {}
        for (name, slot), value in upcoming.items():
            if slot in belief.get(name, {}):
                continue
            speaking = turn.belief.get(name) != (turns[i - 1].belief if i else {}).get(name)
            vanished = before.get(name, {}).get(slot) == value
            if vanished or (speaking and _overlooked(turn, domains[name], slot, value)):
                belief.setdefault(name, {})[slot] = value
        beliefs.append(belief)
    return beliefs


def _overlooked(turn: Turn, domain: Domain, slot: str, value: str) -> bool:
    """Whether the message has the value, and it can't be there for another reason."""
    taken = [value for slots in turn.belief.values() for value in slots.values()]
    if value in (DONTCARE, domain.name, *taken) or domain.schema.slots[slot].type in ("number", "yesno"):
        return False
    return f" {' '.join(words_of(value))} " in f" {' '.join(words_of(turn.user))} " and not any(
        value in other for other in taken
    )


def holds(text: str, domain: Domain, slot: str, value: str) -> bool:
    """Whether the text has the value in some spelling."""
    text, about = text.lower(), domain.schema.slots[slot]
    if about.type == "yesno":
        return signs.says(text, about.words)
    if about.type == "number":
        return value in re.findall(r"\d+", in_digits(text))
    if about.type == "time":
        clocks = {
            parse_time(each + half) for each in _TIME_LIKE.findall(in_digits(text)) for half in ("", "pm")
        }
        return value in clocks or value in text
    plain = " ".join(words_of(text))
    spellings = (" ".join(words_of(each)) for each in (value, *about.synonyms.get(value, ())))
    if any(len(plain) >= len(s) and fuzz.partial_ratio(s, plain) >= _NEAR_SPELLING for s in spellings):
        return True
    # People shorten names: `the acorn` for `acorn guest house`.
    first = words_of(value)[:1]
    return (
        about.type in ("name", "place")
        and bool(first)
        and len(first[0]) > 3
        and first[0] in plain.split()
        and (domain.spellings[slot].find(first[0]) == (value,))
    )
