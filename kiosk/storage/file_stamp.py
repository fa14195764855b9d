"""A cheap key for one version of a file, for noticing edits."""

import os
from hashlib import blake2b
from pathlib import Path

_VERSION = 2  # raise it when media are converted differently, so that the last good content is copied anew


def stamp(path: Path) -> str:
    """Identifies this version of this file, without reading it."""
    try:
        status = path.stat()
    except OSError:
        return short_hash(str(path))
    version = f"{_VERSION} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
    return short_hash(f"{version} {os.path.abspath(path)}")  # noqa: PTH100


def short_hash(text: str) -> str:
    return blake2b(os.fsencode(text), digest_size=12).hexdigest()
