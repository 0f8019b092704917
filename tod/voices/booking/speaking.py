"""A speaker's file and the prefix encoder, as the voice of an agent."""

import random
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch

from tod.agent.writer import Writer
from tod.decoding.request import Job, Nucleus, Prefix
from tod.errors import TodError
from tod.model.folder import SavedModel
from tod.replies.composing import Draft
from tod.replies.filling import Sentence, lexicalize, values
from tod.replies.points import narrowed
from tod.text.plan import PLACEHOLDER
from tod.voices.booking.checking import Rewording
from tod.voices.booking.flourishes import DEAR, WINK
from tod.voices.booking.manner import Manner, fitting
from tod.voices.booking.prefix import METHOD, SHOWN, BookingPrefix, cue_for
from tod.voices.booking.wordings import sentences_for
from tod.voices.evenly import spread
from tod.voices.folder import read_voice
from tod.voices.speakers import REMEMBERED, Exchange

INCLUDED = Path(__file__).with_name("included")
_PLACEHOLDER = re.compile(rf"((?:, )?){PLACEHOLDER.pattern}")
_LONGEST = 1000
"""Characters of a reply in which habits are counted."""
_TOP_PS = (0.55, 0.8, 0.9)
"""Of each attempt. The first draws only between wordings that are about as likely as each other."""


class BookingVoice:
    def __init__(self, history: Sequence[Exchange], folder: Path | str | None, model: SavedModel) -> None:
        """`folder` holds the prefix encoder, by default the included one. `model` is the agent's."""
        saved, history = read_voice(folder or INCLUDED), history[-REMEMBERED:]
        if saved.method != METHOD:
            raise TodError(f"'{folder}' is for open conversation. Use it so: tod voice chat --model {folder}")
        self._prefix = saved.load(BookingPrefix, model.base.config)
        self._manner = Manner([each.reply[:_LONGEST] for each in history])
        self._shown = spread(history, SHOWN)

    def reword(self, writer: Writer, own: Draft, first: bool) -> Job[Draft]:
        """The same points in the speaker's words. The writer's stream keeps the agent's own."""
        situation, rewording = own.situation, Rewording(own)
        rng = random.Random(repr(writer.stream.tokens))  # The same conversation gets the same words.
        offered = self._manner.offered(fitting(situation, own.plan, first), rng)
        dice = np.random.default_rng(rng.getrandbits(32))

        plan, outcome, flourishes = rewording.draft.plan, situation.outcome, [*offered]
        for top_p in _TOP_PS:
            with torch.inference_mode():
                [states] = self._prefix([cue_for(plan, outcome, flourishes, self._shown)]).prefixes
            sentences = sentences_for(own, plan, flourishes, rng)
            job = writer.reworded((plan, outcome), sentences, Prefix(states), Nucleus(top_p, dice))
            rewording.add((yield from job))
            if not (owed := rewording.draft.owed()):
                break
            if rewording.draft.kept:
                (plan, outcome), flourishes = narrowed(plan, outcome, owed), []
        return self._filled(rewording, offered)

    def _filled(self, rewording: Rewording, offered: dict[str, str]) -> Draft:
        draft, manner, unused = rewording.finished(), self._manner, dict(offered)

        def flourish(found: re.Match[str]) -> str:
            comma, kind = found.groups()
            if kind == DEAR and DEAR in offered and not unused.pop(DEAR, None):
                return ""  # Once is enough.
            return comma + offered[kind] if kind in offered else found[0]

        def shown(sentence: Sentence, wording: str) -> str:
            filled = [*filter(None, values(sentence, draft.situation))]
            voiced = replace(sentence, text=_PLACEHOLDER.sub(flourish, wording))
            same = [*values(voiced, draft.situation)] == filled  # A value can depend on the words before it.
            return manner.written(lexicalize([voiced if same else sentence], draft.situation), filled)

        opening = rewording.opening and shown(Sentence("", (), ()), rewording.opening)
        texts = [shown(each, rewording.voiced.get(each.text, each.text)) for each in draft.sentences]
        texts[-1:] = map(manner.closed, texts[-1:])
        return replace(
            draft,
            kept=[
                (replace(each, shown=text), points)
                for (each, points), text in zip(draft.kept, texts, strict=True)
            ],
            opening=opening,
            ending=offered[WINK] if rewording.winks and WINK in offered else "",
        )
