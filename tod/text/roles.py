"""The kinds of line in a stream, and who speaks each."""

from enum import IntEnum


class Speaker(IntEnum):
    """A token's row in the speaker embedding."""

    USER = 0
    SYSTEM = 1
    STATE = 2


class Role(IntEnum):
    """A kind of line. Its marker is the token `vocab_size + role`, which no text can produce."""

    USER = 0
    UPDATE = 1
    BELIEF = 2
    DATABASE = 3
    PLAN = 4
    OUTCOME = 5
    SYSTEM = 6
    RECAP = 7

    @property
    def speaker(self) -> Speaker:
        return Speaker.__members__.get(self.name, Speaker.STATE)
