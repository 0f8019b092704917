import json
import re

import pytest
from typer.testing import CliRunner

from tod.commands import app
from tod.errors import TodError


def tod(*arguments, typed=None):
    result = CliRunner().invoke(app, list(map(str, arguments)), typed, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


@pytest.fixture
def tiny(base, bert):
    return "--base", base, "--encoder", bert


@pytest.mark.parametrize("command", ["train", "evaluate", "compare", "chat", "codes"])
def test_help_has_an_example(command):
    assert f"Example: tod voice {command}" in tod("voice", command, "--help")


def test_recap_against_a_baseline(recap, films, tiny, tmp_path):
    tod("voice", "train", films, "--method", "prompt", "--out", tmp_path / "prompt", *tiny)
    scores = [
        json.loads(
            tod("voice", "evaluate", films, "--model", model, "--predictions", tmp_path / name, "--json")
        )
        for model, name in ((tmp_path / "prompt", "a"), (recap, "b"))
    ]
    gains = json.loads(tod("voice", "compare", tmp_path / "a", tmp_path / "b", "--json"))
    before, after = (each["perplexity"]["value"] for each in scores)
    assert (gains["speakers"], gains["replies"]) == (4, 32)
    assert gains["perplexity"]["value"] == pytest.approx(after - before, abs=0.02)
    with pytest.raises(TodError, match="Only RECAP has a retriever"):
        tod("voice", "evaluate", films, "--model", tmp_path / "prompt", "--retriever", "style")


def test_morpheus_from_training_to_its_codes(personas, tiny, tmp_path):
    tod("voice", "train", personas, "--out", tmp_path, "--codebook", "sequential", *tiny)
    assert "persona similarity" in tod("voice", "evaluate", personas, "--model", tmp_path)
    codes = json.loads(tod("voice", "codes", personas, "--model", tmp_path, "--nearest", 2, "--json"))
    assert (len(codes), {len(each["nearest"]) for each in codes}) == (100, {2})
    assert 120 < sum(each["sentences"] for each in codes) <= 128
    assert tod("voice", "chat", "--model", tmp_path, typed="hello\nand you?\n").count("\n") == 2
    with pytest.raises(TodError, match="only a first stage"):
        tod("voice", "chat", "--model", tmp_path / "stage1")


def test_a_folder_of_speakers_is_not_scored_on_what_it_trained(tiny, tmp_path):
    for name in ("a", "b", "new/c"):
        (tmp_path / "speakers" / name).parent.mkdir(exist_ok=True)
        (tmp_path / "speakers" / f"{name}.txt").write_text(f"thank you\nthe hotel {name}\n")
    tod("voice", "train", tmp_path / "speakers", "--out", tmp_path / "m", *tiny)
    with pytest.raises(TodError, match="was trained on these speakers"):
        tod("voice", "evaluate", tmp_path / "speakers", "--model", tmp_path / "m")
    scores = json.loads(
        tod("voice", "evaluate", tmp_path / "speakers/new", "--model", tmp_path / "m", "--json")
    )
    assert (scores["speakers"], scores["replies"]) == (1, 2)


def test_a_chat_answers_each_line_and_repeats_with_a_seed(recap, tmp_path):
    (tmp_path / "voice.txt").write_text("thank you!\n")
    arguments = "voice", "chat", "--model", recap, "--voice", tmp_path / "voice.txt", "--seed", 0, "--json"
    shown = tod(*arguments, typed="a taxi\n\nthe north\n")
    assert ["error" in json.loads(line) for line in shown.splitlines()] == [False, True, False]
    assert tod(*arguments, typed="a taxi\n\nthe north\n") == shown


def test_a_prefix_encoder_for_a_booking_model_of_ones_own(trained, bert, tmp_path, monkeypatch):
    monkeypatch.setattr("tod.voices.booking.training._SAMPLED", 1)
    monkeypatch.setattr("tod.faq.answerer", lambda *_: None)
    own = "--start", trained, "--encoder", bert, "--epochs", 0.001
    tod("voice", "train", "--method", "booking", "--out", tmp_path / "prefix", *own)
    (tmp_path / "voice.txt").write_text("NO PROBLEM\n")
    chat = "chat", "--model", trained, "--voice", tmp_path / "voice.txt", "--json"
    reply = json.loads(tod(*chat, "--voice-model", tmp_path / "prefix", typed="hello\n"))["reply"]
    assert re.match(r"(?:I )?[A-Z']{2,}\b", reply)
    with pytest.raises(TodError, match="only rewords"):
        tod("voice", "chat", "--model", tmp_path / "prefix")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("voice train --out {tmp}/out", "Name DATA"),
        ("voice train {films} --method morpheus --out {tmp}/out", "this data has none"),
        ("voice train {tmp}/absent.zip --out {tmp}/out", "Can't read"),
        ("voice train {tmp}/voice.txt --out {tmp}/out", "is not the zip"),
        ("voice evaluate {films} --model {tmp}", "no voice model"),
        ("voice chat --model {recap}", "Add --voice FILE"),
        ("simulate --model {recap}", "is a voice model"),
        ("voice codes {films} --model {recap}", "Only MORPHEUS"),
        ("voice compare {tmp}/voice.txt {tmp}/voice.txt", "was not written by"),
        ("chat --voice-model {recap}", "Add --voice"),
        ("chat --voice {tmp}/absent.txt", "Can't read the voice"),
    ],
)
def test_a_mistake_is_named(arguments, cause, films, recap, tmp_path):
    (tmp_path / "voice.txt").write_text("hello\n")
    with pytest.raises(TodError, match=cause):
        tod(*(each.format(tmp=tmp_path, films=films, recap=recap) for each in arguments.split()))
