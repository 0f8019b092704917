"""`tod finetune`."""

import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from tod.commands.domains import evaluation_of, load_corpora
from tod.commands.options import MINUTES, Data, Device, Json, Out, Overwrite, Resume
from tod.commands.output import echo, print_json

if TYPE_CHECKING:
    from tod.corpus.folder import BaseCorpus


def finetune(
    domains: Annotated[
        list[str],
        Argument(metavar="DOMAIN...", help="Domain folders. Add town or multiwoz to keep those too."),
    ],
    out: Out,
    model: Annotated[
        str | None, Option(help="A trained model or a plain GPT-2 to start from. [default: the included one]")
    ] = None,
    data: Data = None,
    minutes: Annotated[float, MINUTES] = 10,
    shots: Annotated[
        int | None, Option(min=0, help="Use at most this many of each domain's dialogues. [default: all]")
    ] = None,
    seed: Annotated[int, Option(min=0, help="For the generated dialogues and their order.")] = 0,
    dialogues: Annotated[
        int, Option(min=0, help="How many held-out and simulated dialogues to measure the result on.")
    ] = 100,
    resume: Resume = False,
    overwrite: Overwrite = False,
    device: Device = None,
    as_json: Json = False,
) -> None:
    """Adapt a model to your own domains. No dialogues are needed.

    Example: tod finetune salon --out salon-model --minutes 10
    """
    from tod.training.checkpoint import check_output, saved_settings

    check_output(out, resume=resume, overwrite=overwrite)
    corpora = load_corpora(domains, data)
    held_out = [
        (corpus.scripts("dev") or corpus.scripts("test"))[:dialogues] for corpus in corpora if dialogues
    ]

    from tod.training import finetuning

    settings = (
        saved_settings(out) if resume else finetuning.finetuning_settings(model, minutes, seed, corpora)
    )
    figures = finetuning.finetune(
        corpora, settings, out, shots, resume=resume, overwrite=overwrite, device=device
    )
    echo(f"Trained on {figures['turns']:,} turns, and saved {out}.", err=True)
    results = {
        name: _measured(corpus, scripts, out, dialogues, device)
        for name, corpus, scripts in zip(domains, corpora, held_out, strict=False)
    }
    if as_json:
        print_json({"training": figures, "results": results})
        return
    for name, result in results.items():
        for line in (name, *_lines(result)):
            echo(line)
    echo(f"Try it: tod chat {shlex.join(domains)} --model {shlex.quote(str(out))}")


def _measured(
    corpus: "BaseCorpus", scripts: Any, out: Path, count: int, device: str | None
) -> dict[str, Any]:
    from tod.agent.agent import Agent
    from tod.simulation import measure

    agent = Agent(out, corpus.domains, device=device)
    results = (
        evaluation_of(corpus)(agent, corpus, scripts, decodings=["greedy"], ranking=False) if scripts else ()
    )
    held_out = next((result.as_json() for result in results), None)
    return {"held_out": held_out, "simulated": measure.summarize(measure.simulate(agent, count))}


def _lines(result: dict[str, Any]) -> list[str]:
    simulated = "{dialogues} simulated dialogues: success {success:.1f}%, {false_statements} false statements"
    held_out = (
        "{dialogues} held-out dialogues: Inform {inform:.1f}, Success {success:.1f}, BLEU {bleu:.1f}, "
        "joint goal accuracy {joint_goal_accuracy:.1f}%"
    )
    return [
        f"  {simulated.format(**result['simulated'])}",
        f"  {held_out.format(**result['held_out'])}"
        if result["held_out"]
        else "  No held-out dialogues. To be scored on your own, put some in its dialogues/dev.txt.",
    ]
