"""What a check of a domain finds: a place, a problem and its fix."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Self

from rapidfuzz import process
from rapidfuzz.distance import OSA

from tod.domain.schema import squeezed
from tod.terminal import printable

MOST_ALIKE = 5


@dataclass(frozen=True)
class Finding:
    file: Path
    line: int
    problem: str
    fix: str
    note: bool = False
    """Whether it may well be meant, and so fails no check."""

    def __str__(self) -> str:
        return printable(f"{self.file}:{self.line}: {'note: ' * self.note}{self.problem}. {self.fix}.")

    def as_json(self) -> dict[str, object]:
        return vars(self) | {"file": str(self.file)}

    @classmethod
    def of(cls, message: object, file: Path, line: int = 1) -> Self:
        """From an error's message, which may start with its own line and ends with the fix."""
        text = str(message).removesuffix(".")
        if placed := re.match(rf"{re.escape(str(file))}(?::(\d+))?: ", text):
            line, text = int(placed[1] or line), text[placed.end() :]
        problem, _, fix = text.replace(str(file), file.name).rpartition(". ")
        return cls(file, line, problem or fix, fix if problem else "Correct it")


def capped(findings: Iterable[Finding]) -> Iterator[Finding]:
    """The first few findings of one kind, and one that counts the rest."""
    findings = iter(findings)
    yield from islice(findings, MOST_ALIKE)
    if following := next(findings, None):
        more = sum(1 for _ in findings)
        yield replace(following, problem=f"{following.problem} (and {more:,} more)") if more else following


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The name that `name` is most likely a slip for."""
    known, key = list(known), squeezed(name)
    typos = 1 + len(key) // 5
    if found := process.extractOne(name, known, scorer=OSA.distance, processor=squeezed, score_cutoff=typos):
        return found[0]
    begun = (
        each for each in known if (own := squeezed(each)) and (own.startswith(key) or key.startswith(own))
    )
    return next(begun, None) if len(key) > 2 else None


def use_instead(near: str | None, known: Iterable[str]) -> str:
    if near:
        return f"Write '{near}'"
    known = list(known)
    return f"Use one of {', '.join(known[:20])}{' and so on' * (len(known) > 20)}"


def quoted(text: object) -> str:
    text = " ".join(str(text).split())
    return f"'{text[:57]}...'" if len(text) > 60 else f"'{text}'"
