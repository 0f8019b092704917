"""Turns off the straight path. Each is taken only if the wording has its rule."""

from tod.simulation import reserving, searching
from tod.simulation.errand import Errand, Intent, Talk
from tod.simulation.goals import Twist
from tod.simulation.phrasing import Words
from tod.text.plan import REFERENCE


def linger(errand: Errand) -> Talk:
    """Ask to hear more of the offer, or only react to it."""
    if errand.takes("describe", 0.12) and errand.nameable:
        yield from errand.say(errand.words("describe") + Words(asks=(errand.entity,)), Intent.DESCRIBE)
    if errand.takes("remark", 0.05):
        yield from errand.say(errand.words("remark"), Intent.DECLINE)


def go_back(errand: Errand) -> Talk:
    """Return to an earlier task: ask about its entity, or about its booking, or change that."""
    facts = [slot for slot in errand.domain.columns if not errand.schema.slots[slot].search]
    facts = [slot for slot in facts if errand.schema.slots[slot].type not in ("id", "number")]
    if errand.takes("that place", 0.12) and errand.takes("describe", 1) and facts and errand.row:
        errand.task.asks = [errand.rng.choice(facts)]
        yield from searching.ask(errand, errand.words("that place", other=errand.domain.name))
    if errand.task.books and errand.takes("ask ref that", 0.06):
        yield from errand.say(errand.words("ask ref that") + Words(asks=(REFERENCE,)), Intent.QUESTION)
    if errand.task.books and Twist.CHANGE not in errand.task.twists and errand.takes("change that", 0.14):
        yield from reserving.change(errand, "change that")
