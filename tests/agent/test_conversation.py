import random

import pytest
from fixtures.scripted import drive, permits

from tod.agent.conversation import Conversation
from tod.agent.writer import Writer
from tod.errors import TodError
from tod.text.roles import Role
from tod.text.update import read_update
from tod.training.settings import Settings
from tod.training.source import ScriptSource

BOOKED = "[name] is booked [details], with reference [ref]. their number is [phone]. anything else?"


class Chat:
    """A conversation whose model writes what the test tells it to."""

    def __init__(self, domains, codec):
        self.codec = codec
        self.conversation = Conversation(domains, Writer(codec, 1024))

    def turn(self, update, plan="", reply="ok.", message="hello", belief=None):
        lines = {Role.PLAN: plan, Role.SYSTEM: reply}
        listening = self.conversation.listen(message, read_update(update), belief)
        self.belief, _ = drive(listening, self.codec, lines)
        self.answer, requests = drive(self.conversation.answer(), self.codec, lines)
        self.request = requests[-1]
        return self

    def last(self, role):
        return next(
            line.text for line in reversed(self.conversation.writer.stream.lines) if line.role is role
        )

    def may_say(self, reply):
        return permits(self.request, self.codec, reply)


@pytest.fixture
def chat(domains, codec):
    return Chat(domains, codec)


def test_a_booking_line_by_line(chat):
    chat.turn("hotel area North, type guest house", "offer", "try [name].")
    chat.turn("hotel name it, day fri, stay two, people 3, asks phone", "book", BOOKED)
    assert [(line.role.name.lower(), line.text) for line in chat.conversation.writer.stream.lines[2:]] == [
        ("belief", "hotel type guesthouse, area north"),
        ("database", "1 matches, parking yes, internet yes, needs day stay people"),
        ("plan", "offer"),
        ("system", "try [name]."),
        ("user", "hello"),
        ("update", "hotel name it, day fri, stay two, people 3, asks phone"),
        ("belief", "hotel name wren lodge, type guesthouse, area north, day friday, stay 2, people 3"),
        ("database", "1 matches, offered, parking yes, internet yes"),
        ("plan", "book, tell details ref phone, more"),
        ("outcome", "booked"),
        ("system", BOOKED),
    ]


def test_pointers_follow_what_was_offered(chat):
    chat.turn("restaurant food italian", "list", "[name] or [name]?")
    assert chat.turn("restaurant name second, time 7pm").belief["restaurant"]["name"] == "olive branch"
    chat.turn("hotel", "offer", "[name]?").turn("hotel name another", "offer", "[name]?")
    chat.turn("taxi departure same as hotel, destination same as restaurant, arrive same as restaurant")
    assert chat.belief["taxi"] == {
        "departure": "the meridian hotel",
        "destination": "olive branch",
        "arrive": "19:00",
    }


def test_slots_can_be_removed_or_lifted(chat):
    chat.turn("hotel area north, stars 4").turn("hotel area dontcare, stars none")
    assert chat.belief == {"hotel": {"area": "dontcare"}}
    assert chat.last(Role.DATABASE).startswith("3 matches")


def test_new_wishes_drop_a_name_that_does_not_meet_them(chat):
    chat.turn("hotel name wren lodge").turn("hotel area east")
    assert chat.belief == {"hotel": {"area": "east"}}


def test_a_named_entity_is_found_despite_earlier_wishes(chat):
    chat.turn("hotel area east").turn("hotel name wren lodge")
    assert chat.last(Role.DATABASE).startswith("1 matches")


def test_what_cannot_be_applied_is_refused_by_name(chat):
    chat.turn("hotel colour red, name it, phone 123, area east; spa day monday")
    assert chat.belief == {"hotel": {"area": "east"}}
    for word, reason in zip(("colour", "name", "phone", "spa"), chat.conversation.refused, strict=True):
        assert word in reason


def test_a_booking_keeps_the_row_that_was_offered(chat):
    chat.turn("train day friday, leave 20:00", "offer", "[id].").turn("train people 2", "book")
    assert chat.conversation.ledger.bookings["train"].entity.values["leave"] == "23:18"


