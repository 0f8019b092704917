"""What a message asks for or agrees to, by its wording alone. This is the check on the model's plan."""

import re
from dataclasses import dataclass
from functools import lru_cache

REFERENCE_SHAPE = re.compile(r"\b[a-z]{2}\d[a-z\d]{5}\b")

_BOOK = (
    r"(?:(?:re)?book|reserve|schedule(?= (?:it|that|an?|me|us|one)\b)|buy|purchase|put (?:me|us) (?:down|in)"
    r"|sign (?:me|us) up|lock (?:it|that) in"
    r"|(?:get|need|want|like|have) (?:it|that|an?) .{0,90}(?:booked|reserved)"
    r"|(?:make|like|need|want|get|place|(?:(?:can|could|may) (?:i|we)(?: please)?|to|'ll) have)"
    r" (?:me |us )?(?:an? |the |that )?(?:\w+ )?"
    r"(?:reservation|booking)s?|make (?:me |us )?an appointment)"
)
_WANT = (
    r"(?:need|want|like|get|(?<!you )(?<!they )have|take|order|arrange|call|send|hold|grab|sort|organi[sz]e)"
)
CANCEL = (
    r"(?:cancel\b|(?:needs?|want|like|get|have) (?:\w+ ){0,3}cancell?(?:ed|ing)|call (?:\w+ ){0,3}off|unbook"
    r"|(?:scrap|drop|delete|remove|undo|ditch|get rid of) (?=it|that|the|my|our)\w+|no longer (?:need|want)"
    r"|(?:don'?t|do not|won'?t) (?:be )?(?:need|want)\w*(?= .{0,30}(?:any ?more|after all))"
    r"|(?:i|we) (?:can'?t|cannot|won'?t) (?:make it|come|be coming))"
)
_AMEND = (
    r"(?:(?:chang|mov|updat|reschedul)(?:e|ing)|(?:switch|amend|alter|modify|shift|push|extend)(?:ing)?"
    r"|swap|edit|shorten)"
)
_CORRECT = (
    r"(?:make (?:it|that|the \w+)(?! (?:an? )?(?:reservation|booking))|instead|actually|rather|meant"
    r"|rebook|add|should (?:be|have)|correction|oops|wait|sorry|my mistake|bring"
    r"|(?:hours?|minutes|days?|week) (?:later|earlier)"
    r"|(?:more|extra|another|fewer|less) (?:person|people|nights?|guests?|tickets?|seats?))"
)
_NOT = r"(?:n't|\b(?:not|(?:do|ca|wo)nt|never|no need|without|before|if i|in case|stop))\b(?: \w+){0,4} "
_WONDERS = re.compile(
    r"^(?:\w+,? )?(?:how|why|when|what|which|where|who|did|does|should|must|have you"
    r"|(?:do|would|will) (?:i|we|they))\b(?! about)"
    r"|\b(?:(?<!hour )(?<!day )(?<!minutes )later(?! (?:train|one|time))"
    r"|(?<!for )(?<!just )myself(?! and)|policy|penalty|maybe|might|perhaps"
    r"|not sure|thinking|for free|if (?!possible|you|that|so|it|there|they|avail))"
)
_YES = (
    r"y|ye[sa]+h?|yess+|yep|yup|ya|aye|sure|ok(?:ay|ey)?|k|alright|all right|fine|absolutely|definitely"
    r"|certainly|of course|correct|right|exactly|indeed|perfect|great|good|lovely|excellent|brilliant"
    r"|wonderful|awesome|cool|deal|agreed|confirm(?:ed)?|proceed|why not|please$|go on|by all means"
)
_AGREES = re.compile(
    rf"^(?:(?:oh|um+|uh|well|hm+|ah)\W+)?(?:{_YES})\b(?! (?:morning|afternoon|evening|night|bye))"
    r"|\b(?:yes|go ahead|go for it|please do|do (?:it|that|so)|let'?s (?:do|go)|(?:i|we)(?:'?ll| will) take"
    r"|suits|(?:that|it|this)(?: one)? works|works for|(?:that|it)(?:'?ll| will| would|'d) (?:do|work)"
    r"|(?:sounds?|looks?|that'?s|that is|it'?s|is|be) (?:all |just |very )?"
    r"(?:good|great|fine|perfect|ok|okay|(?:all ?)?right|correct|lovely|ideal|nice|wonderful))\b"
)
_DOUBTS = re.compile(r"\b(?:but|before|first(?! one)|though|(?<!why )not|maybe|if (?!possible|you))\b|n't")
_DECLINES = re.compile(
    r"^(?:\w+\W+)?(?:no(?! problem| worries)|nope|nah|n$"
    r"|(?<!why )not|wrong|wait|h(?:old|ang) on)\b"
)
_WITHDRAWS = re.compile(
    r"\b(?:never ?mind(?! the)|nvm|forget (?:it|that|about it)|(?:leave|keep) it\b(?! at)|hold off"
    r"|not (?:yet|now|right now|just yet|at (?:the|this) )|(?:just|only) (?:looking|browsing|asking|checking)"
    r"|think about|let me (?:think|check|ask)|no,? thank(?:s| you)\W*$)"
)
_ENDS = re.compile(
    r"\b(?:(?:good ?)?bye|that(?:'?s| is| will be) (?:all|everything)(?! \w+t\b| good| fine))\b"
)
_POLITE = r"(?:ok(?:ay)?|thanks?|you|cheers|then|for now|so much|very much|anyway|and)\W*"
_ONLY_GOODBYE = re.compile(rf"(?:{_POLITE})*(?:(?:good ?-?)?bye\W*)+(?:{_POLITE})*")
_ADDS = re.compile(
    r"\b(?:additional(?:ly)?|in addition|return|separate|(?:way|train|taxi|cab|trip|journey|one) back"
    r"|(?:make|book) another|another one for|keep (?:it|that|this)(?: one)?,? and"
    r"|(?:another|second|new|extra|one more) (?:booking|reservation|table|room|taxi|cab))\b"
)
_ALSO = re.compile(r"\b(?:also|as well|too)\b")
_HEDGES = re.compile(
    r"\b(?:or(?! later| earlier| so)|either|except|unless|only if|as long as|provided|every)\b"
)
_QUESTION = re.compile(r"\?|^(?:\w+,? )?(?:what|whats|where|when|which|how|is|are|does|do (?:they|you))\b")


