"""Updates that are near the mark, and rules that must not spoil one that is right."""

from itertools import chain, repeat

import pytest
from fixtures.shapes import FERRY, domains_of

from tod.reading.evidence import Evidence
from tod.reading.requests import checked_asks


@pytest.fixture
def hear(say):
    """The model writes the updates in turn, and the last one whenever it is asked again."""
    return lambda message, *updates: say(message, chain(updates, repeat(updates[-1]))).state


def test_a_train_named_by_its_id_keeps_a_limit_that_it_meets(hear):
    hear("to ashcombe cross on monday by 10:00", "train destination ashcombe cross, day monday, arrive 10:00")
    train = hear("is mr5433 the one?", "train id mr5433")["train"]
    assert (train["departure"], train["arrive"], "leave" in train) == ("marlowick", "10:00", False)


def test_one_time_sets_one_limit(hear):
    hear("marlowick to ashcombe cross", "train departure marlowick, destination ashcombe cross")
    train = hear("the one that leaves at 08:42", "train leave it, arrive 08:42")["train"]
    assert (train["leave"], "arrive" in train) == ("08:42", False)


def test_a_new_wish_takes_the_place_of_one_that_the_model_only_removes(hear):
    hear("dinner in the south", "restaurant area south")
    assert hear("are there any in the west?", "restaurant area none") == {"restaurant": {"area": "west"}}


@pytest.mark.parametrize(
    ("message", "update", "kind"),
    [
        ("are they guesthouses? i want a hotel rather than a guesthouse", "hotel type hotel", "hotel"),
        ("it has to be a hotel", "hotel", "hotel"),
        ("a proper hotel please", "hotel", "hotel"),
        ("it doesn't have to be a hotel", "hotel", None),
        ("i need a hotel", "hotel", None),
    ],
)
def test_the_domains_own_noun_is_a_kind_only_where_it_is_stressed(hear, message, update, kind):
    assert hear(message, update).get("hotel", {}).get("type") == kind


def test_an_exact_name_outweighs_one_that_the_model_miscopied(hear):
    state = hear("we saw kaeda and liked pennant lofts", "hotel name kaeda", "hotel name pennant lofts")
    assert state == {"hotel": {"name": "pennant lofts"}}


def test_no_train_goes_to_a_museum(hear):
    name = "ropery heritage works"
    state = hear(
        f"i am interested in going to {name}", f"train destination {name}", f"attraction name {name}"
    )
    assert state == {"attraction": {"name": name}}


def test_a_place_answers_where_a_taxi_goes(say, hear):
    say("a taxi from pennant lofts", "taxi departure pennant lofts", "ask destination")
    state = hear("kaede please", "restaurant name kaede", "taxi destination kaede")
    assert state == {"taxi": {"departure": "pennant lofts", "destination": "kaede"}}


def test_a_mention_of_another_domain_does_not_take_away_a_wish_that_only_this_one_has(hear):
    hear("a cheap place to stay", "hotel pricerange cheap")
    state = hear("the centre, as the restaurant is there, with parking", "hotel area centre, parking yes")
    assert state == {"hotel": {"area": "centre", "pricerange": "cheap", "parking": "yes"}}


def test_what_is_asked_for_outweighs_what_is_only_mentioned(say):
    reply = say("i love restaurants. can you recommend an attraction?", iter(["restaurant", "attraction"]))
    assert reply.answer.domain == "attraction"


def test_a_question_does_not_go_back_to_a_name_that_was_not_found(say, hear):
    hear("i'm trying to find apple express", "attraction name apple express")
    hear("try kaede then", "restaurant name kaede")
    reply = say("do you have the phone number?", iter(["attraction asks phone", "restaurant asks phone"]))
    assert reply.answer.domain == "restaurant"


def test_the_same_day_comes_from_a_domain_that_has_one(hear):
    hear("a room from friday", "hotel day friday")
    assert hear("a train on the same day", "train day same as restaurant")["train"] == {"day": "friday"}


@pytest.mark.parametrize(
    ("message", "update"),
    [("somewhere to eat near the kaeda", "restaurant food kaeda"), ("information on kelderby", "train")],
)
def test_a_place_that_only_says_where_is_no_wish(hear, message, update):
    assert hear(message, update, "train destination kelderby") == {}


@pytest.mark.parametrize(
    ("question", "asks"),
    [
        ("which pier does it end up at?", {"departure_pier", "arrival_pier"}),
        ("which pier does it depart from?", {"departure_pier"}),
    ],
)
def test_a_fact_that_is_half_named_is_given_with_its_twin(question, asks):
    piers = "".join(
        f"  {end}_pier: {{type: text, words: [{end} pier]}}\n" for end in ("departure", "arrival")
    )
    schema = FERRY[0].replace("booking:", f"{piers}booking:")
    domains = domains_of(
        (schema, "From,To,Day,Leave,departure_pier,arrival_pier\nA,B,Friday,06:50,East,West")
    )
    assert {*checked_asks(Evidence(question, domains), domains["ferry"], ("departure_pier",), False)} == asks
