"""`tod chat` and `tod simulate` with the included model, as users run them."""

import json
import os
import select
import signal
import subprocess
import sys
import time
from datetime import date
from functools import partial
from pathlib import Path

import pytest

import tod
from tod.errors import TodError
from tod.model.record import INCLUDED
from tod.simulation.measure import save_failures, simulate, summarize

ROOT = Path(__file__).parents[2]
TOD = [sys.executable, ROOT / "cli.py"]


@pytest.fixture(scope="module")
def agent():
    try:
        return tod.load()
    except TodError as error:
        if "can't be reached" not in str(error):
            raise
        pytest.skip("needs GPT-2 from the Hugging Face Hub")


def test_the_included_model_is_small():
    assert 0 < sum(file.stat().st_size for file in INCLUDED.iterdir()) <= 25e6


@pytest.mark.parametrize("greetings", [["hello"], ["hi there", "how are you?"]])
def test_a_request_after_greetings_is_read_as_it_is_without_them(agent, tmp_path, greetings):
    chat = agent.chat(tmp_path / "b.sqlite")
    for each in greetings:
        chat.send(each)
    assert chat.send("Any cheap Italian places?").state == {
        "restaurant": {"food": "italian", "pricerange": "cheap"}
    }
    chat.undo()
    assert (chat.state, len(chat.replies)) == ({}, len(greetings))


def test_from_python(agent, tmp_path):
    chat = agent.chat(tmp_path / "b.sqlite", today=date(2027, 1, 6))
    reply = chat.send("Book Kaede for me and my wife tomorrow at 7")
    booking = reply.booking or chat.send("yes").booking
    assert booking.details == {"day": "thursday", "time": "19:00", "people": "2", "date": "2027-01-07"}
    assert chat.send("Please cancel that").booking.status == "cancelled"


@pytest.mark.parametrize(
    "message",
    [
        "Je voudrais réserver une table pour deux vendredi soir",
        "Ich möchte ein billiges Hotel im Norden",
        "我想订一个星期五晚上七点的两人桌",
        "Забронируйте столик на двоих в 19:00",
    ],
)
def test_another_language_is_named_and_changes_nothing(agent, message):
    chat = agent.chat(":memory:")
    state = chat.send("Book Kaede").state
    with pytest.raises(TodError, match="only English"):
        chat.send(message)
    assert chat.state == state


@pytest.mark.parametrize(
    "message",
    ["pls bk tbl 4 2 ppl fri", "any halal vegan tapas", "Trattoria della Nonna Giuseppina", "Café Zoë", "🍕"],
)
def test_shorthand_and_names_are_not_another_language(agent, message):
    assert not agent.start().is_foreign(message)


def test_json_gives_an_object_for_each_line(agent, tmp_path):
    lines = [
        b"A cheap Thai place please",
        b"",
        b"\xff \x1b[2J [ref] <|endoftext|> [/bold]",
        b"a " * 999,
        b"/state",
    ]
    lines += [b"book Baan Mali on Friday at 8pm for 3 people"]
    store = ["--bookings", tmp_path / "b.sqlite"]
    done = subprocess.run(
        [*TOD, "chat", "--json", "--debug", "--today", "2027-01-06", *store],
        input=b"\n".join(lines),
        capture_output=True,
    )
    replies = [json.loads(line) for line in done.stdout.splitlines()]
    assert (done.returncode, len(replies)) == (0, len(lines))
    assert replies[0]["state"] == {"restaurant": {"food": "thai", "pricerange": "cheap"}}
    assert [each["booking"] is None for each in replies] == [True] * 5 + [False]
    assert "Shorten it" in replies[3]["error"]
    assert not any("[" in each["reply"] for each in replies)
    assert b"plan" in done.stderr
    assert b"\x1b" not in done.stderr
    listed = subprocess.run([*TOD, "bookings", "list", "--json", *store], capture_output=True)
    assert json.loads(listed.stdout) == [replies[-1]["booking"]]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("key", ["ctrl-c", "ctrl-d"])
def test_the_prompt_does_not_wait_for_the_model_and_leaving_is_clean(key):
    ours, theirs = os.openpty()
    # A test run in the background ignores Ctrl-C, and would pass that on.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    process = subprocess.Popen(
        [*TOD, "chat"], stdin=theirs, stdout=theirs, stderr=subprocess.PIPE, preexec_fn=heed
    )
    shown = b""
    while b"you> " not in shown and select.select([ours], [], [], 60)[0]:
        shown += os.read(ours, 999)
    time.sleep(0.5)  # readline shows the prompt a moment before it waits for a key.
    process.send_signal(signal.SIGINT) if key == "ctrl-c" else os.write(ours, b"\x04")
    assert (process.wait(60), process.stderr.read()) == (0, b"")
    assert b"Marlowick" in shown


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["nowhere"], "no domain.yaml in 'nowhere'"), (["--model", "/nowhere"], "no trained model")],
)
def test_a_mistake_ends_the_console_in_one_line(arguments, message):
    done = subprocess.run([*TOD, "chat", *arguments], input="hi\nhi\n", capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert message in done.stderr


def test_simulated_users_get_what_they_came_for(agent, tmp_path):
    trials = simulate(agent, 10, seed=9)
    summary = summarize(trials)
    assert summary["success"] >= 70
    assert (summary["false_statements"], summary["unrequested_bookings"]) == (0, 0)
    trials[0].failure = "made up"
    assert save_failures(trials, tmp_path) == len(list(tmp_path.iterdir()))
    assert trials[0].replies[-1].text in (tmp_path / "failure-9-0.txt").read_text()
