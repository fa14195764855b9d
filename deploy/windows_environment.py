"""For run.cmd: brings .venv in line with the lock file, unless that has been done already."""

import os
import re
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

HERE = Path(__file__).absolute().parents[1]
VENV = HERE / ".venv"
PYTHON = VENV / "Scripts" / "python.exe"
NO_DEPENDENCIES = "The dependencies could not be installed. Check the network, then run this again."


def run(command: list[str | Path], failure: str) -> None:
    environment = os.environ | {"UV_PROJECT_ENVIRONMENT": str(VENV)}
    if subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr, env=environment):
        sys.exit(failure)


def prepare() -> None:
    stamp, is_in_venv = VENV / "prepared-kiosk", Path(sys.prefix).resolve() == VENV.resolve()
    locked = b"".join((HERE / name).read_bytes() for name in ("uv.lock", "pyproject.toml"))
    wanted = sha256(bytes(HERE) + locked).hexdigest().encode()
    if is_in_venv and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Preparing the Python environment in .venv. This happens once.", file=sys.stderr, flush=True)
    if not is_in_venv:  # run.cmd takes that Python whenever it works
        run([sys.executable, "-m", "venv", "--clear", VENV], f"{VENV} cannot be made.")
    [uv_version] = re.findall(r"^UV_VERSION=(\S+)", (HERE / "run").read_text("utf-8"), re.MULTILINE)
    run([PYTHON, "-m", "pip", "install", "--quiet", f"uv=={uv_version}"], NO_DEPENDENCIES)
    options = ["--quiet", "--frozen", "--inexact", "--no-dev"]
    run(
        [PYTHON.with_name("uv.exe"), "sync", "--project", HERE, "--python", PYTHON, *options], NO_DEPENDENCIES
    )
    # Before 3.13, Python misreads the accents in the full path that the installation has noted.
    (VENV / "Lib/site-packages/cavagnole_folder.pth").write_text("../../..\n", "ascii")
    stamp.write_bytes(wanted)


if __name__ == "__main__":
    prepare()
