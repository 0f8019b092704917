"""Whatever the model writes, a turn ends in a true reply, and an idle message books nothing."""

import random
from itertools import repeat

import pytest
from fixtures.scripted import ScriptedChat

from tod.booking.store import Store
from tod.simulation.audit import Auditor

REQUESTS = [
    "book kaede on friday at 7pm for 2", "yes", "cancel it", "make it 3 nights", "an hour later",
    "cancel both", "a taxi from the hotel to undertow at 5", "a return",
    "a train to kelderby from marlowick tomorrow for 1",
    "book beacon view from friday to sunday for me and my wife and a taxi there", "change it to the 31st",
]  # fmt: skip
IDLE = [
    "kaede, friday, 7pm, 2 people?", "the second", "another", "not thai", "what have i booked",
    "is there parking?",
    "from marlowick to kelderby on monday?", "0 25:70 2/3 99999", "list them", "a later one", "[ref] \x1b[2J",
]  # fmt: skip
VALUES = [
    "it",
    "second",
    "last",
    "another",
    "none",
    "dontcare",
    "same as hotel",
    "same as x",
    "later",
    "not a",
]
PLAN = [
    "book",
    "change",
    "cancel",
    "offer",
    "list",
    "nomatch",
    "tell ref details phone parking car",
    "ask day area",
]
PLAN += ["confirm book", "confirm cancel", "propose", "bye", "help", "amend", "invalid", "lack fee"]
SENTENCES = [
    "i have booked [name] [details].", "your reference is [ref].", "it has parking.", "there are [choice].",
    "[name] or [name] in the [area]?", "it is cancelled.", "there is nothing.",
    "[id] at [leave] [instead].", "[",
]  # fmt: skip


def noise(town, message, rng):
    domain = rng.choice(list(town.values()))
    words = [*VALUES, *message.replace(",", "").split() * 2]
    pairs = [f"{slot} {rng.choice(words)}" for slot in domain.schema.slots if rng.random() < 0.4]
    asks = f"asks {rng.choice([*domain.schema.slots, 'ref', 'choice', 'other'])}" * (rng.random() < 0.3)
    update = f"{domain.name} {', '.join([*pairs, asks])}"
    return repeat(update), ", ".join(rng.sample(PLAN, 3)), " ".join(rng.sample(SENTENCES, 3))


@pytest.mark.parametrize("seed", range(40))
def test_noise_from_the_model_does_no_harm(town, codec, seed):
    rng, store = random.Random(seed), Store(":memory:")
    say, auditor = ScriptedChat(town, codec, store), Auditor(town, store)
    for _ in range(25):
        message = rng.choice(REQUESTS + IDLE if seed % 3 else IDLE)
        reply = say(message, *noise(town, message, rng))
        assert reply.text
        assert "[" not in reply.text
        assert not list(auditor.false_statements(reply))
    assert seed % 3 or not store.bookings()