@dataclass(frozen=True)
class Consent:
    books: bool
    amends: bool
    """Whether it says in so many words that something is to change."""
    changes: bool
    """Whether it does so, or sounds like a correction."""
    cancels: bool
    adds: bool
    """Whether a booking is meant to stand beside an earlier one."""
    doubles: bool
    """Whether it says so outright, as `another table` does."""
    agrees: bool
    declines: bool
    withdraws: bool
    """Whether a request that is under way is taken back."""
    asks: bool
    hedges: bool
    """Whether it has a condition or an alternative, which an update can't hold."""
    leaves: bool
    """Whether it is a goodbye and nothing more."""


@lru_cache(maxsize=256)
def read_consent(message: str, things: tuple[str, ...] = ()) -> Consent:
    """`things` are what can be booked, since to want a table is to ask for a booking."""
    text = message.replace("\u2019", "'")
    clauses = [each.strip() for each in re.split(r"[.?!;](?= |$)|, (?:but|and|so|then|just) ", text)]
    thing = rf"(?:{'|'.join(map(re.escape, things)) or '(?!)'})s?"
    wants = rf"{_WANT} (?:\w+ ){{0,3}}(?<!per ){thing}|(?:^|, )(?:\w+ )?{thing} (?:for|from|to|at|please)"

    def refused(verb: str, within: str) -> bool:
        return re.search(rf"{_NOT}{verb}\b", within) is not None

    def requested(verb: str) -> bool:
        said = (each for each in clauses if re.search(rf"(?:\b|^){verb}\b", each))
        return any(not _WONDERS.search(each) and not refused(verb, each) for each in said)

    unwanted = rf"(?:{_BOOK}|cancel|{_AMEND}|an? (?:booking|reservation|{thing}))"
    dropped = re.search(rf"\b(?:never ?mind|forget(?: about)?) the (?:booking|reservation|{thing})\b", text)
    withdraws = bool(_WITHDRAWS.search(text) or dropped or refused(unwanted, text))
    declines, asks, amends = bool(_DECLINES.search(text)), bool(_QUESTION.search(text)), requested(_AMEND)
    # `Great, thanks, bye` and `Okay, what's the address?` are polite, and no answer.
    firm = re.match(r"(?:yes|yeah|yep|sure)\b", text) or not (asks or _ENDS.search(text))
    books = requested(rf"(?:{_BOOK}|{wants}|(?:i|we)(?:'?ll| will) take)") and not withdraws
    return Consent(
        books=books,
        amends=amends,
        changes=amends or requested(_CORRECT),
        cancels=requested(CANCEL),
        adds=bool(_ADDS.search(text) or (books and _ALSO.search(text))),
        doubles=bool(_ADDS.search(text)),
        agrees=bool(_AGREES.search(text) and firm and not (declines or withdraws or _DOUBTS.search(text))),
        declines=declines,
        withdraws=withdraws,
        asks=asks,
        hedges=bool(_HEDGES.search(text)),
        leaves=bool(_ONLY_GOODBYE.fullmatch(text)),
    )
