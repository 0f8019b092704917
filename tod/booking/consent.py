"""What a message asks for or agrees to, by its wording alone.

This is the check on the model's plan. Where the two differ, the user is asked.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from rapidfuzz import process
from rapidfuzz.distance import OSA

_KEY_WORDS = ("book", "booking", "reserve", "reservation", "cancel", "change", "please", "instead", "confirm")
_LOOKALIKES = {
    "look",
    "looking",
    "cook",
    "cooking",
    "took",
    "boot",
    "boom",
    "brook",
    "charge",
    "chance",
    "cancer",
}
_BOOK = r"(?:(?:re)?book|reserve|buy|purchase|(?:make|like|need|want|get|have|place) (?:me |us )?(?:an? |the |that )?(?:\w+ )?(?:reservation|booking))"
_CANCEL = (
    r"(?:cancel\w*|call (?:\w+ ){0,3}off|(?:scrap|drop|delete|remove|undo|ditch|scratch|get rid of) (?:it|that|the|my|our)"
    r"|unbook|no longer (?:need|want)|(?:don'?t|do not|won'?t) (?:need|want) .{1,30}(?:any ?more|after all)"
    r"|(?:can'?t|cannot|won'?t) (?:make it|come|be coming))"
)
_CHANGE = (
    r"(?:change|move|switch|swap|amend|update|alter|modify|reschedule|rebook|shift|push|bring|extend|shorten|add"
    r"|make (?:it|that|the \w+)(?! (?:an? )?(?:reservation|booking))|instead|actually|rather|meant|should (?:be|have)|correction|oops|my mistake"
    r"|(?:more|extra|fewer|less) (?:person|people|nights?|guests?|tickets?|seats?))"
)
_NOT = r"(?:\bnot|n'?t|\bnever|\bno need|\bwithout|\bbefore|\bif i|\bin case|\bdont|\bstop)\b(?: \w+){0,4} "
_WONDERS = re.compile(
    r"^(?:\w+,? )?(?:how|why|when|what|which|where|who|did|do i|do we|do they|does|should|must|would i|will i|have you)\b(?! about)"
    r"|\b(?:later(?! (?:train|one|time))|myself(?! and)(?<!for myself)(?<!just myself)|policy|fee|charge|penalty|maybe|might|perhaps|not sure|thinking|if (?!possible|you|that|so|it))"
)
_YES = (
    r"y|ye[sa]h?|yess+|yep|yup|ya|aye|sure|ok(?:ay|ey)?|k|alright|all right|fine|absolutely|definitely|certainly"
    r"|of course|correct|right|exactly|indeed|perfect|great|good|lovely|excellent|brilliant|wonderful|awesome|cool|deal|agreed"
    r"|confirm(?:ed)?|proceed|why not|please$|go on"
)
_AGREES = re.compile(
    rf"^(?:(?:oh|um+|uh|well|hm+|ah)\W+)?(?:{_YES})\b(?! (?:morning|afternoon|evening|night|bye))"
    r"|\b(?:yes|go ahead|go for it|please do|do (?:it|that|so)|let'?s (?:do|go)|(?:i|we)(?:'?ll| will) (?:take|have)|suits|(?:that|it|this)(?: one)? works"
    r"|works for|(?:sounds?|looks?|that'?s|that is|it'?s|is|be) (?:all |just |very )?(?:good|great|fine|perfect|ok|okay|right|correct|lovely|ideal|nice|wonderful)"
    r"|(?:that|it)(?:'?ll| will| would|'d) (?:do|work))\b"
)
_DECLINES = re.compile(
    r"^(?:\w+\W+)?(?:no(?! problem| worries)|nope|nah|n$|not|wrong|wait|hold on|hang on)\b"
)
_WITHDRAWS = re.compile(
    r"\b(?:never ?mind|forget (?:it|that|about)|not (?:yet|now|right now|just yet|at (?:the|this))|leave it|keep it|hold off"
    r"|(?:just|only) (?:looking|browsing|asking|checking)|think about|let me (?:think|check|ask)|no thanks?|no,? thank you)\b"
)
_ENDS = re.compile(
    r"\b(?:good ?bye|bye|that'?s (?:all|everything|it)(?! (?:good|fine|right|correct))|that (?:is|will be) all|nothing else)\b"
)
_ADDS = re.compile(
    r"\b(?:also|as well|too|additional(?:ly)?|in addition|return|separate"
    r"|(?:another|second|new|one more) (?:booking|reservation|table|room|taxi|cab|one for))\b"
)
_QUESTION = re.compile(r"\?|^(?:\w+,? )?(?:what|whats|where|when|which|how|is|are|does|do (?:they|you))\b")


@dataclass(frozen=True)
class Consent:
    books: bool = False
    changes: bool = False
    cancels: bool = False
    adds: bool = False
    """Whether a booking is meant to stand beside an earlier one."""
    agrees: bool = False
    declines: bool = False
    withdraws: bool = False
    """Whether a request that is under way is taken back."""
    asks: bool = False


def read_consent(message: str, things: Iterable[str] = ()) -> Consent:
    """`things` are what can be booked, since to want a table is to ask for a booking."""
    text = re.sub(r"[a-z]{3,}", _respelled, message.replace("\u2019", "'"))
    clauses = [each.strip() for each in re.split(r"[.?!;](?= |$)|, (?:but|and|so|then|just) ", text)]
    thing = rf"(?:{'|'.join(map(re.escape, things)) or '(?!)'})s?"
    wants = rf"(?:need|want|like|get|have(?<!you have)(?<!they have)|take|order|arrange|call|send|find) (?:\w+ ){{0,3}}{thing}"
    book = (
        rf"(?:{_BOOK}|{wants}|^(?:an? |\w+ )?{thing} (?:for|from|to|at|please)|(?:i|we)(?:'?ll| will) take)"
    )

    def requested(verb: str) -> bool:
        said = (each for each in clauses if re.search(rf"\b{verb}\b", each))
        return any(not _WONDERS.search(each) and not refused(verb, each) for each in said)

    def refused(verb: str, within: str) -> bool:
        return re.search(rf"{_NOT}{verb}\b", within) is not None

    withdraws = bool(
        _WITHDRAWS.search(text) or refused(rf"(?:{_BOOK}|an? (?:booking|reservation|{thing}))", text)
    )
    declines, asks = bool(_DECLINES.search(text)), bool(_QUESTION.search(text))
    doubts = re.search(
        r"\b(?:but|before|first(?! one)|though|not|maybe|if)\b|n't", text.replace("why not", "")
    )
    # `Great, thanks, bye` and `Okay, what's the address?` are polite, and no answer.
    firm = re.match(r"(?:yes|yeah|yep|sure)\b", text) or not (asks or _ENDS.search(text))
    return Consent(
        books=requested(book) and not withdraws,
        changes=requested(_CHANGE),
        cancels=requested(_CANCEL),
        adds=bool(_ADDS.search(text)),
        agrees=bool(_AGREES.search(text) and firm and not (declines or withdraws or doubts)),
        declines=declines,
        withdraws=withdraws,
        asks=asks,
    )


def _respelled(found: re.Match[str]) -> str:
    word = found[0]
    if word in _LOOKALIKES or word.endswith(("ed", "s")):
        return word
    near = process.extractOne(word, _KEY_WORDS, scorer=OSA.distance, score_cutoff=1)
    return near[0] if near and near[0][0] == word[0] else word
