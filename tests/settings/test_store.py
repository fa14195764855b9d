import re
from dataclasses import fields
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings, strategies

from kiosk.drawbox.config import READERS
from kiosk.drawbox.config import READERS as BOX_READERS
from kiosk.faults import Fault, Faults
from kiosk.problems import DocumentError, Problems
from kiosk.settings.hours import Hours, Span, looks_like_evening
from kiosk.settings.keypad_keys import DEFAULT_KEYS, RESERVED, Key
from kiosk.settings.model import Settings, read_settings, written_settings
from kiosk.settings.store import SettingsStore
from kiosk.yamlfile import parse
from tests.support.conditions import full_disk, unusable_folder

EVERYTHING = {
    "language": "no",
    "languages": ("no", "fr"),
    "variant": "0123",
    "variants": ("0123", "règles: à nous"),
    "players": 9,
    "evening_rounds": 3,
    "idle": 90,
    "volume": 0,
    "out_of_service": True,
    "hours": Hours(
        (None, Span(750, 1020), Span(600, 120), *[Span(1140, 60)] * 4),
        frozenset({date(2027, 5, 1)}),
        frozenset({(12, 25), (2, 29)}),
    ),
    "reader": "rdm6300",
    "port": "/dev/serial/by-path/pci-0000:00:14.0-usb-0:2:1.0",
    "baud": 9600,
    "repeat_gap": 0.5,
    "any_button_draws": True,
    "keys": {114: Key.BACK},
    "speech_command": ("say", "-v", "{language}", "#1"),
    "status_host": "::1",
    "hub": "http://hub.example:8082",
    "hub_control": True,
    "helper_port": 8000,
    "helper_clients": ("192.0.2.7", "198.51.100.0/24", "::1"),
    "name": "=Salle #2: l'été",
    "layout": "flat",
    "box_only": True,
    "sums": "hidden",
    "lessons": False,
}


