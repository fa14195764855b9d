"""The pages for pictures: cropping, credits, hotspots, and fetching from a collection."""

from itertools import groupby
from typing import Any, NamedTuple

from flask import Blueprint, abort, render_template, request
from PIL import Image

from kiosk import paths
from kiosk.authoring.iiif import image
from kiosk.authoring.iiif.download import Downloader
from kiosk.authoring.iiif.manifest import Manifest
from kiosk.authoring.iiif.values import in_language
from kiosk.authoring.translation.catalogue import TranslationCatalogue
from kiosk.content.listing import split
from kiosk.content.model import CREDIT_FIELDS
from kiosk.content.readers import media_files
from kiosk.game.variant import TABLEAUS
from kiosk.media.images.crop import CropBox, save_cropped
from kiosk.media.isolate import in_subprocess
from kiosk.studio import cropping, hotspots, outline, uploads
from kiosk.studio.belongings import prepare_replacement
from kiosk.studio.consequences import (
    after_replacing,
    before_changing,
    hotspot_titles,
    in_place_of_picture,
    portrait_warning,
    unplaced_hotspots,
)
from kiosk.studio.context import done, editing, get_catalogue, given_address, given_title, studio
from kiosk.studio.i18n import StudioError, language, say
from kiosk.studio.links import file_address, file_at, packaged_pictures
from kiosk.studio.questions import ask

pages = Blueprint("pictures", __name__)

_GROUPS = ("tableaus", "chapters", "pages", "logo", "seats", "salon", "objects", "people", "cards")
_OF_ONE_SHAPE = ("chapters", "pages", "seats", "people")


class PictureTools(NamedTuple):
    """What the page of one picture needs to know. `whole` is the address of the picture before any crop."""

    name: str
    whole: str
    box: CropBox
    shape: float  # the width of our picture for that place, over its height; 0 if any shape will do
    consequences: list[str]  # of replacing or cropping it
    unplaced: list[str]  # hotspots that the kiosk leaves out
    hidden_by: str  # why its page does not show it


def picture_names() -> list[str]:
    """Those that the draft has, needs or may have."""
    own = (split(file)[0] for file in studio().draft.files if media_files.kind_of(file) == "pictures")
    names = [
        *(f"tableaus/{number}" for number in TABLEAUS),
        *(each.name for each in outline.story_pages(get_catalogue()) if each.picture == each.name),
        "logo",
        *(name.removeprefix("pictures/") for name in own),
        *(
            name
            for name in packaged_pictures()
            if not (name.startswith("pages/") or outline.is_ownerless(get_catalogue(), name))
        ),
    ]
    return sorted(dict.fromkeys(names), key=lambda name: (*_GROUPS, _group(name)).index(_group(name)))


def picture_tools(name: str) -> PictureTools:
    whole, box = _uncropped(name)
    address = file_address(whole, 1100) if whole else ""
    return PictureTools(
        name,
        address,
        box,
        _our_shape(name),
        before_changing(name),
        unplaced_hotspots(name),
        in_place_of_picture(name),
    )


@pages.get("/pictures")
def pictures() -> str:
    groups = [(group, list(names)) for group, names in groupby(picture_names(), _group)]
    return render_template("pictures.html", groups=groups)


@pages.get("/pictures/<path:name>")
def picture(name: str) -> str:
    if name not in picture_names():
        uploads.kind_at(f"pictures/{name}")
        if outline.is_ownerless(get_catalogue(), name):
            abort(404)
    group = _group(name)
    story = outline.story_pages(get_catalogue())
    is_zoomed = group == "tableaus" or any(each.picture == name for each in story)
    return render_template("picture.html", tools=picture_tools(name), is_zoomed=is_zoomed)


@pages.post("/do/credit/spread")
def split_credit() -> dict[str, Any]:
    """One text for all languages becomes one for each."""
    path = [request.form[step] for step in ("kind", "name", "part")]
    with editing() as catalogue:
        present = catalogue.changes.get("credits.yaml", path)
        if not present:
            raise StudioError("credit.empty")
        if isinstance(present, str):
            catalogue.changes.set("credits.yaml", path, dict.fromkeys(catalogue.codes, present))
    return done()


