"""Guess which domain each turn is about from how the state changes, for files that don't say."""

from collections.abc import Iterator, Sequence

from tod.domain.dialogue import Belief


def estimate_active_domains(states: Sequence[Belief]) -> Iterator[tuple[str, ...]]:
    current = None
    before: Belief = {}
    changed_before: list[str] = []
    for state in states:
        changed = [name for name, slots in state.items() if slots.items() - before.get(name, {}).items()]
        if changed and current not in changed:
            current = max(changed, key=lambda name: len(state[name]))
        elif not changed and len(changed_before) > 1:
            # The user raised several domains at once, and the system is presumed to turn to the next.
            current = next((name for name in changed_before if name in state and name != current), current)
        before, changed_before = state, changed
        yield (current,) if current else ()
