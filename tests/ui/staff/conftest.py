import pytest

from kiosk.faults import Fault


@pytest.fixture
def start(start):
    """As in the other interface tests, but an error that the exhibit recovered from fails the test."""
    robots = []

    def watched(*args, **flags):
        robots.append(start(*args, **flags))
        return robots[-1]

    yield watched
    assert not any(Fault.SCREEN in robot.exhibit.services.faults.current for robot in robots)


@pytest.fixture
def robot(start):
    """No flag fixes its language."""
    return start()