@pages.post("/do/crop")
def crop() -> dict[str, Any]:
    name = request.form["name"]
    new = CropBox(*(request.form.get(edge, 0.0, float) for edge in CropBox._fields))
    whole, old = _uncropped(name)
    if not (whole and 0 <= new.left <= new.right - 1 <= 99 and 0 <= new.top <= new.bottom - 1 <= 99):
        raise StudioError("picture.bad_crop")
    draft, version = studio().draft, _version(name)
    lines = [portrait_warning(name)] if new != CropBox() else []
    if outside := cropping.hotspots_cut_off(get_catalogue().changes, name, old, new):
        lines.append(say("picture.cuts_hotspots", titles=hotspot_titles(outside)))
    if any(lines):
        ask(say("picture.crop_question"), filter(None, lines), {"crop": say("picture.crop")})
    with studio().working("cropping"), studio().scratch_folder() as scratch:
        part = None
        if new != CropBox():
            part = in_subprocess(save_cropped, draft.folder / whole, new, scratch)
        with editing() as catalogue:
            if _version(name) != version:
                raise StudioError("error.changed")
            cropping.apply_crop(catalogue.changes, name, whole, old, new, part)
    return done()


@pages.post("/do/fetch")
def fetch() -> dict[str, Any]:
    name, address = image.picture_name(request.form["name"]), given_address()
    confirm_replacing(name)
    with studio().working("fetching") as progress, studio().scratch_folder() as scratch, Downloader() as web:
        manifest = Manifest(address, web)
        number = request.form.get("canvas", manifest.linked, int)
        if not 0 < number <= len(manifest.canvases):
            labels = (in_language(canvas.label, language()) for canvas in manifest.canvases)
            return {"choices": [f"{at}. {label}" for at, label in enumerate(labels, 1)]}
        canvas = manifest.canvases[number - 1]
        keeps_credit = _keeps_credit(name, is_offered=bool(manifest.credit(canvas, manifest.service(canvas))))
        file, credit = image.fetch_picture(manifest, canvas, web, scratch, progress)
        with editing() as catalogue:
            had = prepare_place(catalogue, name)
            image.place_picture(
                catalogue.changes, name, file, {} if keeps_credit else credit, manifest.address
            )
    outcome = "fetched" if credit and not keeps_credit else "fetched_alone"
    return done(notes=[say(f"picture.{outcome}"), *after_replacing(name, had)])


def _keeps_credit(name: str, *, is_offered: bool) -> bool:
    """Asked before the download, which may be long."""
    if not any(
        part in CREDIT_FIELDS for part in outline.entries(get_catalogue(), "credits.yaml", "pictures", name)
    ):
        return False
    choices = {"theirs": say("credit.take_theirs"), "mine": say("credit.keep_mine")}
    return not is_offered or ask(say("credit.question"), [say("credit.both")], choices, "credit") == "mine"


def confirm_replacing(name: str) -> None:
    if warning := portrait_warning(name):
        ask(say("picture.replace_question"), [warning], {"replace": say("picture.replace")})


def prepare_place(catalogue: TranslationCatalogue, name: str) -> list[str]:
    """For a new picture. Gives the hotspots that the old one had."""
    if outline.is_ownerless(catalogue, name):
        abort(404)
    had = list(hotspots.hotspots_on(catalogue, name))
    prepare_replacement(catalogue, name)
    return had


@pages.post("/do/hotspot/add")
def add_hotspot() -> dict[str, Any]:
    with editing() as catalogue:
        if outline.is_ownerless(catalogue, request.form["name"]):
            abort(404)
        spot = outline.unused_name(catalogue, "hotspot", title := given_title())
        path = ["pictures", request.form["name"], spot]
        catalogue.changes.set("hotspots.yaml", path, {"x": "50", "y": "50"})
        catalogue.write(catalogue.default, f"hotspot.{spot}.title", "", title)
    return done(focus=f"spot-{spot}")


@pages.post("/do/hotspot/remove")
def remove_hotspot() -> dict[str, Any]:
    with editing() as catalogue:
        hotspots.remove_hotspot(catalogue, request.form["name"], request.form["spot"])
    return done()


def _group(name: str) -> str:
    return name.partition("/")[0]


def _our_shape(name: str) -> float:
    ours = packaged_pictures()
    alike = (
        file
        for other, file in ours.items()
        if _group(other) == _group(name) and _group(name) in _OF_ONE_SHAPE
    )
    if not (file := ours.get(name) or next(alike, "")):
        return 0
    with Image.open(paths.PACKAGED_CONTENT / file) as picture:
        return picture.width / picture.height


def _version(name: str) -> str:
    return studio().draft.files.get(file_at(f"pictures/{name}"), "")


def _uncropped(name: str) -> tuple[str, CropBox]:
    file = file_at(f"pictures/{name}")
    return cropping.stored_crop(get_catalogue().changes, name, _version(name)) or (file, CropBox())
