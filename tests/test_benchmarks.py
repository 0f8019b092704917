import json
import os
import subprocess
import sys
from itertools import groupby
from pathlib import Path
from types import SimpleNamespace

import pytest

ROOT = Path(__file__).parents[1]
sys.path.append(str(ROOT))  # The benchmarks are not installed with the package.

from benchmarks import arithmetic, ours, peers, process, report, sampling, work  # noqa: E402
from benchmarks.__main__ import main  # noqa: E402
from benchmarks.options import Options  # noqa: E402
from benchmarks.peers import double_heads, generate  # noqa: E402
from benchmarks.peers.prefixes import static_prefixes  # noqa: E402
from benchmarks.work import Stage  # noqa: E402
from tod.text.roles import Role  # noqa: E402


@pytest.fixture(scope="module")
def options(trained, tiny_archive):
    return Options(trained, tiny_archive, repeats=2, train_dialogues=12, conversations=2, late_turn=5)


@pytest.fixture(scope="module")
def setup(options):
    return ours.setup(options)


@pytest.fixture(scope="module")
def dialogues(options, setup):
    return ours.batch(options, setup)[1]


def test_recording_notes_each_stage_and_leaves_the_job_as_it_was():
    def job():
        tokens = [5, 101]
        first = yield SimpleNamespace(tokens=tokens)
        tokens += [*first, 102]
        return first, (yield SimpleNamespace(tokens=tokens))

    turn = []
    wrapped = work.recorded(job(), turn, words=100)
    assert next(wrapped).tokens == [5, 101]
    assert wrapped.send([7, 8]).tokens == [5, 101, 7, 8, 102]
    with pytest.raises(StopIteration) as finished:
        wrapped.send([])
    assert finished.value.value == ([7, 8], [])
    assert turn == [Stage((5, 1), (7, 8)), Stage((5, 1, 7, 8, 2), ())]
    assert [stage.outputs for stage in turn] == [3, 1]


def test_peers_get_every_stage_of_every_turn(dialogues, corpus, setup):
    assert sorted(map(len, dialogues)) == sorted(len(script.turns) for script in corpus.scripts("test"))
    turns = [[stage.kind for stage in turn] for dialogue in dialogues for turn in dialogue]
    # An update or a reply may be decoded again.
    assert {tuple(kind for kind, _ in groupby(turn)) for turn in turns} == {
        (Role.UPDATE, Role.PLAN, Role.SYSTEM)
    }
    assert any(len(turn) > 3 for turn in turns)
    assert all(max(stage.prompt + stage.written) < setup.words for stage in work.stages(dialogues))


def test_generate_writes_as_many_tokens_as_we_did(dialogues, setup):
    model, turn = generate.load(setup), dialogues[0][0]
    for stage in turn:
        assert generate.generate(model, [stage]).shape == (1, stage.outputs)
    assert generate.generate(model, turn).shape == (len(turn), max(stage.outputs for stage in turn))


def test_a_live_conversation_is_timed_and_recorded_by_turn(options, setup):
    seconds, dialogues = ours.live(options, setup, ours.conversations(options))
    assert list(map(len, seconds)) == list(map(len, dialogues)) == [5, 5]
    for first, second, *_ in dialogues:
        assert second[0].prompt[: len(first[-1].prompt)] == first[-1].prompt


def test_joined_conversations_end_with_the_messages_that_open_them():
    assert sampling.joined(["abc", "de", "fghij"], count=2, turns=6) == [[*"abcdfg"], [*"fghiab"]]


def test_a_spread_keeps_the_mix():
    assert sampling.spread(range(90), 3) == [15, 45, 75]
    assert sampling.spread([1, 2], 5) == [1, 2]


def test_sampled_batches_stand_for_all_the_stages():
    stages = [Stage((9,) * length + (kind,), ()) for length in range(240, 0, -1) for kind in (1, 4)]
    sample = sampling.sample_batches(stages, size=8, count=3)
    assert [[stage.kind for stage in batch.stages] for batch in sample] == [[1] * 8] * 3 + [[4] * 8] * 3
    assert {len(batch.stages[-1].prompt) - len(batch.stages[0].prompt) for batch in sample} == {7}
    scaled = sum(batch.weight * len(stage.prompt) for batch in sample for stage in batch.stages)
    assert scaled == pytest.approx(sum(len(stage.prompt) for stage in stages))
    assert {batch.weight for batch in sampling.sample_batches(stages, size=8, count=30)} == {1}


