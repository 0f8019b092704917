import random

from tod.corpus.script import Script
from tod.text.roles import Role
from tod.training.example import NO_LOSS
from tod.training.settings import Settings
from tod.training.source import ScriptSource


def make(corpus, codec, scripts=None, **settings):
    return ScriptSource(scripts or corpus.scripts("train"), corpus.domains, Settings(**settings), codec, 1024)


def roles(tokens, codec):
    return [Role(token - codec.size).name.lower() for token in tokens if token >= codec.size]


def test_only_generated_lines_have_targets(corpus, codec):
    source = make(corpus, codec)
    example = source.draw(4, random.Random(0))[0]
    targets = [target for target in example.targets if target != NO_LOSS]
    ends = [i for i, target in enumerate(targets) if target == codec.end]
    texts = [codec.decode(targets[start + 1 : end]) for start, end in zip([-1, *ends], ends, strict=False)]
    assert texts[:3] == ["attraction type museum", "offer", "yes, [name] is in the [area]."]
    assert set(targets) <= set(source.vocabulary())
    for target, following in zip(example.targets, example.tokens[1:], strict=False):
        assert target in (NO_LOSS, codec.end, following)


def test_rivals_have_the_true_answers_form_but_differ(corpus, codec):
    source = make(corpus, codec, candidates=3)
    for index in range(len(source)):
        for example in source.draw(index, random.Random(index)):
            for choice in example.choices:
                true = example.tokens[choice.start : choice.end]
                assert len(choice.rivals) == 2
                for tokens in (true, *(rival.tokens for rival in choice.rivals)):
                    assert roles(tokens, codec) in (["plan", "system"], ["plan", "outcome", "system"])
                assert all(rival.tokens != true for rival in choice.rivals)


def test_the_papers_stream_has_no_update_or_plan(corpus, codec):
    example = make(corpus, codec, recipe="paper").draw(0, random.Random(0))[0]
    assert set(roles(example.tokens, codec)) == {"user", "belief", "database", "system"}
    assert roles(example.choices[0].rivals[0].tokens, codec) == ["system"]


def test_a_long_dialogue_is_cut_and_each_turn_learned_once(corpus, codec):
    turns = tuple(turn for script in corpus.scripts("train") for turn in script.turns)
    examples = make(corpus, codec, [Script("long", turns)]).draw(0, random.Random(0))
    assert len(examples) > 2
    assert sum(len(example.choices) for example in examples) == len(turns)
    assert all(roles(example.tokens, codec)[0] == "recap" for example in examples[1:])
    for example in examples:
        assert len(example.tokens) <= 1024
        assert all(choice.start + len(choice.rivals[0].tokens) <= 1024 for choice in example.choices)


def test_a_fraction_is_fixed_and_nested(corpus, codec):
    def streams(**settings):
        source = make(corpus, codec, **settings)
        return {tuple(source.draw(i, random.Random(0))[0].tokens) for i in range(len(source))}

    assert len(streams(fraction=0.25)) == 3
    assert streams(fraction=0.25, seed=1) == streams(fraction=0.25, seed=2) < streams(fraction=0.5)
