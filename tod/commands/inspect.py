"""`tod inspect`."""

from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from tod.commands.domains import load_corpora
from tod.commands.options import CorpusName, Data
from tod.commands.train import Recipe

if TYPE_CHECKING:
    from tod.text.stream import Stream

_COLOURS = ("green", "cyan", "yellow")  # by speaker


def inspect(
    dialogue_id: Annotated[str, Argument(help="Such as SNG0073, or train-1 in a domain folder.")],
    domain: CorpusName = "multiwoz",
    data: Data = None,
    base: Annotated[
        str | None, Option(help="Whose tokenizer to use. [default: openai-community/gpt2]")
    ] = None,
    recipe: Annotated[Recipe, Option(help="Whose stream to show.")] = "fast",
) -> None:
    """Show a dialogue as the model reads it.

    Lines are coloured by speaker and by loss.

    Example: tod inspect SNG0073

    Example: tod inspect train-1 salon
    """
    [corpus] = load_corpora([domain], data)
    script = corpus.find(dialogue_id)

    from tod.agent.bookings import Ledger
    from tod.agent.conversation import Conversation
    from tod.agent.writer import Writer
    from tod.model.pretrained import Pretrained
    from tod.text.codec import Codec
    from tod.training.settings import Settings

    settings = Settings(base=base, recipe=recipe)
    gpt2 = Pretrained(settings.base)
    writer = Writer(Codec(gpt2.tokenizer), gpt2.config["n_positions"])
    for stream in script.play(Conversation(corpus.domains, writer, settings.plans, Ledger(script.today))):
        _print(script.id, stream)


def _print(title: str, stream: "Stream") -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    from tod.terminal import printable
    from tod.text.roles import Role, Speaker

    caption = Text("Colours: ") + Text(", ").join(Text(each.name.lower(), _COLOURS[each]) for each in Speaker)
    caption.append(". * marks a generated line, which has a loss. A line may be empty.")
    table = Table(
        "line",
        "",
        "text",
        "tokens",
        box=None,
        title=Text(f"{printable(title)}: {len(stream)} tokens"),
        caption=caption,
    )
    for index, line in enumerate(stream.lines):
        if index and line.role is Role.USER:
            table.add_row()
        learned = stream.has_loss(index)
        style = f"{_COLOURS[line.role.speaker]} {'bold' if learned else 'dim'}"
        table.add_row(
            line.role.name.lower(),
            "*" * learned,
            Text(printable(line.text)),
            str(len(line.tokens)),
            style=style,
        )
    Console().print(table)
