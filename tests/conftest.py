"""The shared fixtures, the markers that follow from them, and property tests that pass on a busy machine."""

import pytest
from hypothesis import HealthCheck, settings

pytest_plugins = [
    "tests.support.content_fixtures",
    "tests.support.drawbox_fixtures",
    "tests.support.exhibit_fixtures",
    "tests.support.robot_fixtures",
    "tests.support.sound_card",
]

MARKERS_BY_FIXTURE = {"start": "window", "kiosk": "window", "display": "process", "launch": "process"}

settings.register_profile(
    "untimed", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("untimed")


@pytest.fixture(autouse=True, scope="session")
def private_state_folder(tmp_path_factory):
    """A command with no --state must not find the content of whoever runs the tests."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
        yield


@pytest.hookimpl(tryfirst=True)  # before `-m` selects
def pytest_collection_modifyitems(items):
    for item in items:
        for fixture in MARKERS_BY_FIXTURE.keys() & item.fixturenames:
            item.add_marker(MARKERS_BY_FIXTURE[fixture])
