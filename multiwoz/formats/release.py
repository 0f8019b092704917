"""MultiWOZ 2.0 and 2.1: one `data.json`, with the split lists and the tables beside it."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any

from multiwoz.files import File, matching, reading
from multiwoz.records import DOMAINS, UNSET, DomainGoal, Exchange, Record, Span, State, Task, dialogue_id
from tod.errors import TodError

_LISTS = {"dev": "valListFile", "test": "testListFile"}

# The dialogue acts of 2.1 abbreviate the slots that 2.2 spells out.
_ACT_SLOTS = {
    "addr": "address",
    "arrive": "arriveby",
    "car": "type",
    "depart": "departure",
    "dest": "destination",
    "fee": "entrancefee",
    "id": "trainid",
    "leave": "leaveat",
    "open": "openhours",
    "people": "bookpeople",
    "post": "postcode",
    "price": "pricerange",
    "stay": "bookstay",
    "ticket": "price",
}


class Release:
    version = "2.0/2.1"

    def __init__(self, files: list[File], known_splits: Callable[[], dict[str, str]] | None = None) -> None:
        """`known_splits` gives each held-out dialogue's split, for a `data.json` without its lists."""
        found = matching(files, "data.json")
        if len(found) != 1:
            listed = ", ".join(map(str, found)) or "none"
            raise TodError(f"Expected one MultiWOZ data.json, found {listed}. Pass the one that you mean.")
        self._data = found[0]
        self._beside = [file for file in files if file.path.parent == self._data.path.parent]
        self._known_splits = known_splits

    def records(self, split: str, spans: bool) -> Iterator[Record]:
        for name, dialogue in self._dialogues():
            if self._splits.get(name, "train") == split:
                with reading(self._data):
                    record = _record(name, dialogue["log"])
                yield record

    def tasks(self) -> dict[str, Task]:
        with reading(self._data):
            return {name: _task(d) for name, d in self._dialogues() if name in self._splits}

    def table_file(self, domain: str) -> File | None:
        return next(iter(matching(self._beside, f"{domain}_db.json")), None)

    def checksums(self) -> list[int]:
        files = [self._data, *matching(self._beside, "*ListFile.*"), *matching(self._beside, "*_db.json")]
        return [file.checksum() for file in files]

    def _dialogues(self) -> Iterator[tuple[str, Any]]:
        with reading(self._data):
            for name, dialogue in self._data.members():
                yield dialogue_id(name), dialogue

    @cached_property
    def _splits(self) -> dict[str, str]:
        lists = {split: matching(self._beside, f"{stem}.*") for split, stem in _LISTS.items()}
        if all(lists.values()):
            # The lists hold one id a line, even where they are named .json.
            return {
                dialogue_id(name): split for split, found in lists.items() for name in found[0].text().split()
            }
        if self._known_splits is None:
            raise TodError(f"{self._data} has no valListFile and testListFile beside it. Get a fresh copy.")
        return self._known_splits()


def _record(name: str, log: list[dict[str, Any]]) -> Record:
    pairs = zip(log[::2], log[1::2], strict=False)
    return Record(name, tuple(Exchange(u["text"], s["text"], _state(s), _spans(s)) for u, s in pairs))


def _state(turn: dict[str, Any]) -> State:
    state = {}
    for domain, parts in turn["metadata"].items():
        slots = {slot.lower(): value for slot, value in parts["semi"].items()}
        slots |= {f"book{slot}": value for slot, value in parts["book"].items() if slot != "booked"}
        if filled := {slot: value.split("|") for slot, value in slots.items() if value not in UNSET}:
            state[domain] = filled
    return state


def _spans(turn: dict[str, Any]) -> tuple[Span, ...] | None:
    """These spans count words, with both ends included. One that points off the text comes out empty."""
    if "span_info" not in turn:
        return None
    words = [word.span() for word in re.finditer(r"\S+", turn["text"])]
    spans = []
    for _, slot, value, first, last in turn["span_info"]:
        start, end = (words[first][0], words[last][1]) if 0 <= first <= last < len(words) else (-1, -1)
        spans.append(Span(_ACT_SLOTS.get(slot.lower(), slot.lower()), value, start, end))
    return tuple(spans)


def _task(dialogue: dict[str, Any]) -> Task:
    goal = {
        domain: DomainGoal(wanted.get("info", {}), tuple(wanted.get("reqt", ())), "book" in wanted)
        for domain in DOMAINS
        if (wanted := dialogue["goal"].get(domain))
    }
    booked = tuple(
        tuple(domain for domain, parts in turn["metadata"].items() if parts["book"].get("booked"))
        for turn in dialogue["log"][1::2]
    )
    return Task(goal, booked)
