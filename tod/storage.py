"""Where the cache and the bookings live, and how a file is written so that it is whole or absent."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_cache_path, user_data_path

from tod.errors import TodError


def cache_folder() -> Path:
    """`$TOD_CACHE`, else the user's cache folder."""
    return Path(os.environ.get("TOD_CACHE") or user_cache_path("tod"))


def bookings_file() -> Path:
    """`$TOD_BOOKINGS`, else a file in the user's data folder."""
    return Path(os.environ.get("TOD_BOOKINGS") or user_data_path("tod") / "bookings.sqlite")


@contextmanager
def atomic(path: Path) -> Iterator[Path]:
    """Yield a scratch path to write. It replaces `path` once the block ends without error."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        yield scratch
        with scratch.open("rb+") as file:
            os.fsync(file.fileno())
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


def check_writable(folder: Path) -> None:
    """Refuse, before long work, a folder that the result could not be saved in."""
    nearest = next(each for each in (folder, *folder.absolute().parents) if os.path.lexists(each))
    if not nearest.is_dir() or not os.access(nearest, os.W_OK | os.X_OK):
        raise TodError(f"Can't write to {folder}: {nearest} is not a writable folder. Choose another.")
