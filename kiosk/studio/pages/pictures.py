"""Every picture, with its crop, credit and hotspots, and the way to a collection's own."""

from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from flask import Blueprint, render_template, request

from kiosk.authoring.iiif import image, manifest
from kiosk.content.listing import split
from kiosk.content.readers import media_files
from kiosk.game.variant import TABLEAUS
from kiosk.media.isolate import in_subprocess
from kiosk.studio import cropping, outline, uploads
from kiosk.studio.context import done, editing, phrasebook, studio
from kiosk.studio.cropping import CropBox
from kiosk.studio.i18n import StudioError, language, say
from kiosk.studio.links import file_address, file_at, packaged_pictures

pages = Blueprint("pictures", __name__)

_GROUPS = ("tableaus", "chapters", "pages", "logo", "seats", "salon", "objects", "people", "cards")
_STOPS = {"logo": "home", "cards": "setup-cards"}


class PictureTools(NamedTuple):
    """What the page of one picture needs to know. `whole` is the address of the picture before any crop."""

    name: str
    whole: str
    cut: CropBox


def picture_names() -> list[str]:
    """Those that the draft has, needs or may have."""
    own = (split(file)[0] for file in studio().bench.ledger.draft if media_files.kind_of(file) == "pictures")
    names = [
        *(f"tableaus/{number}" for number in TABLEAUS),
        *(each.name for each in outline.spreads(phrasebook()) if each.picture == each.name),
        "logo",
        *(name.removeprefix("pictures/") for name in own),
        *(name for name in packaged_pictures() if not name.startswith(("chapters/", "pages/"))),
    ]
    return sorted(dict.fromkeys(names), key=lambda name: (*_GROUPS, _group(name)).index(_group(name)))


def picture_tools(name: str) -> PictureTools:
    whole, cut = _uncropped(name)
    return PictureTools(name, whole and file_address(whole, 1100), cut)


@pages.get("/pictures")
def pictures() -> str:
    groups = [(group, list(names)) for group, names in groupby(picture_names(), _group)]
    return render_template("pictures.html", groups=groups)


@pages.get("/pictures/<path:name>")
def picture(name: str) -> str:
    if name not in picture_names():
        uploads.kind_at(f"pictures/{name}")
    group, _, own = name.partition("/")
    spread = next((each for each in outline.spreads(phrasebook()) if each.name == name), None)
    stop = f"tableau-{own}" if group == "tableaus" else spread.stop if spread else _STOPS.get(group, "table")
    is_zoomed = group == "tableaus" or any(each.picture == name for each in outline.spreads(phrasebook()))
    return render_template("picture.html", tools=picture_tools(name), stop=stop, is_zoomed=is_zoomed)


@pages.post("/do/credit/spread")
def spread_credit() -> dict[str, Any]:
    """One text for all languages becomes one for each."""
    path = [request.form[step] for step in ("kind", "name", "part")]
    with editing() as book:
        present = book.changes.get("credits.yaml", path)
        if not present:
            raise StudioError("credit.empty")
        if isinstance(present, str):
            book.changes.set("credits.yaml", path, dict.fromkeys(book.codes, present))
    return done()


@pages.post("/do/crop")
def crop() -> dict[str, Any]:
    name, new = (
        request.form["name"],
        CropBox(*(request.form.get(edge, 0.0, float) for edge in CropBox._fields)),
    )
    whole, old = _uncropped(name)
    if not (whole and 0 <= new.left <= new.right - 1 <= 99 and 0 <= new.top <= new.bottom - 1 <= 99):
        raise StudioError("picture.bad_crop")
    bench, version = studio().bench, _version(name)
    with studio().working("cropping"), TemporaryDirectory(dir=studio().home, prefix="upload-") as scratch:
        part = (
            None
            if new == CropBox()
            else in_subprocess(cropping.cut_out, bench.folder / whole, new, Path(scratch))
        )
        with editing() as book:
            if _version(name) != version:
                raise StudioError("error.changed")
            cropping.apply_cut(book.changes, name, whole, old, new, part)
    return done()


@pages.post("/do/fetch")
def fetch() -> dict[str, Any]:
    name, address = image.picture_name(request.form["name"]), request.form["address"].strip()
    with (
        studio().working("fetching") as progress,
        TemporaryDirectory(dir=studio().home, prefix="upload-") as scratch,
    ):
        canvases, number = manifest.read_manifest(address), request.form.get("canvas", 0, int)
        if len(canvases) > 1 and not 0 < number <= len(canvases):
            labels = (manifest.in_language(canvas.label, language()) for canvas in canvases)
            return {"choices": [f"{at}. {label}" for at, label in enumerate(labels, 1)]}
        canvas = canvases[number - 1 if len(canvases) > 1 else 0]
        file = image.fetch_picture(canvas, Path(scratch), progress)
        with editing() as book:
            image.place_picture(book.changes, name, file, canvas, address)
            outline.make_way(book, name)
    return done(notes=[say("picture.fetched")])


@pages.post("/do/hotspot/add")
def add_hotspot() -> dict[str, Any]:
    with editing() as book:
        taken = [
            spot
            for content in (book, book.packaged)  # whose texts would stand in for the new one's
            for picture in outline.entries(content, "hotspots.yaml", "pictures")
            for spot in outline.entries(content, "hotspots.yaml", "pictures", picture)
        ]
        spot = outline.new_name(title := request.form["title"], taken, "spot")
        book.changes.set("hotspots.yaml", ["pictures", request.form["name"], spot], {"x": "50", "y": "50"})
        book.write(book.default, f"hotspot.{spot}.title", "", title)
    return done(focus=f"spot-{spot}")


@pages.post("/do/hotspot/remove")
def remove_hotspot() -> dict[str, Any]:
    with editing() as book:
        outline.forget_hotspot(book, request.form["name"], request.form["spot"])
    return done()


def _group(name: str) -> str:
    return name.partition("/")[0]


def _version(name: str) -> str:
    return studio().bench.ledger.draft.get(file_at(f"pictures/{name}"), "")


def _uncropped(name: str) -> tuple[str, CropBox]:
    file = file_at(f"pictures/{name}")
    return cropping.earlier_cut(phrasebook().changes, name, _version(name)) or (file, CropBox())
