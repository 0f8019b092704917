import pytest
from hypothesis import given
from hypothesis import strategies as st

from tod.text.codec import plain
from tod.text.plan import Action, Closing, Plan, read_plan, write_plan
from tod.text.roles import Role
from tod.text.state import DatabaseState, read_belief, write_belief, write_database
from tod.text.update import Change, Not, Pointer, SameAs, Update, read_update, write_update

words = st.from_regex(r"[a-z][a-z0-9_]{0,6}", fullmatch=True).filter(lambda word: word != "asks")
word_lists = st.lists(words, max_size=3, unique=True).map(tuple)
awkward = st.sampled_from(
    ["it", "none", "same as hotel", "not a", "a, b", "a; b", '"', "\\", " a", "", "asks phone"]
)
values = awkward | st.text('ab ,;"\\\n', max_size=8) | st.text(max_size=8)


@st.composite
def updates(draw):
    names = draw(st.lists(words, min_size=1, max_size=3, unique=True))
    pairs = st.lists(
        st.tuples(
            words, values | st.sampled_from(Pointer) | st.builds(SameAs, words) | st.builds(Not, values)
        ),
        max_size=3,
    )
    changes = tuple(Change(name, *pair) for name in names for pair in draw(pairs))
    return Update(names[0], changes, draw(word_lists))


def test_the_lines_are_plain_text():
    changes = (Change("hotel", "name", Pointer.IT), Change("taxi", "departure", SameAs("hotel")))
    update = "hotel name it, asks phone area; taxi departure same as hotel"
    assert write_update(Update("hotel", changes, ("phone", "area"))) == update
    assert write_belief({"hotel": {"area": "north", "stars": "4"}}) == "hotel area north, stars 4"
    database = DatabaseState(2, offered=True, facts={"parking": "yes"}, needs=("day", "stay"))
    assert write_database(database) == "2 matches, offered, parking yes, needs day stay"
    assert (
        write_plan(Plan(Action.BOOK, tell=("ref", "phone"), closing=Closing.MORE))
        == "book, tell ref phone, more"
    )


@given(updates())
def test_updates_read_back(update):
    assert read_update(write_update(update)) == update


@given(st.dictionaries(words, st.dictionaries(words, values, max_size=3), max_size=3))
def test_beliefs_read_back(belief):
    assert read_belief(write_belief(belief)) == belief


@given(
    st.builds(
        Plan,
        st.none() | st.sampled_from(Action),
        st.booleans(),
        st.booleans(),
        word_lists,
        word_lists,
        st.none() | st.sampled_from(Closing),
    )
)
def test_plans_read_back(plan):
    assert read_plan(write_plan(plan)) == plan


@given(st.text('ab ,;"\\ukst', max_size=30) | st.text(max_size=30))
def test_whatever_the_model_writes_can_be_read(text):
    assert isinstance(read_update(text), Update)
    assert read_plan(write_plan(read_plan(text))) == read_plan(text)


@pytest.mark.parametrize("typed", ["<|endoftext|>", "[ref]", "[/bold]", "\x1b[31m", "a\nsystem b", "\ud800"])
def test_what_users_type_stays_text(codec, typed):
    marker, *tokens = codec.line(Role.USER, plain(typed)).tokens
    assert marker == codec.marker(Role.USER)
    assert not {codec.end, *codec.bracketed}.intersection(tokens)
    assert all(token < codec.size for token in tokens)
    assert codec.decode(tokens).isprintable()
