"""Turns a second through `tod serve`, alone and in a crowd, and its memory: python -m benchmarks.serving

Each client books in the sample town over HTTP, and sends its next message as soon as it has the answer.
"""

import random
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import typer

from benchmarks.clients import Customer, Server, dialogue, served
from benchmarks.machine import describe
from benchmarks.options import cores

GOAL = 3
_MEMORY_ROWS = 8


@dataclass(frozen=True)
class Turn:
    seconds: float
    booked: bool
    megabytes: float
    """The server's resident memory after it."""


def load(server: Server, clients: int, seconds: float, seed: str) -> tuple[list[Turn], float]:
    """The turns in the order that they were answered, and how many that makes a second."""
    turns, started = [], time.perf_counter()

    def talk(client: int) -> None:
        for turn in _turns(server, random.Random(f"{seed} {client}")):
            turns.append(turn)
            if time.perf_counter() - started > seconds:
                return

    with ThreadPoolExecutor(clients) as pool:
        list(pool.map(talk, range(clients)))
    return turns, len(turns) / (time.perf_counter() - started)


def _turns(server: Server, rng: random.Random) -> Iterator[Turn]:
    while True:
        with closing(Customer(server)) as customer:
            for text in dialogue(rng):
                started = time.perf_counter()
                booked = bool(customer.say(text)["booking"])
                yield Turn(time.perf_counter() - started, booked, server.process.memory_info().rss / 1e6)


def main(
    clients: int = 32,
    seconds: float = 30,
    threads: int = len(cores()),
    model: str | None = None,
    precision: str | None = None,
) -> None:
    """SECONDS is the time for all the clients. Warming up and the one client take half a minute more."""
    options = {"--seats": clients, "--queue": clients, "--model": model, "--precision": precision}
    given = [f"{name}={value}" for name, value in options.items() if value]
    with TemporaryDirectory() as folder, served(Path(folder, "bookings.sqlite"), threads, given) as server:
        load(server, clients, 8, "warm")  # Each size of pass has kernels to compile.
        load(server, 1, 3, "warm alone")
        alone, base = load(server, 1, 20, "alone")
        crowd, rate = load(server, clients, seconds, "crowd")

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
