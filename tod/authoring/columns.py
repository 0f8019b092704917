"""What a column's cells look like, whatever its header says."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

from tod.authoring.vocabulary import KNOWN, UNIT_OF, rank, word_list
from tod.domain.cells import read_column
from tod.domain.dates import WEEKDAY
from tod.domain.hours import span
from tod.domain.schema import Slot
from tod.errors import TodError

_SAMPLE = 300
_MOST = 0.8
"""The share of cells that gives a column their shape. Real tables have a few slips."""
_FEW_VALUES = 12
_MOST_VALUES = 60

_AMOUNT = r"\d[\d,. ]*"
_CURRENCY = r"(?:[$£€¥₹]|usd|gbp|eur|chf|kr|pounds?|dollars?|euros?)"
_WEEKDAY = rf"\b{WEEKDAY}s?\b\.?"
_CLOCK = r"\d:\d\d|\d ?[ap]\.?m\b"
_STREET = "street|st|road|rd|avenue|ave|lane|ln|way|drive|dr|boulevard|blvd|place|square|row|close|parade"
_PATTERNS = {
    "number": r"[-+]?[\d.,' ]+(?:e[-+]?\d+)?",
    "digits": r".*\d.*",
    "signs": r"\W+",
    "letters": r"[a-z]",
    "stars": r"[0-7](?:\.0)?(?:[ -]?stars?| ?\*)?",
    "score": r"\d+(?:[.,]\d+)? ?(?:/ ?\d+|out of \d+|stars?|\*)?",
    "price": rf"(?:from )?(?:{_CURRENCY} ?{_AMOUNT}|{_AMOUNT}{_CURRENCY})(?: ?(?:/|per |pp|a |each).*)?|free",
    "duration": r"(?:\d+(?:\.\d+)? ?(?:h|hrs?|hours?|m(?=$)|mins?|minutes?) ?)+(?:\d\d)?",
    "phone": r"(?=(?:\D*\d){9,15}\D*$)(?:[+(0][\d ().-]+|\d{3}[ .-]\d{3}[ .-]\d{4})",
    "postcode": r"[a-z]{1,2}\d[a-z\d]? \d[a-z]{2}",
    "address": rf"\d+[a-z]?,? .*\b(?:{_STREET})\b.*",
    "email": r"\S+@\S+\.\w+",
    "web": r"(?:https?://|www\.)\S+|[\w.-]+\.(?:com|org|net|uk|example)(?:/\S*)?",
    "code": r"(?=.*\d)(?=.*[a-z])(?:[a-z]{1,3} \d+|(?![a-z]{5})[a-z\d_/-]{2,12})",
    "weekday": rf"(?:every )?{_WEEKDAY}",
}
_DAYS = re.compile(rf"{_WEEKDAY}.*{_WEEKDAY}|daily|every ?day|weekdays|weekends?")
_LIST = re.compile(r"[a-z] ?[,;|] ?[a-z]")


class Column:
    def __init__(self, header: str, cells: Iterable[Any]) -> None:
        self.header = header
        raw = ["" if cell is None else str(cell) for cell in cells]
        tidy = {cell: " ".join(cell.lower().split()) for cell in set(raw)}
        self.fillers = set(tidy.values()).intersection(KNOWN["fillers"])
        self.cells = ["" if tidy[cell] in self.fillers else tidy[cell] for cell in raw]
        """In lower case, and empty where the value is not known."""
        self.counts = Counter(filter(None, self.cells))
        self._sample = list(self.counts)[:: 1 + len(self.counts) // _SAMPLE]

    @cached_property
    def shapes(self) -> set[str]:
        """Everything that the cells could be. A column of 0 and 1 is both `number` and `yesno`."""
        shapes = {name for name, pattern in _PATTERNS.items() if self._mostly(re.compile(pattern).fullmatch)}
        if set(self.counts) == {"free"}:
            shapes.remove("price")
        if "number" in shapes and not self._reads("number"):
            shapes.remove("number")
        if self._reads("yesno") and set(self.counts) not in ({"1"}, {"0"}):
            shapes.add("yesno")
        shapes |= self._calendar_shapes(shapes)
        if not shapes & {"yesno", "number", "price", "duration", "date", "time", "hours", "weekday", "days"}:
            shapes |= self._verbal_shapes(shapes)
        return shapes | {"any"}

    def _calendar_shapes(self, shapes: set[str]) -> set[str]:
        if "digits" not in shapes:
            days = self._mostly(lambda cell: _DAYS.search(cell) or re.fullmatch(_WEEKDAY, cell))
            return {"days"} if days and any(map(_DAYS.search, self._sample)) else set()
        # 47508 is a date to a spreadsheet, but as likely a mileage or a rent.
        datable = "number" not in shapes or rank(".. date .., day|when", self.header) is not None
        if datable and self._reads("date"):
            timed = self._mostly(lambda cell: re.search(_CLOCK, cell) and not re.search(r"[ t]00:00", cell))
            return {"date", "time"} if timed and self._reads("time") else {"date"}
        if not shapes & {"number", "price", "phone", "duration"} and self._mostly(span):
            return {"hours"}
        return {"time"} if self._reads("time") and not self._mostly(lambda cell: len(cell) < 3) else set()

    def _verbal_shapes(self, shapes: set[str]) -> set[str]:
        # A value such as `a` would be found in every message.
        if "letters" in shapes or not self._mostly(lambda cell: re.search(r"[^\W\d_]", cell)):
            return set()
        if not self._mostly(lambda cell: len(cell.split()) <= 8):
            return {"prose"}
        if self._is_list():
            return {"list"}
        found = {"words"}
        found |= {name for name, test in _KINDS_OF_WORDS.items() if self._share(test) > 0.5}
        filled, values = self.counts.total(), len(self.counts)
        repeats = values < filled if values <= _FEW_VALUES else values <= min(filled / 2, _MOST_VALUES)
        short = self._mostly(lambda cell: len(cell.split()) <= 3)
        if repeats and short and not shapes & {"email", "web", "address"}:
            found.add("category")
        return found

    def _is_list(self) -> bool:
        """`cut, colour` is a list and `Portland, OR` is not: a list's items turn up in other places too."""
        lists = [re.split(r" ?[,;|] ?", cell) for cell in self._sample if _LIST.search(cell)]
        firsts = {re.split(r" ?[,;|]", cell)[0] for cell in self._sample}
        moved = any(firsts.intersection(items[1:]) for items in lists)
        # `English, Urdu` and `English, Spanish`: most lists start alike.
        shared = max(Counter(items[0] for items in lists).values(), default=0) > max(len(lists) / 2, 1)
        return (moved or shared) and len(lists) >= len(self._sample) / 5

    def _reads(self, kind: str) -> bool:
        # With an order given, no date is ambiguous. Which order is right is settled later.
        for order in ("dmy", "mdy") if kind == "date" else (None,):
            try:
                read = read_column(Slot.model_validate({"type": kind, "order": order}), self._sample)
            except TodError:
                continue
            if self._mostly(read.get):
                return True
        return False

    def _share(self, test: Callable[[str], object]) -> float:
        passing = sum(self.counts[cell] for cell in self._sample if test(cell))
        return passing / sum(self.counts[cell] for cell in self._sample)

    def _mostly(self, test: Callable[[str], object]) -> bool:
        return self._share(test) >= _MOST


def _is_compass(cell: str) -> bool:
    return word_list("compass").issuperset(re.sub(r"^(?:city|town) ", "", cell).replace("-", " ").split())


def _is_level(cell: str) -> bool:
    return not word_list("levels").isdisjoint(re.findall(r"\w+", cell))


def _is_noun(cell: str) -> bool:
    last = cell.split()[-1]
    return last in UNIT_OF or last in word_list("kinds") or last.endswith(("ist", "ician"))


_KINDS_OF_WORDS = {"compass": _is_compass, "levels": _is_level, "nouns": _is_noun}


def read_columns(headers: Sequence[str], rows: Sequence[Mapping[str, Any]]) -> list[Column]:
    return [Column(header, (row.get(header) for row in rows)) for header in headers]
