import pytest

from kiosk.ui.window import open_window

SIZE = (640, 360)


@pytest.fixture
def rig():
    open_window(SIZE, offscreen=True)
    from tools.endurance.rig import rigged

    with rigged(SIZE, seed=1) as rig:
        yield rig
