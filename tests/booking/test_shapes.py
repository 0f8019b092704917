"""Booking from tables with branches, opening hours, no names, or dates."""

import pytest
from fixtures.scripted import TODAY, ScriptedChat
from fixtures.shapes import COTTAGE, FERRY, SALON, SHOW, domains_of

from tod.domain.transcripts import read_dialogues


@pytest.fixture
def start(codec, store):
    return lambda shape: ScriptedChat(domains_of(shape), codec, store)


def book(say, city, day, time):
    message = f"book curl up in {city} on {day} at {time}, my name is Al Reed, 07700 900999"
    return say(message, f"salon name curl up, city {city}, day {day}, time {time}", "book")


def test_a_name_with_branches_is_read_back_with_its_branch(start):
    say = start(SALON)
    reply = say(
        "book curl up friday 3pm, Al Reed 07700 900999", "salon name curl up, day friday, time 3pm", "book"
    )
    assert reply.text.startswith("Shall I book Curl Up (Alton) on Friday")
    assert "Curl Up (Burley)" in say("no, in burley", "salon city burley", "book").text
    assert say("yes", "salon", "book").booking.entity["City"] == "Burley"


def test_a_branch_that_does_not_exist_is_not_swapped_for_another(start):
    say = start(SALON)
    reply = say("book the parting in burley", "salon name the parting, city burley", "book")
    assert "no salons that match" in reply.text
    assert "in Alton" in reply.text


def test_branches_have_their_own_room_and_length(start):
    assert book(start(SALON), "alton", "friday", "3pm").booking
    assert book(start(SALON), "burley", "friday", "3pm").booking
    assert not book(start(SALON), "alton", "friday", "3:15pm").booking
    assert book(start(SALON), "alton", "friday", "3:30pm").booking
    assert not book(start(SALON), "burley", "friday", "3:30pm").booking


@pytest.mark.parametrize(
    ("day", "time", "offered"),
    [
        ("friday", "9am", "at 10:00"),
        ("friday", "4:30pm", "at 16:00"),
        ("sunday", "3pm", "on Tuesday 12 January"),
        ("monday", "3pm", "on Tuesday 12 January"),
        ("sunday", "6pm", "on Tuesday 12 January at 16:00"),
        ("15 january", "3pm", "on Saturday 16 January"),
    ],
)
def test_a_closed_time_is_refused_and_the_nearest_open_one_offered(start, day, time, offered):
    say = start(SALON)
    assert offered in book(say, "burley", day, time).text
    assert say.stored == []
    assert offered in say("yes", "salon", "book").text


@pytest.mark.parametrize(
    ("message", "update", "state", "names"),
    [
        ("a salon under £30", "salon price £3", {"price": "£30"}, ["the parting", "curl up"]),
        ("a salon for less than 20", "salon price 20", {"price": "20"}, ["the parting"]),
        ("a salon rated at least 4.5", "salon rating 4", {"rating": "4.5"}, ["curl up"]),
        ("the cheapest salon", "salon", {"name": "the parting"}, ["the parting"]),
        ("the best rated salon", "salon", {"rating": "4.7"}, ["curl up"]),
        ("a unisex salon", "salon unisex salon", {"unisex": "yes"}, ["curl up"]),
        ("a good salon", "salon name a good salon", None, ["curl up", "curl up", "the parting"]),
    ],
)
def test_prices_ratings_and_adjectives_are_wishes(start, message, update, state, names):
    say = start(SALON)
    assert say(message, update, "offer").state.get("salon") == state
    assert [row.values["name"] for row in say.chat.matches] == names


def test_something_cheaper_is_below_the_offer(start):
    say = start(SALON)
    say("a salon", "salon", "offer")
    assert "The Parting" in say("anything cheaper?", "salon", "offer").text
    assert say.chat.state == {"salon": {"price": "£25"}}


def test_asking_whether_it_is_open_gives_the_hours(start):
    reply = start(SALON)("is the parting open on friday?", "salon name the parting, day friday", "offer")
    assert "opening hours are 8am-8pm" in reply.text


def test_an_unknown_yes_or_no_is_not_told_as_a_no(start):
    reply = start(SALON)("is the parting unisex?", "salon name the parting", "", "i don't have unisex.")
    assert reply.text.endswith("I don't know whether it is unisex.")


