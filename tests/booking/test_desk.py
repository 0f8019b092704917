"""The rules of booking, whatever the model plans."""

import pytest
from fixtures.scripted import ScriptedChat, drive

from tod.errors import TodError
from tod.reading.several import split_requests
from tod.text.plan import Closing, Plan
from tod.text.roles import Role

FRIDAY = {"day": "friday", "time": "19:00", "people": "2", "date": "2027-01-08"}


def book(say, name="kaede", time="7pm", people="2", day="friday"):
    update = f"restaurant name {name}, day {day}, time {time}, people {people}"
    return say(f"book {name} on {day} at {time} for {people} people", update, "book")


def test_a_booking_is_stored_and_read_back(say):
    reply = book(say)
    assert say.stored == [("Kaede", "confirmed", FRIDAY)]
    assert reply.text.startswith("I have booked Kaede on Friday 8 January at 19:00 for 2 people.")
    assert reply.booking.reference in reply.text
    assert reply.booking.as_json()["entity"]["food"] == "Japanese"


@pytest.mark.parametrize(
    "message",
    ["is kaede open on friday at 7pm for 2 people?", "kaede, friday, 7pm, 2 people, but don't book yet"],
)
def test_the_model_alone_cannot_book(say, message):
    reply = say(message, "restaurant name kaede, day friday, time 7pm, people 2", "book", "i have booked it.")
    assert (say.stored, reply.booking) == ([], None)
    assert "booked" not in reply.text


def test_an_entity_that_the_user_has_not_heard_of_is_read_back_first(say):
    reply = say(
        "book a thai place friday 7pm for 2", "restaurant food thai, day friday, time 7pm, people 2", "book"
    )
    assert reply.text == "Shall I book Lemongrass Wharf on Friday 8 January at 19:00 for 2 people?"
    assert not say("ok, what's the address?", "restaurant asks address", "book").booking
    assert say("yes", "restaurant", "more").booking.title == "Lemongrass Wharf"


def test_a_request_waits_for_its_details(say):
    assert "the day, the time and how many people" in say("book kaede", "restaurant name kaede", "book").text
    assert not say("friday at 7", "restaurant day friday, time 7", "book").booking
    assert say("me and my wife", "restaurant people 2", "book").booking.details == FRIDAY


def test_a_request_can_be_taken_back(say):
    say("book kaede on friday at 7", "restaurant name kaede, day friday, time 7", "book")
    say("never mind", "restaurant")
    assert not say("we are 2 people", "restaurant people 2", "book").booking


def test_asking_again_books_once(say):
    reference = book(say).booking.reference
    for reply in (book(say), say("yes, book it", "restaurant", "book")):
        assert reply.booking is None
        assert reference in reply.text
    assert len(say.stored) == 1


@pytest.mark.parametrize(
    ("detail", "allowed"),
    [
        ({"people": "0"}, "1 to 12 people"),
        ({"people": "-3"}, "1 to 12 people"),
        ({"people": "500"}, "1 to 12 people"),
        ({"time": "25:70"}, "11:30 to 22:30"),
        ({"time": "3am"}, "11:30 to 22:30"),
        ({"day": "yesterday"}, "from today"),
        ({"day": "30 february"}, "a date that exists"),
        ({"day": "friday 9 january"}, "Friday 8 January or Saturday 9 January"),
        ({"day": "2/3"}, "Wednesday 3 February or Tuesday 2 March"),
    ],
)
def test_an_invalid_detail_is_asked_for_again(say, detail, allowed):
    assert allowed in book(say, **detail).text
    assert say.stored == []
    assert say("friday at 7pm for 2", "restaurant day friday, time 7pm, people 2", "book").booking


@pytest.mark.parametrize(
    ("typed", "time"), [("7", "19:00"), ("half past six", "18:30"), ("12:30 pm", "12:30")]
)
def test_opening_hours_settle_a_time(say, typed, time):
    assert book(say, time=typed).booking.details["time"] == time


def test_an_unclear_time_is_asked_about(say):
    update = "taxi departure kaede, destination undertow, leave 7"
    assert (
        say("i need a taxi from kaede to undertow at 7", update, "book").text == "Do you mean 07:00 or 19:00?"
    )
    assert say("in the evening", "taxi", "book").booking.details["leave"] == "19:00"


def test_a_change_keeps_the_reference(say):
    reference = book(say).booking.reference
    assert say("make it one more person", "restaurant people 1", "change").booking.reference == reference
    assert say.stored == [("Kaede", "confirmed", FRIDAY | {"people": "3"})]


def test_a_change_goes_back_to_the_booked_entity(say):
    book(say)
    say("any thai food?", "restaurant food thai", "offer")
    say("move my booking to 8pm", "restaurant time 8pm", "change")
    assert say.stored == [("Kaede", "confirmed", FRIDAY | {"time": "20:00"})]


