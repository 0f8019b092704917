"""llama.cpp with Q8_0 weights, and its cache kept between stages and turns."""

from collections.abc import Sequence
from pathlib import Path

import llama_cpp
import numpy as np

from benchmarks.work import Dialogue, Stage, shared_length, timed


class Engine:
    def __init__(self, model: Path, threads: int) -> None:
        self.llama = llama_cpp.Llama(
            str(model), n_ctx=0, n_threads=threads, n_threads_batch=threads, flash_attn=True, verbose=False
        )
        self.generate(Stage((0,) * 16, (0, 0)))  # warms up

    def generate(self, stage: Stage) -> list[int]:
        """The greedy token at each step. The recorded one is fed, so the cache fits the next prompt."""
        llama = self.llama
        llama.n_tokens = shared_length(llama.input_ids[: llama.n_tokens].tolist(), stage.prompt[:-1])
        chosen = []
        for tokens in (stage.prompt[llama.n_tokens :], *([token] for token in stage.written)):
            llama.eval(tokens)
            logits = np.ctypeslib.as_array(llama_cpp.llama_get_logits_ith(llama.ctx, -1), [llama.n_vocab()])
            chosen.append(int(logits.argmax()))
        return chosen


def live(model: Path, threads: int, dialogues: Sequence[Dialogue]) -> list[list[float]]:
    """The seconds of each turn."""
    engine = Engine(model, threads)
    return [[sum(timed(engine.generate, stage) for stage in turn) for turn in each] for each in dialogues]


def build() -> str:
    """The instructions that this build uses."""
    return llama_cpp.llama_print_system_info().decode().strip(" |").replace(" = 1", "").replace(" |", ",")
