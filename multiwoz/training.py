"""Train on MultiWOZ."""

from pathlib import Path
from typing import Any

from multiwoz.corpus import Corpus
from tod.corpus.store import edited
from tod.text.codec import Codec
from tod.town import load_town
from tod.training import run
from tod.training.generated import WithGenerated
from tod.training.settings import Settings
from tod.training.source import ScriptSource


def train(corpus: Corpus, settings: Settings, out: Path, **options: Any) -> dict[str, Any]:
    """Train on the train split and save the model in `out`. `options` are those of `run.train`."""

    def source(codec: Codec, positions: int) -> run.Source:
        scripts = corpus.scripts("train")
        if settings.edited:
            scripts = edited(scripts, corpus.domains, codec, positions)
        recorded = ScriptSource(scripts, corpus.domains, settings, codec, positions, scripts.fingerprint)
        if settings.generated:
            return WithGenerated(recorded, corpus.domains, settings, codec, positions)
        return recorded

    known = {**corpus.domains, **load_town()}  # Generated dialogues use the sample town's schemas.
    return run.train(settings, source, out, domains=known if settings.generated else None, **options)
