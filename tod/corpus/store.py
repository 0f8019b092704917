"""Scripts on disk, a line of JSON each, read one at a time so that memory follows the batch."""

import hashlib
import json
from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate
from pathlib import Path
from typing import Any

from tod.corpus.editing import edit
from tod.corpus.script import Script
from tod.corpus.workers import mapped
from tod.domain.dialogue import Dialogue
from tod.domain.table import Domains
from tod.storage import atomic, cache_folder
from tod.terminal import counted
from tod.text.codec import Codec

_PACKAGE = Path(__file__).parents[1]
_LABELLING_CODE = [_PACKAGE / name for name in ("agent", "corpus", "domain", "text")]
_CHECKING_CODE = [_PACKAGE / name for name in ("booking", "reading", "replies")]


class Scripts(Sequence[Script]):
    def __init__(self, path: Path) -> None:
        self._path = path
        with path.open("rb") as file:
            self.fingerprint = hashlib.file_digest(file, "sha256").hexdigest()
            file.seek(0)
            self._offsets = array("Q", accumulate(map(len, file), initial=0))[:-1]

    def __len__(self) -> int:
        return len(self._offsets)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return [self[i] for i in range(len(self))[index]]
        with self._path.open("rb") as file:
            file.seek(self._offsets[index])
            return Script.from_json(file.readline())

    def __iter__(self) -> Iterator[Script]:
        with self._path.open("rb") as file:
            yield from map(Script.from_json, file)

    def find(self, name: str) -> Script | None:
        """The script with this id. Only lines that spell it are parsed."""
        spelled = json.dumps(name).encode()
        with self._path.open("rb") as file:
            likely = (Script.from_json(line) for line in file if spelled in line)
            return next((script for script in likely if script.id == name), None)


def prepare(dialogues: Callable[[], Iterable[Dialogue]], domains: Domains, content: str) -> Scripts:
    """Label the dialogues, or reuse the result for the same `content`, domains and code."""
    path = _cache_path(content, domains)
    if not path.exists():
        # Imported here, so that a prepared corpus can be used where spaCy is not installed.
        from tod.corpus.label import label
        from tod.text.delexicalize import Delexicalizer

        delexicalizer = Delexicalizer(domains)
        spoken = (dialogue for dialogue in dialogues() if dialogue.turns)
        lines = mapped(lambda dialogue: label(dialogue, domains, delexicalizer).to_json(), spoken)
        _write(path, counted(lines, "Preparing the dialogues"))
    return Scripts(path)


def edited(scripts: Scripts, domains: Domains, codec: Codec, positions: int) -> Scripts:
    """The scripts with their replies put through the agent's checks. The result is cached too."""
    path = _cache_path(scripts.fingerprint + code_version(*_CHECKING_CODE), domains)
    if not path.exists():
        lines = mapped(lambda script: edit(script, domains, codec, positions).to_json(), scripts)
        _write(path, counted(lines, "Editing the replies", len(scripts)))
    return Scripts(path)


def _write(path: Path, lines: Iterable[str]) -> None:
    with atomic(path) as scratch, scratch.open("w", encoding="utf-8") as file:
        file.writelines(f"{line}\n" for line in lines)


def digest_of(content: str, domains: Domains) -> "hashlib._Hash":
    """A hash that changes with `content`, and with any schema or row."""
    digest = hashlib.sha256(content.encode())
    for domain in domains.values():
        digest.update(f"{domain.schema.model_dump_json()}{[row.values for row in domain.rows]}".encode())
    return digest


def _cache_path(content: str, domains: Domains) -> Path:
    digest = digest_of(content, domains)
    digest.update(code_version(*_LABELLING_CODE).encode())
    return cache_folder() / "scripts" / f"{digest.hexdigest()[:32]}.jsonl"


def code_version(*packages: Path) -> str:
    """A hash of the source files, so that no edit can leave a stale cache behind."""
    sources = (source for package in packages for source in sorted(package.rglob("*")))
    sources = (source for source in sources if source.suffix in (".py", ".yaml"))
    return hashlib.sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()
