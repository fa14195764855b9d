import os
import re
import subprocess
import sys

import pytest
from PIL import Image

from kiosk.visit.state import Overlay, Screen

pytestmark = [pytest.mark.exhaustive, pytest.mark.process]

PICTURES_OF = {Screen.CLOSED: "out-of-service"}


def test_the_tour_needs_no_display_and_shows_every_screen(tmp_path):
    environment = {
        name: value for name, value in os.environ.items() if name not in ("DISPLAY", "SDL_VIDEODRIVER")
    }
    command = [
        sys.executable,
        "-m",
        "kiosk",
        "tour",
        "--out",
        "tour",
        "--size",
        "640x360",
        "--language",
        "fr",
    ]
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=False)
    assert (done.returncode, "Traceback" in done.stderr) == (0, False)
    pictures = sorted((tmp_path / "tour").glob("*.png"))
    index = (tmp_path / "tour/index.html").read_text("utf-8")
    linked = re.findall(r'<img src="([^"]+)"', index)
    strips = {f"strips/{strip.name}" for strip in (tmp_path / "tour/strips").iterdir()}
    assert (linked[: len(pictures)], set(linked[len(pictures) :])) == (
        [each.name for each in pictures],
        strips,
    )
    assert {f"strips/{name}.jpg" for name in ("ball-original-12", "overlay", "leaf", "ruin", "win")} <= strips
    assert "Qui a payé qui" in index
    for shown in (*Screen, *Overlay):
        assert any(picture.stem[4:].startswith(PICTURES_OF.get(shown, shown)) for picture in pictures), shown
    for picture in pictures:
        with Image.open(picture) as image:
            assert image.size == (640, 360)
            assert len(image.getcolors(10**6)) > 20, picture.name
