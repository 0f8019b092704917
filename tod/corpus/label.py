"""From a recorded dialogue to the lines that the model learns to write. No act or span labels are needed."""

import re
from collections.abc import Sequence
from dataclasses import replace

from tod.agent.conversation import Answer
from tod.agent.tracker import Tracker
from tod.corpus.activity import active_domains
from tod.corpus.beliefs import mended
from tod.corpus.plans import derive_plan, reads_back
from tod.corpus.script import Script, ScriptTurn
from tod.corpus.spans import of_the_row, unlisted
from tod.corpus.updates import Message
from tod.domain.dialogue import Belief, Dialogue, Turn
from tod.domain.table import Domain, Domains, Row
from tod.text import signs
from tod.text.delexicalize import Delexicalizer, delexicalize
from tod.text.mentions import Mention, longest
from tod.text.plan import REFERENCE, Action, Outcome
from tod.text.topics import turning
from tod.text.update import Change, Pointer, Update


def label(dialogue: Dialogue, domains: Domains, delexicalizer: Delexicalizer) -> Script:
    """Follows the dialogue with the agent's own tracker, so every pointer leads where it did for the user."""
    tracker = Tracker(domains, dialogue.today)
    domains = tracker.domains
    beliefs: list[Belief] = [{}, *mended(dialogue.turns, domains)]
    booked: dict[str, dict[str, str]] = {}
    turns = []
    for i, name in enumerate(active_domains(dialogue, domains, delexicalizer)):
        turn = dialogue.turns[i]
        parts = turning(turn.user.lower(), domains, tracker.active) if i else None
        if parts and _answers_first(parts.before, dialogue.turns[: i + 1], tracker, delexicalizer):
            name = tracker.active.name
        domain = domains[name]
        mentions = delexicalizer.find(turn.system, turn.belief, name)
        mentions = longest([*unlisted(turn, domain, dialogue.today), *mentions])

        typed = {mention.value for mention in delexicalizer.listed(turn.user)}
        message = Message(turn.user, dialogue.turns[:i], tracker, typed)
        changes = list(message.changes(beliefs[i], beliefs[i + 1]))
        changed = {change.slot for change in changes if change.domain == name}
        if not changed and _passes_on_offer(turn.user, _rows(mentions, domain, tracker), domain, tracker):
            changes.append(Change(name, domain.schema.entity or "", Pointer.ANOTHER))
        changes.sort(key=lambda change: change.domain != name)
        if parts:
            message = replace(message, text=parts.before if name == tracker.active.name else parts.after)
        asks = message.asks(domain, changed, [m.slot for m in mentions]) if turn.asks is None else turn.asks
        update = Update(name, tuple(changes), asks)
        tracker.apply(update)

        rows = _rows(mentions, domain, tracker)
        tracker.offer(domain, rows)
        mentions = longest([*of_the_row(turn.system, domain, tracker.spoken_of(domain)), *mentions])
        reply = re.sub(r" (?=[.,?!](?: |$))", "", delexicalize(turn.system, mentions))
        slots = tracker.slots(domain)
        plan, outcome = derive_plan(reply, domain, slots, asks, booked.get(name), turn.outcome)
        if not outcome and reads_back(reply, domain, slots) and _is_booked_soon(dialogue.turns[i + 1 :]):
            plan = replace(
                plan, confirm=Action.CHANGE if name in booked else Action.BOOK, ask=(), closing=None
            )
        if len(rows) > 1:
            plan = replace(plan, offer=False, listing=True)
        if outcome in (Outcome.BOOKED, Outcome.CHANGED):
            booked[name] = tracker.slots(domain)
        elif outcome is Outcome.CANCELLED:
            booked.pop(name, None)
        suggested = {
            m.slot: m.value for m in mentions if m.slot in domain.schema.details and outcome is Outcome.FULL
        }
        answer = Answer(
            name, plan, outcome, reply, tuple(row.index for row in rows), tuple(suggested.items())
        )
        turns.append(ScriptTurn(turn.user, update, answer, turn.belief, turn.aliases))
    return Script(dialogue.id, tuple(turns), dialogue.today)


def _answers_first(
    request: str, turns: Sequence[Turn], tracker: Tracker, delexicalizer: Delexicalizer
) -> bool:
    """Whether the last reply meets a request in the domain that its message then leaves."""
    domain, turn = tracker.active, turns[-1]
    told = {mention.slot for mention in delexicalizer.find(turn.system, turn.belief, domain.name)}
    asked = Message(request, turns[:-1], tracker, ()).asks(domain, (), told)
    completed = turn.belief.get(domain.name) != turns[-2].belief.get(domain.name)
    return not told.isdisjoint(asked) or (completed and REFERENCE in told)


def _is_booked_soon(later: Sequence[Turn]) -> bool:
    """Whether the recording says that a booking was tried, after a few corrections at most."""
    return any(turn.outcome for turn in later[:3])


def _passes_on_offer(message: str, rows: Sequence[Row], domain: Domain, tracker: Tracker) -> bool:
    """Whether the user asked for another entity, and the reply did name one."""
    entity = domain.schema.entity or ""
    offered, named = ({row.values.get(entity) for row in each} for each in (tracker.offered(domain), rows))
    return bool(offered and named - offered and signs.WANTS_ANOTHER.search(message.lower()))


def _rows(mentions: Sequence[Mention], domain: Domain, tracker: Tracker) -> list[Row]:
    """Where rows share a name, an id or a time, the one on offer or that matches the belief is meant."""
    schema, rows = domain.schema, []
    for value in dict.fromkeys(m.value for m in mentions if m.slot == (schema.naming_time or schema.entity)):
        if time := schema.naming_time:
            rows += [row for row in tracker.matches(domain) if row.values.get(time) == value][:1]
        else:
            same = domain.rows_named(value)
            rows += ((len(same) > 1 and tracker.matches(domain).among(same)) or same)[:1]
    return rows
