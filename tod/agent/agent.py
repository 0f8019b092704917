"""A trained model with the domains that it serves."""

import numpy as np

from tod.agent.conversation import Conversation
from tod.agent.writer import Writer
from tod.decoding.decoder import Decoder
from tod.decoding.request import Nucleus
from tod.domain.table import Domains
from tod.model.network import DialogueModel
from tod.text.codec import Codec


class Agent:
    def __init__(self, model: DialogueModel, domains: Domains, seats: int = 48) -> None:
        """`seats` conversations can be decoded at once. Each takes up to 38 MB with GPT-2 small in bf16."""
        self.model, self.domains = model, domains
        self.decoder = Decoder(model, seats)
        self.codec = Codec(model.tokenizer)
        self.positions: int = model.gpt2.config.n_positions
        self.plans = model.settings.plans
        self._vocabulary = np.isin(np.arange(self.codec.size), model.vocabulary.cpu().numpy())

    def start(self, nucleus: Nucleus | None = None) -> Conversation:
        return Conversation(
            self.domains, Writer(self.codec, self.positions, self._vocabulary, nucleus), self.plans
        )
