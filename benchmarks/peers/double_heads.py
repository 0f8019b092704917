"""Training the usual way: every weight of a stock `GPT2DoubleHeadsModel`."""

from collections.abc import Sequence

import torch
from torch import Tensor
from transformers import GPT2DoubleHeadsModel

from benchmarks.machine import float_precision
from benchmarks.work import Setup, TrainingTurn, timed

_NO_LOSS = -100
_LM_WEIGHT = 2


def train(setup: Setup, batches: Sequence[Sequence[TrainingTurn]]) -> list[float]:
    """The seconds of each batch's step, after one step to warm up."""
    model = GPT2DoubleHeadsModel.from_pretrained(setup.base).train()
    optimizer = torch.optim.AdamW(model.parameters(), lr=1e-5, fused=True)

    def step(batch: Sequence[TrainingTurn]) -> None:
        with torch.autocast("cpu", torch.bfloat16, enabled=float_precision() == "bf16"):
            output = model(**inputs(batch), use_cache=False)
        (_LM_WEIGHT * output.loss + output.mc_loss).backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimizer.step()
        optimizer.zero_grad()

    step(batches[0])
    return [timed(step, batch) for batch in batches]


def inputs(batch: Sequence[TrainingTurn]) -> dict[str, Tensor]:
    """(turns, candidates, longest), padded on the right, where causal attention needs no mask."""
    shape = len(batch), max(len(turn.candidates) for turn in batch), max(turn.length for turn in batch)
    tokens, speakers = torch.zeros(2, *shape, dtype=torch.long)
    labels, ends = torch.full(shape, _NO_LOSS), torch.zeros(shape[:2], dtype=torch.long)
    for row, turn in enumerate(batch):
        for column, candidate in enumerate(turn.candidates):
            answer = slice(len(turn.context), len(turn.context) + len(candidate))
            tokens[row, column, : answer.stop] = torch.tensor(turn.context + candidate)
            speakers[row, column, answer] = 1
            ends[row, column] = answer.stop - 1
        labels[row, column, answer] = tokens[row, column, answer]
    return {
        "input_ids": tokens,
        "token_type_ids": speakers,
        "mc_token_ids": ends,
        "labels": labels,
        "mc_labels": torch.tensor([len(turn.candidates) - 1 for turn in batch]),
    }
