"""Recognises the pictures and sounds that a release has shipped. In a museum's copy they still count as ours.

Each line of released_files.txt has a file's name without its extension, its size in bytes and its SHA-1.
Museums keep their copies, so add lines and remove none. reworded.py does the same for texts.
"""

from functools import cache
from pathlib import Path

from kiosk.storage.cache import file_hash

LIST = Path(__file__).with_name("released_files.txt")


def released_as(path: Path) -> list[str]:
    """The names under which these very bytes were shipped, such as "pictures/tableaus/7"."""
    try:
        same_size = _by_size().get(path.stat().st_size, [])  # so a museum's large scan is never read
        return [name for name, digest in same_size if digest == file_hash(path)]
    except OSError:
        return []


@cache
def _by_size() -> dict[int, list[tuple[str, str]]]:
    found: dict[int, list[tuple[str, str]]] = {}
    for name, size, digest in map(str.split, LIST.read_text("ascii").splitlines()):
        found.setdefault(int(size), []).append((name, digest))
    return found
