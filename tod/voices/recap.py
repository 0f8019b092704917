"""RECAP: past replies are retrieved, and a prefix encoder reads them in the light of the context."""

from collections.abc import Mapping, Sequence
from typing import Any, get_args

import torch
from torch import Tensor, nn
from torch.nn.functional import pad
from torch.nn.utils.rnn import pad_sequence

from tod.voices import style
from tod.voices.prefix import WIDTH, Cue, KeysAndValues, Method, Steering
from tod.voices.retriever import RETRIEVED, Choice, Retriever
from tod.voices.sentences import SentenceReader
from tod.voices.speakers import Exchange

QUERIES = 30
_ROUNDING = 64  # oneDNN compiles a kernel for each number of tokens


class Reading(nn.Module):
    """One head of attention from the queries to the tokens of a few texts, each marked with its rank."""

    def __init__(self, reader: SentenceReader) -> None:
        super().__init__()
        self.reader = reader
        self.embed = nn.Linear(reader.width + style.WIDTH, WIDTH)
        self.ranks = nn.Parameter(torch.zeros(RETRIEVED, WIDTH))
        self.ask = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, WIDTH))
        self.digest = nn.Sequential(nn.Linear(WIDTH, WIDTH), nn.GELU(), nn.Linear(WIDTH, WIDTH))

    def forward(self, queries: Tensor, texts: Sequence[Sequence[str]]) -> Tensor:
        """(B, QUERIES, WIDTH) to the same. Where there is no text, the queries read an empty one."""
        read = [self.reader.tokens(own or [""]) for own in texts]
        ranked = [torch.repeat_interleave(torch.tensor([*map(len, own)])) for own in read]
        gap = -max(map(len, ranked)) % _ROUNDING
        states = pad(pad_sequence([*map(torch.cat, read)], batch_first=True), (0, 0, 0, gap))
        ranks = pad(pad_sequence(ranked, batch_first=True, padding_value=-1), (0, gap), value=-1)
        states, ranks = states.to(queries.device, torch.float32), ranks.to(queries.device)

        tokens = nn.functional.gelu(
            self.embed(states) + nn.functional.embedding(ranks.clamp(0, RETRIEVED - 1), self.ranks)
        )
        scores = self.ask(queries) @ tokens.mT * (WIDTH / 16) ** -0.5  # (B, QUERIES, tokens)
        found = scores.masked_fill(ranks[:, None] < 0, -torch.inf).softmax(-1) @ tokens
        return queries + self.digest(nn.functional.layer_norm(found, (WIDTH,)))


class PrefixEncoder(nn.Module):
    def __init__(self, config: Mapping[str, Any], reader: SentenceReader) -> None:
        super().__init__()
        self.queries = nn.Parameter(0.2 * torch.randn(QUERIES, WIDTH))
        self.context, self.history = Reading(reader), Reading(reader)
        self.output = KeysAndValues(config, QUERIES)

    def forward(self, contexts: Sequence[Sequence[str]], retrieved: Sequence[Sequence[str]]) -> Tensor:
        return self.output(self.read(contexts, retrieved))

    def read(self, contexts: Sequence[Sequence[str]], retrieved: Sequence[Sequence[str]]) -> Tensor:
        """The queries once they have read the context, the latest turn first, and then the replies."""
        queries = self.queries.expand(len(contexts), -1, -1)
        return self.history(self.context(queries, [own[::-1] for own in contexts]), retrieved)


class Recap(Method):
    choice: Choice = "mixed"

    def __init__(self, config: Mapping[str, Any], reader: SentenceReader) -> None:
        super().__init__(config, reader)
        self.retriever, self.encoder = Retriever(reader), PrefixEncoder(config, reader)

    def forward(self, cues: Sequence[Cue]) -> Steering:
        """Training draws the way to retrieve, so that one prefix encoder serves all four."""
        choices, retrieved, losses = get_args(Choice), [], []
        with torch.autocast(self.encoder.queries.device.type, enabled=False):
            for cue in cues:
                choice = choices[torch.randint(len(choices), ())] if self.training else self.choice
                predicted, loss = self.retriever(cue.history, cue.context[-1] if cue.context else "")
                retrieved.append(self.retriever.retrieve(cue.history, predicted, choice))
                losses.append(loss)
        prefixes = self.encoder([cue.context for cue in cues], retrieved)
        return Steering(prefixes, {"retriever": torch.stack(losses).sum()})


class Prompted(Method):
    """The baseline that pastes the latest replies before the dialogue."""

    def prompt(self, history: Sequence[Exchange]) -> list[str]:
        return [each.reply for each in history[-RETRIEVED:]]
