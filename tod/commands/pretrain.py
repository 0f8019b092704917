"""`tod pretrain` and `tod train-summarizer`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument, Option

from tod.commands.options import MINUTES, Device, Epochs, Json, Out, Overwrite, Resume
from tod.commands.output import echo, note, print_json, quoted
from tod.dialoglm.shape import BASE, FEWEST_TOKENS, MOST_TRAINED_TOKENS, TOKENS, Attention

if TYPE_CHECKING:
    from tod.dialoglm.transcript import Transcript

Seed = Annotated[int, Option(min=0, help="For the order, the noise and the new weights.")]
Kind = Annotated[Attention, Option(help="Of the encoder.")]
Tokens = Annotated[
    int, Option(min=FEWEST_TOKENS, max=MOST_TRAINED_TOKENS, help="How many the encoder reads at once.")
]


def pretrain(
    transcripts: Annotated[
        list[Path], Argument(metavar="TRANSCRIPTS...", help="Files or folders of dialogues, with no labels.")
    ],
    out: Out,
    base: Annotated[
        str, Option(help="A T5, to summarize with. A GPT-2 or the word included, to chat with.")
    ] = BASE,
    minutes: Annotated[float, MINUTES] = 10,
    seed: Seed = 0,
    attention: Kind = Attention.HYBRID,
    tokens: Tokens = TOKENS,
    resume: Resume = False,
    overwrite: Overwrite = False,
    device: Device = None,
    as_json: Json = False,
) -> None:
    """Learn from unlabelled transcripts, by restoring windows of corrupted turns.

    Example: tod pretrain logs/ --out denoised --minutes 10
    """
    from tod.training.checkpoint import check_output, saved_settings

    check_output(out, resume=resume, overwrite=overwrite)
    dialogues = _read(transcripts)

    from tod.dialoglm import pretraining

    settings = saved_settings(out) if resume else pretraining.pretraining_settings(base, minutes, seed)
    figures = pretraining.pretrain(
        dialogues, settings, out, attention, tokens, resume=resume, overwrite=overwrite, device=device
    )
    chats = pretraining.is_infilling(settings)
    following = (
        "finetune DOMAIN --out my-model --model"
        if chats
        else "train-summarizer LABELLED --out summarizer --base"
    )
    _report(figures, out, following, as_json)


def train_summarizer(
    labelled: Annotated[
        list[Path],
        Argument(metavar="LABELLED...", help="JSON Lines of dialogues with summaries, queries or topics."),
    ],
    out: Out,
    base: Annotated[str, Option(help="A T5, or what tod pretrain made of one.")] = BASE,
    minutes: Annotated[float | None, MINUTES] = None,
    epochs: Epochs = None,
    seed: Seed = 0,
    attention: Kind = Attention.HYBRID,
    tokens: Tokens = TOKENS,
    resume: Resume = False,
    overwrite: Overwrite = False,
    device: Device = None,
    as_json: Json = False,
) -> None:
    """Train the model that tod summarize needs.

    Example: tod train-summarizer qmsum.zip todsum.zip --out summarizer
    """
    from tod.training.checkpoint import check_output, saved_settings

    check_output(out, resume=resume, overwrite=overwrite)
    dialogues = _read(labelled)
    answers, topics = (sum(len(getattr(each, name)) for each in dialogues) for name in ("answers", "topics"))
    typer.echo(f"Their labels: {answers:,} summaries and answers, and {topics:,} topics.", err=True)
    if bare := [each.id for each in dialogues if not (each.answers or each.topics)]:
        note(f'{len(bare):,} have no "summary", "queries" or "topics" and are left out, such as {bare[0]}.')

    from tod.dialoglm import supervised, training

    settings = (
        saved_settings(out)
        if resume
        else training.settings_for(base, minutes=minutes, epochs=epochs, seed=seed)
    )
    figures = supervised.train_summarizer(
        dialogues, settings, out, attention, tokens, resume=resume, overwrite=overwrite, device=device
    )
    _report(figures, out, "summarize FILE --model", as_json)


def _read(paths: list[Path]) -> "list[Transcript]":
    from tod.dialoglm.files import read

    dialogues = [each for path in paths for each in read(path, warn=note)]
    turns = sum(len(each.turns) for each in dialogues)
    typer.echo(f"Read {turns:,} turns in {len(dialogues):,} dialogue{'s' * (len(dialogues) > 1)}.", err=True)
    if noted := [each for each in dialogues if each.notes]:
        note(f"{len(noted):,} of them took a guess to read, such as {noted[0].id}. {noted[0].notes[0]}")
    return dialogues


def _report(figures: dict[str, Any], out: Path, following: str, as_json: bool) -> None:

    if as_json:
        print_json(figures)
        return
    typer.echo(f"Trained for {figures['epochs']:.2f} epochs in {figures['seconds'] / 60:.1f} minutes.")
    echo(f"Next: tod {following} {quoted(out)}")
