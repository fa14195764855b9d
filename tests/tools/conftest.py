import pytest

from kiosk.ui.system.window import open_window

SIZE = (640, 360)


@pytest.fixture
def rig():
    open_window(SIZE, offscreen=True)
    from tools.endurance.scratch_kiosk import rigged

    with rigged(SIZE, seed=1) as rig:
        yield rig
