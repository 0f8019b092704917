"""The shape that updates and beliefs share: `hotel area north, stars 4; train day monday`."""

import json
import re
from collections.abc import Iterable, Sequence

Clause = tuple[str, Sequence[tuple[str, str]]]
"""A domain with its (slot, written value) pairs."""

_STRING = r'"(?:[^"\\\x00-\x1f]|\\["\\bfnrt]|\\u[0-9a-f]{4})*"'
_BARE = re.compile(r'[^\s,;"]+(?: [^\s,;"]+)*')


def quote(value: str, always: bool = False) -> str:
    """A value as it is, or in quotes where it could be taken for part of the grammar."""
    return value if _BARE.fullmatch(value) and not always else json.dumps(value, ensure_ascii=False)


def unquote(written: str) -> str:
    return json.loads(written) if re.fullmatch(_STRING, written) else written


def write_clauses(clauses: Iterable[Clause]) -> str:
    return "; ".join(f"{domain} {', '.join(map(' '.join, pairs))}".strip() for domain, pairs in clauses)


def read_clauses(text: str) -> list[Clause]:
    """Never fails, since the model can write anything. The caller judges the names."""
    clauses: list[Clause] = []
    for clause in _split(text, ";"):
        domain, rest = _first_word(clause)
        clauses.append((domain, [_first_word(pair) for pair in _split(rest, ",")]))
    return clauses


def _split(text: str, separator: str) -> list[str]:
    parts = re.findall(rf"(?:{_STRING}|[^{separator}])+", text)
    return [part.strip() for part in parts if part.strip()]


def _first_word(text: str) -> tuple[str, str]:
    word, _, rest = text.partition(" ")
    return word, rest.strip()
