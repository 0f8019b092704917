"""A `tod` in a process of its own, and customers of the sample town to talk to it."""

import json
import os
import random
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from threading import Thread
from typing import Any

import psutil

TOD = [sys.executable, str(Path(__file__).parents[1] / "cli.py")]
TODAY = "2027-01-04"
AREAS = ("centre", "north", "south", "east", "west")
_DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_PRICES = ("cheap", "moderately priced", "expensive")
_TOWNS = ("Ashcombe Cross", "Brackenfell", "Eastmere Airport", "Kelderby", "Thornhaven")


def dialogue(rng: random.Random) -> list[str]:
    """Varied, so that no conversation finds another's stream in the cache."""
    pick, day, people = rng.choice, rng.choice(_DAYS), rng.randint(1, 4)
    requests = [
        (
            f"I'm looking for a {pick(_PRICES)} restaurant in the {pick(AREAS)}.",
            f"What is the {pick(('address', 'phone number', 'postcode'))}?",
            f"Book a table for {people} people on {day} at {rng.randint(12, 20)}:{pick(('00', '30'))}.",
        ),
        (
            f"I need a {pick(_PRICES)} place to stay in the {pick(AREAS)}.",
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


class Customer:
    """One conversation over HTTP."""

    def __init__(self, server: Server) -> None:
        self._connection, self._turn = HTTPConnection(server.address), 0
        self._path = f"/conversations/{self._call('POST', '/conversations')['id']}"

    def say(self, text: str) -> dict[str, Any]:
        self._turn += 1
        return self._call("POST", f"{self._path}/messages", {"turn": self._turn, "text": text})

    def close(self) -> None:
        self._call("DELETE", self._path)
        self._connection.close()

    def _call(self, method: str, path: str, body: object = None) -> Any:
        self._connection.request(
            method, path, body and json.dumps(body), {"Content-Type": "application/json"}
        )
        response = self._connection.getresponse()
        result = json.loads(response.read() or "null")
        if response.status >= 400:
            raise RuntimeError(f"The server answered {response.status}: {result['error']}")
        return result


@contextmanager
def served(store: Path, threads: int, options: Sequence[str] = ()) -> Iterator[Server]:
    environment = {**os.environ, "OMP_NUM_THREADS": str(threads), "TOD_TOKEN": ""}
    command = [*TOD, "serve", "--port", "0", "--bookings", str(store), "--today", TODAY, *options]
    with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True) as child:
        try:
            for line in child.stderr:
                if line.startswith("Serving on"):
                    break
                print(line, end="", file=sys.stderr)
            else:
                sys.exit("The server didn't start.")
            Thread(target=sys.stderr.writelines, args=[child.stderr], daemon=True).start()
            yield Server(line.split()[2].removeprefix("http://"), psutil.Process(child.pid))
        finally:
            child.terminate()
            child.wait()