def test_rows_without_names_go_by_their_time(start):
    say = start(FERRY)
    update = "ferry departure alton, destination skerrow, day friday"
    assert say("from alton to skerrow on friday", update, "offer").text == "I recommend the 06:50 ferry."
    assert (
        say("a later one", "ferry id another", "offer", "it leaves at [leave].").text == "It leaves at 09:30."
    )
    booking = say("book it for 2", "ferry leave it, people 2", "book").booking
    assert (booking.title, booking.entity["From"], booking.details["leave"]) == (
        "the 09:30 ferry",
        "Alton",
        "09:30",
    )


@pytest.mark.parametrize(
    "update",
    [
        "departure alton, destination alton",
        "departure skerrow, destination skerrow",
        "departure x, destination y",
    ],
)
def test_the_ends_of_a_journey_come_from_the_message(start, update):
    state = start(FERRY)("to SK from Alton", f"ferry {update}").state
    assert state == {"ferry": {"departure": "alton", "destination": "skerrow"}}


def test_a_dated_row_gives_the_booking_its_date_and_past_rows_are_gone(start):
    say = start(SHOW)
    reply = say("book night owls for 2 people", "show name night owls, people 2", "book")
    assert reply.text == "Shall I book Night Owls on Friday 8 January at 19:30 for 2 people?"
    assert [row.values["day"] for row in say.chat.matches] == ["2027-01-08", "2027-01-15"]
    details = say("yes", "show", "book").booking.details
    assert details == {"people": "2", "day": "friday", "date": "2027-01-08", "time": "19:30"}


def test_a_show_is_never_booked_on_another_day_or_time_than_was_asked(start):
    say = start(SHOW)
    reply = say("book tin moon on friday for 2 people", "show name tin moon, day friday, people 2", "book")
    assert "on Sunday 5 March 2028" in reply.text
    assert "name" not in reply.text
    reply = start(SHOW)("book tin moon at 5pm for 2 people", "show name tin moon, time 5pm, people 2", "book")
    assert reply.text.startswith("Shall I book Tin Moon on Sunday 5 March 2028 at 18:00")
    assert say.stored == []


def test_a_full_show_offers_its_next_night_and_no_made_up_one(start):
    def ask(name, day):
        say = start(SHOW)
        return say, say(
            f"book {name} on {day} for 4 people", f"show name {name}, day {day}, people 4", "book"
        )

    assert ask("night owls", "friday")[1].booking
    say, reply = ask("night owls", "friday")
    assert "Friday 15 January" in reply.text
    assert say("yes", "show", "book").booking.entity["Date"] == "15/01/2027"
    assert ask("tin moon", "5 march 2028")[1].booking
    assert ask("tin moon", "5 march 2028")[1].text == "Sorry, that is not available."


def test_a_saved_conversation_reads_back_as_a_dialogue(start, tmp_path):
    say = start(SALON)
    book(say, "alton", "tomorrow", "3pm")
    say("what's the address?", "salon asks address")
    (tmp_path / "saved.txt").write_text(say.chat.transcript(), encoding="utf-8")
    [dialogue] = read_dialogues(tmp_path / "saved.txt", domains_of(SALON))
    assert dialogue.today == TODAY
    assert [(turn.asks, turn.outcome) for turn in dialogue.turns] == [((), "booked"), (("address",), "")]
    assert dialogue.turns[0].belief["salon"].items() >= {"day": "thursday", "customer": "al reed"}.items()


def test_a_closed_time_is_explained(start):
    assert "The opening hours are 10am-5pm" in book(start(SALON), "burley", "friday", "9am").text


@pytest.mark.parametrize(
    "length", ["at 3pm for two hours", "from 3pm to 5pm", "at 3pm for an hour and a half"]
)
def test_a_longer_visit_than_a_booking_lasts_is_refused(start, length):
    say = start(SALON)
    say("curl up in burley", "salon name curl up, city burley", "offer")
    reply = say(f"book it on friday {length}", "salon day friday, time 3pm", "book")
    assert reply.text.startswith("Sorry, I can only book 60 minutes at a time.")


