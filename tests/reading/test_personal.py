import random

import pytest

from tod.domain.schema import Schema
from tod.domain.table import Domain
from tod.reading.personal import same_phone, take_personal
from tod.simulation.names import made_up_person, made_up_phone

SLOTS = {
    "name": {"type": "name", "search": True},
    "city": {"type": "category", "search": True},
    "customer": {"type": "customer"},
    "contact": {"type": "contact"},
}
SCHEMA = Schema(
    name="salon", table="", entity="name", slots=SLOTS, booking={"needs": ["customer", "contact"]}
)
DOMAINS = {"salon": Domain(SCHEMA, [{"name": "Curl Up", "city": "Marlow Fen"}])}
ASKED = ("customer", "contact")


@pytest.mark.parametrize(
    ("message", "asked", "name", "phone"),
    [
        ("Zoë O'Neil-McKay, 07700 900123", ASKED, "Zoë O'Neil-McKay", "07700 900123"),
        ("jo van der berg +44 (0)7700 900123", ASKED, "jo van der berg", "+44 (0)7700 900123"),
        ("07700900123 and it's sam", ASKED, "sam", "07700900123"),
        ("Will", ASKED, "Will", None),
        ("will smith", ASKED, "will smith", None),
        ("May Day", ASKED, "May Day", None),
        ("Dr. J. R. Patel", ASKED, "Dr. J. R. Patel", None),
        ("李明", ASKED, "李明", None),
        ("my name is anna long and my number is (415) 555-0134.", (), "anna long", "(415) 555-0134"),
        ("Book Curl Up on Friday at 3 for Jane Doe, 07700 900123", (), "Jane Doe", "07700 900123"),
        ("at 3 07700 900123 under the name Price", (), "Price", "07700 900123"),
        ("07700 900123 3pm", (), None, "07700 900123"),
        ("Hi, I'm Priya. Any salons?", (), "Priya", None),
        ("change the name to Tom Reed", (), "Tom Reed", None),
        ("Tom and Anna Brown 07700900333", ASKED, "Tom and Anna Brown", "07700900333"),
        ("I'm Deaf so please text 07700 900448", (), None, "07700 900448"),
        ("11am for Emma's wedding. 07700 900447", (), None, "07700 900447"),
        ("my name is अमित शर्मा", (), "अमित शर्मा", None),
        ("my name is Zoe\u0308 Smith", (), "Zoe\u0308 Smith", None),
        ("07700 900123 12 January at 3pm", (), None, "07700 900123"),
        ("Deniz Can", ASKED, "Deniz Can", None),
        ("correction: 07700 900123", ASKED, None, "07700 900123"),
        ("06 12 34 56 78", ASKED, None, "06 12 34 56 78"),
    ],
)
def test_the_name_and_phone_are_copied_as_typed(message, asked, name, phone):
    found = take_personal(message, DOMAINS, asked)
    assert (found.values.get("customer"), found.values.get("contact")) == (name, phone)
    assert all(value not in found.message for value in found.values.values())


@pytest.mark.parametrize(
    "message",
    [
        "never mind", "Never Mind", "Thanks", "cancel that", "Will it take long?", "why do you need it?",
        "Marlow Fen", "The name is Curl Up", "Friday", "make it 2027-01-08 at 15:30", "08.01.2027", "12345",
        "no", "what's the address", "I'm not sure",
        "my name is not important", "my name is wrong",
        "tomorrow instead", "I'm starving, so be quick",
    ],
)  # fmt: skip
def test_other_answers_are_left_to_the_model(message):
    assert take_personal(message, DOMAINS, ASKED) == (message, {}, False)


def test_a_domain_without_such_slots_takes_nothing(town):
    assert take_personal("my name is Jo, 07700 900123", town, ()).values == {}


def test_any_name_and_phone_survive_a_sentence():
    rng = random.Random(0)
    for _ in range(300):
        name, phone = made_up_person(rng), made_up_phone(rng)
        message = f"book friday at 3 under the name {name}, phone {phone} please"
        assert take_personal(message, DOMAINS, ()).values == {"customer": name, "contact": phone}


def test_a_phone_is_the_same_with_or_without_its_country():
    assert same_phone("+44 7700 900123", "07700-900-123")
    assert not same_phone("07700 900124", "07700 900123")
    assert not same_phone("7700900", "07700 900123")
