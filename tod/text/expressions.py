"""The times, days, counts and prices in a message, each with its whole wording."""

import re
from dataclasses import dataclass
from typing import Literal

from tod.domain import dates
from tod.domain.values import EVENING, MORNING, NUMBER_WORD, NUMBER_WORDS, O_CLOCK, in_digits, parse_day

_COUNT = rf"(?:\d{{1,9}}|(?:(?:twenty|thirty|forty|fifty)[ -])?(?:{NUMBER_WORD}))"
_HOUR = rf"(?:\d\d?|{'|'.join(list(NUMBER_WORDS)[1:13])})"
_MINUTES = r"(?:[:.;h]\d\d|[ -](?:(?:00|15|30|45)(?![:.]\d)|fifteen|thirty|forty[ -]five))"
_OFFSET = r"(?:(?:half|quarter|five|ten|twenty|twenty[ -]five)[ -](?:past|to)[ -]|\d\d? past |half )"
_SUFFIX = rf"(?:{O_CLOCK}|[ -]?ish| ?h(?:rs)?\b| ?(?:{MORNING}|{EVENING}))"
_TIME = (
    rf"{_OFFSET}{_HOUR}{_SUFFIX}*|{_HOUR}{_MINUTES}{_SUFFIX}*|(?:\d{{3,4}}|{_HOUR}){_SUFFIX}+"
    r"|(?:12 )?(?:noon|mid-?day|midnight)"
)
_TIME_AFTER_ITS_PART = (
    rf"(?<!good )(?<!this )(?:morning|afternoon|evening)(?: at)? {_HOUR}{_MINUTES}?{_SUFFIX}*"
    r"(?! ?(?:people|nights?|guests|tickets|seats|of us))"
)
_AMOUNT = r"\d{1,3}(?:,\d{3})+|\d{1,7}(?:[.,]\d\d?)?"
_PRICE = rf"[£$€] ?(?:{_AMOUNT})|(?:{_AMOUNT}) ?(?:pounds?|quid|dollars?|bucks|euros?|gbp|usd|eur|[£$€])"
_DECIMAL = r"\d\d?\.\d(?!\d)"

_ONE_COMPANION = (
    "wife|husband|partner|spouse|friend|mate|colleague|boss|girlfriend|boyfriend|fianc[eé]e?|date"
    "|son|daughter|mother|father|mum|mom|dad|sister|brother|child|kid|baby|aunt|uncle|cousin|other half|guest"
)
_COMPANIONS = "adults?|child(?:ren)?|kids?|friends?|mates|colleagues?|others?|sons|daughters|guests?|people"
_MEMBER = (
    rf"(?:me|myself|i|my parents|(?:my|a) (?:{_ONE_COMPANION})|(?:my )?{_COUNT} (?:other )?(?:{_COMPANIONS}))"
)
# `for me, and I need a taxi`, `for three people and I leave on Friday`
_NO_NEW_CLAUSE = (
    r"(?:(?<! i)|(?!'| (?:need|want|would|will|am|also)\b))(?:(?<!people and i)|(?!'| (?!on|at|for)\w))"
)
_PARTY = rf"{_MEMBER}(?:, {_MEMBER}){{0,4}},? (?:and|plus|&|\+) {_MEMBER}{_NO_NEW_CLAUSE}"
_NAMED_COUNTS = {
    r"(?:(?:just|only)(?: for)? (?:me|myself)|(?:for|by) myself)(?!,? (?:and|plus) (?:my|a|\d|t[wh]))": 1,
    r"on my own|alone|solo|a single|overnight": 1,
    r"an?(?= (?:night|ticket|seat)\b)": 1,
    rf"a couple|a pair|both of us|with my (?:{_ONE_COMPANION})|my (?:{_ONE_COMPANION}) and i": 2,
    r"half a dozen": 6,
    r"(?:a|one) week(?! (?:on|from))": 7,
    r"a dozen": 12,
    r"a fortnight|(?:two|2) weeks": 14,
    r"(?:a|one) hundred": 100,
}
_MORE = r"(?:more|extra|additional)"
_STEP = (
    rf"(?:{_COUNT}|an?) (?:{_MORE}|less|fewer)|(?:add(?:ing)?|plus|extend[a-z ]{{1,14}} by) (?:{_COUNT}|a\b)"
    rf"|{_COUNT}(?: of us| person| people)? (?:can'?t (?:come|make it)|(?:has |have )?dropped out)"
    r"|another(?= (?:night|person|guest|ticket|seat)\b)"
)
_NUMBER = rf"{_DECIMAL}|{_PARTY}|{_STEP}|{'|'.join(_NAMED_COUNTS)}|(?:(?<!\w)-|minus )?{_COUNT}"

_EXPRESSION = re.compile(
    rf"(?<![\w'])(?:(?P<price>{_PRICE})|(?P<day>{dates.WRITTEN})|(?P<time>{_TIME_AFTER_ITS_PART}|{_TIME})"
    rf"|(?P<number>{_NUMBER})|(?P<word>[mtwfs][a-z]{{4,9}}))"
    r"(?:(?!\w)|(?<=\d)(?=ppl|people|nights?|pax|stars?))"
)

Kind = Literal["time", "day", "number", "price"]


@dataclass(frozen=True)
class Expression:
    kind: Kind
    start: int
    text: str

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    def count(self, before: int = 0) -> int:
        """What a number comes to. `one more` counts from `before`."""
        if re.fullmatch(_PARTY, self.text):
            members = re.split(r",? (?:and|plus|&|\+) |, ", self.text)
            return sum(_first_number(each, 1 + ("parents" in each)) for each in members)
        if self.text == "another" or re.fullmatch(_STEP, self.text):
            return before + _first_number(self.text, 1) * (
                -1 if self.text.endswith(("less", "fewer", "come", "it", "out")) else 1
            )
        named = (count for pattern, count in _NAMED_COUNTS.items() if re.fullmatch(pattern, self.text))
        return next(named, None) or _first_number(self.text.replace("minus ", "-"), 1)


def _first_number(text: str, default: int) -> int:
    found = re.search(r"-?\d+", in_digits(text))
    return int(found[0]) if found else default


def find_expressions(message: str) -> list[Expression]:
    """`message` is in lower case. A bare hour, as in `at 7`, is a number until it is taken for a time."""
    expressions = []
    for found in _EXPRESSION.finditer(message):
        text = found[0].rstrip(".")
        if found["price"]:
            expressions.append(Expression("price", found.start(), text))
        elif found["time"] or found["number"]:
            expressions.append(Expression("time" if found["time"] else "number", found.start(), text))
        elif found["day"] or parse_day(text):
            expressions.append(Expression("day", found.start(), text))
    return expressions
