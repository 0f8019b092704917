"""The `DOMAIN` argument: a folder, `multiwoz` or `town`."""

import shlex
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from tod.commands.output import note
from tod.errors import TodError

if TYPE_CHECKING:
    from tod.corpus.folder import BaseCorpus
    from tod.domain.table import Domains
    from tod.evaluation.procedure import Result

MULTIWOZ, TOWN = "multiwoz", "town"
_DATA_IS_MULTIWOZ = "--data names the MultiWOZ archive, so it goes with the domain 'multiwoz'."


def load_domains(names: Sequence[str] | None, data: Path | None) -> "Domains":
    """Those of all the `names`, or the sample town's."""
    from tod.domain.table import together

    if data and not _has_multiwoz(names or ()):
        raise TodError(f"{_DATA_IS_MULTIWOZ} Add that word.")
    return together(domain for name in names or [TOWN] for domain in _domains(name, data).values())


def load_corpora(names: Sequence[str], data: Path | None) -> "list[BaseCorpus]":
    if data and not _has_multiwoz(names):
        note(f"{_DATA_IS_MULTIWOZ} It is not used here.")
    return [_corpus(name, data) for name in names]


def evaluation_of(corpus: "BaseCorpus") -> "Callable[..., Iterator[Result]]":
    """MultiWOZ has goals and a standard scorer. Other domains are scored by what their dialogues show."""
    from multiwoz import evaluation
    from tod.corpus.folder import DomainCorpus
    from tod.evaluation import domain

    return domain.evaluate if isinstance(corpus, DomainCorpus) else evaluation.evaluate


def warn_if_untrained(model: str | None, domains: "Domains", names: Sequence[str] | None) -> None:
    from tod.model.record import find_model, untrained

    if message := untrained(find_model(model), domains, shlex.join(names or [TOWN])):
        note(message)


def _domains(name: str, data: Path | None) -> "Domains":
    if name.lower() == MULTIWOZ:
        from multiwoz import cambridge
        from multiwoz.source import open_source

        return cambridge.load_domains(open_source(data))
    from tod.domain.table import read_domains
    from tod.town import load_town

    return load_town() if _is_town(name) else read_domains(Path(name))


def _corpus(name: str, data: Path | None) -> "BaseCorpus":
    if name.lower() == MULTIWOZ:
        from multiwoz.corpus import Corpus

        return Corpus(data)
    from tod import town
    from tod.corpus.folder import DomainCorpus

    return DomainCorpus(town.FOLDER if _is_town(name) else Path(name), _domains(name, data))


def _is_town(name: str) -> bool:
    """A user's own folder of that name comes first."""
    return name == TOWN and not Path(name).exists()


def _has_multiwoz(names: Sequence[str]) -> bool:
    return MULTIWOZ in map(str.lower, names)
