"""Which prefix to cache at each turn, for a cache that can only be rebuilt from the first token."""

from collections.abc import Iterator

from benchmarks.work import Dialogue, Tokens, shared_length


def static_prefixes(dialogue: Dialogue) -> Iterator[Tokens]:
    """A prefix is kept while its turn's stages read fewer tokens after it than a new one would cost."""
    static: Tokens = ()
    for turn in dialogue:
        shared = turn[0].prompt[:-1] if turn else static
        for stage in turn:
            shared = shared[: shared_length(shared, stage.prompt[:-1])]
        if shared[: len(static)] != static or len(turn) * (len(shared) - len(static)) > len(shared):
            static = shared
        yield static
