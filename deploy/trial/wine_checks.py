"""Checks docs/technicians/windows.md under Wine. deploy/trial/wine runs it; it leaves pictures in DIR."""

import base64
import json
import os
import re
import shutil
import subprocess
import sys
import time
import traceback
from contextlib import closing
from io import BytesIO
from pathlib import Path
from threading import Timer
from typing import Any
from zipfile import ZipFile

import numpy as np
import requests
import soundfile
from PIL import Image
from wine_computer import (
    DRIVE_C,
    PYTHON,
    RATE,
    RUN,
    SCREEN,
    Kiosk,
    click,
    listening,
    loudness,
    on_c,
    restart_windows,
    run,
    screen,
    seconds_of,
    start,
    start_server,
    until,
)

from kiosk.drawbox.virtual import VirtualBox
from kiosk.paths import PACKAGED_CONTENT
from kiosk.stats.recorder import Statistics
from kiosk.tour.audit import SIZES
from tests.support.films import COLOURS, PITCHES, save_film
from tests.support.sound_card import save_tone
from tests.system.process.control_finder import find_points
from tests.system.scripts import museum

OUT = Path(sys.argv[1])
WORK = DRIVE_C / "Zoë’s proef"
STATE, CONTENT = WORK / "state", WORK / "inhoud"
MAGENTA = 200, 0, 200
DEVICES = DRIVE_C.with_name("dosdevices")


def on_linux(*words: str | Path) -> str:
    return subprocess.run(
        [sys.executable, "-P", "-m", "kiosk", *words], capture_output=True, text=True
    ).stdout


def difference(one: Image.Image, other: Image.Image) -> float:
    """The mean of a pixel's, from 0 to 255."""
    return float(np.abs(np.asarray(one.convert("L"), float) - np.asarray(other.convert("L"), float)).mean())


def launcher() -> str:
    assert "replay" in run(*RUN, "--help")[0]
    assert "Preparing" not in run(*RUN, "chek", status=2)[1]
    shutil.copy("run.cmd", WORK)
    stub = ["x86_64-w64-mingw32-gcc", "-o", WORK / "python.exe", "-x", "c", "-"]
    subprocess.run(stub, input=b"int main(void) { return 9009; }", check=True)
    _, errors = run("cmd", "/c", "call", WORK / "run.cmd", status=1, WINEPATH=on_c(WORK))
    assert "none of them was found" in errors, errors
    return "run.cmd passes arguments and statuses on, and is not fooled by a python that only opens the Store"


def check() -> str:
    museum.build(CONTENT, [museum.ARABIC, museum.HEBREW, museum.CHINESE])
    Image.new("I;16", (3000, 2000), 30000).save(CONTENT / "pictures/logo.png")
    (CONTENT / "languages/ar/مزيد.yaml").write_text("مفتاح: [\n")
    said = "".join(run(*RUN, "check", "--content", CONTENT, status=1))
    assert "مزيد.yaml" in said, said
    reports = (
        run(*RUN, "check", "--json", "--content", CONTENT, status=1)[0],
        on_linux("check", "--json", "--content", CONTENT),
    )
    ours, theirs = (
        [(each["code"], each["line"]) for each in json.loads(text)["problems"]] for text in reports
    )
    assert ours == theirs, set(ours) ^ set(theirs)
    return f"check finds the same {len(ours)} problems as on Linux, and names an Arabic file in a pipe"


