"""Scores as tables that fit 80 columns."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from tod.evaluation.causes import Cause
from tod.evaluation.scores import Scores
from tod.terminal import text

if TYPE_CHECKING:
    from tod.evaluation.procedure import Result

HEADLINE = {"inform": "Inform", "success": "Success", "bleu": "BLEU", "combined": "Combined"}


def print_scores(rows: dict[str, Scores]) -> None:
    """Print a row for each named system to standard output, and any warnings to standard error."""
    console = Console()
    for table in (_headline(rows), _by_domain(rows), _causes(rows), _richness(rows)):
        console.print(table)
    for signature in dict.fromkeys(scores.signature for scores in rows.values()):
        console.print(text(f"sacreBLEU {signature}"), style="dim")
    print_warnings(rows)


def print_results(results: Sequence["Result"]) -> None:
    """A model's rows beside the human one, then what holds for the model whatever the row."""
    print_scores({f"{r.decoding}, {r.scores.state}": r.scores for r in results} | {"human": results[0].human})
    console, first = Console(soft_wrap=True), results[0]
    accuracies = {"Joint goal": first.joint_goal_accuracy, "Next-utterance": first.next_utterance_accuracy}
    for name, accuracy in accuracies.items():
        shown = "not measured" if accuracy is None else f"{accuracy:.1f}%"
        console.print(text(f"{name} accuracy: {shown}"))
    for result in results:
        console.print(text(f"Signature: {result.signature}"), style="dim")


def print_warnings(rows: dict[str, Scores]) -> None:
    console = Console(stderr=True, soft_wrap=True)
    for name, scores in rows.items():
        for warning in scores.warnings:
            console.print(text(f"Warning ({name}): {warning}"), style="yellow")


def _headline(rows: dict[str, Scores]) -> Table:
    table = new_table("Scores with 95% intervals; n counts the dialogues", "state", *HEADLINE.values())
    for name, scores in rows.items():
        cells = []
        for key in HEADLINE:
            low, high = scores.intervals[key]
            figure = f"{getattr(scores, key):.{2 if key == 'bleu' else 1}f}"
            cells.append(Text.assemble((figure, "bold"), (f"\n{low:.1f}-{high:.1f}", "dim")))
        table.add_row(text(name), Text.assemble(scores.state, (f"\nn={scores.dialogues}", "dim")), *cells)
    return table


def _by_domain(rows: dict[str, Scores]) -> Table:
    domains = sorted({domain for scores in rows.values() for domain in scores.domains})
    table = new_table("Inform / Success by domain", *domains)
    # Only four domains fit with their two figures side by side.
    slash = " / " if len(domains) <= 4 else "\n"
    for name, scores in rows.items():
        rates = (scores.domains.get(domain) for domain in domains)
        table.add_row(text(name), *(f"{r.inform:.1f}{slash}{r.success:.1f}" if r else "-" for r in rates))
    return table


def _causes(rows: dict[str, Scores]) -> Table:
    table = new_table("Failed dialogues by cause", *(cause.replace(" ", "\n", 1) for cause in Cause))
    for name, scores in rows.items():
        table.add_row(text(name), *(str(scores.causes[cause]) for cause in Cause))
    return table


def _richness(rows: dict[str, Scores]) -> Table:
    table = new_table("Replies", "length", "words", "trigrams", "entropy", "unrequested contacts")
    for name, scores in rows.items():
        r = scores.richness
        cells = (f"{r.length:.2f}", str(r.words), str(r.trigrams), f"{r.entropy:.2f}")
        table.add_row(text(name), *cells, f"{scores.unrequested_contacts:.1f}%")
    return table


def new_table(title: str, *headers: str) -> Table:
    table = Table(
        title=title, title_justify="left", box=box.SIMPLE_HEAD, padding=(0, 0, 0, 1), pad_edge=False
    )
    table.add_column(overflow="fold")
    for header in headers:
        lines = Text("\n").join(map(text, header.split("\n")))
        table.add_column(lines, justify="right", no_wrap=True, overflow="fold")
    return table
