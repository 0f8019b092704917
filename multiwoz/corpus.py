"""MultiWOZ ready for the toolkit: its domains, and its splits as scripts."""

from collections.abc import Sequence
from pathlib import Path
from typing import cast

from multiwoz.cambridge import load_domains
from multiwoz.records import dialogue_id
from multiwoz.source import open_source
from tod.corpus.folder import BaseCorpus
from tod.corpus.script import Script
from tod.corpus.store import Scripts, code_version, prepare


class Corpus(BaseCorpus):
    def __init__(self, path: str | Path | None = None) -> None:
        self.source = open_source(None if path is None else Path(path))
        self.domains = load_domains(self.source)

    @property
    def fingerprint(self) -> str:
        return self.source.fingerprint

    def scripts(self, split: str) -> Scripts:
        content = f"{self.fingerprint} {split} {code_version(Path(__file__).parent)}"
        return prepare(lambda: self.source.dialogues(split), self.domains, content)

    def _find(self, scripts: Sequence[Script], name: str) -> Script | None:
        """An id may be in any letter case, and with or without `.json`."""
        return cast(Scripts, scripts).find(dialogue_id(name))

    def _no_dialogues(self, split: str | None) -> str:
        return f"{self.source.path} has no {split or 'test or dev'} dialogues. Check --data and --split."

    def _no_such(self, name: str) -> str:
        return f"{self.source.path} has no dialogue '{name}'. Ids look like SNG0073 or PMUL4398."
