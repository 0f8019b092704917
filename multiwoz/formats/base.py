"""What every format's reader offers."""

from collections.abc import Iterable, Iterator
from typing import Protocol

from multiwoz.files import File
from multiwoz.records import Record, State, Task


class Format(Protocol):
    version: str

    def records(self, split: str, spans: bool) -> Iterator[Record]:
        """The split's dialogues. Spans may be left out unless `spans` is set."""

    def tasks(self) -> dict[str, Task]:
        """Goals and bookings of dev and test by dialogue id; empty if the format has none."""

    def table_file(self, domain: str) -> File | None: ...

    def checksums(self) -> list[int]:
        """One for each file that the reader's answers depend on."""


def nested(slot_values: Iterable[tuple[str, list[str]]]) -> State:
    """Group `("hotel-area", values)` pairs by domain."""
    state: State = {}
    for name, values in slot_values:
        domain, slot = name.split("-", 1)
        state.setdefault(domain, {})[slot] = values
    return state
