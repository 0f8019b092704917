"""Time and memory of one pass of the encoder, with hybrid and with full attention.

python -m benchmarks.dialoglm.attention

Each cell has a process of its own. Memory is the peak above that of the loaded model.
"""

import random
import statistics
import threading
from pathlib import Path
from typing import Annotated

import psutil
import typer

from benchmarks.machine import describe
from benchmarks.options import Options
from benchmarks.process import call
from benchmarks.work import timed

LENGTHS = (1024, 4096, 8192, 16384)
STOCK = "transformers"
"""T5's own encoder, which holds the biases of all pairs of tokens."""
_LONGEST_STOCK = 4096


def measure(base: str, kind: str, length: int, repeats: int) -> tuple[list[float], float]:
    """The seconds of each pass after a first that warms up, and the megabytes that the first one took."""
    import ctypes

    import torch

    from tod.dialoglm.base import load_t5
    from tod.dialoglm.network import EncoderDecoder
    from tod.dialoglm.shape import Attention
    from tod.model.device import best_dtype
    from tod.model.heap import tune_heap

    cpu = torch.device("cpu")
    t5, _ = load_t5(base)
    model = EncoderDecoder(t5, Attention.FULL if kind == STOCK else Attention(kind), rank=1)
    model.prepare_inference(cpu, best_dtype(cpu))
    t5.encoder.set_attn_implementation("sdpa")
    tokens = random.Random(0).choices(range(t5.config.vocab_size), k=length)

    @torch.inference_mode()
    def seconds() -> float:
        return timed(t5.encoder, torch.tensor([tokens])) if kind == STOCK else timed(model.encode, tokens)

    ctypes.CDLL(None).malloc_trim(0)  # or the pass would reuse, unseen, what loading has freed
    process, first = psutil.Process(), threading.Thread(target=seconds)
    peak = loaded = process.memory_info().rss
    first.start()
    while first.is_alive():
        peak = max(peak, process.memory_info().rss)
        first.join(0.002)
    tune_heap()
    return [seconds() for _ in range(repeats)], (peak - loaded) / 1e6


def main(
    base: str = "google/flan-t5-small",
    lengths: Annotated[list[int] | None, typer.Option("--length")] = None,
    repeats: int = 3,
    threads: int = 1,
) -> None:
    options = Options(Path(), Path(), threads)
    print(describe(threads))
    print("| tokens | attention | seconds: median (range) | times the hybrid's | MB |\n|---|---|---|---|---|")
    for length in lengths or LENGTHS:
        hybrid = None
        for kind in ("hybrid", "full", *[STOCK] * (length <= _LONGEST_STOCK)):
            times, memory = call(options, "dialoglm.attention.measure", base, kind, length, repeats).value
            median = statistics.median(times)
            hybrid = hybrid or median
            cells = (
                f"{length:,}",
                kind,
                f"{median:.2f} ({min(times):.2f}-{max(times):.2f})",
                f"{median / hybrid:.2f}",
            )
            print(f"| {' | '.join(cells)} | {memory:,.0f} |", flush=True)


if __name__ == "__main__":
    typer.run(main)
