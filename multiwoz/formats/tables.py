"""The `<domain>_db.json` files."""

import json
import re
from typing import Any

from multiwoz.files import File, reading
from tod.errors import TodError


def read_table(domain: str, file: File) -> list[dict[str, Any]]:
    # In 2.0 and 2.1 the hospital's file opens with comment lines.
    text = re.sub(r"(?m)^#.*", "", file.text())
    with reading(file):
        rows = _taxi_recipe(text) if domain == "taxi" else json.loads(text)
    if not (isinstance(rows, list) and rows and all(isinstance(row, dict) and row for row in rows)):
        raise TodError(f"{file} doesn't hold a list of rows. Get a fresh copy of it.")
    return rows


def _taxi_recipe(text: str) -> list[dict[str, Any]]:
    """Read named lists of strings. In 2.0 and 2.1 they aren't JSON: no braces, mixed quotes, a lost comma."""
    lists = re.findall(r"""["'](\w+)["']\s*:\s*\[((?:\s*["'][^"']*["']\s*,?)*)\s*\]""", text)
    return [{name: re.findall(r"""["']([^"']*)["']""", items) for name, items in lists}]
