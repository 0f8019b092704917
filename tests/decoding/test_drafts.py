import pytest

from tod.decoding.drafts import Drafts, learn
from tod.text.roles import Role


@pytest.fixture
def stream(codec):
    def tokens(**lines):
        return [t for role, text in lines.items() for t in codec.line(Role[role.upper()], text).tokens]

    return tokens


def test_the_reply_that_followed_a_plan_is_guessed(stream, codec):
    replies = {"offer": "there is a hotel", "bye": "thank you"}
    seen = [stream(user="a", update="hotel", plan=plan, system=reply) for plan, reply in replies.items()]
    drafts = Drafts(codec, learn(seen * 50, codec))
    for plan, reply in replies.items():
        assert (
            codec.decode(drafts.guess(stream(user="i", update="hotel", plan=plan, system=""), [], 0.3))
            == reply
        )


def test_a_word_of_the_message_is_continued_while_that_is_worth_it(stream, codec):
    asked, written = stream(user="i want the north east", update=""), list(codec.encode(" the"))
    guesses = [codec.decode(Drafts(codec).guess(asked, written, worth)) for worth in (0.1, 0.4, 0.9)]
    assert guesses == ["north east", "north", ""]


def test_nothing_is_learned_from_no_dialogues(codec):
    assert len(learn([], codec)) == 0
