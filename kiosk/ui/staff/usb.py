"""Staff pages that export to a USB stick and import from it: content, statistics and backups."""

import logging
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from threading import Thread

from kiosk.backup import stick as backups
from kiosk.backup.restore import restore
from kiosk.backup.source import open_backup
from kiosk.content import Words
from kiosk.geometry import Rect
from kiosk.machine import usb
from kiosk.machine.usb_files import FOLDER, StickError, UsbErrorKind, usb_errors
from kiosk.ui.kit.flow import Flow
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.panels import sheet
from kiosk.ui.kit.theme import HEADING, STRONG
from kiosk.ui.kit.widgets import Button
from kiosk.ui.staff import printouts
from kiosk.ui.staff.base import ConfirmPage, NoticePage, StaffNavigator, StaffPage
from kiosk.ui.staff.formatting import displayable_line
from kiosk.ui.staff.restore import first_page
from kiosk.ui.staff.widgets import button_with_help, draw_sheets, tab_flow

POLL_SECONDS = 1
SHORTEST_JOB = 1  # a page that only flashes by cannot be read
LONGEST_JOB = 30 * 60  # a stick that hangs must not keep the panel open for ever
CLOSING_SECONDS = 5

EXPORTS = (
    "back_up",
    "export_statistics",
    "export_report",
    "export_lesson",
    "export_sheet",
    "export_guide",
    "export_content",
)
IMPORTS = ("import_content", "restore")
UNDO = "undo_import"
CONTENT_JOBS = ("import_content", "restore", UNDO)

log = logging.getLogger(__name__)


class UsbPage(StaffPage):
    name = "stick"

    def __init__(self, navigator: StaffNavigator) -> None:
        super().__init__(navigator)
        self._chosen: Path | None = None
        self._scan()

    def _scan(self) -> None:
        launch = self.services.launch
        self._sticks = usb.find_sticks()
        self._can_undo = usb.can_undo_import(launch.content, launch.state)
        self._scanned_at = self.exhibit.clock()
        if self._chosen not in self._sticks:
            self._chosen = next(iter(self._sticks), None)

    def tick(self) -> None:
        if self.exhibit.clock() - self._scanned_at >= POLL_SECONDS:
            self._scan()

    def draw(self, page: Page, room: Rect) -> None:
        words, flow = page.words, tab_flow(page, self.name)
        if self._chosen is None:
            flow.text(words("staff.stick.insert"), HEADING).gap(6).text(words("staff.stick.help")).gap(30)
        elif len(self._sticks) > 1:
            flow.choice(words("staff.stick.which"), [self._stick_button(each) for each in self._sticks])
        groups = {"outward": EXPORTS, "inward": IMPORTS} if self._chosen else {}
        for group, jobs in groups.items():
            flow.gap(14 if jobs is IMPORTS else 0)
            flow.subheading(words(f"staff.stick.{group}"))
            self._offer(flow, jobs)
        if self._can_undo:
            self._offer(flow, [UNDO])
        draw_sheets(room, flow)

    def _offer(self, flow: Flow, jobs: Sequence[str]) -> None:
        words = flow.page.words
        for job in jobs:
            button_with_help(flow, self._job_button(words, job), words(f"staff.job_help.{job}"))

    def _stick_button(self, path: Path) -> Button:
        choose = partial(setattr, self, "_chosen", path)
        name = path.name or path.drive
        return Button(f"stick.{name}", displayable_line(name, 24), choose, chosen=path == self._chosen)

    def _job_button(self, words: Words, job: str) -> Button:
        if job == "restore":
            return Button(job, words("staff.job.restore"), self._choose_backup)
        navigator, work = self.navigator, self._work(job, words.code)

        def begin() -> None:
            navigator.open(UsbJobPage(navigator, job, work))

        def ask() -> None:
            navigator.open(ConfirmPage(navigator, job, begin, ends_game=job in CONTENT_JOBS))

        return Button(job, words(f"staff.job.{job}"), begin if job in EXPORTS else ask)

    def _choose_backup(self) -> None:
        navigator, launch, stick = self.navigator, self.services.launch, self._chosen
        assert stick is not None

        def begin(chosen: backups.FoundBackup, replacing: bool) -> None:
            def work() -> None:
                with usb_errors(stick), open_backup(chosen.path) as backup:
                    restore(backup, launch.content, launch.state, replacing=replacing)

            navigator.open(UsbJobPage(navigator, "restore", work))

        try:
            found = backups.find_backups(stick)
        except StickError as error:
            navigator.open(NoticePage(navigator, f"trouble.{error.kind}", str(error)))
            return
        navigator.open(
            first_page(navigator, found, begin) if found else NoticePage(navigator, "trouble.no_backup")
        )

    def _work(self, job: str, language: str) -> Callable[[], Path | None]:
        services, launch, path = self.services, self.services.launch, self._chosen
        if job == UNDO:
            return partial(usb.undo_import, launch.content, launch.state)
        assert path is not None
        works: dict[str, Callable[[], Path | None]] = {
            "export_statistics": lambda: usb.export_statistics(
                path, services.statistics, launch.calendar().date(), services.settings.name
            ),
            "export_report": lambda: printouts.export_report(path, services, language),
            "export_lesson": lambda: printouts.export_lesson(path, self.exhibit.offer, language),
            "export_sheet": lambda: printouts.export_sheet(path, self.exhibit.offer, language),
            "export_guide": lambda: printouts.export_guide(path, self.exhibit.offer, language),
            "export_content": lambda: usb.export_content(path, services.content_folder),
            "back_up": lambda: backups.back_up(path, launch.content, launch.state, launch.calendar()),
            "import_content": lambda: usb.import_content(path, launch.content, launch.state),
        }
        return works[job]


