import runpy
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from multiwoz.source import open_source
from tod.domain.schema import Schema
from tod.domain.table import Domain
from tod.text.delexicalize import Delexicalizer, Mention, delexicalize


def domain(name, slots, rows, **rest):
    schema = Schema(name=name, table="rows.csv", slots=slots, **rest)
    return Domain(schema, [dict(zip(slots, row, strict=False)) for row in rows])


INN = domain(
    "inn",
    {
        "name": {"type": "name", "search": True},
        "type": {"type": "category", "search": True},
        "area": {"type": "category", "search": True, "synonyms": {"harbour": ["waterfront"]}},
        "address": {"type": "address"},
        "phone": {"type": "phone"},
        "postcode": {"type": "postcode"},
        "fee": {"type": "price"},
        "parking": {"type": "yesno"},
        "stay": {"type": "number", "words": ["night"]},
        "people": {"type": "number"},
        "day": {"type": "day"},
    },
    [
        (
            "North Star Lodge",
            "lodge",
            "harbour",
            "4 Kelp Lane, Old Quay",
            "01632960001",
            "ZE10AA",
            "free",
            "yes",
        ),
        ("Puffin Lodge", "lodge", "north", "12 Saint Olaf Street", "01632960002", "ZE10AB", "5 pounds", "no"),
        ("Sailor's Rest", "cabin", "north"),
        ("The Room", "cabin", "harbour"),
        ("Otter House Upper", "cabin", "north"),
        ("Otter House Lower", "cabin", "north"),
    ],
    entity="name",
    words=["inn", "room"],
    booking={"needs": ["day", "stay", "people"]},
)
ENDS = {
    "origin": {"type": "place", "words": ["from"]},
    "target": {"type": "place", "words": ["to"]},
    "leave": {"type": "time", "words": ["departure"]},
    "arrive": {"type": "time"},
}
FERRY = domain(
    "ferry",
    {
        "id": {"type": "id", "pattern": r"fy ?\d{3}"},
        **ENDS,
        "duration": {"type": "duration"},
        "fare": {"type": "price"},
    },
    [
        ("FY101", "Lerwick", "Kirkwall Pier", "09:00", "10:30", "90 minutes", "12.50 pounds"),
        ("FY102", "Kirkwall Pier", "Lerwick", "11:00", "12:30", "90 minutes", "12.50 pounds"),
    ],
    entity="id",
)
CAB = domain("cab", {"car": {"type": "category"}, **ENDS}, [("green van",)], booking={"needs": list(ENDS)})
DELEXICALIZER = Delexicalizer({each.name: each for each in (INN, FERRY, CAB)})


def rewritten(text, active, **slots):
    return delexicalize(text, DELEXICALIZER.find(text, {active: slots} if slots else {}, active))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("North Star Lodge is in the north.", "[name] is in the [area]."),
        ("I have three cabins on the waterfront.", "i have [choice] [type]s on the [area]."),
        ("There are a few. How many do you need?", "there are [choice]. how many do you need?"),
        ("It is one of 3.", "it is one of [choice]."),
        ("Which one? There is only one.", "which one? there is only [choice]."),
        ("Sailors Rest, Pufin Lodge or the Puffin?", "[name], [name] or the [name]?"),
        ("The Puffin Lodge's phone is 01632 960 002.", "[name]'s phone is [phone]."),
        ("Is the room ready? Try The Room.", "is the room ready? try [name]."),
        ("It is a lodge. The lodge is full.", "it is a [type]. the lodge is full."),
        ("It is at 4 Kelp Lane, Old Quay, ZE1 0AA.", "it is at [address], [postcode]."),
        ("On St. Olaf Street, or 7b Kelp Lane, or 9 Far Road.", "on [address], or [address], or [address]."),
        ("Entry is free, so come along.", "entry is [fee], so come along."),
        ("It has free parking. Feel free to ask.", "it has free parking. feel free to ask."),
        ("I don't know the fee.", "i don't know the fee."),
        ("For 2 people, two nights from Friday.", "for [people] people, [stay] nights from [day]."),
        ("Reference number is : QWERTYUI .", "reference number is : [ref] ."),
        ("Your booking is complete: 7gawk763.", "your booking is complete: [ref]."),
        ("It is held for 15 minutes.", "it is held for 15 minutes."),
        ("Your ferry leaves at 9:00.", "your ferry leaves at [leave]."),
        ("Type  [ref]\nhere", "type (ref) here"),
        ("", ""),
    ],
)
def test_replies_about_a_venue(text, expected):
    assert rewritten(text, "inn") == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("FY101 leaves Lerwick at 9:00.", "[id] leaves [origin] at [leave]."),
        ("fy 999 arrives in Lerwick by 12.30.", "[id] arrives in [target] by [arrive]."),
        ("To Kirkwall from Lerwik", "to [target] from [origin]"),
        ("Ferry 101 gets you there at 5 p.m. today", "ferry [id] gets you there at [arrive] today"),
        ("To arrive early, take the 09:00 departure.", "to arrive early, take the [leave] departure."),
        ("It takes 90 minutes and costs £12.50.", "it takes [duration] and costs [fare]."),
        ("They sail every 2 hours, for 25 GBP.", "they sail every 2 hours, for [fare]."),
    ],
)
def test_replies_about_a_journey(text, expected):
    assert rewritten(text, "ferry") == expected


