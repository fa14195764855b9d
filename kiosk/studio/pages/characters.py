"""Who sits at the table: their order, names, portraits, poses and lines."""

from typing import Any

from flask import Blueprint, abort, render_template, request

from kiosk.content.characters import POSES, pose_pictures
from kiosk.game.variant import MAX_PLAYERS
from kiosk.studio import outline
from kiosk.studio.context import done, editing, phrasebook
from kiosk.studio.i18n import StudioError

pages = Blueprint("characters", __name__)

_SEATS = ("exhibit.yaml", "seats")


@pages.get("/characters")
def characters() -> str:
    return render_template("characters.html")


@pages.get("/characters/<role>")
def character(role: str) -> str:
    if role not in outline.entries(phrasebook(), *_SEATS):
        abort(404)
    return render_template("character.html", role=role, poses=POSES)


@pages.post("/do/character/add")
def add() -> dict[str, Any]:
    """The newcomer sits down first, and so is seen at every table."""
    with editing() as book:
        roles, name = list(outline.entries(book, *_SEATS)), request.form["title"]
        taken = [*roles, *outline.entries(book.packaged, *_SEATS)]
        role = outline.new_name(name.lower().replace("visitor", "guest"), taken, "guest")
        book.changes.set(_SEATS[0], _SEATS[1:], [role, *roles])
        book.write(book.default, f"seat.{role}", "", name)
    return done(go=f"/characters/{role}")


@pages.post("/do/character/remove")
def remove() -> dict[str, Any]:
    with editing() as book:
        roles, role = list(outline.entries(book, *_SEATS)), request.form["role"]
        if role not in roles:
            abort(404)
        if len(roles) < MAX_PLAYERS:
            raise StudioError("characters.too_few", count=MAX_PLAYERS - 1)
        book.changes.set(_SEATS[0], _SEATS[1:], [each for each in roles if each != role])
        book.remove(f"seat.{role}")
        book.remove(f"line.{role}")
        for name in (f"seats/{role}", *pose_pictures([role])):
            outline.forget_picture(book, name)
    return done(go="/characters")
