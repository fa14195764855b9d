"""Content that follows a curator's edits while the kiosk runs, and never shows a broken one."""

import logging
from pathlib import Path
from threading import Event, Lock, Thread

from kiosk.documents import Problem, Problems
from kiosk.pack.listing import Listing
from kiosk.pack.loading import assemble, is_packaged, load
from kiosk.pack.media import MediaError
from kiosk.pack.model import Pack
from kiosk.pack.store import Kept, Store
from kiosk.places import PACKAGED_CONTENT

_log = logging.getLogger(__name__)


class LiveContent:
    """`pack` is the last good content, and `problems` the errors that keep the folder's from replacing it.

    A change is taken once the folder has been still for `pause` seconds, so that half a copy is not.
    """

    def __init__(self, folder: Path, state_folder: Path, *, pause: float = 2.0) -> None:
        self.problems: tuple[Problem, ...] = ()
        self._folder, self._pause = folder.absolute(), pause
        self._store = Store(state_folder / "content")
        self._closed, self._lock = Event(), Lock()
        self._worker: Thread | None = None
        self._judged: str | None = None  # the fingerprint of the folder when it was last checked
        self._trusted: str | None = None  # that of the packaged content, whose pictures need no check
        self._kept = self._store.kept(self._folder)  # what a restart falls back on
        self._waiting: tuple[Pack, Listing] | None = None  # good content that is not on screen yet
        self._shown: list[Listing] = []  # the previous content, which may still be in use, and the present
        self.pack, listing = self._start()
        self._shown = [listing]

    def refresh(self) -> bool:
        """Call between visitors, as often as you like. Never blocks. True when `pack` is a new one."""
        with self._lock:
            waiting, self._waiting = self._waiting, None
            if waiting:
                self.pack, self._shown = waiting[0], [self._shown[-1], waiting[1]]
        if not self._closed.is_set() and not (self._worker and self._worker.is_alive()):
            self._worker = Thread(target=self._watch, name="content", daemon=True)
            self._worker.start()
        return waiting is not None

    def close(self) -> None:
        self._closed.set()
        if self._worker:
            self._worker.join(timeout=5)  # it cannot be stopped in the middle of a big scan

    def _start(self) -> tuple[Pack, Listing]:
        listing = Listing.of(self._folder)
        fingerprint = listing.fingerprint()
        if self._kept and self._kept.fingerprint == fingerprint:
            if pack := assemble(self._kept.listing, Problems(), trusted=True):
                self._judged = fingerprint
                return pack, self._kept.listing
        elif not self._kept and is_packaged(self._folder):
            if pack := assemble(listing, Problems(), trusted=True):
                self._trusted = fingerprint
                return pack, listing
        if taken := self._judge(listing, fingerprint):
            return taken
        if self._kept and (pack := assemble(self._kept.listing, Problems(), trusted=True)):
            return pack, self._kept.listing
        return load(PACKAGED_CONTENT), Listing(PACKAGED_CONTENT, {})

    def _watch(self) -> None:
        """One look at the folder. It takes at least `pause`, which also spaces the looks."""
        try:
            before = Listing.of(self._folder).fingerprint()
            if self._closed.wait(self._pause) or before == self._judged:
                return
            listing = Listing.of(self._folder)
            if listing.fingerprint() == before and (taken := self._judge(listing, before)):
                with self._lock:
                    self._waiting = taken
        except Exception:  # the visitors' content is safe, whatever went wrong here
            _log.exception("The content in %s could not be checked.", self._folder)

    def _judge(self, listing: Listing, fingerprint: str) -> tuple[Pack, Listing] | None:
        """Copy the files and check the copies, so that what was checked is what will be shown."""
        problems, files = Problems(), dict(listing.files)
        for name, original in listing.files.items():
            if self._closed.is_set():
                return None
            try:
                files[name] = self._store.copy(name, original, trusted=fingerprint == self._trusted)
            except MediaError as error:
                problems.error(original, None, error.message)
        copies = Listing(self._folder, files)
        pack = assemble(copies, problems, trusted=False)
        if Listing.of(self._folder).fingerprint() != fingerprint:
            return None  # someone is still saving: the next look tries again
        self._judged, self.problems = fingerprint, tuple(problems.errors)
        if pack is None:
            _log.warning("The last good content stays on screen. %s", self.problems[0])
        elif self._store.keep(kept := Kept(copies, fingerprint)):
            self._kept = kept
        with self._lock:
            in_use = [copies, *self._shown, *([self._waiting[1]] if self._waiting else [])]
        self._store.prune([*in_use, self._kept.listing] if self._kept else in_use)
        return (pack, copies) if pack else None
