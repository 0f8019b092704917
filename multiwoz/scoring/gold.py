"""What predictions are scored against: references, gold states and goals, cached after the first reading."""

import hashlib
import json
from contextlib import suppress
from dataclasses import asdict, dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Any

from multiwoz.records import HELD_OUT, DomainGoal, Exchange, Record, State, Task
from multiwoz.scoring.responses import normalize_response
from multiwoz.scoring.states import normalize_state
from multiwoz.source import Source
from tod.domain.dialogue import DONTCARE, Belief
from tod.storage import atomic, cache_folder


@dataclass(frozen=True)
class Gold:
    """One dialogue's labels, normalized."""

    split: str
    references: list[str]
    states: list[Belief]
    task: Task | None
    """None for a dialogue that MultiWOZ 2.1 lacks."""


def load_gold(source: Source) -> dict[str, Gold]:
    path = cache_folder() / "scoring" / f"{source.fingerprint}-{_code_hash()}.json"
    # The cache only saves time, so neither a damaged file nor a read-only folder stops the scoring.
    with suppress(OSError, ValueError):
        return {name: _restore(**fields) for name, fields in json.loads(path.read_bytes()).items()}
    gold = _read_gold(source)
    with suppress(OSError), atomic(path) as scratch:
        scratch.write_text(json.dumps({name: asdict(labels) for name, labels in gold.items()}))
    return gold


def delexicalized(exchange: Exchange) -> str:
    """The reply with `[slot]` for each span. The standard trusts a span even where it misses its value."""
    pieces, position = [], 0
    for span in sorted(exchange.spans or (), key=lambda span: span.start):
        if span.start >= position and span.value != DONTCARE:
            pieces += [exchange.system[position : span.start], f"[{span.slot}]"]
            position = span.end
    return "".join(pieces) + exchange.system[position:]


def _read_gold(source: Source) -> dict[str, Gold]:
    tasks = source.tasks()
    gold = {}
    for split in HELD_OUT:
        for record in _labelled_records(source, split):
            references = [normalize_response(delexicalized(exchange)) for exchange in record.exchanges]
            states = [_gold_state(exchange.state) for exchange in record.exchanges]
            gold[record.id] = Gold(split, references, states, tasks.get(record.id))
    return gold


def _labelled_records(source: Source, split: str) -> list[Record]:
    records = list(source.records(split))
    if not records or any(e.spans is not None for record in records for e in record.exchanges):
        return records
    # No spans means no references, as in MultiWOZ 2.0. The default archive has the same dialogues with spans.
    labelled = {record.id: record for record in source.default.records(split)}
    return [labelled.get(record.id, record) for record in records]


def _gold_state(state: State) -> Belief:
    firsts = {
        domain: {slot: values[0] for slot, values in slots.items() if values and DONTCARE not in values}
        for domain, slots in state.items()
    }
    return normalize_state({domain: slots for domain, slots in firsts.items() if slots})


def _restore(split: str, references: list[str], states: list[Belief], task: dict[str, Any] | None) -> Gold:
    if task is None:
        return Gold(split, references, states, None)
    goal = {
        domain: DomainGoal(wanted["constraints"], tuple(wanted["requests"]), wanted["books"])
        for domain, wanted in task["goal"].items()
    }
    return Gold(split, references, states, Task(goal, tuple(map(tuple, task["booked"]))))


def _code_hash() -> str:
    package = Path(__file__).parents[1]
    files = [package / name for name in ("files.py", "records.py", "source.py")]
    files += sorted([*package.glob("formats/*.py"), *package.glob("scoring/*.py")])
    code = b"".join(file.read_bytes() for file in files) + version("sacremoses").encode()
    return hashlib.sha256(code).hexdigest()[:16]
