"""The PDFs that staff can put on a stick. ReportLab is loaded only when one is asked for."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from kiosk.app.services import Services
from kiosk.machine.usb import export_file
from kiosk.machine.usb_files import StickError, UsbErrorKind
from kiosk.visit.classroom import class_rules
from kiosk.visit.offer import Offer


def export_report(stick: Path, services: Services, language: str) -> Path:
    from kiosk.printing.report import usage_report

    days = services.statistics.days()
    if days is None:
        raise StickError(UsbErrorKind.FAILED, "The statistics cannot be read. See the kiosk's faults.")
    kiosks = {services.settings.name or "": days}
    document = usage_report(services.live_content.content, language, kiosks, lost=services.statistics.lost())
    return export_file(stick, f"report-{services.launch.calendar().date()}.pdf", document)


def export_lesson(stick: Path, offer: Offer, language: str) -> Path:
    from kiosk.printing.lesson import lesson_sheets

    return export_file(
        stick, f"lesson-{language}.pdf", lesson_sheets(offer.content, language, class_rules(offer))
    )


def export_sheet(stick: Path, offer: Offer, language: str) -> Path:
    """With the desk's new rules, unless staff have hidden those."""
    from kiosk.printing.handout.document import take_home_sheet

    make = partial(take_home_sheet, offer.content, language, class_rules(offer)[-1])
    return _export_if_it_fits(stick, f"sheet-{language}.pdf", make)


def export_guide(stick: Path, offer: Offer, language: str) -> Path:
    from kiosk.printing.attendant import attendants_page

    make = partial(attendants_page, offer.content, language)
    return _export_if_it_fits(stick, f"attendant-{language}.pdf", make)


def _export_if_it_fits(stick: Path, name: str, make: Callable[[], bytes]) -> Path:
    from kiosk.printing.pdf.canvas import TextTooLongError

    try:
        document = make()
    except TextTooLongError as error:
        raise StickError(UsbErrorKind.FAILED, str(error)) from error
    return export_file(stick, name, document)
