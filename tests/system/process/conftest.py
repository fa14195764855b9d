from contextlib import ExitStack, closing

import pytest

from kiosk.settings.store import SettingsStore
from tests.system.process.control_finder import find_points
from tests.system.process.display import Display
from tests.system.process.running import KIOSK, Kiosk, environment


@pytest.fixture
def display():
    with closing(Display()) as display:
        yield display


@pytest.fixture
def state(tmp_path):
    """A state folder whose settings keep the speech program quiet."""
    SettingsStore(tmp_path / "state").change(speech_command=("true",))
    return tmp_path / "state"


@pytest.fixture(scope="session")
def home(tmp_path_factory):
    """Shared, so that the graphics driver compiles its shaders once."""
    return tmp_path_factory.mktemp("home")


@pytest.fixture
def launch(display, state, home, tmp_path):
    """Starts the kiosk and waits for its first frame. Whatever it does, it must not print a traceback."""
    started = []
    with ExitStack() as running:

        def launch(*flags, command=KIOSK, state=state, wait=True, **variables):
            env = environment(home, DISPLAY=display.name) | variables
            env = {name: value for name, value in env.items() if value is not None}
            kiosk = Kiosk(
                [*command, *(["--state", state] if state else []), "--seed", 1, *flags], env, tmp_path
            )
            running.callback(kiosk.kill)
            started.append(kiosk)
            if wait:
                assert "screen" not in kiosk.faults
            return kiosk

        yield launch
    assert not [kiosk.output for kiosk in started if "Traceback" in kiosk.output]


@pytest.fixture(scope="session")
def where():
    """The point of each control on the way from attract to the table."""
    keys = ("wake", "language.en", "language.nl", "play", "start", "proceed")
    return dict(zip(keys, find_points(*keys), strict=True))
