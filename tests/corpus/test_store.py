from tod.corpus import store
from tod.domain.dialogue import Dialogue, Turn
from tod.domain.table import Domain


def test_the_cache_is_keyed_by_content_tables_and_code(domains, monkeypatch):
    reads = []

    def dialogues():
        reads.append(1)
        return [Dialogue(name, (Turn("Hi", "Hello", {}),)) for name in "abc"] + [Dialogue("empty", ())]

    scripts = store.prepare(dialogues, domains, "first")
    assert [script.id for script in scripts] == ["a", "b", "c"]
    assert store.prepare(dialogues, domains, "first")[1:] == scripts[1:]
    assert len(reads) == 1

    store.prepare(dialogues, domains, "second")
    fewer = Domain(domains["hotel"].schema, [row.cells for row in domains["hotel"].rows[1:]])
    store.prepare(dialogues, {**domains, "hotel": fewer}, "first")
    monkeypatch.setattr(store, "code_version", lambda *packages: "edited")
    store.prepare(dialogues, domains, "first")
    assert len(reads) == 4


def test_the_code_version_follows_the_source(tmp_path):
    (tmp_path / "a.py").write_text("x = 1")
    before = store.code_version(tmp_path)
    (tmp_path / "a.py").write_text("x = 2")
    assert store.code_version(tmp_path) != before


def test_a_script_is_found_by_its_id_and_not_by_its_words(domains):
    dialogues = [Dialogue("a", (Turn("b", "c", {}),)), Dialogue("b", (Turn("Hi", "Hello", {}),))]
    scripts = store.prepare(lambda: dialogues, domains, "found")
    assert (scripts.find("b"), scripts.find("c")) == (scripts[1], None)
