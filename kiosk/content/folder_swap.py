"""Which content is in force, and replacing it whole, so that a kill leaves the old content or the new.

Beside a folder `content` there may be:

    .content.incoming     being copied; discarded after a kill
    .content.ready        complete and checked; after a kill the swap is finished
    content.previous      what was in use before
    content-old-N         what was in use before that, if it holds anything that we did not put there
    .content-swaps.json   the name of the previous folder, and the fingerprints of those that may be deleted
"""

import os
import shutil
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import uuid4

from kiosk.content.listing import TEXT_TYPES, split
from kiosk.paths import PACKAGED_CONTENT
from kiosk.storage.atomic import free_name, rename, sync_folder, write_atomically
from kiosk.storage.copying import copy_file, copy_tree, link_or_copy
from kiosk.storage.file_stamp import short_hash
from kiosk.storage.state_file import StateFile, encode


class ContentSwap:
    """`flag` is the value of --content. The packaged content is never written to."""

    def __init__(self, flag: Path, state: Path) -> None:
        self._flag, self.is_packaged = flag, flag.resolve() == PACKAGED_CONTENT
        own = state / "content"
        if os.path.islink(own):  # noqa: PTH114 - this one never raises
            own = own.resolve()
        self.target = own if self.is_packaged else flag.resolve()
        beside, name = self.target.parent, self.target.name
        self.incoming, self._ready = beside / f".{name}.incoming", beside / f".{name}.ready"
        self._record = beside / f".{name}-swaps.json"
        self._is_in_state = beside.resolve() == state.resolve()

    def in_force(self) -> Path:
        """In the state folder, an empty or absent `content` stands for the packaged content."""
        if not (self.is_packaged and os.path.isdir(self.target)):  # noqa: PTH112 - this one never raises
            return self._flag
        with suppress(OSError):
            if all(path.name.startswith(".") for path in self.target.iterdir()):
                return self._flag
        return self.target

    @property
    def previous(self) -> Path:
        return self.target.with_name(self._read_record()[0] or f"{self.target.name}.previous")

    @contextmanager
    def replacing(self) -> Iterator[Path]:
        """An empty folder to fill. It is put in use unless the block raises."""
        self.finish()
        shutil.rmtree(self.incoming, ignore_errors=True)
        self.incoming.mkdir(parents=True)
        try:
            yield self.incoming
            self.target.mkdir(exist_ok=True)
            self.adopt(self.incoming)
        finally:
            shutil.rmtree(self.incoming, ignore_errors=True)

    def copy_unchanged(self, changed: Collection[str]) -> None:
        """Fill `incoming` with all of `target` but the files of those names. Media are linked, not copied."""
        source = self.target.resolve()
        places = [place for name in changed for place in (source / name, (source / name).resolve())]

        def is_kept_link(path: Path) -> bool:
            ends = (path, path.resolve()) if path.is_symlink() else ()
            return bool(ends) and not any(place.is_relative_to(end) for place in places for end in ends)

        def skip(path: Path) -> bool:
            """The swap moves what is hidden at the top. A link is made here."""
            name = path.relative_to(source).as_posix()
            if name in changed or name.startswith("."):
                return True
            if is_link := is_kept_link(path):
                (self.incoming / name).symlink_to(path.readlink(), path.is_dir())
            return is_link or not path.exists()

        def copy(file: Path, target: Path) -> None:
            if split(file.name)[1] in TEXT_TYPES:
                copy_file(file, target)
                shutil.copystat(file, target)
            else:
                link_or_copy(file, target)

        copy_tree(source, self.incoming, skip, copy)

    def allow_deleting(self, folder: Path) -> None:
        """All in `folder` is a copy of what lies elsewhere. That holds until anything in it changes."""
        name, deletable = self._read_record()
        self._write_record(name, [*deletable, _fingerprint(folder)])

    def adopt(self, folder: Path) -> None:
        """Put `incoming` or `previous` in use. What was in use becomes `previous`."""
        self.finish()
        rename(folder, self._ready)
        try:
            self.finish()
        except OSError:
            if self.target.exists() and self._ready.exists():  # refused, so it must not happen later either
                rename(self._ready, folder)
            raise

    def finish(self) -> None:
        """Every step is one rename, and can be resumed from wherever it stopped."""
        if not self._ready.is_dir():
            return
        discarded = f".{self.target.name}.discarded-"
        if self.target.exists():
            # A new name each time: files that another account put there may not be ours to remove.
            self._make_room(self.target.with_name(f"{discarded}{uuid4().hex}"))
            rename(self.target, self.previous)
        for hidden in list(self.previous.glob(".*")):  # such as .git, which belongs to the place
            if not os.path.lexists(self._ready / hidden.name):
                with suppress(OSError):
                    rename(hidden, self._ready / hidden.name)
        rename(self._ready, self.target)
        sync_folder(self.target.parent)
        for folder in self.target.parent.iterdir():
            if folder.name.startswith(discarded):
                shutil.rmtree(folder, ignore_errors=True)

    def _make_room(self, discarded: Path) -> None:
        """Free the name `previous`, or choose another if a folder of the museum's may have it."""
        (name, deletable), previous = self._read_record(), self.previous
        if not (name or self._is_in_state):
            self._write_record(free_name(previous).name, deletable)
        elif previous.exists():
            fingerprint = _fingerprint(previous)
            is_copy = fingerprint in deletable and not any(previous.glob(".*"))
            if is_copy:
                self._write_record(name, [each for each in deletable if each != fingerprint])
            rename(previous, discarded if is_copy or not any(previous.iterdir()) else free_name(self.target))

    def _read_record(self) -> tuple[str, list[str]]:
        file = StateFile(self._record, None)
        return file.read_json(lambda read: (Path(read["previous"]).name, [*read["deletable"]])) or ("", [])

    def _write_record(self, name: str, deletable: list[str]) -> None:
        write_atomically(self._record, encode({"previous": name, "deletable": deletable}))


def content_folder(flag: Path, state: Path) -> Path:
    """The content in force, once a swap that was cut off is finished."""
    swap = ContentSwap(flag, state)
    with suppress(OSError):
        swap.finish()
    return swap.in_force()


def _fingerprint(folder: Path) -> str:
    """Of all but the hidden files at the top. It stays the same when the folder is renamed."""
    found = {str(path.relative_to(folder)): path.lstat() for path in folder.rglob("*") if not path.is_dir()}
    files = [(name, each.st_size, each.st_mtime_ns) for name, each in found.items() if name[0] != "."]
    return short_hash(repr([folder.stat().st_ino, sorted(files)]))
