"""What values look like in English, for those that no table lists. All match lower-case text."""

import re

from tod.domain.values import DAYS, NUMBER_WORDS

_SPELLED = "|".join(sorted(NUMBER_WORDS, key=len, reverse=True))
_NUMBER = rf"(?:\d+(?:,\d\d\d)*|(?:(?:twenty|thirty|forty|fifty|sixty|seventy)[ -])?(?:{_SPELLED}))"
_AMOUNT = rf"(?:\d*[.,]\d+|{_NUMBER})"
_HALF_DAY = r" ?(?:[ap]m\b|[ap]\.m\b\.?)"
_STREET = r"(?:road|rd|street|lane|avenue|ave|way|drive|terrace|parade|square|passage|row|court)"

_SHAPES = {
    "phone": r"\+?\d{9,13}|\(?0\d{2,4}\)?[ -]\d{3}[ -]?\d{3,4}|\d{3}-\d{3,4}-\d{4}",
    "postcode": r"[a-z]{1,2}\d{1,2} ?\d[a-z]{2}|[a-z]\.[a-z]\.? ?\d{1,2}, ?\d ?[a-z]\.[a-z]",
    "ref": r"(?=[a-z]*\d)(?=\d*[a-z])(?!\d+(?:pounds?|gbp|min|night|people|star))[a-z\d]{7,10}",
    "price": rf"[£$€] ?{_AMOUNT}(?: pounds| gbp)?|{_AMOUNT}[ -]?(?:pounds?|gbp|gpb|euros?|dollars?)|gbp ?{_AMOUNT}",
    "time": rf"\d\d?[:;] ?\d\d(?:{_HALF_DAY})?|\d\d?(?:\.?\d\d)?{_HALF_DAY}|{_NUMBER} o'?clock|noon|midnight",
    "duration": rf"(?:(?:an|{_NUMBER}) hours? (?:and )?)?{_NUMBER}[ -]?(?:minutes?|mins?)|{_NUMBER} hours?",
    "address": rf"\d+[a-z]?(?: ?- ?\d+)?,? (?:st\.? )?(?:(?!(?:on|in|at|the|of|to|and|one)\b)[a-z']+ ){{1,2}}{_STREET}",
    "decimal": r"\d+\.\d\d?",
    "day": rf"(?:{'|'.join(DAYS)})(?=s?\b)",
    "number": _NUMBER,
    "vague": r"(?:quite )?a few|a couple(?: of)?|several|(?<!how )many|multiple|numerous"
    r"|(?:a (?:large )?number|a lot|lots|plenty) of",
}
SHAPES = re.compile(
    r"(?<!\w)(?:"
    + "|".join(f"(?P<{kind}>{shape})" for kind, shape in _SHAPES.items())
    + r")(?:(?!\w)|(?<=day))"
)
"""The name of the group that matched is the kind of value. At one position, the earlier kind wins."""

REFERENCE = re.compile(
    r"\b(?:reference|ref|confirmation|booking|reservation)\b[^.?!]{0,40}?(?:\bis\b|[:#]|number|code)[ :#]*"
    r"\b((?-i:[A-Z\d]{6,10})|(?=[a-z]*\d)[a-z\d]{6,10}|[a-z]{8}(?= ?(?:[.,!]|$)))\b",
    re.IGNORECASE,
)
"""A code that is announced as a reference, which then needs no digit. Matches text in its own case."""

ENGLISH_ENDING = re.compile(r"(?:ed|ing|ble|ful|ly|ss|ete|ect|ary|ows|ion|ver)$")
HOLD = re.compile(r"\b(?:reserved?|held|hold|holding|kept)\b[^.?!]*$")
"""Before a duration that is house policy and no slot's value: `the table is held for 15 minutes`."""

BEFORE_COUNT = re.compile(
    r"(?:\b(?:are|is|have|has|found|see|showing|show|got|to|of|only|just|about|over)|'s|'re) "
    r"(?:(?:only|just|actually|also|still|currently|exactly) )?$"
)
NOT_A_COUNT_BEFORE = re.compile(r"\b(?:which|this|that|the|another|either|each|any|other|what|last|first) $")
NOT_A_COUNT_AFTER = re.compile(r" (?:moment|second|minute|more (?:moment|thing|time)|way|thanks)")
CLAUSE_END = re.compile(r"[.?!](?:\s|$)")
