"""How `0d04230.zip` was made: a museum's use of the first release, through that release's own code.

Run it in an empty folder, with the Python of an installed commit 0d04230. The archive holds `unedited/`,
a copy of the content; `state/`, with edited content in it; and `said/`, what that release made of the state.
A file that is packed empty is the same as the file of that name in `unedited/` or, there, in today's content.
"""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from zipfile import ZIP_LZMA, ZipFile

from kiosk.station.hub import Hub
from kiosk.station.settings import SettingsStore
from kiosk.ui.window import open_window
from PIL import Image

from kiosk.drawbox.virtual import enrol_virtual_tags

UNEDITED, STATE, SAID = (Path(name).absolute() for name in ("unedited", "state", "said"))
CONTENT = STATE / "content"
SETTINGS = """format: 1
language: fr
languages: [nl, fr, en, es]
variants: [original, gentle]
players: 9
evening_rounds: 3
idle: 90
reader: rdm6300
baud: 9600
repeat_gap: 1.5
any_button_draws: yes
speech_command: ["true"]
keys: {40: select, 79: right, 114: back}
hours:
  monday: closed
  tuesday: 10:00-17:00
  saturday: 19:00-01:00
  closed: [25 December, 2027-05-01]
"""
GENTLE = """
  gentle:
    points: [[1, 1, 1], [1, 2, 1], [1, 2, 1], [1, 1, 1]]
    players: [4, 6]
    settles: neighbours
    compared_with: original
"""
OWN_TEXTS = """variant:
  gentle: {name: Zachte regels, summary: Bijna iedereen blijft meespelen.}
chapter:
  today: {when: Nu, title: Weer op tafel, text: Het zakje gaat opnieuw rond., description: Een speeltafel.}
seat:
  notary: de notaris
"""


def cavagnole(*words, typed=""):
    command = [Path(sys.executable).with_name("cavagnole"), *words]
    return subprocess.run(command, input=typed, stdout=subprocess.PIPE, text=True, check=True).stdout


def edit(name, old, new):
    text = (CONTENT / name).read_text("utf-8")
    assert old in text
    (CONTENT / name).write_text(text.replace(old, new, 1), "utf-8")


def curate():
    cavagnole("content", "copy", UNEDITED)
    cavagnole("content", "copy", CONTENT)
    edit("exhibit.yaml", "# address:", "address:")
    edit("exhibit.yaml", "  - captain\n", "  - notary\n  - captain\n")
    edit("variants.yaml", "    compared_with: original\n", "    compared_with: original\n" + GENTLE)
    edit(
        "history.yaml",
        "\nsources:\n",
        "  today:\n    sources: [book]\n\nsources:\n  book: {title: Gastenboek}\n",
    )
    edit("languages/nl/visitor.yaml", '"de markiezin"', '"de markiezin van Deurne"')
    (CONTENT / "languages/nl/museum.yaml").write_text(OWN_TEXTS, "utf-16")
    (CONTENT / "languages/es").mkdir()
    (CONTENT / "languages/es/visitor.yaml").write_bytes(
        "language:\r\n  name: Español\r\n".encode("utf-8-sig")
    )
    (CONTENT / "pictures/tableaus/7.jpg").unlink()
    (CONTENT / "sounds/win.wav").unlink()
    for name, colour in {
        "tableaus/7.tif": "teal",
        "chapters/today.jpg": "olive",
        "seats/notary.png": "navy",
        "seats/abbe.webp": "purple",
        "objects/baize.jpg": "maroon",
        "logo.png": "orange",
    }.items():
        Image.new("RGB", (640, 640), colour).save(CONTENT / "pictures" / name, compression="tiff_lzw")
    cavagnole("check", "--content", CONTENT)


def set_up():
    (STATE / "settings.yaml").write_text(SETTINGS, "utf-8")
    SettingsStore(STATE).change(volume=0)  # as the panel does
    cavagnole("pin", "--state", STATE, typed="864209\n")
    enrol_virtual_tags(STATE / "tags.yaml")
    Hub("", STATE, dict)._identity()


def visit():
    """One visitor reads. Two others play a round, and two balls of the next."""
    open_window((1280, 720), offscreen=True)
    from kiosk.ui.robot import Robot

    robot = Robot(CONTENT, STATE, (1280, 720))
    robot.tap("wake", "history", "next")
    while robot.state.screen != "attract":
        robot.wait(10)
    robot.tap("wake", "play", "choices", "variant.gentle", "visitors.2", "close")
    robot.tap("start", "start")
    while robot.state.screen != "result":
        robot.tap("proceed")
        robot.settle()
    robot.tap("again", "start", "start")
    while len(robot.state.seated.round.balls) < 2:
        robot.tap("proceed")
        robot.settle()
    time.sleep(3)
    robot.wait(1)
    position = robot.state.seated.round
    SAID.mkdir()
    (SAID / "round.json").write_text(json.dumps({"balls": position.balls, "jetons": position.jetons}))
    (SAID / "stats.csv").write_text(cavagnole("stats", "--csv", "--state", shutil.copytree(STATE, "copy")))


def pack():
    with ZipFile("0d04230.zip", "w", ZIP_LZMA) as archive:
        for path in sorted(path for folder in (UNEDITED, STATE, SAID) for path in folder.rglob("*.*")):
            if path.parent.name not in ("last-good-content", "logs") and not path.name.endswith("-shm"):
                name = path.relative_to(Path.cwd()).as_posix()
                archive.writestr(name, b"" if can_be_restored(path) else path.read_bytes())


def can_be_restored(path):
    if path.is_relative_to(CONTENT):
        original = UNEDITED / path.relative_to(CONTENT)
        return original.exists() and original.read_bytes() == path.read_bytes()
    return path.is_relative_to(UNEDITED) and path.suffix != ".yaml" and path.parent.name != "seats"


curate()
set_up()
visit()
pack()
os._exit(0)  # the power fails
