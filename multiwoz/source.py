"""MultiWOZ, in whichever form the user has it."""

import hashlib
import os
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

from multiwoz.files import File, files_at, matching
from multiwoz.formats.archive import Archive, dialogue_files
from multiwoz.formats.base import Format
from multiwoz.formats.hub import Hub, dataset_files
from multiwoz.formats.release import Release
from multiwoz.formats.tables import read_table
from multiwoz.records import DOMAINS, HELD_OUT, SPLITS, Record, Span, Task
from tod.domain.dialogue import Dialogue
from tod.errors import TodError


def open_source(path: Path | None = None) -> "Source":
    """Open `path`, else `$TOD_MULTIWOZ`, else the official archive, which is downloaded on first use."""
    return Source(path or _configured() or _downloaded())


class Source:
    """Dialogues, tables and labels. Tables and goals that this copy lacks come from the default archive."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.bad_spans: dict[str, int] = {}
        """How many spans `spans` has left out, by split."""
        self._format = self._recognize(_files(path))

    @property
    def version(self) -> str:
        return self._format.version

    def dialogues(self, split: str) -> Iterator[Dialogue]:
        return (record.dialogue() for record in self.records(split, spans=False))

    def records(self, split: str, spans: bool = True) -> Iterator[Record]:
        """The split's dialogues with their labels untouched, as the standard scorer needs them."""
        if split not in SPLITS:
            raise TodError(f"MultiWOZ has no split {split!r}. Choose from {', '.join(SPLITS)}.")
        return self._format.records(split, spans)

    def spans(self, split: str) -> dict[str, list[list[Span]]]:
        """Each system turn's spans in order, without those that don't spell their value."""
        spans: dict[str, list[list[Span]]] = {}
        self.bad_spans[split] = 0
        for record in self.records(split):
            spans[record.id] = []
            for exchange in record.exchanges:
                listed = exchange.spans or ()
                good = [span for span in listed if span.fits(exchange.system)]
                self.bad_spans[split] += len(listed) - len(good)
                spans[record.id].append(sorted(good, key=lambda span: span.start))
        return spans

    def table(self, domain: str) -> list[dict[str, Any]]:
        """The rows of `<domain>_db.json`, as they are stored."""
        if domain not in DOMAINS:
            raise TodError(f"MultiWOZ has no domain {domain!r}. Choose from {', '.join(DOMAINS)}.")
        file = self._format.table_file(domain)
        return read_table(domain, file) if file else self.default.table(domain)

    def tasks(self) -> dict[str, Task]:
        """Goals and bookings of the dev and test dialogues."""
        return self._format.tasks() or self.default.tasks()

    @cached_property
    def fingerprint(self) -> str:
        """A hash of the content, the same for zipped and unpacked copies."""
        borrows = not all(self._format.table_file(domain) for domain in DOMAINS)
        parts = [self._format.checksums(), borrows and self.default.fingerprint]
        return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]

    @cached_property
    def default(self) -> "Source":
        """The archive that makes up for what this copy lacks."""
        path = _configured()
        if path is None or path.resolve() == self.path.resolve():
            path = _downloaded()
        if path.resolve() == self.path.resolve():
            raise TodError(f"{path} is incomplete. Delete it, and it will be downloaded again.")
        return Source(path)

    @cached_property
    def _known_splits(self) -> dict[str, str]:
        return {r.id: split for split in HELD_OUT for r in self.default.records(split, spans=False)}

    def _recognize(self, files: list[File]) -> Format:
        if dialogue_files(files):
            return Archive(files)
        if matching(files, "data.json"):
            return Release(files, lambda: self._known_splits)
        if dataset_files(files):
            return Hub(files, lambda: self._known_splits)
        raise TodError(
            f"{self.path} doesn't hold MultiWOZ. Pass the official archive (zipped or not), the data.json "
            "of 2.0 or 2.1, or 2.2 as saved by the datasets library; or leave out --data to download it."
        )


def _files(path: Path) -> list[File]:
    if not path.exists():
        raise TodError(
            f"{path} doesn't exist. Correct --data or $TOD_MULTIWOZ, or drop both to download MultiWOZ."
        )
    if path.name == "data.json":
        return [file for beside in sorted(path.parent.iterdir()) for file in _plain(beside)]
    return files_at(path)


def _plain(path: Path) -> list[File]:
    return files_at(path) if path.is_file() and path.suffix in (".json", ".txt") else []


def _configured() -> Path | None:
    value = os.environ.get("TOD_MULTIWOZ")
    return Path(value).expanduser() if value else None


def _downloaded() -> Path:
    from multiwoz.download import download

    return download()
