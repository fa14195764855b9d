import pytest

from kiosk.drawbox.virtual import VirtualBox, enrol_virtual_tags
from tests.support.polled_box import Bench


@pytest.fixture
def reader():
    return "lines"


@pytest.fixture
def virtual(tmp_path, reader):
    with VirtualBox(tmp_path / "port", reader) as virtual:
        yield virtual


@pytest.fixture
def bench(tmp_path, virtual):
    """Connected to `virtual`, whose balls are enrolled."""
    enrol_virtual_tags(tmp_path / "tags.yaml")
    with Bench(tmp_path, virtual.reader, virtual.port) as bench:
        bench.connected()
        yield bench


@pytest.fixture
def wedge(tmp_path):
    """With a keyboard reader, and nothing enrolled."""
    with Bench(tmp_path, "keyboard") as bench:
        yield bench
