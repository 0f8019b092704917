import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from multiwoz.readable import readable


@pytest.mark.parametrize(
    ("shown", "spellings"),
    [
        ("You are welcome.", ["you 're welcome", "You\u2019re  welcome!", "you are\nwelcome ."]),
        ("I do not know. I cannot.", ["i do n't know . i ca n't .", "I don't know.I can not"]),
        ("[name] is [price].", ["[hotel_name] is [value_pricerange] -ly .", "[name] is [price range]."]),
        ("[number] hotels, [type].", ["[value_count] hotel -s , [value_type] -s", "44 hotels, [type]s."]),
        ("A [number] star inn.", ["a [value_stars] star inn .", "A [stars]-star inn.", "a 4-star inn"]),
        (
            "[train id] on [day] at [time]?",
            ["[value_id] on [day] at [leave at] ?", "[id] on Monday at 9:15?"],
        ),
        ("It is: [postcode].", ["it is : [value_postcode] .", "It's:[postcode]"]),
        ("It has [value].", ["it has [value_colour] .", "It has [pool]."]),
        ("", ["", " \n"]),
    ],
)
def test_every_systems_spelling_reads_the_same(shown, spellings):
    assert {readable(spelling) for spelling in spellings} == {shown}


WORDS = ["i", "hotel", "don't", "it's", "[value_name]", "[leave at]", "7", "12:30", ".", ",", "?", "!"]


@settings(max_examples=50)
@given(st.lists(st.sampled_from(WORDS), max_size=8))
def test_case_and_spacing_never_show(words):
    assert readable(" ".join(words)) == readable(" " + " \t".join(words).upper() + "\n")
