"""English wording that shows what a message or a reply does. Labels and checks are made from it."""

import re
from functools import cache

from tod.domain.schema import Slot

_WISH = re.compile(
    r"\b(?:need|want|like|find|(?:look|search)(?:ing)? for|get|book|recommend)\b(?=((?: [\w']+){1,4}))"
)


@cache
def _any_of(words: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, words))})(?:e?s)?\b")


def says(text: str, words: tuple[str, ...]) -> bool:
    """Whether the text has one of the words, or its plural."""
    text = text.lower()
    # Most texts have none of them, which a search for substrings shows sooner than a pattern does.
    for word in words:
        if word in text:
            return _any_of(words).search(text) is not None
    return False


def wishes(text: str) -> str:
    """The words that come soon after a verb of wanting, a line for each verb: `i also need a train`."""
    return "\n".join(_WISH.findall(text.lower()))


def sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.?!]) +", text.lower())


REFERENCE_WORDS = ("reference", "ref", "confirmation number", "confirmation code", "booking number")

QUESTION = re.compile(
    r"\?$|^(?:\w+, )?(?:what|which|when|where|how|would|could|can|may|do|does|is|are|shall|will you)\b"
    r"|\b(?:tell me|let me know|need to know|please (?:provide|specify))\b"
)
WANTS_FACT = re.compile(r"\b(?:what|what's|when|which|how|get|give|have the|tell|know|provide|need the)\b")
DECLINES = re.compile(
    r"\b(?:don'?t|do not|won'?t|no) need\b|\bthanks?(?: you)? for\b|\b(?:don'?t|doesn'?t) (?:care|matter)"
)
WISHED_PLACE = re.compile(r"\blocated(?= (?:in|near|on|close|around|somewhere)\b(?![.?!]|$))")
"""`Located in the north` asks for no address."""
ASKS_YES_OR_NO = re.compile(
    r"\b(?:does|do|is|are|has|will) (?:it|that|this|they|there|the)\b|^(?:does|is) "
    r"|\b(?:whether|(?:know|tell me|check|wondering) if|you (?:say|think|know)) (?:it|that|this|they)\b"
)
WANTS_ANOTHER = re.compile(
    r"\b(?:another|different|others?|else|alternatives?|alternate|more (?:options|choices))\b"
    r"(?! (?:day|time|night|date|area|type|kind|cuisine|question|thing))"
)
CLOSES = re.compile(
    r"\b(?:all|everything|nothing|done|set|good|thanks?|help|you|needed|(?:that'?s|is|be) it)\b"
    r"[^.?!,]{0,15} today"
)
YES_OR_NO = re.compile(r"(?:yes|yeah|yep|sure|no|nope|please)\b")
DIRECTS = re.compile(
    r"\b(?:from|to|into|board\w*|bound|pick\w*|drop\w*|leav\w+|depart\w*|meant?|instead|not|no|sorry)\b"
)
REFERS = re.compile(r"\b(?:there|back|between|it|them|both|two)\b")
SAME = re.compile(r"\b(?:same|also|as well|too)\b")

BOOKED = re.compile(
    r"\b(?:booking|reservation) (?:was |is |has been )(?:successful|complete|confirmed|made)"
    r"|\bbooking completed?\b|\bsuccessfully (?:booked|reserved|made)"
    r"|\b(?:i have|i've|i|you are|you're|have you|got you|have been|has been)"
    r"(?: now| all| already)? (?:booked|reserved)\b|\bi (?:was|am) able to (?:book|reserve)\b"
)
FULL = re.compile(
    r"\b(?:unsuccessful|not successful|wasn't successful|(?:fully|all|completely) booked"
    r"|booked (?:up|solid)|failed)\b"
    r"|(?:\bunable|\bnot able|n't able|n't|\bnot|\bcannot)(?: to| be able to| be)? "
    r"(?:book|booked|reserve|accommodate"
    r"|(?:get|make|complete|secure) (?:you |that |the |a |your )+(?:reservation|booking|table|room))"
    r"|(?:\bno|\bnot|n't)\b[^.?!]{0,25}\b(?:availab\w+|vacanc\w+|tables?|rooms?|openings?)\b"
    r"|\bunavailable\b|\b(?:is|are) (?:full|booked for that)\b"
)
CANCELLED = re.compile(r"\b(?:have|has been|was|is|i|i've) cancell?ed\b")
NO_MATCH = re.compile(
    r"(?:\b(?:no|not|cannot|unable|nothing|none)|n't)\b[^.?!]{0,40}"
    r"\b(?:match\w*|find\w*|any|meet\w*|fit\w*|serv\w+|criteria|results?)\b|\b(?:are|is|have) no\b"
)
PROPOSES = re.compile(r"\b(?:book|booked|booking|reserve|reservations?)\b")
MORE = re.compile(r"\b(?:any ?thing else|something else|what else|anything more|further|be all|any other)\b")
BYE = re.compile(
    r"\b(?:good ?-?bye|bye|welcome|enjoy"
    r"|have a (?:\w+ ){1,2}(?:day|trip|stay|time|night|evening)|thank you for)\b"
)

_TYPE_CUES = {
    "time": re.compile(r"\b(?:when|time|times)\b"),
    "place": re.compile(r"\b(?:where|destination|site|location|station|from|city)\b"),
}
"""A word such as `departing` is about a slot of these types only beside one of these."""


def asks_for(question: str, name: str, slot: Slot) -> bool:
    """Whether a delexicalized question asks the user for the slot."""
    words = tuple(word for word in slot.words or (name.replace("_", " "),) if len(word) > 2)
    cue = _TYPE_CUES.get(slot.type)
    return (
        f"[{name}]" not in question
        and says(re.sub(r"\[\w+\]", "", question), words)
        and (not cue or cue.search(question) is not None)
    )
