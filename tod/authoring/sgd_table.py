"""The table behind a service, pieced together from the results that its dialogues were shown."""

from collections.abc import Collection, Iterable
from itertools import pairwise

from tod.authoring.sgd import Service
from tod.domain.transcripts import SPLITS

_Result = frozenset[tuple[str, str]]


def gather_rows(service: Service, details: Collection[str]) -> list[dict[str, str]]:
    """Each distinct result, without the `details` that only echo a call."""
    searches = [
        [
            frozenset(item for item in result.items() if item[0] not in details and item[1])
            for result in results
        ]
        for frame in service.frames(*SPLITS)
        if (results := frame.get("service_results"))
    ]
    fullest = _fullest(result for results in searches for result in results)
    return [dict(row) for row in _ordered([[fullest[each] for each in own] for own in searches]) if row]


def _fullest(results: Iterable[_Result]) -> dict[_Result, _Result]:
    """For each result, the row with the most columns that agrees with it."""
    distinct = sorted(dict.fromkeys(results), key=len, reverse=True)
    layouts = {frozenset(dict(result)) for result in distinct}
    fullest: dict[_Result, _Result] = {}
    for row in distinct:
        if row not in fullest:
            for layout in layouts:
                fullest.setdefault(frozenset(item for item in row if item[0] in layout), row)
    return fullest


def _ordered(searches: list[list[_Result]]) -> list[_Result]:
    """Each row after those that a search showed before it, so that the first offer is the same."""
    earlier: dict[_Result, list[_Result]] = {row: [] for rows in searches for row in rows}
    for rows in searches:
        for before, row in pairwise(rows):
            earlier[row].append(before)
    ordered: dict[_Result, None] = {}
    seen = set()
    waiting = list(earlier)[::-1]
    while waiting:
        row = waiting[-1]
        if row in seen:
            ordered[waiting.pop()] = None
        else:
            seen.add(row)
            waiting += [before for before in earlier[row][::-1] if before not in seen]
    return list(ordered)
