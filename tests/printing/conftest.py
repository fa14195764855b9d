import pytest

from kiosk.content import load
from kiosk.paths import PACKAGED_CONTENT


@pytest.fixture(scope="session")
def pack():
    return load(PACKAGED_CONTENT)
