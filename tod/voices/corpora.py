"""Replies to learn from or to score, each with what is known of its speaker."""

import hashlib
import json
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

from tod.errors import TodError
from tod.voices.speakers import REMEMBERED, Exchange, read_speaker, tidy

_CMU_CONTEXT = 3
_CMU_SPLITS = {"train": "train", "dev": "val", "test": "test"}
_PERSONACHAT_DEV = 50
"""It has no dev split, so the last dialogues of train serve as one."""
_LARGEST_ZIP = 200_000_000


@dataclass(frozen=True)
class Scene:
    """Part of a dialogue. The two sides take turns, and the speaker has the last."""

    speaker: str
    turns: tuple[str, ...]
    replies: tuple[int, ...]
    """The turns that are learned or scored."""
    history: Sequence[Exchange] = ()
    """What the speaker said before the first of those."""
    persona: tuple[str, ...] = ()


def read_scenes(path: Path, split: str) -> list[Scene]:
    """From the zip of CMU_DoG or PersonaChat, or from a folder with a file for each speaker."""
    if path.is_dir():
        scenes = list(_from_folder(path / split if (path / split).is_dir() else path))
    else:
        try:
            files = _unzipped(path)
            scenes = list((_from_cmu_dog if "speakers.json" in files else _from_personachat)(files, split))
        except OSError as error:
            raise TodError(f"Can't read {path}: {error.strerror}. Check the name.") from error
        except (zipfile.BadZipFile, zlib.error, LookupError, TypeError, ValueError, AttributeError) as error:
            raise TodError(
                f"{path} is not the zip of CMU_DoG or PersonaChat that docs/voices.md describes. "
                "For data of your own, name a folder with a file for each speaker."
            ) from error
    if not scenes:
        raise TodError(
            f"{path} has no replies for {split}. A folder needs a .txt or .jsonl for each speaker."
        )
    return scenes


def fingerprint(scenes: Sequence[Scene]) -> str:
    content = repr([(scene.speaker, scene.turns, scene.persona) for scene in scenes])
    return hashlib.sha256(content.encode()).hexdigest()


def persona_sentences(scenes: Sequence[Scene]) -> list[str]:
    return list(dict.fromkeys(sentence for scene in scenes for sentence in scene.persona))


def _from_folder(folder: Path) -> Iterator[Scene]:
    for file in sorted(folder.glob("[!.]*")):
        if file.suffix.lower() in (".txt", ".jsonl"):
            past = read_speaker(file)
            for i, each in enumerate(past):
                turns = (each.context, each.reply) if each.context else (each.reply,)
                yield Scene(file.name, turns, (len(turns) - 1,), _earlier(past, i))


def _from_cmu_dog(files: dict[str, bytes], split: str) -> Iterator[Scene]:
    """Each speaker's dialogues are listed by date."""
    dialogues = {each["id"]: each["turns"] for name in _CMU_SPLITS.values() for each in _lines(files, name)}
    for speaker, parts in json.loads(files["speakers.json"])[_CMU_SPLITS[split]].items():
        past: list[Exchange] = []
        for key, side in parts:
            turns = [tidy(text) for _, _, text in dialogues[key]]
            for i in (i for i, (who, _, _) in enumerate(dialogues[key]) if who == side and turns[i]):
                shown = turns[max(0, i - _CMU_CONTEXT) : i + 1]
                yield Scene(speaker, (*shown,), (len(shown) - 1,), _earlier(past, len(past)))
                past.append(Exchange(turns[i - 1] if i else "", turns[i]))


def _from_personachat(files: dict[str, bytes], split: str) -> Iterator[Scene]:
    dialogues = _lines(files, "test" if split == "test" else "train")
    parts = {"train": slice(-_PERSONACHAT_DEV), "dev": slice(-_PERSONACHAT_DEV, None), "test": slice(None)}
    for each in dialogues[parts[split]]:
        turns = [tidy(text) for pair in each["dialogue"] for text in pair if text != "__SILENCE__"]
        replies = range((len(turns) - 1) % 2, len(turns), 2)
        yield Scene(each["id"], (*turns,), (*replies,), persona=(*map(tidy, each["persona"]),))


def _earlier(past: list[Exchange], count: int) -> list[Exchange]:
    return past[max(0, count - REMEMBERED) : count]


def _unzipped(path: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        members = [each for each in archive.infolist() if each.filename.endswith((".json", ".jsonl"))]
        if sum(each.file_size for each in members) > _LARGEST_ZIP:
            raise TodError(f"{path} unpacks to over {_LARGEST_ZIP // 10**6} MB. Give a part of it.")
        return {PurePosixPath(each.filename).name: archive.read(each) for each in members}


def _lines(files: dict[str, bytes], split: str) -> list[Any]:
    return [json.loads(line) for line in files[f"{split}.jsonl"].splitlines() if line.strip()]
