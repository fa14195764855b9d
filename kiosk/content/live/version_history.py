"""Which versions of the content have been on screen, and which one a screen failed with.

`drawn.json` lies among the copies of the last good content. A new version is entered before it is drawn, with
a strike against it that drawing takes away. So one that ends the process is known at the next start.
"""

from contextlib import suppress
from pathlib import Path

from kiosk.content.live.last_good import ContentVersion, LastGoodStore
from kiosk.problems import Problem

MOST_KEPT = 4
MOST_STRIKES = 2  # the first may have been a power cut

_FILE = "drawn.json"


class VersionHistory:
    """`versions` has the newest first. `refusal` is a folder's fingerprint, and what was wrong with it."""

    def __init__(self, store: LastGoodStore, source: Path, last_kept: ContentVersion | None) -> None:
        self._store, self._source = store, source
        self.versions = [last_kept] if last_kept else []
        self.strikes = 0  # against the newest
        self.refusal: tuple[str, Problem] | None = None
        with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
            self._read()
        if self.strikes >= MOST_STRIKES:
            self.refuse(self.versions[0].fingerprint, Problem(source, None, "stopped_twice"))

    @property
    def proven(self) -> list[ContentVersion]:
        return self.versions[1:] if self.strikes else self.versions

    def begin(self, version: ContentVersion) -> None:
        """It is about to be drawn."""
        newest = self.versions[0].fingerprint if self.versions else None
        if version.fingerprint == newest and not self.strikes:
            self.renew(version)
            return
        others = [each for each in self.proven if each.fingerprint != version.fingerprint]
        self.strikes = self.strikes + 1 if version.fingerprint == newest else 1
        self.versions = [version, *others][:MOST_KEPT]
        self._write()

    def clear(self) -> None:
        """The newest has done no harm."""
        if self.strikes:
            self.strikes = 0
            self._write()

    def renew(self, version: ContentVersion) -> None:
        """The same version has new copies."""
        renewed = [version if each.fingerprint == version.fingerprint else each for each in self.versions]
        if renewed != self.versions:
            self.versions = renewed
            self._write()

    def refuse(self, fingerprint: str, problem: Problem) -> None:
        self.versions = [each for each in self.proven if each.fingerprint != fingerprint]
        self.strikes, self.refusal = 0, (fingerprint, problem)
        self._write()

    def _read(self) -> None:
        record = self._store.recall(_FILE, self._source)
        versions = [self._store.restored(each, self._source) for each in record["versions"]]
        if refusal := record["refusal"]:
            file, line = Path(refusal["file"]), int(refusal["line"]) or None
            problem = Problem(file, line, "refused_earlier", {"message": str(refusal["message"])})
            self.refusal = refusal["fingerprint"], problem
        self.strikes = int(record["strikes"]) if versions and versions[0] else 0
        if any(versions) or refusal:
            self.versions = list(filter(None, versions))

    def _write(self) -> None:
        refusal = None
        if self.refusal:
            fingerprint, problem = self.refusal
            place = {"file": str(problem.file), "line": problem.line or 0}
            refusal = {"fingerprint": fingerprint, **place, "message": problem.message}
        versions = [self._store.described(version) for version in self.versions]
        record = {"versions": versions, "strikes": self.strikes, "refusal": refusal}
        self._store.note(_FILE, self._source, record)
