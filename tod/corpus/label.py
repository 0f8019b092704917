"""From a recorded dialogue to the lines that the model learns to write. No act or span labels are needed."""

import re
from collections.abc import Sequence
from dataclasses import replace

from tod.agent.conversation import Answer
from tod.agent.tracker import Tracker
from tod.corpus.activity import active_domains
from tod.corpus.beliefs import mended
from tod.corpus.plans import derive_plan
from tod.corpus.script import Script, ScriptTurn
from tod.corpus.updates import Message
from tod.domain.dialogue import Belief, Dialogue
from tod.domain.table import Domain, Domains, Row
from tod.text import signs
from tod.text.delexicalize import Delexicalizer, delexicalize
from tod.text.plan import PLACEHOLDER, Outcome
from tod.text.update import Change, Pointer, Update


def label(dialogue: Dialogue, domains: Domains, delexicalizer: Delexicalizer) -> Script:
    """Follows the dialogue with the agent's own tracker, so every pointer leads where it did for the user."""
    tracker = Tracker(domains)
    beliefs: list[Belief] = [{}, *mended(dialogue.turns, domains)]
    booked: dict[str, dict[str, str]] = {}
    turns = []
    for i, name in enumerate(active_domains(dialogue, domains, delexicalizer)):
        turn, domain = dialogue.turns[i], domains[name]
        mentions = delexicalizer.find(turn.system, turn.belief, name)
        reply = re.sub(r" (?=[.,?!](?: |$))", "", delexicalize(turn.system, mentions))
        named = [m.value for m in mentions if m.slot == domain.schema.entity]

        typed = {mention.value for mention in delexicalizer.listed(turn.user)}
        message = Message(turn.user, dialogue.turns[:i], tracker, typed)
        changes = list(message.changes(beliefs[i], beliefs[i + 1]))
        changed = {change.slot for change in changes if change.domain == name}
        if not changed and _passes_on_offer(turn.user, named, domain, tracker):
            changes.append(Change(name, domain.schema.entity or "", Pointer.ANOTHER))
        changes.sort(key=lambda change: change.domain != name)
        update = Update(name, tuple(changes), message.asks(domain, changed, PLACEHOLDER.findall(reply)))
        tracker.apply(update)

        rows = _rows(named, domain, tracker)
        tracker.offer(domain, rows)
        plan, outcome = derive_plan(reply, domain, tracker.slots(domain), update.asks, booked.get(name))
        if len(rows) > 1:
            plan = replace(plan, offer=False, listing=True)
        if outcome in (Outcome.BOOKED, Outcome.CHANGED):
            booked[name] = tracker.slots(domain)
        elif outcome is Outcome.CANCELLED:
            del booked[name]
        answer = Answer(name, plan, outcome, reply, tuple(row.index for row in rows))
        turns.append(ScriptTurn(turn.user, update, answer, turn.belief, turn.aliases))
    return Script(dialogue.id, tuple(turns))


def _passes_on_offer(message: str, named: Sequence[str], domain: Domain, tracker: Tracker) -> bool:
    """Whether the user asked for another entity, and the reply did name one."""
    offered = {row.values.get(domain.schema.entity or "") for row in tracker.offered(domain)}
    return bool(offered and set(named) - offered and signs.WANTS_ANOTHER.search(message.lower()))


def _rows(named: Sequence[str], domain: Domain, tracker: Tracker) -> list[Row]:
    """Where rows share a name or an id, the one that matches the belief is meant."""
    rows = []
    for value in dict.fromkeys(named):
        same = domain.rows_named(value)
        matching = set(tracker.matches(domain)) if len(same) > 1 else set()
        rows += sorted(same, key=lambda row: row not in matching)[:1]
    return rows
