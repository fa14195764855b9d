"""Checks that pages, hotspots and credits speak of pictures, recordings and films that are there."""

from kiosk.content.checks.texts import check_characters
from kiosk.content.listing import split
from kiosk.content.model import CREDIT_FIELDS
from kiosk.content.parsed import ParsedContent
from kiosk.content.readers.credits import credit_entries
from kiosk.content.readers.history import borrowed_picture, page_entries
from kiosk.game.variant import TABLEAUS
from kiosk.media.captions import read_captions
from kiosk.problems import Problems, Sentence, suggestion
from kiosk.yamlfile import Node

_NAME_IT = Sentence("name_without_extension")


def page_pictures(draft: ParsedContent) -> dict[str, Node]:
    """Those that pages need of their own. A page can also borrow one, or show a film."""
    films = draft.attachments.films
    return {
        f"pages/{name}": node
        for name, node in page_entries(draft.history)
        if not borrowed_picture(node) and (f"pages/{name}" in draft.pictures or f"pages/{name}" not in films)
    }


def check_exhibits(draft: ParsedContent, problems: Problems) -> None:
    _check_attachments(draft, problems)
    pictures = sorted({*draft.pictures, *draft.spare_pictures})
    for _, node in page_entries(draft.history):
        if (name := borrowed_picture(node)) and name not in pictures:
            node["picture"].error(
                "picture_unknown", written=name, remedy=suggestion(name, pictures, _NAME_IT)
            )
    for name, group in draft.marks["pictures"].mapping().items() if draft.hotspots else ():
        if draft.hotspots.get(name.lower()) and name.lower() not in draft.shown:
            remedy = suggestion(name, sorted(draft.shown), Sentence("name_shown_picture"))
            group.warn("hotspots_not_shown", written=name, remedy=remedy)
    there = {*(f"pictures/{name}" for name in pictures), *_sound_and_film(draft)}
    for name, entry in credit_entries(draft.labels):
        if name not in there:
            kind, _, rest = name.partition("/")
            others = [other.partition("/")[2] for other in sorted(there) if other.startswith(kind)]
            entry.warn("credit_not_shown", cause=_absent(kind, rest, others))
        for field in CREDIT_FIELDS if name in draft.credits else ():
            written = "\n".join(draft.credits[name].fields.get(field, {}).values())
            check_characters(written, entry[field], draft.spare_fonts)


def _check_attachments(draft: ParsedContent, problems: Problems) -> None:
    listing, attachments = draft.listing, draft.attachments
    pages = [page.name for chapter in draft.chapters for page in chapter.pages]
    used = attachments.in_use(pages, [f"tableaus/{tableau}" for tableau in TABLEAUS], draft.exhibit.languages)
    draft.unused |= {*listing.under("films"), *listing.under("recordings")} - used
    for file in sorted(used.intersection(attachments.captions.values())):
        for caption in read_captions(listing.files[file], problems, listing.folder / file):
            node = Node(caption.text, "", listing.folder / file, caption.line, problems)
            check_characters(caption.text, node, draft.spare_fonts)


def _sound_and_film(draft: ParsedContent) -> set[str]:
    """As credits name them: a recording without its language."""
    recordings = (split(file)[0].split("/", 2)[-1] for file in draft.listing.under("recordings"))
    return {
        *(f"recordings/{name}" for name in recordings),
        *(split(file)[0] for file in draft.listing.under("films")),
    }


def _absent(kind: str, name: str, known: list[str]) -> Sentence:
    remedy = suggestion(name, known, _NAME_IT)
    if kind == "pictures":
        return Sentence("picture_unknown", written=name, remedy=remedy)
    return Sentence("film_unknown" if kind == "films" else "recording_unknown", written=name, remedy=remedy)
