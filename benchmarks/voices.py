"""One conversation in several voices, and what a voice adds to a turn: python -m benchmarks.voices FILE..."""

import statistics
import sys
from datetime import date
from pathlib import Path
from time import perf_counter

import tod
from tod.booking.store import IN_MEMORY, Store
from tod.voices import voice

MESSAGES = (
    "Hello",
    "Any cheap Italian places?",
    "Book it, please",
    "Tomorrow at 7 for two",
    "Is there a Korean place in the west?",
    "No thanks",
    "Goodbye",
)
REPEATS = 5


def main(files: list[Path]) -> None:
    agent = tod.load()
    voices = {"no voice": None} | {file.stem: voice(file)(agent.model) for file in files}
    times: dict[str, list[float]] = {name: [] for name in voices}
    for repeat in range(1 + REPEATS):  # The voices take turns, so that a slow moment falls on all of them.
        for name, own_voice in voices.items():
            agent.voice = own_voice
            chat = agent.chat(Store(IN_MEMORY), date(2027, 1, 6))
            for message in MESSAGES:
                started = perf_counter()
                reply = chat.send(message)
                if repeat:
                    times[name].append(perf_counter() - started)
                else:
                    print(f"{name}: {message} -> {reply}")
    for name, own in times.items():
        print(f"{name}: {1000 * statistics.median(own):.0f} ms in the median turn")


if __name__ == "__main__":
    main([*map(Path, sys.argv[1:])])
