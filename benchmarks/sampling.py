"""Parts of the work that stand for the whole of it, for contestants too slow to do it all."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from benchmarks.work import Stage

Item = TypeVar("Item")


def spread(ordered: Sequence[Item], count: int) -> list[Item]:
    """The middle item of each of `count` equal parts, which keeps the mix of a sorted sequence."""
    count = min(count, len(ordered))
    return [ordered[(2 * part + 1) * len(ordered) // (2 * count)] for part in range(count)]


def batched(items: Sequence[Item], size: int) -> list[Sequence[Item]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


@dataclass(frozen=True)
class Batch:
    stages: Sequence[Stage]
    weight: float
    """How many times its seconds count towards those of all the stages."""


def sample_batches(stages: Iterable[Stage], size: int, count: int) -> list[Batch]:
    """`count` batches of each kind of stage, from short prompts to long, weighted by prompt tokens.

    All the stages of a kind are sorted and batched before any is left out, so a batch is as even as those
    of a full run. That ignores that a turn must wait for the one before it, in the peer's favour.
    """
    kinds: dict[int, list[Stage]] = {}
    for stage in sorted(stages, key=lambda stage: len(stage.prompt)):
        kinds.setdefault(stage.kind, []).append(stage)
    sample = []
    for ordered in kinds.values():
        chosen = spread(batched(ordered, size), count)
        weight = _prompt_tokens(ordered) / sum(map(_prompt_tokens, chosen))
        sample += [Batch(batch, weight) for batch in chosen]
    return sample


def _prompt_tokens(stages: Iterable[Stage]) -> int:
    return sum(len(stage.prompt) for stage in stages)


def joined(dialogues: Sequence[Sequence[Item]], count: int, turns: int) -> list[list[Item]]:
    """`count` conversations of `turns` messages, each made of dialogues end to end.

    Each ends with the two messages that open the next. So turn 2 and the last turn have the same messages
    over all conversations, and differ in the history alone.
    """
    bodies: list[list[Item]] = []
    used = 0
    for _ in range(count):
        body: list[Item] = []
        while len(body) < turns - 2:
            body += dialogues[used % len(dialogues)]
            used += 1
        bodies.append(body[: turns - 2])
    return [body + bodies[(index + 1) % count][:2] for index, body in enumerate(bodies)]
