"""The hardware and the versions that the figures depend on."""

import os
import platform
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

_PACKAGES = ("tod", "torch", "transformers", "ctranslate2", "llama-cpp-python")
_INSTRUCTIONS = ("avx2", "avx512f", "avx_vnni", "avx512_vnni", "avx512_bf16", "amx_bf16", "bf16", "i8mm")


def describe(threads: int) -> dict[str, str]:
    cpu, flags = _cpu_info(), _flags()
    described = {
        "CPU": cpu.get("model name") or platform.processor() or platform.machine(),
        "instructions": " ".join(flag for flag in _INSTRUCTIONS if flag in flags) or "unknown",
        "threads": str(threads),
        "memory": f"{os.sysconf('SC_PHYS_PAGES') * os.sysconf('SC_PAGE_SIZE') / 1e9:.0f} GB",
        "system": f"{platform.system()} {platform.machine()}",
        "Python": platform.python_version(),
    }
    for package in _PACKAGES:
        with suppress(PackageNotFoundError):
            described[package] = version(package)
    return described


def float_precision() -> str:
    """For the peers on torch. Where bf16 would be emulated, fp32 is many times as fast."""
    return "bf16" if {"avx512_bf16", "amx_bf16", "bf16"} & _flags() else "fp32"


def _flags() -> set[str]:
    cpu = _cpu_info()
    return set(cpu.get("flags", cpu.get("Features", "")).split())


def _cpu_info() -> dict[str, str]:
    path = Path("/proc/cpuinfo")
    pairs = (line.partition(":") for line in path.read_text().splitlines()) if path.exists() else ()
    return {key.strip(): value.strip() for key, _, value in pairs}
