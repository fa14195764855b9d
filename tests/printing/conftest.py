import pytest

from kiosk.content import load
from kiosk.paths import PACKAGED_CONTENT


@pytest.fixture(scope="session")
def content():
    return load(PACKAGED_CONTENT)
