"""Shows what publishing would change, publishes, goes back, and hands the result out."""

import shutil
import string
import sys
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, NamedTuple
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
from kiosk.studio.context import done, phrasebook, studio
from kiosk.studio.draft import publish as publishing
from kiosk.studio.draft.blob_store import Inventory, is_document
from kiosk.studio.draft.draft import MOST_PUBLICATIONS
from kiosk.studio.draft.merge import Steps, differences
from kiosk.studio.i18n import StudioError, language, say
from kiosk.studio.links import label_of, page_of, told
from kiosk.studio.pages.shell import sitting
from kiosk.studio.preview.worker import drawable
from kiosk.studio.problems import Finding, seen_at
from kiosk.tour.audit import SIZES
from kiosk.yamlfile import Problems
from kiosk.yamlfile.edit import Plain

pages = Blueprint("publication", __name__)

_REMOVABLE = 2  # Windows' type for the drive of a stick


class Change(NamedTuple):
    """For what has no value to show, `before` and `after` only say whether it is there."""

    target: str
    before: Plain
    after: Plain


@pages.get("/publish")
def publication() -> str:
    bench = studio().bench
    ledger = bench.ledger
    history = [
        (each, format_datetime(datetime.fromtimestamp(each.when), "medium", locale=language()))
        for each in reversed(ledger.publications)
    ]
    return render_template(
        "publish.html",
        changes=list(_changes(ledger.base, ledger.draft)),
        findings=[told(finding) for finding in studio().inspector.findings()],
        clashes=[(clash, label_of(_target(clash.file, clash.path))) for clash in bench.clashes()],
        unfinished=_unfinished(),
        history=history,
        most=MOST_PUBLICATIONS,
        sticks=_sticks(),
        label_of=label_of,
        page_of=page_of,
        told=told,
    )


@pages.post("/do/publish")
def publish() -> dict[str, Any]:
    """Large scans are cut into tiles first, so that a kiosk on this computer can zoom at once."""
    with studio().working("tiling") as progress:
        listing = Listing.of(studio().bench.folder)
        if content := assemble(listing, Problems(), trusted=False):
            prepare_tiles(content, listing, lambda _, share: not progress(int(share * 100), 100), Problems())
    with studio().working("publishing"):
        publishing.publish(studio().bench, studio().swap, request.form["revision"])
    return done(notes=[say("publish.done")])


@pages.post("/do/settle")
def settle() -> dict[str, Any]:
    bench = studio().bench
    for clash in bench.clashes():
        if (clash.file, ".".join(clash.path)) == (request.form["file"], request.form["path"]):
            bench.settle(clash.file, clash.path, take_theirs=request.form["keep"] == "theirs")
    return done()


@pages.post("/do/restore")
def restore() -> dict[str, Any]:
    """An earlier publication becomes the draft; or, with no time given, the present one."""
    bench, when = studio().bench, request.form.get("when", None, float)
    with bench.lock:
        earlier = (each.files for each in bench.ledger.publications if each.when == when)
        wanted = bench.ledger.base if when is None else next(earlier, None)
        bench.become(dict(wanted) if wanted else abort(404))
    return done(notes=[say("publish.discarded" if when is None else "publish.restored")])


@pages.post("/do/audit")
def audit() -> dict[str, Any]:
    wanted, found = sitting(), dict[Finding, tuple[str, str, Finding]]()
    orientations = list(SIZES)[: 1 if wanted.layout == "flat" else None]
    if not drawable(Listing.of(studio().bench.folder)):
        raise StudioError("preview.waits")
    with studio().working("auditing") as progress:
        for turn, orientation in enumerate(orientations):
            for sight in studio().previews.audit(wanted._replace(orientation=orientation)):
                progress(turn * sight.legs + sight.leg, len(orientations) * sight.legs)
                for finding in seen_at(sight, wanted.language):
                    found.setdefault(finding, (sight.stop, orientation, finding))
    studio().audited = list(found.values())
    return done()


@pages.post("/do/stick")
def write_stick() -> dict[str, Any]:
    """Only to a stick that the system itself lists."""
    found = next((each for each in _sticks() if str(each) == request.form["stick"]), None)
    if found is None:
        raise StudioError("publish.stick_gone")
    with studio().working("copying"), studio().bench.lock:
        usb.export_content(found, studio().bench.content)
    return done(notes=[say("publish.stick_done")])


@pages.get("/download/content.zip")
def archive() -> Response:
    """The published content, as it lies on a stick."""
    bench, file = studio().bench, TemporaryFile(dir=studio().home)  # noqa: SIM115 (closed once it is sent)
    with studio().working("copying"), bench.lock, ZipFile(file, "w") as packed:
        for name, checksum in bench.ledger.base.items():
            with (
                bench.vault.path(checksum).open("rb") as source,
                packed.open(f"{FOLDER}/content/{name}", "w", force_zip64=True) as target,
            ):
                shutil.copyfileobj(source, target)
    file.seek(0)
    return send_file(file, as_attachment=True, download_name="cavagnole-content.zip")


@pages.get("/download/<any(game, lesson):kind>")
def printout(kind: str) -> Response:
    """Of the draft, so that its printed words can be proofread before they are published."""
    from kiosk.printing.game.booklet import take_home_game
    from kiosk.printing.lesson import lesson_sheets

    if any(finding.is_error for finding in studio().inspector.findings()):
        raise StudioError("publish.has_errors")
    content, code = load(studio().bench.folder), request.args["language"]
    if code not in content.languages:
        abort(404)
    with studio().working("printing"):
        data = {"game": take_home_game, "lesson": lesson_sheets}[kind](content, code)
    return send_file(BytesIO(data), as_attachment=True, download_name=f"cavagnole-{kind}-{code}.pdf")


def _unfinished() -> list[tuple[str, dict[str, int]]]:
    with suppress(KioskError):  # a broken file is told of on the same page
        every = ((code, phrasebook().arrears(code)) for code in phrasebook().codes)
        return [(code, arrears) for code, arrears in every if any(arrears.values())]
    return []


def _changes(before: Inventory, after: Inventory) -> Iterator[Change]:
    bench = studio().bench
    for name in sorted(before.keys() | after.keys()):
        old, new = before.get(name), after.get(name)
        if old == new or "/_" in f"/{name}":
            continue
        found = (
            list(differences(bench.values(name, old), bench.values(name, new))) if is_document(name) else []
        )
        for path, was, now in found:
            is_bare = not (was or now)  # such as a chapter that has no sources yet
            yield Change(
                _target(name, path), *((was is not None, now is not None) if is_bare else (was, now))
            )
        if not found:
            yield Change(_target(name, ()), bool(old), bool(new))


def _target(name: str, path: Steps) -> str:
    if not path:
        return f"file:{name}"
    return (f"text:{name.split('/')[1]}:" if name.startswith("languages/") else f"{name}:") + ".".join(path)


def _sticks() -> list[Path]:
    if sys.platform == "win32":
        from ctypes import windll

        drives = (f"{letter}:\\" for letter in string.ascii_uppercase)
        return [Path(drive) for drive in drives if windll.kernel32.GetDriveTypeW(drive) == _REMOVABLE]
    return usb.find_sticks()
