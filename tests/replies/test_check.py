"""What the model may and may not say."""

import pytest

from tod.replies.english import agreed

CHEAP = ("cheap italian food", "restaurant food italian, pricerange cheap")
LOFTS = ("pennant lofts, please", "hotel name pennant lofts")
TRAIN = ("to kelderby on friday after 10:00", "train destination kelderby, day friday, leave 10:00")
NO_MATCH = ("thai food in the north", "restaurant food thai, area north")


@pytest.mark.parametrize(
    ("turn", "plan", "reply", "text"),
    [
        (
            CHEAP,
            "offer",
            "[name] is a [food] place in the [area].",
            "Nonna Pia is an Italian place in the centre.",
        ),
        (
            CHEAP,
            "list",
            "i have [name] in the [area] or [name] in the [area].",
            "I have Nonna Pia in the centre or Forno Vecchio in the north.",
        ),
        (
            CHEAP,
            "ask area",
            "i have [choice] [pricerange] priced [food] restaurants. what area?",
            "I have 2 cheaply priced Italian restaurants. What area?",
        ),
        (LOFTS, "offer", "[name] has wifi but no parking.", "Pennant Lofts has wifi but no parking."),
        (TRAIN, "offer, tell leave", "[id] leaves [departure] at [leave].", "leaves Marlowick at 10:30."),
        (
            NO_MATCH,
            "nomatch",
            "there are no [food] restaurants in the [area]. i have one [instead].",
            "There are no Thai restaurants in the north. "
            "I have one serving Italian or Indian food, or in the south or east.",
        ),
    ],
)
def test_a_true_reply_is_shown_in_english(say, turn, plan, reply, text):
    shown = say(*turn, plan, reply)
    assert shown.text.endswith(text)
    assert not shown.draft.last_resort


@pytest.mark.parametrize(
    ("turn", "plan", "lie"),
    [
        (CHEAP, "offer", "try pizza hut."),
        (CHEAP, "offer", "[name] is expensive."),
        (CHEAP, "offer", "[name] is near the river."),
        (CHEAP, "offer", "[name] is the only one."),
        (CHEAP, "offer", "[name] seats 40."),
        (CHEAP, "offer", "i have booked [name]."),
        (CHEAP, "offer", "i will book that for you."),
        (CHEAP, "offer", "i'm sorry, i can't find any."),
        (CHEAP, "offer", "it does."),
        (CHEAP, "offer", "there are [choice] [food] restaurants."),
        (CHEAP, "offer", "there are [choice] in the [area]."),
        (CHEAP, "offer, tell phone postcode", "the postcode of [name] is [phone]."),
        (CHEAP, "list", "[name] and [name] are both in the [area]."),
        (LOFTS, "offer", "[name] has free parking."),
        (LOFTS, "offer", "[name] doesn't have parking or wifi."),
        (LOFTS, "offer", "[name] is a hotel."),
        (LOFTS, "offer", "[name] has [stars] rooms."),
        (TRAIN, "offer, tell leave", "[id] arrives at [leave]."),
        (TRAIN, "offer", "[id] is going to [departure]."),
        (TRAIN, "offer, tell price", "the total is [price]."),
        (NO_MATCH, "nomatch", "there are no [food] restaurants."),
        (NO_MATCH, "nomatch", "i have a [food] restaurant in the [area]."),
    ],
)
def test_a_false_sentence_is_never_shown(say, turn, plan, lie):
    reply = say(*turn, plan, lie)
    assert lie in reply.draft.rejected
    assert reply.draft.last_resort
    assert "[" not in reply.text


def test_a_failed_reply_is_decoded_again_for_what_it_owes(say):
    replies = iter(["[name] has parking. anything else?", "i recommend [name]. it has no parking."])
    reply = say(
        "does pennant lofts have parking?", "hotel name pennant lofts, asks parking", "offer, more", replies
    )
    assert reply.text == "I recommend Pennant Lofts. It has no parking. Anything else?"
    assert not reply.draft.last_resort


def test_yes_stays_only_where_it_is_the_answer(say):
    asked = say(
        "is kaede cheap?", "restaurant name kaede, asks pricerange", "", "yes, [name] is [pricerange]."
    )
    assert asked.text == "Kaede is expensive."
    asked = say("wifi at beacon view?", "hotel name beacon view, asks internet", "", "yes, [name] has wifi.")
    assert asked.text == "Yes, Beacon View has wifi."


def test_what_the_table_lacks_is_admitted(say):
    reply = say("phone for winkle and whelk", "restaurant name winkle and whelk, asks phone other")
    assert "I don't have a phone number" in reply.text


def test_a_yes_takes_the_suggestion(say):
    say(*NO_MATCH)
    assert say("yes", "restaurant").state == {"restaurant": {"food": "italian", "area": "north"}}


def test_the_options_are_different_and_can_be_pointed_at(say):
    listed = say("list the italian ones", "restaurant food italian, asks choice").draft.named
    assert len(set(listed)) == 3
    say("where is the first", "restaurant name first, asks address")
    assert say("and the third?", "restaurant name third").draft.named == listed[2:]


def test_another_is_admitted_to_be_lacking(say):
    say("greek food", "restaurant food greek")
    assert "no other restaurants" in say("another one", "restaurant name another").text


def test_an_arrival_after_midnight_is_on_the_next_day(say):
    update = "train departure marlowick, destination kelderby, day friday, leave 23:00, asks arrive"
    assert "01:00 the next day" in say("marlowick to kelderby friday after 23:00", update).text


@pytest.mark.parametrize(
    ("text", "english"),
    [
        ("a Indian or an French place", "an Indian or a French place"),
        ("a European, a 8 and a hour", "a European, an 8 and an hour"),
        ("at the The Netloft", "at The Netloft"),
        ("1 nights, 1 people, 11 people, 1 to 12 people", "1 night, 1 person, 11 people, 1 to 12 people"),
    ],
)
def test_agreement(text, english):
    assert agreed(text, ["nights", "people"]) == english
