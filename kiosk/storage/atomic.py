"""Writing files so that a power cut leaves the old version or the new one, never half of each."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import chain, count
from pathlib import Path
from uuid import uuid4

_IN_USE = (5, 32)  # Windows' errors for what is open in another program, or has something open inside it
_RETRY_SECONDS = 0.02


def write_atomically(path: Path, data: bytes, *, mode: int = 0o644, sync: bool = True) -> None:
    """On `OSError` the old file is untouched. Without `sync` it survives a kill, but not a power cut."""
    with (
        replacing(path, sync=sync) as temporary,
        os.fdopen(os.open(temporary, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode), "wb") as file,
    ):
        file.write(data)


@contextmanager
def replacing(path: Path, *, sync: bool = True) -> Iterator[Path]:
    """A temporary path, for a file too large for memory. It replaces `path` unless the block raises."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{path.name}.{uuid4().hex}.draft")
    try:
        yield temporary
        if sync:
            with temporary.open("ab") as file:
                os.fsync(file.fileno())
        retry_while_in_use(lambda: temporary.replace(path))
    finally:
        temporary.unlink(missing_ok=True)
    if sync:
        sync_folder(path.parent)


def rename(source: Path, target: Path) -> None:
    """For a folder too, whose files a kiosk or a virus scanner may be reading one after another."""
    retry_while_in_use(lambda: source.rename(target), seconds=10)


def retry_while_in_use(change: Callable[[], object], seconds: float = 1) -> None:
    """Windows does not move, replace or delete a file while anybody has it open. Others never wait."""
    deadline = time.monotonic() + seconds
    while True:
        try:
            change()
            return
        except OSError as error:
            if not is_in_use(error) or time.monotonic() > deadline:
                raise
        time.sleep(_RETRY_SECONDS)


def is_in_use(error: OSError) -> bool:
    return getattr(error, "winerror", None) in _IN_USE


def free_name(path: Path, pattern: str = "{path.stem}-old-{number}{path.suffix}") -> Path:
    """`path` if nothing is there, or else the first name of this pattern that is free."""
    numbered = (path.with_name(pattern.format(path=path, number=number)) for number in count(1))
    return next(name for name in chain([path], numbered) if not os.path.lexists(name))


def set_aside(path: Path) -> None:
    """Rename whatever is at `path`, to make room without deleting it."""
    if os.path.lexists(path):
        rename(path, free_name(path))


def sync_folder(folder: Path) -> None:
    """Make a rename inside `folder` durable, on systems that can."""
    if os.name != "posix":
        return
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
