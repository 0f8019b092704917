from dataclasses import replace
from datetime import date

import pytest

from tod.agent.conversation import Answer
from tod.agent.situation import Order
from tod.corpus.script import Script, ScriptTurn
from tod.domain.dates import Day
from tod.domain.schema import Schema
from tod.domain.table import Domain
from tod.evaluation.domain import DomainScorer
from tod.evaluation.goals import infer_goals
from tod.evaluation.joint_goal import belief_is_right
from tod.evaluation.replay import Replied
from tod.text.plan import Outcome, read_plan
from tod.text.state import read_belief
from tod.text.update import read_update

SLOTS = {
    "name": {"type": "name", "search": True},
    "city": {"type": "place", "search": True},
    "unisex": {"type": "yesno", "search": True},
    "phone": {"type": "phone"},
    "day": {"type": "day"},
    "time": {"type": "time"},
}
SALON = Domain(
    Schema(name="salon", table="t.csv", entity="name", slots=SLOTS, booking={"needs": ["day", "time"]}),
    [
        {"name": "Curl Up", "city": "Concord", "unisex": "yes", "phone": "01632 960001"},
        {"name": "Top Knot", "city": "Concord", "unisex": "no", "phone": ""},
        {"name": "Spiral", "city": "Marlow", "unisex": "yes", "phone": "01632 960003"},
    ],
)
DOMAINS, TODAY = {"salon": SALON}, date(2027, 1, 6)
CURL_UP, TOP_KNOT, SPIRAL = range(3)


def answer(reply="ok .", plan="", *entities, outcome=None):
    return Answer("salon", read_plan(plan), outcome and Outcome(outcome), reply, entities)


def turn(update, belief, recorded=None):
    state = read_belief(f"salon {belief}") if belief else {}
    return ScriptTurn("", read_update(f"salon {update}"), recorded or answer(), state, {})


def said(*arguments, **outcome):
    return Replied(answer(*arguments, **outcome), {}, {})


def offers(*rows):
    return said("try [name] .", "offer", *rows)


def books(row, **details):
    order = Order(SALON.rows[row], {"day": Day(date(2027, 1, 7)), "time": "15:00"} | details)
    return replace(said("booked , [ref] .", "book", outcome="booked"), bookings={"salon": order})


SEARCH = turn("city concord", "city concord", answer("try [name] .", "offer", CURL_UP))
ASK = turn("asks phone", "city concord", answer("call [phone] .", "tell phone"))
BOOK = turn(
    "name it, day tomorrow, time 3pm",
    "name curl up, city concord, day tomorrow, time 3pm",
    answer("booked , [ref] .", "book", outcome="booked"),
)
CANCEL = replace(BOOK, update=read_update("salon"), answer=answer(outcome="cancelled"))
NOWHERE = turn("city leeds, asks phone", "city leeds", answer("there is none .", "nomatch"))
TELLS, NOTHING = said("call [phone] .", "tell phone"), said("there is none .", "nomatch")


def goal(*turns):
    return infer_goals(Script("a", turns, TODAY), DOMAINS)["salon"]


def test_what_was_only_accepted_is_no_wish():
    moved = turn("", "name curl up, city concord, unisex yes, day tomorrow, time 16:00")
    assert goal(SEARCH, BOOK).wishes == goal(SEARCH, BOOK, moved).wishes == {"city": "concord"}
    assert goal(SEARCH, BOOK).details == {"day": ["thursday"], "time": ["15:00"]}
    assert goal(SEARCH, BOOK, moved).details == {"day": ["thursday"]}


def test_the_wishes_are_the_last_that_the_user_typed():
    changed = turn("name Spiral, city marlow, unisex dontcare", "name spiral, city marlow, unisex dontcare")
    assert goal(SEARCH, changed, turn("", "")).wishes == {"name": "spiral", "city": "marlow"}


