"""RECAP's hierarchical retriever: guess the next reply's embedding, and fetch the past replies nearest it."""

from collections.abc import Sequence
from typing import Literal

import torch
from torch import Tensor, nn
from torch.nn.functional import cosine_similarity, normalize

from tod.voices import style
from tod.voices.sentences import SentenceReader
from tod.voices.speakers import Exchange

Choice = Literal["latest", "style", "meaning", "mixed"]

RETRIEVED = 10
_WINDOW = 32
"""The latest exchanges that the transformer reads. Older ones can still be retrieved."""
_WIDTH = 96


class Retriever(nn.Module):
    def __init__(self, reader: SentenceReader) -> None:
        super().__init__()
        self.reader, self._sizes = reader, [reader.width, style.WIDTH]
        self.embed = nn.Linear(sum(self._sizes), _WIDTH)
        self.places = nn.Parameter(torch.zeros(_WINDOW + 1, _WIDTH))
        self.types = nn.Parameter(0.1 * torch.randn(2, _WIDTH))
        self.layers = nn.ModuleList(
            nn.TransformerEncoderLayer(_WIDTH, 2, 2 * _WIDTH, dropout=0.0, batch_first=True) for _ in range(2)
        )
        self.predict = nn.Linear(_WIDTH, sum(self._sizes))
        self.echo = nn.Parameter(torch.tensor(5.0))  # A reply keeps to its context's subject.

    def forward(self, history: Sequence[Exchange], context: str) -> tuple[Tensor, Tensor]:
        """The predicted embedding of the reply to `context`, and the loss of predicting the past replies."""
        texts = [text for each in history[-_WINDOW:] for text in (each.context, each.reply)]
        given = self.reader.summaries([*texts, context]).to(self.echo.device)  # (2 n + 1, meaning + style)
        steps = torch.arange(len(given), device=given.device)
        x = self.embed(given) + self.places[steps // 2] + self.types[steps % 2]
        for layer in self.layers:
            x = layer(x, steps > steps[:, None])
        meaning, marks = self.predict(x[::2]).split(self._sizes, 1)  # one at each context
        meaning = meaning + self.echo * given[::2, : self._sizes[0]]
        pairs = zip((meaning, marks), given[1::2].split(self._sizes, 1), strict=True)
        loss = torch.cat([1 - cosine_similarity(predicted[:-1], true) for predicted, true in pairs]).sum()
        return torch.cat([meaning[-1], marks[-1]]), loss / max(1, len(texts) // 2)

    def retrieve(self, history: Sequence[Exchange], predicted: Tensor, choice: Choice) -> list[str]:
        """The best first."""
        replies = [each.reply for each in reversed(history)]
        if choice == "latest" or not replies:
            return replies[:RETRIEVED]
        parts = zip(
            *(x.split(self._sizes, -1) for x in (self.reader.summaries(replies), predicted)), strict=True
        )
        by_meaning, by_style = (nearest(past, wanted.detach().cpu()) for past, wanted in parts)
        in_turns = dict.fromkeys(i for pair in zip(by_style, by_meaning, strict=True) for i in pair)
        ranked = {"style": by_style, "meaning": by_meaning, "mixed": [*in_turns]}[choice]
        return [replies[i] for i in ranked[:RETRIEVED]]


def nearest(vectors: Tensor, wanted: Tensor) -> list[int]:
    """The rows with the highest cosine. Of equals, the first wins."""
    return (normalize(vectors) @ wanted).argsort(descending=True, stable=True)[:RETRIEVED].tolist()
