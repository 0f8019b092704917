"""Lay examples out as tensors: each row is a stream, then its rivals as side branches."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from tod.training.example import NO_LOSS, Example

# oneDNN compiles a kernel for each new shape, so lengths are rounded up to a multiple of this.
ROUNDING = 16


@dataclass(frozen=True)
class Packed:
    tokens: Tensor  # (B, T)
    speakers: Tensor  # (B, T)
    positions: Tensor  # (B, T)
    targets: Tensor  # (B, T)
    visible: Tensor  # (B, T, T): may token i see token j?
    candidates: Tensor  # (turns, C): last tokens among all B * T, the true answer's first; -1 for none
    stream_tokens: list[Tensor]  # each row's tokens, without rivals or padding


def rounded(length: int) -> int:
    return length + -length % ROUNDING


def packed_length(example: Example) -> int:
    """The tokens of the stream and of its rivals."""
    rivals = (rival for choice in example.choices for rival in choice.rivals)
    return len(example.tokens) + sum(len(rival.tokens) for rival in rivals)


def passes(examples: Sequence[Example], device: torch.device) -> list[Sequence[Example]]:
    """Group examples for the model: a CPU gains nothing from a batch, and would pay for its padding."""
    return [[example] for example in examples] if device.type == "cpu" or not examples else [examples]


def pack(examples: Sequence[Example], device: torch.device) -> Packed:
    length = rounded(max(map(packed_length, examples)))
    index = torch.arange(length)
    tokens, speakers, positions, forks = torch.zeros(4, len(examples), length, dtype=torch.long)
    targets = torch.full_like(tokens, NO_LOSS)
    # A token sees its own branch from `firsts` on, and the stream before `forks`. Padding sees itself.
    firsts = index.repeat(len(examples), 1)
    candidates = []

    def place(row: int, first: int, fork: int, branch: list[int], voices: list[int]) -> int:
        span = slice(first, first + len(branch))
        tokens[row, span], speakers[row, span] = torch.tensor(branch), torch.tensor(voices)
        positions[row, span] = fork + index[: len(branch)]
        firsts[row, span], forks[row, span] = first, fork
        return span.stop

    for row, example in enumerate(examples):
        end = place(row, 0, 0, example.tokens, example.speakers)
        targets[row, :end] = torch.tensor(example.targets)
        for choice in example.choices:
            ends = [choice.end]
            for rival in choice.rivals:
                end = place(row, end, choice.start, rival.tokens, rival.speakers)
                ends.append(end)
            candidates.append([row * length + each - 1 for each in ends])

    width = max(map(len, candidates), default=1)
    lasts = torch.tensor([each + [-1] * (width - len(each)) for each in candidates], dtype=torch.long)
    index, firsts, forks = index.to(device), firsts.to(device), forks.to(device)
    visible = (index < forks[..., None]) | ((firsts[..., None] <= index) & (index <= index[:, None]))
    return Packed(
        tokens=tokens.to(device),
        speakers=speakers.to(device),
        positions=positions.to(device),
        targets=targets.to(device),
        visible=visible,
        candidates=lasts.view(-1, width).to(device),
        stream_tokens=[torch.tensor(example.tokens, device=device) for example in examples],
    )
