"""Save the settings, tags, the museum's content and the statistics in one file. The kiosk may be running.

The PIN, the token, the voices and the studio's draft stay behind.
"""

import argparse
import sys
from pathlib import Path

from kiosk.backup.archive import manifest_of
from kiosk.backup.create import Snapshot
from kiosk.cli.options import add_content, add_state
from kiosk.errors import KioskError
from kiosk.machine.process import local_now
from kiosk.machine.state_owner import as_owner_of
from kiosk.storage.atomic import free_name, replacing


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        type=Path,
        metavar="FILE.zip",
        help="the file to write; only a backup of this kiosk is overwritten",
    )
    add_content(parser)
    add_state(parser)


def run(args: argparse.Namespace) -> int:
    path, state, flag = args.file, args.state.resolve(), args.content.resolve()
    if path.suffix.lower() != ".zip" or path.is_dir():
        raise KioskError(f"{path} is no name for a backup. Name a file that ends in .zip, such as hall.zip.")
    if not path.parent.is_dir():  # making it would put a backup for an absent stick on the kiosk's own disk
        raise KioskError(f"There is no folder {path.parent}. Put in the stick, or make the folder first.")
    with as_owner_of(state):
        snapshot = Snapshot(flag, state, local_now())
    if snapshot.content and path.resolve().is_relative_to(snapshot.content):
        raise KioskError(f"{path} lies inside the content. Put the backup elsewhere.")
    try:
        with replacing(path) as temporary:
            with temporary.open("wb") as file, as_owner_of(state):
                snapshot.write(file)
            _keep_if_another(path, snapshot)
    except OSError as error:
        is_ours = not error.filename or Path(error.filename).name.endswith(".draft")
        raise KioskError(
            f"{path if is_ours else error.filename}: {error.strerror}. No backup was made."
        ) from None
    for problem in snapshot.passed_over:
        print(f"{problem} The backup has the last good version.", file=sys.stderr)
    print(f"Wrote {path}. {snapshot.manifest.summary}")
    return 0


def _keep_if_another(path: Path, snapshot: Snapshot) -> None:
    """Only an earlier backup of this same kiosk is overwritten."""
    if path.exists() and path.stat().st_size and not snapshot.manifest.is_of_same_kiosk(manifest_of(path)):
        aside = path.rename(free_name(path))
        print(f"{path} was not a backup of this kiosk, and is kept as {aside.name}.", file=sys.stderr)
