"""The draft: the content as the studio has edited it, kept in step with what others do to the folder.

`bench.json` lists the files of the content as last seen (`base`), those of the draft, and the steps that can
be undone. Their bytes are in `vault/` first and the list is replaced last, so a kill loses nothing.
`draft/` only mirrors that list, for the checks and the preview.
"""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from pathlib import Path
from threading import RLock
from typing import NamedTuple

from kiosk.authoring.changeset import ChangeSet, value_at
from kiosk.errors import KioskError
from kiosk.storage.atomic import is_in_use, replacing, retry_while_in_use, write_atomically
from kiosk.storage.copying import link_or_copy
from kiosk.storage.short_hash import short_hash
from kiosk.studio.draft.blob_store import BlobStore, Inventory, is_document
from kiosk.studio.draft.merge import KeyPath, merged
from kiosk.yamlfile.edit import Plain, plain_values, rewritten

MAX_UNDOS, MAX_PUBLICATIONS = 100, 20
INDEX_FILE = "bench.json"
_FORMAT = 1
_ONE_STEP_SECONDS = 5  # typing on in one field within this time is one step

Step = dict[str, list[str | None]]  # by name: a file's checksum before and after


class Conflict(NamedTuple):
    """A value, or with no path a whole file, that the draft and someone else both changed."""

    file: str
    path: KeyPath
    ours: Plain
    theirs: Plain


@dataclass(frozen=True)
class Publication:
    """Without `is_ours`, the content as it was found just before the studio published over it."""

    when: float
    files: Inventory
    is_ours: bool


@dataclass(frozen=True)
class DraftIndex:
    base: Inventory = field(default_factory=dict)
    draft: Inventory = field(default_factory=dict)
    undos: list[Step] = field(default_factory=list)
    redos: list[Step] = field(default_factory=list)
    disputed: list[list[str]] = field(default_factory=list)  # a file's name, and a path in it
    publications: list[Publication] = field(default_factory=list)


