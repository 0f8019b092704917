"""Texts as a frozen sentence encoder reads them. Each is encoded once."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn.functional import normalize

from tod.model.encoder import Encoder, merge
from tod.voices import style

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
_TOKENS = 48
_CHARACTERS = 400
_BATCH = 32
_MOST_KEPT = 100_000


class SentenceReader:
    def __init__(self, name: str = ENCODER, precision: str | None = None) -> None:
        self.name, self._encoder = name, Encoder(name, rank=0)
        merge(self._encoder, precision)
        self.width: int = self._encoder.width
        self._tokens: dict[str, Tensor] = {}
        self._summaries: dict[str, Tensor] = {}

    def tokens(self, texts: Sequence[str]) -> list[Tensor]:
        """For each text, its tokens' states with the text's style beside each: (length, width + style)."""
        self.read(texts)
        return [self._tokens[text] for text in texts]

    def summaries(self, texts: Sequence[str]) -> Tensor:
        """Meaning, of length 1, beside style: (texts, width + style)."""
        self.read(texts)
        return torch.stack([self._summaries[text] for text in texts])

    def meanings(self, texts: Sequence[str]) -> Tensor:
        return self.summaries(texts)[:, : self.width]

    @torch.no_grad()
    @torch.autocast("cpu", enabled=False)
    def read(self, texts: Sequence[str]) -> None:
        if len(self._tokens) > _MOST_KEPT:
            self._tokens, self._summaries = {}, {}
        new = sorted({text for text in texts if text not in self._tokens}, key=lambda text: (len(text), text))
        for batch in (new[i : i + _BATCH] for i in range(0, len(new), _BATCH)):
            encoded = self._encoder([self._encoder.pieces(text[:_CHARACTERS])[:_TOKENS] for text in batch])
            for text, states, mask in zip(batch, encoded.states, encoded.mask, strict=True):
                own, marks = states[mask], torch.tensor(style.style(text[: _CHARACTERS * 10]))
                self._tokens[text] = torch.cat([own, marks.expand(len(own), -1)], 1).bfloat16()
                self._summaries[text] = torch.cat([normalize(own.mean(0), dim=0), marks])
