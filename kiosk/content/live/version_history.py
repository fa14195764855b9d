"""Which versions of the content have been on screen, and which one a screen failed with.

`drawn.json` lies among the copies of the last good content. Each attempt to draw a new version is counted
beforehand, and success resets the count. So one that crashes the process is known at the next start.
"""

from contextlib import suppress
from pathlib import Path

from kiosk.content.live.last_good import ContentVersion, LastGoodStore
from kiosk.problems import Problem

MOST_VERSIONS = 4
MOST_ATTEMPTS = 2  # the first may have been a power cut

_FILE = "drawn.json"


class VersionHistory:
    """`versions` has the newest first. `refusal` is a folder's fingerprint, and what was wrong with it."""

    def __init__(self, store: LastGoodStore, source: Path, last_good: ContentVersion | None) -> None:
        self._store, self._source = store, source
        self.versions = [last_good] if last_good else []
        self.attempts = 0  # to draw the newest, none of which finished
        self.refusal: tuple[str, Problem] | None = None
        with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
            self._read()
        if self.attempts >= MOST_ATTEMPTS:
            self.refuse(self.versions[0].fingerprint, Problem(source, None, "stopped_twice"))

    @property
    def confirmed(self) -> list[ContentVersion]:
        return self.versions[1:] if self.attempts else self.versions

    def why_refused(self, fingerprint: str) -> Problem | None:
        return self.refusal[1] if self.refusal and self.refusal[0] == fingerprint else None

    def begin(self, version: ContentVersion) -> None:
        """It is about to be drawn."""
        newest = self.versions[0].fingerprint if self.versions else None
        if version.fingerprint == newest and not self.attempts:
            self.renew(version)
            return
        others = [each for each in self.confirmed if each.fingerprint != version.fingerprint]
        self.attempts = self.attempts + 1 if version.fingerprint == newest else 1
        self.versions = [version, *others][:MOST_VERSIONS]
        self._write()

    def confirm(self) -> None:
        """The newest has been drawn."""
        if self.attempts:
            self.attempts = 0
            self._write()

    def renew(self, version: ContentVersion) -> None:
        """The same version has new copies."""
        renewed = [version if each.fingerprint == version.fingerprint else each for each in self.versions]
        if renewed != self.versions:
            self.versions = renewed
            self._write()

    def refuse(self, fingerprint: str, problem: Problem) -> None:
        self.versions = [each for each in self.confirmed if each.fingerprint != fingerprint]
        self.attempts, self.refusal = 0, (fingerprint, problem)
        self._write()

    def _read(self) -> None:
        record = self._store.read_record(_FILE, self._source)
        versions = [self._store.from_record(each, self._source) for each in record["versions"]]
        if refusal := record["refusal"]:
            file, line = Path(refusal["file"]), int(refusal["line"]) or None
            problem = Problem(file, line, "refused_earlier", {"message": str(refusal["message"])})
            self.refusal = refusal["fingerprint"], problem
        self.attempts = int(record["strikes"]) if versions and versions[0] else 0
        if any(versions) or refusal:
            self.versions = list(filter(None, versions))

    def _write(self) -> None:
        refusal = None
        if self.refusal:
            fingerprint, problem = self.refusal
            place = {"file": str(problem.file), "line": problem.line or 0}
            refusal = {"fingerprint": fingerprint, **place, "message": problem.message}
        versions = [self._store.to_record(version) for version in self.versions]
        record = {"versions": versions, "strikes": self.attempts, "refusal": refusal}
        self._store.write_record(_FILE, self._source, record)
