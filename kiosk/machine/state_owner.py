"""Lets a command under sudo work in the state folder as the account that owns it."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

if sys.platform == "win32":

    @contextmanager
    def as_owner_of(state: Path) -> Iterator[None]:
        yield

else:

    @contextmanager
    def as_owner_of(state: Path) -> Iterator[None]:
        """What is written then stays the kiosk's to change, and no link there leads to a file of root's."""
        if os.geteuid() != 0 or not state.exists() or not (owner := state.stat()).st_uid:
            yield
            return
        with _acting_as(owner):
            if all(os.access(path, os.R_OK, effective_ids=True) for path in (os.__file__, __file__, state)):
                yield
                return
        try:  # this Python lies where only root can load it, so the files are handed over afterwards
            yield
        finally:
            for path in state.rglob("*"):
                with suppress(OSError):
                    if (found := path.lstat()).st_uid == 0 and (found.st_nlink == 1 or path.is_dir()):
                        os.lchown(path, owner.st_uid, owner.st_gid)

    @contextmanager
    def _acting_as(owner: os.stat_result) -> Iterator[None]:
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
