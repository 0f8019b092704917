"""Recorded replies as the agent would be allowed to give them.

Recorded people leave requests unanswered and say things that no table bears out. A model that learns
that has its replies cut and mended by the checks. One that learns the mended replies passes them at once.
"""

import random
import re
from dataclasses import replace

from tod.agent.bookings import Ledger
from tod.agent.conversation import Answer, Conversation
from tod.agent.holding import hold
from tod.agent.situation import Situation
from tod.agent.writer import Writer
from tod.corpus.script import Script
from tod.decoding.request import finished
from tod.domain.table import Domains
from tod.replies.composing import Draft
from tod.replies.filling import spelled_out
from tod.replies.plain import plain_reply
from tod.replies.points import narrowed
from tod.text.codec import Codec
from tod.text.plan import DETAILS, TERMS, Outcome, Plan

_SUCCESSFUL = re.compile(
    r"(\b(?:booking|reservation) (?:was|is|has been) (?:successful|complete|confirmed|made))[.!,]"
)


def edit(script: Script, domains: Domains, codec: Codec, positions: int) -> Script:
    editor = _Editor(domains, Writer(codec, positions), ledger=Ledger(script.today))
    rng, turns = random.Random(script.id), []
    for turn in script.turns:
        finished(editor.listen(turn.user, turn.update))
        turns.append(replace(turn, answer=finished(editor.answer(editor.edited(turn.answer, rng)))))
    return replace(script, turns=tuple(turns))


class _Editor(Conversation):
    def edited(self, recorded: Answer, rng: random.Random) -> Answer:
        """With plain sentences for the facts that it owes. Failing that, with no loss on what is refused."""
        if recorded.outcome is Outcome.FULL:  # Only the recording knows what was free.
            return recorded
        situation, plan = self.ledger.copy().settle(self._situation(recorded), recorded.plan)
        draft = Draft(situation, hold(plan, situation))
        reply = re.sub(r" ([.,:]) ?", r"\1 ", recorded.reply).strip() + "." * (
            recorded.reply[-1:] not in ".?!"
        )
        draft.add(_as_a_report(reply, situation, draft.plan), first=True)
        # A fact that nobody asked for goes with its refused sentence.
        unsaid = {point.subject for point in draft.owed() if point.kind == "tell"}
        draft.plan = hold(replace(plan, tell=tuple(s for s in plan.tell if s not in unsaid)), situation)

        kinds = {point.kind for point in draft.owed()}
        books = recorded.outcome and situation.outcome
        if not (books or (kinds and kinds <= {"tell", "lack"})):
            return replace(recorded, reply=reply, refused=tuple(draft.rejected))
        rest = narrowed(draft.plan, situation.outcome, draft.owed())
        draft.add(plain_reply(situation, *rest, rng), trusted=True)
        named = tuple(row.index for row in draft.named)
        return Answer(recorded.domain, draft.plan, situation.outcome, draft.text, named)


def _as_a_report(reply: str, situation: Situation, plan: Plan) -> str:
    """`Booking was successful` gains the name and details that it owes. Terms become a placeholder."""
    schema = situation.domain.schema
    if situation.terms:
        worded = re.escape(spelled_out(f"[{TERMS}]", situation))
        reply = re.sub(rf"{worded}[.,]? ?", f"[{TERMS}]. ", reply).strip()
    details = f" [{DETAILS}]" * (DETAILS in plan.tell)
    if schema.entity and (details or (plan.offer and f"[{schema.entity}]" not in reply)):
        return _SUCCESSFUL.sub(rf"\1 for [{schema.entity}]{details}.", reply, count=1)
    ride = rf"(\bbooked (?:you )?(?:an?|your) (?:\[\w+\]|{schema.name}))(?: for you)?[.!,]"
    return re.sub(ride, rf"\1{details}.", reply, count=1) if details else reply
