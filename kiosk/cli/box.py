"""Try a virtual draw box, or flash, monitor and test a real one and enrol the tags in its balls."""

import argparse
import os
import shlex
import shutil
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from queue import Empty, Queue
from tempfile import TemporaryDirectory
from threading import Thread

from kiosk.cli.options import add_content, add_state, whole_number
from kiosk.drawbox.box import BoxState, DrawBox
from kiosk.drawbox.config import AUTO, READERS, SERIAL_READERS, BoxConfig
from kiosk.drawbox.enrolment import Enrolment
from kiosk.drawbox.errors import BoxErrorKind
from kiosk.drawbox.keyboard import scancodes_for
from kiosk.drawbox.reads import Read
from kiosk.drawbox.tags import TAGS_FILE
from kiosk.errors import KioskError
from kiosk.game.variant import TABLEAUS
from kiosk.paths import PACKAGED_CONTENT
from kiosk.settings.model import LIMITS
from kiosk.settings.store import SettingsStore

TICK = 0.05
CONTENT_MEANING = "the content folder, which only `box simulate` uses"
FATAL_ERRORS = (BoxErrorKind.PERMISSION, BoxErrorKind.IN_USE, BoxErrorKind.UNUSABLE)


def configure(parser: argparse.ArgumentParser) -> None:
    add_content(parser, CONTENT_MEANING)
    add_state(parser)
    parser.set_defaults(usual_state=parser.get_default("state"))
    actions = parser.add_subparsers(required=True, dest="action")

    def add(
        name: str, does: str, state: str = "the state folder, with the saved settings and tags"
    ) -> argparse.ArgumentParser:
        action = actions.add_parser(name, help=does, description=f"{does[0].upper()}{does[1:]}.")
        # These two may stand before the action as well, and a default here would overrule that.
        for option, meaning in (("--content", CONTENT_MEANING), ("--state", state)):
            action.add_argument(option, type=Path, default=argparse.SUPPRESS, metavar="DIR", help=meaning)
        return action

    simulate = add(
        "simulate",
        "run a virtual box, and print the command that plays from it",
        state="add the virtual balls to the tags in this folder (default: a temporary one)",
    )
    simulate.add_argument(
        "--reader",
        choices=SERIAL_READERS,
        default="lines",
        help="the kind of reader to imitate (default: lines)",
    )

    monitor = add("monitor", "show each message that a box sends, beside its meaning")
    enrol = add("enrol", "record which tag is in which ball")
    enrol.add_argument(
        "balls",
        nargs="*",
        type=whole_number(1, 12),
        metavar="BALL",
        help="the numbers of the balls to enrol (default: 1 to 12)",
    )
    enrol.add_argument("--add", action="store_true", help="keep the tags that these balls already have")
    flash = add("flash", "put our firmware on an Arduino Uno or Nano")
    flash.add_argument(
        "--port", help="the board's device (default: the saved port, or else the only board plugged in)"
    )
    test = add("test", "go through every button, lamp and ball; the exit status is 1 unless the box passes")
    for action in (monitor, enrol, test):
        action.add_argument(
            "--port", help="a device, a pyserial URL or auto (default: the saved port, or else auto)"
        )
        action.add_argument(
            "--reader", choices=READERS, help="the kind of reader (default: the saved one, or else lines)"
        )
        action.add_argument(
            "--baud",
            type=whole_number(*LIMITS["baud"]),
            metavar="N",
            help="the speed of the serial line (default: the saved one, or else the reader's usual speed)",
        )


def run(args: argparse.Namespace) -> int:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that we tidy up, as after Ctrl+C
    actions = {"simulate": _simulate, "flash": _flash, "monitor": _monitor, "enrol": _enrol, "test": _test}
    return actions[args.action](args)


