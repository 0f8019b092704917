"""A draft as the text of domain.yaml, and a domain's files saved whole or not at all."""

import filecmp
import os
import re
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml

from tod.authoring.draft import Draft
from tod.authoring.slots import Drafted
from tod.domain.schema import FORMAT
from tod.domain.table import Domain, read_domain
from tod.errors import TodError
from tod.storage import atomic, check_writable

SCHEMA_FILE = "domain.yaml"
_WIDTH = 120
_PLAIN = re.compile(r"[^\W\d_](?:[\w ./-]*\w)?")
_NOTES = {
    "words": "what is booked",
    "party": "counts against the capacity",
    "capacity": "how much one row holds at once",
    "whole": "a booking takes the whole row, and the capacity is the largest party",
    "least_nights": "the shortest stay",
    "minutes": "how long a booking lasts",
    "open": "each row's own days and hours",
    "hours": "the first and the last time that can be booked",
    "closed": "weekdays and dates can be added: [sunday, 2027-12-25]",
}
_EXAMPLES = {
    "capacity": "# capacity: 20  # how much one row holds at once. Without it there is no limit",
    "closed": "# closed: [sunday, 2027-12-25]",
}


def schema_text(draft: Draft, table: str, sheet: str | None, head: Sequence[str]) -> str:
    lines = [*(f"# {line}" for line in head), f"format: {FORMAT}", f"name: {_flow(draft.name)}"]
    lines += [f"words: {_flow(draft.words)}  # what people call it", f"table: {_flow(table)}"]
    lines += [f"sheet: {_flow(sheet)}"] if sheet else []
    lines += [f"entity: {draft.entity}  # names a row"]
    lines += [
        f"key: {_flow(draft.key)}  # bookings know their row by these. Other cells can be edited freely"
    ]
    lines += [f"unknown: {_flow(draft.unknown)}  # cells that count as empty"] if draft.unknown else []
    lines += [
        "# Every column can be asked for, and those with `search` searched by. Replies use the first word."
    ]
    lines += ["slots:", *(line for name, slot in draft.slots.items() for line in _slot_lines(name, slot))]
    if draft.booking:
        lines.append("booking:")
        for key, value in draft.booking.items():
            note = f"  # {'a guess: ' * (key in draft.guessed)}{_NOTES[key]}" if key in _NOTES else ""
            lines.append(f"  {key}: {_flow(value)}{note}")
        lines += [f"  {example}" for key, example in _EXAMPLES.items() if key not in draft.booking]
    return "\n".join(lines) + "\n"


def _slot_lines(name: str, slot: Drafted) -> Iterator[str]:
    # A column of dates with times has two slots, and both must name it.
    named = slot.column and (slot.column.header != name or {"date", "time"} <= slot.column.shapes)
    header = {"column": slot.column.header} if slot.column and named else {}
    fields = {"type": slot.type} | header | slot.fields
    if len(line := f"  {name}: {_flow(fields)}") <= _WIDTH:
        yield line
        return
    yield f"  {name}:"
    for key, value in fields.items():
        if len(line := f"    {key}: {_flow(value)}") <= _WIDTH or not isinstance(value, dict):
            yield line
        else:
            yield f"    {key}:"
            yield from (f"      {_flow(own)}: {_flow(others)}" for own, others in value.items())


def _flow(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_flow(key)}: {_flow(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_flow, value)) + "]"
    if isinstance(value, int) or _PLAIN.fullmatch(value):
        return str(value)
    style = "'" if value.isprintable() else '"'
    return yaml.dump(value, default_style=style, allow_unicode=True, width=float("inf")).strip()


def check_free(out: Path, overwrite: bool) -> None:
    """Refuse, before the work, a folder that can't be written or that has a domain."""
    check_writable(out)
    if not overwrite and os.path.lexists(out / SCHEMA_FILE):
        raise TodError(f"{out / SCHEMA_FILE} exists. Choose another --out, or add --overwrite to replace it.")


def save_domain(out: Path, files: Mapping[str, str | Path], overwrite: bool) -> Domain:
    """Write each text and copy each file into `out`, once they are seen to load as a domain."""
    try:
        with TemporaryDirectory() as scratch, ExitStack() as written:
            trial = Path(scratch)
            for name, content in files.items():
                (trial / name).parent.mkdir(exist_ok=True)
                if isinstance(content, Path):
                    shutil.copyfile(content, trial / name)
                else:
                    (trial / name).write_text(content, encoding="utf-8", newline="")
            try:
                domain = read_domain(trial)
            except TodError as error:
                raise TodError(str(error).replace(f"{trial}{os.sep}", "")) from error
            there = [name for name in files if os.path.lexists(out / name)]
            differing = [name for name in there if not filecmp.cmp(trial / name, out / name, shallow=False)]
            if folders := [name for name in differing if (out / name).is_dir()]:
                raise TodError(f"{out / folders[0]} is a folder. Move it, or choose another --out.")
            if differing and not overwrite:
                raise TodError(
                    f"{out / differing[0]} exists. Choose another --out, or add --overwrite to replace it."
                )
            for name in files:
                if name in differing or name not in there:
                    shutil.copyfile(trial / name, written.enter_context(atomic(out / name)))
    except OSError as error:
        raise TodError(f"Can't write to {out}: {error.strerror}. Choose another --out.") from error
    return domain
