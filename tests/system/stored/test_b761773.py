"""What a museum stored with release b761773 opens whole. `make_b761773.py` tells how it was made."""

import csv
import json
import re
from contextlib import closing
from datetime import datetime
from hashlib import blake2b
from io import StringIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from PIL import Image

from kiosk.backup.restore import restore
from kiosk.backup.source import open_backup
from kiosk.backup.stick import find_backups
from kiosk.cli.main import main
from kiosk.content import check, load
from kiosk.content.live.watcher import LiveContent
from kiosk.drawbox.tags import TagFile
from kiosk.faults import Faults
from kiosk.machine import usb
from kiosk.paths import PACKAGED_CONTENT
from kiosk.settings.store import SettingsStore
from kiosk.stats.recorder import Statistics
from kiosk.studio.context import Studio
from tests.studio.conftest import Caller
from tests.support.paths import DATA

ARCHIVE = Path(__file__).with_name("b761773.zip")
COLOURS = {"paper": "#ffffff", "ink": "#101010", "heading": "#7a1010", "bar": "#001060", "action": "#ffd200"}
TEAL, NAVY = (0, 128, 128), (0, 0, 128)
MOST_TAPS = 30


@pytest.fixture(autouse=True)
def one_cache(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.getbasetemp() / "b761773-cache"))


@pytest.fixture
def state(tmp_path):
    return tmp_path.resolve() / "state"


def packed(archive, name):
    original = archive.getinfo(name).comment.decode()
    for retired in ("hand", "stake"):  # today's content lacks these
        if original == f"packaged:pictures/objects/{retired}.webp":
            return (DATA / f"released-{retired}.webp").read_bytes()
    if original.startswith("packaged:"):
        file = original.removeprefix("packaged:")
        as_released = ARCHIVE.with_name("superseded") / file  # if today's content has another
        return (as_released if as_released.exists() else PACKAGED_CONTENT / file).read_bytes()
    return archive.read(original or name)


def unpack(prefix, folder):
    """Writes the files whose names begin with `prefix`, as if the release had stored them in `folder`.

    They get today's date, so a saved round is as fresh as after a kill.
    """
    digest = blake2b(repr(str(folder / "content")).encode(), digest_size=4).hexdigest()
    with ZipFile(ARCHIVE) as archive:
        top = prefix.rpartition("/")[0]
        for name in (name for name in archive.namelist() if name.startswith(prefix)):
            data, path = packed(archive, name), folder / Path(name.replace("DIGEST", digest)).relative_to(top)
            if path.suffix == ".json":
                data = data.replace(b"STATE_FOLDER", json.dumps(str(folder))[1:-1].encode())
            elif path.parent.name == "last-good-content":  # its name has its size, and our picture may change
                path = path.with_name(re.sub(r"-\d+", f"-{len(data)}", path.name))
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
    return folder


def said(name):
    with ZipFile(ARCHIVE) as archive:
        return packed(archive, f"said/{name}").decode()


def picture(content, name):
    with Image.open(content.pictures[name]) as opened:
        return opened.size, opened.convert("RGB").getpixel((0, 0))


def invitations(content):
    return content.languages["nl"]("home.play"), content.languages["en"]("home.play")


def printed_days(capsys, *words):
    assert main(["stats", "--csv", *map(str, words)]) == 0
    return list(csv.DictReader(StringIO(capsys.readouterr().out)))


# Content


@pytest.mark.process
def test_theme_credits_hotspots_and_film_have_their_values(state):
    folder = unpack("state/content/", state / "content")
    content = load(folder)
    assert [str(problem) for problem in check(folder) if problem.is_error] == []
    assert invitations(content) == ("Schuif aan", "Join in")
    assert COLOURS.items() <= content.style.colours.items()
    assert picture(content, "tableaus/7") == ((800, 800), TEAL)
    credit, rest = content.credits["pictures/tableaus/7"], "Tulp, 1750–1800. Voorbeeldmuseum, Arch. 123. CC0"
    assert credit.line(content.languages["nl"]) == f"Onbekende graveur, {rest}"
    assert credit.line(content.languages["en"]) == f"Unknown engraver, {rest}"
    assert [(spot.id, spot.x, spot.y) for spot in content.hotspots["tableaus/7"]] == [
        ("bloemblad", 0.25, 0.625)
    ]
    texts = [content.languages["nl"](f"hotspot.bloemblad.{part}") for part in ("title", "text")]
    assert texts == ["Bloemblad", "Met de hand ingekleurd."]
    assert list(content.films["chapters/genoa"].captions) == ["nl"]


