"""Each contestant runs in a process of its own, so that no two share a thread pool or memory.

This process never imports tod, which would put its own settings into every child's environment.
"""

import os
import pickle
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import Any

from benchmarks.options import Options

_ERROR_LINES = 15


class Failure(Exception):
    """A contestant's process ended with an error."""


@dataclass(frozen=True)
class Finished:
    launched: float
    """By `time.time`, the clock that processes share."""
    seconds: float
    peak_gb: float
    """Peak resident memory, in 10^9 bytes."""
    value: Any = None


def call(options: Options, function: str, *arguments: Any, env: Mapping[str, str] | None = None) -> Finished:
    """Call a function of this package, named like "ours.live", in a fresh Python."""
    with TemporaryDirectory() as folder:
        exchange = Path(folder) / "call.pickle"
        exchange.write_bytes(pickle.dumps(arguments))
        command = [sys.executable, "-m", "benchmarks.worker", function, str(exchange)]
        return replace(launch(options, function, command, env), value=pickle.loads(exchange.read_bytes()))


def launch(
    options: Options, name: str, command: Sequence[str], env: Mapping[str, str] | None = None
) -> Finished:
    """Run a command on the CPU with the agreed threads. What it prints is shown only if it fails."""
    threads = dict.fromkeys(("OMP_NUM_THREADS", "MKL_NUM_THREADS"), str(options.threads))
    path = os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), str(Path(__file__).parents[1])]))
    environment = {**os.environ, **threads, "CUDA_VISIBLE_DEVICES": "", "PYTHONPATH": path, **(env or {})}
    print(f"  {name}...", file=sys.stderr, flush=True)
    with TemporaryFile() as log:
        launched, started = time.time(), time.perf_counter()
        child = subprocess.Popen(command, env=environment, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - started
        child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode:
            log.seek(0)
            ending = log.read().decode(errors="replace").splitlines()[-_ERROR_LINES:]
            raise Failure("\n".join([f"{name} failed with status {child.returncode}:", *ending]))
    return Finished(launched, seconds, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e9)