def test_a_doubtful_change_is_read_back_and_can_be_declined(say):
    book(say)
    assert say("8pm?", "restaurant time 8pm", "change").text.startswith("Shall I change your booking")
    assert say("no", "restaurant").state["restaurant"]["time"] == "19:00"
    assert say.stored == [("Kaede", "confirmed", FRIDAY)]


def test_a_second_booking_leaves_the_first_and_confirms_old_details(say):
    book(say)
    reply = say("also book baan mali on saturday", "restaurant name baan mali, day saturday", "change")
    assert reply.text == "Shall I book Baan Mali on Saturday 9 January at 19:00 for 2 people?"
    say("yes", "restaurant")
    say("cancel kaede", "restaurant name kaede", "cancel")
    assert [each[:2] for each in say.stored] == [("Kaede", "cancelled"), ("Baan Mali", "confirmed")]


@pytest.mark.parametrize(
    ("message", "update"),
    [
        ("can i cancel later?", "restaurant"),
        ("thanks", "restaurant"),
        ("cancel nonna pia", "restaurant name nonna pia"),
    ],
)
def test_the_model_alone_cannot_cancel(say, message, update):
    book(say)
    say(message, update, "cancel")
    assert say.stored == [("Kaede", "confirmed", FRIDAY)]


def test_there_may_be_nothing_to_cancel(say):
    assert say("cancel my booking", "hotel", "cancel").text == "There is no booking to cancel."


def test_a_later_conversation_finds_a_booking_by_its_reference(say, town, codec, store):
    reference = book(say).booking.reference
    later = ScriptedChat(town, codec, store)
    assert later(f"change {reference} to 8pm", "hotel time 8pm", "change").text
    assert later(f"cancel {reference}", "hotel", "cancel").booking.status == "cancelled"


def test_a_booking_cancelled_elsewhere_is_not_called_booked(say, store):
    store.cancel(book(say).booking.reference)
    assert "booked" not in say("what's my reference?", "restaurant asks ref", "tell ref").text


def test_a_full_slot_is_refused_and_the_nearest_offered(say, town, codec, store):
    others = (book(ScriptedChat(town, codec, store), people="4") for _ in range(99))
    assert next(reply for reply in others if not reply.booking)
    assert (
        book(say, people="4").text
        == "Sorry, that is not available. I can offer one at 20:30. Would that work?"
    )
    assert say("yes", "restaurant").booking.details["time"] == "20:30"


def test_a_taxi_takes_the_day_of_the_table_and_a_free_car(say, town, codec, store):
    update = "taxi departure undertow, destination same as restaurant, arrive same as restaurant"
    rides = []
    for own in (say, ScriptedChat(town, codec, store)):
        book(own)
        rides.append(own("get me a taxi from undertow to the restaurant in time", update, "book").booking)
    assert rides[0].details == {
        "departure": "undertow",
        "destination": "kaede",
        "arrive": "19:00",
        "day": "friday",
        "date": "2027-01-08",
    }
    assert rides[0].entity != rides[1].entity


def test_the_same_day_is_the_same_date(say):
    book(say, day="22 january")
    update = "hotel name the netloft, day same as restaurant, people same as restaurant, stay 1"
    reply = say("book the netloft for a night, same day and people", update, "book")
    assert reply.booking.details == {"day": "friday", "stay": "1", "people": "2", "date": "2027-01-22"}


def test_undo_reverses_the_store(say):
    book(say)
    say("make it 4 people", "restaurant people 4", "change")
    say("cancel it", "restaurant", "cancel")
    statuses = [(each.status, each.details["people"]) for each in (say.chat.undo() for _ in range(3))]
    assert statuses == [("confirmed", "4"), ("confirmed", "2"), ("cancelled", "2")]
    assert say.chat.state == {}
    with pytest.raises(TodError, match="no turn to undo"):
        say.chat.undo()


def test_an_interrupted_turn_leaves_no_booking_that_was_not_announced(say, codec):
    lines = {Role.UPDATE: "restaurant name kaede, day friday, time 7pm, people 2", Role.PLAN: "book"}
    job = say.chat.turn("book kaede friday 7pm for 2")
    with pytest.raises(KeyError):
        drive(job, codec, lines)
    job.close()
    assert [status for _, status, _ in say.stored] == ["cancelled"]
    assert say.chat.state == {}


def test_the_same_booking_twice_must_be_asked_for_and_confirmed(say):
    book(say)
    assert say("i need another table just like it", "restaurant", "book").text.startswith(
        "Shall I book Kaede"
    )
    say("yes", "restaurant")
    say("yes", "restaurant", "book")
    assert say.stored == [("Kaede", "confirmed", FRIDAY)] * 2


