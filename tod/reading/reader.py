"""The model's update for a message, checked. Where the check finds a gap, the model is asked again."""

from dataclasses import dataclass, replace

from tod.agent.tracker import Tracker
from tod.agent.writer import Writer
from tod.decoding.request import Job
from tod.reading.domains import better_domain
from tod.reading.evidence import Context
from tod.reading.grounding import Grounding
from tod.reading.several import unfinished_business
from tod.text.expressions import Expression
from tod.text.topics import Turning
from tod.text.update import Update, read_update, write_update


@dataclass(frozen=True)
class Reading:
    update: Update
    refused: list[str]
    """Why parts of the model's update were dropped."""
    spare: tuple[Expression, ...]
    """The message's expressions that the update doesn't use."""
    pending: str = ""


def read_message(writer: Writer, tracker: Tracker, message: str, context: Context) -> Job[Reading]:
    slots = [slot for domain in tracker.domains.values() for slot in domain.schema.slots]
    proposed = read_update((yield from writer.update(tracker.domains, slots)))
    if parts := unfinished_business(message, tracker):
        return (yield from _in_two_domains(writer, tracker, parts, proposed, context))
    grounding = Grounding(message, tracker, context)
    if better := better_domain(proposed, tracker, grounding):
        proposed = read_update((yield from writer.update([better])))
    return (yield from _completed(writer, tracker, grounding, proposed))


def _in_two_domains(
    writer: Writer, tracker: Tracker, parts: Turning, proposed: Update, context: Context
) -> Job[Reading]:
    """The reply is for the request in the active domain. The wishes in the next one are kept for later."""
    readings = []
    for name, text in ((tracker.active.name, parts.before), (parts.domain, parts.after)):
        own = proposed
        if name not in (proposed.domain, *(each.domain for each in proposed.changes)):
            own = read_update((yield from writer.update([name])))
        changes = tuple(each for each in own.changes if each.domain == name)
        grounding = Grounding(text, tracker, context)
        readings.append((yield from _completed(writer, tracker, grounding, Update(name, changes))))
    first, second = readings
    update = replace(first.update, changes=first.update.changes + second.update.changes)
    return Reading(update, first.refused + second.refused, first.spare + second.spare, parts.domain)


def _completed(writer: Writer, tracker: Tracker, grounding: Grounding, proposed: Update) -> Job[Reading]:
    update = grounding.checked(proposed)
    while overlooked := grounding.overlooked(update):
        own = tuple(change for change in update.changes if change.domain == update.domain)
        begun = write_update(Update(update.domain, own)) + "," * bool(own)
        further = read_update((yield from writer.update([f"{begun} {slot}" for slot in overlooked])))
        added = tuple(each for each in further.changes[len(own) :] if each.slot in overlooked)
        longer = replace(proposed, changes=proposed.changes + added)
        checked = grounding.checked(longer)
        if len(checked.changes) <= len(update.changes):
            update = grounding.checked(proposed)  # The check remembers which words its last update used.
            break
        proposed, update = longer, checked
    return Reading(
        update, grounding.refused, grounding.quantities.spare(tracker.domains[update.domain], update)
    )
