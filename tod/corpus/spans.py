"""Values in a recorded reply that only its own dialogue can point out."""

import re
from collections.abc import Iterator
from datetime import date

from tod.domain.dates import date_readings
from tod.domain.dialogue import Turn
from tod.domain.schema import PERSONAL
from tod.domain.table import Domain, Row
from tod.text.expressions import find_expressions
from tod.text.mentions import Mention

_SHORTEST_TEXT = 4


def unlisted(turn: Turn, domain: Domain, today: date | None) -> Iterator[Mention]:
    """Dates, and the customer's name and phone."""
    held, text = turn.belief.get(domain.name, {}), turn.system.replace("\u0130", "i").lower()
    for slot in held.keys() & domain.schema.of_type(*PERSONAL):
        yield from _spelled(text, slot, re.escape(held[slot].lower()))
    for slot in domain.schema.of_type("day")[:1] if today else ():
        for found in find_expressions(text):
            days = date_readings(found.text, today) if today and found.kind == "day" else []
            value = str(domain.day(slot, days[0])) if days else None
            if value and (found.text != "today" or held.get(slot) == value):  # `Anything else today?`
                yield Mention(found.start, found.end, slot, value)


def of_the_row(reply: str, domain: Domain, row: Row | None) -> Iterator[Mention]:
    """Free text and decimals, which no list or pattern can tell from other words."""
    for slot, value in row.values.items() if row else ():
        about = domain.schema.slots[slot]
        if about.type == "text" and len(value) >= _SHORTEST_TEXT:
            yield from _spelled(reply, slot, re.escape(value))
        elif about.type == "number":
            yield from _spelled(reply, slot, re.escape(value) + ("0?" if "." in value else r"\.00?"))


def _spelled(text: str, slot: str, pattern: str) -> Iterator[Mention]:
    for found in re.finditer(rf"(?<![\w.]){pattern}(?!\w)", text, re.IGNORECASE):
        yield Mention(*found.span(), slot, found[0].lower())
