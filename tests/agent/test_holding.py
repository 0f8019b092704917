"""What a plan gains because the user is owed it."""

import pytest
from fixtures.scripted import ScriptedChat, drive

from tod.agent.bookings import with_suggestion
from tod.agent.conversation import Conversation
from tod.agent.writer import Writer
from tod.domain.cells import multiplied
from tod.domain.schema import Schema
from tod.domain.table import Domain
from tod.text.plan import write_plan
from tod.text.roles import Role
from tod.text.topics import turning
from tod.text.update import Change, Update


@pytest.fixture
def replay(town, codec):
    conversation = Conversation(town, Writer(codec, 1024))

    def replay(message, update, plan=""):
        lines = {Role.UPDATE: update, Role.PLAN: plan, Role.SYSTEM: "zzz"}
        belief, _ = drive(conversation.listen(message), codec, lines)
        answer, _ = drive(conversation.answer(), codec, lines)
        return write_plan(answer.plan), belief

    return replay


def test_an_entity_is_named_again_once_the_wishes_have_changed(replay):
    replay("italian", "restaurant food italian", "offer")
    assert replay("in the centre", "restaurant area centre", "ask pricerange")[0] == "ask pricerange"
    assert replay("their phone?", "restaurant asks phone", "tell phone")[0] == "offer, tell phone"
    assert replay("and the postcode?", "restaurant asks postcode", "tell postcode")[0] == "tell postcode"


def test_contact_details_come_whole_to_whoever_wants_to_know_more(replay):
    assert replay("kaede", "restaurant name kaede", "offer")[0] == "offer"
    assert replay("tell me more about it", "restaurant", "offer")[0] == "offer, tell address postcode phone"


def test_asking_for_the_reference_is_asking_to_book(replay, say):
    replay("kaede", "restaurant name kaede", "offer")
    message, update = "book it for friday, and the reference please", "restaurant day friday, asks ref"
    assert replay(message, update, "ask people")[0].startswith("book")
    say("kaede", "restaurant name kaede", "offer")
    assert (say(message, update, "ask people").answer.plan.ask, say.stored) == (("people",), [])


@pytest.mark.parametrize(("message", "update"), [("yes", ""), ("what's their address?", " asks address")])
def test_going_on_takes_the_suggestion(replay, message, update):
    replay("klingon food", "restaurant food klingon")
    assert replay(message, f"restaurant{update}")[1] == {"restaurant": {"food": "italian"}}


def test_a_last_request_comes_first_and_the_next_wishes_are_kept(replay):
    replay("kaede", "restaurant name kaede", "offer")
    plan, belief = replay(
        "their phone number? i also need a hotel in the north", "hotel area north, asks phone"
    )
    assert (plan, belief["hotel"]) == ("tell phone", {"area": "north"})


def with_terms(domain, terms):
    written = domain.schema.model_dump(exclude_defaults=True)
    schema = Schema.model_validate(written | {"booking": written["booking"] | {"terms": terms}})
    return {domain.name: Domain(schema, [row.cells for row in domain.rows])}


def test_a_booking_comes_with_its_terms_and_total(town, codec, store):
    say = ScriptedChat(with_terms(town["train"], "you pay {total} on board."), codec, store)
    update = "train departure marlowick, destination ashcombe cross, day friday, leave 10:00"
    assert "pay" not in say("marlowick to ashcombe cross on friday after 10:00", update).text
    assert "You pay 28.20 pounds on board. " in say("book it for 3", "train people 3", "book").text


def test_a_total_needs_a_price(town):
    with pytest.raises(ValueError, match="one slot of the type price"):
        with_terms(town["restaurant"], "it is {total}")


@pytest.mark.parametrize(
    ("price", "total"),
    [
        ("£12", "£36"),
        ("4.40 pounds", "13.20 pounds"),
        ("1,50 €", "4.50 €"),
        ("£5 each", None),
        ("£5-8", None),
    ],
)
def test_only_a_plain_price_has_a_total(price, total):
    assert multiplied(price, 3) == total


def test_contact_details_are_volunteered_only_where_nothing_is_booked(replay):
    assert replay("thai food", "restaurant food thai", "offer, tell phone")[0] == "offer"
    assert replay("a museum", "attraction type museum", "offer, tell address")[0].endswith("postcode phone")


def test_what_needs_no_booking_is_first_named_with_its_address(replay):
    assert replay("a museum", "attraction type museum", "offer")[0] == "offer, tell address"
    assert replay("what's its name again?", "attraction", "offer")[0] == "offer"


def test_taking_a_suggestion_keeps_a_slot_that_two_domains_share():
    own = (
        Change("restaurant", "day", "friday"),
        Change("train", "day", "monday"),
        Change("train", "time", "09:00"),
    )
    suggested = Change("restaurant", "time", "20:00")
    assert with_suggestion(Update("restaurant", own), [suggested]).changes == (*own, suggested)


def test_who_asks_for_a_suggestion_gets_one(replay):
    assert replay("italian. could you suggest one?", "restaurant food italian", "ask area")[0].startswith(
        "offer"
    )


@pytest.mark.parametrize(("time", "read_back"), [("19:00", False), ("7pm", True)])
def test_only_a_booking_that_was_typed_exactly_is_not_read_back(replay, say, time, read_back):
    turn = (
        f"book kaede for two on friday at {time}",
        f"restaurant name kaede, day friday, time {time}, people 2",
    )
    assert ("details" in replay(*turn, "book")[0]) == read_back
    assert "Friday 8 January at 19:00 for 2 people" in say(*turn, "book").text


def test_the_stops_of_a_time_end_no_sentence(town):
    assert not turning("be there at 6 p.m. as i need a taxi", town, town["hotel"])
    assert turning("be there at 6. i need a taxi", town, town["hotel"]).domain == "taxi"
