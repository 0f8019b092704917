"""Greedy replies lean away from the agent's own phrases, and towards the user's words."""

import numpy as np
import pytest

from tod.model.pretrained import Pretrained
from tod.replies.variety import Variety
from tod.text.codec import Codec
from tod.text.roles import Role
from tod.text.stream import Stream


@pytest.fixture(scope="module")
def codec():
    return Codec(Pretrained("openai-community/gpt2").tokenizer)


def nudges(codec, lines, written):
    stream = Stream(1024)
    for role, text in lines:
        stream.append(codec.line(role, text))
    found = Variety(stream, codec)(list(codec.line(Role.SYSTEM, written).tokens[1:]))
    return {codec.decode([token]): float(found[token]) for token in np.flatnonzero(found)}


def test_a_longer_repeat_costs_more(codec):
    said = [(Role.SYSTEM, "it is in the north")]
    short, long = nudges(codec, said, "that is")["in"], nudges(codec, said, "it is")["in"]
    assert long < short < 0
    assert nudges(codec, said, "that was") == {}


def test_a_placeholder_counts_as_one_word_and_is_never_discouraged(codec):
    said = [(Role.SYSTEM, "[name] is at [address].")]
    assert nudges(codec, said, "[name]").keys() == {"is"}
    assert nudges(codec, said, "[phone]") == nudges(codec, said, "[name] is at") == {}


def test_the_closing_formula_may_be_repeated(codec):
    said = [(Role.SYSTEM, "it is free. is there anything else?")]
    assert nudges(codec, said, "is there") == {}


def test_the_last_messages_words_are_favoured_once(codec):
    heard = [(Role.USER, "a hotel"), (Role.USER, "i need a train, please")]
    assert nudges(codec, heard, "a").keys() == {"train"}
    assert nudges(codec, heard, "a")["train"] > 0
    assert nudges(codec, heard, "a train") == {}
