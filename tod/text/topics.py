"""Where a message leaves one domain for another: `What's their postcode? I also need a train.`"""

import re
from typing import NamedTuple

from tod.domain.table import Domain, Domains
from tod.text import signs

_BREAK = re.compile(r"(?<=[.?!]) *(?=[a-z])|,? and (?=(?:i|we|also|can you|could you)\b)|, (?=also\b)")
_BESIDES = re.compile(r"\b(?:also|as well|additionally|next|now)\b")


class Turning(NamedTuple):
    before: str
    after: str
    domain: str
    """The one that the message turns to."""


def turning(message: str, domains: Domains, active: Domain) -> Turning | None:
    """`message` is in lower case."""
    for found in _BREAK.finditer(message):
        before, after = message[: found.start()], message[found.end() :]
        opening = _BREAK.split(after, maxsplit=1)[0]
        wished = opening if _BESIDES.search(opening) else signs.wishes(opening)
        for name, domain in domains.items():
            words = (name, *domain.schema.words)
            if name != active.name and signs.says(wished, words) and not signs.says(before, words):
                return Turning(before, after, name)
    return None
