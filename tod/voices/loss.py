"""The likelihood of replies under their prefixes, in two passes: the streams, then the branches."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn.functional import pad
from transformers import DynamicCache

from tod.model.network import DialogueModel
from tod.text.roles import Role, Speaker
from tod.training.loss import DialogueLoss
from tod.voices import evenly
from tod.voices.lessons import Branch, Lesson
from tod.voices.prefix import KeysAndValues, Method

_BRANCHES_A_PASS = 8
"""Attention is worked out between all of a pass's tokens and prefixes, though most are masked."""
_ROUNDING = 32  # oneDNN compiles a kernel for each shape
_ORDINARY_TEXT = (
    "Thank you for your message. I have read it with care, "
    "and I will answer it as well as I can, in my own words and in my usual way."
)


@dataclass(frozen=True)
class Part:
    """Lessons for one call. Its losses divide by the whole step's counts, so the parts' losses add up."""

    lessons: Sequence[Lesson]
    step_targets: int
    step_replies: int


class VoiceLoss(nn.Module):
    def __init__(self, model: DialogueModel, method: Method, dtype: torch.dtype) -> None:
        super().__init__()
        self.words, self.method = DialogueLoss(model, dtype), method

    def forward(self, part: Part) -> dict[str, Tensor]:
        surprises, own = self.surprises(part.lessons)
        losses = {name: value / part.step_replies for name, value in own.items()}
        losses["reply"] = surprises.sum() / part.step_targets
        return {"loss": torch.stack([*losses.values()]).sum(), **losses}

    def surprises(self, lessons: Sequence[Lesson]) -> tuple[Tensor, dict[str, Tensor]]:
        """The summed cross-entropy of each branch, and the method's own losses."""
        streams = [(lesson.tokens, lesson.speakers, 0) for lesson in lessons]
        past = DynamicCache()
        with self._autocast():
            # A frozen GPT-2 has nothing to learn from this pass, so autograd skips it.
            _, owners, places = self._read(streams, past)
        context = torch.tensor([token for lesson in lessons for token in lesson.tokens], dtype=torch.long)

        totals, own = [], defaultdict[str, Tensor](lambda: torch.zeros((), device=owners.device))
        for group in _groups(lessons):
            branches = [branch for _, branch in group]
            sees = torch.stack([(owners == i) & (places < branch.fork) for i, branch in group])
            with self._autocast():
                steering = self.method([branch.cue for branch in branches])
                seen, sees = _with_prefixes(past, sees, steering.prefixes)
                replies = [(b.tokens, [Speaker.SYSTEM] * len(b.tokens), b.fork) for b in branches]
                hidden, _, _ = self._read(replies, seen, sees)
            targets = torch.tensor(
                [token for each in branches for token in each.targets], device=hidden.device
            )
            layer = self.words.frozen_output or self.words.output_layer()
            each_token = self.words.surprises(
                hidden[: len(targets)], targets, context.to(hidden.device), layer
            )
            totals += [each.sum() for each in each_token.split([len(b.targets) for b in branches])]
            for name, value in steering.losses.items():
                own[name] = own[name] + value
        return torch.stack(totals), own

    @torch.no_grad()
    def start_prefixes(self) -> None:
        """From the keys and values of some ordinary words."""
        tokens, past = self.words.model.codec.line(Role.SYSTEM, _ORDINARY_TEXT).tokens, DynamicCache()
        with self._autocast():
            self._read([(tokens, [Speaker.SYSTEM] * len(tokens), 0)], past)
        states = torch.stack([torch.cat([keys[0], values[0]]) for keys, values, *_ in past])
        for module in self.method.modules():
            if isinstance(module, KeysAndValues):
                module.start_from(states[:, :, : len(tokens)])

    def _read(
        self,
        texts: Sequence[tuple[Sequence[int], Sequence[int], int]],
        past: DynamicCache,
        sees: Tensor | None = None,
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Texts (tokens, speakers, first position) end to end, each blind to the others.

        `sees[i]` masks the `past` for text i. Returns each token's hidden state, text and position.
        """
        model = self.words.model
        rows = [
            (token, speaker, first + place, owner)
            for owner, (tokens, speakers, first) in enumerate(texts)
            for place, (token, speaker) in enumerate(zip(tokens, speakers, strict=True))
        ]
        rows += [(0, 0, 0, -1)] * (-len(rows) % _ROUNDING if rows else _ROUNDING)
        tokens, speakers, places, owners = torch.tensor(rows, device=model.device).T
        visible = (owners == owners[:, None]).tril()
        if sees is not None:
            visible = torch.cat([sees[owners], visible], 1)
        return model(tokens[None], speakers[None], places[None], visible[None], past)[0], owners, places

    def _autocast(self) -> torch.autocast:
        return torch.autocast(
            self.words.model.device.type, torch.bfloat16, self.words.dtype == torch.bfloat16
        )


def _groups(lessons: Sequence[Lesson]) -> list[Sequence[tuple[int, Branch]]]:
    numbered = [(i, branch) for i, lesson in enumerate(lessons) for branch in lesson.branches]
    return evenly.split(numbered, -(-len(numbered) // _BRANCHES_A_PASS))


def _with_prefixes(past: DynamicCache, sees: Tensor, prefixes: Tensor | None) -> tuple[DynamicCache, Tensor]:
    """A new cache with every branch's prefix before the streams, and what each branch may see of it."""
    layers = [(keys, values) for keys, values, *_ in past]
    if prefixes is None:
        return DynamicCache(layers), sees
    count, length = len(prefixes), prefixes.shape[3]
    gap = -count * length % _ROUNDING
    joined = pad(prefixes.permute(1, 2, 0, 3, 4).flatten(2, 3), (0, 0, 0, gap))  # (layers, 2 heads, all, d)
    layers = [
        (torch.cat([new_keys[None], keys], 2), torch.cat([new_values[None], values], 2))
        for (new_keys, new_values), (keys, values) in zip((x.chunk(2) for x in joined), layers, strict=True)
    ]
    own = pad(torch.eye(count, dtype=torch.bool, device=sees.device).repeat_interleave(length, 1), (0, gap))
    return DynamicCache(layers), torch.cat([own, sees], 1)
