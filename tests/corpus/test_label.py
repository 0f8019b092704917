import pytest

from tod.corpus.label import label
from tod.corpus.script import Script
from tod.domain.dialogue import Dialogue, Turn
from tod.text.delexicalize import Delexicalizer
from tod.text.plan import write_plan
from tod.text.update import write_update


@pytest.fixture(scope="module")
def lines(domains):
    """Label turns of (message, the belief after it, reply), and give each one's update, plan and outcome."""
    delexicalizer = Delexicalizer(domains)

    def labelled(*turns):
        dialogue = Dialogue("made-up", tuple(Turn(user, system, belief) for user, belief, system in turns))
        script = label(dialogue, domains, delexicalizer)
        assert Script.from_json(script.to_json()) == script
        return [(write_update(t.update), write_plan(t.answer.plan), t.answer.outcome) for t in script.turns]

    return labelled


def test_an_accepted_offer_is_a_pointer(lines):
    wish = {"area": "north"}
    details = {**wish, "name": "wren lodge", "day": "friday", "stay": "2", "people": "3"}
    assert lines(
        ("A place to stay in the north.", {"hotel": wish}, "Try Wren Lodge. Shall I book it?"),
        ("Yes, 3 of us, two nights from Friday.", {"hotel": details}, "Sorry, the booking was unsuccessful."),
        (
            "One night? And their phone.",
            {"hotel": details | {"stay": "1"}},
            "Reference AB12CD34, 01223555005.",
        ),
        ("Thanks for the phone number.", {"hotel": details | {"stay": "1"}}, "Goodbye!"),
    ) == [
        ("hotel area north", "offer, propose", None),
        ("hotel name it, day friday, stay 2, people 3", "book", "full"),
        ("hotel stay 1, asks phone", "book, tell ref phone", "booked"),
        ("hotel", "bye", None),
    ]


def test_a_value_that_nobody_typed_is_not_taught(lines):
    assert lines(("I need a hotel.", {"hotel": {"name": "alder house"}}, "Which area?")) == [
        ("hotel", "ask area", None)
    ]


def test_other_domains_are_pointed_at(lines):
    table = {"restaurant": {"name": "saffron door", "time": "19:00"}}
    taxi = {"taxi": {"destination": "saffron door", "arrive": "19:00"}}
    _, (update, plan, _) = lines(
        ("Saffron Door at 7pm please.", table, "For how many people?"),
        ("I need a taxi to the restaurant in time for that.", table | taxi, "Where are you departing from?"),
    )
    assert (update, plan) == (
        "taxi destination same as restaurant, arrive same as restaurant",
        "ask departure",
    )


def test_another_one(lines):
    belief = {"restaurant": {"food": "italian"}}
    labels = lines(
        ("Italian food.", belief, "The Copper Ladle?"), ("Is there another?", belief, "Olive Branch.")
    )
    assert labels[1][0] == "restaurant name another"


def test_late_and_flickering_labels_are_mended(lines):
    day, place = {"day": "monday"}, {"destination": "ely"}
    labels = lines(
        ("A train to Ely on Monday.", {"train": day}, "Okay."),
        ("Yes.", {"train": place}, "Okay."),
        ("Go on.", {"train": day | place}, "Okay."),
    )
    assert [update for update, _, _ in labels] == ["train destination ely, day monday", "train", "train"]


def test_a_last_request_belongs_to_the_domain_that_is_left(lines):
    hotel = {"hotel": {"name": "wren lodge"}}
    message = "What is their phone number? I also need a restaurant located in the south."
    assert lines(
        ("Wren Lodge, please.", hotel, "Wren Lodge is in the north."),
        (message, hotel | {"restaurant": {"area": "south"}}, "It is 01223555005. What kind of food?"),
    )[1][0] == ("hotel asks phone; restaurant area south")
