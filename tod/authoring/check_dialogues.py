"""Example dialogues against the domains, and against each other."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from tod.authoring.findings import MOST_ALIKE, Finding, capped, nearest, quoted
from tod.domain.dialogue import DONTCARE, Dialogue
from tod.domain.schema import squeezed
from tod.domain.table import Domain, Domains
from tod.domain.transcripts import SPLITS, Transcript, dialogue_files, read_transcripts
from tod.errors import TodError

_NOTHING_MATCHES = re.compile(
    r"\b(?:no|not|none|nothing|sorry|unfortunately|afraid|unable|cannot|only)\b(?! (?:problem|worries))"
    r"|n['\u2019]t\b",
    re.IGNORECASE,
)
_LISTED_TYPES = ("name", "id", "category", "place", "yesno")
"""A time, a date or a number that no row has is an ordinary thing to ask for."""


class DialogueCheck:
    def __init__(self) -> None:
        self.counts = dict.fromkeys(SPLITS, 0)
        self._by_words: dict[tuple[str, ...], tuple[str, Transcript]] = {}

    def check(self, folder: Path, domains: Domains | None) -> Iterator[Finding]:
        """Without the domains, the states go unread."""
        by_id: dict[str, Transcript] = {}
        files = [(split, path) for split, paths in dialogue_files(folder).items() for path in paths]
        for split, path in files:
            transcripts, mistakes = _read(path)
            self.counts[split] += len(transcripts)
            yield from mistakes
            yield from capped(_repeated_ids(transcripts, by_id))
            yield from capped(self._overlaps(transcripts, split))
            if domains:
                yield from _states(transcripts, domains)

    def _overlaps(self, transcripts: list[Transcript], split: str) -> Iterator[Finding]:
        for each in transcripts:
            words = tuple(squeezed(turn.user) for turn in each.turns)
            first_split, first = self._by_words.setdefault(words, (split, each))
            if first_split != split:
                problem = f"this {split} dialogue is also in {first_split}, at {first.path}:{first.line}"
                yield Finding(each.path, each.line, problem, "Delete one, or the scores will be too high")


def _read(path: Path) -> tuple[list[Transcript], list[Finding]]:
    """Reading stops at a mistake, so a copy is read again with that dialogue blanked out."""
    try:
        return read_transcripts(path), []
    except TodError as error:
        mistakes = [Finding.of(error, path)]
    try:
        lines = path.read_text(encoding="utf-8-sig").split("\n")
    except (OSError, UnicodeDecodeError):
        return [], mistakes
    starts = [
        i for i, line in enumerate(lines) if re.match(r"\s*(?:dialogue\s*:|#\s*tod dialogue)", line.lower())
    ]
    with TemporaryDirectory() as scratch:
        copy = Path(scratch, path.parent.name, path.name)
        copy.parent.mkdir()
        while len(mistakes) <= 4 * MOST_ALIKE:
            start = max((i for i in starts if i < mistakes[-1].line), default=0)
            end = min((i for i in starts if i >= mistakes[-1].line), default=len(lines))
            lines[start:end] = [""] * (end - start)
            copy.write_text("\n".join(lines), encoding="utf-8")
            try:
                return [replace(each, path=path) for each in read_transcripts(copy)], mistakes
            except TodError as error:
                mistakes.append(replace(Finding.of(error, copy), file=path))
    return [], mistakes


def _repeated_ids(transcripts: list[Transcript], by_id: dict[str, Transcript]) -> Iterator[Finding]:
    for each in transcripts:
        if (first := by_id.setdefault(each.id, each)) is not each:
            problem = f"the id {quoted(each.id)} is also that of {first.path}:{first.line}"
            yield Finding(each.path, each.line, problem, "Rename one")


def _states(transcripts: list[Transcript], domains: Domains) -> Iterator[Finding]:
    alike: dict[object, list[Finding]] = {}
    for transcript in transcripts:
        dialogue, problems = transcript.resolve(domains)
        for each in problems:
            alike.setdefault(each.message, []).append(Finding.of(each.message, each.path, each.line))
        for kind, finding in _missing_values(transcript, dialogue, domains):
            alike.setdefault(kind, []).append(finding)
    for findings in alike.values():
        yield from capped(findings)


def _missing_values(
    transcript: Transcript, dialogue: Dialogue, domains: Domains
) -> Iterator[tuple[object, Finding]]:
    """Each is reported where it first comes, with what makes findings alike."""
    seen = set()
    for typed, turn in zip(transcript.turns, dialogue.turns, strict=True):
        for name, slot, value in ((d, s, v) for d, slots in turn.belief.items() for s, v in slots.items()):
            if (name, slot, value) in seen or not _is_missing(domain := domains[name], slot, value):
                continue
            seen.add((name, slot, value))
            note = bool(_NOTHING_MATCHES.search(turn.system))
            near = nearest(value, dict.fromkeys(domain.spellings[slot].by_key.values()))
            fix = f"Write '{near}'" if near else "Use a value from the table"
            fix = (
                "Leave it if the reply says so"
                if note
                else f"{fix}, or add this one to the slot's 'synonyms'"
            )
            problem = f"no row of {domain.schema.table} has the {slot} {quoted(value)}"
            yield (
                (name, slot, note),
                Finding(transcript.path, typed.state_line or typed.line, problem, fix, note),
            )


def _is_missing(domain: Domain, name: str, value: str) -> bool:
    slot = domain.schema.slots[name]
    listed = slot.search and slot.type in _LISTED_TYPES and name in domain.columns
    return listed and value != DONTCARE and not domain.search({name: value})
