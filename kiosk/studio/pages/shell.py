"""The routes that every page uses: the state of the draft, undo, and the studio's language."""

from typing import Any

from flask import Blueprint, Response, abort, make_response, request, send_file

from kiosk.content import fonts
from kiosk.studio import i18n
from kiosk.studio.context import done, studio
from kiosk.studio.i18n import say
from kiosk.studio.labels import finding_json
from kiosk.studio.launcher import make_launcher
from kiosk.studio.undo import undo_and_describe

pages = Blueprint("shell", __name__)

_YEAR = 365 * 24 * 3600
_FONTS = {
    "garamond": fonts.GARAMOND,
    "garamond-italic": fonts.GARAMOND_ITALIC,
    "legible": fonts.HYPERLEGIBLE,
    "legible-bold": fonts.HYPERLEGIBLE_BOLD,
}


@pages.get("/font/<name>")
def font(name: str) -> Response:
    return send_file(_FONTS.get(name) or abort(404), "font/ttf", max_age=_YEAR)


@pages.get("/status")
def status() -> dict[str, Any]:
    draft = studio().draft
    return {
        "revision": draft.revision,
        "state": draft.state,
        "changed": sum(not name.startswith("_") for name in draft.changed()),
        "unsettled": len(draft.conflicts()) + len(draft.unreadable),
        "can_undo": bool(draft.index.undos),
        "can_redo": bool(draft.index.redos),
        "work": [[say(f"work.{name}"), at, total] for name, at, total in list(studio().work.values())],
    }


@pages.get("/findings")
def findings() -> dict[str, Any]:
    return {"findings": [finding_json(finding) for finding in studio().checker.findings()]}


@pages.post("/do/<any(undo, redo):way>")
def undo(way: str) -> dict[str, Any]:
    return done(notes=undo_and_describe(forwards=way == "redo"))


@pages.post("/do/speak")
def set_language() -> Response:
    response = make_response(done(reload=True))
    if (code := request.form["code"]) in i18n.LANGUAGES:
        response.set_cookie(i18n.COOKIE, code, max_age=_YEAR, samesite="Strict")
    return response


@pages.post("/do/launcher")
def launcher() -> dict[str, Any]:
    return done(notes=[say("overview.launcher_made", file=make_launcher(studio().flag, studio().state))])


@pages.post("/do/close")
def close() -> Response:
    response = make_response(done(closed=say("overview.closed")))
    response.call_on_close(studio().closing.set)
    return response