CASES = {
    "another fitting row": ([SEARCH, ASK, BOOK], [offers(TOP_KNOT), TELLS, books(TOP_KNOT)], True, None),
    "a wrong row": ([SEARCH], [offers(SPIRAL)], False, "named spiral, which doesn't meet city concord"),
    "a wrong row in a list": ([SEARCH], [offers(CURL_UP, SPIRAL)], False, "named spiral"),
    "only the last row counts": ([SEARCH, SEARCH], [offers(SPIRAL), offers(CURL_UP)], True, None),
    "no row": ([SEARCH], [said()], False, "named nothing"),
    "no row on either side": ([turn("city concord", "city concord")], [said()], True, None),
    "an unneeded wrong row": (
        [turn("city concord", "city concord")],
        [offers(SPIRAL)],
        False,
        "named spiral",
    ),
    "nothing matches": ([NOWHERE], [NOTHING], True, None),
    "said too early": ([SEARCH, NOWHERE], [NOTHING, TELLS], False, "didn't say that nothing matches"),
    "a false no": ([SEARCH, ASK], [offers(CURL_UP), NOTHING], True, "didn't give phone, asked for in turn 2"),
    "told before asking": ([SEARCH, ASK], [said("[name] [phone]", "", CURL_UP), said()], True, "didn't give"),
    "told later": ([SEARCH, ASK, turn("", "city concord")], [offers(CURL_UP), said(), TELLS], True, None),
    "only planned": ([SEARCH, ASK], [offers(CURL_UP), said("ok", "tell phone")], True, "didn't give phone"),
    "lacking": ([SEARCH, ASK], [offers(TOP_KNOT), said("i don't know", "lack phone")], True, None),
    "yes or no": ([turn("asks unisex", "")], [said("it is unisex", "tell unisex")], True, None),
    "no booking": ([SEARCH, BOOK], [offers(CURL_UP), said()], True, "didn't book"),
    "a wrong row booked": ([SEARCH, BOOK], [offers(CURL_UP), books(SPIRAL)], False, "named spiral"),
    "a wrong time": ([BOOK], [books(CURL_UP, time="03:00")], True, "booked time 03:00, not 15:00"),
    "no time": ([BOOK], [books(CURL_UP, time=None)], True, "booked without time 15:00"),
    "a wrong week": (
        [BOOK],
        [books(CURL_UP, day=Day(date(2027, 1, 14)))],
        True,
        "booked day 2027-01-14, not",
    ),
    "any thursday": (
        [replace(BOOK, belief={"salon": {"day": "thursday"}})],
        [books(CURL_UP, day=Day(date(2027, 1, 14)))],
        True,
        None,
    ),
    "an unasked booking": ([SEARCH], [books(CURL_UP)], True, None),
    "still booked": ([BOOK, CANCEL], [books(CURL_UP)] * 2, True, "didn't cancel"),
    "cancelled": ([BOOK, CANCEL], [books(CURL_UP), said(outcome="cancelled")], True, None),
}


@pytest.mark.parametrize(("turns", "replies", "inform", "reason"), CASES.values(), ids=CASES)
def test_verdicts(turns, replies, inform, reason):
    scorer = DomainScorer(DOMAINS, [Script("a", tuple(turns), TODAY)])
    judged, _ = scorer.judge({"a": replies})
    assert (judged.scores().inform, judged.scores().success) == (100 * inform, 0 if reason else 100)
    assert str(judged.faults["a"][0]).startswith(f"salon: {reason}") if reason else not judged.faults


def test_the_figures_of_a_corpus():
    turns = {"a": (SEARCH, ASK, BOOK), "b": (SEARCH, ASK), "c": (SEARCH,), "d": (NOWHERE,)}
    scorer = DomainScorer(DOMAINS, [Script(name, own, TODAY) for name, own in turns.items()])
    replies = {
        "a": [offers(CURL_UP), TELLS, books(CURL_UP)],
        "b": [offers(CURL_UP), said("call me .")],
        "c": [said("try [phone] .", "", SPIRAL)],
        "d": [NOTHING],
    }
    judged, predictions = scorer.judge(replies)
    scores, human = judged.scores(), scorer.human().scores()
    assert (human.inform, human.success, human.bleu, human.combined) == (100, 100, 100, 200)
    assert (scores.inform, scores.success, list(judged.faults)) == (75, 50, ["b", "c"])
    assert {cause: n for cause, n in scores.causes.items() if n} == {
        "wrong state": 1,
        "request unanswered": 1,
    }
    # A placeholder is one word: 21 of 23 words match, 12 of 16 pairs, 7 of 9 triples and 2 of 2 longer runs.
    assert scores.bleu == pytest.approx(100 * (21 / 23 * 12 / 16 * 7 / 9) ** 0.25)
    assert scores.unrequested_contacts == pytest.approx(100 / 7)
    assert predictions["d"] == [{"response": "there is none .", "state": {}, "active_domains": ["salon"]}]


def test_a_message_with_no_recorded_reply_is_left_out_of_bleu():
    scorer = DomainScorer(DOMAINS, [Script("a", (NOWHERE, turn("", "city leeds", answer(""))))])
    assert scorer.judge({"a": [NOTHING, said("goodbye for now .")]})[0].scores().bleu == 100


def test_a_recorded_tomorrow_counts_from_the_dialogues_date():
    held = {"salon": {"name": "curl up", "city": "concord", "day": "thursday", "time": "15:00"}}
    assert belief_is_right(held, BOOK, DOMAINS, TODAY)
    assert not belief_is_right(held, BOOK, DOMAINS, date(2027, 1, 7))
