"""Why a picture, sound or film cannot be used."""

from pathlib import Path
from typing import Any, Self

from kiosk.errors import KioskError

MAX_SOUND_BYTES = 20_000_000


class MediaError(KioskError):
    """A picture, sound or film that cannot be used."""

    def __init__(self, path: Path, message: str) -> None:
        super().__init__(f"{path}: {message}")
        self.path, self.message = path, message

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.path, self.message)

    @classmethod
    def unreadable(cls, path: Path, error: OSError) -> Self:
        return cls(path, f"The file cannot be read: {error.strerror}. Check its permissions.")


class SkippedMedia(MediaError):
    """One that the exhibit does without: staff get a warning, and the rest of the content is shown."""


def check_size(path: Path, most: int, remedy: str) -> None:
    """Refuse a file of more than `most` bytes, or of none, without reading it."""
    try:
        size = path.stat().st_size
        path.open("rb").close()
    except OSError as error:
        raise MediaError.unreadable(path, error) from error
    if size > most:
        limit = f"{most // 10**9} GB" if most >= 10**9 else f"{most // 10**6} MB"
        raise MediaError(path, f"The file is larger than {limit}. {remedy}")
    if size == 0:
        raise MediaError(path, "The file is empty: its copying was cut short, perhaps. Copy it again.")
