"""The seven domains of MultiWOZ: our schemas over the corpus's own tables."""

from itertools import product
from pathlib import Path
from typing import Any

from multiwoz.source import Source
from tod.domain.schema import read_schema
from tod.domain.table import Domain, Domains

SCHEMAS = Path(__file__).parent / "domains"
_FICTIONAL_MOBILES = 7700900000  # Ofcom keeps 07700 900000 to 900999 for drama.


def load_domains(source: Source) -> Domains:
    domains = {}
    for path in sorted(SCHEMAS.glob("*/domain.yaml")):
        schema = read_schema(path)
        rows = source.table(schema.name)
        domains[schema.name] = Domain(schema, _fleet(rows[0]) if schema.name == "taxi" else rows)
    return domains


def _fleet(recipe: dict[str, Any]) -> list[dict[str, Any]]:
    """The taxi file lists colours and makes in place of rows, so each pair becomes a car."""
    cars = product(recipe["taxi_colors"], recipe["taxi_types"])
    return [{"car": " ".join(car), "phone": f"0{_FICTIONAL_MOBILES + i}"} for i, car in enumerate(cars)]
