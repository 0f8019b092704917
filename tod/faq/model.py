"""The whole CKL model, and its folder."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from tod.errors import TodError
from tod.faq.generator import Generator, Sources
from tod.faq.selector import UTTERANCES, Selector, Weights
from tod.model.bundle import read_record, read_tensors, write_bundle
from tod.model.encoder import Encoder, Sentences, merge
from tod.training.settings import Settings

INCLUDED = Path(__file__).parent / "included"
RECORD = "faq.json"
SHORTLIST = 4
"""How many entries the generator reads."""
_MESSAGE_TOKENS, _EARLIER_TOKENS, _ENTRY_TOKENS = 64, 24, 96


class Ckl(nn.Module):
    def __init__(self, settings: Settings, vocabulary: Sequence[int], latent: bool = True) -> None:
        """Unless `latent`, the generator attends as any decoder does, and never sees the weights."""
        super().__init__()
        self.settings, self.latent = settings, latent
        self.encoder = Encoder(settings.base, settings.rank)
        self.selector = Selector(self.encoder.width)
        self.generator = Generator(self.encoder.width, vocabulary)
        self.threshold = 0.5
        """The least weight of an entry that is given as the answer."""

    def entries(self, texts: Sequence[str]) -> Sentences:
        return self.encoder([self.encoder.pieces(text)[:_ENTRY_TOKENS] for text in texts])

    def messages(self, texts: Sequence[str]) -> Sentences:
        """Of a long one the end is kept, where the question is."""
        return self.encoder([self.encoder.pieces(text)[-_MESSAGE_TOKENS:] for text in texts])

    def asks(self, texts: Sequence[str]) -> list[float]:
        """The chance that each is a question for an FAQ, and not part of the booking."""
        return self.selector.asks(self.messages(texts)).sigmoid().tolist()

    def contexts(self, dialogues: Sequence[Sequence[str]]) -> Sentences:
        """The last utterances of each dialogue, latest first."""
        ages = range(2, UTTERANCES + 1)
        texts = [each[-age] if age <= len(each) else "" for each in dialogues for age in ages]
        with torch.no_grad():  # They matter little, and are most of the tokens.
            earlier = self.encoder([self.encoder.pieces(text)[-_EARLIER_TOKENS:] for text in texts])
        tokens = earlier.tokens * earlier.tokens.new_tensor([bool(text) for text in texts])[:, None]
        shape = (len(dialogues), len(ages))
        earlier = Sentences(tokens.unflatten(0, shape), earlier.states.unflatten(0, shape))
        return Sentences.joined([self.messages([each[-1] for each in dialogues])[:, None], earlier], 1)

    def as_context(self, messages: Sentences) -> Sentences:
        """Encoded sentences, each as a dialogue's only utterance."""
        padding = (0, 0, 0, UTTERANCES - 1)
        return Sentences(
            F.pad(messages.tokens[:, None], padding), F.pad(messages.states[:, None], (0, 0, *padding))
        )

    def sources(self, context: Sentences, entries: Sentences, weights: Weights, chosen: Tensor) -> Sources:
        """What the generator reads: the context, and the entries `chosen` (turns, count)."""
        both = torch.cat([weights.for_response, weights.knowledge.gather(1, chosen)], 1)
        return Sources(Sentences.joined([context, entries[chosen]], 1), both if self.latent else None)

    def reply(self, context: Sentences, entries: Sentences, weights: Weights) -> str:
        """For one turn, in lower case."""
        sources = self.sources(context, entries, weights, shortlist(weights.logits))
        return self.encoder.tokenizer.decode(self.generator.reply(self.encoder, sources))

    def save(self, folder: Path, figures: dict[str, Any]) -> None:
        tensors = {name: x.half() if x.is_floating_point() else x for name, x in self.state_dict().items()}
        record = {"settings": self.settings.model_dump(), "latent": self.latent, "threshold": self.threshold}
        write_bundle(folder / RECORD, record | {"figures": figures}, tensors)

    @classmethod
    def load(cls, folder: str | Path | None = None, precision: str | None = None) -> Self:
        """For use on the CPU. By default the included model, in the fastest precision."""
        path = Path(folder or INCLUDED).expanduser() / RECORD
        if not path.is_file():
            raise TodError(
                f"There is no FAQ model in '{path.parent}'. Train one: tod faq train FILE --out DIR"
            )
        record = read_record(path)
        tensors = read_tensors(path, record)
        try:
            model = cls(
                Settings(**record["settings"]), tensors["generator.vocabulary"].tolist(), record["latent"]
            )
            model.threshold = float(record["threshold"])
            model.load_state_dict(tensors)
        except (KeyError, TypeError, ValueError, RuntimeError) as error:
            raise TodError(
                f"{path} doesn't fit its weights. Restore it from a copy, or train anew."
            ) from error
        merge(model, precision)
        return model


def shortlist(logits: Tensor) -> Tensor:
    return logits.topk(min(SHORTLIST, logits.shape[1])).indices
