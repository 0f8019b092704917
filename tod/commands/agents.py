"""The agent behind `tod chat`, `tod serve` and `tod simulate`."""

from pathlib import Path
from typing import TYPE_CHECKING

from tod.commands.domains import load_domains, warn_if_untrained
from tod.errors import TodError

if TYPE_CHECKING:
    from tod.agent.agent import Agent


class Assembly:
    def __init__(
        self,
        domain: list[str] | None,
        data: Path | None,
        model: str | None,
        faq_model: Path | None,
        voice: Path | None,
        voice_model: Path | None,
    ) -> None:
        """Reads the user's files, so that a mistake in them doesn't wait for the models."""
        if voice_model and not voice:
            raise TodError("--voice-model needs a voice to take on. Add --voice FILE.")
        self.domains, self._model, self._faq_model, self._voice = (
            load_domains(domain, data),
            model,
            faq_model,
            None,
        )
        if voice:
            from tod import voices

            self._voice = voices.voice(voice, voice_model)
        warn_if_untrained(model, self.domains, domain)

    def agent(self, seats: int, device: str | None, precision: str | None) -> "Agent":
        from tod.agent.agent import Agent
        from tod.faq import answerer

        handler = answerer(self.domains, self._faq_model)
        return Agent(self._model, self.domains, seats, device, precision, handler, self._voice)
