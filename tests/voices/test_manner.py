import random
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tod.voices.booking.flourishes import KINDS, find, lexicon
from tod.voices.booking.manner import Manner

KNOWN = {(kind, each) for kind, own in lexicon().items() for phrases in own.values() for each in phrases}


@pytest.mark.parametrize(
    ("reply", "found"),
    [
        ("Ahoy, matey! What brings ye?", "hello ahoy; dear matey"),
        ("heyyy bestie", "hello hey; dear bestie"),
        ("Arrrr, we be full.", "cheer arr"),
        ("Lovely! What time, lovely?", "cheer lovely; dear lovely"),
        ("no worries mate see you at 7", ""),
        ("see you at 7 mate", "dear mate"),
        ("Bring your mate", ""),
        ("Very good, Sir.", "cheer very good; sir sir"),
        ("SORRY, PAL. WE ARE SHUT", "alas sorry; dear pal"),
        ("All booked x", "wink x"),
        ("It is in the box", ""),
        ("Thanks!! ❤️", "wink ❤"),
        ("What time, duck?", "dear duck"),
        ("We have lamb, beef, duck.", ""),
        ("We have lamb, duck, and a rib of beef.", ""),
        ("Hi Tom, you are booked, mate!", "dear mate"),
        ("Duck.", ""),
        ("hi honey, ur table is at 7", "hello hi"),
        ("Hi honey, you are booked.", "hello hi; dear honey"),
        ("Thank you, Honey.", ""),
        ("Hi Poppet, you are booked.", ""),
        ("Sunshine, your table is ready.", ""),
    ],
)
def test_what_counts_as_a_flourish(reply, found):
    assert "; ".join(map(" ".join, find(reply))) == found


@given(
    st.lists(
        st.text() | st.sampled_from(sorted(each for _, each in KNOWN)) | st.sampled_from(", .!"), max_size=12
    )
)
def test_nothing_but_the_lexicon_is_ever_taken(parts):
    assert {*find(" ".join(parts))} <= KNOWN


def test_the_lexicon_has_no_figure_and_no_placeholder():
    assert [each for _, each in KNOWN if re.search(r"[\[\]]|(?<!<)\d", each)] == []


def test_a_form_of_address_that_depends_on_the_customer_is_not_used():
    assert Manner(["Yes, sir.", "At once, sir."]).phrases == {"dear": ["sir", "sir"]}
    assert Manner(["Yes, sir.", "At once, madam."]).phrases == {}


@pytest.mark.parametrize(
    ("replies", "written"),
    [
        (["We are open.", "Thank you. 😊"], "You are going to See You Inn, ref AB2YOU."),
        (["we r open", "see u"], "u r going to See You Inn, ref AB2YOU"),
        (["WE ARE OPEN."], "YOU ARE GOING TO See You Inn, REF AB2YOU."),
        (["Ye be sailin' or rowin'?"], "Ye are goin' to See You Inn, ref AB2YOU."),
    ],
)
def test_spelling_and_case_leave_values_as_they_are(replies, written):
    manner, text = Manner(replies), "You are going to See You Inn, ref AB2YOU."
    assert manner.closed(manner.written(text, ["See You Inn", "AB2YOU"])) == written


def test_a_flourish_is_about_as_rare_as_the_speaker_makes_it():
    manner, rng = Manner(["Yes, mate.", *["We are open."] * 9]), random.Random(0)
    assert sum(bool(manner.offered(KINDS, rng)) for _ in range(1000)) == pytest.approx(200, abs=40)
