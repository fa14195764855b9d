"""How `b761773.zip` was made: a museum's use of release b761773, through that release's own code.

Run it in an empty folder, with a checkout of that commit and its environment:

    PYTHONPATH=CHECKOUT CHECKOUT/.venv/bin/python make_b761773.py

The archive holds:

    state/      a state folder, with edited content, a studio draft and the last good content
    stick/      a stick with a backup and exported statistics
    rounds/     four state folders of kiosks that were killed in mid-round
    said/       what the release printed and showed of all these

A file with a comment is packed empty. The comment names the file that it equals: one in the archive or, after
`packaged:`, a picture or sound in today's content. Two things depend on where the state folder lies. Its path
is packed as `STATE_FOLDER`, and the studio's folder, which is named after a digest of it, as `DIGEST`.
"""

import json
import os
import shutil
import subprocess
import sys
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from zipfile import ZIP_LZMA, ZipFile, ZipInfo

from kiosk.places import PACKAGED_CONTENT
from kiosk.station import stick
from kiosk.station.settings import SettingsStore
from kiosk.station.statistics import Statistics
from kiosk.studio.session import Studio, studio_home
from kiosk.ui.window import open_window
from PIL import Image
from tests.filming import CAPTIONS, shoot

from kiosk.drawbox.virtual import enrol_virtual_tags
from tests.studio.conftest import Caller

HERE = Path.cwd().resolve()
STATE, STICK, ROUNDS, SAID, SCRATCH = (
    HERE / name for name in ("state", "stick", "rounds", "said", "scratch")
)
CONTENT = STATE / "content"
SIZE = (1280, 720)
COLOURS = {"paper": "#ffffff", "ink": "#101010", "heading": "#7a1010", "bar": "#001060", "action": "#ffd200"}
CREDIT = {
    "maker": {"nl": "Onbekende graveur", "en": "Unknown engraver"},
    "title": "Tulp",
    "date": "1750–1800",
    "holder": "Voorbeeldmuseum",
    "inventory": "Arch. 123",
    "rights": "CC0",
}
HOURS = """format: 1
name: Salle 2, entrée
hours: {monday: closed, tuesday: 10:00-17:00, wednesday: 10:00-17:00}
"""


def cavagnole(*words):
    command = [sys.executable, "-m", "kiosk", *words]
    return subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout


def painted(name, colour):
    Image.new("RGB", (800, 800), colour).save(SCRATCH / name)
    return SCRATCH / name


def curate():
    """Two publications. Then a draft with a step that can be redone, and a text also edited by hand."""
    studio = Studio(PACKAGED_CONTENT, STATE)
    caller = Caller(studio)

    def write(language, key, text):
        was = caller.write(language, key, text, was="?", status=409)["theirs"]
        caller.write(language, key, text, was)

    write("nl", "home.play", "Speel mee")
    for role, colour in COLOURS.items():
        caller.set("theme.yaml", ["colours", role], colour)
    caller.publish()

    write("nl", "home.play", "Schuif aan")
    caller.upload("pictures/tableaus/7", painted("tulip.png", "teal"))
    for field, value in CREDIT.items():
        caller.set("credits.yaml", ["pictures", "tableaus/7", field], value)
    caller.do("hotspot/add", name="tableaus/7", title="Bloemblad")
    caller.set("hotspots.yaml", ["pictures", "tableaus/7", "bloemblad", "x"], "25")
    caller.set("hotspots.yaml", ["pictures", "tableaus/7", "bloemblad", "y"], "62.5")
    write("nl", "hotspot.bloemblad.text", "Met de hand ingekleurd.")
    caller.upload("films/chapters/genoa", shoot(SCRATCH / "film.mp4", has_sound=False))
    (SCRATCH / "film.vtt").write_text(CAPTIONS.format("Genua"), "utf-8")
    caller.upload("films/chapters/genoa.nl", SCRATCH / "film.vtt")
    caller.publish()

    write("nl", "home.play", "Waag een kans")
    write("en", "home.play", "Take a seat")
    caller.upload("pictures/tableaus/3", painted("upload.png", "navy"))
    caller.do("crop", name="tableaus/3", left=0, top=0, right=75, bottom=75)
    caller.set("exhibit.yaml", ["default_players"], "9")
    caller.set("theme.yaml", ["colours", "heading"], "#103070")
    caller.do("undo")
    english = CONTENT / "languages/en/visitor.yaml"
    text = english.read_text("utf-8")
    assert text.count('  play: "Play"') == 1
    english.write_text(text.replace('  play: "Play"', '  play: "Join in"'), "utf-8")
    caller.get("/status")
    assert len(studio.bench.clashes()) == 1
    studio.previews.close()
    cavagnole("check", "--content", CONTENT)


def start(state, layout="upright", seed=1, day=0):
    open_window(SIZE, offscreen=True)
    from kiosk.ui.robot import Robot

    SettingsStore(state).change(layout=layout, volume=0, evening_rounds=3, speech_command=("true",))
    robot = Robot(PACKAGED_CONTENT, state, SIZE, seed=seed)
    robot.first_day += timedelta(day)
    return robot


def draw(robot, key="proceed"):
    robot.tap(key)
    robot.settle()


def play_out(robot, key="proceed"):
    while robot.state.screen != "result":
        draw(robot, "close" if robot.state.overlay else key)


def leave(robot):
    while robot.state.screen != "attract":
        robot.wait(10)


