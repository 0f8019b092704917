import json
import shutil

import pytest
import torch
from transformers import GPT2Model

from tod.errors import TodError
from tod.model.device import best_dtype, choose_device
from tod.model.network import DialogueModel
from tod.text.roles import Role, Speaker
from tod.training.settings import Settings


def test_an_untrained_model_computes_what_its_base_does(base):
    model = DialogueModel(Settings(base=base))
    model.prepare_training(torch.device("cpu"), torch.float32)
    tokens = torch.arange(150)[None]
    hidden = model(tokens, tokens % 3, tokens, torch.ones(1, 150, 150, dtype=torch.bool).tril())
    torch.testing.assert_close(hidden, GPT2Model.from_pretrained(base)(tokens).last_hidden_state)


def test_a_marker_starts_as_its_word_and_the_speaker_is_added(base):
    model = DialogueModel(Settings(base=base))
    model.speakers.data[Speaker.STATE] = 1
    (word,) = model.codec.encode(" plan")
    tokens = torch.tensor([word, model.gpt2.config.vocab_size + Role.PLAN])
    embeddings = model.embed(tokens, torch.tensor([Speaker.USER, Speaker.STATE]))
    assert torch.equal(embeddings[0], model.gpt2.wte.weight[word])
    assert torch.equal(embeddings[1], embeddings[0] + 1)


def test_the_vocabulary_is_sorted_with_eos_and_without_markers(base):
    model = DialogueModel(Settings(base=base))
    model.cut_vocabulary([7, 3, 7, model.gpt2.config.vocab_size + Role.USER])
    assert model.vocabulary.tolist() == [3, 7, model.codec.end]


def keep_only_a_pickle(folder):
    torch.save(GPT2Model.from_pretrained(folder).state_dict(), folder / "pytorch_model.bin")
    (folder / "model.safetensors").unlink()


def configure(**changes):
    def change(folder):
        file = folder / "config.json"
        file.write_text(json.dumps(json.loads(file.read_text()) | changes))

    return change


@pytest.mark.parametrize(
    "spoil",
    [
        keep_only_a_pickle,
        configure(model_type="bert"),
        configure(n_layer=3),
        lambda folder: (folder / "config.json").unlink(),
        lambda folder: (folder / "tokenizer.json").unlink(),
        lambda folder: (folder / "model.safetensors").write_bytes(b"cut short"),
    ],
)
def test_an_unusable_base_is_refused(base, tmp_path, spoil):
    spoil(shutil.copytree(base, tmp_path / "base"))
    with pytest.raises(TodError, match="Can't load the base model"):
        DialogueModel(Settings(base=str(tmp_path / "base")))


@pytest.mark.parametrize("name", ["abacus", "cuda:99"])
def test_an_absent_device_is_refused(name):
    with pytest.raises(TodError, match=r"no device.*cpu"):
        choose_device(name)


def test_a_cpu_without_bf16_instructions_gets_fp32(monkeypatch):
    monkeypatch.setattr("platform.machine", lambda: "x86_64")
    monkeypatch.setattr(torch.cpu, "_is_avx512_bf16_supported", lambda: False)
    assert best_dtype(torch.device("cpu")) == torch.float32
