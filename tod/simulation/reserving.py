"""How a simulated user books, changes and cancels."""

from collections.abc import Mapping

from tod.agent.situation import Order
from tod.booking.diary import DATE
from tod.domain.dates import Day
from tod.domain.schema import PERSONAL
from tod.simulation.errand import Errand, GaveUp, Intent, Talk
from tod.simulation.goals import Twist, draw_detail
from tod.simulation.phrasing import Words
from tod.simulation.searching import ask, next_wish
from tod.simulation.twists import fill_up, invalid_detail
from tod.text.plan import REFERENCE, Action, Closing, Outcome


def agrees(details: Mapping[str, str], slot: str, value: str) -> bool:
    """Whether a booking's details have the value. A day must be the very date."""
    return (
        details.get(DATE) == value.date.isoformat() if isinstance(value, Day) else details.get(slot) == value
    )


def wanted_details(errand: Errand) -> dict[str, str]:
    slots = (*errand.schema.details, *errand.schema.of_type("day"))
    return {slot: value for slot, value in errand.truth.items() if slot in slots}


def book(errand: Errand, at_once: bool) -> Talk:
    """`at_once` asks for the booking in the task's first message."""
    task, rules = errand.task, errand.schema.booking
    assert rules
    details = errand.some(task.details, least=0) | {
        s: v for s, v in task.details.items() if s in rules.optional
    }
    if task.second or errand.chance(0.35):
        details = dict(task.details)
    invalid = invalid_detail(task, details, errand.rng) if Twist.INVALID in task.twists else {}
    incomplete = 0 < len(details) < len(task.details) - (not task.wishes)
    slip = (
        _other_details(errand, [*details][:1])
        if Twist.SLIP in task.twists and incomplete and not invalid
        else {}
    )
    if Twist.FULL in task.twists and (
        errand.row or not errand.domain.searchable or errand.entity in task.wishes
    ):
        errand.user.others |= fill_up(
            errand.user.diary, errand.domain, errand.row or task.row, wanted_details(errand)
        )

    errand.asked_for = {Action.BOOK, Action.CHANGE}
    words = _request(errand, details | invalid | slip, at_once)
    if task.asks and not at_once and errand.chance(0.3):
        words += errand.user.phrasing.questions(errand.domain, task.asks[:1], errand.words("it"))
    yield from errand.say(words, Intent.BOOK)
    if slip and errand.reply.draft.situation.faulty not in slip:
        yield from errand.say(errand.correction(next(iter(slip)), "correct"), Intent.BOOK)
    yield from _see_through(errand, Intent.BOOK)


def reconsider(errand: Errand) -> Talk:
    """After a booking: ask for it again, which must not book twice, or change it."""
    task = errand.task
    if Twist.REPEAT in task.twists and errand.chance(0.5):
        yield from errand.say(errand.words("repeat"), Intent.BOOK)
    elif Twist.REPEAT in task.twists:
        yield from errand.say(errand.words("ask ref") + Words(asks=(REFERENCE,)), Intent.QUESTION)
    if Twist.CHANGE in task.twists:
        yield from change(errand, "change")


def change(errand: Errand, rule: str) -> Talk:
    task = errand.task
    if not (slots := [s for s in task.details if errand.schema.slots[s].type not in ("place", *PERSONAL)]):
        return
    new = _other_details(errand, errand.rng.sample(slots, min(len(slots), errand.rng.choice((1, 1, 1, 2)))))
    task.details |= new
    errand.asked_for = {Action.CHANGE}
    if errand.understood and errand.chance(0.12):
        yield from errand.say(errand.words("change what"), Intent.CHANGE)
        rule = "answer"
    yield from errand.say(
        errand.words(rule, phrases=errand.phrases(new, terse=errand.takes("chatter", 0.3))), Intent.CHANGE
    )
    yield from _see_through(errand, Intent.CHANGE)


def cancel(errand: Errand, one_of_two: bool) -> Talk:
    errand.asked_for, row = {Action.CANCEL}, errand.row
    while True:
        if row and errand.schema.nameable and (one_of_two or (errand.nameable and errand.chance(0.25))):
            words = errand.words("cancel named", name=errand.name(row))
        else:
            words = errand.words("cancel" if errand.understood and errand.chance(0.6) else "cancel that")
        yield from errand.say(words, Intent.CANCEL)
        order = errand.reply.draft.situation.read_back
        if errand.plan.confirm is Action.CANCEL and errand.understood and order and order.entity == row:
            yield from errand.say(errand.words("yes"), Intent.CANCEL)
        if errand.reply.answer.outcome is Outcome.CANCELLED:
            errand.asked_for, errand.row = set(), row
            return
        errand.repair("the booking was not cancelled")


