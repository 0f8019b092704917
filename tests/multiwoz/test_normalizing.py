import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sacremoses import MosesDetokenizer, MosesTokenizer

from multiwoz.records import Exchange, Span
from multiwoz.scoring import normalize_response, standard_reply, standard_turn
from multiwoz.scoring.gold import delexicalized
from multiwoz.scoring.states import minutes, normalize_slots, normalize_value

TOKENIZER, DETOKENIZER = MosesTokenizer("en"), MosesDetokenizer("en")


@pytest.mark.parametrize(
    ("text", "normalized"),
    [
        ("We have [choice] [type]s .", "we have COUNT TYPE."),
        ("[value_name] -s [hotel_address]es , [value_pricerange] -ly", "NAME ADDRESS, PRICE"),
        ("a 4-star [Type]-es", "a 4tar TYPE"),
        ("[train_id] [value_id] [id] [attraction_id]", "TRAINID TRAINID TRAINID ID"),
        ("[arrive by] [value_leave] [duration] [entrance fee]", "TIME TIME TIME PRICE"),
        ("[value_place] [value_count] [postcode] [ref]", "PLACE COUNT POST REFERENCE"),
        ("it is [colour] ( really ) !", "it is (really)!"),
        ("i 'm sorry", "i 'm sorry"),
        ("", ""),
    ],
)
def test_responses(text, normalized):
    assert normalize_response(text) == normalized


WORDS = ["a", "mr", "no", "i'm", "o'clock", "it's", "5", "2b", "5's", "p", "[name]", "[name]'s", ""]
MARKS = ["", "", "", ".", ",", "?", "!", "..", ":", "'"]


@settings(max_examples=500)
@given(
    st.lists(st.tuples(st.sampled_from(WORDS), st.sampled_from(MARKS)).map("".join), max_size=6).map(" ".join)
)
def test_the_shortcut_for_plain_text_agrees_with_moses(text):
    assert normalize_response(text) == DETOKENIZER.detokenize(
        TOKENIZER.tokenize(text.replace("[name]", "NAME"))
    )


def test_every_placeholder_of_ours_has_a_standard_class():
    classes = {
        "NAME": "name",
        "ADDRESS": "address",
        "AREA": "area",
        "FOOD": "food",
        "PHONE": "phone",
        "POST": "postcode",
        "DEPARTMENT": "department",
        "REFERENCE": "ref",
        "TRAINID": "id",
        "PRICE": "pricerange price fee",
        "TYPE": "type car",
        "COUNT": "stars choice people stay",
        "TIME": "leave arrive duration time",
        "PLACE": "departure destination",
        "DAY": "day",
        "OPEN": "hours",
    }
    for name, words in classes.items():
        assert {normalize_response(standard_reply(f"[{word}]")) for word in words.split()} == {name}


def test_standard_turn():
    belief = {"train": {"leave": "9:15", "arrive": "dontcare"}, "taxi": {"leave": "late pm"}}
    assert standard_turn("[id] leaves at [leave].", belief, "train") == {
        "response": "[trainid] leaves at [leaveat].",
        "state": {"train": {"leave": "09:15", "arrive": "dontcare"}, "taxi": {"leave": "00:00"}},
        "active_domains": ["train"],
    }
    assert standard_turn("bye", None, None) == {"response": "bye", "active_domains": []}
    assert standard_turn("bye", {}, None)["state"] == {}
    hall = standard_turn("", {"attraction": {"type": "concert hall"}}, None)
    assert hall["state"] == {"attraction": {"type": "concerthall"}}


def test_references_skip_overlaps_and_dontcare_but_trust_the_rest():
    spans = [
        ("food", "tai", 25, 29),
        ("name", "north inn", 0, 9),
        ("area", "north", 0, 5),
        ("area", "dontcare", 13, 21),
    ]
    exchange = Exchange("", "north inn or anywhere is thai", {}, tuple(Span(*span) for span in spans))
    assert delexicalized(exchange) == "[name] or anywhere is [food]"


@pytest.mark.parametrize(
    ("slot", "value", "normalized"),
    [
        ("leave", "1730", "17:30"),
        ("leave", "9", "09:00"),
        ("leave", "after 9:15 a.m.", "09:15"),
        ("arrive", "by 5 PM", "17:00"),
        ("arrive", "12:30 pm", "24:30"),
        ("time", "18:15?", "18:15"),
        ("time", "Lunch", "12:00"),
        ("time", "10.30", "10.30"),
        ("parking", "free", "yes"),
        ("type", "guest house", "guesthouse"),
        ("type", "concert hall", "concert hall"),
        ("area", "North", "North"),
        ("food", "Modern American", "north american"),
        ("name", "Rosa 's", "rosas bed and breakfast"),
        ("destination", "A & B", "a and b"),
    ],
)
def test_values(slot, value, normalized):
    assert normalize_value(slot, value) == normalized


def test_slot_names():
    slots = {"leave at": "9", "arriveBy": "10", "price range": "cheap"}
    assert normalize_slots(slots) == {"leave": "09:00", "arrive": "10:00", "pricerange": "cheap"}


@given(st.integers(0, 23), st.integers(0, 59), st.sampled_from(["{}:{:02}", "{:02}{:02}", "by {}:{:02}."]))
def test_clock_times_keep_their_minute(hour, minute, form):
    assert minutes(normalize_value("leave", form.format(hour, minute))) == 60 * hour + minute


@given(st.text("0129:. apm\u0663", max_size=8))
def test_any_text_is_some_time_and_normalizing_it_again_changes_nothing(text):
    time = normalize_value("leave", text)
    assert minutes(time) >= 0 and normalize_value("leave", time) == time
