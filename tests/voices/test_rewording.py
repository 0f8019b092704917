"""What a voice may and may not do to a reply, with a scripted GPT-2."""

import random
from collections import Counter

import pytest
from fixtures.scripted import permits

from tod.simulation.teacher import generate
from tod.simulation.towns import made_up_domain, made_up_town
from tod.voices.booking.checking import Rewording
from tod.voices.booking.made_up import MadeUpSpeaker
from tod.voices.booking.manner import fitting
from tod.voices.booking.wordings import REGISTERS, sentences_for


def reworded(own, *replies):
    rewording = Rewording(own)
    for each in replies:
        rewording.add(each)
    return [rewording.voiced.get(each.text, each.text) for each in rewording.finished().sentences]


@pytest.fixture
def offer(say):
    return say(
        "italian food", "restaurant food italian", "offer, propose", "i suggest [name]. shall i book it?"
    ).draft


def test_flourishes_and_a_registers_words_pass(offer):
    voiced = "[cheer], [dear]! i reckon [name] would work! want me to grab it, [dear]? [wink]"
    assert reworded(offer, voiced) == ["i reckon [name] would work!", "want me to grab it, [dear]?"]


@pytest.mark.parametrize(
    "claim",
    [
        "sorted, you're booked for [name].",
        "it's got a michelin star.",
        "call us on 01632 960111.",
        "ask for marcus.",
        "what day are you thinking?",
        "want me to cancel it?",
        "their number's [phone].",
        "it is [cheer].",
    ],
)
def test_nothing_is_added_to_the_agents_points(offer, claim):
    assert reworded(offer, f"try [name]. {claim} book it?") == ["try [name].", "book it?"]


def test_what_a_voice_leaves_out_is_said_in_the_agents_words(offer):
    assert reworded(offer, "book it?", "zzz") == ["i suggest [name].", "book it?"]
    assert reworded(offer, "zzz") == ["i suggest [name].", "shall i book it?"]


def test_the_question_stays_the_one_that_the_agent_awaits(say):
    own = say("a restaurant", "restaurant", "ask area food", "what area would you like?").draft
    assert reworded(own, "what food?") == ["what area would you like?"]
    assert reworded(own, "what food?", "what area?") == ["what area?"]


@pytest.mark.parametrize(
    ("message", "update", "plan", "kinds"),
    [
        ("kaede", "restaurant name kaede", "offer", {"cheer", "dear", "wink"}),
        (
            "is it cheap at kaede?",
            "restaurant name kaede, asks pricerange",
            "tell pricerange",
            {"dear", "wink"},
        ),
        ("klingon food", "restaurant food klingon", "nomatch", {"alas", "dear"}),
        ("bye", "restaurant", "bye", {"farewell", "dear", "wink"}),
    ],
)
def test_no_cheer_for_bad_news_or_in_answer_to_a_question(say, message, update, plan, kinds):
    own = say(message, update, plan).draft
    assert {*fitting(own.situation, own.plan, first=False)} == kinds


def test_a_point_is_made_once(offer):
    assert reworded(offer, "try [name]. book it? want me to grab it?") == ["try [name].", "book it?"]


def test_the_model_can_write_only_whole_sentences_and_none_twice(say, codec):
    own = say("kaede for 40 people", "restaurant name kaede, people 40", "book").draft
    sentences = sentences_for(own, own.plan, ["dear"], random.Random(0))
    job = say.chat.conversation.writer.reworded((own.plan, None), sentences, None, None)
    request = next(job)
    assert permits(request, codec, "only [allowed], [dear]. how many people?")
    assert permits(request, codec, "i regret that i can only take [allowed]. how many of you?")
    for garbled in ("[allowed].", "only [allowed]!", "only [allowed]. how many", "only [allowed]. " * 2, ""):
        assert not permits(request, codec, garbled.strip())


def test_every_register_that_is_taught_passes_the_check(codec):
    rng, passed, count = random.Random(0), Counter(), 0
    for seed, make in enumerate([made_up_town] * 8 + [made_up_domain] * 4):
        speakers = {register: MadeUpSpeaker(register, rng) for register in REGISTERS}
        for own in (reply.draft for reply in generate(make(rng), codec, 4096, str(seed))[1].replies):
            count += 1
            for register, speaker in speakers.items():
                rewording = Rewording(own)
                rewording.add(speaker.reply(own, fitting(own.situation, own.plan, first=False)))
                passed[register] += not rewording.draft.owed()
    assert count > 50
    assert min(passed[each] for each in REGISTERS) >= 0.97 * count
