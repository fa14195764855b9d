"""Reads a file into nodes, and puts the parser's complaints into words that staff can act on."""

import re
from pathlib import Path

import yaml

from kiosk.yamlfile.decoding import decode
from kiosk.yamlfile.node import QUOTE_IT, Node
from kiosk.yamlfile.problems import Problems
from kiosk.yamlfile.tree import TOO_DEEP, RefusedError, Tree

MAX_BYTES = 1_000_000
_MAX_REPAIRS = 20
_STRAYS = {
    "```": "The ``` marks around an example are not part of it. Remove those lines.",
    "//": "A comment starts with #, not with //. Change or remove this line.",
}
_ENTRY = re.compile(r"""( *(?:- +)?[\w."'-]+: +)(\S.*)""")


def read(path: Path, problems: Problems, *, shown_as: Path | None = None) -> Node:
    """The root of a YAML or JSON file. If it is unreadable: an absent node, and the cause in `problems`."""
    source, path = path, shown_as or path
    try:
        with source.open("rb") as file:
            return parse(file.read(MAX_BYTES + 1), path, problems)
    except FileNotFoundError:
        problems.error(path, None, "There is no such file. Check its name and folder.")
    except IsADirectoryError:
        problems.error(path, None, "This is a folder. Name a file.")
    except OSError as error:
        problems.error(path, None, f"The file cannot be read: {error.strerror}. Check its permissions.")
    return _unreadable(path, problems)


def parse(data: bytes, file: Path, problems: Problems) -> Node:
    """As `read`, for bytes that are already at hand."""
    if len(data) > MAX_BYTES:
        problems.error(file, None, f"The file is larger than {MAX_BYTES // 10**6} MB. Make it smaller.")
        return _unreadable(file, problems)
    text = decode(data, file, problems)
    if text is None:
        return _unreadable(file, problems)
    lines = text.split("\n")
    mended = set()
    for _ in range(_MAX_REPAIRS):
        try:
            return Tree(lines, file, problems).root()
        except RefusedError as error:
            problems.error(file, error.line, error.message)
            break
        except yaml.MarkedYAMLError as error:
            at, message, is_one_text = _explain(error, lines)
            problems.error(file, at + 1, message)
            if not is_one_text or at in mended:
                break
            # Quote that text and read on, so that the rest of the file's problems are found in the same run.
            mended.add(at)
            lines[at] = _ENTRY.sub(
                lambda entry: entry[1] + "'" + entry[2].replace("'", "''") + "'", lines[at]
            )
    return _unreadable(file, problems)


def _unreadable(file: Path, problems: Problems) -> Node:
    return Node(None, "", file, None, problems, excused=True)


def _explain(error: yaml.MarkedYAMLError, lines: list[str]) -> tuple[int, str, bool]:
    """The index of the line at fault, the message, and whether quoting that line's text would mend it."""
    context, complaint = error.context or "", error.problem or ""
    at = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    start = min(error.context_mark.line, at) if error.context_mark else at
    if "depth" in complaint:
        return at, TOO_DEEP, False
    for stray, remedy in _STRAYS.items():
        found = [index for index, line in enumerate(lines[: at + 1]) if line.lstrip().startswith(stray)]
        if found:
            return found[0], remedy, False
    if "simple key" in context:
        return (
            start,
            "This line is not of the form 'key: value'. Check its colon, space and indentation.",
            False,
        )
    # A quote that is never closed swallows the lines after it, so the parser stumbles further down.
    unclosed = next((index for index in range(at, start - 1, -1) if _is_unclosed(lines[index])), None)
    if unclosed is not None:
        return unclosed, "A quote is not closed. End the text with the same straight quote.", True
    if "escape" in complaint or "hexdecimal" in complaint:
        return at, "Between double quotes a backslash is special. Write it twice: \\\\.", True
    if "flow" in context and not _is_text(lines[start]):
        return start, "A bracket is not closed, or a comma is missing. Check the [ ] and { } here.", False
    at = start if "flow" in context else at
    if (entry := _ENTRY.fullmatch(lines[at])) and (message := _fault_in_text(entry[2])):
        return at, message, True
    if at and re.fullmatch(r" *[\w-]+:\S.*", lines[at - 1]):
        return at - 1, "A space is missing after the colon. Write 'key: value'.", False
    return at, "This line does not fit in. Indent it like its neighbours, and check the line above it.", False


def _is_unclosed(line: str) -> bool:
    entry = _ENTRY.fullmatch(line)
    return bool(entry and entry[2][0] in "\"'" and entry[2].count(entry[2][0]) == 1)


def _is_text(line: str) -> bool:
    """Whether the value on this line starts with a {placeholder} or a [word], rather than with a list."""
    entry = _ENTRY.fullmatch(line)
    return bool(entry and re.match(r"\{\w*\}|\[[^\],]*\]", entry[2]))


def _fault_in_text(text: str) -> str | None:
    if text[0] in "\"'":
        if re.fullmatch(r"""("[^"]*"|'[^']*')\s*(#.*)?""", text):
            return None
        return "A straight quote ends this text too early. Inside a text, use curly ones: “ ” and ’."
    if text[0] in "“„‘" and ": " in text:
        return f"Curly quotes do not enclose a text. {QUOTE_IT}"
    if text[0] in "[{" and not _is_text(f"key: {text}") and text.rstrip()[-1] in "]}":
        return None
    if re.match(r"[\[\]{}@`%*&!,]|[|>].*\w|[-?](\s|$)", text):
        return f"A text cannot start with {text[0]} unless it is quoted. {QUOTE_IT}"
    if re.search(r":(\s|$)", text):
        return f"A text cannot hold a colon unless it is quoted. {QUOTE_IT}"
    return None
