"""A paired test and a study's tally, as tables that fit 80 columns."""

from collections.abc import Sequence
from math import ceil

from rich.console import Console

from tod.commands.report import HEADLINE, new_table
from tod.evaluation.paired import Comparison
from tod.evaluation.study import Tally
from tod.terminal import text

_LEVEL = 0.05


def print_comparison(comparison: Comparison, names: Sequence[str]) -> None:
    for label, name, state in zip("AB", names, comparison.states, strict=True):
        say(f"{label}: {name} ({state} states)")
    title = f"Paired bootstrap; dialogues: {comparison.dialogues}"
    table = new_table(title, "A", "B", "A - B", "95% interval", "p", f"ahead at p < {_LEVEL}")
    for key, each in comparison.differences.items():
        digits = 2 if key == "bleu" else 1
        low, high = each.interval
        table.add_row(
            HEADLINE[key],
            f"{each.a:.{digits}f}",
            f"{each.b:.{digits}f}",
            f"{each.difference:+z.{digits}f}",
            f"{low:+z.{digits}f} to {high:+z.{digits}f}",
            f"{ceil(round(each.p * 10_000, 6)) / 10_000:.4f}",  # rounded up, so never to 0
            "neither" if each.p >= _LEVEL else "A" if each.difference > 0 else "B",
        )
    say()
    Console().print(table)
    say(f"{comparison.resamples} resamples, seed {comparison.seed}, sacreBLEU {comparison.signature}", "dim")


def print_tally(tally: Tally, names: Sequence[str]) -> None:
    for label, name in zip("AB", names, strict=True):
        say(f"{label}: {name}")
    say()
    if decided := tally.a.wins + tally.b.wins:
        table = new_table("Blind preference, ties aside", "chosen", "preference", "95% interval")
        for label, side in zip("AB", (tally.a, tally.b), strict=True):
            low, high = side.interval
            table.add_row(label, str(side.wins), f"{side.preference:.1f}%", f"{low:.1f} to {high:.1f}")
        Console().print(table)
    say(_finding(tally))
    say(f"Decided: {decided} (dialogues: {tally.dialogues}). Ties: {tally.ties}. Skipped: {tally.skipped}.")
    say(f"Left to judge: {tally.remaining}. Never shown, as the replies read the same: {tally.identical}.")


def say(line: str = "", style: str = "", aside: bool = False) -> None:
    """Print one unbroken line, to standard error if it is an `aside`."""
    Console(stderr=aside, soft_wrap=True).print(text(line), style=style)


def _finding(tally: Tally) -> str:
    if tally.a.preference is None:
        return "No pair is decided, so there is no preference to report."
    for label, side in zip("AB", (tally.a, tally.b), strict=True):
        if side.interval[0] > 50:
            return f"{label} is preferred: its interval lies above 50%."
    return "These judgements don't show a preference: the intervals include 50%."
