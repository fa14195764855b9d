"""The `cavagnole` command: picks a module of `kiosk.cli` and turns its errors into sentences."""

import argparse
import gc
import os
import sys
from collections.abc import Sequence
from difflib import get_close_matches
from importlib import import_module
from io import TextIOWrapper

from kiosk.errors import KioskError

COMMANDS = {
    "replay": "settle rounds from files, showing who paid whom",
    "simulate": "count bankruptcies over many rounds",
    "odds": "give each seat's exact chance of winning",
    "tour": "save a picture of every screen",
    "studio": "edit the content in a browser",
    "content": "copy or publish the content, or exchange its texts and pictures",
    "check": "check the content",
    "box": "simulate, set up or test a draw box",
    "doctor": "test this machine, and make the handover report",
    "pin": "set the staff PIN",
    "token": "make a token for control over the network",
    "stats": "show usage figures, or write them as CSV or as a report",
    "backup": "save settings, content and statistics in one file",
    "restore": "set this kiosk up from a backup",
    "voices": "fetch natural voices for speech",
    "print": "make the take-home game, a lesson or the attendant's page as a PDF",
}


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status: 0 done, 1 bad input or failed check, 2 wrong usage."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not os.path.isabs(os.path.expanduser("~")):  # noqa: PTH111, PTH117 (pathlib would raise)
        os.environ["HOME"] = os.devnull  # an account with no home then counts as one with an unusable home
    for stream in (sys.stdout, sys.stderr):
        if sys.platform == "win32" and isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")  # also into a file or a pipe
    name = _take_command(words)
    if name is None:
        gc.disable()  # a start makes next to no garbage; the kiosk's loop turns it on again
    try:
        return _run(name, words)
    except KeyboardInterrupt:  # also while the command is still being imported
        return 130
    finally:
        gc.enable()


def _run(name: str | None, words: list[str]) -> int:
    # Only the chosen command is imported: the kiosk starts sooner, and the others never load Kivy.
    command = import_module(f"kiosk.cli.{name or 'run'}")
    parser = _parser(name, command.__doc__)
    command.configure(parser)
    if not name and words and not words[0].startswith("-"):
        likely = get_close_matches(words[0], COMMANDS, 1)
        hint = f" Did you mean '{likely[0]}'?" if likely else ""
        parser.error(f"there is no command '{words[0]}'.{hint}")
    try:
        return int(command.run(parser.parse_args(words)))
    except KioskError as error:
        print(error, file=sys.stderr)
    except BrokenPipeError:  # as in `cavagnole stats | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        print(
            f"{error.filename2 or error.filename or 'cavagnole'}: {error.strerror or error}.", file=sys.stderr
        )
    return 1


def _take_command(words: list[str]) -> str | None:
    """Remove the command's name from `words`. `--content DIR` and `--state DIR` may come before it."""
    at = 0
    while at < len(words) and words[at].partition("=")[0] in ("--content", "--state"):
        at += 1 if "=" in words[at] else 2
    return words.pop(at) if at < len(words) and words[at] in COMMANDS else None


def _parser(name: str | None, description: str | None) -> argparse.ArgumentParser:
    others = "other commands:\n" + "\n".join(f"  {word:10}{does}" for word, does in COMMANDS.items())
    return argparse.ArgumentParser(
        prog=f"cavagnole {name}" if name else "cavagnole",
        description=description,
        epilog=None if name else others,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
