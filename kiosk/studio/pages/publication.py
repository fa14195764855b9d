"""The publish page: pending changes, publishing, restoring an earlier version, and exports."""

import re
import shutil
from contextlib import suppress
from datetime import datetime
from io import BytesIO
from tempfile import TemporaryFile
from typing import Any
from zipfile import ZipFile

from babel.dates import format_datetime
from flask import Blueprint, Response, abort, render_template, request, send_file

from kiosk.content import load
from kiosk.content.listing import Listing
from kiosk.content.live.zoom_tiles import prepare_tiles
from kiosk.content.loading import assemble
from kiosk.errors import KioskError
from kiosk.machine import usb
from kiosk.machine.usb_files import FOLDER
from kiosk.problems import Problems
from kiosk.studio.changes import conflict_change, pending_changes
from kiosk.studio.context import done, get_catalogue, studio
from kiosk.studio.draft.draft import MAX_PUBLICATIONS
from kiosk.studio.draft.publish import publish
from kiosk.studio.i18n import StudioError, language, say
from kiosk.studio.labels import finding_json
from kiosk.studio.pages.preview import requested_options
from kiosk.studio.pages.style import colour_offers
from kiosk.studio.preview.inputs import drawable
from kiosk.studio.problems import Finding, screen_findings
from kiosk.studio.questions import ask
from kiosk.tour.audit import SIZES

pages = Blueprint("publication", __name__)

_SET_ASIDE = re.compile(r"(^|/)_(?!translations/|uncropped/)")  # by the museum, and no part of any version


@pages.get("/publish")
def publication() -> str:
    index = studio().draft.index
    history = [
        (each, format_datetime(datetime.fromtimestamp(each.when), "medium", locale=language()))
        for each in reversed(index.publications)
    ]
    return render_template(
        "publish.html",
        changes=pending_changes(),
        findings=[finding_json(finding) for finding in studio().checker.findings()],
        conflicts=[(each, conflict_change(each)) for each in studio().draft.conflicts()],
        colour_offers=colour_offers(),
        unfinished=_unfinished(),
        history=history,
        most=MAX_PUBLICATIONS,
        sticks=usb.find_sticks(),
        on_show=next((each for each, _ in history if each.files == index.base), None),
    )


@pages.post("/do/publish")
def publish_draft() -> dict[str, Any]:
    """Large scans are cut into tiles first, so that a kiosk on this computer can zoom at once."""
    with studio().working("tiling") as progress:
        listing = Listing.of(studio().draft.folder)
        if content := assemble(listing, Problems(), trusted=False):
            prepare_tiles(content, listing, lambda _, share: not progress(int(share * 100), 100), Problems())
    with studio().working("publishing"):
        publish(studio().draft, studio().swap, request.form["revision"])
    return done(notes=[say("publish.done")])


@pages.post("/do/settle")
def resolve() -> dict[str, Any]:
    draft = studio().draft
    for conflict in draft.conflicts():
        if (conflict.file, ".".join(conflict.path)) == (request.form["file"], request.form["path"]):
            draft.resolve(conflict.file, conflict.path, take_theirs=request.form["keep"] == "theirs")
    return done()


@pages.post("/do/restore")
def restore() -> dict[str, Any]:
    """An earlier publication becomes the draft; or, with no time given, the present one."""
    draft, when = studio().draft, request.form.get("when", None, float)
    if when is not None and draft.changed():
        lines = [say("publish.replaces_draft"), say("removal.undoable")]
        ask(say("publish.restore_question"), lines, {"restore": say("publish.restore")})
    with draft.lock:
        earlier = (each.files for each in draft.index.publications if each.when == when)
        wanted = draft.index.base if when is None else next(earlier, None)
        set_aside = {name: checksum for name, checksum in draft.index.base.items() if _SET_ASIDE.search(name)}
        draft.restore(set_aside | wanted if wanted else abort(404))
    return done(notes=[say("publish.discarded" if when is None else "publish.restored")])


@pages.post("/do/audit")
def audit() -> dict[str, Any]:
    wanted, found = requested_options(), dict[Finding, tuple[str, str, Finding]]()
    revision = studio().draft.revision
    orientations = ["landscape"] if wanted.layout == "flat" else list(SIZES)
    if not drawable(Listing.of(studio().draft.folder)):
        raise StudioError("preview.waits")
    with studio().working("auditing") as progress:
        for turn, orientation in enumerate(orientations):
            for at, count, result in studio().previews.audit(wanted._replace(orientation=orientation)):
                progress(turn * count + at, len(orientations) * count)
                for finding in screen_findings(result, wanted.language):
                    found.setdefault(finding, (result.screen, orientation, finding))
    studio().audited, studio().audited_revision = list(found.values()), revision
    return done()


@pages.post("/do/stick")
def write_stick() -> dict[str, Any]:
    """Only to a stick that the system itself lists."""
    found = next((each for each in usb.find_sticks() if str(each) == request.form["stick"]), None)
    if found is None:
        raise StudioError("publish.stick_gone")
    if studio().draft.changed():
        choices = {"publish": say("stick.publish_first"), "published": say("stick.without_draft")}
        if ask(say("stick.question"), [say("stick.has_draft")], choices) == "publish":
            publish_draft()
    with studio().working("copying"), studio().draft.lock:
        usb.export_content(found, studio().draft.content)
    return done(notes=[say("publish.stick_done")])


@pages.get("/download/content.zip")
def archive() -> Response:
    """The published content, as it lies on a stick."""
    draft, file = studio().draft, TemporaryFile(dir=studio().home)  # noqa: SIM115 (closed once it is sent)
    with studio().working("copying"), draft.lock, ZipFile(file, "w") as packed:
        for name, checksum in draft.index.base.items():
            with (
                draft.blobs.path(checksum).open("rb") as source,
                packed.open(f"{FOLDER}/content/{name}", "w", force_zip64=True) as target,
            ):
                shutil.copyfileobj(source, target)
    file.seek(0)
    return send_file(file, as_attachment=True, download_name="cavagnole-content.zip")


@pages.get("/download/<any(game, sheet, lesson, attendant):kind>")
def printout(kind: str) -> Response:
    """Of the draft, so that its printed words can be proofread before they are published."""
    from kiosk.printing.attendant import attendants_page
    from kiosk.printing.game.booklet import take_home_game
    from kiosk.printing.handout.document import take_home_sheet
    from kiosk.printing.lesson import lesson_sheets
    from kiosk.printing.pdf.canvas import TextTooLongError

    if any(finding.is_error for finding in studio().checker.findings()):
        raise StudioError("publish.has_errors")
    content, code = load(studio().draft.folder), request.args["language"]
    if code not in content.languages:
        abort(404)
    with studio().working("printing"):
        make = {
            "game": take_home_game,
            "sheet": take_home_sheet,
            "lesson": lesson_sheets,
            "attendant": attendants_page,
        }[kind]
        try:
            data = make(content, code)
        except TextTooLongError as error:
            raise StudioError("publish.too_long", text=error.opening) from error
    return send_file(BytesIO(data), as_attachment=True, download_name=f"cavagnole-{kind}-{code}.pdf")


def _unfinished() -> list[tuple[str, dict[str, int]]]:
    with suppress(KioskError):  # a broken file is reported on the same page
        every = ((code, get_catalogue().todo_counts(code)) for code in get_catalogue().codes)
        return [(code, counts) for code, counts in every if any(counts.values())]
    return []
