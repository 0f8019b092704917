"""The mechanism that all the methods share: vectors become keys and values before each of GPT-2's layers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import torch
from torch import Tensor, nn

from tod.voices.sentences import SentenceReader
from tod.voices.speakers import Exchange

WIDTH = 192
_GAIN = 0.25
"""Adam moves all of a row's weights at once, so at full gain one step would change a key by a tenth."""


@dataclass(frozen=True)
class Cue:
    """What a method may know when a reply is due."""

    context: tuple[str, ...]
    history: Sequence[Exchange] = ()
    persona: tuple[str, ...] = ()


@dataclass(frozen=True)
class Steering:
    prefixes: Tensor | None = None  # (cues, layers, 2 * heads, length, d)
    losses: dict[str, Tensor] = field(default_factory=dict)
    """The method's own, each summed over the cues."""


class Method(nn.Module):
    """A way to steer GPT-2 towards a speaker. This one is the baseline, which knows nothing of them."""

    def __init__(self, config: Mapping[str, Any], reader: SentenceReader) -> None:
        """`config` is GPT-2's."""
        super().__init__()
        self.reader = reader

    def prompt(self, history: Sequence[Exchange]) -> list[str]:
        """Lines that GPT-2 reads before the dialogue."""
        return []

    def forward(self, cues: Sequence[Cue]) -> Steering:
        return Steering()


class KeysAndValues(nn.Module):
    def __init__(self, config: Mapping[str, Any], length: int) -> None:
        super().__init__()
        heads = config["n_head"]
        self.usual = nn.Parameter(
            torch.zeros(config["n_layer"], 2 * heads, length, config["n_embd"] // heads)
        )
        self.norm = nn.LayerNorm(WIDTH)
        self.project = nn.Linear(WIDTH, self.usual.numel() // length, bias=False)

    def start_from(self, states: Tensor) -> None:
        """Those of real tokens. To GPT-2, zeros would be a strange sight, which it must first unlearn."""
        if not self.usual.any():
            self.usual.copy_(states[:, :, -self.usual.shape[2] :])

    def forward(self, vectors: Tensor) -> Tensor:
        """(B, length, WIDTH) to (B, layers, 2 * heads, length, d)."""
        layers, heads, _, width = self.usual.shape
        change = self.project(_GAIN * self.norm(vectors)).unflatten(-1, (layers, heads, width))
        return self.usual.to(change.dtype) + change.permute(0, 2, 3, 1, 4)
