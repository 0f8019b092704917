"""A value must come from the message, whatever the model writes."""

import pytest


@pytest.mark.parametrize(
    ("message", "update", "state"),
    [
        ("dinner at 7pm", "restaurant time 13:00", {"time": "19:00"}),
        ("dinner at half past six", "restaurant time six", {"time": "18:30"}),
        ("somewhere to eat", "restaurant time 13:00, day monday, people 2, name kaede", {}),
        ("for me and two friends", "restaurant people 2", {"people": "3"}),
        ("3 nights", "hotel people 3", {}),
        ("from friday to monday", "hotel day friday, stay 2", {"day": "friday", "stay": "3"}),
        ("the humble lentil please", "restaurant name humble", {"name": "the humble lentil"}),
        ("trattoria belmotne please", "restaurant name trattoria belmotne", {"name": "trattoria belmonte"}),
        ("something downtown", "restaurant food downtown", {"area": "centre"}),
        ("somewhere for sushi", "restaurant food japanese", {"food": "japanese"}),
        ("klingon food", "restaurant food klingon", {"food": "klingon"}),
        ("a nice place", "hotel parking yes", {}),
        (
            "beacon common please",
            "attraction name beacon common, type park",
            {"name": "beacon common", "type": "park"},
        ),
        (
            "to kelderby from marlowick, arriving by 9am",
            "train departure kelderby, destination marlowick, leave 9am",
            {"departure": "marlowick", "destination": "kelderby", "arrive": "09:00"},
        ),
    ],
)
def test_the_update_is_held_to_the_message(say, message, update, state):
    domain = update.split()[0]
    assert say(message, iter([update, domain, domain])).state.get(domain, {}) == state


def test_a_name_of_another_domain_is_read_again_there(say):
    updates = iter(["restaurant name teasel cottage", "hotel name teasel cottage"])
    assert say("tell me about teasel cottage", updates).state == {"hotel": {"name": "teasel cottage"}}


def test_the_model_is_asked_again_for_what_it_passed_over(say):
    updates = iter(["restaurant food thai", "restaurant food thai, day tomorrow"])
    assert say("thai food tomorrow", updates).state == {"restaurant": {"food": "thai", "day": "thursday"}}


@pytest.mark.parametrize("message", ["that's all for today", "one more thing", "not thai", "is it cheap?"])
def test_everyday_words_are_no_values(say, message):
    assert say(message, iter(["restaurant"])).state == {}


def test_a_detail_does_not_drop_a_name_that_overrode_earlier_wishes(say):
    say("a hotel in the east", "hotel area east")
    say("beacon view", "hotel name beacon view")
    assert say("friday", "hotel day friday").state["hotel"]["name"] == "beacon view"


def test_an_earlier_or_later_train_is_the_neighbouring_one(say):
    say(
        "marlowick to kelderby on friday after 10:00",
        "train departure marlowick, destination kelderby, day friday, leave 10:00",
    )
    times = [
        say(each, "train id another").draft.named[0].values["leave"]
        for each in ("a later one?", "earlier?", "earlier still")
    ]
    assert times == ["13:40", "10:30", "07:20"]
    assert "no other" in say("anything earlier?", "train id another").text


def test_a_train_can_be_named_by_its_id(say, town):
    row = town["train"].search({"destination": "kelderby", "day": "friday", "leave": "16:00"})[0]
    say(f"tell me about {row.values['id']}", f"train id {row.values['id']}")
    assert say("on friday", "train day friday").draft.named == [row]


def test_an_unwanted_value_is_passed_over(say):
    reply = say("anything but italian", "restaurant food italian", "offer")
    assert (reply.state, reply.draft.named[0].values["food"]) == ({}, "indian")


def test_a_ride_goes_there_and_its_ends_follow_the_question(say):
    say("kaede", "restaurant name kaede")
    say("a taxi there", iter(["taxi", "taxi destination same as hotel"]), "ask departure")
    assert say("the station", "taxi destination station").state["taxi"] == {
        "departure": "station",
        "destination": "kaede",
    }


def test_a_return_swaps_the_ends(say):
    say("marlowick to kelderby by 10am", "train departure marlowick, destination kelderby, arrive 10am")
    assert say("and a return on sunday evening", "train day sunday").state["train"] == {
        "departure": "kelderby",
        "destination": "marlowick",
        "day": "sunday",
        "leave": "17:00",
    }


def test_an_unknown_value_does_not_block_the_next_search(say):
    assert say("klingon food", "restaurant food klingon").answer.plan.nomatch
    assert say("the north", "restaurant area north").state == {"restaurant": {"area": "north"}}


