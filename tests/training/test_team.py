"""Two CPU processes on loopback, started by the real launchers."""

import json
import os
import socket
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest
import torch
from fixtures.made_up_streams import MadeUpSource

from tod.errors import TodError
from tod.model.bundle import MODEL, read_record, read_tensors
from tod.training import run, team
from tod.training.packing import passes
from tod.training.settings import Settings
from tod.training.team import Team

ROOT = Path(__file__).parents[2]
# oneDNN then offers no bf16, whose rounding would hide a small error.
FP32 = {"ONEDNN_MAX_CPU_ISA": "AVX2"}
LAUNCHERS = {
    "torchrun": "torch.distributed.run --nproc-per-node 2 --master-addr 127.0.0.1 --master-port",
    "accelerate": "accelerate.commands.launch --multi_gpu --num_processes 2 --num_machines 1 "
    "--main_process_ip 127.0.0.1 --main_process_port",
}


def launch(launcher, *arguments, **environment):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", *LAUNCHERS[launcher].split(), *map(str, (port, *arguments))]
    loopback = {"GLOO_SOCKET_IFNAME": "lo0" if sys.platform == "darwin" else "lo"}
    with subprocess.Popen(
        command,
        env=os.environ | loopback | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            out, err = process.communicate(timeout=180)
        finally:
            process.terminate()  # unlike a kill, this lets the launcher end its processes
    return subprocess.CompletedProcess(command, process.returncode, out, err)


def weights(folder):
    return read_tensors(folder / MODEL, read_record(folder / MODEL))


@pytest.fixture(scope="module")
def folder(base, tmp_path_factory):
    folder = tmp_path_factory.mktemp("team")
    done = launch("torchrun", ROOT / "tests/fixtures/team_worker.py", base, folder, **FP32)
    assert done.returncode == 0, done.stderr
    return folder


@pytest.fixture(scope="module")
def outcomes(folder):
    """For each scenario, how it ended in the first process and in the second."""
    first, second = (json.loads((folder / f"{rank}.json").read_text()) for rank in range(2))
    return {name: (first[name], second[name]) for name in first}


@pytest.mark.parametrize("name", ["fast", "paper", "idle"])
def test_two_processes_give_the_losses_and_weights_of_one(name, folder, outcomes, tmp_path, monkeypatch):
    """In "idle" a step has one dialogue, so the second process never gets any."""
    first, second = outcomes[name]
    if first["precision"] == "fp32":
        monkeypatch.setattr("tod.training.runner.best_dtype", lambda device: torch.float32)
    settings = Settings(**read_record(folder / name / MODEL)["settings"])
    alone = run.train(settings, MadeUpSource(), tmp_path, device="cpu")
    assert first == second
    assert (first["processes"], first["steps"], first["turns"]) == (2, alone["steps"], alone["turns"])
    assert first["losses"] == pytest.approx(alone["losses"], abs=2e-4)
    # Adam scales even a gradient that is only rounding noise up to a step of about the learning rate.
    torch.testing.assert_close(
        weights(folder / name), weights(tmp_path), rtol=0, atol=settings.learning_rate / 4
    )


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_a_signal_to_one_stops_both_and_resuming_equals_an_unbroken_run(name, folder, outcomes):
    assert outcomes[name] == ("KeyboardInterrupt()",) * 2
    torch.testing.assert_close(weights(folder / name), weights(folder / "fast"), rtol=0, atol=0)


def test_one_process_can_resume_the_run_of_two(folder, outcomes):
    settings = Settings(**read_record(folder / "fast" / MODEL)["settings"])
    source = MadeUpSource()
    alone = run.train(settings, source, folder / "left", device="cpu", resume=True)
    assert (alone["processes"], alone["turns"]) == (1, outcomes["fast"][0]["turns"])
    assert len(source.drawn) < 1.5 * len(source) + len(source)  # fewer than a whole run and its drafts


def test_the_slowest_clock_counts_for_all(outcomes):
    assert [(each["steps"], each["seconds"]) for each in outcomes["minutes"]] == [(3, 60)] * 2


def test_an_error_in_one_is_an_error_in_both(outcomes):
    assert all("finished model" in each for each in outcomes["finished"])
    assert all("ZeroDivisionError" in each for each in outcomes["crash"])
    assert all("differ in their data" in each for each in outcomes["other data"])


def test_only_the_first_writes_and_it_prepares_first(folder, outcomes):
    assert not (folder / "elsewhere").exists()
    assert outcomes["found the cache"] == (False, True)


def test_any_module_starts_from_the_first_ones_weights(outcomes):
    first, second = outcomes["points"]
    assert first == second == [pytest.approx(2, abs=0.05), 0]


def test_the_command_under_accelerate_prepares_and_prints_once(base, tiny_archive, tmp_path):
    options = ["--data", tiny_archive, "--base", base, "--out", tmp_path / "out", "--device", "cpu", "--json"]
    done = launch("accelerate", ROOT / "cli.py", "train", *options, TOD_CACHE=str(tmp_path / "cache"))
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout)["processes"] == 2
    assert done.stderr.count("Preparing the dialogues") == done.stderr.count("100%  step") == 1


def test_the_command_under_torchrun_reports_a_mistake_once(tmp_path):
    done = launch("torchrun", ROOT / "cli.py", "train", "--out", tmp_path, "--device", "cpu", "--resume")
    assert done.returncode
    assert done.stderr.count("There is no run to resume") == 1


def test_shares_are_balanced_and_keep_their_order():
    assert [Team(2, rank).share([3, 9, 1, 5], int) for rank in range(2)] == [[9], [3, 1, 5]]
    assert [Team(3, rank).share([3, 9], int) for rank in range(3)] == [[9], [3], []]
    assert Team().share([3, 9, 1], int) == [3, 9, 1]
    assert passes([], torch.device("cuda")) == []


@pytest.mark.parametrize(("device", "message"), [("cuda:0", "can't share"), (None, "2 processes here for 1")])
def test_each_process_needs_a_gpu_of_its_own(device, message, monkeypatch):
    for name, value in {"LOCAL_RANK": "0", "WORLD_SIZE": "2", "LOCAL_WORLD_SIZE": "2"}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 1)
    with pytest.raises(TodError, match=message):
        team.join(device)


@pytest.mark.parametrize(("given", "threads"), [("1", [4]), ("3", [])])
def test_the_launchers_single_thread_becomes_a_share_of_the_cores(given, threads, monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", given)
    monkeypatch.setattr("accelerate.PartialState", Mock())
    monkeypatch.setattr(team, "_cores", lambda: 8)
    monkeypatch.setattr(torch, "set_num_threads", (chosen := []).append)
    team._connect.__wrapped__(cpu=True, neighbours=2)
    assert chosen == threads
