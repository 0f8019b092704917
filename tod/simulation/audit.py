"""Reads a reply as it was shown and holds it against the tables and the store.

It shares no code with the agent's own check, and knows nothing of the placeholders that the text came from.
"""

import re
from collections.abc import Iterator

from tod.agent.chat import Reply
from tod.booking.store import CANCELLED, CONFIRMED, Store
from tod.domain.spelling import words_of
from tod.domain.table import Domain, Row

_REFERENCE = re.compile(r"\b[A-Z]{2}\d[A-Z\d]{5}\b")
_FIGURE = re.compile(r"\d+(?:[:.]\d+)?")
_DENIES = re.compile(r"\b(?:no|not|nothing|without)\b|n't")
_BOOKED = re.compile(
    r"\b(?:booked|reserved)\b|\b(?:booking|reservation) (?:was|is|has been) (?:success|complete|confirmed|made)"
)


def gives(text: str, domain: Domain, row: Row, slot: str) -> bool:
    """Whether the reply has the row's value for the slot, or says that it has none."""
    about, value, text = domain.schema.slots[slot], row.values.get(slot), text.lower()
    if value is None:
        return bool(re.search(r"(?:n't|not) (?:have|know|listed)|have no\b", text))
    if about.type == "yesno":
        return _yes_or_no(text, about.words or (slot,)) == value
    return _has(text, value)


def false_statements(reply: Reply, domain: Domain, store: Store, focus: Row | None) -> Iterator[str]:
    """`focus` is the entity that the user last heard of. Each finding is a short description."""
    text, entity = reply.text.lower(), domain.schema.entity or ""
    stored = [store.find(each) for each in _REFERENCE.findall(reply.text)]
    if None in stored:
        yield "a reference that is not in the store"
    bookings = [each for each in (reply.booking, *stored) if each]
    if reply.booking and store.find(reply.booking.reference) != reply.booking:
        yield "a booking that is not in the store"
    statements = [each for each in re.split(r"(?<=[.?!]) ", text) if not each.endswith("?")]
    standing = [each for each in store.bookings() if each.status == CONFIRMED and each.domain == domain.name]
    if any(_BOOKED.search(each) and not _DENIES.search(each) for each in statements):
        if not any(each.status == CONFIRMED for each in bookings) and not standing:
            yield "booked, with no booking"
    if "cancelled" in text and not (reply.booking and reply.booking.status == CANCELLED):
        yield "cancelled, with no cancellation"

    state = reply.state.get(domain.name, {})
    matches = domain.search(state) or domain.search({entity: state[entity]} if entity in state else state)
    names = {
        row.values[entity]
        for row in domain.rows
        if entity in row.values and _has(reply.text, row.values[entity], proper=True)
    }
    names = {name for name in names if not any(name != other and _has(other, name) for other in names)}
    booked = [row for row in domain.rows for each in bookings if dict(row.cells) == each.entity]
    named = [row for name in names for row in domain.rows_named(name)]
    named = [row for row in named if row in (*booked, *matches)] or named
    rows = named or booked or ([focus] if focus else [])
    if reply.answer.plan.nomatch:
        if matches:
            yield "no match, with a match"
        yield from _unfounded_suggestions(reply, domain, state)
        return

    counts = [str(len(matches))]
    details = [value for each in (*bookings, *standing) for value in each.details.values()]
    own = [value for row in (*rows, *matches[:1]) for value in row.values.values()]
    told = [
        *state.values(),
        *details,
        *own,
        *counts,
        *(each.reference for each in bookings),
        reply.draft.situation.allowed,
    ]
    told += [value for values in reply.draft.situation.instead.values() for value in values]
    undated = re.sub(r"day \d\d? [a-z]+(?: \d{4})?", "", text)
    for figure in set(_FIGURE.findall(undated)) - {each for value in told for each in _FIGURE.findall(value)}:
        yield f"the figure {figure}"
    for sentence in statements:
        yield from _false_facts(sentence, domain, rows, matches, state)


def _false_facts(
    sentence: str, domain: Domain, rows: list[Row], matches: list[Row], state: dict[str, str]
) -> Iterator[str]:
    for row in (*rows, *matches[:3]):  # A name or an address can hold any word.
        for slot in domain.schema.of_type("name", "address", "text"):
            sentence = sentence.replace(row.values.get(slot, "\0"), " ")
    for value in sorted(state.values(), key=len, reverse=True) if not domain.searchable else ():
        sentence = sentence.replace(value, " ")
    for slot in domain.columns:
        about = domain.schema.slots[slot]
        said: set[str | None] = set()
        if about.type == "yesno":
            said = {_yes_or_no(sentence, about.words or (slot,))} - {None}
        elif about.type in ("category", "phone", "postcode", "price"):
            values = {row.values[slot] for row in domain.rows if slot in row.values} - {domain.name, "free"}
            found = {value for value in values if _has(sentence, value)}
            own = [value for row in (*rows, *matches[:1]) for value in row.values.values()]
            said = {
                value
                for value in found
                if not any(value != other and _has(other, value) for other in (*found, *own))
            }
        for value in said:
            if not any(row.values.get(slot) == value for row in rows) and {
                r.values.get(slot) for r in matches
            } != {value}:
                yield f"{slot} {value}"


def _unfounded_suggestions(reply: Reply, domain: Domain, state: dict[str, str]) -> Iterator[str]:
    situation = reply.draft.situation
    options = [{slot: value} for slot, values in situation.instead.items() for value in values]
    for option in [{s: v for each in options for s, v in each.items()}] if situation.together else options:
        if not domain.search(state | option):
            yield f"{option} would not match"


def _yes_or_no(text: str, words: tuple[str, ...]) -> str | None:
    for clause in re.split(r"[.?!,]| but | and (?=it|no|the|has|does)", text):
        if any(_has(clause, word) for word in words):
            return "no" if _DENIES.search(clause) else "yes"
    return None


def _has(text: str, value: str, proper: bool = False) -> bool:
    """A `proper` name counts only where it has a capital, unlike in `the place to go`."""
    words = words_of(value)
    if not words or words[-1][:3] not in text.lower().replace("'", ""):
        return False
    if proper and not any(
        word[:1].isupper() or word[:1].isdigit() for word in text.split() if words_of(word)[:1] == words[:1]
    ):
        return False
    return f" {' '.join(words)} " in f" {' '.join(words_of(text))} "
