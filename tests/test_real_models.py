"""The real weights on the real corpus, for a few steps."""

import pytest

from multiwoz.corpus import Corpus
from multiwoz.evaluation import evaluate
from tod.agent.agent import Agent
from tod.errors import TodError
from tod.model.base import load_base
from tod.training.run import train
from tod.training.settings import Settings
from tod.training.source import ScriptSource


@pytest.mark.parametrize("name", ["openai-community/gpt2", "distilbert/distilgpt2"])
def test_a_few_steps_on_one_dialogue_teach_its_first_update(name, multiwoz_zip, tmp_path):
    try:
        load_base(name)
    except TodError:
        pytest.skip(f"needs {name} from the Hugging Face Hub")
    corpus = Corpus(multiwoz_zip)
    scripts = [min(corpus.scripts("dev"), key=lambda script: (len(script.turns), script.id))]
    settings = Settings(base=name, epochs=30, batch_turns=1)

    def source(codec, positions):
        return ScriptSource(scripts, corpus.domains, settings, codec, positions)

    train(settings, source, tmp_path)
    [result] = evaluate(Agent(tmp_path, corpus.domains), corpus, scripts, decodings=["greedy"])
    assert result.predictions[scripts[0].id][0]["state"] == scripts[0].turns[0].belief
    assert result.scores.bleu > 15  # The check refuses some of the recorded sentences that it has learned.