def store_with(folder, text):
    (folder / "settings.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
    faults = Faults()
    return SettingsStore(folder, faults), faults


def test_every_setting_survives_a_restart(tmp_path):
    assert set(EVERYTHING) == {each.name for each in fields(Settings)}
    assert SettingsStore(tmp_path / "new").change(**EVERYTHING)
    faults = Faults()
    assert SettingsStore(tmp_path / "new", faults).current == Settings(**EVERYTHING)
    assert not faults.current


def test_the_defaults_need_no_file_and_make_none(tmp_path):
    assert SettingsStore(tmp_path).current == Settings()
    assert not list(tmp_path.iterdir())


def test_the_default_keys_cover_every_action_and_no_reserved_key():
    assert set(DEFAULT_KEYS.values()) == set(Key)
    assert not DEFAULT_KEYS.keys() & RESERVED.keys()


def test_the_readers_are_those_of_the_draw_box():
    assert READERS == BOX_READERS


@settings(derandomize=True, max_examples=60, deadline=None)
@given(strategies.integers(0, 1439), strategies.integers(1, 1440))
def test_any_span_is_read_back(opens, closes):
    is_span = opens != closes and not looks_like_evening(opens, closes)
    hours = Hours().with_day(2, Span(opens, closes) if is_span else None)
    text = written_settings(Settings(hours=hours))
    assert read_settings(parse(text, Path("settings.yaml"), Problems())).hours == hours


@pytest.mark.parametrize("written", ["9:30-17:00", "09.30 – 17.00", "9h30-17h", "9u30 - 17u", "9:30-17"])
def test_hours_as_people_write_them(tmp_path, written):
    store, faults = store_with(tmp_path, f"hours:\n  monday: Closed\n  tuesday: {written}\n")
    assert store.current.hours.week[:3] == (None, Span(570, 1020), Span())
    assert not faults.current


@pytest.mark.parametrize(
    ("line", "remedy"),
    [
        ("volume: 150", "from 0 to 100"),
        ("layout: round", "upright, flat"),
        ("helper_clients: [operator.example]", "must be an IP address"),
        ("helper_port: 0", "from 1 to 65535"),
        ("name: Hall #2", "would be lost"),
        (f"name: {'x' * 201}", "Shorten it to 200"),
        ("volme: 10", "Did you mean 'volume'?"),
        ("reader: rdm", "rdm6300"),
        ("languages: nl, fr", "square brackets"),
        ("out_of_service: perhaps", "yes or no"),
        ("repeat_gap: nan", "a number"),
        ("hours: {monday: 10:00-5:00}", "10:00-17:00, or 10:00-05:00 if"),
        ("hours: {monday: 18:00-9:00}", "18:00-21:00, or 18:00-09:00 if"),
        ("hours: {monday: 5:00-22:00}", "17:00-22:00, or 05:00-22:00 if"),
        ("hours: {monday: 1-12}", "13:00-24:00, or 01:00-12:00 if"),
        ("hours: {monday: 12:00-10:00}", "clock: 12:00-22:00."),
        *[
            (f"hours: {{monday: {span}}}", "24-hour clock")
            for span in ("1:00-5:00", "1-5", "2.30-6", "6:00-10:00", "12:30-5:00", "14h-6h", "12:00-10:00")
        ],
        *[(f"hours: {{monday: {span}}}", "the afternoon") for span in ("1:00-17:00", "2.30-18", "5-21")],
        ("hours: {monday: 10:00-25:00}", "10:00-17:00"),
        ("hours: {monday: 10:00-10:00}", "different times"),
        ("hours: {closed: [01/05/2027]}", "year first"),
        ("hours: {closed: [30 February]}", "year first"),
        ("keys: {41: back}", "Esc"),
        ("keys: {58: back}", "F1"),
        ("keys: {enter: select}", "scancode"),
        ("keys: {40: jump}", "Choose from"),
        ("status_host: kiosk.example", "IP addresses"),
        ("hub: hub.example", "http://"),
        ("hub: http://hub.example:99999", "http://"),
    ],
)
def test_a_mistake_is_named_and_costs_only_its_own_value(tmp_path, line, remedy):
    store, faults = store_with(tmp_path, f"idle: 90\n{line}\n")
    assert store.current == Settings(idle=90)
    assert "settings.yaml, line 2: " in faults.current[Fault.SETTINGS]
    assert remedy in faults.current[Fault.SETTINGS]


@pytest.mark.parametrize(
    ("written", "opens", "closes"),
    [
        ("7:00-12:00", 7, 12),
        ("6:00-11:00", 6, 11),
        ("01:00-05:00", 1, 5),
        ("6:00-22:00", 6, 22),
        ("9-12", 9, 12),
        ("19:00-1:00", 19, 1),
        ("0-6", 0, 6),
    ],
)
def test_hours_that_can_only_mean_one_thing(tmp_path, written, opens, closes):
    store, faults = store_with(tmp_path, f"hours:\n  monday: {written}\n")
    assert (store.current.hours.week[0], faults.current) == (Span(opens * 60, closes * 60), {})


GOOD = """# Hall, by the stairs
port: auto  # the blue box
volume: 40  # the guards asked
languages:
  - nl  # first
  # for the schools
  - fr
hours:
  monday: Closed  # cleaning
  tuesday: 10h-17h
  closed:
    - 25 december  # Christmas
    - 2027/5/1  # works
"""
SPOILT = [
    GOOD.replace("  tuesday", "   tuesday"),
    GOOD.replace("  tuesday", "tuesday"),
    GOOD.replace("  tuesday", "\ttuesday"),
    GOOD.replace("auto", "[auto"),
    GOOD.replace("Closed", "closd"),
    GOOD.replace("volume", "volme"),
    *("", "\n", "# Hall\n", "\0" * 500, "just words"),
]


@pytest.mark.parametrize("spoilt", SPOILT, ids=range(len(SPOILT)))
def test_the_last_good_settings_hold_over_restarts_until_the_file_is_mended(tmp_path, spoilt):
    good = store_with(tmp_path, GOOD)[0].current
    (tmp_path / "settings.yaml").write_text(spoilt)
    for _ in range(2):
        store = SettingsStore(tmp_path, faults := Faults())
        assert (store.current, list(faults.current)) == (good, [Fault.SETTINGS])
        assert (tmp_path / "settings.yaml").read_text() == spoilt
    (tmp_path / "settings.yaml").write_text(GOOD.replace("40", "30"))
    assert (store.refresh(), store.current.volume, faults.current) == (True, 30, {})


@pytest.mark.parametrize("damage", [b"", b"\0" * 500, b"languages: [nl, f", b"\xff\xfe\x00", b"just words"])
def test_a_file_that_was_never_good_is_left_and_stays_a_fault(tmp_path, damage):
    store_with(tmp_path, damage)[0].change(volume=5)
    store = SettingsStore(tmp_path, faults := Faults())
    assert (store.current, list(faults.current)) == (Settings(volume=5), [Fault.SETTINGS])
    assert (tmp_path / "settings.yaml").read_bytes() == damage


@pytest.mark.parametrize("is_running", [False, True])
def test_a_change_on_the_panel_waits_for_the_mended_file_and_joins_the_edit(tmp_path, is_running):
    store, _ = store_with(tmp_path, GOOD)
    path = tmp_path / "settings.yaml"
    edit = GOOD.replace("10h-17h", "11h-17h").replace("auto", "/dev/ttyS0") + "    - 1 January\n"
    path.write_text(spoilt := edit.replace("Closed", "closd"))
    hours = store.current.hours.with_day(2, None).toggled(date(2027, 7, 21))
    assert store.change(volume=70, port=None) and store.change(hours=hours)
    store = SettingsStore(tmp_path, faults := Faults())
    assert (store.current.volume, store.current.port, store.current.hours) == (70, None, hours)
    assert (path.read_text(), list(faults.current)) == (spoilt, [Fault.SETTINGS])

    path.write_text(edit)
    store = store if is_running else SettingsStore(tmp_path, faults := Faults())
    store.refresh()
    assert path.read_text() == edit.replace("40", "70") + '    - "2027-07-21"\n  wednesday: closed\n'
    assert (store.current, faults.current) == (SettingsStore(tmp_path).current, {})
    path.write_text(edit)
    assert SettingsStore(tmp_path).current.volume == 40


def test_deleting_the_file_forgets_the_last_good_settings_and_what_waited(tmp_path):
    store_with(tmp_path, GOOD)
    store_with(tmp_path, "[")[0].change(idle=30)
    (tmp_path / "settings.yaml").unlink()
    assert (SettingsStore(tmp_path).current, list(tmp_path.iterdir())) == (Settings(), [])


@pytest.mark.parametrize("name", ["settings.yaml.last-good", "settings.yaml.pending"])
def test_damage_to_what_lies_beside_a_good_file_costs_nothing(tmp_path, name):
    good = store_with(tmp_path, GOOD)[0].current
    (tmp_path / name).write_bytes(bytes(len(GOOD)))
    assert SettingsStore(tmp_path).current == good
    assert store_with(tmp_path, "[")[0].current == good


def test_the_panel_writes_only_what_changes_and_keeps_every_comment(tmp_path):
    store, _ = store_with(tmp_path, GOOD)
    path = tmp_path / "settings.yaml"
    store.change(volume=50, out_of_service=True)
    assert path.read_text() == GOOD.replace("40", "50") + "out_of_service: true\n"
    comments = re.findall("#.*", GOOD)
    one_date_less = store.current.hours.toggled(date(2027, 5, 1))
    for change in ({"hours": one_date_less}, {"languages": ("fr",)}, vars(Settings()), EVERYTHING):
        assert store.change(**change)
        assert SettingsStore(tmp_path).current == store.current
        assert [path.read_text().count(comment) for comment in comments] == [1] * len(comments)


def test_no_truncation_stops_the_start(tmp_path):
    whole = written_settings(Settings(**EVERYTHING))
    for length in range(0, len(whole), 7):
        store, _ = store_with(tmp_path, whole[:length])
        assert store.change(volume=5)
        assert SettingsStore(tmp_path).current == store.current


def test_a_newer_format_is_named_and_never_overwritten(tmp_path):
    store, faults = store_with(tmp_path, "format: 2\nvolume: 10\n")
    assert not store.change(idle=30)
    assert store.current == Settings(idle=30)
    assert "format 2" in faults.current[Fault.STATE]
    assert (tmp_path / "settings.yaml").read_text() == "format: 2\nvolume: 10\n"


def test_an_edit_by_hand_is_taken_up_and_not_overwritten(tmp_path):
    store, _ = store_with(tmp_path, "volume: 10\n")
    assert not store.refresh()
    (tmp_path / "settings.yaml").write_text("volume: 100\n")
    assert store.refresh()
    (tmp_path / "settings.yaml").write_text("volume: 7\n")
    store.change(idle=30)
    assert SettingsStore(tmp_path).current == Settings(volume=7, idle=30)


def test_a_broken_edit_leaves_the_settings_in_force_and_the_file_in_place(tmp_path):
    store, faults = store_with(tmp_path, "volume: 10\n")
    (tmp_path / "settings.yaml").write_text("volume: [10\n")
    assert not store.refresh()
    assert store.current.volume == 10
    assert "line 1" in faults.current[Fault.SETTINGS]
    assert (tmp_path / "settings.yaml").exists()


def test_on_a_full_disk_a_change_holds_and_is_saved_once_there_is_room(tmp_path):
    store, faults = store_with(tmp_path, "volume: 10\n")
    with full_disk():
        assert not store.change(volume=20)
        assert not store.refresh()
    assert (store.current.volume, SettingsStore(tmp_path).current.volume) == (20, 10)
    assert list(faults.current) == [Fault.STATE]
    assert not store.refresh()
    assert (SettingsStore(tmp_path).current.volume, faults.current) == (20, {})
    assert store.change(idle=30)
    assert SettingsStore(tmp_path).current == Settings(volume=20, idle=30)
    assert not faults.current


def test_it_works_without_a_state_folder(tmp_path):
    store = SettingsStore(unusable_folder(tmp_path))
    assert not store.change(language="de")
    assert store.current.language == "de"


def test_a_folder_in_the_files_place_is_set_aside(tmp_path):
    (tmp_path / "settings.yaml").mkdir()
    faults = Faults()
    assert SettingsStore(tmp_path, faults).change(volume=1)
    assert list(faults.current) == [Fault.DAMAGED]


def test_a_value_that_could_not_be_read_back_is_refused(tmp_path):
    store = SettingsStore(tmp_path)
    with pytest.raises(DocumentError, match="volume"):
        store.change(volume=101)
    assert store.current == Settings()


@pytest.mark.parametrize("line", ["language: FR", "languages: [nl, fr.]", "variants: [Original]"])
def test_a_name_that_the_content_lacks_is_a_fault_until_it_is_mended(tmp_path, line):
    store, faults = store_with(tmp_path, line)
    store.check_names(("nl", "fr"), ("original",))
    assert "Did you mean" in faults.current[Fault.SETTINGS]
    store.change(language="fr", languages=None, variants=("original",))
    store.check_names(("nl", "fr"), ("original",))
    assert not faults.current


def test_a_file_that_cannot_be_read_is_neither_moved_nor_overwritten(tmp_path):
    path, faults = tmp_path / "settings.yaml", Faults()
    path.symlink_to(path)  # unreadable for root too
    store = SettingsStore(tmp_path, faults)
    assert not store.change(volume=5)
    assert (path.is_symlink(), list(faults.current)) == (True, [Fault.STATE])
    path.unlink()
    assert store.change(idle=30)
    assert not faults.current
