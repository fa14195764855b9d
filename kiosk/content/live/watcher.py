"""Content that follows a curator's edits while the kiosk runs, and never shows a broken one."""

import logging
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from threading import Event, Lock, Thread
from typing import TYPE_CHECKING, NamedTuple

from kiosk import paths
from kiosk.content.listing import Listing
from kiosk.content.live.last_good import ContentVersion, LastGoodStore
from kiosk.content.live.version_history import VersionHistory
from kiosk.content.loading import assemble, is_packaged, load
from kiosk.content.model import Content
from kiosk.media.errors import MediaError
from kiosk.problems import Problem, Problems

if TYPE_CHECKING:
    from kiosk.content.live.bisect import Draws

_log = logging.getLogger(__name__)


class _LoadedVersion(NamedTuple):
    """Good content, and the files that it needs for as long as it is shown."""

    content: Content
    listing: Listing
    fingerprint: str = ""  # of the folder that it came from; none for the packaged stand-in


class LiveContent:
    """`content` is the last good content, and `problems` the errors that keep the folder's from replacing it.

    A change is taken once the folder has been still for `pause` seconds, so that half a copy is not.
    Whoever shows it says when it is `drawing` and has `drawn` it, and calls `go_back` if a screen fails.
    """

    def __init__(self, folder: Path, state_folder: Path, *, pause: float = 2.0) -> None:
        self.problems: tuple[Problem, ...] = ()
        self._folder, self._pause = folder.absolute(), pause
        self._store = LastGoodStore(state_folder / "last-good-content")
        self._closed, self._lock = Event(), Lock()
        self._judging = Lock()  # two checks at once would prune each other's copies
        self._wanted: deque[Path] = deque(maxlen=1)  # a folder for the next look to turn to
        self._worker: Thread | None = None
        self._judged: str | None = None  # the folder's fingerprint when it was last checked
        self._trusted: str | None = None  # that of packaged content which is shown before it is copied
        self._tiled: str | None = None  # that of the content whose large scans have been cut into tiles
        self._kept = self._store.kept(self._folder)  # the last to pass its check
        self._drawn = VersionHistory(self._store, self._folder, self._kept)
        self._begun: Content | None = None  # the last that was handed to a screen
        self._waiting: _LoadedVersion | None = None  # not on screen yet
        self._shown: list[_LoadedVersion] = []  # the present one last; the one before may still be in use
        self._shown = [self._start()]

    @property
    def content(self) -> Content:
        return self._shown[-1].content

    def refresh(self) -> bool:
        """Call between visitors, as often as you like. Never blocks. True when `content` is a new one."""
        with self._lock:
            waiting, self._waiting = self._waiting, None
            if waiting:
                self._shown = [self._shown[-1], waiting]
        if not self._closed.is_set() and not (self._worker and self._worker.is_alive()):
            self._worker = Thread(target=self._look, name="content", daemon=True)
            self._worker.start()
        return waiting is not None

    def follow(self, folder: Path) -> None:
        """Watch this folder from now on, and read it anew. `content` stays until it has passed its check."""
        self._wanted.append(folder.absolute())

    def catch_up(self) -> None:
        """Check the folder now, however long that takes, so that the next `refresh` has the result."""
        with self._judging:
            self._turn()
            self._take(Listing.of(self._folder).fingerprint())

    def drawing(self, content: Content) -> None:
        """Call before each page is laid out."""
        edition = self._shown[-1]
        if content is edition.content and content is not self._begun and edition.fingerprint:
            self._begun, kept = content, self._kept
            is_kept = kept and kept.fingerprint == edition.fingerprint
            with self._lock:
                self._drawn.begin(
                    kept if kept and is_kept else ContentVersion(edition.listing, edition.fingerprint)
                )

    def drawn(self) -> None:
        """Call after each frame that shows a page. The first makes this the last good content."""
        if self._begun and self._drawn.strikes:
            with self._lock:
                self._drawn.clear()

    def go_back(self, draws: "Draws") -> bool:
        """A screen has failed. True if the content was at fault, and `content` is now an earlier one."""
        from kiosk.content.live.bisect import blame, changes

        failed = self._shown[-1]
        is_lasting = not draws(failed.content)
        if not failed.fingerprint or not (is_lasting or (self._drawn.strikes and self._drawn.proven)):
            return False
        for edition in self._earlier(failed.fingerprint):
            problem = blame(failed.content, failed.listing, edition.content, draws) if is_lasting else None
            if problem or draws(edition.content):
                self._refuse(failed, problem or changes(failed.listing, edition.listing), edition)
                return True
        return False

    def _refuse(self, failed: _LoadedVersion, problem: Problem, instead: _LoadedVersion) -> None:
        _log.warning("%s", problem)
        with self._lock:
            self._drawn.refuse(failed.fingerprint, problem)
            self._shown, self.problems = [failed, instead], (problem, *self.problems)
        if instead.fingerprint and self._kept and self._kept.fingerprint == failed.fingerprint:
            self._kept = ContentVersion(instead.listing, instead.fingerprint)
            self._store.keep(self._kept)

    def close(self) -> None:
        self.drawn()
        self._closed.set()
        if self._worker:
            self._worker.join(timeout=2)  # it cannot be stopped in the middle of a big scan

    def _start(self) -> _LoadedVersion:
        listing = Listing.of(self._folder)
        fingerprint, kept = listing.fingerprint(), self._kept
        if not self._is_refused(fingerprint):
            if kept and kept.fingerprint == fingerprint and (edition := _on_trust(kept)):
                self._judged = fingerprint
                return edition
            if (
                not kept
                and is_packaged(self._folder)
                and (edition := _on_trust(ContentVersion(listing, fingerprint)))
            ):
                self._trusted = fingerprint
                return edition
        return self._judge(listing, fingerprint) or next(self._earlier())

    def _earlier(self, than: str = "") -> Iterator[_LoadedVersion]:
        """What there is to fall back on, newest first. The packaged content comes last."""
        for version in self._drawn.proven:
            if version.fingerprint != than and (edition := _on_trust(version)):
                yield edition
        if not (than and is_packaged(self._folder)):
            yield _LoadedVersion(load(paths.PACKAGED_CONTENT), Listing(paths.PACKAGED_CONTENT, {}))

    def _is_refused(self, fingerprint: str) -> bool:
        return self._drawn.refusal is not None and self._drawn.refusal[0] == fingerprint

    def _look(self) -> None:
        """One look at the folder. It takes at least `pause`, which also spaces the looks."""
        try:
            with self._judging:
                self._turn()
            before = Listing.of(self._folder).fingerprint()
            if not self._closed.wait(self._pause):
                with self._judging:
                    self._take(before)
                self._tile(before)
        except Exception:  # the visitors' content is safe, whatever went wrong here
            _log.exception("The content in %s could not be checked.", self._folder)

    def _turn(self) -> None:
        if not self._wanted:
            return
        self._judged = self._trusted = None
        if (folder := self._wanted.pop()) != self._folder:
            with self._lock:
                self._folder, self._kept, self._waiting = folder, self._store.kept(folder), None
                self._drawn = VersionHistory(self._store, folder, self._kept)

    def _take(self, fingerprint: str) -> None:
        """Have the folder's content wait its turn, if it is new and good, and still has this fingerprint."""
        if fingerprint == self._judged and not self._lost_copies():
            return
        listing = Listing.of(self._folder)
        edition = self._judge(listing, fingerprint) if listing.fingerprint() == fingerprint else None
        if edition and fingerprint != self._trusted:
            with self._lock:
                self._waiting, self._trusted = edition, None

    def _tile(self, fingerprint: str) -> None:
        """Once the content is on show. A further edit stops the work, and the next look takes it up again."""
        if self._tiled == fingerprint or self._judged != fingerprint or self._waiting or self.problems:
            return

        def goes_on(_picture: str, _done: float) -> bool:
            is_wanted = not (self._closed.is_set() or self._wanted)
            return is_wanted and Listing.of(self._folder).fingerprint() == fingerprint

        if self.content.own_pictures:
            from kiosk.content.live.zoom_tiles import prepare_tiles

            prepare_tiles(self.content, Listing.of(self._folder), goes_on, problems := Problems())
            for problem in problems:
                _log.warning("%s", problem)
        self._tiled = fingerprint if goes_on("", 1) else None

    def _lost_copies(self) -> bool:
        """Whether someone emptied the state folder, and the copies can be made again."""
        files = (self._waiting or self._shown[-1]).listing.files
        return not self.problems and not all(path.exists() for path in files.values())

    def _judge(self, listing: Listing, fingerprint: str) -> _LoadedVersion | None:
        """Copy the files and check the copies, so that what was checked is what will be shown."""
        if self._drawn.refusal and self._is_refused(fingerprint):
            self._judged, self.problems = fingerprint, (self._drawn.refusal[1],)
            return None
        problems, files, unusable = Problems(), dict(listing.files), {}
        for name, original in listing.files.items():
            if self._closed.is_set():
                return None
            try:
                files[name] = self._store.copy(name, original, trusted=fingerprint == self._trusted)
            except MediaError as error:
                unusable[name] = error
        content = assemble(Listing(self._folder, files), problems, trusted=False, unusable=unusable)
        copies = Listing(self._folder, {name: files[name] for name in files if name not in unusable})
        if Listing.of(self._folder).fingerprint() != fingerprint:
            return None  # someone is still saving: the next look tries again
        if content is None:
            _log.warning("This content is not shown. %s", problems.errors[0])
        elif self._store.keep(kept := ContentVersion(copies, fingerprint)):
            self._kept = kept
        with self._lock:
            if content:
                self._drawn.renew(ContentVersion(copies, fingerprint))
            in_use = [each.listing for each in (*self._shown, self._waiting) if each]
            in_use += [each.listing for each in (self._kept, *self._drawn.versions) if each]
        self._store.prune([copies, *in_use])
        self._judged, self.problems = fingerprint, tuple(problems.errors)
        return _LoadedVersion(content, copies, fingerprint) if content else None


def _on_trust(kept: ContentVersion) -> _LoadedVersion | None:
    content = assemble(kept.listing, Problems(), trusted=True)
    return _LoadedVersion(content, kept.listing, kept.fingerprint) if content else None
