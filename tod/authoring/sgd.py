"""One service's schema and dialogues, read from Schema-Guided Dialogue files."""

import json
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tod.domain.transcripts import SPLITS
from tod.errors import TodError

Json = dict[str, Any]
File = Path | zipfile.Path

LARGEST_FILE = 100 * 2**20
"""In bytes, unpacked. The corpus's own files have a few million each."""
_LARGEST_TOTAL = 4 * 2**30
_DEEPEST = 3


@dataclass(frozen=True)
class Service:
    schema: Json
    dialogues: dict[str, list[Json]]
    """By split. Each uses this service alone."""

    def frames(self, *splits: str) -> Iterator[Json]:
        for split in splits:
            for dialogue in self.dialogues.get(split, ()):
                for turn in dialogue["turns"]:
                    yield from turn["frames"]

    def intents(self, transactional: bool) -> list[Json]:
        return [each for each in self.schema["intents"] if each["is_transactional"] == transactional]


def read_service(source: Path, name: str | None) -> Service:
    try:
        with ExitStack() as stack:
            root: File = source
            if not source.is_dir():
                archive = stack.enter_context(zipfile.ZipFile(source))
                if sum(each.file_size for each in archive.infolist()) > _LARGEST_TOTAL:
                    raise TodError(f"{source} unpacks to more than 4 GB. Give a zip of the splits alone.")
                root = zipfile.Path(archive)
            return _read(source, list(_folders(root, _DEEPEST)), name)
    except OSError as error:
        raise TodError(f"Can't read {source}: {error.strerror or error}. Check the path.") from error
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise TodError(f"Can't read {source} as a zip: {error}. Give a whole zip, or a folder.") from error


def _inside(folder: File) -> list[File]:
    return [folder / name for name in sorted(each.name for each in folder.iterdir())]


def _folders(folder: File, depth: int) -> Iterator[File]:
    if (folder / "schema.json").is_file():
        yield folder
    elif depth:
        for inner in _inside(folder):
            if inner.is_dir() and not inner.name.startswith((".", "__")):
                yield from _folders(inner, depth - 1)


def _read(source: Path, folders: list[File], name: str | None) -> Service:
    # The corpus's repository also holds variants of its schemas, in folders that have no dialogues.
    files = {folder: list(filter(_has_dialogues, _inside(folder))) for folder in folders}
    folders = [folder for folder in folders if files[folder]]
    if not folders:
        raise TodError(
            f"{source} has no schema.json with dialogues_*.json beside it. "
            "Give the folder that holds train, dev and test, or one of those."
        )
    schemas: dict[str, Json] = {}
    dialogues: dict[str, list[Json]] = {}
    used: Counter[str] = Counter()
    for folder in sorted(folders, key=lambda each: _split(each) != "train"):
        schemas = {each["service_name"]: each for each in _load(folder / "schema.json")} | schemas
        for dialogue in (each for file in files[folder] for each in _load(file)):
            if len(dialogue["services"]) == 1:
                used.update(dialogue["services"])
                # Only one service's dialogues are held, since the whole corpus takes gigabytes.
                if dialogue["services"][0].lower() == (name or next(iter(used))).lower():
                    dialogues.setdefault(_split(folder), []).append(dialogue)
    choice = ", ".join(f"{each} ({count})" for each, count in sorted(used.items()))
    if not used:
        raise TodError(f"{source} has no dialogues that use just one service. Give files that have some.")
    if not dialogues or (not name and len(used) > 1):
        problem = f"no dialogues of '{name}' alone" if name else "dialogues of several services"
        raise TodError(f"{source} has {problem}. Choose one with --service: {choice}.")
    own = next(iter(dialogues.values()))[0]["services"][0]
    if own not in schemas:
        raise TodError(
            f"No schema.json in {source} describes {own}. Give the one that came with the dialogues."
        )
    return Service(schemas[own], {split: dialogues[split] for split in SPLITS if split in dialogues})


def _has_dialogues(file: File) -> bool:
    return file.name.startswith("dialogues") and file.name.endswith(".json")


def _split(folder: File) -> str:
    return folder.name.lower() if folder.name.lower() in SPLITS else "train"


def _load(file: File) -> Any:
    with file.open("rb") as stream:
        data = stream.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise TodError(f"{file} is larger than {LARGEST_FILE >> 20} MB. Split it into several files.")
    try:
        return json.loads(data)
    except (ValueError, RecursionError) as error:
        raise TodError(f"{file} is not valid JSON: {error}. Get the file again.") from error
