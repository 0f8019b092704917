"""CTranslate2 with int8 weights.

Its only cache is the static prompt: the state after one exact prefix, which a whole batch must share and
which can't be extended. So it can either batch dialogues, or cache the history of one. Both are timed.
"""

import json
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import ctranslate2

from benchmarks.peers.prefixes import static_prefixes
from benchmarks.work import Dialogue, Stage, Tokens, timed


class Engine:
    def __init__(self, model: Path, threads: int, workers: int = 1) -> None:
        self._words = json.loads((model / "vocabulary.json").read_bytes())
        self._generator = ctranslate2.Generator(
            str(model), compute_type="int8", intra_threads=threads, inter_threads=workers
        )
        self.generate([Stage((0,) * 16, (0, 0))])  # warms up

    def generate(self, batch: Sequence[Stage], static: Tokens = ()) -> None:
        """Each row gets its recorded number of greedy tokens, and then leaves the batch."""
        left = [stage.outputs for stage in batch]

        def finished(step: Any) -> bool:
            left[step.batch_id] -= 1
            return not left[step.batch_id]

        results = self._generator.generate_batch(
            [self._spell(stage.prompt[len(static) :]) for stage in batch],
            static_prompt=self._spell(static) or None,
            include_prompt_in_result=False,  # reads the prompt in one pass
            max_length=max(left),
            end_token=[],
            callback=finished if len(batch) > 1 else None,
        )
        if [len(result.sequences_ids[0]) for result in results] != [stage.outputs for stage in batch]:
            raise RuntimeError("CTranslate2 wrote another number of tokens than was recorded.")

    def turns(self, dialogue: Dialogue) -> Iterator[float]:
        """The seconds of each turn, with the history cached."""
        for turn, static in zip(dialogue, static_prefixes(dialogue), strict=True):
            yield sum(timed(self.generate, [stage], static) for stage in turn)

    def _spell(self, tokens: Tokens) -> list[str]:
        return [self._words[token] for token in tokens]


def live(model: Path, threads: int, dialogues: Sequence[Dialogue]) -> list[list[float]]:
    """The seconds of each turn. Cached prompts are never freed, so each conversation has a new engine."""
    return [list(Engine(model, threads).turns(dialogue)) for dialogue in dialogues]


def batches(model: Path, threads: int, batches: Sequence[Sequence[Stage]]) -> list[float]:
    """The seconds of each batch, with no cache."""
    engine = Engine(model, threads)
    return [timed(engine.generate, batch) for batch in batches]


def cached(model: Path, threads: int, dialogues: Sequence[Dialogue]) -> float:
    """The seconds for all, with a cached dialogue on each thread. A thread's idle end is not charged."""
    engine = Engine(model, 1, workers=threads)
    with ThreadPoolExecutor(threads) as pool:
        return sum(pool.map(lambda dialogue: sum(engine.turns(dialogue)), dialogues)) / threads
