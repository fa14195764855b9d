"""Removes, replaces and copies a picture or a page together with all that belongs to it."""

import re
from collections.abc import Collection
from copy import deepcopy
from pathlib import Path

from kiosk.authoring.translation.catalogue import TranslationCatalogue
from kiosk.content.listing import split
from kiosk.content.readers.credits import CREDITED
from kiosk.studio.cropping import forget_crop
from kiosk.studio.hotspots import copy_hotspots, hotspots_on, remove_hotspot, untouched_hotspots
from kiosk.studio.outline import StoryPage, borrowers, entries, set_for_page, story_pages

_FOLDERS = {"pictures": "pictures", "recordings": "recordings/[^/]+", "films": "films"}


def files_of(catalogue: TranslationCatalogue, kind: str, name: str) -> list[str]:
    """Those of a name such as "chapters/genoa": a recording in each language, or a film and its captions."""
    its_own = re.compile(rf"{_FOLDERS[kind]}/{re.escape(name)}(\.[\w-]+)?")
    return [file for file in catalogue.changes.names() if its_own.fullmatch(split(file)[0])]


def set_credit(catalogue: TranslationCatalogue, kind: str, name: str, credit: object) -> None:
    catalogue.changes.set("credits.yaml", [kind, name], credit)
    if not entries(catalogue, "credits.yaml", kind):
        catalogue.changes.set("credits.yaml", [kind], None)


def prepare_replacement(catalogue: TranslationCatalogue, picture: str) -> None:
    """Before a picture is replaced. Its crop goes, and so do the hotspots that are wholly ours.

    A page that borrowed another picture shows its own from now on.
    """
    forget_crop(catalogue.changes, picture, keep=True)
    for spot in untouched_hotspots(catalogue, picture):
        remove_hotspot(catalogue, picture, spot)
    for page in story_pages(catalogue):
        if page.name == picture != page.picture:
            set_for_page(catalogue, page, "picture", None)


def copy_borrowed_picture(catalogue: TranslationCatalogue, page: StoryPage) -> None:
    """The picture that a page borrows becomes its own, with the credit and the hotspots."""
    prepare_replacement(catalogue, page.name)
    if file := _picture_file(catalogue, page.picture):
        catalogue.changes.replace(f"pictures/{page.name}", file.suffix, file, keep=True)
    credit = catalogue.changes.get("credits.yaml", ["pictures", page.picture])
    set_credit(catalogue, "pictures", page.name, deepcopy(credit))
    copy_hotspots(catalogue, page.picture, page.name)


def remove_media(catalogue: TranslationCatalogue, names: Collection[str]) -> None:
    """Pictures, with their credits, hotspots, recordings and films. A page that borrows one gets a copy."""
    for name in names:
        for page in borrowers(catalogue, name):
            if page.name not in names:
                copy_borrowed_picture(catalogue, page)
        forget_crop(catalogue.changes, name, keep=False)
        for spot in hotspots_on(catalogue, name):
            remove_hotspot(catalogue, name, spot)
        for kind in CREDITED:
            set_credit(catalogue, kind, name, None)
            for file in files_of(catalogue, kind, name):
                catalogue.changes.put(file, None)


def _picture_file(catalogue: TranslationCatalogue, name: str) -> Path | None:
    contents = (catalogue, catalogue.packaged)
    return next(
        (each.changes.folder / file for each in contents for file in files_of(each, "pictures", name)), None
    )
