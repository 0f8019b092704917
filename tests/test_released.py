"""Files as a release wrote them. They are never regenerated, and every later release must open them."""

import shutil
from pathlib import Path

import numpy as np
import pytest
from fixtures.scripted import ScriptedChat

from tod.agent.agent import Agent
from tod.booking.store import Store
from tod.decoding.cache import Chunk
from tod.domain.table import read_domains
from tod.domain.transcripts import read_dialogues


@pytest.fixture
def salon(tmp_path, monkeypatch):
    """In a copy, since opening may migrate. The model names its tiny base by a relative path."""
    monkeypatch.chdir(shutil.copytree(Path(__file__).parent / "fixtures/released/0.4.0", tmp_path / "copy"))
    return read_domains(Path("salon"))


def test_the_domain_is_searched_as_it_was(salon):
    rows = salon["salon"].search({"price": "37"})
    assert sorted((row.values["name"], row.values["city"]) for row in rows) == [
        ("shears", "eastby"),
        ("tangle", "westby"),
    ]


def test_the_store_is_whole(salon):
    standing, cancelled = Store("bookings.sqlite").bookings()
    assert (cancelled.reference, cancelled.status) == ("DV7B5PR2", "cancelled")
    assert (standing.reference, standing.status, standing.entity["Price"]) == ("FK8QX3G6", "confirmed", "£20")
    assert standing.details == {
        "day": "thursday",
        "date": "2027-01-07",
        "time": "15:00",
        "customer": "Sam Reed",
        "contact": "07700 900123",
    }


@pytest.mark.parametrize(("time", "outcome"), [("3pm", "full"), ("11am", "booked")])
def test_its_booking_still_takes_up_the_only_chair(salon, codec, time, outcome):
    say = ScriptedChat(salon, codec, Store("bookings.sqlite"))
    message = f"book shears on thursday at {time}, my name is Ada Moss and my number is 07700 900456"
    assert say(message, f"salon name shears, day thursday, time {time}", "book").answer.outcome == outcome


def test_the_model_predicts_as_it_did(salon):
    agent = Agent("model", salon, seats=1, device="cpu", precision="fp32")
    chunk = Chunk(0, 0, [5, 300, agent.codec.size, 77], [0, 1, 2, 0], 1)
    logits = agent.decoder.model.step([chunk], np.array([], dtype=int))
    assert logits[0, :4] == pytest.approx([0.0636, -0.6802, -0.6564, 0.2773], abs=1e-3)
    assert agent.untrained is None


def test_the_saved_conversation_is_whole(salon):
    [dialogue] = read_dialogues(Path("conversation.txt"), salon)
    assert [turn.outcome for turn in dialogue.turns] == ["booked", "", "cancelled", "", "", "booked"]
    assert dialogue.turns[-1].belief["salon"]["time"] == "15:00"
