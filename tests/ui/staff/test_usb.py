import re
import shutil
from datetime import datetime
from threading import Event
from zipfile import ZipFile

import pytest

from kiosk.app.exhibit import Exit
from kiosk.backup.stick import back_up_daily
from kiosk.machine import usb
from kiosk.paths import PACKAGED_CONTENT
from kiosk.settings.store import SettingsStore
from kiosk.tour.audit import examine
from kiosk.visit.state import Screen
from tests.backup.kiosks import count_visits
from tests.support.fonts import save_font
from tests.support.paths import PROJECT
from tests.ui.staff.attendant import begin_round, says, screen_id, staff_route, unlock


@pytest.fixture
def stick(tmp_path, monkeypatch):
    """Returns the kiosk's folder on a stick that is plugged in."""
    monkeypatch.setenv("CAVAGNOLE_STICKS", str(tmp_path / "sticks"))
    (tmp_path / "sticks/ONE").mkdir(parents=True)
    return tmp_path / "sticks/ONE/cavagnole"


def do(robot, *keys):
    """Runs a job, closes its notice and returns the notice's name."""
    robot.tap(*keys)
    staff_route().finish_job(robot)
    outcome = screen_id(robot)
    robot.tap("close")
    return outcome


def retitle(content, title):
    texts = content / "languages/en/visitor.yaml"
    texts.write_text(re.sub(r"\ntitle: .*", f'\ntitle: "{title}"', texts.read_text("utf-8")), "utf-8")


def title(robot):
    return robot.exhibit.offer.content.languages["en"]("title")


@pytest.mark.exhaustive
def test_a_house_style_and_credits_come_in_on_the_stick(robot, stick):
    content = shutil.copytree(PACKAGED_CONTENT, stick / "content")
    save_font(content / "fonts/House.otf")
    (content / "theme.yaml").write_text("colours: {bar: '#001060'}\nfonts: {heading: House.otf}")
    (content / "credits.yaml").write_text("pictures: {tableaus/7: {maker: Jan Luyken}}")
    assert do(unlock(robot, "stick"), "import_content", "confirm") == "done.import_content"
    assert robot.screenshot().getpixel((3, 716)) == pytest.approx(
        (0, 0x10, 0x60), abs=12
    )  # the wood has a grain
    assert robot.page.theme.bold.path.suffix == ".otf"
    assert list(robot.page.content.credits) == ["pictures/tableaus/7"]


@pytest.mark.exhaustive
def test_content_goes_out_comes_back_changed_and_can_be_undone(robot, stick):
    begin_round(robot)
    assert do(unlock(robot, "stick"), "export_content") == "done.export"
    retitle(stick / "content", "Biribi")
    robot.tap("import_content")
    assert says(robot, "ends_game")
    assert do(robot, "confirm") == "done.import_content"
    assert (title(robot), robot.table.party) == ("Biribi", None)
    assert list(examine(robot)) == []
    shutil.rmtree(stick.parent)
    robot.wait(1)
    assert says(robot, "stick.insert")
    assert do(robot, "undo_import", "confirm") == "done.undo_import"
    robot.tap("close")
    assert (title(robot), robot.screen) == ("Cavagnole", Screen.ATTRACT)


@pytest.mark.exhaustive
def test_an_import_into_the_folder_in_use_is_in_force_when_it_says_so(start, stick, tmp_path):
    for folder in (tmp_path / "content", stick / "content"):
        shutil.copytree(PACKAGED_CONTENT, folder)
    retitle(stick / "content", "Biribi")
    robot = unlock(start(content=tmp_path / "content"), "stick")
    assert do(robot, "import_content", "confirm") == "done.import_content"
    assert title(robot) == "Biribi"
    retitle(stick / "content", "Hoca")
    assert do(robot, "import_content", "confirm") == "done.import_content"
    assert title(robot) == "Hoca"


