import pytest

from tests.printing.reading import texts
from tests.ui.staff.attendant import PIN, staff_route, unlock


@pytest.fixture
def export(robot, tmp_path, monkeypatch):
    """Runs a job on the stick tab, and returns what it wrote."""
    monkeypatch.setenv("CAVAGNOLE_STICKS", str(tmp_path / "sticks"))
    (tmp_path / "sticks/ONE").mkdir(parents=True)

    def export(job):
        unlock(robot, "stick").tap(job)
        staff_route().finish_job(robot)
        (file,) = (tmp_path / "sticks/ONE/cavagnole").iterdir()
        return file

    return export


def test_the_report_goes_to_the_stick_in_the_panels_language(robot, export):
    robot.exhibit.services.store.change(name="Great hall")
    robot.tap("wake")
    file = export("export_report")
    assert file.name == "report-2026-06-02.pdf"
    assert "Great hall · 2 June 2026 to 2 June 2026 1 visits" in texts(file.read_bytes())[0]


def test_an_export_says_which_kiosk_it_is_from(robot, export):
    robot.exhibit.services.store.change(name="Great hall")
    robot.tap("wake")
    assert export("export_statistics").read_text("utf-8").endswith(",Great hall\n")


def test_the_lesson_goes_to_the_stick_without_hidden_rules(robot, export):
    robot.exhibit.services.store.change(variants=("original",))
    robot.wait(1)
    file = export("export_lesson")
    worksheet, teacher = texts(file.read_bytes())
    assert file.name == "lesson-en.pdf"
    assert "The old rules" in worksheet and "archivist’s rules" not in worksheet + teacher


@pytest.mark.exhaustive
def test_the_sheet_goes_to_the_stick_with_rules_that_are_on_show(robot, export):
    robot.exhibit.services.store.change(variants=("original",))
    robot.wait(1)
    file = export("export_sheet")
    front, _ = texts(file.read_bytes())
    assert file.name == "sheet-en.pdf"
    assert "The old rules, adapted" in front and "Everyone else at the table" in front


@pytest.mark.exhaustive
def test_the_attendants_page_goes_to_the_stick_with_the_panels_times_and_no_pin(export):
    from kiosk.ui.input.pointer import LONG_PRESS_SECONDS
    from kiosk.ui.staff.base import LOCK_SECONDS

    file = export("export_guide")
    (text,) = texts(file.read_bytes())
    assert file.name == "attendant-en.pdf" and PIN not in text
    assert "three seconds" in text and "two minutes" in text
    assert (LONG_PRESS_SECONDS, LOCK_SECONDS) == (3, 120)
