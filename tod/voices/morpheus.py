"""MORPHEUS: personas are learned as codes, which are then predicted from the dialogue alone."""

from collections.abc import Mapping, Sequence
from itertools import cycle, islice
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, normalize

from tod.errors import TodError
from tod.voices.codebook import CODES, Start, start_codes
from tod.voices.prefix import WIDTH, Cue, KeysAndValues, Method, Steering
from tod.voices.sentences import SentenceReader

SENTENCES = 4
"""Of a persona in a prefix, and so the number of codes that are predicted."""
_POSITIONS = 4  # that each of them fills
_COMMITMENT = 0.25
_TEMPERATURE = 0.1


class Persona(Method):
    """Stage 1: each persona sentence is a vector, and each vector some keys and values."""

    def __init__(self, config: Mapping[str, Any], reader: SentenceReader) -> None:
        super().__init__(config, reader)
        self.refine = nn.Parameter(torch.zeros(reader.width, reader.width))
        self.spread = nn.Linear(reader.width, _POSITIONS * WIDTH, bias=False)
        self.output = KeysAndValues(config, SENTENCES * _POSITIONS)

    def vectors(self, sentences: Sequence[str]) -> Tensor:
        meanings = self.reader.meanings(sentences).to(self.refine.device)
        return normalize(meanings + 0.1 * meanings @ self.refine).float()

    def forward(self, cues: Sequence[Cue]) -> Steering:
        return Steering(self._prefixes(self._personas(cues)))

    def _personas(self, cues: Sequence[Cue]) -> Tensor:
        """(B, SENTENCES, width). Training draws them, and a short persona repeats its own."""
        sentences: list[str] = []
        for cue in cues:
            if not cue.persona:
                raise TodError("MORPHEUS's first stage needs persona sentences, such as PersonaChat's.")
            order = (torch.randperm if self.training else torch.arange)(len(cue.persona))
            sentences += islice(cycle(cue.persona[i] for i in order), SENTENCES)
        return self.vectors(sentences).unflatten(0, (len(cues), SENTENCES))

    def _prefixes(self, vectors: Tensor) -> Tensor:
        return self.output(self.spread(vectors).view(len(vectors), -1, WIDTH))


class Morpheus(Persona):
    """Stages 2 and 3."""

    def __init__(self, config: Mapping[str, Any], reader: SentenceReader) -> None:
        super().__init__(config, reader)
        self.codes = nn.Parameter(torch.zeros(CODES, reader.width))
        self.classify = nn.Linear(3 * reader.width, CODES)
        self.sharpness = nn.Parameter(torch.tensor(5.0))

    @torch.no_grad()
    def start_codebook(self, sentences: Sequence[str], start: Start) -> None:
        if len(sentences) < CODES:
            raise TodError(f"A codebook needs {CODES} persona sentences, and there are {len(sentences)}.")
        self.codes.copy_(start_codes(self.vectors(sentences).cpu(), start))

    def closeness(self, vectors: Tensor) -> Tensor:
        """The cosine with each code: (..., width) to (..., CODES)."""
        return vectors @ normalize(self.codes).T

    def predict(self, context: Sequence[str]) -> Tensor:
        """Logits of the speaker's codes. The dialogue is all that this sees."""
        turns = self.reader.meanings(["", *context]).to(self.codes.device).flip(0)  # the last first
        theirs, own = turns[::2], torch.cat([turns[1:-1:2], turns[-1:]])
        heard = torch.cat([turns[0], theirs.mean(0), own.mean(0)])
        return self.classify(heard) + self.sharpness * self.closeness(own).detach().amax(0)

    def forward(self, cues: Sequence[Cue]) -> Steering:
        with torch.autocast(self.codes.device.type, enabled=False):
            logits = torch.stack([self.predict(cue.context) for cue in cues])  # (B, CODES)
            chosen = self.codes[logits.topk(SENTENCES).indices]  # (B, SENTENCES, width)
            losses: dict[str, Tensor] = {}
            if self.training:
                quantized, losses = self._quantize(self._personas(cues), logits)
                # Half of the replies practise with predicted codes, which are all that they will have in use.
                chosen = torch.where(torch.rand_like(logits[:, :1, None]) < 0.5, quantized, chosen.detach())
        return Steering(self._prefixes(normalize(chosen, dim=-1)), losses)

    def _quantize(self, vectors: Tensor, logits: Tensor) -> tuple[Tensor, dict[str, Tensor]]:
        """Each vector's code, through which gradients pass straight, and the three losses."""
        closeness = self.closeness(vectors)  # (B, SENTENCES, CODES)
        own = closeness.argmax(-1)
        codes = normalize(self.codes)[own]
        pulls = (codes - vectors.detach()).square() + _COMMITMENT * (vectors - codes.detach()).square()
        losses = {
            "quantization": pulls.sum(),
            "contrast": cross_entropy(closeness.mT / _TEMPERATURE, own, reduction="sum"),
            "prediction": -logits.log_softmax(1).gather(1, own).sum(),
        }
        return vectors + (codes - vectors).detach(), {name: x / SENTENCES for name, x in losses.items()}

    @torch.no_grad()
    def describe(self, sentences: Sequence[str], count: int) -> list[dict[str, Any]]:
        """For each code, how many of the sentences fall to it, and the `count` nearest."""
        closeness = self.closeness(self.vectors(sentences))
        sizes = closeness.argmax(1).bincount(minlength=CODES)
        best = closeness.topk(min(count, len(sentences)), 0).indices.T
        return [
            {"code": code, "sentences": int(sizes[code]), "nearest": [sentences[i] for i in best[code]]}
            for code in range(CODES)
        ]
