"""Handing freed memory back to the system."""

import ctypes
from contextlib import suppress


def give_back() -> None:
    """glibc keeps what pictures and graphics drivers free, which soon comes to 60 MiB."""
    with suppress(OSError, AttributeError, TypeError):
        ctypes.CDLL(None).malloc_trim(0)
