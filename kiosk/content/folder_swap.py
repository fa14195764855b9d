"""Replacing the content folder whole, so that a kill or a power cut leaves the old content or the new.

Beside a folder `content` there may be:

    .content.incoming   being copied; discarded after a kill
    .content.ready      complete and checked; after a kill the swap is finished
    content.previous    what was in use before

In the state folder, an empty or absent `content` stands for the packaged content.
"""

import shutil
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from kiosk.paths import PACKAGED_CONTENT
from kiosk.storage.atomic import sync_folder


class ContentSwap:
    """`flag` is the value of --content. The packaged content is never written to."""

    def __init__(self, flag: Path, state: Path) -> None:
        self.is_packaged = flag.resolve() == PACKAGED_CONTENT
        self.target = state / "content" if self.is_packaged else flag.resolve()
        beside, name = self.target.parent, self.target.name
        self.incoming = beside / f".{name}.incoming"
        self.previous = beside / f"{name}.previous"
        self._ready = beside / f".{name}.ready"

    def begin(self) -> None:
        """Prepare for new content, which is to be copied to `incoming`."""
        self.finish()
        self.abandon()
        self.target.mkdir(parents=True, exist_ok=True)

    def abandon(self) -> None:
        shutil.rmtree(self.incoming, ignore_errors=True)

    def adopt(self, folder: Path) -> None:
        """Put `incoming` or `previous` in use. What was in use becomes `previous`."""
        self.finish()
        folder.rename(self._ready)
        try:
            self.finish()
        except OSError:
            if self.target.exists() and self._ready.exists():  # refused, so it must not happen later either
                self._ready.rename(folder)
            raise

    def finish(self) -> None:
        """Every step is one rename, and can be resumed from wherever it stopped."""
        if not self._ready.is_dir():
            return
        discarded = f".{self.target.name}.discarded-"
        if self.target.exists():
            if self.previous.exists():
                # A new name each time: files that another account put there may not be ours to remove.
                self.previous.rename(self.target.with_name(f"{discarded}{uuid4().hex}"))
            self.target.rename(self.previous)
        self._ready.rename(self.target)
        sync_folder(self.target.parent)
        for folder in self.target.parent.iterdir():
            if folder.name.startswith(discarded):
                shutil.rmtree(folder, ignore_errors=True)


def content_folder(flag: Path, state: Path) -> Path:
    """The folder that the kiosk should show and watch. Call it at the start: it finishes a cut-off swap."""
    with suppress(OSError):
        ContentSwap(flag, state).finish()
    return peek_content_folder(flag, state)


def peek_content_folder(flag: Path, state: Path) -> Path:
    """As `content_folder`, but it changes nothing."""
    swap = ContentSwap(flag, state)
    with suppress(OSError):
        if swap.is_packaged and any(swap.target.iterdir()):
            return swap.target
    return flag
