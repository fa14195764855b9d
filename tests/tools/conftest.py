import pytest

from kiosk.ui.system.window import open_window

SIZE = (640, 360)


@pytest.fixture
def kiosk():
    open_window(SIZE, offscreen=True)
    from tools.endurance.scratch_kiosk import endurance_kiosk

    with endurance_kiosk(SIZE, seed=1) as kiosk:
        yield kiosk
