"""The loss: `2 * language_model + next_utterance`, from one pass over each stream and its rivals."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, pad

from tod.model.network import DialogueModel
from tod.training.example import NO_LOSS, Example
from tod.training.packing import Packed, pack, packed_length, passes, rounded
from tod.training.team import ALONE, Team


@dataclass(frozen=True)
class Part:
    """One pass of a step. Its losses divide by the whole step's counts, so the parts' losses add up."""

    packed: Packed
    step_targets: int
    step_turns: int


def split_step(examples: Sequence[Example], device: torch.device, team: Team = ALONE) -> list[Part]:
    """The passes of a step that fall to this process."""
    targets = sum(target != NO_LOSS for example in examples for target in example.targets)
    turns = sum(len(example.choices) for example in examples)
    groups = passes(team.share(examples, packed_length), device)
    return [Part(pack(group, device), max(targets, 1), max(turns, 1)) for group in groups]


class DialogueLoss(nn.Module):
    """Both losses of a model, computed in `dtype`."""

    def __init__(self, model: DialogueModel, dtype: torch.dtype = torch.float32) -> None:
        super().__init__()
        self.model, self.dtype = model, dtype
        self.frozen_output = None if model.gpt2.wte.weight.requires_grad else self.output_layer()

    def forward(self, part: Part) -> dict[str, Tensor]:
        packed = part.packed
        with torch.autocast(self.model.device.type, torch.bfloat16, enabled=self.dtype == torch.bfloat16):
            hidden = self.model(packed.tokens, packed.speakers, packed.positions, packed.visible)  # (B, T, D)

        language_model = self.token_losses(hidden, packed) / part.step_targets
        scores = candidate_scores(self.model, hidden, packed)  # (turns, C), the true answer first
        next_utterance = -scores.log_softmax(-1)[:, 0].sum() / part.step_turns
        loss = self.model.settings.lm_weight * language_model + next_utterance
        return {"loss": loss, "language_model": language_model, "next_utterance": next_utterance}

    def output_layer(self) -> tuple[Tensor, Tensor]:
        """The vocabulary's rows of the word table less their mean, and that mean.

        GPT-2's logits lie near -100, where bf16 counts in halves. Centring the rows brings the logits
        near 0 and leaves their softmax as it was.
        """
        rows = self.model.gpt2.wte(self.model.vocabulary)  # (V, D)
        centre = rows.detach().mean(0)
        return (rows - centre).to(self.dtype), centre

    def token_losses(self, hidden: Tensor, packed: Packed) -> Tensor:
        output, total = self.frozen_output or self.output_layer(), hidden.new_zeros(())
        for states, targets, stream in zip(hidden, packed.targets, packed.stream_tokens, strict=True):
            learned = targets != NO_LOSS
            total = total + self.surprises(states[learned], targets[learned], stream, output).sum()
        return total

    def surprises(
        self, states: Tensor, targets: Tensor, stream: Tensor, layer: tuple[Tensor, Tensor]
    ) -> Tensor:
        """Each target's cross-entropy among the vocabulary and the other tokens of its stream: (N,)."""
        vocabulary, words, (output, centre) = self.model.vocabulary, self.model.gpt2.wte, layer
        padded = pad(states, (0, 0, 0, rounded(len(states)) - len(states)))
        logits = (padded.to(self.dtype) @ output.T)[: len(states)].float()  # (N, V)

        others = torch.cat([stream, targets]).unique()
        others = others[(others < words.num_embeddings) & ~torch.isin(others, vocabulary)]
        if len(others):
            logits = torch.cat([logits, states @ (words(others) - centre).T], dim=1)
        columns, order = torch.cat([vocabulary, others]).sort()
        return cross_entropy(logits, order[torch.searchsorted(columns, targets)], reduction="none")


def candidate_scores(model: DialogueModel, hidden: Tensor, packed: Packed) -> Tensor:
    scores = model.score(hidden.flatten(0, 1)[packed.candidates])
    return scores.masked_fill(packed.candidates < 0, -torch.inf)


@torch.no_grad()
def next_utterance_accuracy(model: DialogueModel, examples: Sequence[Example], batch: int = 8) -> float:
    """The percentage of turns with rivals whose true answer outscores them all. NaN if none has a rival."""
    examples = [example for example in examples if any(choice.rivals for choice in example.choices)]
    right = turns = 0
    for start in range(0, len(examples), batch):
        for group in passes(examples[start : start + batch], model.device):
            packed = pack(group, model.device)
            hidden = model(packed.tokens, packed.speakers, packed.positions, packed.visible)
            scores = candidate_scores(model, hidden, packed)[packed.candidates[:, 1] >= 0]
            right += int((scores[:, 0] > scores[:, 1:].amax(1)).sum())
            turns += len(scores)
    return 100 * right / turns if turns else torch.nan