def test_the_last_good_content_stands_in_for_a_broken_folder(state):
    for prefix in ("state/content", "state/last-good-content"):
        unpack(prefix, state)
    (state / "content/exhibit.yaml").write_text("format: [")
    with closing(LiveContent(state / "content", state)) as content:
        assert [problem.file.name for problem in content.problems] == ["exhibit.yaml"]
        assert invitations(content.content) == ("Schuif aan", "Join in")
        assert picture(content.content, "tableaus/7") == ((800, 800), TEAL)


def test_the_panel_can_go_back_to_the_content_before(state):
    unpack("state/content", state)
    content = load(usb.undo_import(PACKAGED_CONTENT, state))
    assert (invitations(content), content.credits) == (("Speel mee", "Play"), {})


# The studio


@pytest.fixture
def caller(state):
    for prefix in ("state/content", "state/studio"):
        unpack(prefix, state)
    studio = Studio(PACKAGED_CONTENT, state)
    studio.tidy()
    with closing(studio.previews):
        yield Caller(studio)


def settle(caller):
    caller.do("settle", file="languages/en/visitor.yaml", path="home.play", keep="ours")


@pytest.mark.exhaustive
def test_the_draft_keeps_its_edits_its_redo_and_its_open_question_and_is_published(caller, state):
    page = caller.get("/publish").text
    assert [
        text for text in ("Schuif aan", "Waag een kans", "Join in", "Take a seat") if text not in page
    ] == []
    caller.publish(400)
    caller.do("redo")
    settle(caller)
    caller.publish()
    content = load(state / "content")
    assert (invitations(content), content.default_players) == (("Waag een kans", "Take a seat"), 9)
    assert (COLOURS | {"heading": "#103070"}).items() <= content.style.colours.items()
    assert picture(content, "tableaus/3") == ((600, 600), NAVY)
    assert picture(content, "tableaus/7") == ((800, 800), TEAL)
    assert caller.get("/status").json["changed"] == 0


@pytest.mark.exhaustive
def test_a_step_of_the_draft_is_undone_and_its_cropped_picture_is_made_whole(caller, state):
    caller.do("undo")
    caller.do("crop", name="tableaus/3", left=0, top=0, right=100, bottom=100)
    settle(caller)
    caller.publish()
    content = load(state / "content")
    assert (content.default_players, picture(content, "tableaus/3")) == (6, ((800, 800), NAVY))


@pytest.mark.exhaustive
def test_an_earlier_publication_is_restored(caller, state):
    [bench] = state.glob("studio/*/bench.json")
    moments = [each["when"] for each in json.loads(bench.read_text())["publications"]]
    page = caller.get("/publish").text
    assert [str(moment) in page for moment in moments] == [True] * 3  # as it was found, and two of its own
    caller.do("restore", when=moments[1])
    settle(caller)
    caller.publish()
    content = load(state / "content")
    assert (invitations(content), content.credits, content.films) == (("Speel mee", "Play"), {}, {})
    assert COLOURS.items() <= content.style.colours.items()
    assert "tableaus/7" not in content.hotspots and picture(content, "tableaus/7")[1] != TEAL


# Settings and statistics


