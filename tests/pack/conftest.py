import shutil

import pytest

from kiosk import places
from kiosk.commands import options
from kiosk.pack import cache
from tests.pack import miniature


@pytest.fixture(autouse=True)
def private_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    (tmp_path / "temporary").mkdir()
    monkeypatch.setattr(cache, "_TEMPORARY", (str(tmp_path / "temporary"),))
    monkeypatch.setattr(cache, "_scratch", {})


@pytest.fixture
def packaged(tmp_path, monkeypatch):
    """A miniature in the place of the packaged content, so that these tests do not depend on its wording."""
    folder = miniature.build(tmp_path / "packaged")
    for module in (places, options):
        monkeypatch.setattr(module, "PACKAGED_CONTENT", folder)
    return folder


@pytest.fixture
def folder(packaged, tmp_path):
    """A curator's copy."""
    return shutil.copytree(packaged, tmp_path / "museum")
