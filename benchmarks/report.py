"""Figures with their targets, as Markdown and as JSON."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

RATE = "turns/s"


@dataclass(frozen=True)
class Row:
    """With a `peer`, the target is for the ratio, which is above 1 where tod is faster."""

    work: str
    ours: float
    unit: str
    at_least: float | None = None
    at_most: float | None = None
    peer: str = ""
    theirs: float | None = None
    """`None` for a peer that was skipped."""

    @property
    def ratio(self) -> float | None:
        if self.theirs is None:
            return None
        return self.ours / self.theirs if self.unit == RATE else self.theirs / self.ours

    @property
    def met(self) -> bool | None:
        judged = self.ratio if self.peer else self.ours
        if judged is not None and self.at_least is not None:
            return judged >= self.at_least
        if judged is not None and self.at_most is not None:
            return judged <= self.at_most
        return None


@dataclass
class Section:
    rows: list[Row] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    samples: dict[str, list[float]] = field(default_factory=dict)
    """What the medians were taken of."""

    def as_json(self) -> dict[str, Any]:
        rows = [asdict(row) | {"ratio": row.ratio, "met": row.met} for row in self.rows]
        return {"rows": rows, "notes": self.notes, "samples": self.samples}


def header(machine: Mapping[str, str]) -> str:
    return "\n".join(f"- {name}: {value}" for name, value in machine.items())


def table(section: Section) -> str:
    lines = [["work", "tod", "peer", "its figure", "ratio", "target", "met"], *map(_cells, section.rows)]
    columns = [column for column in zip(*lines, strict=True) if any(column[1:])]
    padded = [[cell.ljust(max(map(len, column))) for cell in column] for column in columns]
    ruled = [[title, "-" * len(title), *cells] for title, *cells in padded]
    grid = "\n".join(f"| {' | '.join(line)} |" for line in zip(*ruled, strict=True))
    return "\n\n".join(filter(None, [grid, "\n".join(f"- {note}" for note in section.notes)]))


def _cells(row: Row) -> list[str]:
    bounds = ((">=", row.at_least), ("<=", row.at_most))
    unit = "x" if row.peer else row.unit
    return [
        row.work,
        _amount(row.ours, row.unit),
        row.peer,
        _amount(row.theirs, row.unit) or ("skipped" if row.peer else ""),
        _amount(row.ratio, "x"),
        "".join(f"{sign} {_amount(bound, unit)}" for sign, bound in bounds if bound is not None),
        {True: "yes", False: "NO", None: ""}[row.met],
    ]


def _amount(value: float | None, unit: str) -> str:
    if value is None:
        return ""
    number = f"{value:.0f}" if value >= 100 else f"{value:.3g}"
    return f"{number}{unit}" if unit in ("x", "%") else f"{number} {unit}"