def test_the_belief_settles_what_the_words_leave_open():
    assert (
        rewritten("Lerwick, at 10:30?", "ferry", target="lerwick", arrive="10:30") == "[target], at [arrive]?"
    )
    assert rewritten("Booked for 3.", "inn", stay="3", people="2") == "booked for [stay]."


def test_a_value_that_only_the_belief_has():
    assert rewritten("No yurt is left.", "inn") == "no yurt is left."
    assert rewritten("No yurt is left.", "inn", type="yurt") == "no [type] is left."


def test_a_venue_is_a_place_to_a_cab():
    found = DELEXICALIZER.find("A green van goes to puffin lodge", {}, "cab")
    assert found == [
        Mention(2, 11, "car", "green van", "cab"),
        Mention(20, 32, "target", "puffin lodge", "inn"),
    ]


def test_values_are_spelled_as_the_rows_have_them():
    found = DELEXICALIZER.find("Sailors Rest, waterfront, two nights, 7pm", {}, "inn")
    assert [mention.value for mention in found] == ["sailor's rest", "harbour", "2", "19:00"]


def test_only_the_belief_picks_among_rows_that_a_short_name_fits():
    text = "Try Otter House."
    assert [mention.value for mention in DELEXICALIZER.find(text, {}, "inn")] == ["otter house"]
    chosen = DELEXICALIZER.find(text, {"inn": {"name": "otter house lower"}}, "inn")
    assert [mention.value for mention in chosen] == ["otter house lower"]


def test_listed_has_only_what_the_tables_list():
    found = DELEXICALIZER.listed("2 cabins on Friday, then FY102 to Lerwick at 11:00")
    assert [(mention.slot, mention.value, mention.domain) for mention in found] == [
        ("type", "cabin", "inn"),
        ("id", "fy102", "ferry"),
        ("target", "lerwick", "ferry"),
    ]


PIECES = [
    "The ",
    "the ",
    "Puffin",
    " Lodge",
    "'s",
    " ",
    "-",
    "[",
    "]",
    "İ",
    "4 ",
    "Kelp Lane",
    "9:00",
    "\ud800",
]


@settings(deadline=None)
@given(
    st.lists(st.sampled_from(PIECES) | st.text(max_size=3)).map("".join),
    st.sampled_from([None, "inn", "ferry", "cab"]),
)
def test_any_text_gives_ordered_mentions_and_no_other_brackets(text, active):
    mentions = DELEXICALIZER.find(text, {}, active)
    edges = [0, *(edge for mention in mentions for edge in (mention.start, mention.end)), len(text)]
    assert edges == sorted(edges)
    output = delexicalize(text, mentions)
    assert output.count("[") == output.count("]") == len(mentions)


def test_agrees_with_the_labelled_spans_of_dev(multiwoz_zip):
    benchmark = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "delexicalizer.py"))
    figures = benchmark["measure"](open_source(multiwoz_zip))
    assert figures.bleu >= 94
    floors = {"PHONE": 97, "POST": 97, "REFERENCE": 97, "TRAINID": 97, "NAME": 93, "ADDRESS": 93}
    for kind, floor in floors.items():
        assert figures.recall.percent(kind) >= floor, kind
        assert figures.precision.percent(kind) >= 93, kind
