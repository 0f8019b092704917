"""The parts of the benchmark, by the names that `--only` takes."""

from benchmarks.sections import batch, live, memory, training, waits

SECTIONS = {
    "training": training.measure,
    "batch": batch.measure,
    "live": live.measure,
    "scoring": waits.scoring,
    "preparing": waits.preparing,
    "start": waits.start,
    "memory": memory.measure,
}
