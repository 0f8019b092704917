import itertools
import json
import random
import shutil
import signal
from pathlib import Path

import pytest
import torch
from fixtures.made_up_streams import MadeUpSource, made_up_example
from torch import nn

from tod.errors import TodError
from tod.model.bundle import MODEL, read_record, read_tensors
from tod.model.folder import load_model
from tod.model.network import DialogueModel
from tod.training import loop
from tod.training.checkpoint import Checkpoint, check_output, saved_settings
from tod.training.loss import next_utterance_accuracy
from tod.training.run import train
from tod.training.settings import Settings


@pytest.fixture
def settings(base):
    return Settings(base=base, rank=4, batch_turns=4, epochs=1.5)


def run(settings, out, source=None, **options):
    return train(settings, source if source is not None else MadeUpSource(), out, device="cpu", **options)


def weights(folder):
    return read_tensors(folder / MODEL, read_record(folder / MODEL))


def assert_same_weights(one, other):
    torch.testing.assert_close(weights(one), weights(other), rtol=0, atol=0)


def interrupt(settings, out, **options):
    source = MadeUpSource(on_draw=lambda count: count == 5 and signal.raise_signal(signal.SIGINT))
    with pytest.raises(KeyboardInterrupt):
        run(settings, out, source, **options)


def set_clock(monkeypatch, ticks):
    clock = itertools.accumulate(itertools.cycle(ticks))
    monkeypatch.setattr(loop, "perf_counter", lambda: next(clock))


def test_markers_speakers_and_head_learn_and_survive_saving(settings, tmp_path):
    settings = settings.changed(epochs=24, learning_rate=0.02)
    figures = run(settings, tmp_path)
    start, model = DialogueModel(settings), load_model(tmp_path, "cpu", torch.float32)
    for name in ("markers", "speakers", "next_utterance"):
        assert not torch.equal(getattr(model, name), getattr(start, name))
        assert torch.equal(getattr(model, name), weights(tmp_path)[name])
    assert torch.equal(model.gpt2.wte.weight, start.gpt2.wte.weight)
    unseen = [made_up_example(random.Random(seed), model.codec.end) for seed in range(10)]
    assert next_utterance_accuracy(load_model(tmp_path), unseen) >= 90
    assert (figures["steps"], figures["turns"], figures["epochs"]) == (96, 384, 24)
    assert json.loads((tmp_path / MODEL).read_text())["training"] == figures
    assert sorted(file.suffix for file in tmp_path.iterdir()) == [".json", ".safetensors"]


def test_speaker_embeddings_can_be_switched_off(settings, tmp_path):
    run(settings.changed(speaker_embeddings=False), tmp_path)
    assert not load_model(tmp_path).speakers.any()


def test_the_paper_recipe_trains_all_weights_on_the_whole_vocabulary(settings, tmp_path):
    settings = settings.changed(recipe="paper")
    run(settings, tmp_path)
    start, model = DialogueModel(settings), load_model(tmp_path, "cpu", torch.float32)
    assert len(model.vocabulary) == model.gpt2.config.vocab_size
    assert not any(map(torch.equal, model.gpt2.parameters(), start.gpt2.parameters()))


def test_each_epoch_sees_each_dialogue_once_in_a_seeded_order(settings, tmp_path):
    sources = [MadeUpSource() for _ in range(2)]
    for seed, source in enumerate(sources):
        run(settings.changed(epochs=2, seed=seed), tmp_path / str(seed), source)
    first, second = sources[0].drawn[:8], sources[0].drawn[8:16]
    assert sorted(first) == sorted(second) == list(range(8))
    assert first != second
    assert sources[0].drawn != sources[1].drawn


@pytest.mark.parametrize("recipe", ["fast", "paper"])
def test_resuming_after_ctrl_c_equals_an_unbroken_run(settings, recipe, tmp_path):
    settings = settings.changed(recipe=recipe, batch_turns=4)
    run(settings, tmp_path / "whole")
    interrupt(settings, tmp_path / "broken")
    source = MadeUpSource()
    run(saved_settings(tmp_path / "broken"), tmp_path / "broken", source, resume=True)
    assert len(source.drawn) == 6 + len(source)  # the rest of the epoch, then all for the drafts
    assert_same_weights(tmp_path / "whole", tmp_path / "broken")


def test_resuming_after_a_kill_at_any_write_equals_an_unbroken_run(settings, tmp_path, monkeypatch):
    """A kill leaves the folder as it is at that moment, so copy it just before each file is replaced."""
    settings, copies, replace = settings.changed(epochs=0.75), [], Path.replace

    def copy_then_replace(scratch, target):
        copies.append(shutil.copytree(tmp_path / "whole", tmp_path / f"killed-{len(copies)}"))
        return replace(scratch, target)

    with monkeypatch.context() as patch:
        patch.setattr(loop, "CHECKPOINT_SECONDS", 0)
        patch.setattr(Path, "replace", copy_then_replace)
        run(settings, tmp_path / "whole")
    assert len(copies) == 10  # two files each: the start, three steps, the model
    for index, copy in enumerate(copies):
        run(settings, copy, resume=index >= 2)  # the first two hold no checkpoint yet
        assert_same_weights(tmp_path / "whole", copy)
        assert len(list(copy.iterdir())) == 2


