"""Settings, content and opening hours, and how they reach the visitor."""

from datetime import timedelta
from functools import partial

import pytest

from kiosk import paths
from kiosk.app import services
from kiosk.content import LiveContent, load
from kiosk.faults import Fault
from kiosk.paths import PACKAGED_CONTENT
from kiosk.settings.hours import Hours, Span
from kiosk.settings.model import Settings
from kiosk.visit.offer import Offer
from kiosk.visit.state import Screen
from tests.support import miniature
from tests.support.conditions import full_disk, unusable_folder
from tests.support.exhibit_driver import TUESDAY_AFTERNOON, Hall

TEN_TO_FIVE = Hours((None, *[Span(10 * 60, 17 * 60)] * 6))  # closed on Mondays


@pytest.fixture(scope="module")
def pack():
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
def test_the_default_language_is_always_one_that_is_offered(pack, settings, default, offered):
    offer = Offer.of(pack, Settings(**settings))
    assert (offer.language, offer.languages) == (default, tuple(offered.split()))


def test_variants_are_narrowed_in_the_same_way(pack):
    offer = Offer.of(pack, Settings(variant="gone", variants=("cards", "gone", "archivist")))
    assert (offer.variant.name, [each.name for each in offer.variants]) == (
        "archivist",
        ["archivist", "cards"],
    )


def test_a_flag_beats_a_saved_setting_which_beats_the_content(open_hall):
    def dealt(hall):
        hall.sit_down()
        seen = hall.status["language"], hall.status["variant"], hall.party.players
        hall.visit.end()
        hall.wait(1)
        return seen

    hall = open_hall()
    assert dealt(hall) == ("nl", "original", 6)
    hall.change(language="fr", variant="archivist", players=4)
    assert dealt(hall) == ("fr", "archivist", 4)
    hall = open_hall(language="en", players=9)
    hall.change(volume=10)
    assert dealt(hall) == ("en", "archivist", 9)
    assert dealt(open_hall()) == ("fr", "archivist", 4)


def test_a_saved_table_size_gives_way_to_the_nearest_that_the_rules_offer(hall):
    hall.change(variant="cards", players=12)
    hall.sit_down()
    assert hall.party.players == 4


def test_an_edit_by_hand_is_in_force_within_a_second(hall):
    (hall.folder / "settings.yaml").write_text("format: 1\nlanguage: en\n")
    hall.wait(1.1)
    assert hall.status["language"] == "en"


def test_settings_never_alter_a_round_or_an_evening_in_progress(hall):
    hall.begin()
    hall.draw(hall.kind_balls()[0])
    before = hall.state
    hall.visit.enter_staff()
    hall.change(language="de", variant="cards", variants=("cards",), players=4, evening_rounds=2)
    hall.visit.leave_staff()
    assert hall.state == before
    hall.finish()
    hall.play.another_round()
    assert (hall.party.variant.name, hall.party.players, hall.party.evening.length) == ("original", 6, 5)


def test_rules_that_staff_withdrew_are_not_dealt_for_a_new_game(hall):
    hall.begin()
    hall.change(variant="archivist", variants=("archivist",))
    hall.finish()
    hall.play.end_evening()
    hall.play.another_round()
    assert hall.party.variant.name == "archivist"


def test_a_visitor_whose_language_is_withdrawn_goes_on_in_the_default(hall):
    hall.begin()
    hall.visit.choose_language("de")
    hall.change(languages=("fr", "en"))
    assert (hall.screen, hall.status["language"]) == ("table", "fr")


def test_the_box_follows_its_settings_without_a_restart(hall):
    hall.change(reader="keyboard")
    assert hall.status["box"] == "connected"
    hall.change(reader="lines", port=str(hall.folder / "absent"))
    hall.until(lambda: hall.services.box.fault)
    hall.wait(1)
    assert (hall.status["box"], Fault.BOX in hall.services.faults.current) == ("searching", True)


# Opening hours


def test_it_closes_at_closing_time_and_opens_in_the_morning(hall):
    hall.change(hours=TEN_TO_FIVE)
    for hours, screen in ((2.9, "attract"), (0.2, "closed"), (16.8, "closed"), (0.2, "attract")):
        hall.wait(hours * 3600)
        assert (hall.screen, hall.house.notice_minute) == (screen, None)


def test_closing_time_waits_for_the_last_visitor(hall):
    hall.change(hours=TEN_TO_FIVE)
    hall.date = TUESDAY_AFTERNOON.replace(hour=16, minute=59, second=50)
    hall.begin()
    hall.finish()
    assert hall.screen == "result"
    hall.wait(82)
    assert (hall.screen, hall.totals.visits) == ("closed", 1)


