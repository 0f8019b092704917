"""Where generated dialogues take place: the sample town's schemas over random tables, and other domains."""

import random
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any

from tod import town
from tod.domain.schema import Schema, read_schema
from tod.domain.table import Domain, Domains
from tod.domain.values import DAYS, clock
from tod.simulation.names import made_up_name, made_up_place, made_up_word
from tod.text.grammar import read_wording

_DETAILS = {"day": "day", "time": "time", "people": "number"}
_TIMETABLE = ("id", "departure", "destination", "day", "leave", "arrive", "duration", "price")


def _parts() -> dict[str, Any]:
    return read_wording(Path(__file__).with_name("towns.yaml"))


@cache
def _schemas() -> list[Schema]:
    return [read_schema(town.FOLDER / name / "domain.yaml") for name in town.DOMAINS]


def made_up_town(rng: random.Random) -> Domains:
    return {schema.name: Domain(schema, _table(schema, rng)) for schema in _schemas()}


def made_up_domain(rng: random.Random) -> Domains:
    parts = _parts()
    noun, unit = rng.choice(list(parts["nouns"].items()))
    categories = rng.sample(list(parts["categories"]), rng.randint(1, 2))
    slots: dict[str, Any] = {"name": {"type": "name", "search": True}}
    slots |= {name: {"type": "category", "search": True} for name in categories}
    slots["area"] = {"type": "category", "search": True, "phrase": "in the {}"}
    for facility in rng.sample(parts["facilities"], rng.randint(0, 2)):
        slots[facility.split()[0]] = {"type": "yesno", "search": True, "words": [facility]}
    slots |= {name: {"type": parts["facts"][name]} for name in rng.sample(list(parts["facts"]), 2)}
    slots |= {name: {"type": name} for name in ("address", "phone")}
    needs = rng.choice((["day", "time"], ["day", "time", "people"], ["day", "people"]))
    slots |= {name: {"type": _DETAILS[name]} for name in needs}
    for name, slot in slots.items():
        slot.setdefault("words", [name])
    booking = {"needs": needs, "words": [unit], "capacity": 1, "hours": ["08:00", "19:30"]}
    schema = Schema.model_validate(
        {"name": noun, "table": "", "entity": "name", "slots": slots, "booking": booking}
    )
    return {noun: Domain(schema, _table(schema, rng))}


def _table(schema: Schema, rng: random.Random) -> list[dict[str, str]]:
    if schema.of_type("id"):
        return _timetable(rng)
    parts, details = _parts(), schema.details
    known = parts["values"] | parts["categories"]
    pools = {slot: known.get(f"{slot} {schema.name}") or known.get(slot) for slot in schema.slots}
    pools = {
        slot: rng.sample(pool, min(len(pool), rng.randint(4, 9))) for slot, pool in pools.items() if pool
    }

    def cell(slot: str) -> str:
        kind = schema.slots[slot].type
        if kind in ("phone", "price", "text") and schema.entity and rng.random() < 0.12:
            return ""
        return rng.choice(pools[slot]) if slot in pools else _random_value(slot, kind, rng)

    return [
        {slot: cell(slot) for slot in schema.slots if slot not in details} for _ in range(rng.randint(8, 45))
    ]


def _random_value(slot: str, kind: str, rng: random.Random) -> str:
    if kind == "name":
        return made_up_name(rng)
    return {
        "yesno": rng.choice(("yes", "yes", "no")),
        "number": str(rng.randint(2, 5) if slot in ("stars", "rating") else rng.randint(12, 30)),
        "price": f"{rng.randint(2, 60)} pounds",
        "duration": f"{rng.randint(2, 12) * 10} minutes",
        "phone": f"01632960{rng.randrange(1000):03}",
        "postcode": f"zz{rng.randint(1, 9)}{rng.randint(1, 9)}ab",
        "address": f"{rng.randint(1, 99)} {made_up_word(rng)} road",
    }.get(kind) or made_up_word(rng)


def _timetable(rng: random.Random) -> list[dict[str, str]]:
    hub, *others = dict.fromkeys(made_up_place(rng) for _ in range(4))
    rows = []
    for ends in (pair for other in others for pair in ((hub, other), (other, hub))):
        minutes, price = rng.randint(15, 140), _random_value("price", "price", rng)
        for day, leave in product(DAYS, range(rng.randint(300, 420), 1440, rng.randint(150, 230))):
            row = (f"tr{rng.randint(1000, 9999)}", *ends, day, clock(leave), clock(leave + minutes))
            rows.append(dict(zip(_TIMETABLE, (*row, f"{minutes} minutes", price), strict=True)))
    return rows
