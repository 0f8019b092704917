"""A trained model with the domains that it serves."""

from collections.abc import Callable
from datetime import date
from pathlib import Path

import numpy as np

from tod.agent.asides import Handler
from tod.agent.bookings import Ledger
from tod.agent.chat import Chat, Voice
from tod.agent.conversation import Conversation
from tod.agent.writer import Writer
from tod.booking.desk import Desk
from tod.booking.diary import Diary
from tod.booking.recall import Gate, phone_if_recorded
from tod.booking.store import Store
from tod.decoding.decoder import Decoder
from tod.decoding.drafts import Drafts
from tod.decoding.request import Nucleus
from tod.decoding.step import CachedModel
from tod.domain.table import Domains
from tod.errors import TodError
from tod.model.device import Device
from tod.model.folder import SavedModel
from tod.model.record import untrained
from tod.text.codec import Codec
from tod.text.speller import Speller


class Agent:
    def __init__(
        self,
        model: str | Path | None,
        domains: Domains,
        seats: int = 16,
        device: Device = None,
        precision: str | None = None,
        handler: Handler | None = None,
        voice: Callable[[SavedModel], Voice] | None = None,
    ) -> None:
        """`model` is a folder, a Hub name, or `None` for the included one.

        `precision` is int8, bf16 or fp32; by default the fastest.
        `seats` conversations can be decoded at once. With GPT-2 small each takes 38 MB, or 75 without bf16.
        A `handler` answers in a chat what no table holds, as `tod.faq.answerer(domains)` does.
        A `voice` rewords a chat's replies, as `tod.voices.voice(file)` does.
        """
        self.model, self.domains, self.handler = SavedModel(model), domains, handler
        self.untrained = untrained(self.model.path, domains)
        """What to tell the user if the model wasn't trained for these domains."""
        self.voice = voice and voice(self.model)
        self.codec = Codec(self.model.base.tokenizer)
        self.positions: int = self.model.base.config["n_positions"]
        self.plans = self.model.settings.plans
        drafts = Drafts(self.codec, self.model.drafts)
        self.decoder = Decoder(CachedModel(self.model, seats, device, precision), self.codec.end, drafts)
        self._speller = Speller(domains, self.codec.is_word)
        self._vocabulary = np.isin(np.arange(self.codec.size), self.model.vocabulary.numpy())

    def start(self, nucleus: Nucleus | None = None, ledger: Ledger | None = None) -> Conversation:
        """Without a `ledger`, a conversation for replaying a corpus."""
        writer = Writer(self.codec, self.positions, self._vocabulary, nucleus)
        return Conversation(self.domains, writer, self.plans, ledger, self._speller)

    def chat(
        self,
        bookings: str | Path | Store | None = None,
        today: date | None = None,
        top_p: float | None = None,
        seed: int | None = None,
        gate: Gate = phone_if_recorded,
    ) -> Chat:
        """A live conversation on a store, by default the user's own. With `top_p`, replies are sampled.

        `gate` decides which bookings of other conversations it may open.
        """
        if not self.plans:
            raise TodError("A model of the paper's recipe doesn't track the state, so it can't chat.")
        store = bookings if isinstance(bookings, Store) else Store(bookings)
        nucleus = Nucleus(top_p, np.random.default_rng(seed)) if top_p else None
        conversation = self.start(nucleus, Desk(Diary(store, today), gate))
        return Chat(conversation, self.decoder, self.handler, self.voice)
