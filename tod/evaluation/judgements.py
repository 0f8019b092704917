"""A study's file: JSON Lines that are only ever appended to, a header and then a line for each judgement."""

import json
import os
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Literal, get_args

from tod.errors import TodError

FORMAT, VERSION = "tod-judgements", 1

Choice = Literal["1", "2", "tie", "skip"]
CHOICES: tuple[Choice, ...] = get_args(Choice)


@dataclass(frozen=True)
class Header:
    seed: int
    systems: dict[str, str]
    """The two systems' names, by the fingerprint of their replies."""


@dataclass(frozen=True)
class Judgement:
    dialogue: str
    turn: int
    """Counts the system's turns from 0."""
    first: str
    """The fingerprint of the system whose reply was shown as 1."""
    choice: Choice


def read_judgements(path: Path) -> tuple[Header | None, list[Judgement]]:
    """An absent or empty file has no header. Of two judgements of a pair, the first stands."""
    try:
        content = path.read_bytes()
    except FileNotFoundError:
        content = b""
    except OSError as error:
        raise TodError(f"Can't read {path}: {error.strerror}. Name another judgements file.") from error
    if not content:
        return None, []
    top, *lines = _whole(content).split(b"\n")
    header = _header(_object(top), path)
    judgements: dict[tuple[str, int], Judgement] = {}
    for number, line in enumerate(lines, 2):
        match _object(line):
            case {"dialogue": str(name), "turn": int(turn), "first": str(first), "choice": choice} if (
                first in header.systems and choice in CHOICES
            ):
                judgements.setdefault((name, turn), Judgement(name, turn, first, choice))
            case _ if line.strip():
                raise TodError(f"Line {number} of {path} is not a judgement. Correct or delete that line.")
    return header, list(judgements.values())


def append_judgements(path: Path, header: Header, *judgements: Judgement) -> None:
    """They are on the disk when this returns. `header` is written only to an absent or empty file."""
    records = [asdict(judgement) for judgement in judgements]
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("ab+") as file:
            file.seek(0)
            content = file.read()
            whole = _whole(content)
            if whole != content:
                file.truncate(len(whole))
            if not whole:
                records.insert(0, {"format": FORMAT, "version": VERSION, **asdict(header)})
            opening = "\n" if whole and not whole.endswith(b"\n") else ""
            file.write((opening + "".join(f"{json.dumps(record)}\n" for record in records)).encode())
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        raise TodError(f"Can't write {path}: {error.strerror}. Name another judgements file.") from error


def _whole(content: bytes) -> bytes:
    """Without a last judgement that was cut short, as by a full disk."""
    before, newline, last = content.rpartition(b"\n")
    return before + newline if newline and _object(last) is None else content


def _object(line: bytes) -> Any:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return None


def _header(record: Any, path: Path) -> Header:
    if isinstance(record, dict) and record.get("format") == FORMAT:
        if record.get("version") != VERSION:
            raise TodError(
                f"{path} has version {record.get('version')!r} of the format, and this tod reads {VERSION}. "
                "Upgrade tod, or name another judgements file."
            )
        match record:
            case {"seed": int(seed), "systems": dict(systems)} if len(systems) == 2:
                return Header(seed, systems)
    raise TodError(f"{path} is not a judgements file. Name a new file, or one that tod compare wrote.")
