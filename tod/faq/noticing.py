"""Which parts of a message are questions for the FAQ, and which belong to the booking."""

import re
from collections.abc import Callable

from tod.agent.asides import Claim
from tod.agent.conversation import Conversation
from tod.booking.consent import REFERENCE_SHAPE, read_consent
from tod.faq.remark import Remark, is_question, is_request
from tod.text.codec import plain
from tod.text.plan import Closing, Plan

LIKELY, PROBABLE, SURE = 0.5, 0.8, 0.95
_OPENERS = r"(?:can|could|may|do|does|is|are|will|what|when|where|how)"
_JOINT = re.compile(
    rf"(?i)(?<=[.?!])(?<![ap]\.m\.)(?<!\b[sdm][tr]\.) |,? (?:and|but|also|and also),? (?={_OPENERS}\b)"
)
_MOST_PARTS = 6
_FRAGMENT = 5  # words

Asks = Callable[[tuple[str, ...]], list[float]]
"""The chance that each text is a question for an FAQ."""


def notice(message: str, conversation: Conversation, asks: Asks, last: Plan) -> Claim:
    """While the `last` reply's question is open, a fragment such as `gluten free` is taken for its answer."""
    parts = _JOINT.split(" ".join(message.split()))
    if len(parts) > _MOST_PARTS:
        return Claim(message, (), message)
    remarks = {each: Remark(each, conversation) for each in (*parts, " ".join(parts))}
    chances = dict(zip(remarks, asks(tuple(each.bare() for each in remarks.values())), strict=True))
    if len(put := [*filter(is_question, parts)]) == 1:  # The rest may be what leads up to it.
        chances[put[0]] = max(chances[put[0]], chances[" ".join(parts)])

    def is_asked(part: str) -> bool:
        if REFERENCE_SHAPE.search(plain(part)):
            return False
        if part in put:
            return chances[part] >= (SURE if is_request(part, conversation) else LIKELY)
        # `My mother can't manage stairs.`
        answers = last.ask and len(part.split()) <= _FRAGMENT
        return not (put or answers) and chances[part] >= SURE and not remarks[part].is_wish()

    if not (asked := [*filter(is_asked, parts)]):
        return Claim(message, (), message)
    # `Great.` before a question is only politeness, and so is `Yes.` after `Anything else?`.
    agrees = read_consent(plain(message)).agrees and last.closing not in (Closing.MORE, Closing.HELP)
    consents = [each for each in parts if agrees and read_consent(plain(each)).agrees]
    talk = [each for each in parts if each not in asked and chances[each] < LIKELY]
    business = [each for each in talk if remarks[each].is_wish() or remarks[each].is_for_the_table()]
    rest = [each for each in talk if each in consents + put + business]
    # `We have a baby. Is that all right?` needs both its sentences.
    questions = asked if len(asked) > 1 else [" ".join(each for each in parts if each not in rest)]
    return Claim(message, (*questions,), " ".join(rest), cautious=not {*talk} <= {*consents})


def is_beyond_the_table(question: str, conversation: Conversation, asks: Asks) -> bool:
    """Whether the agent could only misread it, as the `Saturday` of `is there live music on Saturday?`."""
    if is_request(question, conversation) and conversation.ledger.bookings:
        return False
    remark = Remark(question, conversation)
    [chance] = asks((remark.bare(),))
    if remark.has_own_topic:
        return chance >= PROBABLE
    return chance >= SURE and not remark.is_for_the_table()
