"""Takes a file from the browser, within the content's own limits and checks."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from flask import abort, request

from kiosk.authoring.translation.formats import MAX_RETURNED_BYTES
from kiosk.content.listing import CAPTION_TYPES, FILM_TYPES, PICTURE_TYPES, RECORDING_TYPES, split
from kiosk.content.readers.font_files import FONT_TYPES, MAX_FONT_BYTES
from kiosk.media.audio import MAX_RECORDING_BYTES
from kiosk.media.errors import MAX_SOUND_BYTES
from kiosk.media.images import decode
from kiosk.media.video.check import MAX_FILM_BYTES
from kiosk.stats import csv_import
from kiosk.studio.context import studio
from kiosk.studio.i18n import StudioError
from kiosk.yamlfile import reader

TYPES = {
    "pictures": PICTURE_TYPES,
    "sounds": (".wav",),
    "fonts": FONT_TYPES,
    "recordings": RECORDING_TYPES,
    "films": FILM_TYPES,
    "captions": CAPTION_TYPES,
    "translations": (".xlsx", ".po", ".csv", ".txt", ".tsv"),
}
MAX_BYTES = {
    "pictures": decode.MAX_BYTES,
    "sounds": MAX_SOUND_BYTES,
    "fonts": MAX_FONT_BYTES,
    "recordings": MAX_RECORDING_BYTES,
    "films": MAX_FILM_BYTES,
    "captions": reader.MAX_BYTES,
    "translations": MAX_RETURNED_BYTES,
    "statistics": csv_import.MAX_BYTES,
}
_PLACE = re.compile(
    r"(pictures|sounds|fonts|recordings|films)(/[A-Za-z0-9][\w-]{0,79}){1,3}(\.[\w-]+)?", re.ASCII
)


def kind_at(place: str) -> str:
    """What belongs at a place such as "pictures/tableaus/7". Any name that could lead elsewhere ends here."""
    found = _PLACE.fullmatch(place)
    if not found or (found[3] and found[1] != "films"):
        abort(404)
    return "captions" if found[3] else found[1]


@contextmanager
def received(kind: str) -> Iterator[Path]:
    """The request's file, with its own extension but not its own name."""
    sent = request.files.get("file")
    if not (sent and sent.filename):
        raise StudioError("upload.none")
    if (extension := split(sent.filename)[1]) not in TYPES[kind]:
        raise StudioError("upload.type", types=", ".join(TYPES[kind]))
    with studio().scratch_folder() as scratch:
        sent.save(file := scratch / f"upload{extension}")
        if file.stat().st_size > MAX_BYTES[kind]:
            raise StudioError("upload.too_large", megabytes=MAX_BYTES[kind] // 10**6)
        yield file
