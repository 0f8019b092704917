"""A speaker is a file of past exchanges."""

import json
from dataclasses import dataclass
from pathlib import Path

from tod.errors import TodError

LARGEST_FILE = 5_000_000
REMEMBERED = 400
"""How many of the latest exchanges are searched for those that suit a reply."""
_JSON = (".jsonl", ".ndjson", ".json")
_TABLES = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
_DOCUMENTS = (".rtf", ".doc", ".docx", ".odt", ".pdf", ".htm", ".html")
_FORMS = "text with one reply a line, or JSON Lines with context and reply"
_QUOTES = str.maketrans("\u2018\u2019\u201c\u201d", "''\"\"")


@dataclass(frozen=True)
class Exchange:
    context: str
    reply: str


def read_speaker(path: Path | str) -> list[Exchange]:
    """The exchanges of a file, the earliest first."""
    path = Path(path).expanduser()
    if path.suffix.lower() in _TABLES:
        raise TodError(f"{path} is a table. Save its column of replies as {_FORMS}.")
    if path.suffix.lower() in _DOCUMENTS:
        raise TodError(f"{path} is a formatted document. Save it as plain {_FORMS}.")
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise TodError(
            f"Can't read the voice {path}: {error.strerror}. Name a file of past replies."
        ) from error
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise TodError(f"{path} is not UTF-8 text. Save it as UTF-8.")
    if len(text) > LARGEST_FILE:
        raise TodError(f"{path} has over {LARGEST_FILE:,} characters. Keep the latest replies.")
    is_json = path.suffix.lower() in _JSON or text.lstrip().startswith('{"')
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    read = [
        _record(line, f"{path}, line {number}") if is_json else Exchange("", tidy(line))
        for number, line in lines
    ]
    if not (exchanges := [each for each in read if each.reply]):
        raise TodError(f"{path} holds no reply. A voice is {_FORMS}.")
    return exchanges


def tidy(text: str) -> str:
    return " ".join(text.translate(_QUOTES).split())


def _record(line: str, where: str) -> Exchange:
    try:
        record = {key.strip().lower(): value for key, value in json.loads(line).items()}
    except (ValueError, AttributeError, RecursionError):
        raise TodError(
            f'{where} is no JSON object. Write each line as {{"context": ..., "reply": ...}}.'
        ) from None
    if "reply" not in record:
        raise TodError(f"{where} has no 'reply'. Its keys must be context and reply.")
    context, reply = record.get("context") or "", record["reply"] or ""
    context = context[-1] if isinstance(context, list) else context
    if not (isinstance(context, str) and isinstance(reply, str)):
        raise TodError(f"{where}: context and reply must be text.")
    # JSON can spell half of a surrogate pair, which no tokenizer takes.
    return Exchange(*(tidy(each.encode(errors="replace").decode()) for each in (context, reply)))
