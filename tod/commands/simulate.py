"""`tod simulate`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from tod.commands.agents import Assembly
from tod.commands.options import (
    Data,
    Decoding,
    Device,
    DomainFolder,
    FaqModel,
    Json,
    Model,
    Precision,
    TopP,
    VoiceFile,
    VoiceModel,
    Wording,
)
from tod.commands.output import print_json

_SEATS = 16


def simulate(
    domain: DomainFolder = None,
    data: Data = None,
    model: Model = None,
    faq_model: FaqModel = None,
    voice: VoiceFile = None,
    voice_model: VoiceModel = None,
    dialogues: Annotated[int, Option(min=1, help="How many users to simulate.")] = 100,
    seed: Annotated[int, Option(min=0, help="For their goals and wording.")] = 0,
    failures: Annotated[
        Path | None,
        Option(file_okay=False, help="Folder for failed dialogues. [default: in the cache folder]"),
    ] = None,
    decoding: Wording = Decoding.GREEDY,
    top_p: TopP = 0.9,
    device: Device = None,
    precision: Precision = None,
    as_json: Json = False,
) -> None:
    """Let simulated users talk to the agent, and count who gets what they came for.

    Example: tod simulate --dialogues 100
    """
    from tod.storage import cache_folder, check_writable
    from tod.terminal import printable

    assembly = Assembly(domain, data, model, faq_model, voice, voice_model)
    folder = failures or cache_folder() / "failures" / "+".join(
        Path(each).resolve().name for each in domain or ["town"]
    )
    check_writable(folder)
    from tod.simulation import measure

    agent = assembly.agent(_SEATS, device, precision)
    trials = measure.simulate(agent, dialogues, seed, top_p if decoding is Decoding.NUCLEUS else None)
    summary = measure.summarize(trials)
    if saved := measure.save_failures(trials, folder):
        typer.echo(f"The transcripts of {saved} failed dialogues are in {printable(str(folder))}", err=True)
    if as_json:
        print_json(summary)
        return
    typer.echo(
        f"{summary['dialogues']} dialogues, {summary['turns']} turns\n"
        f"Success: {summary['success']:.1f}%\n"
        f"Success with nothing said twice: {summary['success_without_repeating']:.1f}%\n"
        f"False statements: {summary['false_statements']}\n"
        f"Unrequested bookings: {summary['unrequested_bookings']}\n"
        f"Last-resort sentences: {summary['last_resort']:.1f}% of turns"
    )
    if "out_of_voice" in summary:
        typer.echo(f"Sentences in the agent's own words: {summary['out_of_voice']:.1f}% of turns")
    for reason, count in summary["failures"].items():
        typer.echo(f"{count:5}  {reason}")
