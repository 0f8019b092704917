"""How a simulated user finds an entity, and asks about it."""

from tod.domain.dialogue import DONTCARE
from tod.simulation.audit import gives
from tod.simulation.errand import Errand, GaveUp, Intent, Talk
from tod.simulation.goals import Twist
from tod.simulation.phrasing import Words
from tod.simulation.twists import impossible_wish, other_wish
from tod.text.plan import CHOICE
from tod.text.update import ORDINALS, Pointer


def search(errand: Errand) -> Talk:
    """Give the wishes, some at first and the rest when asked, until an entity that meets them is named."""
    task = errand.task
    first, wrong = errand.some(task.wishes, least=int(errand.chance(0.88))), {}
    if Twist.IMPOSSIBLE in task.twists and (wrong := impossible_wish(task, errand.rng)):
        first = dict(task.wishes)
    elif Twist.SLIP in task.twists:
        wrong = other_wish(task, first, errand.rng)
    words = errand.opening(first | wrong)
    if errand.entity in task.wishes and task.asks and not wrong and errand.takes("describe", 0.4):
        words = errand.user.phrasing.questions(errand.domain, task.asks[:1], errand.name(task.row))
    yield from errand.say(words, Intent.QUESTION if words.asks else Intent.SEARCH)
    if wrong:
        yield from errand.say(_put_right(errand, next(iter(wrong))), Intent.SEARCH)
    yield from _until_offered(errand)
    errand.chosen = errand.entity in task.wishes
    if errand.entity and not errand.chosen and errand.domain.searchable:
        several = len({row.values.get(errand.entity) for row in errand.domain.search(task.wishes)[:50]}) > 1
        if Twist.ANOTHER in task.twists:
            yield from _pass_on(errand, several)
        elif Twist.LIST in task.twists and several:
            yield from _choose(errand)
        yield from _until_offered(errand)


def ask(errand: Errand, called: Words | None = None) -> Talk:
    """Ask for each fact until the reply's text has the table's value."""
    task, domain = errand.task, errand.domain
    while task.asks and (row := errand.row):
        slots = task.asks[: errand.rng.choice((1, 1, 2, 3))]
        it = errand.name(row) if errand.nameable and errand.chance(0.15) else errand.words("it")
        yield from errand.say(errand.user.phrasing.questions(domain, slots, called or it), Intent.QUESTION)
        if unanswered := [slot for slot in slots if not gives(errand.reply.text, domain, row, slot)]:
            errand.repair(f"the {unanswered[0]} was not given")
        task.asks, errand.row = unanswered + task.asks[len(slots) :], row


def next_wish(errand: Errand) -> tuple[Words, Intent]:
    wishes, plan, domain, phrasing = errand.task.wishes, errand.plan, errand.domain, errand.user.phrasing
    situation, untold = errand.reply.draft.situation, errand.untold(wishes)
    if situation.allowed:
        return errand.clarification(), Intent.SEARCH
    if not errand.understood or plan.nomatch or (plan.offer and not untold):
        errand.repair("the wishes were not understood")
        extra = [slot for slot in situation.instead if slot not in wishes and slot in domain.columns]
        return sum(
            (phrasing.indifference(domain, s, "lift") for s in extra), errand.opening(wishes)
        ), Intent.SEARCH
    if asked := {slot: value for slot, value in wishes.items() if slot in plan.ask}:
        return errand.answer(
            asked | (errand.some(untold, least=0) if errand.chance(0.4) else {})
        ), Intent.SEARCH

    words = Words()
    free = [
        s
        for s in plan.ask
        if s in domain.columns and s not in errand.told and not domain.schema.slots[s].bound
    ]
    if free and not (untold and errand.chance(0.4)):
        errand.told[free[0]] = DONTCARE
        words = phrasing.indifference(domain, free[0], "no preference")
    if untold:
        return words + errand.words("more wishes", phrases=errand.phrases(errand.some(untold))), Intent.SEARCH
    if not words.text and errand.intent is Intent.RECOMMEND:
        errand.repair("nothing was offered")
    return (
        words + errand.words("recommend") if not words.text or errand.chance(0.3) else words
    ), Intent.RECOMMEND


def _until_offered(errand: Errand) -> Talk:
    wishes = errand.task.wishes
    while (
        errand.untold(wishes)
        or errand.reply.draft.situation.allowed
        or errand.row not in errand.domain.search(wishes)
    ):
        yield from errand.say(*next_wish(errand))


def _put_right(errand: Errand, slot: str) -> Words:
    """After a slip or an impossible wish: take the suggestion, drop the wish, or give the true one."""
    wishes, situation, nomatch = errand.task.wishes, errand.reply.draft.situation, errand.plan.nomatch
    if nomatch and list(situation.instead)[:1] == [slot] and slot not in errand.schema.details:
        suggested = {slot: situation.instead[slot][0]}
        if not situation.together and errand.domain.search(wishes | suggested) and errand.chance(0.3):
            wishes |= suggested
            errand.told |= suggested
            return errand.words("yes")
    if slot not in wishes:
        errand.told[slot] = DONTCARE
        return errand.user.phrasing.indifference(errand.domain, slot, "lift")
    return errand.correction(slot, "instead" if nomatch else "correct")


def _pass_on(errand: Errand, several: bool) -> Talk:
    before = errand.row
    while True:
        yield from errand.say(errand.words("another") + errand.pointing(Pointer.ANOTHER), Intent.RECOMMEND)
        if errand.row != before or not several or errand.plan.note:
            return
        errand.repair("no other entity was offered")


def _choose(errand: Errand) -> Talk:
    yield from errand.say(errand.words("list") + Words(asks=(CHOICE,)), Intent.RECOMMEND)
    while len(listed := errand.reply.draft.named) < 2 or not errand.understood:
        errand.repair("no options were listed")
        yield from errand.say(errand.words("list") + Words(asks=(CHOICE,)), Intent.RECOMMEND)
    place = errand.rng.randrange(len(listed))
    while True:
        pointer = Pointer.LAST if place == len(listed) - 1 and errand.chance(0.3) else ORDINALS[place]
        words = errand.words("pick", ordinal=pointer.value, number=str(place + 1)) + errand.pointing(pointer)
        if errand.chance(0.3) and not errand.domain.telling(listed[place]) and not errand.schema.naming_time:
            words = errand.words("pick named", name=errand.name(listed[place]))
        yield from errand.say(words, Intent.RECOMMEND)
        if errand.reply.draft.named in ([], [listed[place]]):
            errand.row, errand.chosen = listed[place], True
            return
        errand.repair("the wrong option was taken")
        if errand.reply.draft.named[0] not in listed:
            raise GaveUp("the list of options was lost")
