"""Replies in a chosen voice: RECAP and MORPHEUS, which both put keys and values before GPT-2's layers."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from tod.voices.speakers import read_speaker

if TYPE_CHECKING:
    from tod.agent.chat import Voice
    from tod.model.folder import SavedModel


def voice(file: str | Path, folder: str | Path | None = None) -> "Callable[[SavedModel], Voice]":
    """For an `Agent` that replies in the manner of the file. `folder` holds a prefix encoder."""
    history = read_speaker(file)

    def speaker(gpt2: "SavedModel") -> "Voice":
        from tod.voices.booking.speaking import BookingVoice

        return BookingVoice(history, folder, gpt2)

    return speaker
