"""The `state:` line of a dialogue file: a belief, and what the message asks for."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from tod.domain.dialogue import Belief, Turn
from tod.domain.schema import squeezed
from tod.domain.table import Domain, Domains
from tod.errors import TodError
from tod.terminal import printable
from tod.text.clauses import quote, unquote, write_clauses
from tod.text.plan import CHOICE, OTHER, REFERENCE

_ITEM = re.compile(r'(?:"(?:[^"\\]|\\.)*"|[^,;])+|;')
_ASKS = re.compile(r"asks(?:\s*[:=]|\s|$)(.*)", re.IGNORECASE)
_NAME_WORD = re.compile(r'[^\s:="]*[^\W_][^\s:="]*')


def write_state(turn: Turn) -> str:
    # Escaping comes before quoting, or a quoted value could hold an escape that the grammar lacks.
    belief = write_clauses(
        (name, [(slot, quote(printable(v), always=v.startswith((":", "=")))) for slot, v in slots.items()])
        for name, slots in turn.belief.items()
    )
    asks = " ".join(("asks", *turn.asks)) if turn.asks else ""
    return (", " if len(turn.belief) == 1 else "; ").join(filter(None, (belief, asks)))


def has_asks(state: str) -> bool:
    """Without the domains, any first word may be a domain's name."""
    items = (item.strip() for item in _ITEM.findall(state))
    return any(_ASKS.match(item) or _ASKS.match(_first_word(item)[1]) for item in items)


def _first_word(text: str) -> tuple[str, str]:
    word, *rest = re.split(r"\s*:\s*|\s+", text, maxsplit=1)
    return word, "".join(rest)


@dataclass
class StateLine:
    """Read an item at a time."""

    domains: Domains
    belief: Belief = field(default_factory=dict)
    asks: list[str] = field(default_factory=list)
    _domain: Domain | None = None
    _asking: bool = False

    def read(self, line: str) -> Iterator[str]:
        """Yields what is wrong with it."""
        only = next(iter(self.domains.values())) if len(self.domains) == 1 else None
        opening, lost = True, False
        for item in filter(None, map(str.strip, _ITEM.findall(line))):
            if item == ";":
                opening, lost = True, False
                continue
            if opening:
                self._domain, self._asking = only, False
            try:
                if not lost:
                    yield from self._take(self._after_domain(item, opening))
            except TodError as error:
                lost = not self._domain  # The slots of an unknown domain are no further mistakes.
                yield str(error)
            opening = False

    def _after_domain(self, item: str, opening: bool) -> str:
        """The item without the domain that it starts with, if any. A slot can have a domain's name too."""
        word, rest = _first_word(item)
        named = next((d for name, d in self.domains.items() if squeezed(name) == squeezed(word)), None)
        is_slot = bool(self._domain and _pair(self._domain, item))
        if named and (not is_slot or (opening and (not rest or _ASKS.match(rest) or _pair(named, rest)))):
            self._domain, self._asking = named, False
            return rest
        misnamed = opening and not is_slot and (not self._domain or _pair(self._domain, rest))
        if misnamed and not _ASKS.match(item):
            self._domain = None
            raise TodError(f"There is no domain '{word}'. Start with {' or '.join(self.domains)}.")
        return item

    def _take(self, item: str) -> Iterator[str]:
        pair = _pair(self._domain, item) if self._domain else None
        if asks := _ASKS.match(item):
            self._asking = True
            yield from self._ask(asks[1])
        elif self._asking and (not pair or not pair[1] or self._asked(item)):
            yield from self._ask(item)
        elif item and self._domain:
            self._set(self._domain, item, pair)

    def _set(self, domain: Domain, item: str, pair: tuple[str, str] | None) -> None:
        settable = ", ".join(filter(domain.schema.settable, domain.schema.slots))
        if not pair:
            raise TodError(
                f"{domain.name} has no slot '{_first_word(item)[0].partition('=')[0]}'. "
                f"Use one of {settable}, and put a value that has a comma in double quotes."
            )
        slot, value = pair[0], unquote(pair[1]).strip().lower()
        if not domain.schema.settable(slot):
            raise TodError(
                f"{domain.name} can't be searched or booked by '{slot}'. "
                f"Write 'asks {slot}' for a question, or give the slot 'search: true' in domain.yaml."
            )
        if not value:
            raise TodError(f"'{slot}' has no value. Add one, or write 'asks {slot}' for a question.")
        if self.belief.setdefault(domain.name, {}).setdefault(slot, value) != value:
            raise TodError(f"'{slot}' has two values. Keep one.")

    def _ask(self, text: str) -> Iterator[str]:
        words = text.split()
        while words:
            # A slot's own name stands alone, so that `asks phone number` can be two slots where it is two.
            own = all(any(word in d.schema.slots for d in self.domains.values()) for word in words[:2])
            runs = (n for n in range(1 if own else len(words), 0, -1) if self._asked(" ".join(words[:n])))
            length = next(runs, 1)
            if slot := self._asked(" ".join(words[:length])):
                self.asks.append(slot)
            elif words[0].lower() != "and":
                domains = [self._domain] if self._domain else self.domains.values()
                known = dict.fromkeys(slot for domain in domains for slot in domain.schema.slots)
                listed = ", ".join((*known, REFERENCE, CHOICE))
                yield f"There is no slot '{words[0]}' to ask for. Use one of {listed} or {OTHER}."
            words = words[length:]

    def _asked(self, name: str) -> str | None:
        """A message may ask about another domain than the one that `asks` stands with."""
        name = name.lower()
        if name in (REFERENCE, CHOICE, OTHER):
            return name
        if self._domain and (slot := _slot(self._domain, name)):
            return slot
        if any(name in domain.schema.slots for domain in self.domains.values()):
            return name
        found = (_slot(self.domains[each], name) for each in (*self.belief, *self.domains))
        return next(filter(None, found), REFERENCE if name == "reference" else None)


def _slot(domain: Domain, name: str) -> str | None:
    with suppress(TodError):
        return domain.schema.find_slot(name)
    return None


def _pair(domain: Domain, item: str) -> tuple[str, str] | None:
    """The slot that an item starts with, by its longest name, and the value as written."""
    readings = []
    for word in _NAME_WORD.finditer(re.split(r'[:="]', item)[0]):
        name, rest = item[: word.end()], item[word.end() :].strip()
        if slot := _slot(domain, name):
            value = rest[1:].strip() if rest.startswith((":", "=")) else rest
            if name == slot and value and domain.spellings[slot].exact(value.lower()):
                return slot, value  # `departure time square` is no `departure time`.
            readings.append((slot, value))
    return max(reversed(readings), key=lambda reading: bool(reading[1]), default=None)
