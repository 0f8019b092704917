"""Turns a second through `tod serve`, alone and in a crowd, and its memory: python -m benchmarks.serving

Each client books in the sample town over HTTP, and sends its next message as soon as it has the answer.
"""

import json
import os
import random
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any

import psutil
import typer

from benchmarks.machine import describe
from benchmarks.options import cores

GOAL = 3
_MEMORY_ROWS = 8
_AREAS = ("centre", "north", "south", "east", "west")
_DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_PRICES = ("cheap", "moderately priced", "expensive")
_TOWNS = ("Ashcombe Cross", "Brackenfell", "Eastmere Airport", "Kelderby", "Thornhaven")


@dataclass(frozen=True)
class Turn:
    seconds: float
    booked: bool
    megabytes: float
    """The server's resident memory after it."""


def dialogue(rng: random.Random) -> list[str]:
    """Varied, so that no conversation finds another's stream in the cache."""
    pick, day, people = rng.choice, rng.choice(_DAYS), rng.randint(1, 4)
    requests = [
        (
            f"I'm looking for a {pick(_PRICES)} restaurant in the {pick(_AREAS)}.",
            f"What is the {pick(('address', 'phone number', 'postcode'))}?",
            f"Book a table for {people} people on {day} at {rng.randint(12, 20)}:{pick(('00', '30'))}.",
        ),
        (
            f"I need a {pick(_PRICES)} place to stay in the {pick(_AREAS)}.",
            f"Does it have {pick(('parking', 'wifi'))}?",
            f"Please book it for {people} people for {rng.randint(2, 4)} nights from {day}.",
        ),
        (
            f"I need a train from Marlowick to {pick(_TOWNS)} on {day}.",
            f"I want to leave after {rng.randint(8, 17)}:15.",
            f"Book it for {people} people, please.",
        ),
    ]
    return [*(message for each in rng.sample(requests, 2) for message in each), "Thank you, goodbye."]


@dataclass(frozen=True)
class Server:
    address: str
    process: psutil.Process

    def load(self, clients: int, seconds: float, seed: str) -> tuple[list[Turn], float]:
        """The turns in the order that they were answered, and how many that makes a second."""
        turns, started = [], time.perf_counter()

        def talk(client: int) -> None:
            for turn in self._turns(random.Random(f"{seed} {client}")):
                turns.append(turn)
                if time.perf_counter() - started > seconds:
                    return

        with ThreadPoolExecutor(clients) as pool:
            list(pool.map(talk, range(clients)))
        return turns, len(turns) / (time.perf_counter() - started)

    def _turns(self, rng: random.Random) -> Iterator[Turn]:
        with closing(HTTPConnection(self.address)) as connection:
            while True:
                path = f"/conversations/{_call(connection, 'POST', '/conversations')['id']}"
                try:
                    for number, text in enumerate(dialogue(rng), 1):
                        started = time.perf_counter()
                        answer = _call(connection, "POST", f"{path}/messages", {"turn": number, "text": text})
                        seconds = time.perf_counter() - started
                        yield Turn(seconds, bool(answer["booking"]), self.process.memory_info().rss / 1e6)
                finally:
                    _call(connection, "DELETE", path)


def _call(connection: HTTPConnection, method: str, path: str, body: object = None) -> Any:
    connection.request(method, path, body and json.dumps(body), {"Content-Type": "application/json"})
    response = connection.getresponse()
    result = json.loads(response.read() or "null")
    if response.status >= 400:
        raise RuntimeError(f"The server answered {response.status}: {result['error']}")
    return result


@contextmanager
def served(options: list[str], threads: int) -> Iterator[Server]:
    """In a process of its own, with an empty store on disk."""
    environment = {**os.environ, "OMP_NUM_THREADS": str(threads), "TOD_TOKEN": ""}
    with TemporaryDirectory() as folder:
        command = [sys.executable, str(Path(__file__).parents[1] / "cli.py"), "serve", "--port", "0"]
        command += ["--bookings", f"{folder}/bookings.sqlite", "--today", "2027-01-04", *options]
        with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True) as child:
            try:
                for line in child.stderr:
                    print(line, end="", file=sys.stderr)
                    if line.startswith("Serving on"):
                        break
                else:
                    sys.exit("The server didn't start.")
                Thread(target=sys.stderr.writelines, args=[child.stderr], daemon=True).start()
                yield Server(line.split()[2].removeprefix("http://"), psutil.Process(child.pid))
            finally:
                child.terminate()
                child.wait()


def main(
    clients: int = 32,
    seconds: float = 50,
    threads: int = len(cores()),
    model: str | None = None,
    precision: str | None = None,
) -> None:
    """Of SECONDS, a fifth warms up, a fifth is for one client, and the rest is for all of them."""
    options = {"--seats": clients, "--queue": clients, "--model": model, "--precision": precision}
    with served([f"{name}={value}" for name, value in options.items() if value], threads) as server:
        server.load(clients, 0.15 * seconds, "warm")  # Each size of pass has kernels to compile.
        server.load(1, 0.05 * seconds, "warm alone")
        alone, base = server.load(1, 0.2 * seconds, "alone")
        crowd, rate = server.load(clients, 0.6 * seconds, "crowd")

    print(", ".join(f"{name}: {value}" for name, value in describe(threads).items()), end="\n\n")
    print("| at once | turns | bookings | turns a second | median turn | 95th percentile |")
    print("|---|---|---|---|---|---|")
    for count, turns, speed in ((1, alone, base), (clients, crowd, rate)):
        times = sorted(1000 * each.seconds for each in turns)
        waits = f"{median(times):.0f} ms | {times[int(0.95 * len(times))]:.0f} ms"
        print(f"| {count} | {len(turns)} | {sum(each.booked for each in turns)} | {speed:.1f} | {waits} |")
    print(f"\n{rate / base:.2f}x the turns a second of one alone. The goal is {GOAL}x with 32.\n")
    print("| turns of the crowd | resident memory |\n|---|---|")
    for done in sorted({1 + (len(crowd) - 1) * i // _MEMORY_ROWS for i in range(_MEMORY_ROWS + 1)}):
        print(f"| {done} | {crowd[done - 1].megabytes:.0f} MB |")


if __name__ == "__main__":
    typer.run(main)
