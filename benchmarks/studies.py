"""The small models behind the results page: ablations of the paper's claims, and low-resource rows.

python -m benchmarks.studies runs/studies --data multiwoz.zip

What the folder already holds is not done again, so an interrupted run can be started once more.
"""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import typer

from multiwoz import training
from multiwoz.corpus import Corpus
from multiwoz.evaluation import StandardScorer
from multiwoz.scoring import Scorer
from multiwoz.scoring.predictions import read_predictions, write_predictions
from tod.agent.agent import Agent
from tod.corpus.script import Script
from tod.evaluation.paired import compare
from tod.evaluation.passes import respond
from tod.evaluation.scores import JudgedCorpus
from tod.model.bundle import CHECKPOINT, MODEL
from tod.training.settings import Settings

RANDOM_BASE = "random-gpt2"
DEV_DIALOGUES = 150
TOP_P = (0.001, 0.5, 0.9)
"""The first leaves only the likeliest token, and so is greedy decoding with no nudges."""
BUDGET = {"epochs": 0.03}
ABLATIONS: dict[str, dict[str, Any]] = {
    "default": BUDGET,
    "no-speaker-embeddings": BUDGET | {"speaker_embeddings": False},
    "no-next-utterance-loss": BUDGET | {"candidates": 1},
    "weight-1": BUDGET | {"lm_weight": 1},
    "random-weights": BUDGET | {"base": RANDOM_BASE},
}
LOW_RESOURCE: dict[str, dict[str, Any]] = {
    "1-percent": {"fraction": 0.01, "epochs": 3, "edited": True},
    "5-percent": {"fraction": 0.05, "epochs": 1, "edited": True},
    "10-percent": {"fraction": 0.1, "epochs": 1, "edited": True},
}


def trained(name: str, corpus: Corpus, out: Path) -> Path:
    folder, changes = out / name, (ABLATIONS | LOW_RESOURCE)[name]
    if not (folder / MODEL).exists():
        if changes.get("base") == RANDOM_BASE:
            changes = changes | {"base": str(_random_base(out / RANDOM_BASE))}
        training.train(corpus, Settings(**changes), folder, resume=(folder / CHECKPOINT).exists())
    return folder


def _random_base(folder: Path) -> Path:
    """GPT-2's shape and tokenizer, with the weights that it had before pre-training."""
    import torch
    from transformers import AutoConfig, AutoTokenizer, GPT2LMHeadModel

    torch.manual_seed(0)
    GPT2LMHeadModel(AutoConfig.from_pretrained(Settings().base)).save_pretrained(folder)
    AutoTokenizer.from_pretrained(Settings().base).save_pretrained(folder)
    return folder


def judged(
    model: Path | None, corpus: Corpus, scripts: Sequence[Script], file: Path, top_p: float | None = None
) -> JudgedCorpus:
    """With the predicted state. The replies are kept in `file`."""
    scorer = StandardScorer(corpus, scripts)
    if not file.exists():
        replies = respond(Agent(model, corpus.domains), scripts, top_p=top_p)
        write_predictions(file, scorer.judge(replies, oracle=False)[1])
    return Scorer(corpus.source).judged(read_predictions(file))


def row(name: str, own: JudgedCorpus, against: JudgedCorpus | None = None) -> str:
    """The interval is of Combined, or of its paired difference from `against`."""
    scores = own.scores()
    interval = "{:.1f} to {:.1f}".format(*scores.intervals["combined"])
    if against:
        gap = compare(own, against).differences["combined"]
        interval = "{:+.1f} ({:+.1f} to {:+.1f})".format(gap.difference, *gap.interval)
    figures = (f"{each:.1f}" for each in (scores.inform, scores.success, scores.bleu, scores.combined))
    return f"| {' | '.join((name, *figures, interval, f'{scores.richness.trigrams:,}'))} |"


def main(out: Path, data: Path | None = None) -> None:
    corpus = Corpus(data)
    dev = corpus.scripts("dev")[:DEV_DIALOGUES]
    print("| | Inform | Success | BLEU | Combined | 95% interval | trigrams | turns | loss |")

    first = None
    for name in ABLATIONS | LOW_RESOURCE:
        model = trained(name, corpus, out)
        own = judged(model, corpus, dev, out / f"{name}.json")
        run = json.loads((model / MODEL).read_bytes())["training"]
        scores = row(name, own, first if name in ABLATIONS else None)
        print(f"{scores} {run['turns']:,} | {run['losses']['language_model']:.2f} |", flush=True)
        first = first or own

    greedy = judged(None, corpus, dev, out / "greedy.json")
    print(row("greedy", greedy))
    for p in TOP_P:
        print(row(f"top-p {p}", judged(None, corpus, dev, out / f"top-p-{p}.json", p), greedy))


if __name__ == "__main__":
    typer.run(main)
