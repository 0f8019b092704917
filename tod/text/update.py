"""The update line: which domain a message is about, what it changes and what it asks for."""

from dataclasses import dataclass
from enum import Enum

from tod.text.clauses import quote, read_clauses, unquote, write_clauses

_ASKS = "asks"
_SAME_AS = "same as "
_NOT = "not "


class Pointer(Enum):
    """Stands for a value that the model can't see, because earlier replies hold only placeholders."""

    IT = "it"
    FIRST = "first"
    SECOND = "second"
    THIRD = "third"
    LAST = "last"
    ANOTHER = "another"
    EARLIER = "earlier"
    LATER = "later"
    EARLIEST = "earliest"
    LATEST = "latest"
    NONE = "none"


ORDINALS = (Pointer.FIRST, Pointer.SECOND, Pointer.THIRD)


@dataclass(frozen=True)
class SameAs:
    """Points at another domain: its day for a day, its entity for a place."""

    domain: str


@dataclass(frozen=True)
class Not:
    """A value that the user doesn't want."""

    value: str


Value = str | Pointer | SameAs | Not


@dataclass(frozen=True)
class Change:
    domain: str
    slot: str
    value: Value


@dataclass(frozen=True)
class Update:
    domain: str
    """The active domain, which the reply will be about."""
    changes: tuple[Change, ...] = ()
    asks: tuple[str, ...] = ()

    @property
    def typed(self) -> list[str]:
        """The values that are spelled out, and not pointed at."""
        return [each.value for each in self.changes if isinstance(each.value, str)]


def write_update(update: Update) -> str:
    """`hotel name it, stay 2, asks phone; taxi departure same as hotel`. The active domain is first."""
    pairs: dict[str, list[tuple[str, str]]] = {update.domain: []}
    for change in update.changes:
        pairs.setdefault(change.domain, []).append((change.slot, _write_value(change.value)))
    if update.asks:
        pairs[update.domain].append((_ASKS, " ".join(update.asks)))
    return write_clauses(pairs.items())


def read_update(text: str) -> Update:
    clauses = read_clauses(text)
    pairs = [(domain, slot, written) for domain, own in clauses for slot, written in own if written]
    changes = (Change(domain, slot, _read_value(written)) for domain, slot, written in pairs if slot != _ASKS)
    asks = (word for _, slot, written in pairs if slot == _ASKS for word in written.split())
    return Update(clauses[0][0] if clauses else "", tuple(changes), tuple(dict.fromkeys(asks)))


def _write_value(value: Value) -> str:
    if isinstance(value, Pointer):
        return value.value
    if isinstance(value, SameAs):
        return _SAME_AS + value.domain
    if isinstance(value, Not):
        return _NOT + quote(value.value)
    return quote(value, always=_read_value(value) != value)


def _read_value(written: str) -> Value:
    if written.startswith(_SAME_AS):
        return SameAs(written.removeprefix(_SAME_AS))
    if written.startswith(_NOT):
        return Not(unquote(written.removeprefix(_NOT)))
    return next((pointer for pointer in Pointer if pointer.value == written), unquote(written))
