"""The `DOMAIN` argument."""

from pathlib import Path
from typing import TYPE_CHECKING

from tod.errors import TodError

if TYPE_CHECKING:
    from tod.domain.table import Domains


def load_domains(domain: str | None, data: Path | None) -> "Domains":
    if domain and domain.lower() == "multiwoz":
        from multiwoz import cambridge
        from multiwoz.source import open_source

        return cambridge.load_domains(open_source(data))
    if data:
        raise TodError(
            "--data names the MultiWOZ archive, so it goes with the domain 'multiwoz'. Add that word."
        )
    from tod.domain.table import read_domains
    from tod.town import load_town

    return read_domains(Path(domain)) if domain else load_town()
