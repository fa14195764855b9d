"""Staff pages that choose a backup on a stick, and ask before it is restored."""

from collections.abc import Callable, Sequence
from functools import partial

from kiosk.backup.stick import FoundBackup
from kiosk.content import Words
from kiosk.geometry import Rect
from kiosk.ui.kit.flow import Flow
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import STRONG
from kiosk.ui.kit.widgets import Button
from kiosk.ui.staff.base import ConfirmPage, StaffNavigator, StaffPage
from kiosk.ui.staff.formatting import day_and_month, displayable_line
from kiosk.ui.staff.widgets import button_with_help, draw_sheets, tab_flow

Begin = Callable[[FoundBackup, bool], None]  # with whether this kiosk takes the other's place


def first_page(navigator: StaffNavigator, backups: Sequence[FoundBackup], begin: Begin) -> StaffPage:
    """Between kiosks nothing is chosen beforehand: a new one's empty backup would be the newest."""
    if len({backup.kiosk for backup in backups}) > 1:
        return BackupListPage(navigator, backups, begin)
    return ConfirmRestorePage(navigator, backups[0], backups, begin)


class BackupListPage(StaffPage):
    """The newest of each kiosk come first."""

    name = "backups"

    def __init__(self, navigator: StaffNavigator, backups: Sequence[FoundBackup], begin: Begin) -> None:
        super().__init__(navigator)
        self._backups, self._begin = backups, begin

    def draw(self, page: Page, room: Rect) -> None:
        flow = tab_flow(page, self.name)
        newest = {backup.kiosk: backup for backup in reversed(self._backups)}.values()
        for number, backup in enumerate(sorted(self._backups, key=lambda each: each not in newest)):
            button = Button(f"backup.{number}", _when(page.words, backup), partial(self._choose, backup))
            button_with_help(flow, button, _whose(page.words, backup))
        draw_sheets(room, flow)

    def _choose(self, backup: FoundBackup) -> None:
        self.navigator.swap(ConfirmRestorePage(self.navigator, backup, self._backups, self._begin))


class ConfirmRestorePage(ConfirmPage):
    def __init__(
        self, navigator: StaffNavigator, backup: FoundBackup, backups: Sequence[FoundBackup], begin: Begin
    ) -> None:
        super().__init__(navigator, "restore", lambda: begin(backup, self._replacing), ends_game=True)
        self._backup, self._backups, self._begin = backup, backups, begin
        self._replacing = False

    def actions(self, words: Words) -> list[Button]:
        other = Button("other_backup", words("staff.backups.other"), self._choose_other)
        return [*([other] if len(self._backups) > 1 else []), *super().actions(words)]

    def flow(self, page: Page) -> Flow:
        words, flow = page.words, Flow(page, align=0.5)
        flow.title(words("staff.confirm.restore.title")).rule()
        flow.text(_when(words, self._backup), STRONG).text(_whose(words, self._backup)).gap()
        switch = partial(setattr, self, "_replacing", not self._replacing)
        label = words("staff.backups.replacing")
        flow.buttons([Button("replacing", label, switch, chosen=self._replacing, tick=True)], fill=True).gap()
        return flow.text(
            words("staff.backups.takes_over" if self._replacing else "staff.confirm.restore.text")
        )

    def _choose_other(self) -> None:
        self.navigator.swap(BackupListPage(self.navigator, self._backups, self._begin))


def _when(words: Words, backup: FoundBackup) -> str:
    made = backup.made
    return f"{day_and_month(words, made.month, made.day)} {made.year}, {made:%H:%M}"


def _whose(words: Words, backup: FoundBackup) -> str:
    if not (manifest := backup.manifest):
        return displayable_line(backup.path.name, 60)
    name = displayable_line(manifest.name, 40) or words("staff.backups.unnamed")
    return words("staff.backups.whose", name=name, count=manifest.visits)
