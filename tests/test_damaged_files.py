"""Each kind of file that a command opens, damaged in each way. The error must name the file."""

import gzip
import json
import random
import shutil
from pathlib import Path

import pytest
from fixtures.archive import zipped
from typer.testing import CliRunner

from tod.commands import app
from tod.errors import TodError

PREDICTIONS = json.dumps({"sng0201": [{"response": "Hello."}] * 20}).encode()
SIMULATE = "simulate salon --model model --dialogues 1"
COMMANDS = {
    "multiwoz.zip": "inspect SNG0201 --data multiwoz.zip",
    "model/model.json": SIMULATE,
    "model/model-e4c6b22ce595.safetensors": SIMULATE,
    "gpt2/config.json": SIMULATE,
    "gpt2/model.safetensors": SIMULATE,
    "gpt2/tokenizer.json": SIMULATE,
    "salon/domain.yaml": SIMULATE,
    "salon/salons.csv": SIMULATE,
    "predictions.json": "score predictions.json --data multiwoz.zip",
    "predictions.json.gz": "compare predictions.json.gz predictions.json --data multiwoz.zip",
    "bookings.sqlite": "bookings list --bookings bookings.sqlite",
}
DAMAGES = {
    "cut short": lambda content: content[:30],
    "noise": lambda content: random.Random(0).randbytes(len(content)),
    "another archive": lambda content: zipped({"notes.txt": b"Hello."}),
    "a web page": lambda content: b"<!doctype html>\n<title>Not found</title>\n",
    "another object": lambda content: b'{"name": "left-pad", "version": 3}',
    "a list": lambda content: b"[1, 2, 3]",
    "deeply nested": lambda content: b"[" * 100_000 + b"]" * 100_000,
}


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch, tiny_archive):
    monkeypatch.chdir(shutil.copytree(Path(__file__).parent / "fixtures/released/0.4.0", tmp_path / "copy"))
    shutil.copy(tiny_archive, "multiwoz.zip")
    Path("predictions.json").write_bytes(PREDICTIONS)
    Path("predictions.json.gz").write_bytes(gzip.compress(PREDICTIONS))


def refusal(command):
    with pytest.raises(TodError) as caught:
        CliRunner().invoke(app, command.split(), catch_exceptions=False)
    return str(caught.value)


@pytest.mark.parametrize("damage", DAMAGES)
@pytest.mark.parametrize("name", COMMANDS)
def test_a_damaged_file_is_named_and_left_as_it_is(name, damage):
    file = Path(name)
    file.write_bytes(content := DAMAGES[damage](file.read_bytes()))
    message = refusal(COMMANDS[name])
    assert file.parts[0] in message or file.name in message
    assert len(message) < 600
    assert file.read_bytes() == content
