"""Settings, content and opening hours, and how they reach the visitor."""

from datetime import timedelta
from functools import partial

import pytest

from kiosk import paths
from kiosk.app import services
from kiosk.content import load
from kiosk.content.live.watcher import LiveContent
from kiosk.faults import Fault
from kiosk.paths import PACKAGED_CONTENT
from kiosk.settings.hours import Hours, Span
from kiosk.settings.model import Settings
from kiosk.visit.offer import Offer
from kiosk.visit.state import Screen
from tests.support import miniature
from tests.support.conditions import full_disk, unusable_folder
from tests.support.exhibit_driver import TUESDAY_AFTERNOON, ExhibitDriver

TEN_TO_FIVE = Hours((None, *[Span(10 * 60, 17 * 60)] * 6))  # closed on Mondays


@pytest.fixture(scope="module")
def content():
    return load(PACKAGED_CONTENT)


@pytest.mark.parametrize(
    ("settings", "default", "offered"),
    [
        ({}, "nl", "nl fr de en"),
        ({"language": "de"}, "de", "nl fr de en"),
        ({"languages": ("en", "nl")}, "nl", "nl en"),
        ({"languages": ("en", "fr")}, "fr", "fr en"),
        ({"language": "de", "languages": ("en",)}, "de", "de en"),
        ({"language": "la", "languages": ("la", "en")}, "en", "en"),
        ({"language": "la", "languages": ("la",)}, "nl", "nl fr de en"),
    ],
)
def test_the_default_language_is_always_one_that_is_offered(content, settings, default, offered):
    offer = Offer.of(content, Settings(**settings))
    assert (offer.language, offer.languages) == (default, tuple(offered.split()))


def test_variants_are_narrowed_in_the_same_way(content):
    offer = Offer.of(content, Settings(variant="gone", variants=("cards", "gone", "archivist")))
    assert (offer.variant.name, [each.name for each in offer.variants]) == (
        "archivist",
        ["archivist", "cards"],
    )


def test_a_flag_beats_a_saved_setting_which_beats_the_content(open_driver):
    def dealt(driver):
        driver.sit_down()
        seen = driver.status["language"], driver.status["variant"], driver.party.players
        driver.visit.end()
        driver.wait(1)
        return seen

    driver = open_driver()
    assert dealt(driver) == ("nl", "original", 6)
    driver.change(language="fr", variant="archivist", players=4)
    assert dealt(driver) == ("fr", "archivist", 4)
    driver = open_driver(language="en", players=9)
    driver.change(volume=10)
    assert dealt(driver) == ("en", "archivist", 9)
    assert dealt(open_driver()) == ("fr", "archivist", 4)


def test_a_saved_table_size_gives_way_to_the_nearest_that_the_rules_offer(driver):
    driver.change(variant="cards", players=12)
    driver.sit_down()
    assert driver.party.players == 4


def test_an_edit_by_hand_is_in_force_within_a_second(driver):
    (driver.folder / "settings.yaml").write_text("format: 1\nlanguage: en\n")
    driver.wait(1.1)
    assert driver.status["language"] == "en"


def test_settings_never_alter_a_round_or_an_evening_in_progress(driver):
    driver.begin()
    driver.draw(driver.kind_balls()[0])
    before = driver.state
    driver.visit.enter_staff()
    driver.change(language="de", variant="cards", variants=("cards",), players=4, evening_rounds=2)
    driver.visit.leave_staff()
    assert driver.state == before
    driver.finish()
    driver.play.another_round()
    assert (driver.party.variant.name, driver.party.players, driver.party.evening.length) == (
        "original",
        6,
        5,
    )


def test_rules_that_staff_withdrew_are_not_dealt_for_a_new_game(driver):
    driver.begin()
    driver.change(variant="archivist", variants=("archivist",))
    driver.finish()
    driver.play.end_evening()
    driver.play.another_round()
    assert driver.party.variant.name == "archivist"


def test_a_visitor_whose_language_is_withdrawn_goes_on_in_the_default(driver):
    driver.begin()
    driver.place.choose_language("de")
    driver.change(languages=("fr", "en"))
    assert (driver.screen, driver.status["language"]) == ("table", "fr")


def test_the_box_follows_its_settings_without_a_restart(driver):
    driver.change(reader="keyboard")
    assert driver.status["box"] == "connected"
    driver.change(reader="lines", port=str(driver.folder / "absent"))
    driver.until(lambda: driver.services.box.fault)
    driver.wait(1)
    assert (driver.status["box"], Fault.BOX in driver.services.faults.current) == ("searching", True)


# Opening hours


def test_it_closes_at_closing_time_and_opens_in_the_morning(driver):
    driver.change(hours=TEN_TO_FIVE)
    for hours, screen in ((2.9, "attract"), (0.2, "closed"), (16.8, "closed"), (0.2, "attract")):
        driver.wait(hours * 3600)
        assert (driver.screen, driver.exhibit.notice_minute) == (screen, None)


