"""How much a server takes on."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    conversations: int = 1000
    queue: int = 128
    """Requests that wait for a seat in the batch."""
    idle_minutes: float = 30
    body_bytes: int = 32 * 1024
    """Room for the longest message with its characters escaped."""
    guesses_a_conversation: int = 5
    guesses_a_reference: int = 10
    """In an hour, by all conversations together."""
    guesses_in_all: int = 1000
    """In an hour."""
