"""Races, kills and a very long conversation, with the real commands and model: python -m benchmarks.faults

It exits with an error if a booking is lost or sold twice, a file doesn't open, or the state is forgotten.
"""

import json
import random
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from datetime import date, timedelta
from http.client import HTTPException
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Barrier, Timer
from typing import Any

import typer

import tod
from benchmarks.clients import AREAS, TOD, TODAY, Customer, served
from benchmarks.work import timed
from tod.booking.store import Store
from tod.model.bundle import CHECKPOINT, read_record, read_tensors
from tod.town import load_town

_SERVERS = 3
_LONGEST_LIFE = 2.0
"""Seconds from a process's first result to its kill."""
_SAVING_EACH_STEP = "import tod.training.loop as l, tod.commands as c; l.CHECKPOINT_SECONDS = 0; c.main()"
_RESTAURANTS = load_town()["restaurant"].rows


def race(folder: Path, clients: int) -> str:
    """The clients are spread over servers that share a store. All ask for the last seat at once."""
    store = folder / "race.sqlite"
    row = next(row for row in _RESTAURANTS if 12 < int(row.values["seats"]) < 25)
    table, seats = f"Book {row.values['name']} on Friday at 19:00", int(row.values["seats"])
    with ExitStack() as stack:
        servers = [stack.enter_context(served(store, threads=1)) for _ in range(_SERVERS)]
        for party in (seats // 2, seats - seats // 2 - 1):
            early = Customer(servers[0])
            assert early.say(f"{table} for {party} people")["booking"] or early.say("Yes")["booking"]
        ready = Barrier(clients)

        def book(client: int) -> object:
            customer = Customer(servers[client % _SERVERS])
            ready.wait()
            return customer.say(f"{table} for 1 person")["booking"]

        with ThreadPoolExecutor(clients) as pool:
            winners = sum(map(bool, pool.map(book, range(clients))))
    sold = sum(each.claim.size for each in Store(store).bookings())
    assert (winners, sold) == (1, seats), f"{winners} were told that they won, and {sold} seats are sold"
    return f"{clients} clients of {_SERVERS} servers: {winners} got the last seat"


def _request(rng: random.Random) -> str:
    day = date.fromisoformat(TODAY) + timedelta(rng.randint(1, 300))
    return f"Book {rng.choice(_RESTAURANTS).values['name']} on {day.day} {day:%B} at 19:00 for 2 people"


def _killed_chat(store: Path, rng: random.Random) -> list[dict[str, Any]]:
    command = [*TOD, "chat", "--json", "--bookings", str(store), "--today", TODAY]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as child:
        child.stdin.write("".join(f"{_request(rng)}\n/reset\n" for _ in range(200)))
        child.stdin.flush()
        lines = [child.stdout.readline()]
        Timer(rng.uniform(0, _LONGEST_LIFE), child.kill).start()
        return [json.loads(line) for line in (*lines, *child.stdout) if line.endswith("\n")]


def _killed_server(store: Path, rng: random.Random) -> list[dict[str, Any]]:
    with served(store, threads=1) as server, ThreadPoolExecutor() as pool:
        answers = [Customer(server).say(_request(rng))]

        def book() -> None:
            with suppress(OSError, HTTPException):
                while True:
                    answers.append(Customer(server).say(_request(rng)))

        customers = [pool.submit(book) for _ in range(4)]
        time.sleep(rng.uniform(0, _LONGEST_LIFE))
        server.process.kill()
        for each in customers:
            each.result()
    return answers


def kill_bookers(folder: Path, kills: int, rng: random.Random) -> str:
    store, announced = folder / "kills.sqlite", []
    for killed in islice(cycle((_killed_chat, _killed_server)), kills):
        announced += filter(None, (answer["booking"] for answer in killed(store, rng)))
        with closing(Store(store)) as opened, closing(sqlite3.connect(store)) as database:
            assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            stored = {each.reference: each.details for each in opened.bookings()}
        assert all(stored.get(each["reference"]) == each["details"] for each in announced), "one is lost"
    return f"{kills} kills of chat and server: all {len(announced)} announced bookings are stored"


def kill_training(folder: Path, kills: int, rng: random.Random) -> str:
    """Each run resumes the last, and saves after every step, so that kills fall in writes too."""
    path, steps = folder / "model" / CHECKPOINT, 0
    command = [sys.executable, "-c", _SAVING_EACH_STEP, "finetune", "town", "--out", str(path.parent)]
    for _ in range(kills):
        options = ["--minutes", "600", *["--resume"] * path.exists()]
        with subprocess.Popen([*command, *options], stderr=subprocess.DEVNULL) as child:
            while not path.exists() or read_record(path)["state"]["steps"] == steps:
                assert child.poll() is None, "the run didn't resume"
                time.sleep(0.05)
            time.sleep(rng.uniform(0, _LONGEST_LIFE))
            child.kill()
        record = read_record(path)
        assert read_tensors(path, record) and record["state"]["steps"] > steps
        steps = record["state"]["steps"]
    return f"{kills} kills of training: each checkpoint opened, and the run reached step {steps}"


def long_conversation(turns: int, rng: random.Random) -> str:
    """A table is booked first, and cancelled after all the other talk."""
    chat = tod.load().chat(":memory:", date.fromisoformat(TODAY))
    booking = chat.send(_request(rng)).booking or chat.send("Yes").booking
    held, seconds = chat.state["restaurant"], []
    facts = ("address", "postcode", "phone number")
    for turn in range(turns):
        wish = f"I need {rng.choice(('a hotel', 'an attraction'))} in the {rng.choice(AREAS)}."
        seconds.append(timed(chat.send, f"What is its {rng.choice(facts)}?" if turn % 2 else wish))
    assert chat.state["restaurant"] == held
    cancelled = chat.send("Cancel my restaurant booking").booking or chat.send("Yes").booking
    assert (cancelled.reference, cancelled.status) == (booking.reference, "cancelled")
    first, last = (1000 * median(part) for part in (seconds[: turns // 5], seconds[-turns // 5 :]))
    return (
        f"{turns} turns: the state held; {first:.0f} ms a turn in the first fifth, {last:.0f} ms in the last"
    )


def main(clients: int = 50, kills: int = 100, turns: int = 500, seed: int = 0) -> None:
    """A third of the kills are of training."""
    rng = random.Random(seed)
    with TemporaryDirectory() as name:
        print(race(Path(name), clients), flush=True)
        print(kill_bookers(Path(name), kills - kills // 3, rng), flush=True)
        print(kill_training(Path(name), kills // 3, rng), flush=True)
    print(long_conversation(turns, rng))


if __name__ == "__main__":
    typer.run(main)