def arabic() -> str:
    museum.build(CONTENT, [museum.ARABIC, museum.HEBREW, museum.CHINESE])
    flags = "print", "--sheet", "--language", "ar", "--content", CONTENT, "--out"
    run(*RUN, *flags, WORK / "windows.pdf")
    on_linux(*flags, WORK / "linux.pdf")
    for name in ("windows", "linux"):
        subprocess.run(
            ["pdftoppm", "-png", "-r", "80", "-singlefile", WORK / f"{name}.pdf", OUT / f"print-{name}"]
        )
    apart = difference(*(Image.open(OUT / f"print-{name}.png") for name in ("windows", "linux")))
    assert apart < 0.5, apart
    draw = (
        "import sys, pathlib; from kiosk.ui.kit.text_layout import FontStack, render_line;"
        "face = FontStack(pathlib.Path(sys.argv[1]), language='ar', rtl=True);"
        "line = render_line('لعبة حظ من 1750 (Moretus).', face, 60)[0];"
        "line.getchannel('A').resize((150, 20)).save(sys.argv[2])"
    )
    font = CONTENT / "fonts" / museum.ARABIC.name
    run(*PYTHON, "-c", draw, font, WORK / "windows.png")
    subprocess.run([sys.executable, "-P", "-c", draw, font, WORK / "linux.png"], check=True)
    lines = [np.asarray(Image.open(WORK / f"{name}.png")).ravel() for name in ("windows", "linux")]
    alike = np.corrcoef(*lines)[0, 1]
    assert alike > 0.9, alike
    kiosk = Kiosk(STATE, "--content", CONTENT, "--language", "ar")
    click(100, 100)
    kiosk.shows("setup")
    time.sleep(3)
    screen().save(OUT / "arabic.png")
    return (
        f"Arabic prints as on Linux ({apart:.2f} of 255 apart), and is set alike on the screen ({alike:.2f})"
    )


def box() -> str:
    with VirtualBox(DEVICES / "com9") as cable:
        kiosk = Kiosk(STATE, "--port", "COM9")
        until(lambda: kiosk.status().get("box") == "connected", "the box")
        cable.say("HELLO cavagnole-box 2 ring")
        cable.say("NEW")
        until(lambda: cable.say("PING") or kiosk.status().get("jetons"), "a new round")
        with listening(WORK / "heard") as heard:
            cable.ball(7)
            until(lambda: cable.say("PING") or cable.lamps == (7,), "the lamp of ball 7")
            until(lambda: cable.say("PING") or sum(loudness(heard()) > 0.002) > 10, "the ball's effects")
            screen().save(OUT / "table.png")
            peak = abs(heard()).max()
        cable.unplug()
        until(lambda: "There is no box at COM9" in str(kiosk.status()), "the pulled cable")
        cable.plug()
        until(lambda: cable.say("PING") or kiosk.status().get("box") == "connected", "the box to come back")
    run(*RUN, "box", "test", "--port", "COM8", typed="quit\n", status=1)
    return f"a box on COM9 plays a ball, is lit and is replugged; the effects sound (peak {peak:.2f})"


def lock() -> str:
    kiosk = Kiosk(STATE)
    assert "Another kiosk" in run(*RUN, "--state", STATE, status=1)[1]
    headers = {"Authorization": f"Bearer {run(*RUN, 'token', '--state', STATE)[0].strip()}"}
    for starts in (2, 3):
        requests.post(f"{kiosk.address}/control/restart", headers=headers, timeout=30).raise_for_status()
        until(lambda: kiosk.log.read_text().count("The kiosk starts") == starts, "a restart")  # noqa: B023
        kiosk.shows("attract")
    shot = requests.get(f"{kiosk.address}/screenshot", headers=headers, timeout=30)
    assert np.asarray(Image.open(BytesIO(shot.content))).std() > 20
    restart_windows()
    Kiosk(STATE)
    return "a second kiosk is refused, but not after a kill; token, two restarts and the screenshot work"


def scale() -> str:
    key = "reg", "add", r"HKCU\Control Panel\Desktop", "/f", "/v", "LogPixels", "/t", "REG_DWORD", "/d"
    points = find_points("wake", "history", size=SCREEN, language="en")
    try:
        run(*key, "144")
        restart_windows()
        kiosk = Kiosk(STATE)
        for point, name in zip(points, ("home", "history"), strict=True):
            click(*point)
            kiosk.shows(name)
            time.sleep(2)
        screen().save(OUT / "scale.png")
    finally:
        run(*key, "96")
    return "with Windows at 150%, the kiosk fills the screen and a click lands on its button"