def _simulate(args: argparse.Namespace) -> int:
    from kiosk.drawbox.simulator import Simulator
    from kiosk.drawbox.virtual import VirtualBox, enrol_virtual_tags

    with (
        TemporaryDirectory(prefix="cavagnole-", ignore_cleanup_errors=True) as folder,
        VirtualBox(Path(folder, "box"), args.reader) as box,
    ):
        state = Path(folder, "state") if args.state == args.usual_state else args.state.absolute()
        enrol_virtual_tags(state / TAGS_FILE)
        words = [*_program(), "--windowed", "1280x720", "--reader", args.reader]
        words += ["--port", str(box.port), "--state", str(state)]
        if args.content != PACKAGED_CONTENT:
            words += ["--content", str(args.content.absolute())]
        simulator = Simulator(box)
        _say(f"A virtual {args.reader} box is on {box.port}\nIn another terminal, run:\n")
        _say(f"  {shlex.join(words)}\n\nThen type here:\n{simulator.help}")

        for line in _typed_lines(ends_with_input=True):
            if line is not None and line.lower() == "quit":
                break
            answer = simulator.tick(time.monotonic()) if line is None else simulator.run_command(line)
            if answer:
                _say(answer)
        time.sleep(4 * TICK)  # what the kiosk has not read yet is lost when the port closes
    return 0


def _program() -> list[str]:
    """The words that start this very installation, from any folder."""
    script = Path(sys.argv[0]).absolute()
    if script.name != "cavagnole":
        return [sys.executable, "-m", "kiosk"]
    return [script.name if shutil.which(script.name) == str(script) else str(script)]


def _flash(args: argparse.Namespace) -> int:
    from kiosk.drawbox.flash import flash, only_board

    device = args.port or SettingsStore(args.state).current.port or AUTO
    if device == AUTO:
        board = only_board()
        device = board.device
        if sys.stdin and sys.stdin.isatty():
            _say(f"Found {board.description} on {device}. Replace its program? Type 'yes' or 'no'.")
            if sys.stdin.readline().strip().lower() not in ("y", "yes"):
                raise KioskError("Nothing was written.")
    _say(f"Flashing the board on {device}. Leave it plugged in.")
    try:
        flash(device)
    except KeyboardInterrupt:
        raise KioskError("Stopped. The board may have half a program: flash it again.") from None
    _say("The firmware is on the board, and has started. Next, run 'cavagnole box enrol' if the box has a")
    _say("reader, and then 'cavagnole box test'.")
    return 0


def _monitor(args: argparse.Namespace) -> int:
    def show(read: Read) -> None:
        _say(f"{time.strftime('%H:%M:%S')}  {read.printable:36}  {read.meaning}")

    with closing(_open(args)) as box:
        box.on_read = show
        _say("Press Ctrl+C to stop.")
        for line in _listen(box):
            if line:
                _type(box, line)
    return 0


def _enrol(args: argparse.Namespace) -> int:
    with closing(_open(args)) as box:
        enrolment = box.enrol(args.balls or TABLEAUS, replace=not args.add)
        if enrolment.error:
            raise KioskError(enrolment.error)
        _say("Each ball is saved at once. Type 'skip' to leave a ball as it is, or 'quit' to stop.")
        words = {"skip": enrolment.skip, "move": enrolment.reassign, "quit": enrolment.cancel}
        told, asked = 0, ""
        for line in _listen(box):
            for ball, tag in list(enrolment.enrolled.items())[told:]:
                told += 1
                _say(f"Ball {ball} has tag {tag}.")
            if enrolment.error:
                raise KioskError(enrolment.error)
            if enrolment.done:
                _say(f"Enrolled: {told}. The tags are in {args.state / TAGS_FILE}")
                return 0
            if box.state is BoxState.CONNECTED and (request := _request(enrolment)) != asked:
                asked = request
                _say(request)
            if line and line.lower() in words:
                words[line.lower()]()
            elif line:
                _type(box, line)
    raise KioskError(f"The input ended before ball {enrolment.wanted}. The balls before it are saved.")


