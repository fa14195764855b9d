"""Chapters, their further pages, and their sources."""

from typing import Any

from flask import Blueprint, abort, render_template, request

from kiosk.authoring.translation.catalogue import TranslationCatalogue
from kiosk.studio.context import done, editing, get_catalogue
from kiosk.studio.i18n import StudioError
from kiosk.studio.outline import StoryPage, entries, new_name, remove_picture, story_pages
from kiosk.studio.pages.pictures import picture_names, picture_tools

pages = Blueprint("story", __name__)

_FILE = "history.yaml"


@pages.get("/story")
def story() -> str:
    return render_template("story.html", story=story_pages(get_catalogue()))


@pages.get("/story/<path:name>")
def story_page(name: str) -> str:
    catalogue = get_catalogue()
    here = _find_page(catalogue, name)
    siblings = [each for each in story_pages(catalogue) if each.chapter == here.chapter]
    own = entries(catalogue, _FILE, "chapters", here.chapter, "sources")
    cited = own | entries(catalogue, _FILE, "sources")
    return render_template(
        "story_page.html",
        here=here,
        siblings=siblings,
        tools=picture_tools(here.picture),
        borrowable=[(each, each) for each in picture_names() if each != name],
        sources=[(each, catalogue.changes.get(_FILE, ["sources", each, "title"])) for each in cited],
    )


@pages.get("/sources")
def sources() -> str:
    return render_template("sources.html")


@pages.post("/do/chapter/add")
def add_chapter() -> dict[str, Any]:
    with editing() as catalogue:
        name = new_name(title := request.form["title"], entries(catalogue, _FILE, "chapters"), "chapter")
        catalogue.changes.set(_FILE, ["chapters", name], "")
        catalogue.write(catalogue.default, f"chapter.{name}.title", "", title)
    return done(go=f"/story/chapters/{name}")


@pages.post("/do/page/add")
def add_page() -> dict[str, Any]:
    with editing() as catalogue:
        chapter = _find_page(catalogue, f"chapters/{request.form['chapter']}").chapter
        taken = [each.name.removeprefix("pages/") for each in story_pages(catalogue)]
        name, path = new_name(title := request.form["title"], taken, "page"), ["chapters", chapter, "pages"]
        catalogue.changes.set(_FILE, path, entries(catalogue, _FILE, *path) | {name: ""})
        catalogue.write(catalogue.default, f"page.{name}.title", "", title)
    return done(go=f"/story/pages/{name}")


@pages.post("/do/page/remove")
def remove() -> dict[str, Any]:
    """A chapter goes with its pages. A picture that another page has borrowed stays."""
    with editing() as catalogue:
        here, every = _find_page(catalogue, request.form["name"]), story_pages(catalogue)
        is_chapter, path = here.name.startswith("chapters/"), ["chapters", here.chapter]
        going = [each for each in every if each.chapter == here.chapter] if is_chapter else [here]
        if going == every:
            raise StudioError("story.last")
        for each in going:
            catalogue.remove(each.prefix)
            if not any(other.picture == each.name for other in every if other not in going):
                remove_picture(catalogue, each.name)
        if is_chapter:
            catalogue.changes.set(_FILE, path, None)
        else:
            siblings = entries(catalogue, _FILE, *path, "pages")
            left = {name: page for name, page in siblings.items() if f"pages/{name}" != here.name}
            catalogue.changes.set(_FILE, [*path, "pages"], left or None)
    return done(go="/story" if is_chapter else f"/story/chapters/{here.chapter}")


@pages.post("/do/source/add")
def add_source() -> dict[str, Any]:
    """From a chapter's page, that chapter cites it."""
    with editing() as catalogue:
        name = new_name(title := request.form["title"], entries(catalogue, _FILE, "sources"), "source")
        catalogue.changes.set(_FILE, ["sources", name], {"title": title})
        if address := request.form.get("address", "").strip():
            catalogue.changes.set(_FILE, ["sources", name, "address"], address)
        if (chapter := request.form.get("chapter", "")) in entries(catalogue, _FILE, "chapters"):
            path = ["chapters", chapter, "sources"]
            catalogue.changes.set(_FILE, path, [*entries(catalogue, _FILE, *path), name])
    return done()


@pages.post("/do/source/remove")
def remove_source() -> dict[str, Any]:
    with editing() as catalogue:
        catalogue.changes.set(_FILE, ["sources", name := request.form["name"]], None)
        for chapter in entries(catalogue, _FILE, "chapters"):
            if name in (cited := entries(catalogue, _FILE, "chapters", chapter, "sources")):
                left = [each for each in cited if each != name]
                catalogue.changes.set(_FILE, ["chapters", chapter, "sources"], left or None)
    return done()


def _find_page(catalogue: TranslationCatalogue, name: str) -> StoryPage:
    return next((page for page in story_pages(catalogue) if page.name == name), None) or abort(404)
