"""Fetch the official archive, once."""

import http.client
import urllib.request
from pathlib import Path

from rich.console import Console
from rich.progress import DownloadColumn, Progress, TransferSpeedColumn

from multiwoz.files import files_at, matching
from multiwoz.records import DOMAINS, SPLITS
from tod.errors import TodError
from tod.storage import atomic, cache_folder

COMMIT = "fe0c8e65cfcd8462bd33c86e35f21addc84ca82b"
URL = f"https://github.com/budzianowski/multiwoz/archive/{COMMIT}.zip"

# GitHub builds these zips on demand and promises no stable bytes, so the check is on what they hold.
EXPECTED = (
    *(f"MultiWOZ_2.2/{split}/dialogues_001.json" for split in SPLITS),
    "MultiWOZ_2.2/dialog_acts.json",
    "MultiWOZ_2.1.zip",
    *(f"db/{domain}_db.json" for domain in DOMAINS),
)
TIMEOUT_SECONDS = 30


def download() -> Path:
    """The cached archive's path. The file appears there only once it is whole and checked."""
    target = cache_folder() / f"multiwoz-{COMMIT[:7]}.zip"
    if not target.exists():
        try:
            with atomic(target) as scratch:
                _fetch(scratch)
                _check(scratch)
        except (OSError, http.client.HTTPException, TodError) as error:
            raise TodError(
                f"Couldn't download MultiWOZ: {str(error).rstrip('.')}.\n"
                f"Try again, or fetch {URL} yourself and pass it with --data."
            ) from error
    return target


def _fetch(path: Path) -> None:
    columns = (*Progress.get_default_columns(), DownloadColumn(), TransferSpeedColumn())
    with (
        urllib.request.urlopen(URL, timeout=TIMEOUT_SECONDS) as response,
        path.open("wb") as file,
        Progress(*columns, console=Console(stderr=True)) as progress,
    ):
        task = progress.add_task("Downloading MultiWOZ", total=response.length)
        while chunk := response.read(1 << 16):
            file.write(chunk)
            progress.advance(task, len(chunk))


def _check(path: Path) -> None:
    try:
        files = files_at(path)
        # Reading a member tests its checksum.
        missing = [name for name in EXPECTED if not any(file.read() for file in matching(files, name))]
        for file in matching(files, "dialogues_*.json"):
            file.read()
    except TodError as error:
        raise TodError("the zip arrived damaged") from error
    if missing:
        raise TodError(f"what arrived is not a whole zip with {missing[0]} in it")