@pytest.mark.parametrize(
    ("message", "value"), [("a hotel without parking", "no"), ("i don't need parking", "dontcare")]
)
def test_a_denied_facility_is_not_a_wish_for_it(say, message, value):
    assert say(message, "hotel parking yes").state == {"hotel": {"parking": value}}


def test_an_ordinal_counts_the_entities_that_were_offered_in_turn(say):
    [first] = say("italian", "restaurant food italian").draft.named
    say("another", "restaurant name another")
    assert say("the first one", "restaurant name it").draft.named == [first]


def test_the_last_train_is_the_days_last(say):
    update = "train departure marlowick, destination kelderby, day friday"
    assert "23:10" in say("the last train from marlowick to kelderby on friday?", update).text


def test_a_value_that_is_taken_back_in_the_same_breath_is_not_held(say):
    reply = say(
        "thai, sorry, indian, friday, no wait saturday, at 7pm", "restaurant food thai, day friday, time 7pm"
    )
    assert reply.state == {"restaurant": {"food": "indian", "day": "saturday", "time": "19:00"}}


def test_where_something_is_is_its_address(say):
    assert "3 Limekiln Lane" in say("where is the toy attic?", "attraction name toy attic").text


@pytest.mark.parametrize(
    ("message", "update", "state"),
    [
        (
            "it needs wifi but doesn't need to have free parking",
            "hotel parking no, internet dontcare",
            {"parking": "dontcare", "internet": "yes"},
        ),
        (
            "a hotel with parking. i don't need wifi",
            "hotel parking no, internet no",
            {"parking": "yes", "internet": "dontcare"},
        ),
        ("why don't we try thai food", "restaurant food thai", {"food": "thai"}),
        ("southern indian food", "restaurant food southern indian", {"food": "southern indian"}),
        ("cheap restuarants", "restaurant pricerange cheap", {"pricerange": "cheap"}),
        ("i am planning a trip in marlowick", "train", {}),
        ("leaving on friday for kelderby", "train departure kelderby", {"destination": "kelderby"}),
    ],
)
def test_a_word_counts_only_for_its_own_clause(say, message, update, state):
    domain = update.split()[0]
    assert say(message, iter([update, domain, domain])).state.get(domain, {}) == state


@pytest.mark.parametrize("message", ["i want to leave the hotel at 7pm", "i must be at the hotel by 7pm"])
def test_a_landmark_does_not_change_the_domain(say, message):
    say("a taxi", "taxi", "ask leave")
    assert say(message, "taxi leave 7pm").answer.domain == "taxi"


def test_a_last_question_is_answered_before_the_next_domain(say, town):
    say("kaede", "restaurant name kaede")
    updates = iter(["restaurant asks phone", "hotel area north"])
    reply = say("What's their phone number? I also need a hotel in the north.", updates, "propose")
    assert town["restaurant"].rows_named("kaede")[0].values["phone"] in reply.text
    assert (reply.answer.domain, reply.state["hotel"]) == ("hotel", {"area": "north"})
    assert reply.text.count("?") == 1


def test_a_ride_between_the_two_has_both_ends(say):
    say("pennant lofts", "hotel name pennant lofts")
    say("kaede", "restaurant name kaede")
    ends = {"departure": "pennant lofts", "destination": "kaede"}
    assert say("a taxi between the two", "taxi", "ask leave").state["taxi"] == ends


def test_a_later_train_keeps_the_deadline_until_the_user_insists(say):
    update = "train departure marlowick, destination kelderby, day friday, arrive 14:00"
    [offered] = say("marlowick to kelderby on friday, arriving by 14:00", update).draft.named
    assert say("what is the latest train?", "train").draft.named == [offered]
    assert "no other" in say("anything later?", "train").text
    assert say("anything later?", "train").draft.named[0].values["arrive"] > "14:00"


def test_a_typed_name_ends_the_wishes_that_it_does_not_meet(say):
    say("a hotel in the east", "hotel area east")
    assert say("beacon view", "hotel name beacon view").state == {"hotel": {"name": "beacon view"}}


@pytest.mark.parametrize(
    ("message", "update", "state"),
    [
        ("book for 4 people, and i'll need the reference", "restaurant people 4", {"people": "4"}),
        ("are you sure there is no thai food?", "restaurant food thai", {"food": "thai"}),
        ("get to kelderby before 12:45", "train leave 12:45", {"arrive": "12:45"}),
        ("a museum near the hotel", "attraction type museum", {"type": "museum", "area": "centre"}),
    ],
)
def test_wordings_that_could_be_taken_for_another_value(say, message, update, state):
    domain = update.split()[0]
    say("pennant lofts", "hotel name pennant lofts")
    assert say(message, iter([update, domain, domain, domain])).state[domain] == state


