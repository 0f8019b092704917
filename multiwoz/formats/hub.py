"""MultiWOZ 2.2 in the columns that the `datasets` library gives `multi_woz_v22`."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from multiwoz.files import File, matching, reading
from multiwoz.formats.base import nested
from multiwoz.records import Exchange, Record, Span, Task, dialogue_id
from tod.errors import TodError
from tod.storage import cache_folder

_SPLIT_WORDS = {"train": "train", "validation": "dev", "dev": "dev", "test": "test"}


def dataset_files(files: list[File]) -> list[File]:
    return [file for suffix in ("jsonl", "parquet", "arrow") for file in matching(files, f"*.{suffix}")]


class Hub:
    version = "2.2"

    def __init__(self, files: list[File], known_splits: Callable[[], dict[str, str]]) -> None:
        """`known_splits` gives each held-out dialogue's split, for a file whose name doesn't tell."""
        # `map` and `filter` leave cache-*.arrow files, with the same rows again, in a saved dataset's folder.
        self._files = [file for file in dataset_files(files) if not file.path.match("cache-*.arrow")]
        self._known_splits = known_splits
        if zipped := self._files and self._files[0].within:
            raise TodError(f"The datasets library can't read inside {zipped.filename}. Unpack it first.")

    def records(self, split: str, spans: bool) -> Iterator[Record]:
        for file in self._files:
            named = _named_split(file)
            if named not in (split, None):
                continue
            for row in _load(file):
                with reading(file):
                    record = _record(row)
                if named or self._known_splits().get(record.id, "train") == split:
                    yield record

    def tasks(self) -> dict[str, Task]:
        return {}

    def table_file(self, domain: str) -> File | None:
        return None

    def checksums(self) -> list[int]:
        # A file's name decides its split, so it counts as content.
        codes = [None, "train", "dev", "test"]
        return [n for file in self._files for n in (file.checksum(), codes.index(_named_split(file)))]


def _named_split(file: File) -> str | None:
    """The split in the file's name, or the one that its folder is named after."""
    words = [*re.findall("[a-z]+", file.path.stem.lower()), file.path.parent.name.lower()]
    return next((_SPLIT_WORDS[word] for word in words if word in _SPLIT_WORDS), None)


def _load(file: File) -> Any:
    from datasets import Dataset
    from datasets.exceptions import DatasetGenerationError

    path = str(Path(file.path).resolve())
    try:
        if file.path.suffix == ".arrow":
            return Dataset.from_file(path)
        read = Dataset.from_json if file.path.suffix == ".jsonl" else Dataset.from_parquet
        return read(path, cache_dir=str(cache_folder() / "datasets"))
    except (DatasetGenerationError, ValueError, OSError, StopIteration) as error:
        raise TodError(f"{file} is empty, damaged or not a dataset. Export it again.") from error


def _record(row: dict[str, Any]) -> Record:
    turns = row["turns"]
    exchanges = []
    for reply in range(1, len(turns["utterance"]), 2):
        frames = [state["slots_values"] for state in turns["frames"][reply - 1]["state"]]
        state = nested(
            pair for f in frames for pair in zip(f["slots_values_name"], f["slots_values_list"], strict=True)
        )
        info = turns["dialogue_acts"][reply]["span_info"]
        spans = tuple(
            map(Span, info["act_slot_name"], info["act_slot_value"], info["span_start"], info["span_end"])
        )
        exchanges.append(Exchange(turns["utterance"][reply - 1], turns["utterance"][reply], state, spans))
    return Record(dialogue_id(row["dialogue_id"]), tuple(exchanges))
