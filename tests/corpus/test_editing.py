"""Recorded replies, as the checks leave them for training."""

import random

import pytest

from tod.corpus.editing import edit
from tod.corpus.label import label
from tod.corpus.script import Script
from tod.corpus.store import edited
from tod.domain.dialogue import Dialogue, Turn
from tod.text.delexicalize import Delexicalizer
from tod.text.plan import write_plan
from tod.training.example import NO_LOSS
from tod.training.settings import Settings
from tod.training.source import ScriptSource

NAMED = {"restaurant": {"name": "saffron door"}}
OFFER = ("The Saffron Door, please.", NAMED, "Saffron Door is in the south.")


@pytest.fixture(scope="module")
def script(domains, codec):
    delexicalizer = Delexicalizer(domains)

    def script(*turns):
        dialogue = Dialogue("made-up", tuple(Turn(user, system, belief) for user, belief, system in turns))
        result = edit(label(dialogue, domains, delexicalizer), domains, codec, 1024)
        assert Script.from_json(result.to_json()) == result
        return result

    return script


def test_a_request_that_was_left_unanswered_is_answered(script):
    answer = script(OFFER, ("Their phone and postcode?", NAMED, "Call 01223555001. Anything else?"))
    answer = answer.turns[1].answer
    assert write_plan(answer.plan) == "tell phone postcode, more"
    assert answer.reply == "call [phone]. the postcode is [postcode]. anything else?"


def test_a_booking_has_its_terms_and_reads_back_what_was_not_typed(script):
    booked = {"restaurant": NAMED["restaurant"] | {"day": "friday", "time": "19:00", "people": "2"}}
    reply = (
        "Booking was successful. The table will be reserved for 15 minutes. Reference number is : AB12CD34"
    )
    typed, meant = (
        script(OFFER, (f"For 2 on Friday at {time}.", booked, reply)) for time in ("19:00", "7pm")
    )
    rest = ". [terms]. reference number is: [ref]. "
    assert typed.turns[1].answer.reply.startswith(f"booking was successful for [name]{rest}")
    assert meant.turns[1].answer.reply.startswith(f"booking was successful for [name] [details]{rest}")


def test_a_sentence_that_no_table_bears_out_stays_but_has_no_loss(script, domains, codec):
    own = script((*OFFER[:2], "Saffron Door is in the south. It has a river view. Anything else?"))
    [example] = ScriptSource([own], domains, Settings(), codec, 1024).draw(0, random.Random(0))
    taught = codec.decode([token for token in example.targets if token not in (NO_LOSS, codec.end)])
    assert "river view" in codec.decode([token for token in example.tokens if token < codec.size])
    assert taught.endswith("[name] is in the [area]. anything else?")


def test_an_edited_corpus_keeps_its_messages_and_is_cached(corpus, codec, monkeypatch):
    scripts = corpus.scripts("train")
    first = edited(scripts, corpus.domains, codec, 1024)
    assert [[t.update for t in each.turns] for each in first] == [
        [t.update for t in s.turns] for s in scripts
    ]
    assert first.fingerprint != scripts.fingerprint
    monkeypatch.setattr("tod.corpus.store.edit", None)
    assert edited(scripts, corpus.domains, codec, 1024).fingerprint == first.fingerprint
