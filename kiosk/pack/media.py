"""Finds the pictures and sounds of a content folder by name, and says which are missing or misplaced."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Self

from kiosk.documents import Problems, suggestion
from kiosk.errors import KioskError
from kiosk.pack.listing import PICTURE_TYPES, Listing, split

# Ours stand in for these, since older copies of the content lack them. Removing any other silences it.
TABLE_SOUNDS = ("clink", "claim", "ruin")
SOUNDS = ("bag", "ball", "jetons", "win", *TABLE_SOUNDS)
MAX_SOUND_BYTES = 20_000_000
_TYPES = {"pictures": PICTURE_TYPES, "sounds": (".wav",)}


class MediaError(KioskError):
    """A picture or sound that cannot be used."""

    def __init__(self, path: Path, message: str) -> None:
        super().__init__(f"{path}: {message}")
        self.message = message

    @classmethod
    def unreadable(cls, path: Path, error: OSError) -> Self:
        return cls(path, f"The file cannot be read: {error.strerror}. Check its permissions.")


def find(listing: Listing, kind: str, problems: Problems) -> dict[str, str]:
    """The files of a kind, "pictures" or "sounds", by a name such as "tableaus/7"."""
    found: dict[str, str] = {}
    for file in listing.under(kind):
        name, extension = split(file.removeprefix(f"{kind}/"))
        if extension not in _TYPES[kind]:
            message = f"This file is not used. Save it as one of: {', '.join(_TYPES[kind])}."
            problems.warn(listing.folder / file, None, message)
        elif name in found:
            message = f"{Path(found[name]).name} is here too, for the same place. Remove one of the two."
            problems.error(listing.folder / file, None, message)
        else:
            found[name] = file
    return found


def report_unused(folder: Path, found: Mapping[str, str], used: Collection[str], problems: Problems) -> None:
    vacant = [name for name in used if name not in found]
    for name, file in found.items():
        if name not in used:
            remedy = suggestion(name, vacant or used, "Rename it after what it replaces, or remove it.")
            problems.warn(folder / file, None, f"Nothing uses this file. {remedy}")


def kind_of(name: str) -> str | None:
    """Whether a file of a content folder is among the "pictures", the "sounds" or neither."""
    kind = name.partition("/")[0]
    return kind if split(name)[1] in _TYPES.get(kind, ()) else None


def verified(name: str, path: Path) -> Path:
    """The file to use for this one of a content folder. Raises `MediaError` for a bad picture or sound."""
    if kind_of(name) == "pictures":
        from kiosk.pack import cache, pictures

        path = cache.prepared(path)
        pictures.verify(path)
    elif kind_of(name) == "sounds":
        _verify_sound(path)
    return path


def _verify_sound(path: Path) -> None:
    try:
        size = path.stat().st_size
        with path.open("rb") as file:
            header = file.read(12)
    except OSError as error:
        raise MediaError.unreadable(path, error) from error
    if size > MAX_SOUND_BYTES:
        raise MediaError(path, f"The sound is larger than {MAX_SOUND_BYTES // 10**6} MB. Shorten it.")
    promised = int.from_bytes(header[4:8], "little")
    is_streamed = promised >= 0x7FFF_FFFF  # written without knowing its length
    if header[:4] + header[8:] != b"RIFFWAVE" or (promised > size and not is_streamed):
        raise MediaError(path, "The sound is damaged, cut short or of another type. Save it again as WAV.")
