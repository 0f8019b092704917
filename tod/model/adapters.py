"""LoRA through peft, with a layer that spends its time on matrix products alone."""

from typing import Any

import torch
from peft import LoraConfig, inject_adapter_in_model
from peft.tuners import lora
from torch import Tensor, nn
from transformers import GPT2Model
from transformers.pytorch_utils import Conv1D

ADAPTER = "default"


class AdaptedProduct(torch.autograd.Function):
    """`x W + bias + x A' B'`, with W and the bias frozen. Each sum is folded into a product."""

    @staticmethod
    def forward(ctx: Any, x: Tensor, weight: Tensor, bias: Tensor, a: Tensor, b: Tensor) -> Tensor:
        low = x @ a.T  # x: (T, in), a: (rank, in), b: (out, rank)
        ctx.save_for_backward(x, weight, a, b, low)
        return (x @ weight).addmm_(low, b.T).add_(bias)

    @staticmethod
    def backward(ctx: Any, d_y: Tensor) -> tuple[Tensor | None, ...]:
        x, weight, a, b, low = ctx.saved_tensors
        d_low = d_y @ b
        d_x = (d_y @ weight.T).addmm_(d_low, a)
        return d_x, None, None, d_low.T @ x, d_y.T @ low


class LeanLora(lora.Linear):
    """peft's layer without its copies of the activations: only the small matrices change precision."""

    def forward(self, x: Tensor, *args: Any, **kwargs: Any) -> Tensor:
        base = self.get_base_layer()
        dtype = base.weight.dtype
        a, b = (matrix[ADAPTER].weight.to(dtype) for matrix in (self.lora_A, self.lora_B))
        y = AdaptedProduct.apply(x.flatten(0, -2).to(dtype), base.weight, base.bias, a, b)
        return y.unflatten(0, x.shape[:-1])


def add_adapters(gpt2: GPT2Model, rank: int) -> None:
    """Adapt all four matrices of each block, and freeze everything else but the layer norms."""
    # alpha = rank makes the adapters' scale 1, which `AdaptedProduct` relies on.
    config = LoraConfig(
        r=rank, lora_alpha=rank, target_modules=["c_attn", "c_proj", "c_fc"], fan_in_fan_out=True
    )
    config._register_custom_module({Conv1D: LeanLora})
    inject_adapter_in_model(config, gpt2, ADAPTER)
    for module in gpt2.modules():
        if isinstance(module, nn.LayerNorm):
            module.requires_grad_(True)


def merge_adapters(gpt2: GPT2Model) -> None:
    """Fold the adapters into the weights, which leaves a plain GPT-2."""
    for name, module in list(gpt2.named_modules()):
        if isinstance(module, LeanLora):
            module.merge()
            gpt2.set_submodule(name, module.get_base_layer())
    del gpt2.peft_config
