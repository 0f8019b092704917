"""`tod faq train` and `tod faq evaluate`."""

import json
from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Argument, Option

from tod.commands.options import MINUTES, Data, Device, FaqModel, Json, Out, Overwrite, Resume
from tod.commands.output import print_figures, print_json, quoted

faq = typer.Typer(
    help="Train and score the model that answers from faq.csv. Using it needs neither.\n\n"
    "Example: tod faq evaluate faq.zip",
    no_args_is_help=True,
    rich_markup_mode=None,
)

Turns = Annotated[Path, Argument(help="A zip of DSTC9's knowledge and turns, as docs/faq.md describes it.")]


@faq.command()
def train(
    turns: Turns,
    out: Out,
    data: Data = None,
    base: Annotated[str | None, Option(help="A BERT sentence encoder. [default: all-MiniLM-L12-v2]")] = None,
    epochs: Annotated[float | None, Option(help="Budget in epochs. [default: 3, without --minutes]")] = None,
    minutes: Annotated[float | None, MINUTES] = None,
    seed: Annotated[int | None, Option(help="For the order and the new weights. [default: 0]")] = None,
    latent_weights: Annotated[bool, Option(help="Whether the generator attends by them.")] = True,
    resume: Resume = False,
    overwrite: Overwrite = False,
    device: Device = None,
    as_json: Json = False,
) -> None:
    """Train it on DSTC9's turns and the project's own FAQs, against MultiWOZ's booking talk.

    Example: tod faq train faq.zip --out faq-model
    """
    from multiwoz.corpus import Corpus
    from tod.faq import training
    from tod.faq.cases import read_dstc, read_written
    from tod.faq.model import RECORD
    from tod.faq.talk import booking_talk
    from tod.training.checkpoint import check_output, saved_settings

    check_output(out, resume=resume, overwrite=overwrite, record=RECORD)
    known = saved_settings(out) if resume else training.SETTINGS
    settings = known.changed(base=base, epochs=epochs, minutes=minutes, seed=seed)
    faqs, dev = (read_dstc(turns, split) + read_written(split) for split in ("train", "dev"))
    talk = booking_talk(Corpus(data))
    figures = training.train(
        faqs,
        talk,
        dev,
        out,
        settings,
        latent=latent_weights,
        resume=resume,
        overwrite=overwrite,
        device=device,
    )
    done = f"Trained for {figures['seconds'] / 60:.1f} minutes.\nUse it: tod chat --faq-model {quoted(out)}"
    typer.echo(json.dumps(figures, indent=2) if as_json else done)


@faq.command()
def evaluate(
    turns: Turns,
    faq_model: FaqModel = None,
    split: Annotated[Literal["dev", "test"], Option(help="Choose on dev, and report test.")] = "test",
    as_json: Json = False,
) -> None:
    """Score it on DSTC9's turns and on FAQs of kinds that it never saw.

    Example: tod faq evaluate faq.zip --split dev
    """
    from tod.faq import evaluation
    from tod.faq.cases import read_dstc, read_written
    from tod.faq.model import Ckl

    faqs, trained, model = read_dstc(turns, split), read_dstc(turns, "train"), Ckl.load(faq_model)
    results = {
        "dstc9": evaluation.evaluate(model, faqs, trained),
        "new_faqs": evaluation.evaluate(model, read_written(split), replies=False),
    }
    if as_json:
        print_json(results)
        return
    for title, figures in results.items():
        typer.echo(f"{title}, {split}")
        print_figures(figures, indent="  ")
