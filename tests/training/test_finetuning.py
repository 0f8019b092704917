import json
import random
import re
import shlex
import shutil
import signal
from pathlib import Path

import pytest
from fixtures.shapes import COTTAGE, FERRY, SALON, SHOW, domains_of
from typer.testing import CliRunner

import tod
from tod.commands import app
from tod.corpus.folder import DomainCorpus
from tod.errors import TodError
from tod.model.folder import SavedModel
from tod.simulation.lookalikes import Lookalikes
from tod.simulation.teacher import generate
from tod.text.update import write_update
from tod.training import finetuning

ROOT = Path(__file__).parents[2]
DIALOGUE = """
dialogue: {0}
today: 2027-01-06
user: a ferry from Alton to SK the day after tomorrow, for {0} people
state: ferry departure alton, destination skerrow, day friday, people {0}
system: There is one that leaves at 6:50 am on January 8th.
user: what else is there?
system: Another leaves at 9:30 am.
user: I'll take that
state: ferry departure alton, destination skerrow, day friday, people {0}, leave 09:30
system: All done.
outcome: booked
"""


def run(command, typed=None):
    result = CliRunner().invoke(app, shlex.split(command), input=typed, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result


@pytest.fixture(autouse=True)
def few_generated(monkeypatch):
    monkeypatch.setattr(finetuning, "_GENERATED_DIALOGUES", 5)


@pytest.fixture
def ferry(tmp_path):
    folder = tmp_path / "ferry"
    (folder / "dialogues").mkdir(parents=True)
    (folder / "domain.yaml").write_text(FERRY[0])
    (folder / "ferries.csv").write_text(FERRY[1])
    (folder / "dialogues" / "train.txt").write_text("".join(map(DIALOGUE.format, (1, 2, 3))))
    (folder / "dialogues" / "dev.txt").write_text(DIALOGUE.format(4))
    return folder


def test_the_tutorial_runs_on_a_tiny_model(trained, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    shutil.copytree(trained, tmp_path / "tiny")
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```sh\n(.*?)```", (ROOT / "docs" / "tutorial.md").read_text("utf-8"), re.DOTALL)
    commands = [line.removeprefix("tod ") for block in blocks for line in block.splitlines()]
    init, check, finetune, chat, bookings = commands

    assert "30 rows" in run(init).stdout
    run(check)
    note = run("chat salon --model tiny", "hello\n").stderr
    assert "wasn't trained for the domain 'salon'" in note
    assert "tod finetune salon --out" in note
    printed = run(finetune.replace("--minutes 10", "--minutes 0.01 --model tiny --dialogues 1")).stdout
    assert "1 simulated dialogues: success" in printed
    shutil.rmtree("tiny")  # The adapter is self-contained.
    talked = run(f"{chat} --json", "a salon in Brindlemouth\n")
    assert "error" not in json.loads(talked.stdout)
    assert json.loads(talked.stdout)["reply"]
    assert talked.stderr == ""
    run(bookings)


def test_one_model_serves_a_new_domain_and_multiwoz(trained, ferry, tiny_archive, tmp_path):
    out, data = tmp_path / "both", f"--data {tiny_archive}"
    command = (
        f"finetune {ferry} multiwoz {data} --model {trained} --out {out} --minutes 0.01 --dialogues 1 --json"
    )
    results = json.loads(run(command).stdout)["results"]
    assert [each["held_out"]["dialogues"] for each in results.values()] == [1, 1]
    assert {*SavedModel(out).vocabulary.tolist()} >= {*SavedModel(trained).vocabulary.tolist()}
    assert run(f"chat {ferry} multiwoz {data} --model {out}", "hello\n").stderr == ""


def test_a_plain_gpt2_can_be_the_start_and_then_knows_only_its_domain(base, ferry, tmp_path):
    settings = finetuning.finetuning_settings(base, minutes=0.005)
    assert (settings.start, settings.base) == (None, base)
    finetuning.finetune([DomainCorpus(ferry)], settings, tmp_path / "out", shots=0)
    assert tod.load(ferry, tmp_path / "out").untrained is None
    with pytest.warns(UserWarning, match="wasn't trained for the domain 'restaurant'"):
        tod.load(model=tmp_path / "out")


@pytest.mark.parametrize(("shots", "recorded"), [(0, []), (2, [2]), (9, [3]), (None, [3])])
def test_shots_limit_the_recorded_dialogues(ferry, trained, codec, shots, recorded):
    settings = finetuning.finetuning_settings(trained, minutes=1)
    *own, _ = parts = list(finetuning._parts(DomainCorpus(ferry), shots, settings, codec, 1024))
    assert [len(source) for source, _ in own] == recorded
    assert sum(share for _, share in parts) == 1


def test_an_empty_table_is_refused(ferry, trained, tmp_path):
    (ferry / "ferries.csv").write_text("From,To,Day,Leave\n")
    with pytest.raises(TodError, match=r"ferries\.csv has no rows"):
        run(f"finetune {ferry} --model {trained} --out {tmp_path / 'out'}")


def test_typed_dialogues_are_labelled_with_pointers_and_dates(ferry):
    turns = DomainCorpus(ferry).scripts("dev")[0].turns
    assert [write_update(turn.update) for turn in turns] == [
        "ferry departure alton, destination skerrow, day day after tomorrow, people 4",
        "ferry id another",
        "ferry leave it",
    ]
    assert turns[0].answer.reply.endswith("leaves at [leave] on [day].")
    assert [turn.answer.entities for turn in turns] == [(0,), (1,), ()]
    assert turns[2].answer.outcome == "booked"


@pytest.mark.parametrize("shape", [SALON, FERRY, SHOW, COTTAGE])
def test_the_teacher_serves_tables_of_every_shape(shape, codec):
    [(name, domain)] = domains_of(shape).items()
    lookalikes = Lookalikes(domain)
    trials = [generate({name: lookalikes.draw(random.Random(i))}, codec, 1024, str(i))[1] for i in range(20)]
    assert sum(not trial.failure for trial in trials) >= 18
    assert not [each for trial in trials for each in trial.false_statements]


def test_a_large_table_is_sampled_with_its_values_intact():
    rows = "".join(f"Show {i},{1 + i % 28:02}/02/2027,19:30\n" for i in range(2000))
    domain = domains_of(SHOW, lambda table: table + rows)["show"]
    sample = Lookalikes(domain).draw(random.Random(0))
    assert 20 <= len(sample.rows) <= 160
    assert {row.values["day"] for row in sample.rows} <= {row.values["day"] for row in domain.rows}


def test_an_interrupted_run_resumes(ferry, trained, tmp_path, monkeypatch):
    command = f"finetune {ferry} --model {trained} --out {tmp_path / 'out'} --minutes 0.005 --dialogues 0"
    with monkeypatch.context() as patch:
        patch.setattr("tod.training.run._save", lambda *_: signal.raise_signal(signal.SIGINT))
        assert CliRunner().invoke(app, shlex.split(command)).exit_code != 0
    with pytest.raises(TodError, match="unfinished run"):
        run(command)
    with pytest.raises(TodError, match="other data"):
        run(f"{command} --resume --shots 1")
    run(f"{command} --resume")
    assert tod.load(ferry, tmp_path / "out").untrained is None


def test_a_start_that_is_neither_trained_nor_a_gpt2_is_refused(ferry):
    with pytest.raises(TodError, match="is a domain, not a model"):
        finetuning.finetuning_settings(ferry, minutes=1)
