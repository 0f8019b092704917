"""Each notebook runs from top to bottom, with its parameters set to a tiny model and corpus."""

import json
import tempfile
from pathlib import Path

import matplotlib
import pytest
from matplotlib import pyplot

from multiwoz.evaluation import evaluate
from multiwoz.scoring.predictions import write_predictions
from tod.agent.agent import Agent

NOTEBOOKS = Path(__file__).parents[1] / "notebooks"


@pytest.fixture
def run(tiny_archive, monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("TOD_MULTIWOZ", str(tiny_archive))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.chdir(NOTEBOOKS)

    def run(name, **parameters):
        names = {}
        for cell in json.loads((NOTEBOOKS / f"{name}.ipynb").read_bytes())["cells"]:
            if cell["cell_type"] == "code":
                exec("".join(cell["source"]), names)
            if "parameters" in cell["metadata"].get("tags", ()):
                assert parameters.keys() <= names.keys()
                names |= parameters
        return names, capsys.readouterr().out

    return run


def test_the_tour_ends_in_a_booking(run):
    names, shown = run("tour")
    assert "update    * restaurant food chinese, area south" in shown
    assert names["reply"].booking.details["time"] == "19:00"


def test_a_new_domain_is_drafted_trained_and_measured(run, trained):
    names, shown = run("new-domain", START=trained, MINUTES=0.001, USERS=1)
    assert "name: salon" in shown
    assert names["figures"]["turns"] > 0
    assert names["summary"]["dialogues"] == 1


@pytest.mark.filterwarnings("ignore:FigureCanvasAgg is non-interactive")
def test_the_results_are_scored_and_plotted(run, corpus, trained, tmp_path):
    matplotlib.use("agg")
    scripts, agent = corpus.scripts("test")[:1], Agent(trained, corpus.domains)
    results = list(evaluate(agent, corpus, scripts, ["predicted", "oracle"], ["greedy"], ranking=False))
    for each in results:
        write_predictions(tmp_path / f"test.{each.scores.state}.greedy.json.gz", each.predictions)
    names, _ = run("results", RESULTS=tmp_path)
    assert names["ours"]["predicted, greedy"].combined == results[0].scores.combined
    assert len(pyplot.get_fignums()) == 3
    ranking, _, variety = (pyplot.figure(number).axes[0] for number in pyplot.get_fignums())
    combined = list(ranking.lines[0].get_xdata())
    assert combined == sorted(combined) and results[0].scores.combined in combined
    assert variety.patches[-1].get_width() == results[0].human.richness.trigrams
