"""MultiWOZ ready for the toolkit: its domains, and its splits as scripts."""

from pathlib import Path

from multiwoz.cambridge import load_domains
from multiwoz.records import SPLITS, dialogue_id
from multiwoz.source import open_source
from tod.corpus.script import Script
from tod.corpus.store import Scripts, code_version, prepare
from tod.errors import TodError


class Corpus:
    def __init__(self, path: str | Path | None = None) -> None:
        self.source = open_source(None if path is None else Path(path))
        self.domains = load_domains(self.source)

    def scripts(self, split: str) -> Scripts:
        content = f"{self.source.fingerprint} {split} {code_version(Path(__file__).parent)}"
        return prepare(lambda: self.source.dialogues(split), self.domains, content)

    def held_out(self, split: str | None = None) -> Scripts:
        """The split to evaluate on: the one named, else test, else dev."""
        for name in [split] if split else ["test", "dev"]:
            if scripts := self.scripts(name):
                return scripts
        raise TodError(
            f"{self.source.path} has no {split or 'test or dev'} dialogues. Check --data and --split."
        )

    def find(self, name: str) -> Script:
        """The dialogue with this id, in any letter case and with or without `.json`."""
        for split in reversed(SPLITS):
            if script := self.scripts(split).find(dialogue_id(name)):
                return script
        raise TodError(f"{self.source.path} has no dialogue '{name}'. Ids look like SNG0073 or PMUL4398.")