def test_a_return_waits_until_the_way_out_is_settled(start):
    say = start(FERRY)
    out = "ferry departure alton, destination skerrow, day friday, people 2"
    assert say("book alton to skerrow on friday for 2", out, "book").text.startswith("Shall I book")
    assert "from Alton to Skerrow" in say("and a return on friday", "ferry", "book").text
    assert say.stored == []
    reply = say("yes", "ferry", "book")
    assert reply.booking.entity["From"] == "Alton"
    assert "Shall I book the 06:50 ferry from Skerrow to Alton" in reply.text


def test_a_row_of_several_weekdays_is_booked_on_the_one_asked_for(codec, store):
    domains = domains_of(FERRY, lambda table: table.replace("Friday,09:30", "Tue & Thu-Fri,09:30"))
    say = ScriptedChat(domains, codec, store)
    say("alton to skerrow on thursday", "ferry departure alton, destination skerrow, day thursday", "offer")
    booking = say("book it for 2", "ferry people 2", "book").booking
    assert (booking.details["date"], booking.entity["Day"]) == ("2027-01-07", "Tue & Thu-Fri")


def stay(say, name, nights=3, people=2):
    message = f"book {name} from friday for {nights} nights for {people} people"
    return say(message, f"cottage name {name}, day friday, stay {nights}, people {people}", "book")


def test_a_cottage_goes_to_one_party_within_its_limits(start):
    assert "only book up to 4 people there" in stay(start(COTTAGE), "cottage 1", people=5).text
    assert "only book 3 or more nights there" in stay(start(COTTAGE), "cottage 1", nights=2).text
    assert stay(start(COTTAGE), "cottage 1").booking.title == "cottage 1"
    assert "not available" in stay(start(COTTAGE), "cottage 1", people=1).text
    assert stay(start(COTTAGE), "cottage 2").booking.entity["No"] == "2"
    assert "can't find any cottage by that name" in stay(start(COTTAGE), "cottage 3").text


def test_a_list_is_searched_by_its_items(start):
    say = start(COTTAGE)
    assert say("one with a sauna", "cottage extras sauna", "offer").text == "I recommend cottage 2."
    assert len(say.chat.conversation.tracker.active.search({"extras": "garden"})) == 2


def test_a_place_that_moves_to_the_other_end_is_read_again(start):
    say = start(FERRY)
    say("from alton", "ferry departure alton")
    updates = iter(["ferry destination skerrow", "ferry departure skerrow, destination alton"])
    reply = say("no, to alton from skerrow", updates)
    assert reply.state == {"ferry": {"departure": "skerrow", "destination": "alton"}}


@pytest.mark.parametrize("edit", [("05/03/2028", ""), ("05/03/2028", "TBC"), ("Tin Moon", "")])
def test_a_row_without_its_date_or_name_is_never_offered(codec, store, edit):
    say = ScriptedChat(domains_of(SHOW, lambda table: table.replace(*edit)), codec, store)
    say("a show", "show", "offer")
    assert [row.values["name"] for row in say.chat.matches] == ["night owls"] * 2
    assert not say("book tin moon for 2 people", "show name tin moon, people 2", "book").booking


def test_two_times_of_a_change_are_no_length(start):
    say = start(SALON)
    book(say, "burley", "friday", "11am")
    assert say("amend it from 11am to 2pm", "salon time 2pm", "change").text.count("14:00") == 1


def test_a_denied_comparison_is_no_wish(start):
    say = start(SALON)
    say("a salon", "salon", "offer")
    assert say("that's not too expensive", "salon", "propose").state == {}


@pytest.mark.parametrize(
    ("message", "wrong", "right"),
    [
        ("boarding at alton", "destination", "departure"),
        ("i'm leaving for alton", "departure", "destination"),
    ],
)
def test_other_words_than_from_and_to_give_an_end(start, message, wrong, right):
    assert start(FERRY)(message, f"ferry {wrong} alton").state == {"ferry": {right: "alton"}}


def test_an_offer_that_a_later_wish_ruled_out_is_read_back(start):
    say = start(SALON)
    say("a salon under £20", "salon price £20", "offer")
    say("any price, rated at least 4", "salon price dontcare, rating 4", "ask city")
    reply = say(
        "book it friday 3pm, my name is Al Reed, 07700 900999", "salon name it, day friday, time 3pm", "book"
    )
    assert say.stored == []
    assert reply.text.startswith("Shall I book")