class UsbJobPage(StaffPage):
    """Works in a thread, and gives way to a notice of how it went. `work` returns where its result lies."""

    name = "working"
    lock_after = LONGEST_JOB
    has_bar = False

    def __init__(self, navigator: StaffNavigator, job: str, work: Callable[[], Path | None]) -> None:
        super().__init__(navigator)
        self._job = job
        self._began = self.exhibit.clock()
        self._path: Path | None = None
        self._error: StickError | None = None
        self._thread = Thread(target=self._run, args=(work,), name="stick", daemon=True)
        self._thread.start()

    def _run(self, work: Callable[[], Path | None]) -> None:
        services = self.services
        try:
            self._path = work()
            if self._job in CONTENT_JOBS:
                services.follow_folder()
                services.live_content.check_now()
        except StickError as error:
            self._error = error
        except Exception as error:
            log.exception("The stick job %s failed", self._job)
            self._error = StickError(UsbErrorKind.FAILED, repr(error))

    def draw(self, page: Page, room: Rect) -> None:
        words, flow = page.words, Flow(page, align=0.5)
        flow.title(words("staff.working.title")).rule().text(words(f"staff.job.{self._job}"), STRONG)
        sheet(flow.gap(6).text(words("staff.working.text")), room, 1000)

    def tick(self) -> None:
        if self.exhibit.clock() - self._began >= SHORTEST_JOB and not self._thread.is_alive():
            self.navigator.note_activity()
            self.navigator.swap(self._notice())

    def _notice(self) -> NoticePage:
        if error := self._error:
            technical = "\n".join(map(str, error.problems)) or str(error)
            return NoticePage(self.navigator, f"trouble.{error.kind}", technical)
        if self._job in EXPORTS and self._path:
            notice = "done.back_up" if self._job == "back_up" else "done.export"
            return NoticePage(self.navigator, notice, _on_stick(self._path))
        return NoticePage(self.navigator, f"done.{self._job}")

    def close(self) -> None:
        """Put the result in force. That holds too when an error elsewhere closes the panel."""
        self._thread.join(CLOSING_SECONDS)
        if self._thread.is_alive() or self._error:
            return
        if self._job in CONTENT_JOBS:
            self.navigator.end_game()  # its rules, pictures or language may be gone from the new content
        self.exhibit.do_housekeeping()


def _on_stick(path: Path) -> str:
    return "/".join(path.parts[-2 if path.parent.name == FOLDER else -3 :])
