import pytest
from fixtures.town import TABLES

from multiwoz.records import DomainGoal
from multiwoz.scoring.active import estimate_active_domains
from multiwoz.scoring.database import Table, partial_ratio
from multiwoz.scoring.success import OFFER_MARKS, ScoredTurn, count_unrequested, judge
from tod.evaluation.scores import Verdict

DATABASE = {domain: Table(domain, TABLES[domain]) for domain in OFFER_MARKS}


@pytest.mark.parametrize(
    ("domain", "constraints", "ids"),
    [
        ("restaurant", {"food": "italian"}, "1 4"),
        ("restaurant", {"food": "italian", "area": "west", "bookday": "monday"}, "4"),
        ("restaurant", {"food": "do n't care", "area": "not mentioned"}, "1 2 3 4"),
        ("restaurant", {"name": "coper ladle"}, "1"),
        ("restaurant", {"area": "Centre"}, ""),
        ("hotel", {"price": "cheap", "stars": "0"}, "7"),
        ("attraction", {"entrancefee": "free"}, "8 9 11"),
        ("attraction", {"type": "multiple sports"}, "10"),
        ("train", {"day": "monday", "leave": "15:10"}, "TR1002 TR1003"),
        ("train", {"day": "monday", "arrive": "10:00"}, "TR1001 TR1003"),
        ("train", {"day": "monday", "arrive": "soon"}, ""),
    ],
)
def test_query(domain, constraints, ids):
    assert DATABASE[domain].query(constraints) == set(ids.split())


@pytest.mark.parametrize(
    ("first", "second", "ratio"),
    [("worth house", "warkworth house", 100), ("abcd", "xxabxdxx", 75), ("abc", "xyz", 0), ("", "abc", 0)],
)
def test_partial_ratio(first, second, ratio):
    assert partial_ratio(first, second) == partial_ratio(second, first) == ratio


ONE, TWO = {"a": "1"}, {"a": "1", "b": "2"}


@pytest.mark.parametrize(
    ("states", "active"),
    [
        ([{}, {"hotel": ONE}, {"hotel": ONE}, {}], [None, "hotel", "hotel", "hotel"]),
        ([{"hotel": ONE, "taxi": TWO}] * 3, ["taxi", "hotel", "hotel"]),
        ([{"hotel": ONE, "taxi": ONE}], ["hotel"]),
        ([{"hotel": ONE}, {"hotel": {"a": "9"}, "taxi": TWO}], ["hotel", "hotel"]),
        ([{"hotel": TWO}, {"hotel": ONE, "taxi": ONE}], ["hotel", "taxi"]),
    ],
)
def test_active_domains(states, active):
    assert list(estimate_active_domains(states)) == [(name,) if name else () for name in active]


def turn(response, domain="restaurant", booked=False, **slots):
    return ScoredTurn(response, {domain: slots} if slots else {}, [domain], [domain] * booked)


def goal(*requests, domain="restaurant", books=False, **constraints):
    return {domain: DomainGoal(constraints, requests, books)}


@pytest.mark.parametrize(
    ("wanted", "turns", "inform", "success"),
    [
        (goal(area="west"), [turn("NAME", area="west")], True, True),
        (goal(area="west"), [turn("hello", area="west")], False, False),
        (goal(area="west"), [turn("NAME")], False, False),
        (goal(area="west"), [turn("NAME", food="italian")], False, False),
        (goal(area="west"), [turn("NAME", area="west"), turn("NAME", food="italian")], True, True),
        (goal(area="west"), [turn("NAME", area="west"), turn("NAME", area="north")], False, False),
        (goal(name="saffron door"), [], True, True),
        (goal("phone", "food", name="x"), [turn("PHONE")], True, True),
        (goal("phone", name="x"), [turn("PHONE", "hotel")], True, False),
        (goal(name="x", books=True), [turn("REFERENCE")], True, False),
        (goal(name="x", books=True), [turn("REFERENCE", booked=True)], True, True),
        (goal(domain="train", day="friday"), [], True, True),
        (goal("trainID", domain="train", day="friday"), [], False, False),
        (goal(domain="train", day="friday"), [turn("TRAINID", "train", day="monday")], False, False),
        (goal("phone", domain="taxi"), [], True, False),
    ],
)
def test_verdicts(wanted, turns, inform, success):
    assert judge(wanted, turns, DATABASE)[0] == Verdict(inform, success)


def test_a_domain_succeeds_only_in_an_informed_dialogue():
    _, domains, _ = judge(goal(area="west") | goal(domain="taxi"), [], DATABASE)
    assert domains == {"restaurant": Verdict(False, False), "taxi": Verdict(True, False)}


def test_unrequested_contacts():
    turns = [turn("PHONE"), turn("PHONE ADDRESS POST"), turn("PHONE", "hotel"), turn("NAME")]
    assert count_unrequested(goal("phone"), turns) == 2


@pytest.mark.parametrize(
    ("wanted", "turns", "cause", "at"),
    [
        (goal(area="west"), [turn("NAME", "hotel", area="west")], "wrong domain", None),
        (goal(area="west"), [turn("NAME", area="north")], "wrong state", 0),
        (goal(area="west"), [turn("hello", area="north")], "wrong state", 0),
        (goal(area="west"), [turn("hello", area="west")], "no entity offered", 0),
        (goal(area="west"), [turn("NAME", food="italian"), turn("ok", area="west")], "no entity offered", 1),
        (goal("phone", name="x"), [turn("ADDRESS")], "request unanswered", None),
        (goal(name="x", books=True), [turn("REFERENCE"), turn("ok", booked=True)], "no reference", 1),
    ],
)
def test_causes(wanted, turns, cause, at):
    assert [(fault.cause, fault.turn) for fault in judge(wanted, turns, DATABASE)[2]] == [(cause, at)]
