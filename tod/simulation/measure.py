"""Simulated users against the live agent."""

import random
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, field
from datetime import date, timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tod.agent.chat import Chat, Reply
from tod.booking.diary import Diary
from tod.booking.store import CANCELLED, IN_MEMORY, Booking, Store
from tod.decoding.request import Job
from tod.domain.dates import Day
from tod.domain.table import Domains
from tod.simulation.audit import Auditor
from tod.simulation.errand import Errand, GaveUp, Said, User
from tod.simulation.goals import Twist, draw_goal
from tod.simulation.phrasing import MEASURING, Phrasing
from tod.simulation.reserving import agrees, wanted_details
from tod.simulation.user import talk
from tod.terminal import counted

if TYPE_CHECKING:
    from tod.agent.agent import Agent

_FIRST_DAY = date(2027, 1, 1)


@dataclass
class Trial:
    """One dialogue, and how it went."""

    name: str
    today: date
    replies: list[Reply] = field(default_factory=list)
    failure: str | None = None
    false_statements: list[str] = field(default_factory=list)
    unrequested: int = 0
    repairs: int = 0

    def transcript(self) -> str:
        lines = [
            f"# today is {self.today}",
            *(f"# {each}" for each in filter(None, (self.failure, *self.false_statements))),
        ]
        for reply in self.replies:
            lines += ["", f"user: {reply.message}"]
            lines += [f"  {line.role.name.lower()}: {line.text}" for line in reply.lines[1:-1]]
            lines += [f"  rejected: {text}" for text in reply.draft.rejected]
            lines += [f"system: {reply.text}"]
        return "\n".join(lines) + "\n"


def trial(
    name: str,
    domains: Domains,
    wording: Path,
    start: Callable[[Store, date], Chat],
    turn: Callable[[Chat, Said], Job[Reply]] = lambda chat, said: chat.turn(said.text),
) -> Job[Trial]:
    """The dialogue that the seed `name` gives. By default the agent gets only the user's words."""
    rng = random.Random(name)
    result = Trial(name, _today(domains, rng))
    domains = {own: domain.since(result.today) for own, domain in domains.items()}
    with closing(Store(IN_MEMORY)) as store:
        goal = draw_goal(domains, result.today, rng)
        user = User(domains, Phrasing(wording, result.today, rng), Diary(store, result.today), rng)
        errands = [Errand(user, task, task is goal[0]) for task in goal]
        chat, messages, auditor = start(store, result.today), talk(errands), Auditor(domains, store)
        try:
            said = next(messages)
            while True:
                reply = yield from turn(chat, said)
                result.replies.append(reply)
                result.false_statements += auditor.false_statements(reply)
                said = messages.send(reply)
        except GaveUp as reason:
            result.failure = str(reason)
        except StopIteration:
            stored = [each for each in store.bookings() if each.reference not in user.others]
            result.failure = _difference([each for each in errands if each.task.books], stored)
    result.unrequested, result.repairs = user.unrequested, user.repairs
    if result.unrequested or result.false_statements:
        result.failure = "a booking was not asked for" if result.unrequested else "a reply was false"
    return result


def _today(domains: Domains, rng: random.Random) -> date:
    """Where rows have dates, a day shortly before one of them."""
    dated = [
        (d, slot) for d in domains.values() for slot in d.columns if d.rows and d.schema.slots[slot].dated
    ]
    days = [rng.choice(domain.rows).values.get(slot) for domain, slot in dated]
    if ahead := [day.date for day in days if isinstance(day, Day)]:
        return min(ahead) - timedelta(rng.randrange(rng.choice((7, 14, 90))))
    return _FIRST_DAY + timedelta(rng.randrange(730))


def _difference(errands: list[Errand], stored: list[Booking]) -> str | None:
    """The store must hold exactly the bookings that the user wanted, the cancelled ones as cancelled."""
    for errand in errands:
        if not (right := [each for each in stored if _is_wanted(each, errand)]):
            return "a booking is missing or wrong"
        stored.remove(right[0])
    return "there is a booking too many" if stored else None


def _is_wanted(booking: Booking, errand: Errand) -> bool:
    return (
        booking.domain == errand.domain.name
        and (booking.status == CANCELLED) == (Twist.CANCEL in errand.task.twists)
        and errand.row in errand.domain.search(errand.task.wishes)
        and booking.entity == (errand.row and dict(errand.row.cells))
        and all(agrees(booking.details, slot, value) for slot, value in wanted_details(errand).items())
    )


def simulate(agent: "Agent", dialogues: int, seed: int = 0, top_p: float | None = None) -> list[Trial]:
    def job(index: int) -> Job[Trial]:
        return trial(
            f"{seed}-{index}",
            agent.domains,
            MEASURING,
            lambda store, today: agent.chat(store, today, top_p, index),
        )

    trials = counted(agent.decoder.run(map(job, range(dialogues))), "Simulating", dialogues)
    return sorted(trials, key=lambda each: int(each.name.rpartition("-")[2]))


def save_failures(trials: list[Trial], folder: Path) -> int:
    """Write a transcript for each failure, remove that of an earlier run for each success, and count them."""
    for each in trials:
        path = folder / f"failure-{each.name}.txt"
        if each.failure:
            folder.mkdir(parents=True, exist_ok=True)
            path.write_text(each.transcript(), encoding="utf-8")
        else:
            path.unlink(missing_ok=True)
    return sum(bool(each.failure) for each in trials)


def summarize(trials: list[Trial]) -> dict[str, Any]:
    """Rates are percentages."""
    drafts = [reply.draft for each in trials for reply in each.replies]
    voiced = [reply.answer.voiced for each in trials for reply in each.replies if reply.answer.voiced]

    def share(count: int, total: int) -> float:
        return round(100 * count / max(total, 1), 2)

    return {
        "dialogues": len(trials),
        "success": share(sum(not each.failure for each in trials), len(trials)),
        "success_without_repeating": share(
            sum(not each.failure and not each.repairs for each in trials), len(trials)
        ),
        "false_statements": sum(len(each.false_statements) for each in trials),
        "unrequested_bookings": sum(each.unrequested for each in trials),
        "turns": len(drafts),
        "last_resort": share(sum(draft.last_resort for draft in drafts), len(drafts)),
        **({"out_of_voice": share(sum(each.last_resort for each in voiced), len(voiced))} if voiced else {}),
        "failures": dict(Counter(each.failure for each in trials if each.failure).most_common()),
    }
