"""Reads a draft's chapters, pages and characters, leniently: a draft may be unfinished."""

import re
import unicodedata
from collections.abc import Collection
from itertools import count
from typing import NamedTuple

from kiosk.authoring.translation.catalogue import TranslationCatalogue
from kiosk.content.listing import split
from kiosk.yamlfile.edit import Plain

# The key of the text that names each kind of thing that a curator can add.
TITLE_KEYS = {
    "chapter": "chapter.{}.title",
    "page": "page.{}.title",
    "seat": "seat.{}",
    "variant": "variant.{}.name",
    "hotspot": "hotspot.{}.title",
}
_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")  # Windows allows no file these names


class StoryPage(NamedTuple):
    """A page of the story. A chapter is its own first page."""

    chapter: str
    name: str  # that of its picture, film and recordings: "chapters/genoa" or "pages/letter"
    prefix: str  # of its texts' keys
    picture: str
    screen: str  # its name in the preview

    @property
    def path(self) -> list[str]:
        """Of its settings in history.yaml."""
        group, _, own = self.name.partition("/")
        return ["chapters", self.chapter, *([group, own] if group == "pages" else [])]


def entries(catalogue: TranslationCatalogue, file: str, *path: str) -> dict[str, Plain]:
    """What is written there, by name; also if it is a list of names, or nothing."""
    written = catalogue.changes.get(file, path)
    if isinstance(written, list):
        return {name: "" for name in written if isinstance(name, str)}
    return written if isinstance(written, dict) else {}


def story_pages(catalogue: TranslationCatalogue) -> list[StoryPage]:
    found = []
    for chapter in entries(catalogue, "history.yaml", "chapters"):
        path, name, screen = ("chapters", chapter, "pages"), f"chapters/{chapter}", f"history-{chapter}"
        found.append(StoryPage(chapter, name, f"chapter.{chapter}", name, screen))
        for page in entries(catalogue, "history.yaml", *path):
            picture = catalogue.changes.get("history.yaml", [*path, page, "picture"]) or f"pages/{page}"
            found.append(StoryPage(chapter, f"pages/{page}", f"page.{page}", picture, f"page-{page}"))
    return found


def borrowers(catalogue: TranslationCatalogue, picture: str) -> list[StoryPage]:
    return [page for page in story_pages(catalogue) if page.picture == picture != page.name]


def set_for_page(catalogue: TranslationCatalogue, page: StoryPage, key: str, value: Plain) -> None:
    """A list of names has no room for settings, and so becomes a group."""
    if catalogue.changes.get("history.yaml", [*page.path, key]) != value:
        siblings = entries(catalogue, "history.yaml", *page.path[:-1])
        catalogue.changes.set("history.yaml", page.path[:-1], siblings)
        catalogue.changes.set("history.yaml", [*page.path, key], value)


def names_of(catalogue: TranslationCatalogue, kind: str) -> list[str] | None:
    """Of all chapters, for instance, by the word with which their texts' keys begin. None for other words."""
    match kind:
        case "chapter" | "page":
            prefixes = (page.prefix.partition(".") for page in story_pages(catalogue))
            return [name for its_kind, _, name in prefixes if its_kind == kind]
        case "seat" | "line":
            return list(entries(catalogue, "exhibit.yaml", "seats"))
        case "variant":
            return list(entries(catalogue, "variants.yaml", "variants"))
        case "hotspot":
            pictures = entries(catalogue, "hotspots.yaml", "pictures")
            return [
                spot for each in pictures for spot in entries(catalogue, "hotspots.yaml", "pictures", each)
            ]
    return None


def is_ownerless(catalogue: TranslationCatalogue, picture: str) -> bool:
    """Whether this names the picture, film or recording of a page or a character that the draft lacks."""
    group, _, own = picture.partition("/")
    if group in ("chapters", "pages"):
        return not any(picture in (page.name, page.picture) for page in story_pages(catalogue))
    role = own.rpartition("-")[0] if group == "people" else own
    is_character = group in ("seats", "people") and not role.startswith("visitor")
    return is_character and role not in entries(catalogue, "exhibit.yaml", "seats")


def new_name(title: str, taken: Collection[str], otherwise: str) -> str:
    """A name for files and keys, made from what the curator calls the thing."""
    letters = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode().lower()
    name = "-".join(re.findall("[a-z0-9]+", letters))[:30].strip("-") or otherwise
    names = (f"{name}-{number}" if number > 1 else name for number in count(1))
    return next(each for each in names if each not in taken and not _DEVICE.fullmatch(each))


def unused_name(catalogue: TranslationCatalogue, kind: str, title: str) -> str:
    """One under which no text or file lies, here or in the package: the new thing would inherit it."""
    taken: set[str] = set()
    for content in (catalogue, catalogue.packaged):
        keys = (key.split(".") for code in content.codes for key in content.phrases(code))
        files = (split(file)[0].split("/") for file in content.changes.names())
        taken.update(names_of(content, kind) or ())
        taken.update(key[1] for key in keys if key[0] == kind and key[1:])
        taken.update(file[-1] for file in files if file[-2:-1] == [f"{kind}s"])
    return new_name(title, taken, kind)
