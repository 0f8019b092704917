"""The peak resident memory of a whole process, loading included, on a corpus that is already prepared."""

from benchmarks import ours
from benchmarks.options import Options
from benchmarks.process import call, launch
from benchmarks.report import Row, Section
from benchmarks.work import Setup

_FLAT = 1.1
"""The two runs draw other dialogues, whose longest moves the peak by a few percent."""


def measure(options: Options, setup: Setup) -> Section:
    call(options, "ours.prepare", options)
    conversation = call(options, "ours.conversations", options).value[:1]
    live = call(options, "ours.live", options, setup, conversation).peak_gb
    evaluation = launch(options, "tod evaluate", ours.evaluate_command(options)).peak_gb
    plain, larger = (
        call(options, "ours.train_briefly", options, setup, copies).peak_gb for copies in (1, options.copies)
    )
    rows = [
        Row("one live conversation", live, "GB", at_most=1.2),
        Row("tod evaluate", evaluation, "GB", at_most=4),
        Row("training", plain, "GB", at_most=6),
        Row(f"training on {options.copies} times the corpus", larger, "GB", at_most=6),
        Row("the larger over the smaller", larger / plain, "x", at_most=_FLAT),
    ]
    note = (
        f"{options.late_turn} turns, {options.evaluated} dialogues decoded greedily, and "
        f"{options.train_seconds} s of training. Longer runs meet longer streams, and can peak higher."
    )
    return Section(rows, [note])