def speech() -> str:
    """Debian has no eSpeak NG for Windows. A script stands in, and writes what Debian's has said."""
    subprocess.run(
        ["espeak-ng", "-w", WORK / "said.wav", "Six balls are drawn from the bag. " * 6], check=True
    )
    (WORK / "say.py").write_text(
        "import sys, time, pathlib; here = pathlib.Path(__file__).parent\n"
        "(here / 'text').write_bytes(sys.stdin.buffer.read() + ' '.join(sys.argv[1:]).encode())\n"
        "sys.stdout.buffer.write((here / 'said.wav').read_bytes()); sys.stdout.flush()\n"
        "while True: (here / 'alive').touch(); time.sleep(0.1)\n"
    )
    (WORK / "espeak-ng.cmd").write_text('@python "%~dp0say.py" %*\r\n')
    text = 'Zoë & echo "x" > %TEMP% | ^ العب'
    (WORK / "speak.py").write_text(
        f"from kiosk.playback.speech import Speaker\nspeaker = Speaker()\nspeaker.say({text!r}, 'en', 80)\n"
        "input()\nspeaker.close()\nprint(speaker.problem, speaker.last_failure, flush=True)\ninput()\n"
    )
    said, rate = soundfile.read(WORK / "said.wav")
    said = loudness(np.interp(np.arange(5 * RATE) * rate / RATE, np.arange(len(said)), said))
    with listening(WORK / "heard") as heard:
        speaker = start(*PYTHON, WORK / "speak.py", WINEPATH=f"{on_c(WORK)};{os.environ['WINEPATH']}")
        until(lambda: sum(loudness(heard()) > 0.01) > 100, "five seconds of speech")
        assert speaker.stdin and speaker.stdout
        print(file=speaker.stdin, flush=True)
        assert speaker.stdout.readline().split() == ["None", "None"]
        time.sleep(1)
        (WORK / "alive").unlink(missing_ok=True)
        time.sleep(1)
        samples = heard()
    assert not (WORK / "alive").exists() and loudness(samples)[-10:].max() < 0.001
    assert (WORK / "text").read_text().startswith(f"{text}\n--stdin"), (WORK / "text").read_text()
    played = loudness(samples[np.argmax(abs(samples) > 0.01) :])[:40]
    alike = max(np.corrcoef(played, said[late : late + 40])[0, 1] for late in range(4))
    assert alike > 0.8, alike
    return f"a speech program gets text as text, is heard as it wrote ({alike:.2f}), and stops with its child"


def piper() -> str:
    """All of `voices` but its rendering ahead, which takes many minutes."""
    fetch = (
        "import ctypes; ctypes.windll.user32.GetDesktopWindow();"  # or Wine's desktop inherits a child's pipe
        "import sys, pathlib; from kiosk.authoring.voice_setup import *;"
        "from kiosk.playback.voices.catalogue import CATALOGUE;"
        "folder = VoicesFolder(pathlib.Path(sys.argv[1])); folder.path.mkdir(parents=True);"
        "install_piper(folder); assert has_piper(folder);"
        "fetch_voice(CATALOGUE['en'], folder.path / 'en', lambda *_: None)"
    )
    run(*PYTHON, "-c", fetch, STATE)
    return f"Piper installs, and speaks a sentence for {piper_seconds():.1f} s"


def piper_seconds() -> float:
    say = (
        "import sys, pathlib, time; from kiosk.playback.speech import Speaker\n"
        "speaker = Speaker(None, lambda: 0, pathlib.Path(sys.argv[1]))\n"  # no deadline, for a busy machine
        "speaker.say('Six balls are drawn from the bag.', 'en', 80)\n"
        "while speaker.speaking: time.sleep(0.2)\n"
        "print(speaker.problem, speaker.last_failure)"
    )
    with listening(WORK / "heard") as heard:
        failures = run(*PYTHON, "-c", say, STATE)[0]
        seconds = sum(loudness(heard()) > 0.02) / 20
    assert failures.split() == ["None", "None"] and 1 < seconds < 4, (failures, seconds)
    return float(seconds)