@pytest.mark.exhaustive
def test_bad_content_is_refused_with_its_file_and_the_round_goes_on(robot, stick):
    party = begin_round(robot)
    shutil.copytree(PACKAGED_CONTENT, stick / "content")
    (stick / "content/variants.yaml").write_text("format: 1\nvariants: [")
    unlock(robot, "stick").tap("import_content", "confirm")
    staff_route().finish_job(robot)
    assert says(robot, "trouble.bad_content.text") and "variants.yaml" in robot.text
    robot.tap("close", "close")
    assert (robot.screen, robot.table.party) == (Screen.TABLE, party)


def test_a_backup_of_a_spoilt_file_is_refused_with_its_cause(robot, stick):
    (robot.exhibit.services.launch.state / "tags.yaml").write_text("")
    unlock(robot, "stick").tap("back_up")
    staff_route().finish_job(robot)
    assert says(robot, "trouble.bad_state.text") and "The file is empty" in robot.text


def test_a_backup_is_restored_only_after_asking(robot, stick):
    unlock(robot, "stick").tap("restore")
    assert screen_id(robot) == "trouble.no_backup"
    robot.tap("close")
    assert do(robot, "back_up") == "done.back_up"
    robot.tap("tab.visitors", "default.fr", "tab.stick", "restore", "close")
    assert robot.exhibit.offer.language == "fr"
    assert do(robot, "restore", "confirm") == "done.restore"
    assert robot.exhibit.offer.language == "nl"


@pytest.mark.exhaustive
def test_a_new_kiosk_takes_a_dead_ones_place(robot, stick, tmp_path):
    services, dead = robot.exhibit.services, tmp_path / "dead"
    SettingsStore(dead).change(name="Hall", language="fr")
    count_visits(dead, 3)
    for day in (1, 2):
        back_up_daily(stick.parent, PACKAGED_CONTENT, dead, datetime(2026, 5, day))
    back_up_daily(stick.parent, PACKAGED_CONTENT, services.launch.state, datetime(2026, 5, 3))
    unlock(robot, "stick").tap("restore")
    assert screen_id(robot) == "backups" and list(examine(robot)) == []
    robot.tap("backup.1", "replacing")
    assert "Hall, 3" in robot.text and "2 May 2026" in robot.text
    assert do(robot, "confirm") == "done.restore"
    assert (services.settings.name, services.statistics.days()[0].visits) == ("Hall", 3)
    assert robot.exhibit.exit is None
    robot.tap("close")
    robot.wait(2)
    assert robot.exhibit.exit is Exit.RESTART


@pytest.mark.exhaustive
def test_the_backup_of_a_release_is_restored(robot, stick):
    with ZipFile(PROJECT / "tests/system/stored/1ae6f89.zip") as stored:
        stored.extractall(stick.parent)
    assert do(unlock(robot, "stick"), "restore", "confirm") == "done.restore"
    assert (robot.exhibit.offer.settings.sums, robot.exhibit.offer.settings.name) == ("shown", None)


def test_statistics_go_to_the_chosen_stick(robot, stick):
    other = stick.parent.with_name("TWO")
    other.mkdir()
    robot.tap("wake")
    do(unlock(robot, "stick"), "stick.TWO", "export_statistics")
    assert "\n2026-06-02,1," in (other / "cavagnole/statistics-2026-06-02.csv").read_text("utf-8")
    assert not stick.exists()


def test_a_stick_that_is_pulled_out_is_reported(robot, stick):
    do(unlock(robot, "stick"), "back_up")
    robot.tap("restore")
    shutil.rmtree(stick.parent)
    assert do(robot, "confirm") == "trouble.no_stick"


def test_the_panel_does_not_lock_during_a_job_nor_right_after_it(robot, stick, monkeypatch):
    finished = Event()

    def slow_and_faulty(*_):
        finished.wait(60)
        raise RuntimeError("unforeseen")

    monkeypatch.setattr(usb, "export_content", slow_and_faulty)
    unlock(robot, "stick").tap("export_content")
    robot.wait(600)
    assert screen_id(robot) == "working"
    finished.set()
    staff_route().finish_job(robot)
    robot.wait(100)
    assert screen_id(robot) == "trouble.failed" and "unforeseen" in robot.text
    robot.wait(21)
    assert screen_id(robot) is None
