"""The things in a draft, such as chapters and their pages, read leniently: a draft may be unfinished."""

import re
import unicodedata
from collections.abc import Collection
from itertools import count
from typing import NamedTuple

from kiosk.authoring.translation.catalogue import TranslationCatalogue
from kiosk.content.listing import split
from kiosk.studio.cropping import forget_cut
from kiosk.yamlfile.edit import Plain


class StoryPage(NamedTuple):
    """A page of the story. A chapter is its own first page."""

    chapter: str
    name: str  # that of its picture, film and recordings: "chapters/genoa" or "pages/letter"
    prefix: str  # of its texts' keys
    picture: str
    stop: str  # where the tour shows it


def entries(book: TranslationCatalogue, file: str, *path: str) -> dict[str, Plain]:
    """What is written there, by name; also if it is a list of names, or nothing."""
    written = book.changes.get(file, path)
    if isinstance(written, list):
        return {name: "" for name in written if isinstance(name, str)}
    return written if isinstance(written, dict) else {}


def spreads(book: TranslationCatalogue) -> list[StoryPage]:
    found = []
    for chapter in entries(book, "history.yaml", "chapters"):
        path, name, stop = ("chapters", chapter, "pages"), f"chapters/{chapter}", f"history-{chapter}"
        found.append(StoryPage(chapter, name, f"chapter.{chapter}", name, stop))
        for number, page in enumerate(entries(book, "history.yaml", *path), 2):
            picture = book.changes.get("history.yaml", [*path, page, "picture"]) or f"pages/{page}"
            found.append(StoryPage(chapter, f"pages/{page}", f"page.{page}", picture, f"{stop}-{number}"))
    return found


def new_name(title: str, taken: Collection[str], otherwise: str) -> str:
    """A name for files and keys, made from what the curator calls the thing."""
    letters = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode().lower()
    name = "-".join(re.findall("[a-z0-9]+", letters))[:30].strip("-") or otherwise
    names = (f"{name}-{number}" if number > 1 else name for number in count(1))
    return next(each for each in names if each not in taken)


def make_way(book: TranslationCatalogue, name: str) -> None:
    """For another picture: the old one's crop goes, and so do the hotspots that came with ours."""
    forget_cut(book.changes, name)
    ours = entries(book.packaged, "hotspots.yaml", "pictures", name)
    for spot, place in list(entries(book, "hotspots.yaml", "pictures", name).items()):
        if ours.get(spot) == place:
            forget_hotspot(book, name, spot)


def forget_hotspot(book: TranslationCatalogue, picture: str, spot: str) -> None:
    book.remove(f"hotspot.{spot}")
    book.changes.set("hotspots.yaml", ["pictures", picture, spot], None)
    if not entries(book, "hotspots.yaml", "pictures", picture):
        book.changes.set("hotspots.yaml", ["pictures", picture], None)


def forget_picture(book: TranslationCatalogue, name: str) -> None:
    """With its credit, hotspots, recordings and film."""
    changes = book.changes
    for spot in list(entries(book, "hotspots.yaml", "pictures", name)):
        forget_hotspot(book, name, spot)
    for kind in ("pictures", "recordings", "films"):
        changes.set("credits.yaml", [kind, name], None)
    its_own = re.compile(rf"(pictures|recordings/[^/]+|films)/{re.escape(name)}(\.[\w-]+)?")
    for file in changes.names():
        if its_own.fullmatch(split(file)[0]):
            changes.put(file, None)
    forget_cut(changes, name)