class Studio:
    def __init__(self) -> None:
        self.process = start_server("studio", "--no-browser", "--state", STATE, "--content", CONTENT)
        assert self.process.stdout
        self.root = self.process.stdout.readline().strip().replace("?key=", "")
        assert self.root, "The studio has ended: see errors.log."

    def get(self, path: str) -> requests.Response:
        answer = requests.get(self.root + path, timeout=900)
        assert answer.ok, answer.text
        return answer

    def post(self, path: str, file: Path | None = None, *, status: int = 200, **form: str) -> Any:
        files = {"file": (file.name, file.read_bytes())} if file else None
        answer = requests.post(self.root + path, form, files=files, timeout=900)
        assert answer.status_code == status, answer.text
        return answer.json()

    def write_teaser(self, value: str, was: str, status: int = 200) -> Any:
        form = {"language": "en", "key": "attract.teaser", "form": ""}
        return self.post("/do/text", status=status, value=json.dumps(value), was=json.dumps(was), **form)

    def picture(self, path: str, **form: str) -> Image.Image:
        address = self.post(path, language="en", **form)["picture"]
        return Image.open(BytesIO(base64.b64decode(address.partition(",")[2])))

    def publish(self, path: str = "/do/publish", status: int = 200, **form: str) -> Any:
        [revision] = re.findall('data-revision="(.*?)"', self.get("/publish").text)
        return self.post(path, status=status, revision=revision, **form)


def share_of(colour: tuple[int, int, int], picture: Image.Image) -> float:
    return float((np.abs(np.asarray(picture.convert("RGB"), int) - colour).max(axis=2) < 40).mean())


def studio() -> str:
    run(*RUN, "content", "copy", CONTENT)
    editor = Studio()
    assert "plantin" in editor.get("/story").text
    was = editor.write_teaser("x", "", status=409)["theirs"]
    editor.write_teaser("Zoë’s game", was)
    Image.new("RGB", (5000, 3500), MAGENTA).save(WORK / "scan.tif", compression="tiff_lzw")
    save_tone(WORK / "voice.mp3", 600, 3)
    editor.post("/do/upload", WORK / "scan.tif", place="pictures/chapters/plantin")
    editor.post("/do/upload", WORK / "voice.mp3", place="recordings/en/chapters/plantin")
    for orientation, size in SIZES.items():
        shown = editor.picture("/preview", screen="history-plantin", orientation=orientation)
        shown.save(OUT / f"preview-{orientation}.png")
        assert shown.size == size and share_of(MAGENTA, shown) > 0.04, shown.size
        assert share_of(MAGENTA, shown.crop((size[0] - 4, 0, *size))) == 0, "The page is cut off."
    preview_films(editor)
    publish_beside_a_kiosk(editor)
    return "the studio edits, previews and publishes; the running kiosk has picture, recording and film"


def preview_films(editor: Studio) -> None:
    for part in (1, 2):  # the second replaces a film that the preview has open
        editor.post("/do/upload", save_film(WORK / "film.mp4", part), place="films/chapters/moretus")
        shown = editor.picture("/preview/frame", screen="history-moretus", motion="film", at=str(1.5 * part))
        assert share_of(COLOURS[1], shown) > 0.04


