"""A trained model with the domains that it serves."""

from pathlib import Path

import numpy as np

from tod.agent.conversation import Conversation
from tod.agent.writer import Writer
from tod.decoding.decoder import Decoder
from tod.decoding.drafts import Drafts
from tod.decoding.request import Nucleus
from tod.decoding.step import CachedModel
from tod.domain.table import Domains
from tod.model.device import Device
from tod.model.folder import SavedModel
from tod.text.codec import Codec


class Agent:
    def __init__(
        self,
        model: str | Path,
        domains: Domains,
        seats: int = 16,
        device: Device = None,
        precision: str | None = None,
    ) -> None:
        """`model` is a folder or a Hub name. `precision` is int8, bf16 or fp32; by default the fastest.

        `seats` conversations can be decoded at once. With GPT-2 small each takes 38 MB, or 75 without bf16.
        """
        self.model, self.domains = SavedModel(model), domains
        self.codec = Codec(self.model.base.tokenizer)
        self.positions: int = self.model.base.config["n_positions"]
        self.plans = self.model.settings.plans
        drafts = Drafts(self.codec, self.model.drafts)
        self.decoder = Decoder(CachedModel(self.model, seats, device, precision), self.codec.end, drafts)
        self._vocabulary = np.isin(np.arange(self.codec.size), self.model.vocabulary.numpy())

    def start(self, nucleus: Nucleus | None = None) -> Conversation:
        return Conversation(
            self.domains, Writer(self.codec, self.positions, self._vocabulary, nucleus), self.plans
        )
