"""The draft: the content as the studio has edited it, kept in step with what others do to the folder.

`bench.json` lists the files of the content as last seen (`base`), those of the draft, and the steps that can
be undone. Their bytes are in the vault first and the list is replaced last, so a kill loses nothing.
`draft/` only mirrors that list, for the checks and the preview.
"""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from threading import RLock
from typing import NamedTuple
from uuid import uuid4

from kiosk.authoring.changeset import ChangeSet, value_at
from kiosk.authoring.translation.catalogue import digest
from kiosk.errors import KioskError
from kiosk.storage.atomic import write_atomically
from kiosk.studio.draft.blob_store import BlobStore, Inventory, is_document, link_or_copy
from kiosk.studio.draft.merge import Steps, merged
from kiosk.yamlfile.edit import Plain, plain_values, rewritten

MOST_UNDOS, MOST_PUBLICATIONS = 100, 20
_FORMAT = 1
_ONE_STEP_SECONDS = 5  # typing on in one field within this time is one step

Step = dict[str, list[str | None]]  # by name: a file's checksum before and after


class Conflict(NamedTuple):
    """A value, or with no path a whole file, that the draft and someone else both changed."""

    file: str
    path: Steps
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
    """Every change holds `lock`. `ledger` is replaced whole, so it can be read without."""

    def __init__(self, content: Path, home: Path) -> None:
        self.content, self.folder = content, home / "draft"
        self.lock = RLock()
        self.vault = BlobStore(home / "vault")
        self.unreadable: list[
            str
        ] = []  # broken by hand, so that the draft's edits cannot be joined with them
        self._file = home / "bench.json"
        self._typing = ("", 0.0)
        self.ledger = self._load()
        self._mirrored: Inventory | None = None

    @property
    def revision(self) -> str:
        return digest(sorted(self.ledger.draft.items()))

    def changed(self) -> list[str]:
        """The files that publishing would change."""
        return list(_step(self.ledger.base, self.ledger.draft))

    def reading(self) -> ChangeSet:
        return ChangeSet(self.folder)

    @contextmanager
    def amending(self, typing_in: str = "") -> Iterator[ChangeSet]:
        """All that is done to the amendment is one step, or nothing if it raises."""
        with self.lock:
            self.follow()
            yield (changes := self.reading())
            draft = dict(self.ledger.draft)
            for name, source in changes.changes().items():
                _put(draft, name, None if source is None else self.vault.add(source))
            self.become(draft, typing_in)

    def become(self, draft: Inventory, typing_in: str = "") -> None:
        """Make this the draft, as a step that can be undone."""
        ledger, undos = self.ledger, list(self.ledger.undos)
        if not (step := _step(ledger.draft, draft)):
            return
        goes_on = typing_in and self._typing[0] == typing_in and time.monotonic() < self._typing[1]
        if goes_on and all(ledger.draft.get(name) == after for name, (_, after) in undos[-1].items()):
            step |= {name: [before, draft.get(name)] for name, (before, _) in undos.pop().items()}
        self.save(replace(ledger, draft=draft, undos=[*undos, step][-MOST_UNDOS:], redos=[]))
        self._typing = typing_in, time.monotonic() + _ONE_STEP_SECONDS

    def undo(self, *, forwards: bool = False) -> None:
        """What was edited by hand since then stays."""
        with self.lock:
            self.follow()
            ledger, draft = self.ledger, dict(self.ledger.draft)
            done, undone = (ledger.redos, ledger.undos) if forwards else (ledger.undos, ledger.redos)
            if not done:
                return
            for name, (before, after) in done[-1].items():
                _put(
                    draft, name, self._joined(name, after, draft.get(name), before, [], onto=draft.get(name))
                )
            done, undone = done[:-1], [*undone, _step(ledger.draft, draft)]
            undos, redos = (undone, done) if forwards else (done, undone)
            self.save(replace(ledger, draft=draft, undos=undos, redos=redos))
            self._typing = ("", 0.0)

    def follow(self) -> None:
        """Take what was changed in the content folder into the draft."""
        with self.lock:
            found = self.vault.take_stock(self.content)
            if "exhibit.yaml" in found:  # else the folder is being replaced at this moment
                self.save(self.with_edits(self.ledger, found))

    def with_edits(self, ledger: DraftIndex, found: Inventory) -> DraftIndex:
        base, draft, disputed, unreadable = dict(ledger.base), dict(ledger.draft), list(ledger.disputed), []
        for name, (was, theirs) in _step(ledger.base, found).items():
            clashes: list[Steps] = []
            try:
                _put(draft, name, self._joined(name, was, draft.get(name), theirs, clashes, onto=theirs))
            except KioskError:
                unreadable.append(name)
                continue
            _put(base, name, theirs)
            if not name.startswith("_translations/"):
                disputed += [[name, *path] for path in clashes if [name, *path] not in disputed]
        self.unreadable = unreadable
        return replace(ledger, base=base, draft=draft, disputed=disputed)

    def clashes(self) -> list[Conflict]:
        found = []
        for name, *path in self.ledger.disputed:
            ours, theirs = self.ledger.draft.get(name), self.ledger.base.get(name)
            if path:
                ours, theirs = (value_at(self.values(name, each), path) for each in (ours, theirs))
            if ours != theirs:
                found.append(Conflict(name, tuple(path), ours, theirs))
        return found

    def settle(self, name: str, path: Steps, *, take_theirs: bool) -> None:
        with self.lock:
            with self.amending() as changes:
                for clash in self.clashes() if take_theirs else ():
                    if clash[:2] == (name, path) and path:
                        changes.set(name, path, clash.theirs)
                    elif clash[:2] == (name, path):
                        changes.put(name, clash.theirs and self.vault.path(clash.theirs))
            left = [each for each in self.ledger.disputed if each != [name, *path]]
            self.save(replace(self.ledger, disputed=left))

    def values(self, name: str, checksum: str | None) -> Plain:
        """What one version of a document holds; nothing if it is broken."""
        try:
            return plain_values(self.vault.read(checksum), Path(name))
        except KioskError:
            return {}

    def save(self, ledger: DraftIndex) -> None:
        if ledger != self.ledger:
            write_atomically(self._file, json.dumps({"format": _FORMAT, **asdict(ledger)}).encode())
        self._mirror(ledger.draft)
        self.ledger = ledger

    def tidy(self) -> None:
        """Forget the versions that nothing refers to any more."""
        with self.lock:
            ledger = self.ledger
            wholes = [ledger.base, ledger.draft, *(each.files for each in ledger.publications)]
            steps = [each for step in ledger.undos + ledger.redos for pair in step.values() for each in pair]
            self.vault.keep_only([*steps, *(each for whole in wholes for each in whole.values())])

    def _joined(
        self,
        name: str,
        base: str | None,
        ours: str | None,
        theirs: str | None,
        clashes: list[Steps],
        onto: str | None,
    ) -> str | None:
        """Three versions of a file as one, with the comments and layout of `onto`."""
        if ours in (base, theirs):
            return theirs
        if not (ours and theirs and is_document(name)):
            clashes.append(())
            return ours
        file = self.content / name
        sides = [plain_values(self.vault.read(side), file) for side in (ours, theirs)]
        if not sides[1]:
            raise KioskError(f"{file}: The file is empty.")  # as it is for a moment while it is saved
        values = merged(self.values(name, base), sides[0], sides[1], clashes)
        return self.vault.add(rewritten(self.vault.read(onto), values, file))

    def _mirror(self, draft: Inventory) -> None:
        if self._mirrored is None:  # what an earlier run left is good only if it is the vault's own file
            left = {p.relative_to(self.folder).as_posix(): p for p in self.folder.rglob("*") if p.is_file()}
            self._mirrored = {
                name: draft[name] if name in draft and path.samefile(self.vault.path(draft[name])) else "?"
                for name, path in left.items()
            }
        for name, (_, wanted) in _step(self._mirrored, draft).items():
            if wanted:
                link_or_copy(self.vault.path(wanted), spare := self.folder / f".{uuid4().hex}")
                (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
                spare.replace(self.folder / name)
            else:
                (self.folder / name).unlink(missing_ok=True)
            _put(self._mirrored, name, wanted)

    def _load(self) -> DraftIndex:
        if not self._file.exists():
            return DraftIndex()
        try:
            stored = json.loads(self._file.read_bytes())
            if stored.pop("format") > _FORMAT:
                raise KioskError(f"{self._file}: This draft is from a newer Cavagnole. Install that version.")
            return DraftIndex(
                **stored | {"publications": [Publication(**each) for each in stored["publications"]]}
            )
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
