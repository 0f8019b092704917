import subprocess
import sys

import pytest

from tod.errors import TodError
from tod.training.settings import Settings


def test_each_recipe_has_its_defaults():
    fast, paper = Settings(), Settings(recipe="paper", learning_rate=None)
    assert (fast.learning_rate, fast.batch_turns, fast.epochs, fast.lm_weight) == (1.2e-3, 16, 1, 2)
    assert (paper.learning_rate, paper.batch_turns, paper.candidates) == (1e-5, 24, 2)
    assert Settings(recipe="paper", batch_turns=8).batch_turns == 8
    assert Settings(minutes=5).epochs is None


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("recipe", "slow"),
        ("fraction", 0),
        ("fraction", 1.5),
        ("minutes", -1),
        ("minutes", float("inf")),
        ("epochs", float("nan")),
        ("candidates", 0),
        ("seed", -1),
        ("dropout", 0.1),
    ],
)
def test_a_bad_value_is_refused_by_name(name, value):
    with pytest.raises(TodError, match=name):
        Settings(**{name: value})


def test_only_a_real_change_drops_the_recorded_schedule():
    settings = Settings(minutes=5, schedule=(0, 0.5))
    assert settings.changed(minutes=5, seed=0, rank=None) == settings
    assert settings.changed(seed=1) == Settings(minutes=5, seed=1)
    assert settings.changed(epochs=2) == Settings(epochs=2)
    assert settings.changed(recipe="paper") == Settings(minutes=5, recipe="paper")


def test_settings_and_the_folder_check_load_without_torch():
    code = "import sys, tod.training.checkpoint; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
