"""A booking with a name and a phone number, in its own conversation and in a later one."""

import pytest
from fixtures.scripted import ScriptedChat
from fixtures.shapes import SALON, domains_of

from tod.text.speller import Speller

WHO = {"customer": "Zoë McKay-O'Neil", "contact": "07700 900123"}


@pytest.fixture
def start(codec, store):
    return lambda edit=str: ScriptedChat(domains_of(SALON, edit), codec, store)


@pytest.fixture
def reference(start):
    say = start()
    say(
        "book curl up in burley on friday at 3pm",
        "salon name curl up, city burley, day friday, time 3pm",
        "book",
    )
    return say("Zoë McKay-O'Neil, 07700 900123", "salon", "book").booking.reference


def test_nothing_is_booked_without_the_name_and_phone(start):
    say = start()
    reply = say("book the parting on friday at 3pm", "salon name the parting, day friday, time 3pm", "book")
    assert reply.text == "Could you tell me your name and your phone number?"
    assert say("I'm Jo", "salon customer bob, contact 123", "book").text == "What is your phone number?"
    assert say.stored == []
    reply = say("+44 7700 900123", "salon", "book")
    assert "under the name Jo with the number +44 7700 900123" in reply.text


def test_they_are_stored_as_typed_and_the_model_never_reads_them(start):
    say = start()
    message = "Book The Parting on Friday at 3pm. My name is Zoë McKay-O'Neil, phone 07700 900123"
    reply = say(message, "salon name the parting, day friday, time 3pm", "book")
    assert WHO.items() <= reply.booking.details.items()
    stream = " ".join(line.text for line in say.chat.conversation.writer.stream.lines)
    assert "mckay" not in stream.lower()
    assert "900123" not in stream


@pytest.mark.parametrize("proof", ["", " 07700 900124"])
@pytest.mark.parametrize(
    ("message", "update", "plan"),
    [
        ("cancel {}", "salon", "cancel"),
        ("move {} to 4pm", "salon time 4pm", "change"),
        ("what did i book with reference {}?", "salon asks ref", "tell details ref"),
    ],
)
def test_the_reference_alone_opens_nothing(start, reference, message, update, plan, proof):
    say = start()
    before = say.stored
    reply = say(message.format(reference) + proof, update, plan)
    assert reply.text == start()(message.format("ZZ9ZZZZZ") + proof, update, plan).text
    assert "both its reference and your phone number" in reply.text
    say("yes", "salon", plan)
    assert say.stored == before


def test_the_reference_with_the_phone_changes_only_what_was_asked(start, reference):
    say = start()
    say(f"move {reference} to 4pm, my number is +44 7700 900123", "salon time 4pm", "change")
    reply = say("yes", "salon", "change")
    assert reply.booking.reference == reference
    assert reply.booking.details == {"day": "friday", "time": "16:00", "date": "2027-01-08", **WHO}
    assert reply.booking.entity["City"] == "Burley"


def test_the_reference_and_the_phone_can_come_one_at_a_time(start, reference):
    say = start()
    say("i need to cancel my appointment", "salon", "cancel")
    assert "Zoë" not in say(reference, "salon", "more").text
    assert say("07700900123", "salon", "more").text.startswith(
        "Shall I cancel your booking for Curl Up (Burley)"
    )
    assert say("yes", "salon", "cancel").booking.status == "cancelled"


def test_the_reference_with_the_phone_reads_the_booking_back(start, reference):
    say = start()
    say(reference, "salon", "more")
    assert "Curl Up (Burley) on Friday 8 January at 15:00" in say("07700 900123", "salon", "offer").text


def test_a_booking_outlives_an_edit_of_its_row(start, reference):
    say = start(lambda table: table.replace("2 Low Street", "9 New Road").replace("£25", "£27"))
    message = "book curl up in burley on friday at 3pm for Al Reed, 07700 900999"
    assert (
        "not available" in say(message, "salon name curl up, city burley, day friday, time 3pm", "book").text
    )
    assert say(f"cancel {reference}, 07700 900123", "salon", "cancel").booking.status == "cancelled"


def test_a_renamed_row_keeps_its_bookings(start, reference):
    say = start(lambda table: table.replace("Curl Up,Burley", "Curll Up,Burley"))
    message = "book curll up on friday at 3pm, name Al Reed, 07700 900999"
    assert (
        "not available"
        in say(
            message,
            "salon name curll up, day friday, time 3pm",
            "book",
        ).text
    )
    assert say(f"cancel {reference}, 07700 900123", "salon", "cancel").booking.status == "cancelled"


def test_the_booking_of_a_deleted_row_is_said_to_stand(start, reference):
    say = start(lambda table: "\n".join(line for line in table.splitlines() if "Burley" not in line))
    assert say(f"cancel {reference}, 07700 900123", "salon", "cancel").text.startswith("That booking stands")
    assert "stands" not in start()(f"cancel {reference}", "salon", "cancel").text


@pytest.mark.parametrize("who", ["for Big Day 07700 900123", "under the name Jo Fox, 07700 900"])
def test_a_doubtful_name_or_phone_is_read_back_first(start, who):
    say = start()
    say(f"book the parting on friday {who}", "salon name the parting, day friday", "book")
    assert say("3pm", "salon time 3pm", "book").text.startswith("Shall I book")


def test_talk_of_the_customers_name_keeps_the_salon(start):
    say = start()
    say("book the parting on friday at 3pm", "salon name the parting, day friday, time 3pm", "book")
    assert (
        say("why do you need my name?", "salon asks choice", "list").state["salon"]["name"] == "the parting"
    )
    assert say("is zed vonk ok?", "salon name zed vonk", "offer").state["salon"]["name"] == "the parting"


def test_a_deleted_rows_bookings_do_not_go_to_a_colleague(start, reference):
    say = start(lambda table: table.replace("Curl Up,Burley", "Dr Baker,Burley"))
    assert say(f"cancel {reference}, 07700 900123", "salon", "cancel").text.startswith("That booking stands")


def test_bookings_outlive_a_change_of_the_schema(codec, store, reference):
    schema = SALON[0].replace("key: [name, city]", "key: [name, address]").replace("contact]", "mobile]")
    domains = domains_of((schema.replace("  contact:", "  mobile:"), SALON[1]))
    say = ScriptedChat(domains, codec, store)
    assert "must match" in say(f"cancel {reference}", "salon", "cancel").text
    say = ScriptedChat(domains, codec, store)
    assert say(f"cancel {reference}, 07700 900123", "salon", "cancel").booking.status == "cancelled"


def test_a_name_in_another_script_is_not_taken_for_another_language(start):
    say = start()
    say.chat.conversation.speller = Speller(say.chat.conversation.tracker.domains, lambda word: True)
    say("book the parting on friday at 3pm", "salon name the parting, day friday, time 3pm", "book")
    assert say("Анна Ильина, 07700 900123", "salon", "book").booking.details["customer"] == "Анна Ильина"


def test_a_failed_lookup_neither_blocks_a_new_booking_nor_lends_it_a_phone_unasked(start, reference):
    request = "book the parting on friday at {}, my name is Al Reed"
    update = "salon name the parting, day friday, time {}"
    for time, phone in (("3pm", ", 07700 900555"), ("4pm", "")):
        say = start()
        say(f"cancel {reference}, 07700 900299", f"salon name {reference.lower()}", "cancel")
        assert "name" not in say.chat.state["salon"]
        asked = say(request.format(time) + phone, update.format(time), "book").text
        assert asked.startswith("Shall I book") and (phone[2:] or "900299") in asked
        assert say("yes", "salon", "book").booking.title.startswith("The Parting")
