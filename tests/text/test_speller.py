import pytest

from tod.text.speller import Speller


@pytest.mark.parametrize(
    ("typed", "mended"),
    [
        ("a resturant for tjree on firday", "a restaurant for three on friday"),
        ("plase cancle Trattoria Belmotne", "please cancel Trattoria belmonte"),
        ("a motel, 12 Wanter Road", "a motel, 12 Wanter Road"),
        ("a halal meal for fiive", "a halal meal for five"),
        ("don't KX4T9MPD", "don't KX4T9MPD"),
    ],
)
def test_slips_are_mended_and_words_and_names_are_not(town, typed, mended):
    assert Speller(town, is_word={"motel", "road"}.__contains__).mend(typed) == mended
