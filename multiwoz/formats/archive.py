"""The official repository: MultiWOZ 2.2's dialogues, 2.1's goals, and the tables."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from multiwoz.files import File, matching, reading
from multiwoz.formats.base import nested
from multiwoz.formats.release import Release
from multiwoz.records import SPLITS, Exchange, Record, Span, Task, dialogue_id


def dialogue_files(files: list[File], split: str = "*") -> list[File]:
    return matching(files, f"{split}/dialogues_*.json")


class Archive:
    version = "2.2"

    def __init__(self, files: list[File]) -> None:
        self._files = files

    def records(self, split: str, spans: bool) -> Iterator[Record]:
        acts = self._spans if spans else {}
        for file in dialogue_files(self._files, split):
            for dialogue in file.elements():
                with reading(file):
                    record = _record(dialogue, acts)
                yield record

    def tasks(self) -> dict[str, Task]:
        return Release(self._release_files).tasks() if self._release_files else {}

    def table_file(self, domain: str) -> File | None:
        return next(iter(matching(self._files, f"db/{domain}_db.json")), None)

    def checksums(self) -> list[int]:
        files = [file for split in SPLITS for file in dialogue_files(self._files, split)]
        files += self._act_files + matching(self._files, "db/*_db.json")
        files += matching(self._release_files, "data.json") + matching(self._release_files, "*ListFile.*")
        return [file.checksum() for file in files]

    @cached_property
    def _release_files(self) -> list[File]:
        unpacked = [file for file in self._files if file.path.parent.name == "MultiWOZ_2.1"]
        if matching(unpacked, "data.json"):
            return unpacked
        return next((file.unzipped() for file in matching(self._files, "MultiWOZ_2.1.zip")), [])

    @property
    def _act_files(self) -> list[File]:
        folder = dialogue_files(self._files)[0].path.parent.parent
        return [file for file in self._files if file.path == folder / "dialog_acts.json"]

    @cached_property
    def _spans(self) -> dict[tuple[str, str], list[Any]]:
        """`span_info` by dialogue and turn."""
        for file in self._act_files:
            with reading(file):
                return {
                    (dialogue_id(name), turn): labels.get("span_info", [])
                    for name, turns in file.members()
                    for turn, labels in turns.items()
                }
        return {}


def _record(dialogue: dict[str, Any], spans: dict[tuple[str, str], list[Any]]) -> Record:
    name = dialogue_id(dialogue["dialogue_id"])
    turns = dialogue["turns"]
    exchanges = []
    for user, system in zip(turns[::2], turns[1::2], strict=False):
        state = nested(pair for frame in user["frames"] for pair in frame["state"]["slot_values"].items())
        listed = spans.get((name, str(system["turn_id"])))
        labelled = None if listed is None else tuple(Span(*span[1:]) for span in listed)
        exchanges.append(Exchange(user["utterance"], system["utterance"], state, labelled))
    return Record(name, tuple(exchanges))