def test_a_changed_detail_amends_the_booking(chat):
    chat.turn("hotel name wren lodge, stay 3", "book").turn("hotel stay 2", "more")
    assert (chat.last(Role.PLAN), chat.last(Role.OUTCOME)) == (
        "change, offer, tell details ref, more",
        "changed",
    )
    assert chat.turn("hotel stay 2").last(Role.PLAN) == "change, offer, tell details ref, more"
    assert chat.turn("hotel").last(Role.PLAN) == "more"
    assert list(chat.turn("hotel", "cancel").conversation.ledger.bookings) == ["hotel"]
    assert chat.turn("hotel", "cancel", message="cancel it").conversation.ledger.bookings == {}


def test_placeholders_without_a_true_value_are_masked(chat):
    assert chat.turn("hotel").may_say("[name] is in the [area], one of [choice].")
    assert not chat.may_say("your reference is [ref].")
    assert not chat.may_say("it serves [food].")
    assert not chat.turn("hotel area west", "book, offer").may_say("try [name].")
    assert (chat.answer.outcome, chat.last(Role.PLAN)) == (None, "nomatch, tell instead")
    assert not chat.turn("attraction name otter pool, asks fee").may_say("it is [fee].")
    assert "fee unknown" in chat.last(Role.DATABASE)
    assert not chat.turn("taxi").may_say("a [car].")
    assert chat.turn("taxi", "book").may_say("a [car], [phone].")


def test_what_a_reply_leaves_out_is_written_from_a_plan_of_its_own(chat):
    replies = iter(["call [name] on [phone]. anything else?", "sure! the postcode is [postcode]. bye."])
    chat.turn("restaurant food indian, asks phone postcode", "more", replies)
    assert chat.last(Role.PLAN) == "offer, tell phone postcode, more"
    assert chat.last(Role.SYSTEM) == "call [name] on [phone]. the postcode is [postcode]. anything else?"
    plan = chat.codec.line(Role.PLAN, "tell postcode").tokens
    assert tuple(chat.request.tokens[-1 - len(plan) : -1]) == plan


def test_the_oracle_belief_replaces_the_models_but_not_its_domain(chat):
    chat.turn("hotel area north", belief={"hotel": {"area": "east"}, "train": {"leave": "9.30"}})
    assert chat.belief == {"hotel": {"area": "east"}, "train": {"leave": "09:30"}}
    assert chat.last(Role.BELIEF) == "hotel area east"


def test_a_long_conversation_keeps_its_state(chat):
    chat.turn("hotel name wren lodge, stay 3", "book")
    for _ in range(60):
        chat.turn("train day monday", message="and what else is there to know about the trains?")
        assert len(chat.conversation.writer.stream) <= 1024
    stream = chat.conversation.writer.stream
    recap = [line.text for line in stream.lines if line.role is Role.RECAP]
    assert recap == ["train day monday, offered", "hotel name wren lodge, stay 3, offered, booked"]
    assert stream.lines[len(recap)].role is Role.USER
    assert not any(map(stream.has_loss, range(stream.carried)))
    assert chat.belief["hotel"] == {"name": "wren lodge", "stay": "3"}


@pytest.mark.parametrize("message", ["a " * 300, "a" * 10**7])
def test_an_overlong_message_is_refused_and_changes_nothing(chat, message):
    with pytest.raises(TodError, match="Shorten it"):
        chat.turn("hotel", message=message)
    assert chat.conversation.writer.stream.lines == []


def test_the_tokens_at_inference_are_the_training_tokens(corpus, codec):
    scripts = [*corpus.scripts("dev"), *corpus.scripts("test")]
    source = ScriptSource(scripts, corpus.domains, Settings(), codec, 1024)
    for index, script in enumerate(scripts):
        conversation = Conversation(corpus.domains, Writer(codec, 1024))
        streams = [(each.tokens, each.speakers) for each in source.draw(index, random.Random(0))]
        for turn in script.turns:
            requests = [next(conversation.copy().listen(turn.user))]
            drive(conversation.listen(turn.user, turn.update), codec, {})
            requests.append(next(conversation.copy().answer()))
            drive(conversation.answer(turn.answer), codec, {})
            for request in requests:
                end = len(request.tokens)
                assert (request.tokens, request.speakers) in [(t[:end], s[:end]) for t, s in streams]
