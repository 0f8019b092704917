import pytest

from multiwoz import retraining
from tod.errors import TodError
from tod.model.folder import SavedModel
from tod.training.settings import Settings


def test_the_last_stage_has_the_included_models_settings():
    stages, included = retraining.included_stages(), SavedModel().settings
    budgetless = {"minutes", "epochs", "schedule", "start"}
    assert stages[-1].model_dump(exclude=budgetless) == included.model_dump(exclude=budgetless)
    assert all(stage.epochs and not stage.minutes for stage in stages)


def test_stages_go_on_from_each_other_and_from_an_interruption(corpus, base, tmp_path, monkeypatch):
    stages = [Settings(base=base, rank=2, epochs=0.2, seed=seed) for seed in (0, 1)]
    train, started = retraining.train, []

    def stopping(corpus, settings, out, **options):
        started.append(out)
        if len(started) == 2:
            raise KeyboardInterrupt
        train(corpus, settings, out, **options)

    monkeypatch.setattr(retraining, "train", stopping)
    with pytest.raises(KeyboardInterrupt):
        retraining.retrain(corpus, stages, tmp_path)
    retraining.retrain(corpus, stages, tmp_path)
    assert started == [tmp_path / "stage-1", tmp_path, tmp_path]
    assert SavedModel(tmp_path).settings == stages[1].changed(start=str(tmp_path / "stage-1"))
    with pytest.raises(TodError, match="finished model"):
        retraining.retrain(corpus, stages, tmp_path)