@pytest.mark.parametrize("source", ["state folder", "stick"])
def test_settings_and_tags_are_as_they_were(state, tmp_path, source):
    faults = Faults()
    if source == "stick":
        state.mkdir()
        [found] = find_backups(unpack("stick/", tmp_path / "stick"))
        with open_backup(found.path) as backup:
            restore(backup, PACKAGED_CONTENT, state)
    else:
        for prefix in ("state/settings.yaml", "state/tags.yaml"):
            unpack(prefix, state)
    settings = SettingsStore(state, faults).current
    expected = {
        "name": "Salle 2, entrée",
        "layout": "flat",
        "box_only": True,
        "hub": "http://hub.example:8000",
        "hub_control": True,
        "helper_port": 8123,
        "evening_rounds": 3,
        "volume": 0,
    }
    if source == "stick":  # a restore brings no name or network setting
        expected |= {"name": None, "hub": None, "hub_control": False, "helper_port": None}
    assert {name: getattr(settings, name) for name in expected} == expected
    moments = {"06-01 12:00": False, "06-02 12:00": True, "06-02 17:30": False, "06-04 20:00": True}
    assert {at: settings.hours.is_open(datetime.fromisoformat(f"2026-{at}")) for at in moments} == moments
    assert TagFile(state / "tags.yaml").balls == {f"CA7A6001{ball:02}": ball for ball in range(1, 13)}
    assert faults.current == {}


def test_the_panel_changes_one_line_of_the_stored_settings(state):
    unpack("state/settings.yaml", state)
    path = state / "settings.yaml"
    before = path.read_text("utf-8").splitlines()
    assert SettingsStore(state).change(volume=10)
    after = path.read_text("utf-8").splitlines()
    assert after == [
        line.replace("volume: 0", "volume: 10") for line in before if "your comments" not in line
    ]


def test_the_statistics_and_their_export_give_the_same_csv(state, tmp_path, capsys):
    for prefix in ("state/settings.yaml", "state/statistics"):
        unpack(prefix, state)
    exported = unpack("stick/", tmp_path / "stick") / "cavagnole/statistics-2026-06-03.csv"
    then = list(csv.DictReader(StringIO(said("stats.csv"))))
    assert printed_days(capsys, "--state", state) == then
    assert printed_days(capsys, "--state", state, "--merge", exported) == then
    Statistics(state).close()  # upgrades it
    upgraded = printed_days(capsys, "--state", state)
    assert len({day.pop("kiosk_id") for day in upgraded}) == 1
    assert upgraded == then
    counts = {
        "visits_by_stay:120-180": "2",
        "visits_by_milestone:offer_taken": "1",
        "groups_by_size:3": "1",
        "classes_by_teams:3": "1",
        "pictures_zoomed_by_picture:tableaus/7": "1",
        "films_watched_by_film:genoa": "1",
        "opening_minutes_by_state:out_of_service": "3",
    }
    assert {name: then[0][name] for name in counts} == counts


# Saved rounds


def saved(state):
    return json.loads((state / "round.json").read_text())["visit"]


@pytest.fixture
def resume(start, state):
    """Starts on a saved round, and requires the /status values and the jetons that the release showed."""

    def resume(name):
        unpack(f"rounds/{name}/", state)
        robot, then = start((640, 360)), json.loads(said(f"{name}.json"))["status"]
        robot.settle()
        assert {key: robot.exhibit.status[key] for key in then} == then
        assert {str(jetons) for jetons in then["jetons"] if jetons} <= {
            text.text for text in robot.page.texts
        }
        return robot

    return resume


def draw_one(robot, state, key="proceed"):
    """The next ball pays what the release foretold, and the round is saved again with nothing lost."""
    before, status = saved(state), robot.exhibit.status
    robot.tap(key)
    robot.settle()
    *earlier, ball = robot.exhibit.status["balls"]
    assert (earlier, robot.exhibit.status["jetons"]) == (status["balls"], status["outlook"][str(ball)])
    before["balls"].append(ball)
    if "album" in before:
        before["album"] = sorted([*before["album"], ball])
    if "replay" in before:
        before["replay"]["balls"].append(ball)
    assert {key: saved(state)[key] for key in before} == before


