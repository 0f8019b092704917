"""Even shares of a sequence."""

from collections.abc import Sequence
from typing import TypeVar

Item = TypeVar("Item")


def split(items: Sequence[Item], count: int) -> list[Sequence[Item]]:
    return [items[i * len(items) // count : (i + 1) * len(items) // count] for i in range(count)]


def spread(items: Sequence[Item], limit: int | None) -> list[Item]:
    """At most `limit`, evenly spaced."""
    return [part[0] for part in split(items, min(limit or len(items), len(items)))]
