"""The leaderboard's predictions file: `{dialogue id: [{response, state, active_domains}, ...]}`."""

import gzip
import json
import re
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from multiwoz.records import dialogue_id
from multiwoz.scoring.states import CLOCK, TIME_SLOTS, normalize_value
from tod.domain.dialogue import DONTCARE, Belief
from tod.errors import TodError
from tod.evaluation.scores import Predictions
from tod.storage import atomic

# Our other placeholders are standard as they are.
_STANDARD_NAMES = {
    "id": "trainid",
    "leave": "leaveat",
    "arrive": "arriveby",
    "fee": "entrancefee",
    "hours": "openhours",
}


@dataclass(frozen=True)
class PredictedTurn:
    response: str
    state: Belief | None
    active_domains: list[str] | None


def standard_reply(reply: str) -> str:
    """Rename our placeholders to ones that every version of the standard scorer knows."""
    return re.sub(r"\[(\w+)\]", lambda match: f"[{_STANDARD_NAMES.get(match[1], match[1])}]", reply)


def standard_turn(reply: str, belief: Belief | None, active_domain: str | None) -> dict[str, Any]:
    """One item of a predictions file. With no belief it has no state, and is scored with the gold one."""
    turn: dict[str, Any] = {"response": standard_reply(reply)}
    if belief is not None:
        turn["state"] = {
            domain: {slot: _standard_value(slot, value) for slot, value in slots.items()}
            for domain, slots in belief.items()
        }
    turn["active_domains"] = [active_domain] if active_domain else []
    return turn


def read_predictions(path: Path) -> Predictions:
    """Read and check a `.json` or `.json.gz` file."""
    try:
        content = path.read_bytes()
        predictions = json.loads(gzip.decompress(content) if path.suffix == ".gz" else content)
        parse_predictions(predictions)
    except TodError as error:
        raise TodError(f"{path}: {error}") from error
    except (ValueError, EOFError, zlib.error, gzip.BadGzipFile, RecursionError) as error:
        raise TodError(
            f"{path} is not whole JSON ({error}). Pass a .json or .json.gz predictions file."
        ) from error
    except OSError as error:
        raise TodError(
            f"Can't read {path}: {error.strerror}. Pass the path of a predictions file."
        ) from error
    return predictions


def write_predictions(path: Path, predictions: Predictions) -> None:
    """Write a `.json` or `.json.gz` file."""
    content = json.dumps(predictions).encode()
    with atomic(path) as scratch:
        scratch.write_bytes(gzip.compress(content, mtime=0) if path.suffix == ".gz" else content)


def parse_predictions(predictions: object) -> dict[str, list[PredictedTurn]]:
    if not isinstance(predictions, dict) or not predictions:
        raise TodError(
            "The predictions hold no dialogues. They must be a JSON object like "
            '{"sng0073": [{"response": "the number is [phone]."}]}.'
        )
    parsed: dict[str, list[PredictedTurn]] = {}
    for name, turns in predictions.items():
        if dialogue_id(name) in parsed:
            raise TodError(f"Dialogue {name!r} is in the predictions twice. Keep one.")
        if not isinstance(turns, list):
            raise TodError(f"Dialogue {name!r} must be a list, with an item for each system turn.")
        parsed[dialogue_id(name)] = [_parse_turn(t, f"Turn {n} of {name!r}") for n, t in enumerate(turns, 1)]
    stateless = [
        (name, n) for name, turns in parsed.items() for n, t in enumerate(turns, 1) if t.state is None
    ]
    if 0 < len(stateless) < sum(map(len, parsed.values())):
        name, number = stateless[0]
        raise TodError(
            f'Turn {number} of {name!r} has no "state", but other turns do. '
            "Give every turn one ({} if it is empty), or none to be scored with the gold states."
        )
    return parsed


def _parse_turn(turn: object, where: str) -> PredictedTurn:
    if not isinstance(turn, dict) or not isinstance(turn.get("response"), str):
        raise TodError(f'{where} must be an object with a string under "response".')
    state, active = turn.get("state"), turn.get("active_domains")
    if state is not None and not (isinstance(state, dict) and all(map(_holds_slots, state.values()))):
        raise TodError(
            f'{where} has a malformed "state". Write it like {{"hotel": {{"stars": "4"}}}}, in strings.'
        )
    if active is not None and not (
        isinstance(active, list) and all(isinstance(name, str) for name in active)
    ):
        raise TodError(f'{where} has malformed "active_domains". Write them like ["hotel"].')
    return PredictedTurn(turn["response"], state, active)


def _holds_slots(slots: object) -> bool:
    return isinstance(slots, dict) and all(isinstance(value, str) for value in slots.values())


def _standard_value(slot: str, value: str) -> str:
    if slot in TIME_SLOTS and value != DONTCARE:
        # An unreadable time counts as minute 0. Writing that keeps another scorer from failing on it.
        time = normalize_value(slot, value)
        return time if CLOCK.fullmatch(time) else "00:00"
    # The one type that the table runs together and the standard's own normalizing misses.
    return "concerthall" if (slot, value) == ("type", "concert hall") else value
