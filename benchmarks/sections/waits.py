"""The waits that have no peer. Each repeat is a fresh process, so none gains from the last one's caches."""

from statistics import median
from tempfile import TemporaryDirectory

from benchmarks import ours
from benchmarks.options import Options
from benchmarks.process import call, launch
from benchmarks.report import Row, Section
from benchmarks.work import Setup


def scoring(options: Options, setup: Setup) -> Section:
    runs = [call(options, "ours.score", options).value for _ in range(options.repeats)]
    seconds = [1000 * spent / dialogues for spent, dialogues in runs]
    note = f"Timed on {runs[0][1]:,} test dialogues, with the references and tables loaded."
    return _medians(note, ("scoring 1,000 dialogues", seconds, 3))


def preparing(options: Options, setup: Setup) -> Section:
    cold, cached = [], []
    for _ in range(options.passes):
        with TemporaryDirectory() as cache:
            first, *again = (
                call(options, "ours.prepare", options, env={"TOD_CACHE": cache})
                for _ in range(1 + options.repeats)
            )
        cold.append(first.seconds)
        cached += [run.seconds for run in again]
    note = f"All splits, {first.value:,} dialogues, from launch to exit."
    return _medians(note, ("preparing, cold", cold, 30), ("preparing, cached", cached, 2))


def start(options: Options, setup: Setup) -> Section:
    helps = [launch(options, "tod --help", [*ours.COMMAND, "--help"]) for _ in range(options.repeats)]
    replies = [call(options, "ours.first_reply", options) for _ in range(options.repeats)]
    return _medians(
        "The first reply of tod chat includes starting Python and loading the model and the sample town.",
        ("tod --help", [run.seconds for run in helps], 0.3),
        ("a first reply after launch", [run.value - run.launched for run in replies], 5),
    )


def _medians(note: str, *measured: tuple[str, list[float], float]) -> Section:
    rows = [Row(work, median(seconds), "s", at_most=target) for work, seconds, target in measured]
    return Section(rows, [note], {work: seconds for work, seconds, _ in measured})
