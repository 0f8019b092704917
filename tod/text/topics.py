"""The domains that a message speaks of, and where it turns: `What's their postcode? I also need a train.`"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tod.domain.table import Domain, Domains
from tod.text import signs

_BREAK = re.compile(
    r"(?<=[.?!])(?<!\b[ap]\.)(?<![ap]\.m\.) *(?=[a-z])"
    r"|,? and (?=(?:i|we|also|can you|could you)\b)|(?:,|(?<=\d)) (?=also\b)"
)
_BESIDES = re.compile(r"\b(?:also|as well|additionally|next|now|too)\b")


class Turning(NamedTuple):
    before: str
    after: str
    domain: str
    """The one that the message turns to."""


def domains_in(text: str, domains: Domains) -> set[str]:
    """Those whose name or one of whose words the text has."""
    return {name for name, each in domains.items() if signs.says(text, (name, *each.schema.words))}


def turning(
    message: str, domains: Domains, active: Domain, names: Sequence[tuple[str, str]] = ()
) -> Turning | None:
    """`message` is in lower case. `names` are those of entities in it, each after its domain."""
    for found in _BREAK.finditer(message):
        before, after = message[: found.start()], message[found.end() :]
        opening = _BREAK.split(after, maxsplit=1)[0]
        wished = opening if _BESIDES.search(opening) else signs.wishes(opening)
        for name, domain in domains.items():
            words, own = (name, *domain.schema.words), [text for owner, text in names if owner == name]
            sought = signs.says(wished, words) or (
                _BESIDES.search(opening) and any(each in opening for each in own)
            )
            if name != active.name and sought and not signs.says(before, (*words, *own)):
                return Turning(before, after, name)
    return None
