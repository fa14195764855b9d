"""The museum's colours and fonts, and what is on show."""

import re
from typing import Any

from flask import Blueprint, abort, render_template, request
from werkzeug.utils import secure_filename

from kiosk.content import palette
from kiosk.content.model import SECTIONS
from kiosk.content.readers.theme import FONT_ROLES
from kiosk.studio import outline, uploads
from kiosk.studio.context import done, editing, phrasebook, studio

pages = Blueprint("style", __name__)


@pages.get("/theme")
def theme() -> str:
    book = phrasebook()
    written = outline.entries(book, "theme.yaml", "colours")
    valid = {
        role: code.lower() for role, code in written.items() if re.fullmatch("#[0-9a-fA-F]{6}", str(code))
    }
    return render_template(
        "theme.html",
        colours=palette.resolve(valid),
        chosen=palette.CHOSEN,
        further=[role for role in palette.ROLES if role not in palette.CHOSEN],
        fonts=[name.removeprefix("fonts/") for name in book.changes.names("fonts/")],
        font_roles=FONT_ROLES,
    )


@pages.get("/exhibit")
def exhibit() -> str:
    written = phrasebook().changes.get("exhibit.yaml", ["sections"])
    return render_template(
        "exhibit.html", sections=SECTIONS, shown=written if isinstance(written, list) else SECTIONS
    )


@pages.post("/do/section")
def section() -> dict[str, Any]:
    """Puts a section on show, or takes it off."""
    with editing() as book:
        name, written = request.form["name"], book.changes.get("exhibit.yaml", ["sections"])
        others = [each for each in (written if isinstance(written, list) else SECTIONS) if each != name]
        book.changes.set("exhibit.yaml", ["sections"], others + [name] * (request.form["way"] == "on"))
    return done()


@pages.post("/do/font/add")
def add_font() -> dict[str, Any]:
    with uploads.received("fonts", studio().home) as file, editing() as book:
        stem = secure_filename((request.files["file"].filename or "").rpartition(".")[0])[:80].strip("_.")
        name = stem or outline.new_name("", [each[6:-4] for each in book.changes.names("fonts/")], "font")
        book.changes.put(f"fonts/{name}{file.suffix}", file)
    return done()


@pages.post("/do/font/remove")
def remove_font() -> dict[str, Any]:
    with editing() as book:
        name = request.form["name"]
        if f"fonts/{name}" not in book.changes.names():
            abort(404)
        book.changes.put(f"fonts/{name}", None)
        for role, font in list(outline.entries(book, "theme.yaml", "fonts").items()):
            if font == name:
                book.changes.set("theme.yaml", ["fonts", role], None)
    return done()
