"""Where tensors on the CPU get their memory."""

import ctypes
import mmap
import platform
from functools import cache

_TRIM_THRESHOLD, _MMAP_THRESHOLD, _MMAP_MAX = -1, -3, -4  # from malloc.h
_USUAL_MMAP_MAX = 65536
_HUGE_BYTES = 2**31


@cache
def tune_heap() -> None:
    """Have glibc keep freed tensors' pages, which it would fault in again each pass, and use huge pages.

    A pass streams every weight, and on pages of 4 kB the CPU spends much of it translating addresses.
    """
    if platform.libc_ver()[0] != "glibc":
        return
    libc = ctypes.CDLL(None)
    libc.malloc.restype = ctypes.c_void_p
    libc.mallopt(_TRIM_THRESHOLD, -1)
    libc.mallopt(_MMAP_THRESHOLD, 32 * 2**20)

    # Grow the heap by a block that is never written, and so costs nothing. Later tensors are cut from it.
    libc.mallopt(_MMAP_MAX, 0)
    if block := libc.malloc(ctypes.c_size_t(_HUGE_BYTES)):
        page = ctypes.c_void_p(block - block % mmap.PAGESIZE)
        libc.madvise(page, ctypes.c_size_t(_HUGE_BYTES), mmap.MADV_HUGEPAGE)
        libc.free(ctypes.c_void_p(block))
    libc.mallopt(_MMAP_MAX, _USUAL_MMAP_MAX)
