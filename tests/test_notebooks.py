import json
from pathlib import Path


def test_the_stream_notebook_runs(tiny_archive, base, monkeypatch, capsys):
    monkeypatch.setenv("TOD_MULTIWOZ", str(tiny_archive))
    cells = json.loads((Path(__file__).parents[1] / "notebooks" / "stream.ipynb").read_bytes())["cells"]
    code = "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
    exec(code.replace('"openai-community/gpt2"', repr(base)), {})
    assert "update    * restaurant food chinese, area south" in capsys.readouterr().out
