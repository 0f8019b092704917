"""One view of the files in a folder or a zip, so that nothing has to be extracted."""

import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path, PurePosixPath
from typing import IO, Any

from tod.errors import TodError

# Enough for a folder that holds the archive's top folder. A limit keeps a wrong path from walking a disk.
MAX_DEPTH = 6
CHUNK = 2**20  # characters of JSON read at a time

_NOT_SPACE = re.compile(r"[^ \t\r\n]")
_SEPARATOR = re.compile(r"[ \t\r\n]*([,:\]}])")


@contextmanager
def reading(what: object) -> Iterator[None]:
    """Report damaged bytes, and JSON of the wrong shape, as a fault of `what`."""
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, json.JSONDecodeError, UnicodeDecodeError) as error:
        raise TodError(f"{what} is damaged or cut short ({error}). Get a fresh copy of it.") from error
    except OSError as error:
        raise TodError(f"Can't read {what}: {error.strerror or error}. Check the path.") from error
    except (LookupError, TypeError, ValueError, AttributeError, RuntimeError) as error:
        raise TodError(
            f"{what} is not laid out as MultiWOZ is ({type(error).__name__}: {error}). Use an unedited copy."
        ) from error


@dataclass(frozen=True)
class File:
    """A file on disk, or a member of the zip `within`."""

    path: PurePosixPath
    within: zipfile.ZipFile | None = None

    def __str__(self) -> str:
        return f"{self.path} in {self.within.filename}" if self.within else str(self.path)

    def read(self) -> bytes:
        with reading(self), self._open() as file:
            return file.read()

    def text(self) -> str:
        with reading(self):
            return self.read().decode()

    def json(self) -> Any:
        with reading(self):
            return json.loads(self.read())

    def elements(self) -> Iterator[Any]:
        """The elements of a JSON array one at a time, so that memory doesn't grow with the file."""
        return self._streamed("[]")

    def members(self) -> Iterator[tuple[str, Any]]:
        """The names and values of a JSON object, one at a time."""
        values = self._streamed("{}")
        return zip(values, values, strict=True)

    def checksum(self) -> int:
        """CRC-32, which a zip has on record, so that zipped and unpacked copies agree at little cost."""
        if self.within:
            return self.within.getinfo(str(self.path)).CRC
        checksum = 0
        with reading(self), self._open() as file:
            while chunk := file.read(CHUNK):
                checksum = zlib.crc32(chunk, checksum)
        return checksum

    def unzipped(self) -> list["File"]:
        with reading(self):
            archive = zipfile.ZipFile(io.BytesIO(self.read()) if self.within else Path(self.path))
        archive.filename = str(self)
        return _visible(
            [File(PurePosixPath(m.filename), archive) for m in archive.infolist() if not m.is_dir()]
        )

    def _open(self) -> IO[bytes]:
        return self.within.open(str(self.path)) if self.within else Path(self.path).open("rb")

    def _streamed(self, brackets: str) -> Iterator[Any]:
        with reading(self), io.TextIOWrapper(self._open(), "utf-8-sig", newline="") as text:
            try:
                yield from _values(text, brackets)
            except ValueError:
                self.json()  # Damage is reported from the whole file, where its line and column are right.
                raise


def _values(text: IO[str], brackets: str) -> Iterator[Any]:
    """The values between a JSON text's outermost brackets. An object's names and values alternate."""
    buffer, at, decoder = text.read(CHUNK).lstrip(), 1, json.JSONDecoder()
    if buffer[:1] != brackets[0]:
        raise ValueError(f"it doesn't start with {brackets[0]}")
    if (ending := _SEPARATOR.match(buffer, at)) is None:
        for separator in cycle("," if brackets == "[]" else ":,"):
            while not (found := _value_at(buffer, at, decoder)):
                if not (more := text.read(max(CHUNK, len(buffer) - at))):
                    raise ValueError("it is cut short")
                buffer, at = buffer[at:] + more, 0
            value, ending = found
            yield value
            if ending[1] != separator:
                break
            at = ending.end()
    if not ending or ending[1] != brackets[1] or (buffer[ending.end() :] + text.read()).strip():
        raise ValueError(f"it doesn't end with {brackets[1]}")


def _value_at(buffer: str, at: int, decoder: json.JSONDecoder) -> tuple[Any, re.Match[str]] | None:
    """The next value and the separator after it, or None if the buffer doesn't hold both."""
    start = _NOT_SPACE.search(buffer, at)
    try:
        value, end = decoder.raw_decode(buffer, start.start() if start else at)
    except json.JSONDecodeError:
        return None
    ending = _SEPARATOR.match(buffer, end)
    return (value, ending) if ending else None


def files_at(path: Path) -> list[File]:
    """The files under a folder, the members of a zip, or a lone file."""
    if path.is_dir():
        found = (p for depth in range(1, MAX_DEPTH + 1) for p in path.glob("/".join("*" * depth)))
        return _visible([File(PurePosixPath(p.as_posix())) for p in found if p.is_file()])
    file = File(PurePosixPath(path.as_posix()))
    return file.unzipped() if path.suffix.lower() == ".zip" or zipfile.is_zipfile(path) else [file]


def matching(files: list[File], pattern: str) -> list[File]:
    """The files whose path ends with the glob `pattern`."""
    return [file for file in files if file.path.match(pattern)]


def _visible(files: list[File]) -> list[File]:
    kept = (f for f in files if "__MACOSX" not in f.path.parts and not f.path.name.startswith("."))
    return sorted(kept, key=lambda file: file.path)
