"""Run the Cavagnole kiosk, fullscreen. A flag beats a saved setting, which beats the content's default."""

import argparse
import logging
from contextlib import ExitStack, closing
from functools import partial

from kiosk.app.exhibit import Exhibit, Exit
from kiosk.app.monitoring import Monitoring
from kiosk.app.services import Launch, Services
from kiosk.cli.options import add_content, add_state, screen_size, whole_number
from kiosk.errors import KioskError
from kiosk.machine import process
from kiosk.machine.logs import start_logging
from kiosk.machine.pin import offer_first_pin
from kiosk.monitoring.watchdog import Watchdog
from kiosk.settings.kinds import OneOf, OwnAddress, Seconds, WholeNumber, ip_address
from kiosk.settings.model import FLAGGED, SETTING_KINDS, AlsoFlag, Settings
from kiosk.storage.lock import lock_state_folder
from kiosk.ui.system.patches import libc_malloc
from kiosk.ui.system.window import open_window
from kiosk.ui.system.x11 import loading_graphics


def configure(parser: argparse.ArgumentParser) -> None:
    add_content(parser)
    add_state(parser)
    option = parser.add_argument
    option(
        "--windowed",
        type=screen_size,
        nargs="?",
        const=(1280, 720),
        metavar="WxH",
        help="run in a window that closes normally (default size: 1280x720)",
    )
    for name, flag in FLAGGED.items():
        _add_setting(parser, name, flag)
    option(
        "--seed",
        type=int,
        metavar="N",
        help="a whole number that makes the kiosk deal and draw the same way at every start",
    )
    option(
        "--status-port",
        type=whole_number(1, 65535),
        metavar="N",
        help="answer /status, /metrics and commands over HTTP on this port (default: no port is opened)",
    )
    option("--version", action="store_true", help="print the version, and start nothing")


def _add_setting(parser: argparse.ArgumentParser, name: str, flag: AlsoFlag) -> None:
    usual = getattr(Settings(), name)
    help = flag.help if usual is None else f"{flag.help} (default: {usual})"
    option = parser.add_argument(f"--{name.replace('_', '-')}", metavar=flag.metavar, help=help)
    match SETTING_KINDS[name]:
        case WholeNumber(least, most):
            option.type = whole_number(least, most)
        case Seconds(most):
            option.type = partial(_seconds, most=most)
        case OneOf(choices):
            option.choices = choices
        case OwnAddress():
            option.type = ip_address


def _seconds(text: str, most: float) -> float:
    if not (text.replace(".", "", 1).isdecimal() and 0 < float(text) <= most):
        raise argparse.ArgumentTypeError(f"'{text}' is not a number of seconds above 0")
    return float(text)


def run(args: argparse.Namespace) -> int:
    if args.version:
        print(f"cavagnole {process.version()}")
        return 0
    flags = {name: getattr(args, name) for name in FLAGGED if getattr(args, name) is not None}
    libc_malloc.share_among_threads()
    with ExitStack() as stack:
        stack.enter_context(lock_state_folder(args.state))
        start_logging(args.state)
        logging.getLogger(__name__).info("The kiosk starts.")
        with loading_graphics(), Watchdog().extending_start():
            services = Services(Launch(args.content, args.state, flags, args.seed, backs_up=True))
        exhibit = stack.enter_context(closing(Exhibit(services)))
        _check_flags(args, exhibit)
        exhibit.services.box.tolerate_slow_frames()
        window = open_window(args.windowed)
        offer_first_pin(exhibit.services.pin)

        from kiosk.ui.loop import Loop  # needs the window

        monitoring = stack.enter_context(closing(Monitoring(exhibit, args.status_port)))
        loop = stack.enter_context(closing(Loop(window, exhibit, closable=args.windowed is not None)))
        exit_reason = loop.run(monitoring)
    if exit_reason is Exit.RESTART:
        window.hide()
        process.restart()
    return 0


def _check_flags(args: argparse.Namespace, exhibit: Exhibit) -> None:
    """An installed kiosk has nobody to read an error. It falls back, and shows a fault."""
    offer = exhibit.offer
    if process.is_installed():
        return
    if not args.content.is_dir() and offer.content.folder != args.content.absolute():
        raise KioskError(
            f"There is no content folder {args.content}. `cavagnole content copy DIR` makes one."
        )
    if problem := exhibit.services.flag_problem(offer):
        raise KioskError(problem)
