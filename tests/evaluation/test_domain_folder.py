import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

import tod.town
from tod.agent.agent import Agent
from tod.commands import app
from tod.corpus.folder import DomainCorpus
from tod.errors import TodError
from tod.evaluation.domain import evaluate

TOWN = Path(tod.town.__file__).parent


def dialogue(name="dinner"):
    row = tod.town.load_town()["restaurant"].rows[0].values
    return f"""\
dialogue: {name}
today: 2027-01-06
user: {row["food"]} food, please. What's the phone number?
state: food {row["food"]}, asks phone
system: {row["name"]} is one. Call {row["phone"]}.
user: book it for 2 people tomorrow at 7pm
state: name {row["name"]}, food {row["food"]}, day tomorrow, time 7pm, people 2
system: Booked. Your reference is KX4T9MPD.
outcome: booked
"""


@pytest.fixture
def folder(tmp_path):
    folder = shutil.copytree(TOWN / "restaurant", tmp_path / "restaurant")
    (folder / "dialogues").mkdir()
    (folder / "dialogues" / "dev.txt").write_text(dialogue() * 2)
    return folder


def run(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def test_scripts_follow_the_files(folder):
    before = DomainCorpus(folder)
    fingerprint = before.fingerprint
    assert [script.id for script in before.held_out()] == ["dinner", "dinner~2"]
    (folder / "dialogues" / "dev.txt").write_text(dialogue("Lunch"))
    after = DomainCorpus(folder)
    assert [script.id for script in after.held_out()] == [after.find("lunch").id] == ["Lunch"]
    assert after.fingerprint != fingerprint


def test_a_folder_of_domains_has_the_dialogues_of_each_and_its_own(folder):
    shutil.copytree(TOWN / "hotel", folder.parent / "hotel")
    (folder.parent / "dialogues").mkdir()
    (folder.parent / "dialogues" / "dev.txt").write_text("user: a hotel\nstate: hotel area north\nsystem: ok")
    ids = [script.id for script in DomainCorpus(folder.parent).scripts("dev")]
    assert ids == ["dev-1", "restaurant/dinner", "restaurant/dinner~2"]


def test_a_split_with_no_files_needs_no_spacy(folder):
    code = (
        "import sys; from tod.corpus.folder import DomainCorpus\n"
        f"print(len(DomainCorpus({str(folder)!r}).scripts('train')), 'spacy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "0 False\n"


def test_the_command_reports_as_it_does_for_multiwoz(folder, trained, tiny_archive, tmp_path):
    options = ["--model", trained, "--decoding", "greedy", "--limit", "1", "--json"]
    [ours] = json.loads(run("evaluate", folder, *options, "--predictions", tmp_path / "p.json"))
    [theirs] = json.loads(run("evaluate", "--data", tiny_archive, *options))
    assert ours.keys() == theirs.keys()
    assert [ours["human"][key] for key in ("inform", "success", "bleu", "dialogues")] == [100, 100, 100, 1]
    [turns] = json.loads((tmp_path / "p.json").read_text()).values()
    assert [list(turn) for turn in turns] == [["response", "state", "active_domains"]] * 2


def test_python_gets_a_reason_for_each_failure(folder, trained):
    corpus = DomainCorpus(folder)
    agent = Agent(trained, corpus.domains)
    [result] = evaluate(agent, corpus, corpus.held_out(), ["oracle"], ["greedy"], ranking=False)
    assert len(result.failures) == round(2 * (1 - result.scores.success / 100))
    assert result.next_utterance_accuracy is None


def test_inspect_shows_a_typed_dialogue(folder, base):
    rows = [line.split()[:2] for line in run("inspect", "dinner", folder, "--base", base).splitlines()]
    assert ["outcome", "booked"] in rows


@pytest.mark.parametrize(
    ("command", "options", "message"),
    [
        (["evaluate"], ["--split", "test"], r"no test dialogues. Put some in .*test\.txt.* tod simulate"),
        (["inspect", "supper"], [], "has no dialogue 'supper'. Its ids include 'dinner'"),
    ],
)
def test_mistakes_are_named(folder, command, options, message):
    with pytest.raises(TodError, match=message):
        run(*command, folder, *options)
