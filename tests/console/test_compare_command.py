import io
import json
import shlex
from pathlib import Path

import pytest
from fixtures.archive import SPAN
from fixtures.town import DIALOGUES
from rich.console import Console
from typer.testing import CliRunner

from multiwoz.comparing import Rivals
from multiwoz.scoring.predictions import write_predictions
from multiwoz.source import open_source
from tod.commands import app
from tod.console.judging import judge
from tod.errors import TodError

TURNS = sum(len(turns) for _, turns in DIALOGUES["test"].values())
STUDY = ("good.json", "poor.json.gz", "--judge", "j.jsonl")


def write(file, turn, split="test", without=None):
    predictions = {
        f"{name}.json": [turn(SPAN.sub(r"[\1]", reply)) for *_, reply in turns]
        for name, (_, turns) in DIALOGUES[split].items()
        if name != without
    }
    write_predictions(Path(file), predictions)


@pytest.fixture
def tod(tiny_archive, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TOD_MULTIWOZ", str(tiny_archive))
    monkeypatch.setenv("COLUMNS", "80")
    write("good.json", lambda reply: {"response": reply})
    write("poor.json.gz", lambda _: {"response": "i do n't know ."})

    def run(*arguments, typed=None):
        arguments = ["compare", "--resamples", "100", *arguments]
        result = CliRunner().invoke(app, arguments, input=typed, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result

    return run


def test_the_test_prints_a_table_and_a_hint_that_works(tod):
    *lines, hint = tod("good.json", "poor.json.gz", typed="1\n").stdout.splitlines()
    rows = {line.split()[0]: line.split()[1:] for line in lines if line.strip()}
    assert rows["Success"] == ["100.0", "0.0", "+100.0", "+100.0", "to", "+100.0", "0.2500", "neither"]
    assert not list(Path().glob("*.jsonl"))
    assert "Pair 1 of" in tod(*shlex.split(hint.partition("tod compare")[2])).stdout


def test_json_is_alone_on_standard_output_and_names_what_is_unlike(tod):
    write("part.json", lambda reply: {"response": reply, "state": {}}, without="MUL0203")
    done = tod("good.json", "part.json", "--json")
    result = json.loads(done.stdout)
    assert (result["dialogues"], result["states"]) == (2, {"a": "oracle", "b": "predicted"})
    assert result["bleu"] == {"a": 100, "b": 100, "difference": 0, "interval": [0, 0], "p": 1}
    assert result["inform"]["difference"] == 100
    for expected in ("A has 3 and B has 2", "favours A"):
        assert done.stderr.count(expected) == sum(expected in text for text in result["warnings"]) == 1


def test_a_judge_sees_the_dialogue_so_far_and_no_system(tod):
    pair = Rivals(Path("good.json"), Path("poor.json.gz")).study(Path("j.jsonl")).pending()[0]
    _, turns = DIALOGUES["test"][pair.dialogue.upper()]
    judging = tod(*STUDY, "--json", typed="1\n2\n").stderr.partition("To go on")[0]
    assert not any(word in judging for word in ("good.json", "poor", "%", "n't know"))
    screen = " ".join(judging.partition("Pair 2")[0].split())
    assert [user in screen for user, *_ in turns] == [n <= pair.turn for n in range(len(turns))]
    assert screen.count(" system ") == pair.turn
    assert "reply 1 {} reply 2 {}".format(*pair.replies) in screen


def test_judging_resumes_to_the_end_with_the_files_in_either_order(tod):
    pairs = Rivals(Path("good.json"), Path("poor.json.gz")).study(Path("j.jsonl")).pending()
    best = ["2\n" if pair.replies[0] == "I do not know." else "1\n" for pair in pairs]
    first = tod(*STUDY, typed=b"\xef\xbb\xbfT\n\n\xff\nskip\n" + best[2].encode() + b"q\n1\n").stdout
    assert first.count("is not an answer") == 1
    assert "don't show a preference" in first and f"Left to judge: {TURNS - 3}." in first
    second = tod("poor.json.gz", "good.json", "--judge", "j.jsonl", "--json", typed="".join(best[3:]))
    tally = json.loads(second.stdout)
    assert (tally["b"]["wins"], tally["a"]["wins"]) == (TURNS - 2, 0)
    assert (tally["ties"], tally["skipped"], tally["remaining"], tally["dialogues"]) == (1, 1, 0, 3)
    assert "Pair" not in tod(*STUDY, typed="1\n").stdout


def test_the_report_asks_nothing_and_needs_no_data(tod):
    assert "No pair is decided" in tod(*STUDY, typed="").stdout
    saved = Path("j.jsonl").read_bytes()
    assert "Pair" not in tod(*STUDY, "--report", "--data", "absent.zip", typed="1\n").stdout
    assert Path("j.jsonl").read_bytes() == saved


def test_turns_that_one_file_lacks_are_counted_in_a_warning(tod):
    write_predictions(Path("short.json"), {name: [{"response": "hm"}] for name in DIALOGUES["test"]})
    tally = json.loads(tod("short.json", "good.json", "--judge", "j.jsonl", "--json", typed="").stdout)
    [warning] = tally["warnings"]
    assert tally["remaining"] == 3
    assert warning.startswith("Turns left out") and warning.endswith(f": {TURNS - 3}.")


def test_an_answer_is_on_disk_before_the_next_is_asked_for(tod, tiny_archive, monkeypatch):
    rivals = Rivals(Path("good.json"), Path("poor.json.gz"))
    saved = []

    class Keyboard(io.StringIO):
        def readline(self):
            saved.append(rivals.study(Path("j.jsonl")).answered)
            if line := super().readline():
                return line
            raise KeyboardInterrupt

    monkeypatch.setattr("sys.stdin", Keyboard("1\n2\n"))
    judge(rivals.study(Path("j.jsonl")), rivals.recorded(open_source(tiny_archive)), Console(quiet=True))
    assert saved == [0, 1, 2]


def test_text_from_the_files_stays_text(tod):
    write("[red]\x1b.json", lambda _: {"response": "[/bold] \x1b[?j \ud800 :smile"})
    shown = tod("good.json", "[red]\x1b.json", "--judge", "j.jsonl", typed="\x1b[2J\n1\n").output
    assert "\x1b" not in shown
    assert "[/bold] \\x1b[?j \\ud800" in shown and "B: [red]\\x1b.json" in shown


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["absent.json"], "^Can't read absent.json"),
        (["dev.json"], "share no dialogue"),
        (["odd.json"], "^odd.json: Turn 1"),
        (["long.json"], "^Comparing long.json: .* system turns, not 50"),
        (["long.json", "--judge", "j.jsonl"], "system turns, not 50"),
        (["good.json", "--judge", "j.jsonl"], "nothing to judge"),
        (["poor.json.gz", "--judge", "good.json"], "not a judgements file"),
        (["poor.json.gz", "--judge", "."], "Can't read"),
        (["poor.json.gz", "--report"], "Add --judge FILE"),
        (["poor.json.gz", "--report", "--judge", "j.jsonl"], "doesn't exist"),
    ],
)
def test_mistakes_are_named(tod, arguments, message):
    write("dev.json", lambda reply: {"response": reply}, "dev")
    write("odd.json", lambda reply: reply)
    write_predictions(Path("long.json"), {"sng0201": [{"response": "yes"}] * 50})
    with pytest.raises(TodError, match=message):
        tod("good.json", *arguments)
    assert not Path("j.jsonl").exists()
