"""The device to run on, and the best precision that it really has."""

import platform

import torch

from tod.errors import TodError

Device = torch.device | str | None


def choose_device(wanted: Device = None) -> torch.device:
    """The device asked for, else the first there is of CUDA, MPS and the CPU."""
    counts = {"cuda": torch.cuda.device_count(), "mps": int(torch.backends.mps.is_available()), "cpu": 1}
    present = [kind for kind, count in counts.items() if count]
    refusal = TodError(f"There is no device '{wanted}' here. Use {' or '.join(present)}.")
    try:
        device = torch.device(wanted or present[0])
    except RuntimeError:
        raise refusal from None
    if (device.index or 0) >= counts.get(device.type, 0):
        raise refusal
    return device


def best_dtype(device: torch.device) -> torch.dtype:
    """bf16 where the hardware has instructions for it. Emulated, it is slower than fp32."""
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = device.type == "cpu" and _cpu_has_bf16()
    return torch.bfloat16 if native else torch.float32


def _cpu_has_bf16() -> bool:
    if not (torch.backends.mkldnn.is_available() and torch.ops.mkldnn._is_mkldnn_bf16_supported()):
        return False
    # On x86, oneDNN also says yes where it would only emulate bf16.
    return platform.machine() == "aarch64" or torch.cpu._is_avx512_bf16_supported()


def has_int8(device: torch.device) -> bool:
    """Whether oneDNN has int8 products for it, as for x86 from AVX2 on. They may not be exact."""
    return device.type == "cpu" and torch.backends.mkldnn.is_available() and torch.cpu._is_avx2_supported()
