"""transformers' `generate`, given the whole history at each stage."""

from collections.abc import Sequence

import torch
from transformers import GPT2LMHeadModel

from benchmarks.machine import float_precision
from benchmarks.work import Setup, Stage, timed


def batches(setup: Setup, batches: Sequence[Sequence[Stage]]) -> list[float]:
    """The seconds of each batch, after a few tokens to warm up."""
    model = load(setup)
    generate(model, [Stage(stage.prompt[-16:], stage.written[:2]) for stage in batches[0]])
    return [timed(generate, model, batch) for batch in batches]


def load(setup: Setup) -> GPT2LMHeadModel:
    """With the settings that are fastest on a CPU: the GELU in one kernel, and bf16 attention as products."""
    dtype, attention = (torch.bfloat16, "eager") if float_precision() == "bf16" else (torch.float32, "sdpa")
    model = GPT2LMHeadModel.from_pretrained(
        setup.base, dtype=dtype, activation_function="gelu_pytorch_tanh", attn_implementation=attention
    )
    model.generation_config.eos_token_id = None  # The recording says where a line ends.
    return model


@torch.inference_mode()
def generate(model: GPT2LMHeadModel, batch: Sequence[Stage]) -> torch.Tensor:
    """Greedy tokens, as many as the batch's longest line has: `generate` keeps finished rows until then."""
    longest = max(len(stage.prompt) for stage in batch)
    tokens = torch.tensor([(0,) * (longest - len(stage.prompt)) + stage.prompt for stage in batch])
    mask = torch.arange(longest) >= torch.tensor([[longest - len(stage.prompt)] for stage in batch])
    outputs = min(max(stage.outputs for stage in batch), model.config.n_positions - longest)
    generated = model.generate(
        tokens, attention_mask=mask.long(), max_new_tokens=outputs, do_sample=False, pad_token_id=0
    )
    return generated[:, longest:]
