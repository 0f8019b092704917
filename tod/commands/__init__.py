"""The command line. Each command is a thin wrapper that imports what it needs when it runs."""

import sys

import typer

from tod.commands.bookings import bookings
from tod.commands.chat import chat
from tod.commands.compare import compare
from tod.commands.domain_check import check
from tod.commands.domain_import import import_
from tod.commands.domain_init import init
from tod.commands.evaluate import evaluate
from tod.commands.faq import faq
from tod.commands.finetune import finetune
from tod.commands.inspect import inspect
from tod.commands.pretrain import pretrain, train_summarizer
from tod.commands.retrain import retrain
from tod.commands.score import score
from tod.commands.serve import serve
from tod.commands.simulate import simulate
from tod.commands.summarize import summarize
from tod.commands.train import train
from tod.commands.voice import voice
from tod.errors import TodError

app = typer.Typer(
    help="Task-oriented dialogue on GPT-2.\n\nExample: tod chat",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (chat, serve, simulate, finetune, train, retrain, evaluate, score, compare, inspect):
    app.command()(command)
app.command()(summarize)
app.command()(pretrain)
app.command()(train_summarizer)
domain = typer.Typer(
    help="Make and check a domain of your own.\n\nExample: tod domain init salons.csv --out salon",
    no_args_is_help=True,
    rich_markup_mode=None,
)
for name, each in (("init", init), ("import", import_), ("check", check)):
    domain.command(name)(each)
app.add_typer(domain, name="domain")
app.add_typer(bookings, name="bookings")
app.add_typer(faq, name="faq")
app.add_typer(voice, name="voice")


def main() -> None:
    try:
        app(prog_name="tod")
    except TodError as error:
        from tod.terminal import printable

        sys.exit(f"Error: {printable(str(error))}")
