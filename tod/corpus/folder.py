"""A corpus: domains, and their dialogues as scripts. `DomainCorpus` is that of a user's own folder."""

import hashlib
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from tod.corpus.script import Script
from tod.corpus.store import Scripts, digest_of, prepare
from tod.domain.dialogue import Dialogue
from tod.domain.schema import read_schema
from tod.domain.table import Domains, domain_folders, read_domains
from tod.domain.transcripts import SPLITS, dialogue_files, read_dialogues
from tod.errors import TodError


class BaseCorpus(ABC):
    domains: Domains

    @property
    @abstractmethod
    def fingerprint(self) -> str:
        """Changes with the data."""

    @abstractmethod
    def scripts(self, split: str) -> Sequence[Script]: ...

    def held_out(self, split: str | None = None) -> Sequence[Script]:
        """The split to evaluate on: the one named, else test, else dev."""
        for name in [split] if split else ["test", "dev"]:
            if scripts := self.scripts(name):
                return scripts
        raise TodError(self._no_dialogues(split))

    def find(self, name: str) -> Script:
        for split in reversed(SPLITS):
            if script := self._find(self.scripts(split), name):
                return script
        raise TodError(self._no_such(name))

    @abstractmethod
    def _find(self, scripts: Sequence[Script], name: str) -> Script | None: ...

    @abstractmethod
    def _no_dialogues(self, split: str | None) -> str: ...

    @abstractmethod
    def _no_such(self, name: str) -> str: ...


class DomainCorpus(BaseCorpus):
    def __init__(self, folder: Path, domains: Domains | None = None) -> None:
        """`folder` is a domain folder, or a folder of them. `domains` saves reading their tables again."""
        self.folder = Path(folder).expanduser()
        self.domains = domains or read_domains(self.folder)
        self._files = {each: dialogue_files(each) for each in (self.folder, *domain_folders(self.folder))}

    @cached_property
    def fingerprint(self) -> str:
        return digest_of("".join(map(self._content, SPLITS)), self.domains).hexdigest()[:16]

    def files(self, split: str) -> list[Path]:
        if split not in SPLITS:
            raise TodError(f"There is no split '{split}'. Choose one of {', '.join(SPLITS)}.")
        return [path for own in self._files.values() for path in own[split]]

    def scripts(self, split: str) -> Scripts | tuple[()]:
        if not self.files(split):
            return ()
        return prepare(lambda: list(self.dialogues(split)), self.domains, self._content(split))

    def dialogues(self, split: str) -> Iterator[Dialogue]:
        """An id that comes again gets a number, as in `first visit~2`, since results are kept by id."""
        seen: Counter[str] = Counter()
        for folder, files in self._files.items():
            for path in files[split]:
                for dialogue in read_dialogues(path, self._domains_of(folder)):
                    name = dialogue.id if folder == self.folder else f"{folder.name}/{dialogue.id}"
                    while seen[name]:
                        seen[name] += 1
                        name = f"{name}~{seen[name]}"
                    seen[name] += 1
                    yield replace(dialogue, id=name)

    def _domains_of(self, folder: Path) -> Domains:
        """A domain's own dialogues needn't name it, even where it is one of several."""
        if len(self.domains) == 1 or not (folder / "domain.yaml").exists():
            return self.domains
        name = read_schema(folder / "domain.yaml").name
        return {name: self.domains[name]} if name in self.domains else self.domains

    def _content(self, split: str) -> str:
        digest = hashlib.sha256(split.encode())
        for path in self.files(split):
            try:
                digest.update(repr((path.relative_to(self.folder).as_posix(), path.read_bytes())).encode())
            except OSError as error:
                raise TodError(f"Can't read {path}: {error.strerror}. Check its permissions.") from error
        return digest.hexdigest()

    def _find(self, scripts: Sequence[Script], name: str) -> Script | None:
        alike = [script for script in scripts if script.id.casefold() == name.strip().casefold()]
        return min(alike, key=lambda script: script.id != name, default=None)

    def _no_dialogues(self, split: str | None) -> str:
        return (
            f"{self.folder} has no {split or 'test or dev'} dialogues. Put some in "
            f"{self.folder / 'dialogues' / (split or 'test')}.txt (/save in a chat writes the format), "
            f"or measure without any: tod simulate {self.folder}"
        )

    def _no_such(self, name: str) -> str:
        if ids := [script.id for split in SPLITS for script in self.scripts(split)[:2]]:
            return f"{self.folder} has no dialogue '{name}'. Its ids include {', '.join(map(repr, ids))}."
        return f"{self.folder} has no dialogues. Put some in {self.folder / 'dialogues' / 'train.txt'}."
