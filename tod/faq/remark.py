"""What the rules see in part of a message: a question, a request, a wish, or a topic that no table has."""

import re
from functools import cached_property

from tod.agent.asides import in_view
from tod.agent.conversation import Conversation
from tod.booking.consent import REFERENCE_SHAPE, read_consent
from tod.domain.spelling import words_of
from tod.faq.cases import unnamed
from tod.reading.evidence import Evidence
from tod.reading.requests import checked_asks
from tod.text import signs
from tod.text.codec import plain
from tod.text.speller import EVERYDAY
from tod.text.topics import domains_in

_WONDERS = re.compile(
    r"\?|\b(?:wonder\w*|like to know|asking|curious)\b"
    r"|^(?:\w+,? )?(?:what'?s|who|whether|any|(?:am|will|should) (?:i|we))\b"
)
_LEAD = re.compile(r" (?:on|at|for|by|after|before|from|until) $")


def is_question(text: str) -> bool:
    return bool(signs.QUESTION.search(plain(text)) or _WONDERS.search(plain(text)))


def is_request(text: str, conversation: Conversation) -> bool:
    consent = read_consent(plain(text), conversation.tracker.active.schema.booked)
    return consent.books or consent.cancels or consent.amends or consent.withdraws


class Remark:
    def __init__(self, text: str, conversation: Conversation) -> None:
        self._text, self._conversation, self._tracker = text, conversation, conversation.tracker
        self.evidence = Evidence(plain(conversation.mend(text)), self._tracker.domains)

    def bare(self) -> str:
        """Names distract the model, and a day or a count makes any question sound like booking talk."""
        text = self.evidence.message
        if is_question(text) and not is_request(text, self._conversation) and self.has_own_topic:
            for each in sorted(self.evidence.expressions, key=lambda each: -each.start):
                text = _LEAD.sub("", text[: each.start]) + text[each.end :]
        for value in self.evidence.names:
            text = unnamed(text, value.value)
        return text

    @cached_property
    def has_own_topic(self) -> bool:
        """Whether it has a word that the domain lacks, as in `how much is the wifi?`, and is no search."""
        evidence, schema = self.evidence, self._tracker.active.schema
        own = [each for each in evidence.listed if each.domain == schema.name or each in evidence.names]
        wishes = any(each not in evidence.names and each.value != schema.name for each in own)
        facts = tuple(word for slot in schema.of_type("yesno", "text") for word in schema.called(slot))
        searches = wishes or evidence.expressions or signs.says(evidence.message, facts)
        if searches and not in_view(self._tracker).row:
            return False
        known = [*map(evidence.text, own), *(each.text for each in evidence.expressions)]
        known += [schema.name, *schema.words, *schema.booked]
        known += [word for slot in schema.slots for word in schema.called(slot)]
        usual = EVERYDAY | {*words_of(" ".join(known))}
        return any(usual.isdisjoint((word, word.removesuffix("s"))) for word in words_of(evidence.message))

    def is_for_the_table(self) -> bool:
        """Whether it has a time, a day or a count, or names a column by a value or by asking for it."""
        evidence = self.evidence
        wishes = any(each.value != each.domain and each not in evidence.names for each in evidence.listed)
        return bool(
            evidence.expressions or wishes or checked_asks(evidence, self._tracker.active, (), changes=False)
        )

    def is_wish(self) -> bool:
        text, conversation = self._text, self._conversation
        wanted = domains_in(signs.wishes(text), self._tracker.domains)
        given = conversation.personal(text).values or REFERENCE_SHAPE.search(plain(text))
        return bool(wanted or given or self.evidence.listed or is_request(text, conversation))
