"""Strangers share a server, so a booking opens only with its phone number, and wrong tries are counted."""

from collections import deque
from collections.abc import Callable, Collection

from tod.booking.recall import Gate, proves
from tod.serving.errors import Refusal
from tod.serving.limits import Limits

_HOUR = 3600


class Guesses:
    """A guess is a reference with a phone number. References that don't exist count like those that do."""

    def __init__(self, limits: Limits, clock: Callable[[], float]) -> None:
        self._limits, self._clock = limits, clock
        self._recent: deque[tuple[float, str]] = deque()

    def gate(self) -> Gate:
        """For one conversation."""
        wrong: set[tuple[str, str]] = set()

        def opens(reference: str, recorded: Collection[str], phones: Collection[str]) -> bool:
            # A request that lacked its proof is read again with each later message. That is no new guess.
            untried = [phone for phone in set(phones) if (reference, phone) not in wrong]
            if not untried:
                return False
            if len(wrong) >= self._limits.guesses_a_conversation or self._exhausted(reference):
                raise Refusal(429, "guesses", "Too many wrong references or phone numbers. Ask the staff.")
            if proves(recorded, untried):
                return True
            wrong.update((reference, phone) for phone in untried)
            self._recent.extend([(self._clock(), reference)] * len(untried))
            return False

        return opens

    def _exhausted(self, reference: str) -> bool:
        recent, limits = self._recent, self._limits
        while recent and self._clock() - recent[0][0] >= _HOUR:
            recent.popleft()
        own = sum(each == reference for _, each in recent)
        return own >= limits.guesses_a_reference or len(recent) >= limits.guesses_in_all
