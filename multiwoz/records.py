"""MultiWOZ's labels as recorded, whichever format they came in, and their reading as a `Dialogue`."""

import re
from dataclasses import dataclass

from tod.domain.dialogue import DONTCARE, Belief, Dialogue, Turn

SPLITS = ("train", "dev", "test")
HELD_OUT = ("dev", "test")
DOMAINS = ("attraction", "hospital", "hotel", "police", "restaurant", "taxi", "train")
UNSET = ("", "none", "not mentioned")

_DONTCARE = re.compile(r"(do|does) ?(n['\u2019]?t|not) ?care")
_RENAMED = {"leaveat": "leave", "arriveby": "arrive"}

State = dict[str, dict[str, list[str]]]
"""`{domain: {slot: accepted values}}`, under the slot names of MultiWOZ 2.2."""


@dataclass(frozen=True)
class Span:
    """A labelled stretch of a reply. The slot has its MultiWOZ 2.2 name, and `end` is exclusive."""

    slot: str
    value: str
    start: int
    end: int

    def fits(self, text: str) -> bool:
        """Whether the stretch of `text` really spells the value, case and spaces aside."""
        written = "".join(text[self.start : self.end].lower().split())
        inside = 0 <= self.start < self.end <= len(text)
        return inside and bool(written) and written == "".join(self.value.lower().split())


@dataclass(frozen=True)
class Exchange:
    user: str
    system: str
    state: State
    spans: tuple[Span, ...] | None
    """The reply's spans, unchecked. None where nobody labelled them, or where they weren't asked for."""


@dataclass(frozen=True)
class Record:
    id: str
    exchanges: tuple[Exchange, ...]

    def dialogue(self) -> Dialogue:
        return Dialogue(self.id, tuple(_turn(exchange) for exchange in self.exchanges))


@dataclass(frozen=True)
class DomainGoal:
    """What the user was told to get from one domain."""

    constraints: dict[str, str]
    requests: tuple[str, ...]
    books: bool


@dataclass(frozen=True)
class Task:
    """A dialogue's goal, and the domains that have a booking on record at each system turn."""

    goal: dict[str, DomainGoal]
    booked: tuple[tuple[str, ...], ...]


def dialogue_id(name: str) -> str:
    return name.strip().lower().removesuffix(".json")


def is_dontcare(value: str) -> bool:
    return _DONTCARE.fullmatch(value) is not None


def _turn(exchange: Exchange) -> Turn:
    belief: Belief = {}
    aliases = {}
    for domain, slots in exchange.state.items():
        if domain not in DOMAINS:
            continue
        for name, listed in slots.items():
            lowered = (value.strip().lower() for value in listed)
            values = list(dict.fromkeys(DONTCARE if is_dontcare(v) else v for v in lowered if v not in UNSET))
            slot = _RENAMED.get(name, name.removeprefix("book"))
            if values:
                belief.setdefault(domain, {})[slot] = values[0]
            if values[1:]:
                aliases[f"{domain} {slot}"] = values[1:]
    return Turn(exchange.user, exchange.system, belief, aliases)
