"""Where cached files live, and how a file is written so that it is whole or absent."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_cache_path


def cache_folder() -> Path:
    """`$TOD_CACHE`, else the user's cache folder."""
    return Path(os.environ.get("TOD_CACHE") or user_cache_path("tod"))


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
