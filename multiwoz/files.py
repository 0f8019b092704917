"""One view of the files in a folder or a zip, so that nothing has to be extracted."""

import io
import json
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

from tod.errors import TodError

# Enough for a folder that holds the archive's top folder. A limit keeps a wrong path from walking a disk.
MAX_DEPTH = 6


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
        with reading(self):
            return self.within.read(str(self.path)) if self.within else Path(self.path).read_bytes()

    def text(self) -> str:
        with reading(self):
            return self.read().decode()

    def json(self) -> Any:
        with reading(self):
            return json.loads(self.read())

    def checksum(self) -> int:
        """CRC-32, which a zip has on record, so that zipped and unpacked copies agree at little cost."""
        return self.within.getinfo(str(self.path)).CRC if self.within else zlib.crc32(self.read())

    def unzipped(self) -> list["File"]:
        with reading(self):
            archive = zipfile.ZipFile(io.BytesIO(self.read()))
        archive.filename = str(self)
        return _visible(
            [File(PurePosixPath(m.filename), archive) for m in archive.infolist() if not m.is_dir()]
        )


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
