"""Tunes malloc to return freed memory: glibc would keep some 60 MiB that pictures and the driver have freed.

With another C library these do nothing.
"""

import ctypes
from contextlib import suppress

_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8  # from malloc.h


def share_among_threads() -> None:
    """Call it before any thread starts. Each would get its own heap, whose last MiB never go back."""
    _call("mallopt", _ARENA_MAX, 1)


def keep_large_blocks_apart() -> None:
    """A picture's pixels then return to the system the moment that they are freed."""
    _call("mallopt", _MMAP_THRESHOLD, 2**18)
    _call("mallopt", _TRIM_THRESHOLD, 2**23)


def trim_heap() -> None:
    """The small blocks too. It takes a millisecond or two."""
    _call("malloc_trim", 0)


def _call(function: str, *arguments: int) -> None:
    with suppress(OSError, AttributeError, TypeError):
        getattr(ctypes.CDLL(None), function)(*arguments)
