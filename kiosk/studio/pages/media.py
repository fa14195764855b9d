"""Files going in and out of the draft: pictures, sounds, recordings, films, captions and fonts."""

from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any

from flask import Blueprint, Response, abort, render_template, request, send_file

from kiosk import paths
from kiosk.content.listing import split
from kiosk.content.readers import media_files
from kiosk.game.variant import TABLEAUS
from kiosk.media import conversion_cache
from kiosk.media.images import reduce
from kiosk.studio import outline, uploads
from kiosk.studio.context import done, editing, phrasebook, studio
from kiosk.studio.i18n import say
from kiosk.studio.links import file_at, packaged_pictures

pages = Blueprint("media", __name__)

_LARGEST_THUMBNAIL = 1100


@pages.get("/sounds")
def sounds() -> str:
    spreads = outline.spreads(phrasebook())
    return render_template("sounds.html", effects=media_files.SOUNDS, spreads=spreads, tableaus=TABLEAUS)


@pages.post("/do/upload")
def upload() -> dict[str, Any]:
    place = request.form["place"]
    kind, name, notes = uploads.kind_at(place), place.partition("/")[2], []
    with studio().working("checking"), uploads.received(kind, studio().home) as file:
        uploads.require_usable(place + file.suffix, file)
        with editing() as book:
            if kind == "pictures" and file_at(place):
                notes.append(say("picture.replaced"))
                outline.make_way(book, name)
            book.changes.replace(place, file.suffix, file)
    return done(notes=notes)


@pages.post("/do/discard")
def discard() -> dict[str, Any]:
    """A film goes with its captions, and anything with its credit."""
    place = request.form["place"]
    kind, _, name = place.partition("/")
    with editing() as book:
        if not file_at(place):
            abort(404)
        changes = book.changes
        changes.replace(place)
        for captions in changes.names(f"{place}.") if kind == "films" else ():
            changes.put(captions, None)
        if kind in ("pictures", "films"):
            changes.set("credits.yaml", [kind, name], None)
        if kind == "pictures":
            outline.make_way(book, name)
    return done()


@pages.get("/play")
def play() -> Response:
    """Only what the draft lists, and only as a sound or a film."""
    bench, file = studio().bench, request.args["file"]
    kind, extension = file.partition("/")[0], split(file)[1]
    if kind not in ("sounds", "recordings", "films") or extension not in uploads.TYPES[kind]:
        abort(404)
    path = bench.vault.path(bench.ledger.draft.get(file) or abort(404))
    return send_file(path, download_name=f"{kind}{extension}")


@pages.get("/thumbnail")
def thumbnail() -> Response:
    bench, file = studio().bench, request.args["file"]
    size = min(max(request.args.get("size", 0, int), 40), _LARGEST_THUMBNAIL)
    if checksum := bench.ledger.draft.get(file):
        path = bench.folder / file
    else:
        path = paths.PACKAGED_CONTENT / file if file in packaged_pictures().values() else abort(404)
    response = Response(_reduced(path, checksum, size), mimetype="image/webp")
    if checksum and request.args.get("version") == checksum[:12]:
        response.headers["Cache-Control"] = "private, max-age=86400"
    return response


@lru_cache(maxsize=400)
def _reduced(path: Path, version: str | None, size: int) -> bytes:
    reduce.fitted(conversion_cache.prepared(path), (size, size)).save(
        saved := BytesIO(), "WEBP", quality=85, method=0
    )
    return saved.getvalue()
