"""Checks that the parts of a content folder agree: each chapter, variant and seat has its words and picture."""

from kiosk.documents import Node, Problems, suggestion
from kiosk.game.variant import TABLEAUS
from kiosk.pack import media
from kiosk.pack.draft import DOCUMENTS, Draft
from kiosk.pack.proofreading import PARTS, Proofreader, check_characters

# By kind ("chapter", "variant" or "seat") and name: the line that introduces it.
Named = dict[str, dict[str, Node]]


def compare_parts(draft: Draft, problems: Problems) -> None:
    seats = draft.settings["seats"].sequence() if draft.exhibit.seats else []
    named: Named = {
        "chapter": {chapter.id: draft.history["chapters"][chapter.id] for chapter in draft.chapters},
        "variant": {name: draft.rules["variants"][name] for name in draft.variants},
        "seat": {seat.text(): seat for seat in seats if seat.text() in draft.exhibit.seats},
    }
    _texts(draft, named, problems)
    _pictures(draft, named, problems)
    media.report_unused(draft.listing.folder, draft.sounds, media.SOUNDS, problems)
    for name in draft.listing.files:
        if "/" not in name and name not in DOCUMENTS:
            remedy = suggestion(name, DOCUMENTS, "Texts go in languages/<code>/.")
            problems.warn(draft.listing.folder / name, None, f"This file is not read. {remedy}")


def _texts(draft: Draft, named: Named, problems: Problems) -> None:
    needed = {
        f"{kind}.{name}{part}": node
        for kind, nodes in named.items()
        for name, node in nodes.items()
        for part in PARTS[kind]
    }
    Proofreader(draft.listing.folder, needed, problems).read(draft.languages, draft.exhibit.default_language)
    for source in draft.history["sources"].mapping().values() if draft.chapters else ():
        for node in (source["title"], source["address"]):
            check_characters(node.text(default=""), node.file, node.line, problems)


def _pictures(draft: Draft, named: Named, problems: Problems) -> None:
    """A tableau, chapter or seat must have its picture. For the others, ours stands in."""
    folder = draft.listing.folder / "pictures"
    needed: dict[str, Node | None] = {f"tableaus/{tableau}": None for tableau in TABLEAUS}
    needed |= {f"{kind}s/{name}": node for kind in ("chapter", "seat") for name, node in named[kind].items()}
    for name, node in needed.items():
        if name not in draft.pictures:
            message = f"The picture '{name}' is missing. Add pictures/{name}.jpg, or .png, .tif or .webp."
            problems.error(node.file if node else folder, node.line if node else None, message)
    for name in draft.spare_pictures.keys() - draft.pictures.keys() - needed.keys():
        if not name.startswith(("chapters/", "seats/")) or name.startswith("seats/visitor"):
            problems.warn(folder / name, None, "This picture is missing. Until you add it, ours is shown.")
    used = ["logo", *needed, *draft.spare_pictures]
    media.report_unused(draft.listing.folder, draft.pictures, used, problems)
