"""Who sits at the table: their order, names, portraits, poses and lines."""

import re
from typing import Any

from flask import Blueprint, abort, render_template, request

from kiosk.content.characters import LINES, POSES, pose_pictures
from kiosk.game.variant import MAX_PLAYERS
from kiosk.studio import outline
from kiosk.studio.belongings import remove_media
from kiosk.studio.consequences import portrait_warning, poses_shown, removal_lines
from kiosk.studio.context import done, editing, get_catalogue, given_title
from kiosk.studio.i18n import StudioError, say
from kiosk.studio.links import text_for
from kiosk.studio.questions import confirm_removal

pages = Blueprint("characters", __name__)

_SEATS = ("exhibit.yaml", "seats")


@pages.get("/characters")
def characters() -> str:
    return render_template("characters.html")


@pages.get("/characters/<role>")
def character(role: str) -> str:
    if role not in outline.entries(get_catalogue(), *_SEATS):
        abort(404)
    return render_template(
        "character.html",
        role=role,
        poses=POSES,
        seated=poses_shown(role),
        warning=portrait_warning(f"seats/{role}"),
        lines=LINES,
    )


@pages.post("/do/character/add")
def add() -> dict[str, Any]:
    """The new character takes the first seat, and so is seen at every table."""
    with editing() as catalogue:
        roles, name = list(outline.entries(catalogue, *_SEATS)), given_title()
        role = outline.unused_name(catalogue, "seat", re.sub("(?i)visitor", "guest", name))
        catalogue.changes.set(_SEATS[0], _SEATS[1:], [role, *roles])
        catalogue.write(catalogue.default, f"seat.{role}", "", name)
    return done(go=f"/characters/{role}", notes=[say("characters.sits_first", name=name)])


@pages.post("/do/character/remove")
def remove() -> dict[str, Any]:
    with editing() as catalogue:
        roles, role = list(outline.entries(catalogue, *_SEATS)), request.form["role"]
        if role not in roles:
            abort(404)
        if len(roles) < MAX_PLAYERS:
            raise StudioError("characters.too_few", count=MAX_PLAYERS - 1)
        pictures = [f"seats/{role}", *pose_pictures([role])]
        confirm_removal(text_for(f"seat.{role}", role), removal_lines(catalogue, pictures))
        remove_media(catalogue, pictures)
        catalogue.changes.set(_SEATS[0], _SEATS[1:], [each for each in roles if each != role])
        catalogue.remove(f"seat.{role}")
        catalogue.remove(f"line.{role}")
    return done(go="/characters")
