"""`tod evaluate`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated, Literal

from typer import Option

from tod.commands.domains import evaluation_of, load_corpora, warn_if_untrained
from tod.commands.options import CorpusName, Data, Decoding, Device, Json, Model, Precision, TopP
from tod.commands.output import echo, print_json

Split = Literal["dev", "test"]


class State(StrEnum):
    PREDICTED = "predicted"
    ORACLE = "oracle"


def evaluate(
    domain: CorpusName = "multiwoz",
    data: Data = None,
    model: Model = None,
    split: Annotated[Split | None, Option(help="[default: test, or dev where there is no test]")] = None,
    state: Annotated[list[State] | None, Option(help="Repeat it for both. [default: predicted]")] = None,
    decoding: Annotated[Decoding | None, Option(help="Leave it out for both.")] = None,
    top_p: TopP = 0.9,
    seed: Annotated[int, Option(min=0, help="For nucleus sampling and false candidates.")] = 0,
    limit: Annotated[int | None, Option(min=1, help="Only the first this many dialogues.")] = None,
    predictions: Annotated[
        Path | None, Option(dir_okay=False, help="Save the replies: p.json, or p.greedy.json and so on.")
    ] = None,
    errors: Annotated[
        Path | None,
        Option(dir_okay=False, help="The page of failed dialogues. [default: in the cache folder]"),
    ] = None,
    device: Device = None,
    precision: Precision = None,
    as_json: Json = False,
) -> None:
    """Decode held-out dialogues with a model, and score it.

    Example: tod evaluate --split dev --limit 100

    Example: tod evaluate salon --model salon-model
    """
    from tod.storage import cache_folder, check_writable

    errors = errors or cache_folder() / "failures" / "errors.html"
    for path in filter(None, (predictions, errors)):
        check_writable(path.parent)
    [corpus] = load_corpora([domain], data)
    scripts = corpus.held_out(split)[:limit]

    from multiwoz.scoring.predictions import write_predictions
    from tod.agent.agent import Agent
    from tod.commands.report import print_results
    from tod.evaluation.page import write_errors

    agent = Agent(model, corpus.domains, device=device, precision=precision)
    warn_if_untrained(model, corpus.domains, [domain])
    states = list(dict.fromkeys(state or [State.PREDICTED if agent.plans else State.ORACLE]))
    decodings = [decoding] if decoding else list(Decoding)
    results = []
    for result in evaluation_of(corpus)(
        agent, corpus, scripts, [*map(str, states)], [*map(str, decodings)], top_p, seed
    ):
        results.append(result)
        labels = [result.scores.state] * (len(states) > 1) + [result.decoding] * (len(decodings) > 1)
        if predictions:
            path = _labelled(predictions, labels)
            write_predictions(path, result.predictions)
            echo(f"Saved {path}", err=True)
        write_errors(page := _labelled(errors, labels), result, scripts)
        echo(f"Browse the failed dialogues: {page}", err=True)
    if as_json:
        print_json([result.as_json() for result in results])
    else:
        print_results(results)


def _labelled(path: Path, labels: list[str]) -> Path:
    """`out.json.gz` as `out.greedy.json.gz`."""
    extension = "".join(path.suffixes[-2 if path.suffix == ".gz" else -1 :])
    return path.with_name(".".join([path.name.removesuffix(extension), *labels]) + extension)
