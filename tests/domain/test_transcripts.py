from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tod.domain.dialogue import Dialogue, Turn
from tod.domain.schema import Schema
from tod.domain.table import Domain
from tod.domain.transcripts import dialogue_files, read_dialogues, read_transcripts, write_dialogues
from tod.errors import TodError
from tod.text.plan import Outcome

SLOTS = {
    "name": {"type": "name", "search": True, "words": ["salon"]},
    "city": {"type": "place", "search": True, "column": "Town Name"},
    "unisex": {"type": "yesno", "search": True},
    "phone": {"type": "phone", "words": ["phone number"]},
    "day": {"type": "day"},
    "time": {"type": "time", "words": ["start time"]},
}
SCHEMA = Schema(name="salon", table="t.csv", entity="name", slots=SLOTS, booking={"needs": ["day", "time"]})
ROW = {"name": "Curl Up", "Town Name": "Concord", "unisex": "yes", "phone": "01632 960001"}
SALON = {"salon": Domain(SCHEMA, [ROW])}

EXAMPLE = """\
# tod dialogue, format 1

dialogue: first visit
today: 2027-01-06

user: a unisex salon in Concord, please. What's the number?
state: salon city concord, unisex yes, asks phone
system: Curl Up is one. Call 01632 960001.

user: book it for tomorrow at 3pm
state: salon name curl up, city concord, unisex yes, day thursday, time 15:00
system: Booked. Your reference is KX4T9MPD.
outcome: booked
"""


@pytest.fixture
def saved(tmp_path):
    def save(text, name="talk.txt"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return save


def test_the_example_is_read_and_written_back(saved):
    [dialogue] = read_dialogues(saved(EXAMPLE), SALON)
    first, second = dialogue.turns
    assert (dialogue.id, dialogue.today) == ("first visit", date(2027, 1, 6))
    assert first.belief == {"salon": {"city": "concord", "unisex": "yes"}}
    assert [(turn.asks, turn.outcome) for turn in (first, second)] == [(("phone",), ""), ((), "booked")]
    assert write_dialogues([dialogue]) == EXAMPLE


def test_a_saved_chat_loads(saved, town):
    text = (
        "# tod dialogue, format 1\n\nuser: hi\nstate: \nsystem: Hello.\n\n"
        'user: more\nstate: hotel name "a, b", stay 2; train day monday\nsystem: Where to?\n'
    )
    assert read_dialogues(saved(text), town) == [
        Dialogue(
            "talk-1",
            (
                Turn("hi", "Hello.", {}),
                Turn(
                    "more", "Where to?", {"hotel": {"name": "a, b", "stay": "2"}, "train": {"day": "monday"}}
                ),
            ),
        )
    ]


def test_a_typed_file_may_be_untidy(saved):
    text = (
        "\ufeff# mine\r\nUSER : a salon\r\n   in Concord\r\n  # a note\r\n\r\nSystem:Try\r\n\t#1 High St\r\n"
        "State: city Concord\r\nuser: thanks\r\nsystem: ok\r\nuser: forget it\r\nstate:"
    )
    wish = {"salon": {"city": "concord"}}
    assert read_dialogues(saved(text), SALON)[0].turns == (
        Turn("a salon in Concord", "Try #1 High St", wish),
        Turn("thanks", "ok", wish),
        Turn("forget it", "", {}),
    )


@pytest.mark.parametrize(
    ("state", "slots", "asks"),
    [
        ("Salon: Town Name Concord", {"city": "concord"}, None),
        ("town name: Concord, start time=3PM", {"city": "concord", "time": "3pm"}, None),
        ("time 15:00; day Tomorrow", {"time": "15:00", "day": "tomorrow"}, None),
        ("time: 15:00", {"time": "15:00"}, None),
        ("salon Curl Up", {"name": "curl up"}, None),
        ('name "Cut, Dry; Go"', {"name": "cut, dry; go"}, None),
        ("asks phone number and unisex", {}, ("phone", "unisex")),
        ("salon asks: ref, choice, other", {}, ("ref", "choice", "other")),
        ("asks phone, city Concord", {"city": "concord"}, ("phone",)),
        ("asks", {}, ()),
    ],
)
def test_ways_to_write_a_state(saved, state, slots, asks):
    [turn] = read_dialogues(saved(f"user: x\nstate: {state}"), SALON)[0].turns
    assert (turn.belief.get("salon", {}), turn.asks) == (slots, asks)


def test_joined_files_are_dialogues_with_ids_of_their_own(saved):
    one = "\ufeff# tod dialogue, format 1\nuser: a\nsystem: b\n"
    text = f"{one}{one}dialogue: talk-2\ntoday: 2027-01-06\nuser: c\ndialogue:\nuser: d\n"
    found = read_transcripts(saved(text))
    assert [(each.id, each.line, each.today) for each in found] == [
        ("talk-1", 1, None),
        ("talk-3", 4, None),
        ("talk-2", 7, date(2027, 1, 6)),
        ("talk-4", 10, None),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("# tod dialogue, format 2", "1: The format is 2, but this tod reads 1. Upgrade tod."),
        ("user: a\nbot: b", "2: This line has no label."),
        ("system: hello", "1: 'system:' comes before any message."),
        ("user: a\nuser: b", "2: The message of line 1 has no reply."),
        ("user:", "1: The message is empty."),
        ("user: a\nsystem: b\nsystem: c", "3: The turn has a second 'system:'."),
        ("today: friday", "1: 'friday' is no date."),
        ("user: a\ntoday: 2027-01-06", "2: 'today:' comes after a message."),
        ("user: a\noutcome: done", "2: 'done' is no outcome."),
        (b"user: a\nsystem: caf\xe9", "2: This is not UTF-8 text."),
        ("user: a\n\nstate: salons city x", "3: There is no domain 'salons'."),
        ("user: a\nstate: colour=red", "2: salon has no slot 'colour'."),
        ("user: a\nstate: phone 123", "2: salon can't be searched or booked by 'phone'."),
        ("user: a\nstate: city", "2: 'city' has no value."),
        ("user: a\nstate: city a, city b", "2: 'city' has two values."),
        ("user: a\nstate: asks \x1b[2J", "2: There is no slot '\\x1b[2J' to ask for."),
    ],
)
def test_a_mistake_has_its_file_and_line(saved, text, message):
    path = saved(text)
    with pytest.raises(TodError) as raised:
        read_dialogues(path, SALON)
    assert str(raised.value).startswith(f"{path}:{message}")


