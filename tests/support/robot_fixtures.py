"""The real exhibit in a real window, driven by the robot."""

from contextlib import ExitStack, closing

import pytest

from kiosk.paths import PACKAGED_CONTENT
from kiosk.ui.system.window import open_window


@pytest.fixture
def start(tmp_path):
    """Starts the real exhibit in a real, off-screen window. Starting again is a restart: the state stays."""
    with ExitStack() as running:

        def start(size=(1280, 720), content=PACKAGED_CONTENT, seed=1, **flags):
            running.close()
            open_window(size, offscreen=True)
            from kiosk.tour.robot import Robot

            flags = {"volume": 0, "speech_command": ("true",), **flags}
            flags = {name: value for name, value in flags.items() if value is not None}
            return running.enter_context(closing(Robot(content, tmp_path / "state", size, flags, seed)))

        yield start


@pytest.fixture
def robot(start):
    return start(language="en")