def publish_beside_a_kiosk(editor: Studio) -> None:
    kiosk = Kiosk(STATE, "--content", CONTENT)
    holder = start(
        *PYTHON,
        "-c",
        "import sys; f = open(sys.argv[1]); print(flush=True); input()",
        CONTENT / "exhibit.yaml",
    )
    assert holder.stdout and holder.stdout.readline()
    Timer(3, holder.communicate, ["\n"]).start()
    editor.publish()
    assert "Zoë’s game" in "".join(path.read_text() for path in (CONTENT / "languages/en").iterdir())
    assert editor.get("/download/sheet?language=en").content.startswith(b"%PDF")
    assert (
        "cavagnole/content/films/chapters/moretus.mp4"
        in ZipFile(BytesIO(editor.get("/download/content.zip").content)).namelist()
    )

    until(
        lambda: "moretus.mp4" in (STATE / "last-good-content/kept.json").read_text(), "the kiosk to take it"
    )
    keys = "play", "home", "history", "listen", "next", "film.play"
    points = dict(zip(keys, find_points(*keys, size=SCREEN, content=CONTENT, language="en"), strict=True))
    click(SCREEN[0] // 2, SCREEN[1] // 4)  # attract's buttons change sides
    kiosk.shows("setup")
    click(*points["home"])
    kiosk.shows("home")
    click(*points["history"])
    until(lambda: share_of(MAGENTA, screen()) > 0.04, "the published picture")
    with listening(WORK / "heard") as heard:
        click(*points["listen"])
        until(lambda: seconds_of(600, heard()) > 2, "the recording")
        click(*points["next"])
        until(lambda: share_of(MAGENTA, screen()) < 0.01, "the film's page")
        click(*points["film.play"])
        until(lambda: share_of(COLOURS[2], screen()) > 0.04, "the film's last part")
        until(
            lambda: all(seconds_of(pitch, heard()) > 0.5 for pitch in PITCHES), "the film's three notes", 10
        )
    screen().save(OUT / "film.png")
    editor.write_teaser("Another game", "Zoë’s game")
    editor.publish()  # while the kiosk has the film open
    kiosk.require_no_faults()


def stick() -> str:
    (WORK / "stick").mkdir()
    (DEVICES / "u:").unlink(missing_ok=True)
    (DEVICES / "u:").symlink_to(WORK / "stick")
    run("reg", "add", r"HKLM\Software\Wine\Drives", "/f", "/v", "u:", "/d", "floppy")
    restart_windows()
    shutil.copytree(PACKAGED_CONTENT, CONTENT)
    Studio().publish("/do/stick", stick="U:\\")
    assert (WORK / "stick/cavagnole/content/exhibit.yaml").exists()
    return "the studio writes the content to the removable drive U:"


def backup() -> str:
    shutil.copytree(PACKAGED_CONTENT, STATE / "content")
    (STATE / "settings.yaml").write_text("format: 1\nvolume: 30\n")
    with closing(Statistics(STATE)) as statistics:
        statistics.visit(90, "nl")
    Kiosk(STATE)
    run(*RUN, "backup", WORK / "zaal.zip", "--state", STATE)
    figures = run(*RUN, "stats", "--csv", "--state", STATE)[0].splitlines()
    assert len(figures) == 2, figures
    (STATE / "settings.yaml").write_text("format: 1\nvolume: 90\n")
    run(*RUN, "restore", WORK / "zaal.zip", "--replacing", "--state", STATE)
    assert "volume: 30" in (STATE / "settings.yaml").read_text()
    run(*RUN, "restore", WORK / "zaal.zip", "--replacing", "--state", WORK / "new")
    assert on_linux("stats", "--csv", "--state", WORK / "new").splitlines()[1][:24] == figures[1][:24]
    assert (WORK / "new/content/exhibit.yaml").exists()
    return "backup and restore work beside a running kiosk, and Linux reads the restored statistics"


CHECKS = {
    each.__name__: each
    for each in (launcher, check, arabic, box, lock, scale, speech, piper, studio, stick, backup)
}

if __name__ == "__main__":
    failures = 0
    for name in sys.argv[2:] or CHECKS:
        restart_windows()
        shutil.rmtree(WORK, ignore_errors=True)
        WORK.mkdir()
        try:
            print(f"ok  {CHECKS[name]()}", flush=True)
        except (AssertionError, OSError, subprocess.SubprocessError):
            failures += 1
            screen().save(OUT / f"failed-{name}.png")
            print(f"FAILED  {name}\n{traceback.format_exc()}", flush=True)
            for log in STATE.glob("logs/kiosk.log"):
                shutil.copy(log, OUT / f"failed-{name}.log")
    sys.exit(bool(failures))