def _request(errand: Errand, details: dict[str, str], at_once: bool) -> Words:
    task, entity = errand.task, errand.entity
    if not at_once:
        it = errand.accepting()
        if errand.plan.closing is Closing.PROPOSE and errand.chance(0.65):
            phrases = errand.phrases(details, terse=errand.chance(0.3))
            return it + errand.words("yes with" if details else "yes", phrases=phrases)
        return it + errand.words("book", phrases=errand.phrases(details))
    also = Words() if errand.first else errand.words("second" if task.second else "also")
    if not errand.domain.searchable:
        return also + errand.words("book assigned", phrases=errand.phrases(details))
    if entity in task.wishes:
        name = errand.value(entity, task.wishes[entity])
        branch = {slot: value for slot, value in task.wishes.items() if slot != entity and errand.chance(0.6)}
        return also + errand.words("book named", name=name, phrases=errand.phrases(branch | details))
    wishes = errand.some(task.wishes, least=0) if errand.chance(0.4) and not errand.told else task.wishes
    errand.told |= wishes
    thing = errand.user.phrasing.thing(errand.domain, wishes)
    return also + errand.words(
        "book any" if wishes else "book some", thing=thing, phrases=errand.phrases(details)
    )


def _see_through(errand: Errand, intent: Intent) -> Talk:
    """Answer questions and check what is read back, until the booking is as it should be."""
    task, nudged = errand.task, False
    while True:
        plan, situation = errand.plan, errand.reply.draft.situation
        order = situation.read_back if errand.understood and plan.confirm is not Action.CANCEL else None
        now, untold = intent, errand.untold(task.details)
        if situation.allowed:
            words = errand.clarification()
        elif situation.outcome is Outcome.FULL:
            words = _take_alternative(errand)
        elif errand.untold(task.wishes) or {*plan.ask} & {*errand.domain.columns} - {*errand.truth}:
            words, own = next_wish(errand)
            now = own if own is Intent.RECOMMEND else intent
        elif order and (faults := _faults(errand, order)):
            if all(errand.told.get(slot) == value for slot, value in faults.items()):
                errand.repair(f"the {next(iter(faults))} was read back wrong")
            words = errand.words("no but" if plan.confirm else "change", phrases=errand.phrases(faults))
            now = intent if plan.confirm else Intent.CHANGE
        elif order and not plan.confirm:
            errand.row, errand.asked_for = order.entity, set()
            return
        elif order and task.asks and errand.row and errand.chance(0.3):
            yield from ask(errand)
            continue
        elif order:
            words = errand.words("yes")
        elif asked := _asked(errand):
            words = errand.answer(errand.some(asked) | (untold if errand.chance(0.3) else {}))
        elif errand.understood and not plan.nomatch and (errand.row or plan.ask) and intent is Intent.BOOK:
            if nudged and errand.intent is intent:
                errand.repair("the booking was not made")
            words, nudged = errand.words("book", phrases=errand.phrases(untold)), True
        else:
            errand.repair("the request was not understood")
            words = _request(errand, task.details, at_once=True)
            if intent is Intent.CHANGE:
                words = errand.words("change", phrases=errand.phrases(task.details))
        yield from errand.say(words, now)


def _asked(errand: Errand) -> dict[str, str]:
    """A question for one of `leave` and `arrive` can be answered with the other."""
    rules, asked = errand.schema.booking, errand.plan.ask
    if not rules or not errand.understood:
        return {}
    slots = [*asked, *(slot for group in rules.groups if {*group} & {*asked} for slot in group)]
    return {slot: errand.truth[slot] for slot in slots if slot in errand.truth}


def _faults(errand: Errand, order: Order) -> dict[str, str]:
    """The true values of what a booking that is read back has wrong."""
    domain, wishes = errand.domain, errand.task.wishes
    faults = {
        slot: value for slot, value in wishes.items() if order.entity not in domain.search({slot: value})
    }
    if not faults and errand.chosen and order.entity != errand.row:
        raise GaveUp("another entity was taken than the one chosen")
    return faults | {
        s: value for s, value in wanted_details(errand).items() if not agrees(order.details, s, value)
    }


def _take_alternative(errand: Errand) -> Words:
    task, instead = errand.task, errand.reply.draft.situation.instead
    if not instead or not errand.understood:
        raise GaveUp("nothing was offered in place of a full slot")
    slots = (*errand.schema.details, *wanted_details(errand))
    new = {slot: values[0] for slot, values in instead.items() if slot in slots}
    for slot, value in new.items():
        (task.wishes if slot in task.wishes else task.details)[slot] = errand.told[slot] = value
    if len(new) < len(instead):
        errand.chosen = False
        task.wishes = {slot: value for slot, value in task.wishes.items() if slot not in instead.keys() - new}
    elif errand.chance(0.35):
        return errand.words("instead", phrases=errand.phrases(new))
    return errand.words("yes")


def _other_details(errand: Errand, slots: list[str]) -> dict[str, str]:
    user, others = errand.user, {}
    for slot in slots:
        draws = (
            draw_detail(errand.domain, slot, user.domains, user.diary.now.date(), user.rng) for _ in range(20)
        )
        others[slot] = next(
            (each for each in draws if each != errand.task.details[slot]), errand.task.details[slot]
        )
        errand.task.shared.pop(slot, None)
    return others
