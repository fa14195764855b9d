"""What surrounds every editor: the state of the draft, undo, the preview, and the first page."""

from typing import Any

from flask import Blueprint, Response, abort, make_response, render_template, request, send_file

from kiosk.authoring.translation.catalogue import digest
from kiosk.content import fonts
from kiosk.studio import i18n
from kiosk.studio.context import done, studio
from kiosk.studio.i18n import say
from kiosk.studio.launcher import make_launcher
from kiosk.studio.links import stop_name, told
from kiosk.studio.preview.worker import PreviewOptions
from kiosk.studio.problems import seen_at
from kiosk.tour.audit import SIZES
from kiosk.visit.state import TEXT_SIZES

pages = Blueprint("frame", __name__)

_YEAR = 365 * 24 * 3600
_RULES = ("exhibit.yaml", "history.yaml", "hotspots.yaml", "variants.yaml")
_FONTS = {
    "garamond": fonts.GARAMOND,
    "garamond-italic": fonts.GARAMOND_ITALIC,
    "legible": fonts.HYPERLEGIBLE,
    "legible-bold": fonts.HYPERLEGIBLE_BOLD,
}


@pages.get("/font/<name>")
def font(name: str) -> Response:
    return send_file(_FONTS.get(name) or abort(404), "font/ttf", max_age=_YEAR)


@pages.get("/")
def overview() -> str:
    return render_template("overview.html")


@pages.get("/status")
def status() -> dict[str, Any]:
    bench = studio().bench
    return {
        "revision": bench.revision,
        "changed": sum(not name.startswith("_") for name in bench.changed()),
        "unsettled": len(bench.clashes()) + len(bench.unreadable),
        "can_undo": bool(bench.ledger.undos),
        "can_redo": bool(bench.ledger.redos),
        "work": [[say(f"work.{name}"), at, total] for name, at, total in list(studio().work.values())],
    }


@pages.get("/findings")
def findings() -> dict[str, Any]:
    return {"findings": [told(finding) for finding in studio().inspector.findings()]}


@pages.post("/preview")
def preview() -> dict[str, Any]:
    form, previews, wanted = request.form, studio().previews, sitting()
    sight = previews.draw(
        wanted, form["stop"], form.get("key", ""), form.get("leaf", 0, int), form.get("tab", "")
    )
    if sight is None:
        return {"waits": say("preview.waits")}
    return {
        "stop": sight.stop,
        "name": stop_name(sight.stop),
        "picture": f"data:image/jpeg;base64,{sight.picture}",
        "leaves": sight.leaves,
        "findings": [told(finding) for finding in seen_at(sight, wanted.language)],
    }


@pages.get("/screens")
def screens() -> dict[str, Any]:
    known = studio().previews.stops(request.args.get("layout", ""))
    return {"screens": [[stop, stop_name(stop)] for stop in sorted(known, key=lambda stop: known[stop].leg)]}


def sitting() -> PreviewOptions:
    """As the request asks for it."""
    form, draft = request.form, studio().bench.ledger.draft
    films = sorted(name for name in draft if name.startswith("films/"))
    wanted = PreviewOptions(
        form["language"],
        form.get("orientation", "landscape"),
        form.get("layout", "upright"),
        form.get("text_size", 100, int),
        digest([*map(draft.get, _RULES), *films]),
    )
    if wanted.orientation not in SIZES or wanted.layout not in ("upright", "flat"):
        abort(400)
    if wanted.layout == "flat":  # a table has no top, and so no portrait
        wanted = wanted._replace(orientation="landscape")
    return wanted if wanted.text_size in TEXT_SIZES else wanted._replace(text_size=100)


@pages.post("/do/<any(undo, redo):way>")
def undo(way: str) -> dict[str, Any]:
    studio().bench.undo(forwards=way == "redo")
    return done()


@pages.post("/do/speak")
def speak() -> Response:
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
