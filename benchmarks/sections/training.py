"""Training on both losses, in turns a second.

tod's figure is the median over equal runs of warm steps. The peer has the same dialogues' turns, shuffled
into batches that are each padded to their longest. It trains on a few of those, from short to long, and
its median time for a padded token is applied to them all.
"""

import random
from collections.abc import Sequence
from statistics import mean, median

from benchmarks.machine import float_precision
from benchmarks.options import Options
from benchmarks.peers import DOUBLE_HEADS, TUNING
from benchmarks.process import call
from benchmarks.report import RATE, Row, Section
from benchmarks.sampling import batched, spread
from benchmarks.work import Setup, TrainingTurn

_PEER_BATCH_TURNS = 2


def measure(options: Options, setup: Setup) -> Section:
    steps, turns = call(options, "ours.train", options, setup).value
    runs = batched(steps, -(-len(steps) // options.repeats))
    seconds = [sum(step.seconds for step in run) for run in runs]
    ours = [sum(step.turns for step in run) / spent for run, spent in zip(runs, seconds, strict=True)]
    useful = sum(step.operations for step in steps) / sum(seconds)
    ceiling = call(options, "arithmetic.matrix_rate", env=TUNING).value

    batches = sorted(batched(random.Random(0).sample(turns, len(turns)), _PEER_BATCH_TURNS), key=_padded)
    chosen = spread(batches, options.peer_steps)
    padded_a_turn = sum(map(_padded, batches)) / len(turns)
    timed = zip(chosen, DOUBLE_HEADS.call(options, "train", setup, chosen), strict=True)
    theirs = [_padded(batch) / spent / padded_a_turn for batch, spent in timed]

    unpadded = mean(sum(len(turn.context) + len(each) for each in turn.candidates) for turn in turns)
    rows = [
        Row("training", median(ours), RATE, at_least=20, peer=DOUBLE_HEADS.name, theirs=median(theirs)),
        Row(f"share of the {float_precision()} matrix rate", 100 * useful / ceiling, "%", at_least=70),
    ]
    notes = [
        f"tod: {len(steps)} warm steps on dialogues with {len(turns)} turns in all, "
        f"{useful / 1e9:.0f} G useful operations a second of the {ceiling / 1e9:.0f} G measured.",
        f"{DOUBLE_HEADS.name}: {len(chosen)} of {len(batches)} batches of {_PEER_BATCH_TURNS} turns; "
        f"{unpadded:.0f} tokens a turn, {padded_a_turn:.0f} with padding.",
    ]
    return Section(rows, notes, {"tod": ours, DOUBLE_HEADS.name: theirs})


def _padded(batch: Sequence[TrainingTurn]) -> int:
    return len(batch) * max(len(turn.candidates) for turn in batch) * max(turn.length for turn in batch)