def _request(enrolment: Enrolment) -> str:
    if conflict := enrolment.conflict:
        return (
            f"Tag {conflict.tag} already belongs to ball {conflict.ball}. Present ball {enrolment.wanted}, "
            "or type 'move' to give it this tag."
        )
    return f"Put ball {enrolment.wanted} on the reader."


def _test(args: argparse.Namespace) -> int:
    from kiosk.drawbox.self_test import BoxVerdict
    from kiosk.drawbox.self_test_text import INTRODUCTION, report, request

    with closing(_open(args)) as box, suppress(KeyboardInterrupt):  # the verdict so far is still given
        test, asked = box.test(), ""
        words = {"yes": test.confirm, "no": test.fail, "skip": test.skip, "quit": test.cancel}
        words |= {word[0]: action for word, action in words.items()}
        _say(INTRODUCTION)
        for line in _listen(box, ends_with_input=True):
            if line and line.lower() in words:
                words[line.lower()]()
            elif line:
                _type(box, line)
            if (step := test.wanted) is None:
                break
            if box.state is BoxState.CONNECTED and (now_asked := request(test, step)) != asked:
                asked = now_asked
                _say(asked)
    _say(f"\n{report(test)}")
    return 0 if test.verdict is BoxVerdict.PASSED else 1


def _open(args: argparse.Namespace) -> DrawBox:
    saved = SettingsStore(args.state).current
    reader = args.reader or saved.reader
    baud = args.baud or (saved.baud if reader == saved.reader else None)
    config = BoxConfig(reader, args.port or saved.port or AUTO, baud, saved.repeat_gap)
    return DrawBox(config, args.state / TAGS_FILE)


def _listen(box: DrawBox, ends_with_input: bool = False) -> Iterator[str | None]:
    """Polls `box` and reports on its link. Yields after each poll: a line, if one was typed."""
    is_keyboard = box.config.reader == "keyboard"
    if is_keyboard:
        box.tolerate_slow_frames()
        _say("Keep this terminal in front: the reader types into it.")
        _say("If the reader does not press Enter after a tag, do that yourself.")
    was_connected, device, fault = False, None, None
    for line in _typed_lines(ends_with_input or is_keyboard):
        earlier_device, earlier_fault = device, fault
        device, fault = box.device, box.fault
        if device != earlier_device:
            was_connected = True
            found = f"Listening to {device}: {box.config.reader} at {box.config.speed} baud."
            _say(found if device else "The box is gone. Waiting for it to come back.")
        if fault and fault != earlier_fault:
            if fault.kind in FATAL_ERRORS and not was_connected and box.config.port != AUTO:
                raise KioskError(fault.message)
            print(fault, file=sys.stderr, flush=True)
        box.poll()
        yield line


def _type(box: DrawBox, line: str) -> None:
    keys = scancodes_for(line) if box.config.reader == "keyboard" else None
    if keys is None:
        _say(f"{line[:40]!r} is not understood.")
    for key in keys or ():
        box.key(key)


def _typed_lines(ends_with_input: bool) -> Iterator[str | None]:
    """Each line of standard input, and None in between and whenever a tick passes without one."""
    unfinished, data = b"", None
    blocks: Queue[bytes] = Queue(1)
    Thread(target=_read_input, args=(blocks,), name="input", daemon=True).start()
    while data != b"":
        yield None
        try:
            data = blocks.get(timeout=TICK)
        except Empty:
            continue
        ending = b"\n" if unfinished else b""
        *lines, unfinished = (unfinished[-4096:] + (data or ending)).split(b"\n")
        for line in lines:
            yield line.decode(errors="replace").strip()
            yield None
    while not ends_with_input:
        yield None
        time.sleep(TICK)


def _read_input(blocks: Queue[bytes]) -> None:
    """In a thread, as Windows cannot wait for input with a time limit. The last block is empty."""
    with suppress(OSError):
        while sys.stdin and (data := os.read(sys.stdin.fileno(), 4096)):
            blocks.put(data)
    blocks.put(b"")


def _say(text: str) -> None:
    print(text, flush=True)