def friends(robot):
    """Three friends, two balls into the second round of an evening."""
    robot.tap("wake", "language.fr", "play", "choices", "variant.archivist", "visitors.3", "close")
    draw(robot, "start")
    play_out(robot)
    robot.tap("again", "comfort", "size.150", "contrast", "still", "close")
    draw(robot, "start")
    draw(robot)
    assert robot.state.in_round and robot.state.in_evening


def replay(robot):
    """A lone visitor who was ruined, one ball into the archivist's replay."""
    robot.tap("wake", "language.de", "play")
    while True:
        draw(robot, "start")
        while robot.state.screen == "table" and not robot.state.overlay:
            draw(robot)
        if robot.page.find("replay"):
            draw(robot, "replay")
            draw(robot)
            if robot.state.in_round and not robot.state.seated.all_ruined:
                return
        leave(robot)
        robot.tap("wake", "language.de", "play")


def flat(robot):
    """Stations 3 and 5 play. Someone has sat down where the character was out already, and waits."""
    while True:
        for station, language in ((3, "fr"), (5, "de")):
            robot.tap(*(f"station.{station}.{key}" for key in ("sit", "languages", f"language.{language}")))
        robot.tap("station.5.comfort", "station.5.contrast", "station.5.close")
        draw(robot, "bag")
        draw(robot, "bag")
        jetons = robot.house.status["jetons"]
        if robot.state.in_round and jetons[2] and jetons[4] and not jetons[5]:
            robot.tap("station.6.sit", "station.6.languages", "station.6.language.en")
            return
        leave(robot)


def school(robot):
    """Three teams have guessed, and the first ball is drawn."""
    robot.tap("wake", "language.en", "desk", "class", "teams.3", "proceed")
    robot.tap("guess.1", "guess.4", "guess.2", "proceed")
    draw(robot)
    assert robot.state.in_round


def save_round(play, layout="upright"):
    """The folder is copied while the kiosk runs, which is how a kill leaves it."""
    name = play.__name__
    with closing(start(SCRATCH / name, layout)) as robot:
        play(robot)
        robot.wait(1)
        shutil.copytree(SCRATCH / name, ROUNDS / name, ignore=shutil.ignore_patterns("last-good-*", "*-shm"))
        shown = {
            "status": robot.house.status,
            "texts": [text.text for text in robot.page.texts],
            "buttons": {control.key: control.button.label for control in robot.page.controls},
        }
        (SAID / f"{name}.json").write_text(json.dumps(shown, ensure_ascii=False), "utf-8")


def count():
    """A day upright with some minutes out of service, and a day as a flat table."""
    (STATE / "settings.yaml").write_text(HOURS, "utf-8")
    with closing(start(STATE)) as robot:
        robot.draw()
        robot.tap("wake", "history", "film.play")
        for _ in range(20):
            robot.house.projector.wait()
            robot.wait(0.25)
        robot.tap("home", "gallery", "tile.7", "zoom")
        leave(robot)
        for play in (friends, replay):
            play(robot)
            play_out(robot)
            leave(robot)
        school(robot)
        while not robot.page.find("done"):
            draw(robot)
        robot.tap("done")
        for is_out in (True, False):
            robot.house.services.store.change(out_of_service=is_out)
            for _ in range(3):
                robot.wait(60)
    with closing(start(STATE, "flat", day=1)) as robot:
        flat(robot)
        play_out(robot, "bag")
        leave(robot)
    (SAID / "stats.csv").write_bytes(cavagnole("stats", "--csv", "--state", STATE))


def back_up():
    store = SettingsStore(STATE)
    store.change(hub="http://hub.example:8000", hub_control=True, helper_port=8123, box_only=True)
    enrol_virtual_tags(STATE / "tags.yaml")
    stick.back_up(STICK, store)
    with closing(Statistics(STATE)) as statistics:
        exported = stick.export_statistics(STICK, statistics, statistics.days()[-1].day, store.current.name)
    assert exported.name == "statistics-2026-06-03.csv"


def pack():
    media = (path for path in PACKAGED_CONTENT.rglob("*.*") if path.suffix != ".yaml")
    known = {path.read_bytes(): f"packaged:{path.relative_to(PACKAGED_CONTENT).as_posix()}" for path in media}
    home = studio_home(PACKAGED_CONTENT, STATE).name
    files = (path for folder in (STATE, STICK, ROUNDS, SAID) for path in folder.rglob("*") if path.is_file())
    with ZipFile("b761773.zip", "w") as archive:
        for path in sorted(files):
            entry = ZipInfo(path.relative_to(HERE).as_posix().replace(f"studio/{home}/", "studio/DIGEST/"))
            data = path.read_bytes().replace(os.fsencode(STATE), b"STATE_FOLDER")
            assert not any(os.fsencode(folder) in data for folder in (HERE, PACKAGED_CONTENT)), path
            if data and data in known:
                entry.comment = known[data].encode()
                archive.writestr(entry, b"")
            else:
                known[data] = entry.filename
                archive.writestr(entry, data, ZIP_LZMA)


if __name__ == "__main__":
    os.environ["XDG_CACHE_HOME"] = str(SCRATCH / "cache")
    for folder in (STATE, STICK, ROUNDS, SAID, SCRATCH):
        folder.mkdir()
    curate()
    save_round(friends)
    save_round(replay)
    save_round(flat, "flat")
    save_round(school)
    count()
    back_up()
    pack()
