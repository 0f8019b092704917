"""Task-oriented dialogue on GPT-2."""

import os
import warnings
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tod.agent.agent import Agent
    from tod.domain.table import Domains

# torch reads these as it loads or first computes, so they are set before any module imports it.
# OpenMP's threads spin for milliseconds while they wait for each other. If another program wants a core,
# the spinning thread holds up the one that it waits for, and training runs many times slower.
os.environ.setdefault("GOMP_SPINCOUNT", "10000")
# oneDNN compiles some 25 kernels for each length of stream, and by default keeps only 1,024.
os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "4096")
os.environ.setdefault("LRU_CACHE_CAPACITY", "4096")


def load(
    domain: "str | Path | Domains | None" = None,
    model: str | Path | None = None,
    faq_model: str | Path | None = None,
    voice: str | Path | None = None,
) -> "Agent":
    """An agent for a domain folder or loaded domains. By default, the sample town and the included models.

    `voice` is a file of past replies for it to sound like.
    """
    from tod.agent.agent import Agent
    from tod.domain.table import read_domains
    from tod.faq import answerer
    from tod.town import load_town

    domains = read_domains(Path(domain)) if isinstance(domain, str | Path) else domain
    domains = domains or load_town()
    speaker = None
    if voice:
        from tod import voices

        speaker = voices.voice(voice)
    agent = Agent(model, domains, handler=answerer(domains, faq_model), voice=speaker)
    if agent.untrained:
        warnings.warn(agent.untrained, stacklevel=2)
    return agent
