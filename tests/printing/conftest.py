import pytest

from kiosk.pack import load
from kiosk.places import PACKAGED_CONTENT


@pytest.fixture(scope="session")
def pack():
    return load(PACKAGED_CONTENT)
