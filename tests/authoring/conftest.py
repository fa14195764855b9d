import shutil

import pytest

from kiosk.cli.main import main
from kiosk.paths import PACKAGED_CONTENT


@pytest.fixture
def museum(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return shutil.copytree(PACKAGED_CONTENT, tmp_path / "museum")


@pytest.fixture
def content(museum, capsys):
    """Runs `cavagnole content …` on the museum's folder, and gives its status and its complaints."""

    def run(*words):
        status = main(["content", *map(str, words), "--content", str(museum)])
        return status, capsys.readouterr().err

    return run


@pytest.fixture
def files(museum):
    return lambda: {path: path.read_bytes() for path in museum.rglob("*") if path.is_file()}
