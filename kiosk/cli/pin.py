"""Set the staff PIN, or replace one that was forgotten.

In a terminal it asks twice, without showing the digits. Otherwise it reads one line from standard input.
A running kiosk takes the new PIN at once, and any delay after wrong tries is over.
"""

import argparse
import logging
import sys
from getpass import getpass

from kiosk.cli.options import CONTENT_IGNORED, add_content, add_state
from kiosk.errors import KioskError
from kiosk.faults import Fault, Faults
from kiosk.machine.pin import MAX_DIGITS, MIN_DIGITS, PinLock, is_pin
from kiosk.storage.state_file import give_to_folder_owner

MAX_LINE = 1000


def configure(parser: argparse.ArgumentParser) -> None:
    add_content(parser, CONTENT_IGNORED)
    add_state(parser)


def run(args: argparse.Namespace) -> int:
    pin = _ask()
    logging.getLogger().addHandler(logging.NullHandler())  # or a fault would be reported twice
    faults = Faults()
    lock = PinLock(args.state, faults)
    is_unchanged = lock.is_set_to(pin)
    if not (is_unchanged or lock.set(pin)):
        raise KioskError(f"The PIN was not changed. {faults.current[Fault.STATE]}")
    give_to_folder_owner(lock.path)
    said = "Unchanged: this is already the staff PIN" if is_unchanged else "The staff PIN is set"
    print(f"{said} for the kiosk that keeps its state in {args.state}.")
    return 0


def _ask() -> str:
    is_terminal = sys.stdin.isatty()
    try:
        prompt = f"New PIN ({MIN_DIGITS} to {MAX_DIGITS} digits): "
        pin = (getpass(prompt) if is_terminal else sys.stdin.readline(MAX_LINE)).strip()
        if is_terminal and is_pin(pin) and getpass("The same again: ").strip() != pin:
            raise KioskError("The two PINs differ, so nothing was changed. Try again.")
    except (EOFError, UnicodeError):
        pin = ""
    if not is_pin(pin):
        raise KioskError(f"A PIN is {MIN_DIGITS} to {MAX_DIGITS} digits, so nothing was changed. Try again.")
    return pin
