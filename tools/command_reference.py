"""Writes docs/technicians/commands.md from the commands' own parsers: python -m tools.command_reference

It walks the parsers' actions, because argparse lays out its help differently in each version of Python.
"""

import argparse
import os
import re
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from kiosk.cli.main import COMMANDS

PROJECT = Path(__file__).parent.parent
PAGE = PROJECT / "docs/technicians/commands.md"

INTRODUCTION = """\
# Commands

This page lists every command and flag, for technicians. `--help` after a command prints the same text.
On an installed kiosk, type `sudo cavagnole`. In a clone of the project, type `./run` in place of `cavagnole`.

`--content` and `--state` mean the same as [for the kiosk](#the-kiosk), unless a command says otherwise.

<!-- Do not edit this page. Change the help in kiosk/cli, and run: python -m tools.command_reference -->"""

# The page that says more about a command: its file name, wherever it lies in docs/, and the link's words.
FURTHER_READING = {
    "": ("settings.md", "the settings"),
    "replay": ("round-files.md", "the round file and the output"),
    "simulate": ("round-files.md", "the output"),
    "odds": ("round-files.md", "the round file and the output"),
    "studio": ("content-commands.md", "starting the studio from a script"),
    "content": ("content-commands.md", "publishing, translators' files and IIIF"),
    "check": ("content-commands.md", "what is checked, and the JSON"),
    "box": ("draw-box.md", "the draw box"),
    "doctor": ("handover.md", "the handover"),
    "pin": ("settings.md", "the staff PIN"),
    "token": ("control.md", "control over the network"),
    "stats": ("statistics.md", "the statistics and their CSV"),
    "backup": ("backups.md", "backups"),
    "restore": ("backups.md", "backups"),
    "voices": ("voices.md", "the voices"),
}


def parser_of(name: str) -> argparse.ArgumentParser:
    """The kiosk itself is the command with no name."""
    command = import_module(f"kiosk.cli.{name or 'run'}")
    parser = argparse.ArgumentParser(description=command.__doc__)
    command.configure(parser)
    return parser


def reference() -> str:
    parts = [INTRODUCTION, _contents()]
    for name in ("", *COMMANDS):
        parts += _section(name, parser_of(name))
    parts += [
        "## Limits on files",
        f"[Commands in scripts]({_link('scripts.md')}) has these, and the exit statuses.",
    ]
    return "\n\n".join(parts) + "\n"


def _contents() -> str:
    rows = [f"| [`{name}`](#{name}) | {_sentence(does)} |" for name, does in COMMANDS.items()]
    kiosk = "| [No command](#the-kiosk) | Run the kiosk. |"
    return "\n".join(["| Command | Use it to |", "|---|---|", kiosk, *rows])


def _section(name: str, parser: argparse.ArgumentParser, summary: str = "") -> Iterator[str]:
    yield f"{'###' if ' ' in name else '##'} {name or 'The kiosk'}"
    yield _markdown(parser.description.strip()) if parser.description else _sentence(summary)
    if name in FURTHER_READING:
        file, words = FURTHER_READING[name]
        yield f"See also [{words}]({_link(file)})."
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for choice in action._choices_actions:
                yield from _section(f"{name} {choice.dest}", action.choices[choice.dest], choice.help or "")
            return
    arguments = _arguments(parser)
    yield "```\n" + " ".join(["cavagnole", *name.split(), *map(_usage, arguments)]) + "\n```"
    said = [_row(each) for each in _arguments(parser_of("")) if name and each.dest in ("content", "state")]
    if rows := [row for row in map(_row, arguments) if row not in said]:
        yield "\n".join(["| Argument | Meaning |", "|---|---|", *rows])


def _arguments(parser: argparse.ArgumentParser) -> list[argparse.Action]:
    shown = [each for each in parser._actions if each.dest != "help" and each.help != argparse.SUPPRESS]
    return sorted(shown, key=lambda each: (not _is_required(each), each.dest in ("content", "state")))


def _is_required(action: argparse.Action) -> bool:
    return action.required if action.option_strings else action.nargs not in ("?", "*")


def _spelling(action: argparse.Action) -> str:
    value = str(action.metavar or action.dest.upper())
    forms: dict[object, str] = {0: "", "?": f"[{value}]", "*": f"{value}...", "+": f"{value}..."}
    return " ".join([*action.option_strings, forms.get(action.nargs, value)]).strip()


def _usage(action: argparse.Action) -> str:
    return _spelling(action) if _is_required(action) else f"[{_spelling(action)}]"


def _row(action: argparse.Action) -> str:
    if not action.help:
        raise ValueError(f"{_spelling(action)} has no help.")
    # A path would be that of the machine on which the page was written.
    default = "this account's own" if isinstance(action.default, Path) else action.default
    meaning = _sentence(action.help % {"default": default})
    if action.choices:
        meaning += f" Choose from {', '.join(f'`{choice}`' for choice in action.choices)}."
    return f"| `{_spelling(action)}` | {meaning} |"


def _sentence(phrase: str) -> str:
    return _markdown(f"{phrase[0].upper()}{phrase[1:]}.")


def _markdown(text: str) -> str:
    return re.sub(r"(?<![\w`-])--[a-z][a-z-]*", r"`\g<0>`", text)


def _link(file: str) -> str:
    [page] = (PROJECT / "docs").rglob(file)
    return Path(os.path.relpath(page, PAGE.parent)).as_posix()


if __name__ == "__main__":
    PAGE.write_text(reference(), "utf-8")
