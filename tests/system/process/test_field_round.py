"""A real touchscreen, ordinary edits and ordinary files, all in one round."""

import shutil
from contextlib import closing
from random import Random

import pytest

from kiosk.game.variant import TABLEAUS
from kiosk.stats.database import read_days
from kiosk.stats.figures import total
from tests.support.paths import DATA
from tests.system.process.control_finder import find_points
from tests.system.process.running import repeat_until
from tests.system.process.touchscreen import Touchscreen
from tests.system.screens.test_awkward_texts import broken, rewritten

pytestmark = pytest.mark.exhaustive

FIELD_PICTURES = DATA / "pictures"


@pytest.fixture
def display(tmp_path_factory):
    with closing(Touchscreen(tmp_path_factory.mktemp("x"))) as screen:
        yield screen


def test_a_round_beside_a_palm_with_a_line_break_in_every_text_and_a_field_picture_for_each_tableau(
    launch, display, state, tmp_path
):
    random = Random(1)
    content = rewritten(tmp_path / "museum", lambda _, text: broken(text, random))
    scans = sorted(file for file in FIELD_PICTURES.iterdir() if file.is_file())
    for tableau, scan in zip(TABLEAUS, scans, strict=True):
        (content / f"pictures/tableaus/{tableau}.jpg").unlink()
        shutil.copy(scan, content / f"pictures/tableaus/{tableau}{scan.suffix}")
    keys = ("wake", "play", "tile.5", "start", "proceed")
    wake, play, tile, start, proceed = find_points(*keys, content=content, variant="archivist", players=12)
    kiosk = launch("--content", content, "--variant", "archivist", "--players", 12)

    display.press(tile)  # and there it stays
    for point, screen in ((wake, "home"), (play, "setup"), (start, "table")):
        display.tap(point)
        kiosk.reaches(screen=screen, language="en")  # the packaged content would speak Dutch
    status = repeat_until(kiosk, lambda: display.tap(proceed), "result")
    assert (len(status["balls"]), sum(status["jetons"]), status["faults"]) == (6, 96, [])
    assert total(read_days(state)).rounds_finished == 1
