"""Lets a command under sudo work in the state folder as the account that owns it."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def as_owner_of(state: Path) -> Iterator[None]:
    """What is written then stays the kiosk's to change, and no link there leads to a file of root's."""
    if (
        sys.platform == "win32"
        or os.geteuid() != 0
        or not state.exists()
        or not (owner := state.stat()).st_uid
    ):
        yield
        return
    group, groups = os.getegid(), os.getgroups()
    os.setgroups([])
    os.setegid(owner.st_gid)
    os.seteuid(owner.st_uid)
    try:
        yield
    finally:
        os.seteuid(0)
        os.setegid(group)
        os.setgroups(groups)