def test_a_cached_prefix_is_rebuilt_only_when_that_pays_or_the_stream_restarts():
    def turn(length, token=9):
        return [Stage((token,) * (length + 5 * i) + (i,), ()) for i in range(3)]

    dialogue = [turn(100), turn(120), turn(200), turn(50, token=8)]
    assert list(static_prefixes(dialogue)) == [(9,) * 100, (9,) * 100, (9,) * 200, (8,) * 50]


def test_both_sides_train_on_the_same_turns(options, setup, corpus):
    steps, turns = ours.train(options, setup)
    assert len(turns) == sum(len(script.turns) for script in corpus.scripts("train"))
    assert len(turns) <= sum(step.turns for step in steps) <= 2 * len(turns)
    assert all(step.operations > 0 for step in steps)

    given = double_heads.inputs(turns[:2])
    assert given["input_ids"].shape == (2, 2, max(turn.length for turn in turns[:2]))
    assert (given["labels"][:, 0] < 0).all()
    assert tuple(token for token in given["labels"][1, 1].tolist() if token >= 0) == turns[1].candidates[-1]
    assert len(double_heads.train(setup, [turns[:2]])) == 1


def test_useful_operations():
    assert arithmetic.visible_pairs(3, before=10) == 11 + 12 + 13
    network = arithmetic.Network(layers=12, width=768, rank=0, outputs=0)
    assert network.training_operations(tokens=1, pairs=0, targets=0) == 4 * 84_934_656  # GPT-2's matrices


@pytest.mark.parametrize(
    ("row", "ratio", "met"),
    [
        (report.Row("", 30, report.RATE, at_least=20, peer="a", theirs=1), 30, True),
        (report.Row("", 200, "ms", at_least=4, peer="a", theirs=600), 3, False),
        (report.Row("", 200, "ms", at_least=4, peer="a"), None, None),
        (report.Row("", 2.5, "s", at_most=2), None, False),
    ],
)
def test_a_row_is_judged_by_its_ratio_if_it_has_a_peer(row, ratio, met):
    assert (row.ratio, row.met) == (ratio, met)


def test_a_missing_peer_is_skipped_with_how_to_install_it():
    section = report.Section([report.Row("a turn", 200, "ms", at_least=4, peer="Absent")])
    assert not peers.Peer("Absent", "absent", ("no_such_module",)).installed(section)
    assert "| skipped" in report.table(section)
    assert "pip install -r benchmarks/requirements.txt" in report.table(section)


def test_a_failed_process_shows_its_error(options):
    with pytest.raises(process.Failure, match="out of luck"):
        process.launch(options, "a peer", [sys.executable, "-c", "raise SystemExit('out of luck')"])


def test_neither_the_runner_nor_a_peer_takes_on_tods_environment():
    code = "import sys, benchmarks.__main__, benchmarks.peers.conversion; print('tod' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True) == "False\n"


def test_the_command_prints_and_saves_its_figures(options, tmp_path, capsys):
    given = [f"--model={options.model}", f"--data={options.data}", f"--json={tmp_path / 'out.json'}"]
    assert main([*given, "--only=scoring", "--repeats=1"]) == 0
    assert "| scoring 1,000 dialogues |" in capsys.readouterr().out
    saved = json.loads((tmp_path / "out.json").read_bytes())
    assert [row["at_most"] for row in saved["sections"]["scoring"]["rows"]] == [3]
    assert "torch" in saved["machine"]


@pytest.mark.parametrize("bad", ["--only=speed", "--repeats=0", "--late-turn=3", f"--json={os.curdir}"])
def test_bad_options_are_refused(bad, capsys):
    with pytest.raises(SystemExit):
        main(["--model=model", "--data=data", bad])
    assert bad.partition("=")[0] in capsys.readouterr().err.splitlines()[-1]
