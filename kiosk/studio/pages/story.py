"""Chapters, their further pages, and their sources."""

from typing import Any

from flask import Blueprint, abort, render_template, request

from kiosk.authoring.translation.catalogue import TranslationCatalogue
from kiosk.studio.belongings import copy_borrowed_picture, remove_media
from kiosk.studio.consequences import page_titles, removal_lines
from kiosk.studio.context import done, editing, get_catalogue, given_address, given_title
from kiosk.studio.i18n import StudioError, say
from kiosk.studio.links import picture_title, text_for
from kiosk.studio.outline import StoryPage, entries, new_name, story_pages, unused_name
from kiosk.studio.pages.pictures import picture_names, picture_tools
from kiosk.studio.questions import confirm_removal

pages = Blueprint("story", __name__)

_FILE = "history.yaml"
_WORTH_BORROWING = ("tableaus/", "chapters/", "pages/", "seats/")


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
    borrowable = [
        each
        for each in picture_names()
        if each != name and (each.startswith(_WORTH_BORROWING) or each == here.picture)
    ]
    return render_template(
        "story_page.html",
        here=here,
        siblings=siblings,
        tools=picture_tools(here.picture),
        borrowable=[(each, picture_title(each)) for each in borrowable],
        sources=[(each, catalogue.changes.get(_FILE, ["sources", each, "title"])) for each in cited],
    )


@pages.get("/sources")
def sources() -> str:
    return render_template("sources.html")


@pages.post("/do/chapter/add")
def add_chapter() -> dict[str, Any]:
    with editing() as catalogue:
        name = unused_name(catalogue, "chapter", title := given_title())
        catalogue.changes.set(_FILE, ["chapters", name], "")
        catalogue.write(catalogue.default, f"chapter.{name}.title", "", title)
    return done(go=f"/story/chapters/{name}")


@pages.post("/do/page/add")
def add_page() -> dict[str, Any]:
    with editing() as catalogue:
        chapter = _find_page(catalogue, f"chapters/{request.form['chapter']}").chapter
        name, path = unused_name(catalogue, "page", title := given_title()), ["chapters", chapter, "pages"]
        catalogue.changes.set(_FILE, path, entries(catalogue, _FILE, *path) | {name: ""})
        catalogue.write(catalogue.default, f"page.{name}.title", "", title)
    return done(go=f"/story/pages/{name}")


@pages.post("/do/page/remove")
def remove() -> dict[str, Any]:
    """A chapter goes with its pages. Another page that has borrowed a picture gets a copy."""
    with editing() as catalogue:
        here, every = _find_page(catalogue, request.form["name"]), story_pages(catalogue)
        is_chapter, path = here.name.startswith("chapters/"), ["chapters", here.chapter]
        going = [each for each in every if each.chapter == here.chapter] if is_chapter else [here]
        if going == every:
            raise StudioError("story.last")
        names, leads = [each.name for each in going], _leads_to(catalogue, here.chapter) if is_chapter else []
        lines = [say("removal.pages", pages=page_titles(going[1:]))] if going[1:] else []
        lines += removal_lines(catalogue, names) + ([say("removal.leads")] if leads else [])
        confirm_removal(text_for(f"{here.prefix}.title", here.name.partition("/")[2]), lines)
        remove_media(catalogue, names)
        for each in going:
            catalogue.remove(each.prefix)
        for lead in leads:
            catalogue.changes.set("facts.yaml", lead, None)
        if is_chapter:
            catalogue.changes.set(_FILE, path, None)
        else:
            siblings = entries(catalogue, _FILE, *path, "pages")
            left = {name: page for name, page in siblings.items() if f"pages/{name}" != here.name}
            catalogue.changes.set(_FILE, [*path, "pages"], left or None)
    return done(go="/story" if is_chapter else f"/story/chapters/{here.chapter}")


@pages.post("/do/page/copy-picture")
def copy_picture() -> dict[str, Any]:
    with editing() as catalogue:
        if (here := _find_page(catalogue, request.form["name"])).picture != here.name:
            copy_borrowed_picture(catalogue, here)
    return done()


@pages.post("/do/source/add")
def add_source() -> dict[str, Any]:
    """From a chapter's page, that chapter cites it."""
    with editing() as catalogue:
        name = new_name(title := given_title(), entries(catalogue, _FILE, "sources"), "source")
        catalogue.changes.set(_FILE, ["sources", name], {"title": title})
        if address := given_address():
            catalogue.changes.set(_FILE, ["sources", name, "address"], address)
        if (chapter := request.form.get("chapter", "")) in entries(catalogue, _FILE, "chapters"):
            path = ["chapters", chapter, "sources"]
            catalogue.changes.set(_FILE, path, [*entries(catalogue, _FILE, *path), name])
    return done()


@pages.post("/do/source/remove")
def remove_source() -> dict[str, Any]:
    with editing() as catalogue:
        name = request.form["name"]
        chapters = [
            each
            for each in story_pages(catalogue)
            if name in entries(catalogue, _FILE, *each.path, "sources")
        ]
        if chapters:
            title = str(catalogue.changes.get(_FILE, ["sources", name, "title"]) or name)
            confirm_removal(title, [say("removal.cited", pages=page_titles(chapters))])
        catalogue.changes.set(_FILE, ["sources", name], None)
        for path in ([*chapter.path, "sources"] for chapter in chapters):
            left = [each for each in entries(catalogue, _FILE, *path) if each != name]
            catalogue.changes.set(_FILE, path, left or None)
    return done()


def _leads_to(catalogue: TranslationCatalogue, chapter: str) -> list[list[str]]:
    """The places in facts.yaml that offer this chapter to a visitor."""
    facts = [["tableaus", each, "chapter"] for each in entries(catalogue, "facts.yaml", "tableaus")]
    endings = [["endings", each] for each in entries(catalogue, "facts.yaml", "endings")]
    return [path for path in facts + endings if catalogue.changes.get("facts.yaml", path) == chapter]


def _find_page(catalogue: TranslationCatalogue, name: str) -> StoryPage:
    return next((page for page in story_pages(catalogue) if page.name == name), None) or abort(404)
