import json

import pytest
import torch
from fixtures.made_up_streams import VOCABULARY, disturb
from huggingface_hub.errors import LocalEntryNotFoundError, RemoteEntryNotFoundError
from safetensors.torch import load_file
from transformers import GPT2Model

from tod.errors import TodError
from tod.model.folder import SavedModel, load_model, save_model
from tod.model.network import DialogueModel
from tod.training.settings import Settings


def saved(base, folder, recipe="fast"):
    model = disturb(DialogueModel(Settings(base=base, rank=4, recipe=recipe)))
    model.cut_vocabulary(VOCABULARY)
    save_model(model, folder)
    return model


def scores(model):
    places = torch.arange(20)[None]
    tokens = model.gpt2.config.vocab_size + 7 - places  # markers, then words
    return model.score(model(tokens, places % 3, places, torch.ones(1, 20, 20, dtype=torch.bool).tril()))


@pytest.mark.parametrize("recipe", ["fast", "paper"])
def test_a_loaded_model_is_a_plain_gpt2_with_the_same_outputs(base, tmp_path, recipe):
    model = saved(base, tmp_path, recipe)
    loaded = load_model(tmp_path, "cpu", torch.float32)
    torch.testing.assert_close(scores(loaded), scores(model))
    assert loaded.gpt2.state_dict().keys() == GPT2Model.from_pretrained(base).state_dict().keys()
    assert loaded.vocabulary.tolist() == [*VOCABULARY, loaded.codec.end]
    assert loaded.settings == model.settings
    assert not loaded.training


@pytest.mark.parametrize("recipe", ["fast", "paper"])
def test_weights_read_one_by_one_equal_those_that_peft_merges(base, tmp_path, recipe):
    saved(base, tmp_path, recipe)
    model = SavedModel(tmp_path)
    merged = model.module("cpu", torch.float32).gpt2.state_dict()
    torch.testing.assert_close({name: model.weight(name) for name in merged}, dict(merged))


def test_adapters_are_merged_before_the_cast(base, tmp_path):
    saved(base, tmp_path)
    exact, cast = (load_model(tmp_path, "cpu", dtype).gpt2 for dtype in (torch.float32, torch.bfloat16))
    torch.testing.assert_close(cast.state_dict(), exact.bfloat16().state_dict(), rtol=0, atol=0)


def test_the_fast_recipe_saves_only_what_trains(base, tmp_path):
    saved(base, tmp_path)
    names = load_file(next(tmp_path.glob("*.safetensors"))).keys()
    others = {name for name in names if "lora_" not in name and "ln_" not in name}
    assert others == {"markers", "speakers", "next_utterance", "vocabulary"}
    assert sum("lora_A" in name for name in names) == 2 * 4


def edit(change):
    def spoil(record, weights):
        record.write_text(json.dumps(change(json.loads(record.read_text()))))

    return spoil


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (edit(lambda record: record | {"format": 2}), "Upgrade tod"),
        (edit(lambda record: []), "no format version"),
        (edit(lambda record: {"format": 1}), "lacks its settings"),
        (edit(lambda record: record | {"settings": record["settings"] | {"rank": 5}}), "don't fit"),
        (lambda record, weights: record.write_text("{"), "can't be read"),
        (lambda record, weights: weights.unlink(), "missing"),
        (lambda record, weights: weights.write_bytes(weights.read_bytes()[:-1]), "damaged"),
        (lambda record, weights: record.rename(record.with_name("checkpoint.json")), "unfinished.*--resume"),
        (lambda record, weights: record.unlink(), "no trained model.*tod train"),
    ],
)
def test_a_spoiled_folder_is_refused(base, tmp_path, spoil, message):
    saved(base, tmp_path)
    spoil(tmp_path / "model.json", next(tmp_path.glob("*.safetensors")))
    with pytest.raises(TodError, match=message):
        load_model(tmp_path)


def test_an_untuned_gpt2_is_refused_with_the_command_that_trains_it(base):
    with pytest.raises(TodError, match=r"not trained for dialogue.*tod train --base"):
        load_model(base)


def test_a_hub_name_is_downloaded(base, tmp_path, monkeypatch):
    model, asked = saved(base, tmp_path), []

    def download(name, file, **options):
        asked.append(file)
        return str(tmp_path / file)

    monkeypatch.setattr("huggingface_hub.hf_hub_download", download)
    assert torch.equal(load_model("someone/model", "cpu", torch.float32).markers, model.markers)
    assert sorted(asked) == sorted(file.name for file in tmp_path.iterdir())


@pytest.mark.parametrize(
    ("error", "message"),
    [(RemoteEntryNotFoundError, "not trained for dialogue"), (LocalEntryNotFoundError, "no trained model")],
)
def test_a_hub_name_without_a_model_is_refused(monkeypatch, error, message):
    def download(*args, **options):
        raise error.__new__(error)  # its constructor wants a real response

    monkeypatch.setattr("huggingface_hub.hf_hub_download", download)
    with pytest.raises(TodError, match=message):
        load_model("someone/model")
