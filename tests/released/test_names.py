"""Every public Python name of the first release is still there, and takes the same calls."""

from pathlib import Path

import pytest

from kiosk.ui.window import open_window
from tests.released.surface import accepts, breach

PROMISED = Path(__file__).with_name("names.txt").read_text("utf-8").splitlines()
# Defaults that mean what they did under another name: the usual backdrop, and the time on the wall.
RENAMED_DEFAULTS = {"backdrop='objects/baize'": "backdrop='salon'", "calendar=now": "calendar=local_now"}


def test_every_released_name_is_kept_with_its_arguments():
    open_window((1280, 720), offscreen=True)  # or a module that imports Kivy's window would open its own
    promised = PROMISED
    for then, now in RENAMED_DEFAULTS.items():
        promised = [line.replace(then, now) for line in promised]
    assert len(promised) > 2500
    assert [f"{line} {fault}" for line in promised if (fault := breach(line))] == []


@pytest.mark.parametrize(
    "line",
    [
        "kiosk.gone",
        "kiosk.game.round:gone",
        "kiosk.game.round:Round.gone",
        "kiosk.visit.state:Screen.GONE",
        "kiosk.ui.parts.seats:gone",
        "kiosk.visit.narration:signed(value)",
        "kiosk.visit.narration:Narrator.headline(self, seat, position)",
    ],
)
def test_a_broken_promise_is_noticed(line):
    assert breach(line)


@pytest.mark.parametrize(
    ("then", "now", "is_kept"),
    [
        ("a b=1", "a b=1 c=2", True),
        ("a b", "a b=1", True),
        ("a * b=1 c=2", "a * c=2 d=3 b=1", True),
        ("a * b=1", "a b=1", True),
        ("a *rest **more", "a *rest b=1 **more", True),
        ("a b=1", "a c=2 b=1", False),
        ("a b=1", "a b=2", False),
        ("a b=1", "a b", False),
        ("a b=1", "a * b=1", False),
        ("a", "a b", False),
        ("a *rest", "a b=1 *rest", False),
        ("a **more", "a", False),
    ],
)
def test_arguments_may_only_be_added_behind_and_with_a_default(then, now, is_kept):
    assert accepts(now.split(), then.split()) is is_kept
