import pytest

from kiosk import paths
from tests.backup.kiosks import backed_up, used_kiosk
from tests.support.miniature import build


@pytest.fixture(autouse=True)
def small_reference(tmp_path_factory, monkeypatch):
    """The check compares with the packaged content, so a miniature needs a miniature to be compared with."""
    folder = tmp_path_factory.getbasetemp() / "backup-reference"
    if not folder.exists():
        build(folder / "content")
    monkeypatch.setattr(paths, "PACKAGED_CONTENT", folder / "content")
    monkeypatch.setenv("XDG_CACHE_HOME", str(folder / "cache"))


@pytest.fixture
def hall(tmp_path):
    return used_kiosk(tmp_path / "hall")


@pytest.fixture
def backup(hall, tmp_path):
    return backed_up(hall, tmp_path / "hall.zip")


@pytest.fixture
def state(tmp_path):
    return tmp_path / "state"
