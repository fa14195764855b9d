"""Checks of what the museum has set up: settings, PIN, draw box and content."""

import time
from contextlib import closing, suppress
from pathlib import Path

from kiosk.content import check
from kiosk.doctor.findings import Check, CheckFinding
from kiosk.doctor.job import Job
from kiosk.drawbox.box import DrawBox
from kiosk.drawbox.config import BoxConfig
from kiosk.drawbox.ports import candidate_ports
from kiosk.drawbox.reads import VALID_MESSAGES, Read
from kiosk.drawbox.tags import TAGS_FILE
from kiosk.errors import KioskError
from kiosk.game.variant import TABLEAUS
from kiosk.machine.pin import PinLock
from kiosk.storage.lock import lock_state_folder

BOX_SECONDS = 8  # an Arduino starts in two, and `auto` may try another port first


def settings(job: Job) -> CheckFinding:
    if errors := job.settings_file.found.errors:
        return CheckFinding(Check.SETTINGS, "settings_wrong", {"first": str(errors[0])})
    return CheckFinding(Check.SETTINGS, "settings_fine")


def pin(job: Job) -> CheckFinding:
    return CheckFinding(Check.PIN, "pin_set" if PinLock(job.state).is_set else "pin_unset")


def content(job: Job) -> CheckFinding:
    problems = check(job.content_folder)
    errors = [problem for problem in problems if problem.is_error]
    if worst := errors or problems:
        code = "content_errors" if errors else "content_warnings"
        return CheckFinding(Check.CONTENT, code, {"count": len(worst), "first": str(worst[0])})
    return CheckFinding(Check.CONTENT, "content_fine", {"folder": str(job.content_folder)})


def box(job: Job) -> CheckFinding:
    chosen = job.settings
    if not chosen.port and chosen.reader != "keyboard":
        with suppress(Exception):  # only a hint, which must not fail a kiosk that has no box
            if likely := [port.device for port in candidate_ports() if port.is_likely]:
                return CheckFinding(Check.BOX, "box_not_set_up", {"device": likely[0]})
        return CheckFinding(Check.BOX, "box_none")
    if chosen.reader != "keyboard" and _is_kiosk_running(job.state):
        return CheckFinding(Check.BOX, "box_held")
    config = BoxConfig(chosen.reader, chosen.port, chosen.baud)
    with closing(DrawBox(config, job.state / TAGS_FILE)) as draw_box:
        has_answered = chosen.reader != "keyboard" and _listen_to(draw_box)
        if fault := draw_box.fault:
            return CheckFinding(Check.BOX, "box_failed", {"cause": fault.message})
        if draw_box.uses_tags and (missing := sorted({*TABLEAUS} - {*draw_box.tags.values()})):
            return CheckFinding(Check.BOX, "box_tags_missing", {"balls": missing})
        device = draw_box.device or chosen.port or "the keyboard's port"
        return CheckFinding(Check.BOX, "box_answered" if has_answered else "box_quiet", {"device": device})


def _listen_to(draw_box: DrawBox) -> bool:
    reads: list[Read] = []
    draw_box.on_read, deadline = reads.append, time.monotonic() + BOX_SECONDS
    while time.monotonic() < deadline:
        time.sleep(0.02)
        draw_box.poll()
        if any(read.kind in VALID_MESSAGES for read in reads):
            return True
    return False


def _is_kiosk_running(state: Path) -> bool:
    try:
        if state.is_dir():
            with lock_state_folder(state):
                pass
    except KioskError:
        return True
    return False
