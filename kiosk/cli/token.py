"""Make a new token for control over the status port, and print it.

It is shown only this once. A running kiosk takes it at once, and the token before it stops working.
"""

import argparse
import logging

from kiosk.cli.options import CONTENT_IGNORED, add_content, add_state
from kiosk.errors import KioskError
from kiosk.faults import Fault, Faults
from kiosk.machine.token import ControlToken
from kiosk.storage.state_file import give_to_folder_owner


def configure(parser: argparse.ArgumentParser) -> None:
    add_content(parser, CONTENT_IGNORED)
    add_state(parser)


def run(args: argparse.Namespace) -> int:
    logging.getLogger().addHandler(logging.NullHandler())  # or a fault would be reported twice
    faults = Faults()
    stored = ControlToken(args.state, faults)
    if (token := stored.renew()) is None:
        raise KioskError(f"The token was not changed. {faults.current[Fault.STATE]}")
    give_to_folder_owner(stored.path)
    print(token)
    return 0
