"""Has the C allocator reuse the memory of large arrays."""

import ctypes
import sys

_TRIM_THRESHOLD, _MMAP_MAX = -1, -4  # as in glibc's malloc.h


def reuse_freed_memory() -> None:
    """glibc maps each large array afresh, and the page faults took a quarter of an analysis."""
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_MMAP_MAX, 0)
        mallopt(_TRIM_THRESHOLD, 2**31 - 1)
