"""Small content folders, and a cache folder of the test's own."""

import shutil

import pytest

from kiosk import paths
from kiosk.cli import options
from kiosk.storage import cache
from tests.support import miniature


@pytest.fixture
def private_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    (tmp_path / "temporary").mkdir()
    monkeypatch.setattr(cache, "_TEMPORARY", (str(tmp_path / "temporary"),))
    monkeypatch.setattr(cache, "_scratch", {})


@pytest.fixture
def packaged(private_cache, tmp_path, monkeypatch):
    """A miniature in the place of the packaged content, so that these tests do not depend on its wording."""
    folder = miniature.build(tmp_path / "packaged")
    for module in (paths, options):
        monkeypatch.setattr(module, "PACKAGED_CONTENT", folder)
    return folder


@pytest.fixture
def folder(packaged, tmp_path):
    """A curator's copy."""
    return shutil.copytree(packaged, tmp_path / "museum")
