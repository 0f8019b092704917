"""The plain dialogue format, which a person can type and `/save` writes."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date
from itertools import count
from pathlib import Path

from tod.domain.dialogue import Belief, Dialogue, Turn
from tod.domain.state_line import StateLine, has_asks, write_state
from tod.domain.table import Domains
from tod.errors import TodError
from tod.terminal import printable
from tod.text.plan import Outcome

FORMAT = 1
SPLITS = ("train", "dev", "test")

_HEADER = re.compile(r"#\s*tod dialogue,?\s*format\s*(\d{1,9})\b.*", re.IGNORECASE)
_LABEL = re.compile(r"(dialogue|today|user|state|system|outcome)\s*:(.*)", re.IGNORECASE | re.ASCII)


@dataclass(frozen=True)
class Problem:
    path: Path
    line: int
    message: str
    """The cause and the fix."""

    def __str__(self) -> str:
        return printable(f"{self.path}:{self.line}: {self.message}")


@dataclass(frozen=True)
class TypedTurn:
    """A turn as the file has it. What has no line in the file is `None`."""

    user: str
    line: int
    state: str | None = None
    state_line: int | None = None
    system: str | None = None
    system_line: int | None = None
    outcome: str | None = None
    outcome_line: int | None = None


@dataclass(frozen=True)
class Transcript:
    """A dialogue whose state lines have not been read yet, since that takes the domains."""

    path: Path
    line: int
    id: str = ""
    today: date | None = None
    turns: tuple[TypedTurn, ...] = ()
    marks_asks: bool = False
    marks_outcomes: bool = False
    """Whether its file has any such label, so that a turn without one is known to have none."""

    def resolve(self, domains: Domains) -> tuple[Dialogue, list[Problem]]:
        """The dialogue, turn for turn, without the parts of its states that are among the problems."""
        turns, problems = [], []
        belief: Belief = {}
        for turn in self.turns:
            state = StateLine(domains)
            if turn.state is not None:
                problems += [Problem(self.path, turn.state_line or 0, m) for m in state.read(turn.state)]
                belief = state.belief
            asks = tuple(dict.fromkeys(state.asks)) if self.marks_asks else None
            outcome = (turn.outcome or "") if self.marks_outcomes else None
            turns.append(Turn(turn.user, turn.system or "", belief, asks=asks, outcome=outcome))
        return Dialogue(self.id, tuple(turns), self.today), problems


def dialogue_files(folder: Path) -> dict[str, list[Path]]:
    """A domain folder's dialogue files, for each of the three splits."""
    root = folder / "dialogues"
    files: dict[str, list[Path]] = {split: [] for split in SPLITS}
    for path in sorted(root.rglob("*")):
        parts = path.relative_to(root).parts
        if path.suffix.lower() == ".txt" and path.is_file() and not any(p.startswith(".") for p in parts):
            split = parts[0].lower().removesuffix(".txt")
            if split in files or len(parts) == 1:
                files.get(split, files["train"]).append(path)
    return files


def read_dialogues(path: Path, domains: Domains) -> list[Dialogue]:
    dialogues = []
    for transcript in read_transcripts(path):
        dialogue, problems = transcript.resolve(domains)
        if problems:
            raise TodError(str(problems[0]))
        dialogues.append(dialogue)
    return dialogues


def read_transcripts(path: Path) -> list[Transcript]:
    """Raises on the first mistake of syntax, since what follows one can't be read with any confidence."""
    found = [Transcript(path, 1)]
    for number, label, text in _labelled_lines(path):
        if label in ("format", "dialogue") and found[-1].turns:
            found.append(Transcript(path, number))
        try:
            found[-1] = _extended(found[-1], number, label, text)
        except TodError as error:
            raise TodError(str(Problem(path, number, str(error)))) from None
    found = [each for each in found if each.turns]
    turns = [turn for each in found for turn in each.turns]
    asks = any(has_asks(turn.state or "") for turn in turns)
    outcomes = any(turn.outcome is not None for turn in turns)
    return [
        replace(each, id=name, marks_asks=asks, marks_outcomes=outcomes)
        for each, name in zip(found, _ids(path, [each.id for each in found]), strict=True)
    ]


