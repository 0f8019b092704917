import itertools

import pytest

from tod.corpus.workers import mapped
from tod.errors import TodError


@pytest.mark.parametrize("count", [0, 64, 65, 1000])
def test_results_keep_their_order(count):
    assert list(mapped(lambda n: str(n * n), range(count))) == [str(n * n) for n in range(count)]


def test_items_are_read_only_a_little_ahead():
    items = itertools.count()
    assert list(itertools.islice(mapped(str, items), 200))[-1] == "199"
    assert next(items) < 2000


def test_a_workers_error_reaches_the_caller():
    def refuse(n):
        if n == 300:
            raise TodError("Dialogue 300 is damaged.")
        return ""

    with pytest.raises(TodError, match="300 is damaged"):
        list(mapped(refuse, range(500)))
