"""The plain dialogue format, which a person can type and `/save` writes."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import count
from pathlib import Path

from tod.domain.dialogue import Belief, Dialogue, Turn
from tod.domain.schema import squeezed
from tod.domain.table import Domain, Domains
from tod.errors import TodError
from tod.terminal import printable
from tod.text.clauses import quote, unquote, write_clauses
from tod.text.plan import CHOICE, OTHER, REFERENCE, Outcome

FORMAT = 1
SPLITS = ("train", "dev", "test")

_HEADER = re.compile(r"#\s*tod dialogue,?\s*format\s*(\d{1,9})\b.*", re.IGNORECASE)
_LABEL = re.compile(r"(dialogue|today|user|state|system|outcome)\s*:(.*)", re.IGNORECASE | re.ASCII)
_ITEM = re.compile(r'(?:"(?:[^"\\]|\\.)*"|[^,;])+|;')
_ASKS = re.compile(r"asks(?:\s*[:=]|\s|$)(.*)", re.IGNORECASE)
_NAME_WORD = re.compile(r'[^\s:="]*[^\W_][^\s:="]*')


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
            state = _State(domains)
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
    asks = any(_has_asks(turn.state or "") for turn in turns)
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
            _lines(user=turn.user, state=_write_state(turn), system=turn.system, outcome=turn.outcome or None)
            for turn in dialogue.turns
        ]
    return "\n".join(filter(None, blocks))


def _lines(**texts: object) -> str:
    given = {label: printable(str(text)) for label, text in texts.items() if text is not None}
    return "".join(f"{label}: {text}".rstrip() + "\n" for label, text in given.items())


def _write_state(turn: Turn) -> str:
    # Escaping comes before quoting, or a quoted value could hold an escape that the grammar lacks.
    belief = write_clauses(
        (name, [(slot, quote(printable(v), always=v.startswith((":", "=")))) for slot, v in slots.items()])
        for name, slots in turn.belief.items()
    )
    asks = " ".join(("asks", *turn.asks)) if turn.asks else ""
    return (", " if len(turn.belief) == 1 else "; ").join(filter(None, (belief, asks)))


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


def _has_asks(state: str) -> bool:
    """Without the domains, any first word may be a domain's name."""
    items = (item.strip() for item in _ITEM.findall(state))
    return any(_ASKS.match(item) or _ASKS.match(_first_word(item)[1]) for item in items)


def _first_word(text: str) -> tuple[str, str]:
    word, *rest = re.split(r"\s*:\s*|\s+", text, maxsplit=1)
    return word, "".join(rest)


@dataclass
class _State:
    """One state line, read an item at a time."""

    domains: Domains
    belief: Belief = field(default_factory=dict)
    asks: list[str] = field(default_factory=list)
    _domain: Domain | None = None
    _asking: bool = False

    def read(self, line: str) -> Iterator[str]:
        """Yields what is wrong with it."""
        only = next(iter(self.domains.values())) if len(self.domains) == 1 else None
        opening, lost = True, False
        for item in filter(None, map(str.strip, _ITEM.findall(line))):
            if item == ";":
                opening, lost = True, False
                continue
            if opening:
                self._domain, self._asking = only, False
            try:
                if not lost:
                    yield from self._take(self._after_domain(item, opening))
            except TodError as error:
                lost = not self._domain  # The slots of an unknown domain are no further mistakes.
                yield str(error)
            opening = False

    def _after_domain(self, item: str, opening: bool) -> str:
        """The item without the domain that it starts with, if any. A slot can have a domain's name too."""
        word, rest = _first_word(item)
        named = next((d for name, d in self.domains.items() if squeezed(name) == squeezed(word)), None)
        is_slot = bool(self._domain and _pair(self._domain, item))
        if named and (not is_slot or (opening and (not rest or _ASKS.match(rest) or _pair(named, rest)))):
            self._domain, self._asking = named, False
            return rest
        misnamed = opening and not is_slot and (not self._domain or _pair(self._domain, rest))
        if misnamed and not _ASKS.match(item):
            self._domain = None
            raise TodError(f"There is no domain '{word}'. Start with {' or '.join(self.domains)}.")
        return item

    def _take(self, item: str) -> Iterator[str]:
        pair = _pair(self._domain, item) if self._domain else None
        if asks := _ASKS.match(item):
            self._asking = True
            yield from self._ask(asks[1])
        elif self._asking and (not pair or not pair[1] or self._asked(item)):
            yield from self._ask(item)
        elif item and self._domain:
            self._set(self._domain, item, pair)

    def _set(self, domain: Domain, item: str, pair: tuple[str, str] | None) -> None:
        settable = ", ".join(filter(domain.schema.settable, domain.schema.slots))
        if not pair:
            raise TodError(
                f"{domain.name} has no slot '{_first_word(item)[0].partition('=')[0]}'. "
                f"Use one of {settable}, and put a value that has a comma in double quotes."
            )
        slot, value = pair[0], unquote(pair[1]).strip().lower()
        if not domain.schema.settable(slot):
            raise TodError(
                f"{domain.name} can't be searched or booked by '{slot}'. "
                f"Write 'asks {slot}' for a question, or give the slot 'search: true' in domain.yaml."
            )
        if not value:
            raise TodError(f"'{slot}' has no value. Add one, or write 'asks {slot}' for a question.")
        if self.belief.setdefault(domain.name, {}).setdefault(slot, value) != value:
            raise TodError(f"'{slot}' has two values. Keep one.")

    def _ask(self, text: str) -> Iterator[str]:
        words = text.split()
        while words:
            # A slot's own name stands alone, so that `asks phone number` can be two slots where it is two.
            own = all(any(word in d.schema.slots for d in self.domains.values()) for word in words[:2])
            runs = (n for n in range(1 if own else len(words), 0, -1) if self._asked(" ".join(words[:n])))
            length = next(runs, 1)
            if slot := self._asked(" ".join(words[:length])):
                self.asks.append(slot)
            elif words[0].lower() != "and":
                domains = [self._domain] if self._domain else self.domains.values()
                known = dict.fromkeys(slot for domain in domains for slot in domain.schema.slots)
                listed = ", ".join((*known, REFERENCE, CHOICE))
                yield f"There is no slot '{words[0]}' to ask for. Use one of {listed} or {OTHER}."
            words = words[length:]

    def _asked(self, name: str) -> str | None:
        """A message may ask about another domain than the one that `asks` stands with."""
        name = name.lower()
        if name in (REFERENCE, CHOICE, OTHER):
            return name
        if self._domain and (slot := _slot(self._domain, name)):
            return slot
        if any(name in domain.schema.slots for domain in self.domains.values()):
            return name
        found = (_slot(self.domains[each], name) for each in (*self.belief, *self.domains))
        return next(filter(None, found), REFERENCE if name == "reference" else None)


def _slot(domain: Domain, name: str) -> str | None:
    with suppress(TodError):
        return domain.schema.find_slot(name)
    return None


def _pair(domain: Domain, item: str) -> tuple[str, str] | None:
    """The slot that an item starts with, by its longest name, and the value as written."""
    readings = []
    for word in _NAME_WORD.finditer(re.split(r'[:="]', item)[0]):
        name, rest = item[: word.end()], item[word.end() :].strip()
        if slot := _slot(domain, name):
            value = rest[1:].strip() if rest.startswith((":", "=")) else rest
            if name == slot and value and domain.spellings[slot].exact(value.lower()):
                return slot, value  # `departure time square` is no `departure time`.
            readings.append((slot, value))
    return max(reversed(readings), key=lambda reading: bool(reading[1]), default=None)