def tap_until(robot, is_there, key="proceed"):
    for _ in range(MOST_TAPS):
        if is_there():
            assert robot.exhibit.services.faults.current == {}
            return
        robot.tap("close" if robot.exhibit.status["overlay"] else key)
        robot.settle()
    pytest.fail(f"It stays at {robot.exhibit.status}.")


def play_to_result(robot, key="proceed"):
    tap_until(robot, lambda: robot.exhibit.status["screen"] == "result", key)


def rounds_counted(capsys, state):
    [day] = printed_days(capsys, "--state", state)
    return int(day["rounds_begun"]), int(day["rounds_finished"])


def scores(jetons):
    return [each - 8 for each in jetons]


def test_three_friends_go_on_with_their_evening(resume, state, capsys):
    robot = resume("friends")
    assert (robot.exhibit.status["balls"], robot.exhibit.status["visitors"]) == ([10, 8], 3)
    assert all(name in robot.text for name in ("Étoile", "Soleil", "Lune"))
    robot.tap("comfort")
    choices = {"size.150": True, "contrast": True, "still": True, "low_reach": False}
    assert {key: robot.find_control(key).button.chosen for key in choices} == choices
    robot.tap("close")
    draw_one(robot, state)
    play_to_result(robot)
    sheet = [[1, 11, -8, -6, 5, -3], scores(robot.exhibit.status["jetons"])]
    assert saved(state)["evening"] == {"length": 3, "sheet": sheet}
    assert rounds_counted(capsys, state) == (2, 2)


def test_a_lone_visitor_goes_on_with_the_replay_and_the_first_round_is_the_one_scored(resume, state, capsys):
    robot = resume("replay")
    assert (robot.exhibit.status["variant"], robot.exhibit.status["jetons"][0]) == ("archivist", 10)
    assert "Dein Einsatz" in robot.text
    begun, finished = rounds_counted(capsys, state)
    draw_one(robot, state)
    play_to_result(robot)
    [row] = saved(state)["evening"]["sheet"]
    assert (row[0], saved(state)["variant"]["name"]) == (-8, "original")
    assert rounds_counted(capsys, state) == (begun, finished + 1)


def test_the_people_at_the_flat_table_keep_their_stations_and_one_still_waits(resume, state, capsys):
    def languages(buttons):
        return {key: label for key, label in buttons.items() if key.endswith(".languages")}

    robot, then = resume("flat"), json.loads(said("flat.json"))["buttons"]
    now = {control.key: control.button.label for control in robot.page.controls}
    seated = {"station.3.languages": "FR", "station.5.languages": "DE", "station.6.languages": "EN"}
    assert languages(now) == languages(then) == seated
    assert [station for station in range(1, 7) if f"station.{station}.sit" in now] == [1, 2, 4]
    assert "You are dealt into the next round." in robot.text
    begun, finished = rounds_counted(capsys, state)
    draw_one(robot, state, "station.5.proceed")
    people = [each and (each["comfort"]["contrast"], each["waits"]) for each in saved(state)["stations"]]
    assert people == [None, None, (False, False), None, (True, False), (False, True)]
    play_to_result(robot, "bag")
    assert saved(state)["evening"]["sheet"] == [scores(robot.exhibit.status["jetons"])]
    assert rounds_counted(capsys, state) == (begun, finished + 1)


def test_a_class_goes_on_with_its_guesses(resume, state, capsys):
    robot = resume("school")
    assert all(name in robot.text for name in ("Star", "Sun", "Moon"))
    draw_one(robot, state)
    assert saved(state)["lesson"]["guesses"] == [1, 4, 2]
    out = robot.exhibit.status["jetons"].count(0)
    robot.tap("proceed")
    assert robot.page.script[0].startswith(f"After 2 balls, {out} ")
    assert robot.page.script[1].endswith({1: "Star.", 2: "Moon.", 3: "Sun and Moon."}.get(out, "Sun."))
    tap_until(robot, lambda: robot.page.find("done"))
    assert rounds_counted(capsys, state) == (1, 1)
