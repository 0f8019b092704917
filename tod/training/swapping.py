"""Other values in a recorded dialogue, so that the model learns to copy them and not to recite them.

Replies hold only placeholders, so a swap touches just the user's words and the state lines.
"""

import random
import re
from datetime import date, timedelta

from tod.corpus.script import Script
from tod.domain.dialogue import DONTCARE
from tod.domain.table import Domain, Domains
from tod.domain.values import DAYS, parse_time
from tod.simulation.names import made_up_name, made_up_place, made_up_word
from tod.simulation.spellings import spell_date, spell_time
from tod.text.codec import Codec, Line, plain
from tod.text.roles import Role

_A_MONDAY = date(2024, 1, 1)
_OPEN_CATEGORY = 15
"""A category with more values than this, such as a cuisine, can be anything."""


class SwappingCodec:
    """Encodes the lines of one dialogue with its values swapped."""

    def __init__(self, codec: Codec, script: Script, domains: Domains, rng: random.Random) -> None:
        self._codec = codec
        self._typed: dict[str, str] = {}
        self._held: dict[str, str] = {}
        for turn in script.turns:
            for change in turn.update.changes:
                old = change.value
                if isinstance(old, str) and old != DONTCARE and old not in self._typed:
                    self._choose(domains[change.domain], change.slot, old, rng)
        # A value that the user spelled otherwise than the update does can't be swapped in both.
        for turn in script.turns:
            for change in turn.update.changes:
                if isinstance(change.value, str) and not _whole([change.value]).search(plain(turn.user)):
                    self._typed.pop(change.value, None)
        self._held = {old: new for old, new in self._held.items() if new in self._typed.values()}

    def line(self, role: Role, text: str) -> Line:
        swaps = {Role.USER: self._typed, Role.UPDATE: self._typed}.get(role, self._held)
        if swaps and role in (Role.USER, Role.UPDATE, Role.BELIEF, Role.RECAP):
            text = _whole(swaps).sub(lambda found: swaps[found[0]], text)
        return self._codec.line(role, text)

    def __getattr__(self, name: str) -> object:
        return getattr(self._codec, name)

    def _choose(self, domain: Domain, slot: str, old: str, rng: random.Random) -> None:
        kind = domain.schema.slots[slot].type
        if kind == "time" and parse_time(old) == old:
            self._typed[old] = spell_time(old, rng)
        elif kind == "day" and old in DAYS:
            day = _A_MONDAY + timedelta(7 * rng.randrange(150) + DAYS.index(old))
            self._typed[old] = spell_date(day, day - timedelta(rng.randrange(7)), rng).removeprefix("the ")
        elif kind in ("name", "place") and old not in domain.schema.words:
            made_up = made_up_place if kind == "place" and slot in domain.columns else made_up_name
            new = self._held.setdefault(domain.normalize(slot, old), made_up(rng).removeprefix("the "))
            self._typed[old] = new
        elif (
            kind == "category"
            and len({row.values.get(slot) for row in domain.rows}) > _OPEN_CATEGORY
            and rng.random() < 0.3
        ):
            self._typed[old] = self._held[old] = made_up_word(rng)


def _whole(values: list[str] | dict[str, str]) -> re.Pattern[str]:
    longest_first = sorted(values, key=len, reverse=True)
    return re.compile(rf"(?<![\w:])(?:{'|'.join(map(re.escape, longest_first))})(?![\w:]| ?[ap]\.?m\b)")
