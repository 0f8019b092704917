"""Putting a study's pairs to a person, at a terminal or through a pipe."""

import io
import sys
from collections.abc import Mapping
from contextlib import suppress

from rich.console import Console
from rich.table import Table

from tod.domain.dialogue import Dialogue
from tod.evaluation.judgements import CHOICES, Choice
from tod.evaluation.study import Pair, Study
from tod.terminal import text

_WELCOME = (
    "Choose the better next reply. Words in [brackets] stand for values.\n"
    "The two systems change places at random. Each answer is saved at once."
)
_PROMPT = "Better reply? 1, 2, (t)ie, (s)kip or (q)uit: "
_ANSWERS = {spelling: choice for choice in CHOICES for spelling in (choice, choice[0])}


def judge(study: Study, recorded: Mapping[str, Dialogue], console: Console) -> None:
    """Ask until the pairs or the input run out, or the person quits. No result is shown meanwhile."""
    pending = study.pending()
    if not pending:
        return
    study.begin()
    if isinstance(sys.stdin, io.TextIOWrapper):
        with suppress(io.UnsupportedOperation):  # It can't be changed once it has been read from.
            sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    console.print(_WELCOME, markup=False, highlight=False)
    total = study.answered + len(pending)
    with suppress(EOFError, KeyboardInterrupt):
        for pair in pending:
            console.print()
            console.print(text(f"Pair {study.answered + 1} of {total}", "bold"))
            _show(console, pair, recorded[pair.dialogue])
            study.record(pair, _ask(console))
    console.print()


def _show(console: Console, pair: Pair, dialogue: Dialogue) -> None:
    *earlier, now = dialogue.turns[: pair.turn + 1]
    lines = [line for turn in earlier for line in (("user", turn.user, ""), ("system", turn.system, "dim"))]
    lines += [("user", now.user, "bold"), ("", "", "")]
    lines += [(f"reply {n}", reply or "(nothing)", "cyan") for n, reply in enumerate(pair.replies, 1)]
    grid = Table.grid(padding=(0, 2))
    grid.add_column(justify="right", no_wrap=True)
    grid.add_column(overflow="fold")
    for speaker, said, style in lines:
        grid.add_row(text(speaker, "dim"), text(" ".join(said.split()), style))
    console.print(grid)


def _ask(console: Console) -> Choice:
    """Raises `EOFError` to leave."""
    while True:
        console.print(text(_PROMPT), end="", soft_wrap=True)
        line = sys.stdin.readline() if sys.stdin else ""
        answer = line.strip().lower()
        if not line.endswith("\n") or not sys.stdin.isatty():  # Otherwise the terminal has ended the line.
            console.print()
        if not line or answer in ("q", "quit"):
            raise EOFError
        if answer in _ANSWERS:
            return _ANSWERS[answer]
        if answer:
            console.print(text(f"{answer[:30]!r} is not an answer.", "yellow"))
