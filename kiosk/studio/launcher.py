"""An icon on the desktop that opens the studio on the same content, on Linux, macOS and Windows."""

import re
import shlex
import sys
from pathlib import Path

from platformdirs import user_data_path, user_desktop_path

from kiosk import paths
from kiosk.storage.atomic import write_atomically

_NAME = "Cavagnole studio"


def make_launcher(flag: Path, state: Path, platform: str = sys.platform) -> Path:
    """Returns where it is. `flag` is the value of --content."""
    command = [sys.executable, "-m", "kiosk", "studio", "--state", str(state.resolve())]
    if flag.resolve() != paths.PACKAGED_CONTENT:
        command += ["--content", str(flag.resolve())]
    desktop = user_desktop_path()
    if platform == "win32":
        line = " ".join(map(_quoted_for_cmd, command))
        script, files = f"@chcp 65001 >nul\r\n@{line}\r\n", [desktop / f"{_NAME}.cmd"]
    elif platform == "darwin":
        script, files = f"#!/bin/sh\nexec {shlex.join(command)}\n", [desktop / f"{_NAME}.command"]
    else:
        icon = Path(__file__).with_name("static") / "icon.svg"
        line = " ".join(map(_quoted, command))
        script = f"[Desktop Entry]\nType=Application\nName={_NAME}\nExec={line}\nIcon={icon}\n"
        folders = [user_data_path() / "applications"]
        if desktop.is_dir():
            folders.append(desktop)
        files = [folder / "cavagnole-studio.desktop" for folder in folders]
    for file in files:
        write_atomically(file, script.encode(), mode=0o755)
    return files[-1]


def _quoted_for_cmd(word: str) -> str:
    """Always in quotes, or the & in a folder's name would end the command."""
    return '"' + re.sub(r"\\$", r"\\\\", word).replace("%", "%%") + '"'


def _quoted(word: str) -> str:
    """As the Desktop Entry Specification wants an argument: quoted, and then escaped as any value."""
    quoted = '"' + re.sub(r'["`$\\]', r"\\\g<0>", word) + '"'
    return quoted.replace("\\", "\\\\").replace("\n", "\\n").replace("%", "%%")
