"""Set this kiosk up like the one in a backup: its settings, tags and content. The kiosk may be running.

What is replaced is kept in the state folder. The PIN and `speech_command` never change.
"""

import argparse
import sys
from pathlib import Path

from kiosk.backup.restore import restore
from kiosk.backup.source import open_backup
from kiosk.cli.options import CONTENT_TO_CHANGE, add_content, add_state
from kiosk.errors import KioskError
from kiosk.machine.state_owner import as_owner_of


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE.zip", help="a backup, or a folder that holds one")
    parser.add_argument(
        "--replacing",
        action="store_true",
        help="take a dead kiosk's place: also restore its name, identity, statistics and network settings",
    )
    add_content(parser, CONTENT_TO_CHANGE)
    add_state(parser)


def run(args: argparse.Namespace) -> int:
    state, flag = args.state.resolve(), args.content.resolve()
    try:
        with open_backup(args.file) as backup, as_owner_of(state):
            restored = restore(backup, flag, state, replacing=args.replacing)
    except OSError as error:
        raise KioskError(f"{error.filename or state}: {error.strerror}. Nothing was restored.") from None
    print(f"Restored {args.file}. What it replaced is kept in {restored.set_aside}.")
    if not isinstance(backup, Path) and backup.manifest:
        print(backup.manifest.summary)
    if restored.previous_content:
        print(f"The content from before is kept in {restored.previous_content}.")
    if not args.replacing:
        print("The kiosk keeps its own name, identity, statistics and network settings.")
        print("A running kiosk takes up the restored settings and content as soon as nobody is playing.")
    else:
        if not restored.has_statistics:
            print("The backup has no statistics, so the kiosk keeps its own.")
        print("If the kiosk is running, it restarts by itself as soon as nobody is playing.")
    if restored.content_errors:
        print(
            "The content had these errors when it was backed up. It is shown once they are mended.",
            file=sys.stderr,
        )
        print(*restored.content_errors, sep="\n", file=sys.stderr)
    return 0