def write_dialogues(dialogues: Iterable[Dialogue]) -> str:
    header = f"# tod dialogue, format {FORMAT}\n"
    blocks = [header]
    for index, dialogue in enumerate(dialogues):
        if index and not dialogue.id.strip():
            blocks.append(header)
        blocks.append(_lines(dialogue=dialogue.id.strip() or None, today=dialogue.today))
        blocks += [
            _lines(user=turn.user, state=write_state(turn), system=turn.system, outcome=turn.outcome or None)
            for turn in dialogue.turns
        ]
    return "\n".join(filter(None, blocks))


def _lines(**texts: object) -> str:
    given = {label: printable(str(text)) for label, text in texts.items() if text is not None}
    return "".join(f"{label}: {text}".rstrip() + "\n" for label, text in given.items())


def _labelled_lines(path: Path) -> list[tuple[int, str, str]]:
    """The number, label and text of each line, with its continuations joined on."""
    lines: list[tuple[int, str, str]] = []
    for number, raw in enumerate(re.split(r"\r\n?|\n", _read(path)), 1):
        text = raw.lstrip("\ufeff").strip()  # Files that were joined keep their marks.
        continues = raw[:1].isspace() and lines and lines[-1][1] in ("user", "state", "system")
        if header := _HEADER.fullmatch(text):
            lines.append((number, "format", header[1]))
        elif labelled := _LABEL.fullmatch(text):
            lines.append((number, labelled[1].lower(), labelled[2].strip()))
        elif not text or (text.startswith("#") and not (continues and text[1:2].isdigit())):
            continue
        elif continues:
            lines[-1] = (*lines[-1][:2], f"{lines[-1][2]} {text}".strip())
        else:
            lines.append((number, "", text))
    return lines


def _read(path: Path) -> str:
    try:
        return path.read_bytes().decode("utf-8-sig")
    except OSError as error:
        raise TodError(f"Can't read {path}: {error.strerror}. Give a dialogue file.") from error
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise TodError(str(Problem(path, line, "This is not UTF-8 text. Save the file as UTF-8."))) from error


def _extended(transcript: Transcript, number: int, label: str, text: str) -> Transcript:
    turns = transcript.turns
    if not label:
        raise TodError("This line has no label. Start it with user:, state: or system:, or indent it.")
    if label == "format":
        if int(text) > FORMAT:
            raise TodError(f"The format is {text}, but this tod reads {FORMAT}. Upgrade tod.")
        return Transcript(transcript.path, number)
    if label == "dialogue":
        return replace(transcript, id=text, line=number)
    if label == "today":
        if turns:
            raise TodError("'today:' comes after a message. Move it to just below 'dialogue:'.")
        return replace(transcript, today=_date(text))
    if label == "user":
        if not text:
            raise TodError("The message is empty. Type it after 'user:'.")
        if turns and turns[-1].system is None:
            raise TodError(f"The message of line {turns[-1].line} has no reply. Add a 'system:' line.")
        return replace(transcript, turns=(*turns, TypedTurn(text, number)))
    if not turns:
        raise TodError(f"'{label}:' comes before any message. Start the dialogue with a 'user:' line.")
    if getattr(turns[-1], label) is not None:
        raise TodError(f"The turn has a second '{label}:'. Join the two, or put a 'user:' line between them.")
    if label == "outcome" and (text := text.lower()) not in ("", *Outcome):
        raise TodError(f"'{text}' is no outcome. Write one of {', '.join(Outcome)}.")
    given: dict = {label: text, f"{label}_line": number}
    return replace(transcript, turns=(*turns[:-1], replace(turns[-1], **given)))


def _date(text: str) -> date | None:
    try:
        return date.fromisoformat(text) if text else None
    except ValueError:
        raise TodError(f"'{text}' is no date. Write it like 2027-01-06.") from None


def _ids(path: Path, given: list[str]) -> Iterator[str]:
    """Those given, and for the rest the file's name and the dialogue's place in it: `train-3`."""
    stem = f"{path.parent.name}/{path.stem}" if path.parent.name.lower() in SPLITS else path.stem
    taken = set(given)
    for place, name in enumerate(given, 1):
        free = (f"{stem}-{number}" for number in count(place) if f"{stem}-{number}" not in taken)
        name = name or next(free)
        taken.add(name)
        yield name
