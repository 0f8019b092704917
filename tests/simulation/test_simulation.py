import random
from dataclasses import replace

import pytest

from tod.replies.plain import SENTENCES
from tod.simulation import teacher
from tod.simulation.audit import Auditor, gives
from tod.simulation.measure import summarize
from tod.simulation.names import made_up_name, made_up_place
from tod.simulation.phrasing import MEASURING, TRAINING
from tod.simulation.towns import made_up_domain, made_up_town
from tod.text.grammar import read_grammar
from tod.text.plan import Outcome


def trials(domains, codec, count):
    return [teacher.generate(domains, codec, 4096, str(seed))[1] for seed in range(count)]


def test_an_agent_that_understands_everything_satisfies_every_user(town, codec):
    done = trials(town, codec, 60)
    done += [
        each for make in (made_up_town, made_up_domain) for each in trials(make(random.Random(0)), codec, 15)
    ]
    summary = summarize(done)
    assert (summary["success"], summary["false_statements"], summary["unrequested_bookings"]) == (100, 0, 0)
    replies = [reply for each in done for reply in each.replies]
    assert {reply.answer.outcome for reply in replies} == {None, *Outcome}
    assert not any(reply.draft.owed() for reply in replies)  # The plain sentences pass the check themselves.


def test_a_seed_gives_the_same_dialogue(town, codec):
    first, second = ([r.message for each in trials(town, codec, 5) for r in each.replies] for _ in range(2))
    assert first == second


def test_an_agent_that_stores_the_wrong_party_fails(town, codec, monkeypatch):
    from tod.booking.store import Store

    save = Store.save

    def miscount(self, booking, capacity):
        return save(self, replace(booking, details=booking.details | {"people": "99"}), capacity)

    monkeypatch.setattr(Store, "save", miscount)
    done = trials({"hotel": town["hotel"]}, codec, 10)
    assert all(each.failure for each in done if any(reply.booking for reply in each.replies))
    assert summarize(done)["success"] < 50


@pytest.mark.parametrize(
    "lie",
    [
        "Pennant Lofts has parking.",
        "Pennant Lofts is in the north.",
        "Pennant Lofts has 5 stars.",
        "Its phone number is 01632 960999.",
        "I have booked Pennant Lofts.",
        "Your reference is BB2BBBBB.",
        "That is cancelled.",
    ],
)
def test_the_audit_finds_a_false_statement(say, town, store, lie):
    reply = say("pennant lofts", "hotel name pennant lofts")
    assert not list(Auditor(town, store).false_statements(reply))
    assert list(Auditor(town, store).false_statements(replace(reply, text=lie)))


def test_a_fact_counts_as_given_only_with_its_true_value(town):
    hotel = town["hotel"]
    [row] = hotel.rows_named("pennant lofts")
    assert gives("It has no parking.", hotel, row, "parking")
    assert not gives("It has parking.", hotel, row, "parking")
    assert not gives("It has 12 stars.", hotel, row, "stars")


def test_measuring_shares_no_sentence_template_with_training():
    def sentences(path):
        rules = read_grammar(path).rules
        return {
            each
            for rule in rules
            if not rule.startswith("after")
            for each in rules[rule]
            if each.count(" ") > 3
        }

    training, measuring = sentences(TRAINING), sentences(MEASURING)
    assert len(measuring) > 150
    assert len(training & measuring) == 0


def test_training_never_sees_the_sample_towns_names(town):
    rng = random.Random(0)
    seen = {make(rng) for make in (made_up_name, made_up_place) for _ in range(50_000)}
    wording = TRAINING.read_text() + SENTENCES.read_text()
    own = {
        row.values.get(slot)
        for domain in town.values()
        for row in domain.rows
        for slot in ("name", "departure")
    }
    assert not [name for name in own if name and (name in seen or name in wording)]


def test_a_grammar_leaves_its_values_as_text(tmp_path):
    (tmp_path / "g.yaml").write_text('a: ["{hi|yo} <b>, $x"]\nb: [there]')
    assert read_grammar(tmp_path / "g.yaml").say("absent", "a", x="{<b>|$x}") == "hi there, {<b>|$x}"
