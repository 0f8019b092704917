import random

from tod.agent.conversation import Answer
from tod.corpus.script import Script, ScriptTurn
from tod.text.plan import Plan
from tod.text.roles import Role
from tod.text.update import read_update
from tod.training.example import NO_LOSS
from tod.training.generated import WithGenerated
from tod.training.settings import Settings
from tod.training.source import ScriptSource
from tod.training.swapping import SwappingCodec


def test_generated_dialogues_make_up_their_share_and_follow_the_seed(corpus, codec):
    settings = Settings(generated=0.25)
    recorded = ScriptSource(corpus.scripts("train"), corpus.domains, settings, codec, 1024)
    source = WithGenerated(recorded, corpus.domains, settings, codec, 1024)
    assert (len(recorded), len(source)) == (12, 16)
    assert source.draw(3, random.Random(0)) == recorded.draw(3, random.Random(0))
    assert source.draw(15, random.Random(0)) == source.draw(15, random.Random(0))
    assert source.draw(15, random.Random(0)) != source.draw(15, random.Random(1))
    assert all(len(each.tokens) <= 1024 and each.choices for each in source.draw(15, random.Random(2)))


def test_a_swapped_value_is_the_same_in_the_message_and_the_state(domains, codec):
    message, update = "the saffron door at 19:00 on friday", "restaurant name saffron door, time 19:00"
    turn = ScriptTurn(message, read_update(update), Answer("restaurant", Plan(), None, "ok", ()), {}, {})
    times = set()
    for seed in range(10):
        swapping = SwappingCodec(codec, Script("s", (turn,)), domains, random.Random(seed))
        name, time = (each.value for each in read_update(swapping.line(Role.UPDATE, update).text).changes)
        assert name != "saffron door"
        assert swapping.line(Role.USER, message).text == f"the {name} at {time} on friday"
        assert swapping.line(Role.BELIEF, update).text == f"restaurant name {name}, time 19:00"
        times.add(time)
    assert len(times) > 3


def test_beside_edited_recordings_only_unrecorded_wording_is_learned(corpus, codec):
    def taught(edited):
        settings = Settings(generated=0.25, edited=edited)
        recorded = ScriptSource(corpus.scripts("train"), corpus.domains, settings, codec, 1024)
        source = WithGenerated(recorded, corpus.domains, settings, codec, 1024)
        targets = (token for each in source.draw(15, random.Random(1)) for token in each.targets)
        return codec.decode([token for token in targets if token not in (NO_LOSS, codec.end)])

    assert "[details]" in taught(True)
    assert "have a" not in taught(True)
    assert len(taught(True)) < len(taught(False))