def test_what_cannot_be_booked_is_said(say):
    assert "don't know" in say("book undertow", "attraction name undertow", "book").text


@pytest.mark.parametrize(
    ("message", "said"),
    [
        ("my flight was cancelled", "already booked"),
        ("don't cancel it", "else"),
        ("cancel ZZZZ9999", "no such booking"),
        ("cancel one of the guests", "What would you like to change?"),
        ("cancel the flowers", "Shall I cancel"),
    ],
)
def test_only_a_plain_request_cancels_at_once(say, message, said):
    book(say)
    assert said in say(message, "restaurant", "cancel").text
    assert say.stored == [("Kaede", "confirmed", FRIDAY)]


@pytest.mark.parametrize("days", ["friday or saturday", "any day except friday", "friday in two weeks"])
def test_a_message_that_the_update_does_not_cover_books_nothing(say, days):
    update = "restaurant name kaede, day friday, time 7pm, people 2"
    assert not say(f"book kaede for 2 people at 7pm on {days}", update, "book").booking


@pytest.mark.parametrize(
    ("message", "changed"),
    [
        ("make it an hour later", {"time": "20:00"}),
        ("can you push it back half an hour", {"time": "19:30"}),
        ("move it a day earlier", {"day": "thursday", "date": "2027-01-07"}),
        ("sorry, one of us can't make it", {"people": "1"}),
    ],
)
def test_a_change_can_be_relative(say, message, changed):
    book(say)
    booking = say(message, "restaurant people 1", "change").booking or say("yes", "restaurant").booking
    assert booking.details == FRIDAY | changed


def test_leaving_with_a_question_open_gets_it_once_more(say):
    book(say)
    say("8pm?", "restaurant time 8pm", "change")
    assert say("thanks, bye", "restaurant", "bye").text.startswith("Shall I change")
    assert say("bye", "restaurant", "bye").answer.plan.closing == "bye"


def test_two_requests_in_one_message_are_taken_in_turn(say):
    updates = iter(
        [
            "restaurant name kaede, day friday, time 7pm, people 2",
            "hotel name beacon view, day friday, stay 1, people 2",
        ]
    )
    message = "book kaede on friday at 7pm for 2 and a room at beacon view for 2 people, 1 night on friday"
    reply = say(message, updates, "book, more")
    assert reply.booking.title == "Kaede"
    assert reply.text.endswith(
        f"{reply.booking.reference}. Shall I book Beacon View from Friday 8 January for 1 night and 2 people?"
    )
    say("yes", "hotel")
    assert "Kaede" in (listed := say("what have i booked?", "taxi asks ref").text)
    assert "Beacon View" in listed
    say("cancel both", "hotel", "cancel")
    say("yes", "hotel")
    assert [status for _, status, _ in say.stored] == ["cancelled"] * 2


def test_that_booking_is_the_one_just_spoken_of(say):
    say(
        "book beacon view on friday, 1 night, 2 people",
        "hotel name beacon view, day friday, stay 1, people 2",
        "book",
    )
    book(say)
    assert say("change that booking to 3 people", "hotel people 3", "change").booking.title == "Kaede"
    assert say("make it 3 nights", "hotel stay 3", "change").text.startswith("Shall I change")
    say("no", "hotel")
    say("where is kaede?", "restaurant name kaede")
    assert say("cancel the reservation", "hotel", "cancel").booking.title == "Kaede"


def test_a_place_given_for_one_end_leaves_the_other(say):
    say("a taxi, undertow", "taxi departure undertow")
    assert say("to undertow", "taxi destination undertow").state == {"taxi": {"destination": "undertow"}}


@pytest.mark.parametrize("message", ["thanks bye", "Ok, goodbye!", "bye bye, thank you"])
def test_a_bare_goodbye_is_answered_as_one_whatever_the_model_plans(say, message):
    say("kaede", "restaurant name kaede", "offer, propose")
    assert (say(message, "restaurant", "book, offer").answer.plan, say.stored) == (
        Plan(closing=Closing.BYE),
        [],
    )


def test_a_booking_that_names_no_domain_is_not_lost_to_the_request_after_it(say):
    say("beacon view", "hotel name beacon view", "offer, propose")
    updates = iter(["hotel day friday, stay 2, people 2", "attraction type museum"])
    message = "book 2 nights from friday for 2 people and also find me a museum"
    reply = say(message, updates, iter(["book, more", "offer"]))
    assert (reply.booking.title, reply.state["attraction"]) == ("Beacon View", {"type": "museum"})


@pytest.mark.parametrize(
    "message", ["book it for me and a friend from the hotel", "i need a hotel and a park"]
)
def test_a_companion_or_a_feature_is_no_second_request(town, message):
    assert split_requests(message, town, [], "restaurant") == [message]
