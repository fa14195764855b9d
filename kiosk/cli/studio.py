"""Edit the content in a browser, with the kiosk's own drawing beside it. It listens on 127.0.0.1 only.

Without --content it works on the state folder's content, which starts as a copy of the packaged one.
"""

import argparse
import signal
import sys
import webbrowser
from threading import Thread

from filelock import FileLock, Timeout

from kiosk.cli.options import CONTENT_TO_CHANGE, add_content, add_state, whole_number
from kiosk.errors import KioskError
from kiosk.storage.atomic import write_atomically
from kiosk.studio.launcher import make_launcher


def configure(parser: argparse.ArgumentParser) -> None:
    add_content(parser, CONTENT_TO_CHANGE)
    add_state(parser)
    parser.add_argument("--no-browser", action="store_true", help="print the address, and open no browser")
    parser.add_argument(
        "--studio-port",
        type=whole_number(0, 65535),
        default=0,
        metavar="N",
        help="the port to listen on (default: any free port)",
    )
    parser.add_argument(
        "--launcher", action="store_true", help="only put an icon for the studio on the desktop"
    )


def run(args: argparse.Namespace) -> int:
    if args.launcher:
        print(f"Made {make_launcher(args.content, args.state)}")
        return 0

    from kiosk.studio.app import serving
    from kiosk.studio.context import Studio
    from kiosk.studio.draft.home import studio_home

    home = studio_home(args.content, args.state)
    lock, note = FileLock(home / "lock"), home / "address"
    try:
        lock.acquire(blocking=False)
    except Timeout:
        if not note.exists():
            raise KioskError("A studio for this content is just starting. Try again in a moment.") from None
        print(address := note.read_text("ascii"), flush=True)
        print("The studio for this content is open already, at that address.", file=sys.stderr)
        if not args.no_browser:
            webbrowser.open(address)
        return 0
    note.unlink(missing_ok=True)
    studio = Studio(args.content, args.state)
    studio.tidy()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with serving(studio, args.studio_port) as address:
        write_atomically(note, address.encode(), mode=0o600)
        print(address, flush=True)
        print(f"The studio is editing {studio.draft.content}. Ctrl+C closes it.", file=sys.stderr)
        if not args.no_browser:
            studio.draft.sync()
            studio.previews.start()
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        while not studio.closing.wait(1):  # Windows notices Ctrl+C only between waits
            pass
    return 0
