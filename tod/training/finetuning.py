"""Adapt a model to some domains, from their recorded dialogues and from generated ones."""

import random
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from tod.corpus.folder import BaseCorpus
from tod.corpus.store import Scripts, edited
from tod.domain.table import Domains, together
from tod.errors import TodError
from tod.model.folder import SavedModel
from tod.model.pretrained import Pretrained
from tod.model.record import untrained
from tod.simulation.lookalikes import Lookalikes
from tod.text.codec import Codec
from tod.training import run
from tod.training.generated import Generated
from tod.training.mixture import Mixture
from tod.training.settings import Settings
from tod.training.source import ScriptSource

LEARNING_RATE = 6e-4
"""Half that of a new model, since a trained one has something to lose."""
BATCH_TURNS = 12
_SWAPPED = 0.4
_MOST_RECORDED = 0.55
_RECORDED_SHARE = 0.015
"""Of the draws, for each recorded dialogue. Ten minutes then go through each about ten times."""
_LARGE_CORPUS = 1000
_LARGE_CORPUS_SHARES = 2.0, 0.2
"""Recorded and generated. Its users word things in far more ways than a table's need, so it fades sooner."""
_ACROSS_DOMAINS = 0.2
_GENERATED_DIALOGUES = 150


def finetuning_settings(
    model: str | Path | None, minutes: float, seed: int = 0, corpora: Sequence[BaseCorpus] = ()
) -> Settings:
    """To go on from a trained model, by default the included one, or to start from a plain GPT-2.

    If the model knows one of the `corpora` already, it learns more slowly, so as to lose less of that.
    """
    shared: dict[str, Any] = {
        "minutes": minutes,
        "seed": seed,
        "swapped": _SWAPPED,
        "batch_turns": BATCH_TURNS,
        "half": True,
    }
    try:
        saved = SavedModel(model)
    except TodError as error:
        try:
            Pretrained(str(model))
        except TodError:
            raise error from None
        return Settings(base=str(model), **shared)
    if not saved.settings.plans:
        raise TodError(f"'{model}' is of the paper's recipe, which can't chat. Leave out --model.")
    keeping = any(not untrained(saved.path, corpus.domains) for corpus in corpora)
    start = str(saved.path.parent.resolve())
    return saved.settings.changed(
        start=start, learning_rate=LEARNING_RATE / (1 + keeping), fraction=1.0, generated=0.0, **shared
    )


def finetune(
    corpora: Sequence[BaseCorpus], settings: Settings, out: Path, shots: int | None = None, **options: Any
) -> dict[str, Any]:
    """Each corpus gives at most `shots` dialogues. `options` are `run.train`'s."""
    domains = together(domain for corpus in corpora for domain in corpus.domains.values())
    if empty := [domain for domain in domains.values() if not domain.rows]:
        raise TodError(f"{empty[0].schema.table} has no rows, so there is nothing to talk about. Add some.")

    def source(codec: Codec, positions: int) -> run.Source:
        parts = [part for corpus in corpora for part in _parts(corpus, shots, settings, codec, positions)]
        if len(corpora) > 1:  # Only a dialogue that turns from one domain to another teaches which is meant.
            parts.append((_generated(domains, codec, positions), _ACROSS_DOMAINS))
        return Mixture(parts, " ".join(corpus.fingerprint for corpus in corpora))

    return run.train(settings, source, out, domains=domains, **options)


def _parts(
    corpus: BaseCorpus, shots: int | None, settings: Settings, codec: Codec, positions: int
) -> Iterator[tuple[run.Source, float]]:
    scripts = corpus.scripts("train") if shots != 0 else ()
    if shots is not None and shots < len(scripts):
        # The order ignores the seed, so that 50 shots hold the 10.
        scripts = [scripts[i] for i in random.Random(0).sample(range(len(scripts)), len(scripts))[:shots]]
    share = min(_MOST_RECORDED, _RECORDED_SHARE * len(scripts))
    recorded, generated = _LARGE_CORPUS_SHARES if len(scripts) >= _LARGE_CORPUS else (share, 1 - share)
    if settings.edited and isinstance(scripts, Scripts) and len(scripts) >= _LARGE_CORPUS:
        scripts = edited(scripts, corpus.domains, codec, positions)  # as the model first learned them
    if scripts:
        yield ScriptSource(scripts, corpus.domains, settings, codec, positions), recorded
    yield _generated(corpus.domains, codec, positions), generated


def _generated(domains: Domains, codec: Codec, positions: int) -> Generated:
    lookalikes = {name: Lookalikes(domain) for name, domain in domains.items()}
    return Generated(partial(_setting, lookalikes), _GENERATED_DIALOGUES, codec, positions)


def _setting(lookalikes: dict[str, Lookalikes], rng: random.Random) -> Domains:
    return {name: each.draw(rng) for name, each in lookalikes.items()}
