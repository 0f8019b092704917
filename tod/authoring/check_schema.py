"""Every mistake in a `domain.yaml`. Each is mended in memory, so that those behind it come to light."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_args

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from tod.authoring.findings import Finding, nearest, quoted, use_instead
from tod.domain.schema import FIELD, RESERVED, VARIANTS, BookingRules, Schema, Slot, SlotType
from tod.domain.values import DAYS

_CHOICES = {"type": (*get_args(SlotType), *VARIANTS), "bound": ("min", "max"), "order": ("dmy", "mdy")}
_NUMBER_OR_SLOT = ("capacity", "minutes", "least_nights")
_NAMING_SLOTS = ("needs", "optional", "party", "nights", "open", *_NUMBER_OR_SLOT, "closed")
_FIXES = {
    "tuple_type": "Write a list, as in [one, two]",
    "bool_parsing": "Write true or false",
    "model_type": "Write keys and values, as in {type: text}",
    "dict_type": "Write keys and values, as in {key: value}",
    "hours": "Write two times, as in ['09:00', '17:30']",
    "name": "Write one word of lower-case letters, digits and _",
    "phrase": "Write {} once, where the value goes",
}


class Located(str):
    """A key or value that knows its line."""

    line = 1


def _like(text: str, old: object) -> Located:
    new = Located(text)
    new.line = getattr(old, "line", 1)
    return new


class _Loader(yaml.BaseLoader):
    def __init__(self, stream: bytes) -> None:
        super().__init__(stream)
        self.repeated: list[Located] = []

    def construct_scalar(self, node: Any) -> Located:
        text = Located(super().construct_scalar(node))
        text.line = node.start_mark.line + 1
        return text

    def construct_mapping(self, node: Any, deep: bool = False) -> dict:
        keys = [self.construct_scalar(key) for key, _ in node.value if isinstance(key, yaml.ScalarNode)]
        self.repeated += [key for i, key in enumerate(keys) if key in keys[:i]]
        return super().construct_mapping(node, deep)


class SchemaCheck:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.findings: list[Finding] = []
        self._given: Any = None
        self._renamed: dict[str, str] = {}
        self.schema = self._mended() if self._load() else None
        """As near to what the author meant as can be guessed. `None` if too little of it is left."""

    def line(self, *keys: str | int) -> int:
        """Of the innermost of these nested keys that the file has."""
        return getattr(self._innermost(keys)[1], "line", 1)

    def _add(self, at: object, problem: str, fix: str) -> None:
        self.findings.append(Finding(self.path, getattr(at, "line", 1), problem, fix))

    def _load(self) -> bool:
        try:
            loader = _Loader(self.path.read_bytes())
            self._given = loader.get_single_data()
        except OSError as error:
            self._add(None, f"can't read it: {error.strerror}", "Check its permissions")
        except yaml.MarkedYAMLError as error:
            mark = error.context_mark if "flow" in (error.context or "") else error.problem_mark
            fix = "Check the brackets and the indents, which can't be tabs, and quote text that has a colon"
            self.findings.append(
                Finding(self.path, mark.line + 1 if mark else 1, f"not valid YAML: {error.problem}", fix)
            )
        except (yaml.YAMLError, RecursionError):
            self._add(None, "not valid YAML text", "Save it as UTF-8")
        else:
            for key in loader.repeated:
                self._add(key, f"{quoted(key)} is given twice, and only the last counts", "Keep one")
            if isinstance(self._given, dict):
                return True
            self._add(None, "it has no keys", "Draft it with 'tod domain init TABLE --out DIR'")
        return False

    def _mended(self) -> Schema | None:
        while True:
            self._mend_names()
            try:
                return Schema.model_validate(self._given)
            except ValidationError as error:
                # A misspelt key comes first, since it also shows as a missing one.
                if not self._mend(min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")):
                    return None

    def _innermost(self, keys: tuple[str | int, ...]) -> tuple[dict, Any]:
        """The mapping that holds the last of the keys that exists, and that key."""
        holder, found, inner = self._given, None, self._given
        for key in keys:
            if not isinstance(inner, dict) or key not in inner:
                break
            holder, found, inner = inner, next(own for own in inner if own == key), inner[key]
        return holder, found

    def _mend(self, error: ErrorDetails) -> bool:
        """Report one error and take its cause away. False if nothing can be checked without it."""
        place, said = error["loc"], error["msg"].removeprefix("Value error, ").removesuffix(".")
        holder, key = self._innermost(place)
        if error["type"] == "missing" and len(place) == 1:
            self._add(None, f"'{place[0]}' is missing", f"Add a line that starts with '{place[0]}:'")
            self._given["name"] = self._given.get("name", "domain")
            return place == ("name",)
        if key is None or (key == "format" and error["type"] == "value_error"):
            self.findings.append(Finding.of(f"{key}: {said}" if key else said, self.path, self.line(*place)))
            return False
        value = holder.pop(key)
        if error["type"] == "extra_forbidden":
            section = Schema if len(place) == 1 else BookingRules if place[0] == "booking" else Slot
            near = nearest(key, (name for name in section.model_fields if name not in holder))
            self._add(key, f"there is no key {quoted(key)}", use_instead(near, section.model_fields))
            holder |= {_like(near, key): value} if near else {}
        elif error["type"] == "literal_error" and key in _CHOICES:
            near = nearest(str(value), _CHOICES[key])
            self._add(key, f"{quoted(value)} is no {key}", use_instead(near, _CHOICES[key]))
            holder |= {key: near} if near else {}
        else:
            fix = _FIXES.get(error["type"]) or _FIXES.get(key) or said.replace("Input should be", "Write")
            self._add(key, f"{quoted(value)} doesn't fit '{key}'", fix)
            if place[0] == "slots" and holder is self._given.get("slots"):
                holder[key] = {"type": value} if value in _CHOICES["type"] else {}
            elif holder is self._given and key == "name":
                holder[key] = "domain"
            return holder is not self._given or key not in ("table", "slots")
        return True

    def _mend_names(self) -> None:
        """The schema itself stops at the first slot that it doesn't know, and has no line for it."""
        if not isinstance(slots := self._given.get("slots"), dict):
            return
        for name in [
            name for name in slots if name in RESERVED or not re.fullmatch(r"[a-z][a-z0-9_]*", name)
        ]:
            new = re.sub(r"^[^a-z]+|_$", "", re.sub(r"[^a-z0-9]+", "_", name.lower())) or "slot"
            while new in RESERVED or new in slots:
                new = f"the_{new}"
            problem = "is a reserved word" if name in RESERVED else "is not lower-case letters, digits and _"
            self._add(name, f"the slot {quoted(name)} {problem}", f"Call it '{new}', with 'column: {name}'")
            slot, self._renamed[name] = slots.pop(name), new
            slots[_like(new, name)] = {"column": name} | slot if isinstance(slot, dict) else slot
        for holder, key in self._uses(slots):
            if key == "template":
                fields = [_like(field, holder[key]) for field in FIELD.findall(holder[key])]
                if not fields:
                    self._add(holder[key], "the template names no slot", "Write it like 'the {leave} bus'")
                if not fields or self._known(fields, key, slots) != fields:
                    del holder[key]
                    holder["default"] = "?"
            elif (known := self._known(holder[key], key, slots)) is None:
                del holder[key]
            else:
                holder[key] = known

    def _uses(self, slots: dict) -> Iterator[tuple[dict, str]]:
        sections = [(self._given, ("entity", "key")), (self._given.get("booking"), _NAMING_SLOTS)]
        for holder, keys in (*sections, *((slot, ("after", "template")) for slot in slots.values())):
            for key in keys if isinstance(holder, dict) else ():
                if isinstance(holder.get(key), str if key == "template" else str | list):
                    yield holder, key

    def _known(self, used: Any, key: str, slots: dict) -> Any:
        """A name or a list of them, with each unknown one replaced by the nearest or left out."""
        if isinstance(used, list):
            return [known for each in used if (known := self._known(each, key, slots))]
        if not isinstance(used, str) or used in slots or (key in _NUMBER_OR_SLOT and not used[:1].isalpha()):
            return used
        if key == "closed" and (used.lower() in DAYS or re.fullmatch(r"\d{4}-\d\d-\d\d", used)):
            return used
        if used in self._renamed:
            return self._renamed[used]
        near = nearest(used, (*slots, *DAYS) if key == "closed" else slots)
        kinds = "weekday, slot or date like 2027-12-25" if key == "closed" else "slot"
        fix = f"Write '{near}'" if near else "Add it under 'slots', or delete it here"
        self._add(used, f"{quoted(used)} under '{key}' is no {kinds}", fix)
        return near