def test_minutes_count_across_a_resume_and_saved_settings_rerun_them(settings, tmp_path, monkeypatch):
    settings = settings.changed(minutes=1)
    set_clock(monkeypatch, [100, 7, 100, 9])  # only the 7s and 9s fall inside steps
    interrupt(settings, tmp_path / "first")
    figures = run(settings, tmp_path / "first", resume=True)
    assert (figures["steps"], figures["seconds"]) == (8, 64)

    set_clock(monkeypatch, [45])
    run(saved_settings(tmp_path / "first" / MODEL), tmp_path / "again")
    assert_same_weights(tmp_path / "first", tmp_path / "again")


def test_overwrite_keeps_the_old_model_until_the_new_one_is_done(settings, tmp_path):
    run(settings, tmp_path)
    interrupt(settings.changed(seed=1), tmp_path, overwrite=True)
    assert load_model(tmp_path).settings.seed == 0
    run(saved_settings(tmp_path), tmp_path, resume=True)
    assert load_model(tmp_path).settings.seed == 1
    assert len(list(tmp_path.iterdir())) == 2


@pytest.mark.parametrize(
    ("file", "options", "message"),
    [
        ("out/model.json", {}, "finished model.*--overwrite"),
        ("out/model.json", {"resume": True}, "finished model"),
        ("out/checkpoint.json", {}, "unfinished run.*--resume"),
        ("out/checkpoint.json", {"resume": True, "overwrite": True}, "only one"),
        ("other", {"resume": True}, "no run to resume"),
        ("out", {"overwrite": True}, "not a writable folder"),
    ],
)
def test_the_folder_is_checked_before_anything_loads(tmp_path, file, options, message):
    (tmp_path / file).parent.mkdir(exist_ok=True)
    (tmp_path / file).touch()
    with pytest.raises(TodError, match=message):
        check_output(tmp_path / "out", **options)
    with pytest.raises(TodError, match=message):
        run(Settings(base=str(tmp_path)), tmp_path / "out", **options)


def test_resume_refuses_other_data_or_settings(settings, tmp_path):
    interrupt(settings, tmp_path)
    with pytest.raises(TodError, match="other data"):
        run(settings, tmp_path, MadeUpSource(fingerprint="other"), resume=True)
    with pytest.raises(TodError, match="began with seed = 0"):
        run(settings.changed(seed=1), tmp_path, resume=True)


def test_no_data_and_no_run_are_refused(settings, tmp_path):
    with pytest.raises(TodError, match="no dialogues"):
        run(settings, tmp_path, MadeUpSource(size=0))
    with pytest.raises(TodError, match="no run at"):
        saved_settings(tmp_path)


def test_progress_is_plain_lines_without_a_terminal(settings, tmp_path, capsys):
    capsys.readouterr()
    run(settings, tmp_path)
    out, err = capsys.readouterr()
    assert out == ""
    assert len(err.splitlines()) == 2  # the first step and the last
    assert all(word in err for word in ("language model", "next utterance", "turns/s", "tokens/s", "left"))


@pytest.mark.parametrize(
    ("step", "spent", "factor"),
    [(0, 0, 1 / 40), (39, 0.02, 1), (300, 0.3, 1), (650, 0.65, 0.5), (2, 0.2, 1), (930, 0.93, 0.1)],
)
def test_the_rate_warms_up_holds_and_decays(step, spent, factor):
    assert loop.rate_factor(step, spent) == pytest.approx(factor)


class Distance(nn.Module):
    def __init__(self):
        super().__init__()
        self.point = nn.Parameter(torch.zeros(()))

    def forward(self, target):
        return {"loss": (self.point - target) ** 2}


def fit_distance(folder, targets):
    module, checkpoint = Distance(), Checkpoint(folder, Settings(learning_rate=0.1), "")
    loop.fit(module, lambda seen: loop.Step(targets, 1, 1, 1), 100, checkpoint)
    return module.point.item()


def test_the_loop_fits_any_module_with_named_losses(tmp_path):
    assert fit_distance(tmp_path, [1.0, 3.0]) == pytest.approx(2, abs=0.05)


def test_divergence_stops_the_run(tmp_path):
    with pytest.raises(TodError, match="diverged at step 1"):
        fit_distance(tmp_path, [float("nan")])


def test_a_run_can_go_on_from_a_model_and_save_in_half_the_bits(settings, tmp_path):
    run(settings, tmp_path / "first")
    still = settings.changed(start=str(tmp_path / "first"), learning_rate=1e-12, half=True)
    run(still, tmp_path / "second")
    first, second = weights(tmp_path / "first"), weights(tmp_path / "second")
    assert second["markers"].dtype == torch.float16
    for name in first.keys() - {"drafts"}:
        torch.testing.assert_close(second[name].to(first[name].dtype), first[name], rtol=1e-3, atol=1e-6)
    assert load_model(tmp_path / "second", "cpu", torch.float32).markers.dtype == torch.float32
    with pytest.raises(TodError, match="trained with rank = 4"):
        run(still.changed(rank=2), tmp_path / "third")