def test_closing_time_waits_for_the_last_visitor(driver):
    driver.change(hours=TEN_TO_FIVE)
    driver.date = TUESDAY_AFTERNOON.replace(hour=16, minute=59, second=50)
    driver.begin()
    driver.finish()
    assert driver.screen == "result"
    driver.wait(82)
    assert (driver.screen, driver.totals.visits) == ("closed", 1)


def test_it_starts_dark_on_a_closed_day_and_staff_can_still_get_in(driver):
    driver.change(hours=TEN_TO_FIVE.toggled(driver.date.date()))
    driver.restart()
    assert driver.screen == "closed"
    driver.visit.enter_staff()
    driver.wait(5)
    assert driver.screen == "staff"
    driver.visit.leave_staff()
    driver.wait(1)
    assert driver.screen == "closed"


@pytest.mark.parametrize("days", [-1, 1, -20_000])
def test_a_jump_of_the_calendar_disturbs_no_visitor(driver, days):
    driver.change(hours=TEN_TO_FIVE)
    driver.begin()
    driver.date += timedelta(days)
    driver.finish()
    assert (driver.screen, driver.state.countdown, driver.totals.rounds_finished) == ("result", None, 1)
    driver.wait(82)
    assert driver.screen == ("attract" if TEN_TO_FIVE.is_open(driver.date) else "closed")


def test_out_of_service_is_at_once_and_its_notice_shows_only_in_opening_hours(driver):
    driver.begin()
    driver.change(out_of_service=True, hours=TEN_TO_FIVE)
    assert (driver.screen, driver.balls) == ("closed", [])
    assert driver.exhibit.notice_minute is not None
    driver.wait(4 * 3600)
    assert (driver.screen, driver.exhibit.notice_minute) == ("closed", None)


# Content


@pytest.fixture
def museum(tmp_path, monkeypatch):
    """A curator's small content folder, which is looked at without the usual pause."""
    monkeypatch.setattr(services, "LiveContent", partial(LiveContent, pause=0.01))
    monkeypatch.setattr(paths, "PACKAGED_CONTENT", miniature.build(tmp_path / "packaged"))
    return miniature.build(tmp_path / "museum")


def edit(path, old, new):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new))


def housekeep_until(driver, condition):
    driver.until(lambda: driver.exhibit.do_housekeeping() or condition())


def test_new_content_waits_until_the_visitor_has_left(open_driver, museum):
    driver = open_driver(content=museum)
    before, content = driver.visit.offer.content, driver.services.live_content
    driver.place.wake()
    edit(museum / "exhibit.yaml", "default_players: 6", "default_players: 9")
    while not content._waiting:  # until the edit is checked, and ready to be shown
        content._poll()
    driver.wait(30)
    driver.begin()
    driver.visit.enter_staff()
    driver.wait(30)
    assert driver.visit.offer.content is before
    driver.visit.leave_staff()
    driver.wait(82)
    housekeep_until(driver, lambda: driver.visit.offer.content is not before)
    driver.sit_down()
    assert driver.party.players == 9


def test_broken_content_is_a_fault_and_the_last_good_content_stays(open_driver, museum):
    driver = open_driver(content=museum)
    before = driver.visit.offer.content
    edit(museum / "exhibit.yaml", "default_players: 6", "default_players: many")
    housekeep_until(driver, lambda: Fault.CONTENT in driver.services.faults.current)
    assert driver.visit.offer.content is before
    edit(museum / "exhibit.yaml", "many", "9")
    housekeep_until(driver, lambda: Fault.CONTENT not in driver.services.faults.current)


@pytest.mark.parametrize(("variant", "screen"), [("original", "table"), ("cards", "attract")])
def test_a_round_outlasts_an_import_unless_its_rules_have_gone(
    open_driver, museum, tmp_path, variant, screen
):
    driver = open_driver(content=museum)
    imported = miniature.build(tmp_path / "imported")
    edit(imported / "history.yaml", "variant: cards", "variant: original")
    (imported / "variants.yaml").write_text((imported / "variants.yaml").read_text().split("  cards:")[0])
    driver.begin(variant)
    driver.visit.enter_staff()
    driver.services.use_content(LiveContent(imported, driver.folder), imported)
    driver.exhibit.do_housekeeping()
    assert "cards" not in driver.visit.offer.content.variants
    driver.visit.leave_staff()
    assert driver.screen == screen


# A state folder that takes nothing


def test_visitors_play_when_the_state_folder_cannot_be_made(tmp_path):
    driver = ExhibitDriver(unusable_folder(tmp_path))
    driver.begin()
    driver.finish()
    assert (driver.screen, Fault.STATE in driver.services.faults.current) == ("result", True)
    driver.close()


def test_a_round_played_on_a_full_disk_is_counted_once_there_is_room(driver):
    with full_disk():
        driver.begin()
        driver.finish()
    assert (driver.screen, driver.totals.rounds_finished) == (Screen.RESULT, 1)


def test_a_setting_that_names_nothing_in_the_content_is_a_fault(driver):
    services = driver.exhibit.services
    services.store.change(variant="archivits")
    driver.wait(1)
    assert "archivist" in services.faults.current[Fault.SETTINGS]