class Draft:
    """Every change holds `lock`. `index` is replaced whole, so it can be read without."""

    def __init__(self, content: Path, home: Path) -> None:
        self.content, self.folder = content, home / "draft"
        self.lock = RLock()
        self.blobs = BlobStore(home / "vault")
        self.unreadable: list[str] = []  # broken by hand, so that the draft's edits cannot be merged in
        self.close_readers: Callable[[], None] = lambda: None  # of `folder`, when Windows finds it in use
        self._file = home / INDEX_FILE
        self._typing = ("", 0.0)
        self.index = self._load()
        self._mirrored: Inventory | None = None

    @property
    def files(self) -> Inventory:
        return self.index.draft

    @property
    def revision(self) -> str:
        return short_hash(sorted(self.files.items()))

    @property
    def state(self) -> str:
        """Changes when the draft is published or a conflict is settled, which `revision` need not."""
        return short_hash([sorted(self.index.base.items()), self.index.disputed, self.unreadable])

    def changed(self) -> list[str]:
        """The files that publishing would change."""
        return list(_step(self.index.base, self.files))

    def reading(self) -> ChangeSet:
        return ChangeSet(self.folder)

    @contextmanager
    def editing(self, typing_in: str = "") -> Iterator[ChangeSet]:
        """All that is done to the change set is one step, or nothing if it raises."""
        with self.lock:
            self.sync()
            yield (changes := self.reading())
            files = dict(self.files)
            for name, source in changes.changes().items():
                _put(files, name, None if source is None else self.blobs.add(source))
            self.set_files(files, typing_in)

    def set_files(self, files: Inventory, typing_in: str = "") -> None:
        """Make these files the draft, as a step that can be undone."""
        index, undos = self.index, list(self.index.undos)
        if not (step := _step(index.draft, files)):
            return
        goes_on = typing_in and self._typing[0] == typing_in and time.monotonic() < self._typing[1]
        if goes_on and all(index.draft.get(name) == after for name, (_, after) in undos[-1].items()):
            step |= {name: [before, files.get(name)] for name, (before, _) in undos.pop().items()}
        self.save(replace(index, draft=files, undos=[*undos, step][-MAX_UNDOS:], redos=[]))
        self._typing = typing_in, time.monotonic() + _ONE_STEP_SECONDS

    def undo(self, *, forwards: bool = False) -> None:
        """What was edited by hand since then stays."""
        with self.lock:
            self.sync()
            index, files = self.index, dict(self.files)
            done, undone = (index.redos, index.undos) if forwards else (index.undos, index.redos)
            if not done:
                return
            for name, (before, after) in done[-1].items():
                present = files.get(name)
                _put(files, name, self._merge_file(name, after, present, before, [], onto=present))
            done, undone = done[:-1], [*undone, _step(index.draft, files)]
            undos, redos = (undone, done) if forwards else (done, undone)
            self.save(replace(index, draft=files, undos=undos, redos=redos))
            self._typing = ("", 0.0)

    def sync(self) -> None:
        """Take what was changed in the content folder into the draft."""
        with self.lock:
            found = self.blobs.add_folder(self.content)
            if "exhibit.yaml" in found:  # else the folder is being replaced at this moment
                self.save(self.merge_folder(self.index, found))

    def merge_folder(self, index: DraftIndex, found: Inventory) -> DraftIndex:
        base, files, disputed, unreadable = dict(index.base), dict(index.draft), list(index.disputed), []
        for name, (was, theirs) in _step(index.base, found).items():
            conflicts: list[KeyPath] = []
            try:
                checksum = self._merge_file(name, was, files.get(name), theirs, conflicts, onto=theirs)
            except KioskError:
                unreadable.append(name)
                continue
            _put(files, name, checksum)
            _put(base, name, theirs)
            if not name.startswith("_translations/"):
                disputed += [[name, *path] for path in conflicts if [name, *path] not in disputed]
        self.unreadable = unreadable
        return replace(index, base=base, draft=files, disputed=disputed)

    def conflicts(self) -> list[Conflict]:
        return self._conflicts_in(self.index)

    def restore(self, files: Inventory) -> None:
        """A whole version becomes the draft. The edits that were in dispute are gone with it."""
        self.set_files(files)
        self.save(replace(self.index, disputed=[]))

    def resolve(self, name: str, path: KeyPath, *, take_theirs: bool) -> None:
        with self.lock:
            with self.editing() as changes:
                conflict = {(each.file, each.path): each for each in self.conflicts()}.get((name, path))
                if conflict and take_theirs and path:
                    changes.set(name, path, conflict.theirs)
                elif conflict and take_theirs:
                    changes.put(name, self.blobs.path(conflict.theirs) if conflict.theirs else None)
            left = [each for each in self.index.disputed if each != [name, *path]]
            self.save(replace(self.index, disputed=left))

    def values(self, name: str, checksum: str | None) -> Plain:
        """What one version of a document holds; nothing if it is broken."""
        try:
            return plain_values(self.blobs.read(checksum), Path(name))
        except KioskError:
            return {}

    def save(self, index: DraftIndex) -> None:
        """A dispute ends when both sides agree, so that a later edit does not revive it."""
        if index != self.index:
            index = replace(index, disputed=[[each.file, *each.path] for each in self._conflicts_in(index)])
            write_atomically(self._file, json.dumps({"format": _FORMAT, **asdict(index)}).encode())
        try:
            self._mirror(index.draft)
        except OSError as error:
            if not is_in_use(error):
                raise
            self.close_readers()
            self._mirror(index.draft)
        self.index = index

    def tidy(self) -> None:
        """Forget the versions that nothing refers to any more."""
        with self.lock:
            index = self.index
            wholes = [index.base, index.draft, *(each.files for each in index.publications)]
            steps = [each for step in index.undos + index.redos for pair in step.values() for each in pair]
            self.blobs.keep_only([*steps, *(each for whole in wholes for each in whole.values())])

    def _conflicts_in(self, index: DraftIndex) -> list[Conflict]:
        found = []
        for name, *path in index.disputed:
            ours, theirs = index.draft.get(name), index.base.get(name)
            if path:
                ours, theirs = (value_at(self.values(name, each), path) for each in (ours, theirs))
            if ours != theirs:
                found.append(Conflict(name, tuple(path), ours, theirs))
        return found

    def _merge_file(
        self,
        name: str,
        base: str | None,
        ours: str | None,
        theirs: str | None,
        conflicts: list[KeyPath],
        onto: str | None,
    ) -> str | None:
        """A three-way merge of a file, with the comments and layout of `onto`."""
        if ours in (base, theirs):
            return theirs
        if not (ours and theirs and is_document(name)):
            conflicts.append(())
            return ours
        file = self.content / name
        sides = [plain_values(self.blobs.read(side), file) for side in (ours, theirs)]
        if not sides[1]:
            raise KioskError(f"{file}: The file is empty.")  # as it is for a moment while it is saved
        values = merged(self.values(name, base), sides[0], sides[1], conflicts)
        return self.blobs.add(rewritten(self.blobs.read(onto), values, file))

    def _mirror(self, files: Inventory) -> None:
        if self._mirrored is None:  # what an earlier run left is good only if it is the blob store's own file
            left = {p.relative_to(self.folder).as_posix(): p for p in self.folder.rglob("*") if p.is_file()}
            self._mirrored = {
                name: files[name] if name in files and path.samefile(self.blobs.path(files[name])) else "?"
                for name, path in left.items()
            }
        for name, (_, wanted) in _step(self._mirrored, files).items():
            if wanted:
                with replacing(self.folder / name, sync=False) as temporary:
                    link_or_copy(self.blobs.path(wanted), temporary)
            else:
                retry_while_in_use(partial((self.folder / name).unlink, missing_ok=True))
            _put(self._mirrored, name, wanted)

    def _load(self) -> DraftIndex:
        if not self._file.exists():
            return DraftIndex()
        try:
            stored = json.loads(self._file.read_bytes())
            if stored.pop("format") > _FORMAT:
                raise KioskError(f"{self._file}: This draft is from a newer Cavagnole. Install that version.")
            stored["publications"] = [Publication(**each) for each in stored["publications"]]
            return DraftIndex(**stored)
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise KioskError(
                f"{self._file}: The draft is damaged. Move its folder aside to start afresh."
            ) from error


def _step(before: Inventory, after: Inventory) -> Step:
    """Removals first, for a disk on which 7.JPG and 7.jpg are one file."""
    names = sorted(before.keys() | after.keys(), key=lambda name: (name in after, name))
    return {
        name: [before.get(name), after.get(name)] for name in names if before.get(name) != after.get(name)
    }


def _put(inventory: Inventory, name: str, checksum: str | None) -> None:
    if checksum:
        inventory[name] = checksum
    else:
        inventory.pop(name, None)
