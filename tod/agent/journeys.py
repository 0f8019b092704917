"""What a message about a journey gives without spelling it: the way back, a later one, a part of the day."""

import re
from collections.abc import Iterator

from tod.agent.tracker import Tracker
from tod.domain.table import Domain
from tod.text.update import Change, Pointer

_STEP = re.compile(
    r"\b(?:(?<!no )(?:earlier|sooner|(?P<later>later))(?! than)|one before|(?P<after>one after))\b"
)
_TRAVELLING = re.compile(r"\b(?:any\w*|some\w*|one|an?|bit|still)\b|^\w+\W*$")
_BACK = re.compile(r"\b(?:return|(?:come|coming|go|going|get|train|taxi|cab|one|way|trip|journey) back)\b")
_PARTS = {"morning": "06:00", "afternoon": "12:00", "evening": "17:00", "tonight": "17:00"}
_PART = re.compile(rf"(?<!good )\b(?:{'|'.join(_PARTS)})\b")


def implied(
    message: str, domain: Domain, given: list[Change], tracker: Tracker, timed: bool
) -> Iterator[Change]:
    """Changes that follow from the model's. `timed` says that the message has a time of its own."""
    schema, held, slots = domain.schema, tracker.slots(domain), {each.slot for each in given}
    ends, times = schema.of_type("place"), schema.of_type("time")
    limits = [slot for slot in times if schema.slots[slot].bound == "min"]
    if len(ends) == 2 and held.keys() >= {*ends} and not slots & {*ends} and _BACK.search(message):
        yield from (
            Change(domain.name, end, held[other]) for end, other in zip(ends, ends[::-1], strict=True)
        )
        yield from (Change(domain.name, slot, Pointer.NONE) for slot in times if slot in held.keys() - slots)
    if not limits or timed:
        return
    if part := _PART.search(message):
        yield Change(domain.name, limits[0], _PARTS[part[0]])
    elif (step := _STEP.search(message)) and schema.entity and tracker.spoken_of(domain):
        passes_on = any(each.value is Pointer.ANOTHER for each in given)
        if passes_on or (not given and _TRAVELLING.search(message) and "book" not in message):
            yield Change(
                domain.name,
                schema.entity,
                Pointer.LATER if step["later"] or step["after"] else Pointer.EARLIER,
            )
