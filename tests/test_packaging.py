"""`.ci/installed` tries the wheel itself, but a chat opens only some of its files."""

import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
DATA = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["package-data"]


@pytest.mark.parametrize("package", ["tod", "multiwoz"])
def test_every_data_file_is_packaged(package):
    folder = ROOT / package
    packaged = {file for pattern in DATA[package] for file in folder.glob(pattern)}
    files = {file for file in folder.rglob("[!.]*") if file.is_file() and file.suffix not in (".py", ".pyc")}
    assert files == packaged
