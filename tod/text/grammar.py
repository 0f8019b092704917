"""Wording files: named lists of templates, from which sentences are drawn.

In a template, `{a|b}` is either, `<name>` is a template of that name, and `$name` is a given value.
"""

import random
import re
from functools import cache
from pathlib import Path
from typing import Any

import yaml

_EITHER = re.compile(r"\{([^{}]*)\}")
_RULE = re.compile(r"<([\w ]+)>")
_VALUE = re.compile(r"\$([a-z]+)")


class Grammar:
    def __init__(self, rules: dict[str, list[str]]) -> None:
        self.rules = rules

    def say(self, *names: str, rng: random.Random | None = None, **values: str) -> str:
        """A sentence from the first of the rules that exists. Without `rng`, each choice is the first."""
        text = f"<{next(name for name in names if name in self.rules)}>"
        pick = rng.choice if rng else lambda options: options[0]
        while _RULE.search(text) or _EITHER.search(text):
            text = _RULE.sub(lambda found: f" {pick(self.rules[found[1]])} ", text)
            text = _EITHER.sub(lambda found: pick(found[1].split("|")), text)
        text = _VALUE.sub(lambda found: values[found[1]], text)
        return re.sub(r" (?=[,.?!])", "", " ".join(text.split()))


@cache
def read_wording(path: Path) -> dict[str, Any]:
    """A file of the project's own words. Every value in it is text, so `no` and `10:30` stay as they are."""
    return yaml.load(path.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))


def read_grammar(path: Path) -> Grammar:
    return Grammar(read_wording(path))
