"""GPT-2 with line markers, speaker embeddings and a next-utterance head."""

from collections.abc import Iterable

import torch
from torch import Tensor, nn
from transformers import Cache
from transformers.pytorch_utils import Conv1D

from tod.model.adapters import add_adapters, merge_adapters, pack_adapters
from tod.model.attention import BLOCKED
from tod.model.base import load_base
from tod.model.device import best_dtype
from tod.text.codec import Codec
from tod.text.roles import Role, Speaker
from tod.training.settings import Settings


class DialogueModel(nn.Module):
    """The pretrained `settings.base`, with the new parts untrained. The word table is the output layer."""

    vocabulary: Tensor  # the sorted token ids that the output layer is cut to

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings = settings
        self.gpt2, self.tokenizer = load_base(settings.base)
        words = self.gpt2.wte.weight.detach()  # (V, D)
        self.register_buffer("vocabulary", torch.arange(len(words)))

        self.codec = Codec(self.tokenizer)
        names = (list(self.codec.encode(f" {role.name.lower()}")) for role in Role)
        self.markers = nn.Parameter(torch.stack([words[name].mean(0) for name in names]))
        # Zeros leave the pretrained model as it is until these two have learned something.
        self.speakers = nn.Parameter(words.new_zeros(len(Speaker), words.shape[1]))
        self.speakers.requires_grad_(settings.speaker_embeddings)
        self.next_utterance = nn.Parameter(words.new_zeros(words.shape[1]))

        if settings.recipe == "fast":
            add_adapters(self.gpt2, settings.rank)

    @property
    def device(self) -> torch.device:
        return self.markers.device

    def cut_vocabulary(self, tokens: Iterable[int]) -> None:
        """Predict only these tokens, and the end of a line."""
        kept = {token for token in tokens if token < self.gpt2.config.vocab_size}
        self.vocabulary = torch.tensor(sorted(kept | {self.codec.end}), device=self.device)

    def embed(self, tokens: Tensor, speakers: Tensor) -> Tensor:
        """Word or marker, plus speaker: (...) to (..., D). GPT-2 adds the positions."""
        roles = tokens - self.gpt2.config.vocab_size
        is_marker = roles >= 0
        words = self.gpt2.wte(tokens.masked_fill(is_marker, 0))
        markers = nn.functional.embedding(roles.clamp(min=0), self.markers)
        embeddings = torch.where(is_marker[..., None], markers, words)
        return embeddings + nn.functional.embedding(speakers, self.speakers)

    def forward(
        self, tokens: Tensor, speakers: Tensor, positions: Tensor, visible: Tensor, past: Cache | None = None
    ) -> Tensor:
        """Hidden states (B, T, D) of (B, T) tokens. `visible[b, i, j]` lets token i see token j <= i.

        The keys and values in `past` take the first columns of `visible`, and the new ones join it.
        """
        dtype = self.gpt2.dtype
        if torch.is_autocast_enabled(self.device.type):
            dtype = torch.get_autocast_dtype(self.device.type)
        mask = torch.zeros_like(visible, dtype=dtype).masked_fill_(~visible, -torch.inf)
        return self.gpt2(
            None,
            past,  # by place, since its name differs between versions of transformers
            inputs_embeds=self.embed(tokens, speakers),
            position_ids=positions,
            attention_mask=mask[:, None],
            use_cache=False,
        ).last_hidden_state

    def score(self, hidden: Tensor) -> Tensor:
        """The next-utterance head, in fp32: candidates' last hidden states (..., D) to scores (...)."""
        return (hidden.float() * self.next_utterance).sum(-1)

    def trained_weights(self) -> dict[str, nn.Parameter]:
        """What training changes, and so all that a folder has to hold."""
        return {name: weight for name, weight in self.named_parameters() if weight.requires_grad}

    def prepare_training(self, device: torch.device, dtype: torch.dtype) -> None:
        """Store the frozen matrices in `dtype`. What trains stays in fp32, as does the residual stream."""
        for module in self.gpt2.modules():
            if isinstance(module, Conv1D) and not module.weight.requires_grad:
                module.to(dtype)
        if device.type == "cpu":
            self.gpt2.set_attn_implementation(BLOCKED)
        if device.type == "cpu" and dtype == best_dtype(device) == torch.bfloat16:
            pack_adapters(self.gpt2)
            if self.gpt2.config.activation_function == "gelu_pytorch_tanh":
                # oneDNN's exact GELU is three times as fast, and within 0.0005 of GPT-2's tanh form.
                for block in self.gpt2.h:
                    block.set_submodule("mlp.act", nn.GELU())
        self.to(device).train()

    def prepare_inference(self, device: torch.device, dtype: torch.dtype) -> None:
        """Merge the adapters while the weights are still fp32, then cast all but the head."""
        if self.settings.recipe == "fast":
            merge_adapters(self.gpt2)
        head = self.next_utterance.detach()
        self.to(dtype)
        self.next_utterance = nn.Parameter(head)
        self.to(device).requires_grad_(False).eval()
