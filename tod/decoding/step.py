"""One pass of GPT-2 over the new tokens of several conversations.

The conversations' tokens are laid end to end, with no padding between them, so each weight matrix is read
once a pass whether a conversation adds one token or a whole line. Only attention treats them apart.
"""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import gelu

from tod.decoding.cache import Attention, Cache, Chunk
from tod.decoding.linear import Linear, choose_precision, make_linear
from tod.model.device import Device, best_dtype, choose_device
from tod.model.folder import SavedModel
from tod.model.heap import tune_heap
from tod.model.pretrained import GELU_FORMS


class CachedModel:
    def __init__(self, saved: SavedModel, seats: int, device: Device = None, precision: str | None = None):
        tune_heap()
        self.seats = seats
        self.device = device = choose_device(device)
        self.precision = choose_precision(precision, device)
        self.vocabulary: np.ndarray = saved.vocabulary.numpy()
        config = saved.base.config
        heads, width = config["n_head"], config["n_embd"] // config["n_head"]

        def norm(name: str) -> Linear:
            weight, bias = (saved.weight(f"{name}.{part}").to(device) for part in ("weight", "bias"))
            shape, eps = weight.shape, config["layer_norm_epsilon"]
            return partial(torch.layer_norm, normalized_shape=shape, weight=weight, bias=bias, eps=eps)

        def product(name: str) -> Linear:
            weight, bias = (saved.weight(f"{name}.{part}") for part in ("weight", "bias"))
            return make_linear(weight.T, bias, self.precision, device)

        def block(layer: int) -> tuple[Linear, ...]:
            matrices = ("attn.c_attn", "attn.c_proj", "mlp.c_fc", "mlp.c_proj")
            norms = (norm(f"h.{layer}.{name}") for name in ("ln_1", "ln_2"))
            return *norms, *(product(f"h.{layer}.{name}") for name in matrices)

        self._blocks = [block(layer) for layer in range(config["n_layer"])]
        self._final_norm = norm("ln_f")
        self._words = torch.cat([saved.weight("wte.weight"), saved.trained["markers"]]).to(device)
        self._positions = saved.weight("wpe.weight").to(device)
        self._speakers = saved.trained.get("speakers", torch.zeros(3, heads * width)).to(device)
        # In fp32: GPT-2's logits lie near -100, where bf16 counts in halves.
        rows = self._words[saved.vocabulary]
        self._output = make_linear(rows, rows.new_zeros(len(rows)), "fp32", device)

        # The exact GELU is several times as fast as the tanh form, and nearer to it than int8 or bf16 see.
        self._gelu = GELU_FORMS[config["activation_function"]] if self.precision == "fp32" else "none"
        scale = width**-0.5 if config["scale_attn_weights"] else 1.0
        by_layer = config["scale_attn_by_inverse_layer_idx"]
        self._scales = [scale / (layer + 1) if by_layer else scale for layer in range(config["n_layer"])]
        # Attention mostly waits for the cache to be read, so it gains from halving the bytes.
        dtype = torch.float32 if self.precision == "fp32" else best_dtype(device)
        self.cache = Cache((config["n_layer"], seats, heads, config["n_positions"], width), dtype, device)

    @torch.inference_mode()
    def step(self, chunks: Sequence[Chunk], extra: np.ndarray) -> np.ndarray:
        """Cache the chunks, and return the logits of their outputs: (outputs, vocabulary + extra)."""
        inputs = [
            each for c in chunks for each in zip(c.tokens, c.speakers, range(c.start, c.end), strict=True)
        ]
        ends = accumulate(len(chunk.tokens) for chunk in chunks)
        wanted = [i for c, end in zip(chunks, ends, strict=True) for i in range(end - c.outputs, end)]
        tokens, speakers, positions = self._padded(inputs).T
        attend = Attention(self.cache, chunks)

        x = self._words[tokens] + self._speakers[speakers] + self._positions[positions]  # (N, D)
        for layer, (ln_1, ln_2, c_attn, c_proj, c_fc, mlp_proj) in enumerate(self._blocks):
            attended = attend(layer, c_attn(ln_1(x)), self._scales[layer])
            if layer == len(self._blocks) - 1:  # No later layer needs the other tokens.
                kept = self._padded(wanted)
                x, attended = x[kept], attended[kept]
            x += c_proj(attended)
            x += mlp_proj(gelu(c_fc(ln_2(x)), approximate=self._gelu))
        hidden = self._final_norm(x)
        logits = torch.cat([self._output(hidden), hidden @ self._words[torch.from_numpy(extra)].T], 1)
        return logits[: len(wanted)].cpu().numpy()

    def _padded(self, rows: list) -> Tensor:
        """oneDNN compiles a kernel for each number of rows, so the last row repeats up to a round one."""
        multiple = 4 if len(rows) < 64 else 16
        return torch.tensor(rows + rows[-1:] * (-len(rows) % multiple), device=self.device)
