"""The pages of the staff panel, opened without a PIN on the preview's scratch kiosk."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from kiosk.content.readers.languages import REFERENCE, packaged
from kiosk.faults import Fault
from kiosk.studio.preview.scene import Scene
from kiosk.ui.staff.base import ConfirmPage, NoticePage, StaffNavigator, StaffPage
from kiosk.ui.staff.clock import ClockPage
from kiosk.ui.staff.draw_box import BoxConnectionPage
from kiosk.ui.staff.enrolment import BallsPage
from kiosk.ui.staff.health import HealthPage
from kiosk.ui.staff.maintenance import KeyCodesPage, TouchTestPage
from kiosk.ui.staff.opening_hours import DayPage
from kiosk.ui.staff.panel import TABS, StaffPanel
from kiosk.ui.staff.pin import NoPinPage, UnlockPage
from kiosk.ui.staff.stay_open import StayOpenPage

MakePage = Callable[[StaffNavigator], StaffPage]

_NOTICES = ("done", "trouble", "unsaved", "pin_changed", "working")


class StaffState(NamedTuple):
    name: str
    title: str  # the key of a text
    is_listed: bool
    show: Callable[[], None]


def staff_pages(scene: Scene) -> Iterator[StaffState]:
    def show(make: MakePage) -> None:
        scene.visit.enter_staff()
        scene.robot.root.staff = panel = StaffPanel(scene.exhibit, lambda _: None)
        panel.show(make)

    def show_fault(kind: Fault) -> None:
        scene.show_fault(kind)
        show(HealthPage)

    def state(name: str, make: MakePage, *, is_listed: bool = False) -> StaffState:
        return StaffState(name, f"staff.{name}.title", is_listed, partial(show, make))

    yield state("pin", partial(UnlockPage, on_unlock=lambda: None), is_listed=True)
    yield from (state(tab.name, tab, is_listed=True) for tab in TABS)
    yield state("no_pin", NoPinPage)
    yield from (
        state(each.name, each)
        for each in (BoxConnectionPage, BallsPage, ClockPage, TouchTestPage, KeyCodesPage)
    )
    yield state(StayOpenPage.name, StayOpenPage)
    yield state("day", partial(DayPage, index=0))._replace(title="staff.hours.title")
    for key in packaged(REFERENCE):
        group, _, rest = (name := key.removeprefix("staff.").removesuffix(".title")).partition(".")
        if key == f"staff.{name}.title" and group == "confirm":
            yield state(name, partial(ConfirmPage, name=rest, action=lambda: None))
        elif key == f"staff.{name}.title" and group in _NOTICES:
            yield state(name, partial(NoticePage, name=name))
    for kind in Fault:
        yield StaffState(f"fault.{kind}", "staff.health.title", False, partial(show_fault, kind))
