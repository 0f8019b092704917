"""Time a chat's turns on a small and a large table: `python -m benchmarks.tables`."""

import argparse
import csv
import random
import statistics
import tempfile
import time
from datetime import date
from pathlib import Path

from tod.agent.agent import Agent
from tod.agent.chat import Chat
from tod.booking.store import IN_MEMORY
from tod.commands import app
from tod.domain.table import read_domains
from tod.simulation.names import made_up_name, made_up_place

SPECIALITIES = ("colour", "braids", "barbering", "bridal", "curls", "extensions")


def write_salons(path: Path, count: int) -> list[list[str]]:
    rng = random.Random(count)
    towns = [made_up_place(rng).title() for _ in range(max(count // 300, 4))]
    rows = [
        [
            made_up_name(rng).title(),
            rng.choice(towns),
            rng.choice(SPECIALITIES),
            rng.choice(("yes", "no")),
            f"{rng.uniform(2, 5):.1f}",
            f"£{rng.randint(10, 90)}",
            f"01632 960{rng.randrange(1000):03}",
            f"{rng.randint(1, 200)} {made_up_place(rng).title()} Road",
        ]
        for _ in range(count)
    ]
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(
            [["Name", "Town", "Speciality", "Unisex", "Rating", "Price", "Phone", "Address"], *rows]
        )
    return rows


def messages(row: list[str]) -> list[str]:
    """Wide and narrow searches, a name with a typo, one that no row has, and a booking."""
    name, town, speciality = row[:3]
    return [
        "I need a salon",
        f"a unisex one for {speciality}",
        "another one",
        f"in {town}, rated at least 4",
        "under £5",
        "any price is fine. what are my options?",
        f"what about {name[:-2]}{name[-1]}?",
        f"is there a salon called {town[::-1].lower()} parlour?",
        f"book {name} in {town} on Friday at 3pm",
        "yes",
        "what's their phone number and address?",
    ]


def turn_seconds(agent: Agent, chat: Chat, message: str) -> tuple[float, float]:
    """The whole turn, and the part of it outside the model: reading, searching, checking and booking."""
    own = 0.0

    def job():
        nonlocal own
        turn, written = chat.turn(message), None
        while True:
            started = time.perf_counter()
            try:
                request = turn.send(written)
            except StopIteration:
                return
            finally:
                own += time.perf_counter() - started
            written = yield request

    started = time.perf_counter()
    next(agent.decoder.run([job()]))
    return time.perf_counter() - started, own


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, nargs="+", default=[100, 100_000])
    parser.add_argument("--chats", type=int, default=10)
    parser.add_argument("--model")
    options = parser.parse_args()
    results = []
    for count in options.rows:
        with tempfile.TemporaryDirectory() as scratch:
            table, folder = Path(scratch, "salons.csv"), Path(scratch, "salon")
            rows = write_salons(table, count)
            app(
                ["domain", "init", str(table), "--out", str(folder), "--book", "day,time"],
                standalone_mode=False,
            )
            started = time.perf_counter()
            domains = read_domains(folder)
            loading = time.perf_counter() - started
        agent, turns = Agent(options.model, domains, seats=1), []
        agent.chat(IN_MEMORY).send("hello")
        for row in random.Random(0).sample(rows, options.chats):
            chat = agent.chat(IN_MEMORY, date(2027, 1, 6))
            turns += [turn_seconds(agent, chat, message) for message in messages(row)]
        whole, own = ([1000 * each for each in column] for column in zip(*turns, strict=True))
        results.append(
            f"{count:,} rows: loads in {loading:.2f} s; a turn takes {statistics.mean(whole):.0f} ms; "
            f"outside the model mean {statistics.mean(own):.1f}, median {statistics.median(own):.1f}, "
            f"95th percentile {statistics.quantiles(own, n=20)[-1]:.1f}, most {max(own):.1f} ms"
        )
    print("\n".join(results))


if __name__ == "__main__":
    main()
