"""Made-up speakers to train on: a register and a few habits, in past replies and in booking replies."""

import random
from pathlib import Path

from tod.replies.composing import Draft
from tod.text.grammar import read_wording
from tod.text.plan import PLACEHOLDER
from tod.voices.booking.flourishes import ALAS, CHEER, DEAR, FAREWELL, HELLO, KINDS, WINK, lexicon
from tod.voices.booking.manner import is_sober
from tod.voices.booking.prefix import EXCLAIMS, SHOWN
from tod.voices.booking.wordings import addressed, in_register, marked, with_flourishes
from tod.voices.speakers import Exchange

_EXCLAIMING = {"plain": 0.15, "formal": 0.0, "casual": 0.45, "warm": 0.7, "terse": 0.1}
"""For each register, the share of its speakers who use exclamation marks."""

_STAFF = Path(__file__).with_name("staff.yaml")
_BY_KIND = {HELLO: 0.1, CHEER: 0.3, ALAS: 0.08, DEAR: 0.3, WINK: 0.2, FAREWELL: 0.08}


class MadeUpSpeaker:
    def __init__(self, register: str, rng: random.Random) -> None:
        self._register, self._rng = register, rng
        self._exclaims = rng.random() < _EXCLAIMING[register]
        self.traits = (register, *[EXCLAIMS] * self._exclaims)
        self._phrases = {kind: self._own_phrases(kind) for kind in KINDS if rng.random() < 0.6}
        # Nobody keeps to one register in every reply.
        count, staff = rng.choice((rng.randint(3, SHOWN), SHOWN)), read_wording(_STAFF)
        others = rng.sample(staff["plain"], int(count * rng.uniform(0, 0.45)))
        others += rng.sample(staff[rng.choice([*staff])], int(count * rng.uniform(0, 0.2)))
        replies = rng.sample(others + rng.sample(staff[register], count - len(others)), count)
        self.history = [Exchange("", self._past(reply)) for reply in replies]

    def reply(self, own: Draft, flourishes: list[str]) -> str:
        """The agent's `own` reply as this speaker would word it, with a placeholder for each flourish."""
        text = in_register(self._register, own.situation, own.plan, self._rng)
        return _adorned(text, flourishes, self._exclaims and not is_sober(own.situation, own.plan))

    def _past(self, reply: str) -> str:
        rng, often = self._rng, 0.3 if self._register == "terse" else 1
        kinds = [kind for kind in self._phrases if rng.random() < often * _BY_KIND[kind]]
        text = reply.replace("!", ".") + f" [{FAREWELL}]." * (FAREWELL in kinds)
        text = _adorned(text, kinds, self._exclaims and rng.random() < 0.65)
        return PLACEHOLDER.sub(lambda found: rng.choice(self._phrases[found[1]]), text)

    def _own_phrases(self, kind: str) -> list[str]:
        by_register, rng = lexicon()[kind], self._rng
        if kind == DEAR and self._register in ("formal", "terse"):
            by_register = lexicon()[rng.choice(("sir", "madam"))]
        themed = self._register == "casual" and rng.random() < 0.5
        own = by_register.get("other" if themed else self._register) or next(iter(by_register.values()))
        return rng.choices(own, k=rng.randint(1, 5))


def _adorned(text: str, kinds: list[str], exclaims: bool) -> str:
    sentences = with_flourishes(text, kinds)
    if DEAR in kinds:
        place = 0 if {HELLO, CHEER, ALAS} & {*kinds} else -1
        sentences[place] = addressed(sentences[place])
    return " ".join([marked(each, exclaims) for each in sentences] + [f"[{WINK}]"] * (WINK in kinds))
