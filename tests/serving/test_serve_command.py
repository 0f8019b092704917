"""Starting and stopping."""

import json
import re
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import pytest
from typer.testing import CliRunner

import tod
from tod.commands import app
from tod.errors import TodError
from tod.serving.address import listen


def serve(*arguments):
    return CliRunner().invoke(app, ["serve", *arguments], catch_exceptions=False, env={"TOD_TOKEN": None})


def post(url, path, body=None):
    with closing(HTTPConnection(url.removeprefix("http://"), timeout=30)) as connection:
        connection.request("POST", path, json.dumps(body), {"Content-Type": "application/json"})
        return json.load(connection.getresponse())


def test_mistakes_are_named_before_the_model_loads():
    with listen("127.0.0.1", 0, None) as taken:
        for arguments, cause in [
            (["--host", "0.0.0.0"], "needs a token"),
            (["--token", "short"], "16 or more"),
            (["--port", str(taken.getsockname()[1])], "another --host or --port"),
        ]:
            with pytest.raises(TodError, match=cause):
                serve("--model", "/nowhere", *arguments)


def test_without_the_extra_it_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "fastapi", None)
    with pytest.raises(TodError, match=re.escape('pip install ".[serve]"')):
        serve()


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_lets_the_turn_under_way_finish(live, agent, store, stop):
    def visit(url):
        path = f"/conversations/{post(url, '/conversations')['id']}/messages"
        agent.free.clear()
        with ThreadPoolExecutor(1) as pool:
            sent = pool.submit(post, url, path, {"turn": 1, "text": "book kaede on friday at 7pm for 2"})
            assert agent.entered.wait(30)
            signal.raise_signal(stop)
            agent.free.set()
        return sent.result()

    handler = signal.getsignal(stop)
    assert store.find(live(visit)["booking"]["reference"]).status == "confirmed"
    assert signal.getsignal(stop) is handler


def test_only_its_command_imports_the_server():
    files = Path(tod.__file__).parent.rglob("*.py")
    importers = {file.parent.name for file in files if "tod.serving" in file.read_text("utf-8")}
    assert importers == {"commands", "serving"}
