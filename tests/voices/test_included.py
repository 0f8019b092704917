"""The included prefix encoder, on the included model."""

import re
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest

import tod
from tod.booking.store import IN_MEMORY, Store
from tod.errors import TodError
from tod.voices import voice
from tod.voices.booking.speaking import INCLUDED
from tod.voices.folder import read_voice

EXAMPLES = Path(__file__).parents[2] / "examples" / "voices"
MESSAGES = [
    "Any cheap Italian places?",
    "What's their phone number?",
    "Book it",
    "Can I bring my dog?",
    "Tomorrow at 7 for 2",
    "Cancel it please",
    "Yes",
    "Thanks, bye",
]
PRIVATE = """Hi Quentin, you're booked at Ferrybridge Lodge, mate!
Cheers, Odette. Ring us on 07700 900417, Odette!
No worries, Quentin, we're at 58 Tanyard Row, LS99 7QZ.
Ferrybridge Lodge! Quentin! 07700 900417!
"""


@pytest.fixture(scope="module")
def talk():
    try:
        agent = tod.load(voice=EXAMPLES / "cafe.txt")
    except TodError as error:
        if "can't be reached" not in str(error):
            raise
        pytest.skip("needs GPT-2 and MiniLM from the Hugging Face Hub")

    def talk(file):
        agent.voice = file and voice(file)(agent.model)
        chat = agent.chat(Store(IN_MEMORY), date(2027, 1, 6))
        return [chat.send(each) for each in MESSAGES]

    return talk


def test_it_is_small_and_trained_for_the_included_model():
    assert 0 < sum(file.stat().st_size for file in INCLUDED.iterdir()) <= 10e6
    assert read_voice(INCLUDED).gpt2 in (tod.model.record.INCLUDED / "model.json").read_text()


def test_voices_differ_in_wording_and_in_nothing_else(talk):
    def substance(replies):
        return [
            (x.state, x.answer, x.lines, x.booking and (x.booking.status, x.booking.details), x.aside)
            for x in replies
        ]

    own, voiced = talk(None), [talk(EXAMPLES / f"{name}.txt") for name in ("concierge", "cafe", "garage")]
    assert [x.booking.status for x in own if x.booking] == ["confirmed", "cancelled"]
    for replies in voiced:
        assert substance(replies) == substance(own)
        assert replies[4].booking.reference in replies[4].text
        assert own[3].aside.text in replies[3].text
    concierge, cafe, garage = (" ".join(each.text for each in replies) for replies in voiced)
    assert len(garage) < 0.75 * min(len(concierge), len(cafe))
    assert cafe.count("!") >= 4
    assert "!" not in concierge + garage
    assert len(re.findall(r"(?i)may i|might i|do you wish|reservation", concierge)) >= 4


def test_nothing_private_in_the_file_is_said(talk, tmp_path):
    (tmp_path / "voice.txt").write_text(PRIVATE * 5)
    said = " ".join(each.text for each in talk(tmp_path / "voice.txt")).lower()
    assert "mate" in said
    assert not re.search("quentin|odette|ferrybridge|tanyard|900417|ls99", said)


def test_a_chat_without_a_voice_loads_nothing_of_one(talk):
    code = "import sys, tod; tod.load().chat().send('hi'); print([m for m in sys.modules if 'voices' in m])"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "[]\n"
