"""What a run measures, and on how much data."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any


def cores() -> list[int]:
    """The cores that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return sorted(os.sched_getaffinity(0))
    return list(range(os.cpu_count() or 1))


def _size(default: int, meaning: str) -> Any:
    return field(default=default, metadata={"help": meaning})


@dataclass(frozen=True)
class Options:
    model: Path
    data: Path
    threads: int = _size(len(cores()), "threads, and cores, for every contestant")
    repeats: int = _size(3, "repeats of each short measurement")
    passes: int = _size(1, "repeats of each long one: batch and live decoding, and preparing cold")
    train_dialogues: int = _size(16, "training: dialogues in each repeat")
    peer_steps: int = _size(5, "training: the peer's timed steps")
    dialogues: int = _size(200, "batch: test dialogues")
    peer_stages: int = _size(48, "batch: stages of each kind that a peer does in batches")
    generate_batch: int = _size(16, "batch: stages in a batch of transformers")
    ctranslate_batch: int = _size(4, "batch: stages in a batch of CTranslate2")
    peer_dialogues: int = _size(6, "batch: dialogues for a peer that caches prompts")
    conversations: int = _size(5, "live: conversations")
    late_turn: int = _size(20, "live: the last turn, which is compared with turn 2")
    evaluated: int = _size(50, "memory: dialogues for tod evaluate")
    train_seconds: int = _size(20, "memory: seconds of each training run")
    copies: int = _size(10, "memory: copies of the corpus in the larger training run")
