"""`tod compare`"""

import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tod.commands.options import Data, Json
from tod.commands.output import print_json
from tod.errors import TodError

if TYPE_CHECKING:
    from tod.evaluation.paired import Comparison
    from tod.evaluation.study import Tally


def compare(
    a: Annotated[Path, typer.Argument(help="Predictions in the leaderboard's format, as .json or .json.gz.")],
    b: Annotated[Path, typer.Argument(help="Another system's predictions for the same dialogues.")],
    data: Data = None,
    judge: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="Choose blind between the two systems' replies. Answers go to FILE, and a rerun resumes.",
        ),
    ] = None,
    report: Annotated[
        bool, typer.Option("--report", help="With --judge: show the result so far, and ask nothing.")
    ] = False,
    resamples: Annotated[
        int | None, typer.Option(min=100, max=1_000_000, help="Of the paired test. [default: 5000]")
    ] = None,
    seed: Annotated[int, typer.Option(min=0, help="Of the resamples, or of a new study's order.")] = 0,
    as_json: Json = False,
) -> None:
    """Test whether two systems differ, or judge their replies blind.

    Example: tod compare ours.json ubar.json --data multiwoz.zip

    Example: tod compare ours.json ubar.json --judge judgements.jsonl
    """
    if report and judge is None:
        raise TodError("--report needs the study's file. Add --judge FILE.")
    if report and judge and not judge.exists():
        raise TodError(f"{judge} doesn't exist. Correct the name, or drop --report to begin judging.")

    from rich.console import Console

    from multiwoz.comparing import Rivals
    from multiwoz.source import open_source
    from tod.commands.compare_report import say
    from tod.console import judging
    from tod.evaluation.paired import RESAMPLES

    rivals, names = Rivals(a, b), [str(a), str(b)]
    again = ["tod", "compare", *names, *(["--data", str(data)] if data else []), "--judge"]
    if judge is None:
        _print(rivals.compare(open_source(data), resamples or RESAMPLES, seed), names, as_json)
        say(f"To judge the replies blind: {shlex.join([*again, 'judgements.jsonl'])}", aside=as_json)
        return
    study = rivals.study(judge, seed)
    if not report and study.pending():
        judging.judge(study, rivals.recorded(open_source(data)), Console(stderr=as_json))
    _print(study.tally(), names, as_json)
    if study.pending():
        say(f"To go on: {shlex.join([*again, str(judge)])}", aside=as_json)


def _print(result: "Comparison | Tally", names: list[str], as_json: bool) -> None:
    from tod.commands.compare_report import print_comparison, print_tally, say
    from tod.evaluation.paired import Comparison

    if as_json:
        print_json({"files": dict(zip("ab", names, strict=True))} | result.as_json())
    elif isinstance(result, Comparison):
        print_comparison(result, names)
    else:
        print_tally(result, names)
    for warning in result.warnings:
        say(f"Warning: {warning}", "yellow", aside=True)
