"""Bring replies to one form, whatever placeholders and tokenizer a system used."""

import re
from collections.abc import Callable
from functools import cache

from multiwoz.records import DOMAINS

_PLACEHOLDER = re.compile(r"\[([\w\s]+)\](?:-?e?s)?")

_WORDS = {
    "NAME": ("name",),
    "ADDRESS": ("address",),
    "AREA": ("area",),
    "FOOD": ("food",),
    "PHONE": ("phone",),
    "DEPARTMENT": ("department",),
    "INTERNET": ("internet",),
    "PARKING": ("parking",),
    "POST": ("postcode",),
    "REFERENCE": ("ref", "reference"),
    "TRAINID": ("trainid", "id", "train", "train_id"),
    "TIME": ("time", "booktime", "duration", "arriveby", "arrive by", "leaveat", "leave at"),
    "DAY": ("day", "bookday"),
    "PLACE": ("departure", "destination"),
    "PRICE": ("price", "pricerange", "price range", "entrancefee", "entrance fee"),
    "COUNT": ("choice", "stars", "people", "bookpeople", "stay", "bookstay"),
    "TYPE": ("type", "car"),
    "OPEN": ("openhours",),
}
_PREFIXES = ("", "value_", *(f"{domain}_" for domain in DOMAINS))
_CLASSES = (
    {prefix + word: name for name, words in _WORDS.items() for word in words for prefix in _PREFIXES}
    | {f"{domain}_id": "ID" for domain in DOMAINS if domain != "train"}
    | {f"{prefix}_{word}": "TIME" for prefix in ("value", "train") for word in ("arrive", "leave")}
    | {"value_place": "PLACE", "value_count": "COUNT"}
)

# A word, perhaps with an apostrophe inside and a mark after it, or a mark on its own.
_PLAIN_TOKEN = re.compile(r"(?:[A-Za-z]+'[A-Za-z]+|[A-Za-z0-9]+)[.,?!]?|[.,?!]")
_SPACE_BEFORE_MARK = re.compile(r" (?=[.,?!])")


def normalize_response(text: str) -> str:
    """`We have [choice] [type]s .` becomes `we have COUNT TYPE.` Apply it once only: it lower-cases."""
    text = _PLACEHOLDER.sub(lambda match: _CLASSES.get(match[1], ""), text.lower())
    return _respace(text.replace("-s", "").replace("-ly", ""))


def unknown_placeholders(text: str) -> list[str]:
    """The placeholders that normalizing deletes."""
    return [name for name in _PLACEHOLDER.findall(text.lower()) if name not in _CLASSES]


def _respace(text: str) -> str:
    """Tokenize and detokenize by Moses's rules, which are slow and on plain text only close up marks."""
    tokens = [token for token in text.split(" ") if token]
    if all(map(_PLAIN_TOKEN.fullmatch, tokens)):
        return _SPACE_BEFORE_MARK.sub("", " ".join(tokens))
    return _moses()(text)


@cache
def _moses() -> Callable[[str], str]:
    from sacremoses import MosesDetokenizer, MosesTokenizer

    tokenizer, detokenizer = MosesTokenizer("en"), MosesDetokenizer("en")
    return lambda text: detokenizer.detokenize(tokenizer.tokenize(text))
