import json
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from multiwoz import files
from tod.errors import TodError

VALUES = st.recursive(
    st.none() | st.integers() | st.floats(allow_nan=False) | st.text('a,:]}"\\ é'),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text("a]"), inner, max_size=3),
    max_leaves=5,
)


def written(folder, text):
    (folder / "data.json").write_text(text, encoding="utf-8")
    return files.files_at(folder / "data.json")[0]


@given(st.dictionaries(st.text('a:"'), VALUES, max_size=4), st.integers(2, 20), st.sampled_from([None, 2]))
def test_streamed_json_is_the_same_wherever_the_chunks_end(tmp_path_factory, content, chunk, indent):
    folder, values = tmp_path_factory.getbasetemp(), list(content.values())
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(files, "CHUNK", chunk)
        assert dict(written(folder, json.dumps(content, indent=indent)).members()) == content
        assert list(written(folder, json.dumps(values, indent=indent)).elements()) == values


@pytest.mark.parametrize("text", ["", "[", "[1", "[1,", "[1,]", "[,]", "[1 2]", "[1:2]", "[1}", "[1] [2]"])
def test_broken_json_is_called_damaged(tmp_path, text):
    with pytest.raises(TodError, match="damaged or cut short"):
        list(written(tmp_path, text).elements())


def test_memory_does_not_grow_with_the_file(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "CHUNK", 2**14)
    file = written(tmp_path, json.dumps([{"text": "hello " * 100}] * 5000))  # 3 MB
    tracemalloc.start()
    try:
        assert sum(1 for _ in file.elements()) == 5000
        file.checksum()
        assert tracemalloc.get_traced_memory()[1] < 300_000
    finally:
        tracemalloc.stop()