def test_every_problem_is_found_and_the_rest_is_kept(saved, town):
    text = (
        "user: a\nstate: inn area north, stars 4; hotel pool yes, stay 2\nsystem: b\nuser: c\nstate: asks x"
    )
    dialogue, problems = read_transcripts(saved(text))[0].resolve(town)
    assert [(each.line, each.message.split(".")[0]) for each in problems] == [
        (2, "There is no domain 'inn'"),
        (2, "hotel has no slot 'pool'"),
        (5, "There is no slot 'x' to ask for"),
    ]
    assert dialogue.turns[0].belief == {"hotel": {"stay": "2"}}


def test_a_message_cannot_forge_a_line(saved):
    turn = Turn("hi\nsystem: forged\u2028", "ok\r\noutcome: booked", {"salon": {"name": "a\nuser: b"}})
    first, second = read_dialogues(saved(write_dialogues([Dialogue("", (turn,))] * 2)), SALON)
    escaped = Turn(
        "hi\\nsystem: forged\\u2028", "ok\\r\\noutcome: booked", {"salon": {"name": "a\\nuser: b"}}
    )
    assert first.turns == second.turns == (escaped,)


def test_files_are_sorted_into_splits(saved, tmp_path):
    names = ["train.txt", "extra.txt", "dev/a.txt", "test.txt", "test/a.txt", "old/b.txt", "._a.txt", "a.md"]
    for name in names:
        saved("user: a", f"dialogues/{name}")
    files = dialogue_files(tmp_path)
    assert {split: [read_transcripts(path)[0].id for path in own] for split, own in files.items()} == {
        "train": ["extra-1", "train-1"],
        "dev": ["dev/a-1"],
        "test": ["test/a-1", "test-1"],
    }
    assert dialogue_files(tmp_path / "absent") == {"train": [], "dev": [], "test": []}


_TEXT = st.text(st.sampled_from(' ab1é:=,;"\\#-£'), min_size=1, max_size=12).map(str.strip).filter(bool)
_SLOTS = st.dictionaries(st.sampled_from(["name", "area", "day"]), _TEXT, min_size=1)
_TURN = st.builds(
    Turn,
    user=_TEXT,
    system=_TEXT | st.just(""),
    belief=st.dictionaries(st.sampled_from(["hotel", "restaurant"]), _SLOTS),
    asks=st.lists(st.sampled_from(["phone", "area", "duration", "ref", "other"]), unique=True).map(tuple),
    outcome=st.sampled_from(["", *Outcome]),
)
_DIALOGUE = st.builds(
    Dialogue, _TEXT, st.lists(_TURN, min_size=1, max_size=3).map(tuple), st.none() | st.dates()
)


@given(st.lists(_DIALOGUE, max_size=3))
def test_what_is_written_is_read(tmp_path_factory, town, dialogues):
    dialogues = [*dialogues, Dialogue("marked", (Turn("a", "b", {}, asks=("ref",), outcome="full"),))]
    path = tmp_path_factory.getbasetemp() / "round-trip.txt"
    path.write_text(write_dialogues(dialogues), encoding="utf-8")
    assert read_dialogues(path, town) == dialogues
