"""`tod train`."""

from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Option

from tod.commands.options import MINUTES, Data, Device, Epochs, Json, Out, Overwrite, Resume
from tod.commands.output import print_json, quoted
from tod.errors import TodError

Recipe = Literal["fast", "paper"]


def train(
    out: Out,
    data: Data = None,
    base: Annotated[str | None, Option(help="A GPT-2 checkpoint. [default: openai-community/gpt2]")] = None,
    recipe: Annotated[Recipe | None, Option(help="LoRA, or the paper's settings. [default: fast]")] = None,
    minutes: Annotated[float | None, MINUTES] = None,
    epochs: Epochs = None,
    fraction: Annotated[float | None, Option(help="A fixed share of the dialogues. [default: 1]")] = None,
    seed: Annotated[
        int | None, Option(help="For the order, candidates and new weights. [default: 0]")
    ] = None,
    lm_weight: Annotated[float | None, Option(help="Weight of the language-model loss. [default: 2]")] = None,
    candidates: Annotated[int | None, Option(help="Replies a turn, with the true one. [default: 2]")] = None,
    speaker_embeddings: Annotated[bool | None, Option(help="Tell the speakers apart. [default: on]")] = None,
    learning_rate: Annotated[float | None, Option(help="Peak rate. [default: the recipe's]")] = None,
    batch_turns: Annotated[int | None, Option(help="Turns a step. [default: the recipe's]")] = None,
    rank: Annotated[int | None, Option(help="Rank of the adapters. [default: 48]")] = None,
    start: Annotated[str | None, Option(help="A trained model to go on from.")] = None,
    swapped: Annotated[
        float | None, Option(help="Share of dialogues with other values. [default: 0]")
    ] = None,
    generated: Annotated[float | None, Option(help="Share of made-up dialogues. [default: 0]")] = None,
    edited: Annotated[
        bool | None, Option(help="Learn replies as the checks leave them. [default: off]")
    ] = None,
    half: Annotated[bool | None, Option(help="Save the weights in 16 bits. [default: off]")] = None,
    settings: Annotated[Path | None, Option(help="An earlier run, to take its settings.")] = None,
    resume: Resume = False,
    overwrite: Overwrite = False,
    device: Device = None,
    as_json: Json = False,
) -> None:
    """Fine-tune GPT-2 on MultiWOZ.

    Example: tod train --out runs/first --minutes 60
    """
    from tod.training.checkpoint import check_output, saved_settings
    from tod.training.settings import Settings
    from tod.training.team import join

    team = join(device)
    try:
        team.first_does(check_output, out, resume=resume, overwrite=overwrite)
        earlier = settings or (out if resume else None)
        known = team.first_does(saved_settings, earlier) if earlier else Settings()
        with team.together():
            chosen = known.changed(
                base=base,
                recipe=recipe,
                minutes=minutes,
                epochs=epochs,
                fraction=fraction,
                seed=seed,
                lm_weight=lm_weight,
                candidates=candidates,
                speaker_embeddings=speaker_embeddings,
                learning_rate=learning_rate,
                batch_turns=batch_turns,
                rank=rank,
                start=start,
                swapped=swapped,
                generated=generated,
                edited=edited,
                half=half,
            )

        from multiwoz.corpus import Corpus

        corpus = team.in_turns(Corpus, data)

        from multiwoz import training

        figures = training.train(corpus, chosen, out, resume=resume, overwrite=overwrite, device=device)
    except TodError:
        if team.local_rank:  # the first process of each machine reports it
            raise typer.Exit(1) from None
        raise
    if not team.first:
        return
    if as_json:
        print_json(figures)
    else:
        typer.echo(
            f"Trained on {figures['turns']:,} turns ({figures['epochs']:.2f} epochs) "
            f"in {figures['seconds'] / 60:.1f} minutes."
        )
        suggest_scoring(out, data)


def suggest_scoring(out: Path, data: Path | None) -> None:
    typer.echo(f"Score it: tod evaluate --model {quoted(out)}{f' --data {quoted(data)}' if data else ''}")
