import pytest

from kiosk.drawbox.virtual import VirtualBox, enrol_virtual_tags
from tests.support.polled_box import PolledBox


@pytest.fixture
def reader():
    return "lines"


@pytest.fixture
def virtual(tmp_path, reader):
    with VirtualBox(tmp_path / "port", reader) as virtual:
        yield virtual


@pytest.fixture
def polled(tmp_path, virtual):
    """Connected to `virtual`, whose balls are enrolled."""
    enrol_virtual_tags(tmp_path / "tags.yaml")
    with PolledBox(tmp_path, virtual.reader, virtual.port) as polled:
        polled.connected()
        yield polled


@pytest.fixture
def keyboard_box(tmp_path):
    """With a keyboard reader, and nothing enrolled."""
    with PolledBox(tmp_path, "keyboard") as polled:
        yield polled
