import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, cwd=ROOT)


def test_only_the_commands_know_multiwoz():
    files = (ROOT / "tod").rglob("*.py")
    importers = [f for f in files if re.search(r"^\s*(from|import) multiwoz", f.read_text(), re.MULTILINE)]
    assert {file.parent.name for file in importers} == {"commands"}


@pytest.mark.parametrize("method", ["faq", "dialoglm", "voices"])
def test_the_core_imports_no_later_method(method):
    files = [f for f in (ROOT / "tod").glob("*/**/*.py") if ROOT / "tod" / method not in f.parents]
    importers = [
        f for f in files if re.search(rf"^\s*(from|import) tod\.{method}\b", f.read_text(), re.MULTILINE)
    ]
    assert {file.parent.name for file in importers} == {"commands"}


def test_help_imports_nothing_heavy():
    done = python("import sys, tod.commands; print({'torch', 'numpy', 'pydantic'} & set(sys.modules))")
    assert done.stdout == "set()\n"


def test_a_prepared_corpus_needs_neither_spacy_nor_datasets(corpus, tiny_archive, base, tmp_path):
    corpus.scripts("train"), corpus.scripts("test")
    data, out = ["--data", str(tiny_archive)], str(tmp_path)
    done = python(
        "import sys; sys.modules.update(spacy=None, datasets=None); from tod.commands import app\n"
        f"app({['train', '--out', out, '--base', base, '--fraction', '0.2', *data]}, standalone_mode=False)\n"
        f"app({['evaluate', '--model', out, '--limit', '1', '--decoding', 'greedy', *data]})"
    )
    assert "Combined" in done.stdout, done.stderr


def test_decoding_needs_no_transformers():
    done = python(
        "import sys, tod.agent.agent, tod.faq.answering; print({'transformers', 'peft'} & set(sys.modules))"
    )
    assert done.stdout == "set()\n"
