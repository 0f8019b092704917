"""RECAP's prefix encoder for a booking agent. Its context is the plan, and the flourishes on offer."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from torch import nn
from torch.nn.functional import binary_cross_entropy_with_logits

from tod.text.plan import Outcome, Plan, write_plan
from tod.voices.booking.wordings import REGISTERS
from tod.voices.prefix import WIDTH, Cue, Method, Steering
from tod.voices.recap import PrefixEncoder
from tod.voices.sentences import SentenceReader
from tod.voices.speakers import Exchange

METHOD = "booking"
SHOWN = 24
"""The most replies that the encoder reads. They are the same at every turn, so the voice is steady."""
EXCLAIMS = "exclaims"
TRAITS = (*REGISTERS, EXCLAIMS)
"""Of a made-up speaker. Only a loss reads them, which shows the encoder sooner what to look for."""


class BookingPrefix(Method):
    def __init__(self, config: Mapping[str, Any], reader: SentenceReader) -> None:
        super().__init__(config, reader)
        self.encoder = PrefixEncoder(config, reader)
        self.traits = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, len(TRAITS)))

    def forward(self, cues: Sequence[Cue]) -> Steering:
        # Case and a last full stop are the `Manner`'s business.
        replies = [[re.sub(r"(?<=\w)$", ".", each.reply.lower()) for each in cue.history] for cue in cues]
        queries, losses = self.encoder.read([cue.context for cue in cues], replies), {}
        if self.training:
            logits = self.traits(queries).float().mean(1)  # (cues, traits)
            true = logits.new_tensor([[trait in cue.persona for trait in TRAITS] for cue in cues])
            losses["traits"] = binary_cross_entropy_with_logits(logits, true, reduction="sum") / len(TRAITS)
        return Steering(self.encoder.output(queries), losses)


def cue_for(
    plan: Plan,
    outcome: Outcome | None,
    flourishes: Iterable[str],
    history: Sequence[Exchange],
    traits: tuple[str, ...] = (),
) -> Cue:
    return Cue((f"{write_plan(plan)} {outcome or ''}", ", ".join(flourishes)), history, traits)
