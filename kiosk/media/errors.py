"""Why a picture, sound or film cannot be used."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from kiosk.errors import KioskError
from kiosk.problems import Sentence

MAX_SOUND_BYTES = 20_000_000


class MediaError(KioskError):
    """A picture, sound or film that cannot be used."""

    def __init__(self, path: Path, code: str, /, **params: object) -> None:
        super().__init__(path, code)
        self.path, self.sentence = path, Sentence(code, **params)

    @property
    def message(self) -> str:
        return str(self.sentence)

    def __str__(self) -> str:
        return f"{self.path}: {self.message}"


class SkippedMedia(MediaError):
    """One that the exhibit does without: staff get a warning, and the rest of the content is shown."""


@contextmanager
def read_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise MediaError(path, "file_unreadable", cause=error.strerror) from error


def check_size(path: Path, most: int, remedy: Sentence) -> None:
    """Refuse a file of more than `most` bytes, or of none, without reading it."""
    with read_errors(path):
        size = path.stat().st_size
        path.open("rb").close()
    if size > most >= 10**9:
        raise MediaError(path, "file_over_gigabytes", most=most // 10**9, remedy=remedy)
    if size > most:
        raise MediaError(path, "file_over_megabytes", most=most // 10**6, remedy=remedy)
    if size == 0:
        raise MediaError(path, "media_empty")
