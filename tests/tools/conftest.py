import pytest

from kiosk.ui.system.window import open_window

SIZE = (640, 360)


@pytest.fixture
def rig():
    open_window(SIZE, offscreen=True)
    from tools.endurance.scratch_kiosk import scratch_kiosk

    with scratch_kiosk(SIZE, seed=1) as rig:
        yield rig
