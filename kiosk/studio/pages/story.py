"""Chapters, their further pages, and their sources."""

from typing import Any

from flask import Blueprint, abort, render_template, request

from kiosk.authoring.translation.catalogue import TranslationCatalogue
from kiosk.studio import outline
from kiosk.studio.context import done, editing, phrasebook
from kiosk.studio.i18n import StudioError
from kiosk.studio.outline import StoryPage, entries, new_name
from kiosk.studio.pages.pictures import picture_names, picture_tools

pages = Blueprint("story", __name__)

_FILE = "history.yaml"


@pages.get("/story")
def story() -> str:
    return render_template("story.html", spreads=outline.spreads(phrasebook()))


@pages.get("/story/<path:name>")
def spread(name: str) -> str:
    here = _spread(phrasebook(), name)
    siblings = [each for each in outline.spreads(phrasebook()) if each.chapter == here.chapter]
    book = phrasebook()
    cited = [*entries(book, _FILE, "chapters", here.chapter, "sources"), *entries(book, _FILE, "sources")]
    return render_template(
        "spread.html",
        here=here,
        siblings=siblings,
        tools=picture_tools(here.picture),
        lendable=[(each, each) for each in picture_names() if each != name],
        sources=[
            (each, book.changes.get(_FILE, ["sources", each, "title"])) for each in dict.fromkeys(cited)
        ],
    )


@pages.get("/sources")
def sources() -> str:
    return render_template("sources.html")


@pages.post("/do/chapter/add")
def add_chapter() -> dict[str, Any]:
    with editing() as book:
        name = new_name(title := request.form["title"], entries(book, _FILE, "chapters"), "chapter")
        book.changes.set(_FILE, ["chapters", name], "")
        book.write(book.default, f"chapter.{name}.title", "", title)
    return done(go=f"/story/chapters/{name}")


@pages.post("/do/page/add")
def add_page() -> dict[str, Any]:
    with editing() as book:
        chapter = _spread(book, f"chapters/{request.form['chapter']}").chapter
        taken = [each.name.removeprefix("pages/") for each in outline.spreads(book)]
        name, path = new_name(title := request.form["title"], taken, "page"), ["chapters", chapter, "pages"]
        book.changes.set(_FILE, path, entries(book, _FILE, *path) | {name: ""})
        book.write(book.default, f"page.{name}.title", "", title)
    return done(go=f"/story/pages/{name}")


@pages.post("/do/page/remove")
def remove() -> dict[str, Any]:
    """A chapter goes with its pages. A picture that another page has borrowed stays."""
    with editing() as book:
        here, every = _spread(book, request.form["name"]), outline.spreads(book)
        is_chapter, path = here.name.startswith("chapters/"), ["chapters", here.chapter]
        going = [each for each in every if each.chapter == here.chapter] if is_chapter else [here]
        if going == every:
            raise StudioError("story.last")
        for each in going:
            book.remove(each.prefix)
            if not any(other.picture == each.name for other in every if other not in going):
                outline.forget_picture(book, each.name)
        left = {
            name: page
            for name, page in entries(book, _FILE, *path, "pages").items()
            if f"pages/{name}" != here.name
        }
        book.changes.set(
            _FILE, path if is_chapter else [*path, "pages"], None if is_chapter else left or None
        )
    return done(go="/story" if is_chapter else f"/story/chapters/{here.chapter}")


@pages.post("/do/source/add")
def add_source() -> dict[str, Any]:
    """From a chapter's page, that chapter cites it."""
    with editing() as book:
        name = new_name(title := request.form["title"], entries(book, _FILE, "sources"), "source")
        address = request.form.get("address", "").strip()
        book.changes.set(
            _FILE, ["sources", name], {"title": title} | ({"address": address} if address else {})
        )
        if (chapter := request.form.get("chapter", "")) in entries(book, _FILE, "chapters"):
            path = ["chapters", chapter, "sources"]
            book.changes.set(_FILE, path, [*entries(book, _FILE, *path), name])
    return done()


@pages.post("/do/source/remove")
def remove_source() -> dict[str, Any]:
    with editing() as book:
        book.changes.set(_FILE, ["sources", name := request.form["name"]], None)
        for chapter in entries(book, _FILE, "chapters"):
            if name in (cited := entries(book, _FILE, "chapters", chapter, "sources")):
                left = [each for each in cited if each != name]
                book.changes.set(_FILE, ["chapters", chapter, "sources"], left or None)
    return done()


def _spread(book: TranslationCatalogue, name: str) -> StoryPage:
    return next((each for each in outline.spreads(book) if each.name == name), None) or abort(404)
