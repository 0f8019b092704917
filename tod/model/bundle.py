"""A JSON record and its tensors, replaced together or not at all.

The tensors' file is named after its content, and the record names it. So replacing the record is the one
step that switches from the old pair to the new, and damage shows as a name that doesn't fit.
"""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tod.errors import TodError
from tod.storage import atomic

if TYPE_CHECKING:
    from torch import Tensor

FORMAT = 1
MODEL = "model.json"
VOICE = "voice.json"
CHECKPOINT = "checkpoint.json"


def write_bundle(path: Path, record: Mapping[str, Any], tensors: Mapping[str, "Tensor"]) -> None:
    from safetensors.torch import save

    content = save({name: tensor.detach().cpu().contiguous() for name, tensor in tensors.items()})
    name = _tensors_name(path, content)
    try:
        with atomic(path.with_name(name)) as scratch:
            scratch.write_bytes(content)
        with atomic(path) as scratch:
            text = json.dumps({"format": FORMAT, "tensors": name, **record}, indent=2)
            scratch.write_text(text + "\n", encoding="utf-8")
    except OSError as error:
        raise TodError(f"Can't write {path}: {error.strerror}. Make room, or use another folder.") from error
    _remove_leftovers(path, keep=name)


def read_record(path: Path) -> dict[str, Any]:
    try:
        record = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError) as error:
        raise damaged(path, "can't be read as JSON") from error
    if not isinstance(record, dict) or not isinstance(record.get("format"), int):
        raise damaged(path, "has no format version")
    if record["format"] > FORMAT:
        raise TodError(f"{path} has format {record['format']}, and this tod reads {FORMAT}. Upgrade tod.")
    if not isinstance(record.get("tensors"), str) or not isinstance(record.get("settings"), dict):
        raise damaged(path, "lacks its settings or the name of its weights")
    return record


def read_tensors(path: Path, record: Mapping[str, Any]) -> dict[str, "Tensor"]:
    from safetensors.torch import load

    file = path.parent / Path(record["tensors"]).name
    try:
        content = file.read_bytes()
    except OSError as error:
        raise damaged(file, "is missing or unreadable") from error
    if _tensors_name(path, content) != file.name:
        raise damaged(file, "is damaged")
    return load(content)


def remove_bundle(path: Path) -> None:
    path.unlink(missing_ok=True)
    _remove_leftovers(path)


def damaged(path: Path, problem: str) -> TodError:
    return TodError(
        f"{path} {problem}. Restore it from a copy, or train anew: tod train --out {path.parent} --overwrite"
    )


def _tensors_name(path: Path, content: bytes) -> str:
    return f"{path.stem}-{hashlib.sha256(content).hexdigest()[:12]}.safetensors"


def _remove_leftovers(path: Path, keep: str = "") -> None:
    """Delete earlier tensors, and the scratch files of a writer that was killed."""
    tensors = f"{path.stem}-{'[0-9a-f]' * 12}.safetensors"
    for pattern in (tensors, f".{tensors}.*.part", f".{path.name}.*.part"):
        for file in path.parent.glob(pattern):
            if file.name != keep:
                file.unlink(missing_ok=True)
