"""What values look like in English, and the words around them. These match lower-case text."""

import re

from tod.domain.values import DAYS, NUMBER_WORD

_NUMBER = rf"(?:\d+(?:,\d\d\d)*|(?:(?:twenty|thirty|forty|fifty|sixty)[ -])?(?:{NUMBER_WORD}))"
_AMOUNT = rf"(?:\d*[.,]\d+|{_NUMBER})"
_HALF_DAY = r" ?(?:[ap]m|[ap]\.m\.?)"
_STREET = r"(?:road|rd|street|lane|avenue|ave|way|drive|terrace|parade|square|passage|crescent|court)"
_STREET_WORD = r"(?:(?!(?:on|in|at|the|of|off|to|and|one)\b)[a-z']+ )"

_SHAPES = {
    "phone": (
        r"\+?\d{9,13}",
        r"\(?0\d{2,4}\)?[ -]\d{3}[ -]?\d{3,4}",
        r"\d{3}-\d{3,4}-\d{4}",
        r"(?:\d ){9,12}\d",
    ),
    "postcode": (r"[a-z]{1,2}\d{1,2} ?\d[a-z]{2}", r"[a-z]\.[a-z]\.? ?\d{1,2}, ?\d ?[a-z]\.[a-z]"),
    "price": (
        rf"(?:[£$€]|gbp) ?{_AMOUNT}(?: pounds| gbp)?",
        rf"{_AMOUNT}[ -]?(?:pounds?|gbp|euros?|dollars?)",
    ),
    "time": (
        rf"\d\d?[:;] ?\d\d(?:{_HALF_DAY})?",
        rf"\d\d?(?:\.?\d\d)?{_HALF_DAY}",
        rf"{_NUMBER} o'?clock|noon|midnight",
        rf"(?:(?<=\bat )|(?<=\bby )|(?<=\bafter ))(?:\d\d?\.|[012]\d)[0-5]\d(?! {_STREET_WORD}+{_STREET})",
    ),
    "duration": (
        rf"(?:(?:an|{_NUMBER}) hours? (?:and )?)?{_NUMBER}[ -]?(?:minutes?|mins?)",
        rf"{_NUMBER} hours?",
    ),
    "ref": (r"(?=[a-z]*\d)(?=\d*[a-z])(?!\d+(?:night|people|star))[a-z\d]{7,10}",),
    "address": (rf"\d+[a-z]?(?: ?- ?\d+)?,? (?:st\.? )?{_STREET_WORD}{{1,2}}{_STREET}",),
    "decimal": (r"\d+\.\d\d?",),
    "day": DAYS,
    "number": (_NUMBER,),
    "vague": (
        r"(?:quite )?a few|a couple(?: of)?|several|(?<!how )many|multiple|numerous",
        r"(?:a (?:large )?number|a lot|lots|plenty) of",
    ),
}
_ANY_SHAPE = "|".join(f"(?P<{kind}>{'|'.join(shapes)})" for kind, shapes in _SHAPES.items())
SHAPES = re.compile(rf"(?<!\w)(?=[\w+(£$€])(?:{_ANY_SHAPE})(?:(?!\w)|(?<=day)(?=s\b))")
"""The name of the group that matched is the kind of value. At one position, the earlier kind wins."""

STREET_NAME = re.compile(rf"\b(?:saint )?{_STREET_WORD}{_STREET}\b")
STREET_FOLLOWS = re.compile(rf" (?:(?!from |by |for |at ){_STREET_WORD}){{0,2}}(?:road|street|lane|avenue)\b")
HOUSE_NUMBER = re.compile(r"(?:\b[a-z])?(?<![\d:.])\d{1,4}[a-z]? $")

REFERENCE = re.compile(
    r"\b(?:reference|ref|confirmation|booking|reservation)\b[^.?!]{0,40}?(?:\bis(?: now)?|[:#]|number|code)"
    r"[ :#]*\b([a-z\d]{6,10})\b"
)
"""A code that is announced as a reference. It is one if it has a digit or capitals, or is no word."""
NO_WORD = re.compile(r"\d|[^aeiouy]{5}|q[^u]")

NO_JOURNEY = re.compile(r"\b(?:(?:reserved?|held|hold|holding|kept|table)\b[^.?!,]{0,30}|every |hourly at )$")
"""Before a duration that is no slot's value: `it is held for 15 minutes`, `every 2 hours`."""
NEAR = "near|close to|next to"
"""Before a place that only says where something else should be."""

SETTING_OUT = re.compile(r"\b(?:leav(?:es?|ing)|depart(?:s|ing)?|from|out of)\b(?! for\b)")
ARRIVING = re.compile(r"\b(?:arriv\w+|reach\w*|into|(?:get|put)\w*(?: you)? (?:there|to|in|at))\b")
QUESTION = re.compile(r"[^.?!]*\?")
DEFINITE = re.compile(r"\b(?:the|this|that|your|which|what|of) $")
ONLY = re.compile(r"(?:\b(?:only|just|is|only (?:have|found|see))|there's) $")
"""Before a `one` that counts, unlike the pronoun in `which one` or `I have one that leaves at noon`."""
NOT_COUNTED = re.compile(r" (?:moment|second|minute|more (?:moment|thing|time)|way|thanks)")