def test_a_ride_in_time_arrives_by_the_table(say):
    say("kaede at 7pm", "restaurant name kaede, time 7pm")
    reply = say("a taxi to get there in time", "taxi destination same as restaurant", "ask departure")
    assert reply.state["taxi"] == {"destination": "kaede", "arrive": "19:00"}


def test_a_wish_is_lifted_by_its_name(say):
    say("cheap thai food", "restaurant food thai, pricerange cheap")
    reply = say("the price isn't important any more", "restaurant asks pricerange")
    assert (reply.state["restaurant"]["pricerange"], reply.draft.situation.asks) == ("dontcare", ())


def test_a_question_stays_in_the_domain_that_can_answer_it(say):
    say("kaede", "restaurant name kaede")
    reply = say("which side of town is it on?", iter(["train asks area", "restaurant asks area"]))
    assert (reply.answer.domain, reply.answer.plan.tell) == ("restaurant", ("area",))


def test_a_house_number_is_no_time(say):
    reply = say("a taxi from 61 founa road", iter(["taxi departure 61 founa road, arrive 61", "taxi"]))
    assert reply.state == {"taxi": {"departure": "61 founa road"}}


def test_a_name_that_the_model_took_for_a_question_is_read(say):
    updates = iter(["restaurant asks name", "restaurant name kaede"])
    assert say("details on kaede", updates).state == {"restaurant": {"name": "kaede"}}


@pytest.mark.parametrize(
    "message", ["never mind the stars", "i'm flexible about the rating", "let's drop the star rating"]
)
def test_a_number_that_was_wished_for_is_lifted(say, message):
    say("a 5 star guesthouse", "hotel type guesthouse, stars 5")
    assert say(message, "hotel asks stars").draft.named[0].values["type"] == "guesthouse"


@pytest.mark.parametrize(
    ("message", "passes_on"),
    [
        ("i have one other question", False),
        ("yes, there is something else", False),
        ("one more thing, is there a different one?", True),
        ("is there something else?", True),
    ],
)
def test_announcing_a_request_does_not_ask_for_another_entity(say, message, passes_on):
    say("tell me about kaede", "restaurant name kaede")
    state = say(message, "restaurant name another").state
    assert ("name" not in state.get("restaurant", {})) == passes_on


@pytest.mark.parametrize(("alike", "area"), [("day", None), ("day and area", "east")])
def test_only_what_is_called_the_same_is_carried_over(say, alike, area):
    say("a hotel in the east from friday", "hotel area east, day friday")
    state = say(
        f"dinner on the same {alike} as the hotel", "restaurant area same as hotel, day same as hotel"
    ).state
    assert (state["restaurant"].get("area"), state["restaurant"]["day"]) == (area, "friday")


@pytest.mark.parametrize("question", ["what is its postcode?", "do you have the postcode?"])
def test_a_question_is_not_about_something_never_spoken_of(say, question):
    say("tell me about kaede", "restaurant name kaede")
    reply = say(question, iter(["attraction asks postcode", "restaurant asks postcode"]))
    assert reply.draft.situation.domain.name == "restaurant"


def test_getting_back_to_the_agent_is_no_return(say):
    say("marlowick to kelderby", "train departure marlowick, destination kelderby")
    assert say("i'll get back to you on that", "train").state["train"]["departure"] == "marlowick"


def test_a_value_in_a_question_about_what_there_is_is_a_wish(say):
    updates = iter(["restaurant asks food", "restaurant area centre"])
    assert say("what kinds of food are there in the centre?", updates).state == {
        "restaurant": {"area": "centre"}
    }


@pytest.mark.parametrize("where", ["close to the restaurant", "in the same area as kaede"])
def test_a_landmark_gives_its_own_area_whatever_the_model_guessed(say, town, where):
    area = town["restaurant"].search({"name": "kaede"})[0].values["area"]
    guess = "south" if area == "north" else "north"
    say("kaede", "restaurant name kaede")
    assert say(f"a hotel {where}", f"hotel area {guess}").state["hotel"] == {"area": area}


def test_a_name_ends_before_the_fact_that_it_owns(say):
    reply = say("what is kaede's postcode?", "restaurant name kaede's postcode")
    assert (reply.state, reply.answer.plan.tell) == ({"restaurant": {"name": "kaede"}}, ("postcode",))
