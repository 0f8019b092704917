"""Which domain each turn of a recorded dialogue is about, judged from its words and its beliefs."""

from tod.domain.dialogue import Dialogue
from tod.domain.table import Domains
from tod.text.delexicalize import Delexicalizer
from tod.text.signs import says, wishes

# How much each sign counts for a domain.
_REPLY_NAMES_ENTITY = 4.0
_REPLY_GIVES_ITS_VALUE = 2.5
_SLOT_CHANGED = 3.0
_NAME_ACCEPTED = 0.5
_USER_NAMES_ENTITY = 1.5
_USER_SAYS_DOMAIN = 1.0
_USER_SEEKS_DOMAIN = 1.75
_REPLY_SAYS_DOMAIN = 0.75
_WAS_ACTIVE = 1.5


def active_domains(dialogue: Dialogue, domains: Domains, delexicalizer: Delexicalizer) -> list[str]:
    found: list[str | None] = []
    before: dict[str, dict[str, str]] = {}
    for turn in dialogue.turns:
        signs: dict[str, float] = {}
        typed, replied = delexicalizer.listed(turn.user), delexicalizer.listed(turn.system)
        wished = wishes(turn.user)
        places = {
            value
            for name in domains.keys() & turn.belief.keys()
            for slot, value in turn.belief[name].items()
            if slot not in domains[name].columns
        }
        for name, domain in domains.items():
            entity, words = domain.schema.entity, (name, *domain.schema.words)
            old = before.get(name, {})
            changed = {slot for slot, value in turn.belief.get(name, {}).items() if old.get(slot) != value}
            # An entity that is a taxi's destination is no sign of its own domain.
            given = {m.slot for m in replied if m.domain == name and m.value not in places}
            named = any(m.domain == name and m.slot == entity and m.value not in places for m in typed)
            signs[name] = (
                (_REPLY_NAMES_ENTITY if entity in given else _REPLY_GIVES_ITS_VALUE * bool(given))
                + (_SLOT_CHANGED if changed - {entity} else _NAME_ACCEPTED * bool(changed))
                + _USER_NAMES_ENTITY * named
                + _USER_SAYS_DOMAIN * says(turn.user, words)
                + _USER_SEEKS_DOMAIN * says(wished, words)
                + _REPLY_SAYS_DOMAIN * says(turn.system, words)
                + _WAS_ACTIVE * (name in found[-1:])
            )
        best = max(signs, key=signs.__getitem__)
        found.append(best if signs[best] else None)
        before = turn.belief
    # A greeting belongs to the domain that follows it.
    first = next(filter(None, found), next(iter(domains)))
    return [name or first for name in found]