def test_it_starts_dark_on_a_closed_day_and_staff_can_still_get_in(hall):
    hall.change(hours=TEN_TO_FIVE.toggled(hall.date.date()))
    hall.restart()
    assert hall.screen == "closed"
    hall.visit.enter_staff()
    hall.wait(5)
    assert hall.screen == "staff"
    hall.visit.leave_staff()
    hall.wait(1)
    assert hall.screen == "closed"


@pytest.mark.parametrize("days", [-1, 1, -20_000])
def test_a_jump_of_the_calendar_disturbs_no_visitor(hall, days):
    hall.change(hours=TEN_TO_FIVE)
    hall.begin()
    hall.date += timedelta(days)
    hall.finish()
    assert (hall.screen, hall.state.countdown, hall.totals.rounds_finished) == ("result", None, 1)
    hall.wait(82)
    assert hall.screen == ("attract" if TEN_TO_FIVE.is_open(hall.date) else "closed")


def test_out_of_service_is_at_once_and_its_notice_shows_only_in_opening_hours(hall):
    hall.begin()
    hall.change(out_of_service=True, hours=TEN_TO_FIVE)
    assert (hall.screen, hall.balls) == ("closed", [])
    assert hall.house.notice_minute is not None
    hall.wait(4 * 3600)
    assert (hall.screen, hall.house.notice_minute) == ("closed", None)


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


def with_chores(hall, condition):
    hall.until(lambda: hall.house.do_chores() or condition())


def test_new_content_waits_until_the_visitor_has_left(open_hall, museum):
    hall = open_hall(content=museum)
    before, content = hall.visit.offer.pack, hall.services.content
    hall.visit.wake()
    edit(museum / "exhibit.yaml", "default_players: 6", "default_players: 9")
    while not content._waiting:  # until the edit is checked, and ready to be shown
        content._look()
    hall.wait(30)
    hall.begin()
    hall.visit.enter_staff()
    hall.wait(30)
    assert hall.visit.offer.pack is before
    hall.visit.leave_staff()
    hall.wait(82)
    with_chores(hall, lambda: hall.visit.offer.pack is not before)
    hall.sit_down()
    assert hall.party.players == 9


def test_broken_content_is_a_fault_and_the_last_good_content_stays(open_hall, museum):
    hall = open_hall(content=museum)
    before = hall.visit.offer.pack
    edit(museum / "exhibit.yaml", "default_players: 6", "default_players: many")
    with_chores(hall, lambda: Fault.CONTENT in hall.services.faults.current)
    assert hall.visit.offer.pack is before
    edit(museum / "exhibit.yaml", "many", "9")
    with_chores(hall, lambda: Fault.CONTENT not in hall.services.faults.current)


@pytest.mark.parametrize(("variant", "screen"), [("original", "table"), ("cards", "attract")])
def test_a_round_outlasts_an_import_unless_its_rules_have_gone(open_hall, museum, tmp_path, variant, screen):
    hall = open_hall(content=museum)
    imported = miniature.build(tmp_path / "imported")
    edit(imported / "history.yaml", "variant: cards", "variant: original")
    (imported / "variants.yaml").write_text((imported / "variants.yaml").read_text().split("  cards:")[0])
    hall.begin(variant)
    hall.visit.enter_staff()
    hall.services.watch(LiveContent(imported, hall.folder), imported)
    hall.house.do_chores()
    assert "cards" not in hall.visit.offer.pack.variants
    hall.visit.leave_staff()
    assert hall.screen == screen


# A state folder that takes nothing


def test_visitors_play_when_the_state_folder_cannot_be_made(tmp_path):
    hall = Hall(unusable_folder(tmp_path))
    hall.begin()
    hall.finish()
    assert (hall.screen, Fault.STATE in hall.services.faults.current) == ("result", True)
    hall.close()


def test_a_round_played_on_a_full_disk_is_counted_once_there_is_room(hall):
    with full_disk():
        hall.begin()
        hall.finish()
    assert (hall.screen, hall.totals.rounds_finished) == (Screen.RESULT, 1)


def test_a_setting_that_names_nothing_in_the_content_is_a_fault(hall):
    services = hall.house.services
    services.store.change(variant="archivits")
    hall.wait(1)
    assert "archivist" in services.faults.current[Fault.SETTINGS]
