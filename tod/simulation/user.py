"""A simulated user's whole dialogue: a greeting, each task in turn, second thoughts, and goodbye."""

from tod.simulation import detours, reserving, searching
from tod.simulation.errand import Errand, Intent, Talk
from tod.simulation.goals import Twist
from tod.simulation.phrasing import Words
from tod.text.plan import OTHER, Closing


def talk(errands: list[Errand]) -> Talk:
    first, last = errands[0], errands[-1]
    if first.chance(0.15):
        yield from first.say(first.words("hello"), Intent.GREET)
    if first.chance(0.04):
        yield from _aside(first, "off topic")
    for errand in errands:
        _take_shared_values(errand, errands)
        yield from _pursue(errand)
        if errand is not last and errand.plan.closing is Closing.MORE and errand.chance(0.1):
            yield from errand.say(errand.words("something more"), Intent.MORE)
    for errand in errands[:-1]:
        if errand.domain is not last.domain:
            yield from detours.go_back(errand)
    for errand in reversed(errands):
        if errand.task.books and Twist.CANCEL in errand.task.twists:
            yield from reserving.cancel(errand, sum(each.domain is errand.domain for each in errands) > 1)
    last = next(each for each in errands if each.understood or each is last)
    asked = last.plan.closing is Closing.MORE
    yield from last.say(last.words("nothing more" if asked and last.chance(0.3) else "bye"), Intent.BYE)


def _pursue(errand: Errand) -> Talk:
    task = errand.task
    at_once = task.books and (task.second or not errand.domain.searchable or errand.chance(0.3))
    if not at_once:
        yield from searching.search(errand)
        yield from detours.linger(errand)
        if errand.chance(0.6) or not task.books:
            yield from searching.ask(errand)
        if Twist.ASIDE in task.twists:
            yield from _aside(
                errand, errand.rng.choice(("off topic", "unknown question", "unknown question"))
            )
    if task.books:
        yield from reserving.book(errand, at_once)
        yield from searching.ask(errand)
        yield from reserving.reconsider(errand)
    elif errand.plan.closing is Closing.PROPOSE and errand.chance(0.7):
        yield from errand.say(errand.words("no booking"), Intent.DECLINE)


def _aside(errand: Errand, rule: str) -> Talk:
    return errand.say(errand.words(rule) + Words(asks=(OTHER,)), Intent.ASIDE)


def _take_shared_values(errand: Errand, errands: list[Errand]) -> None:
    """Only now is it known which hotel `the hotel` is."""
    for slot, same in errand.task.shared.items():
        other = [each for each in errands[: errands.index(errand)] if each.domain.name == same.domain][-1]
        kind = errand.schema.slots[slot].type
        if kind == "place" and other.row:
            errand.task.details[slot] = other.row.values[other.entity]
        elif kind != "place":
            errand.task.details[slot] = other.task.details[
                other.schema.of_type(kind)[0] if kind == "time" else slot
            ]
