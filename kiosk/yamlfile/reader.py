"""Reads a file into nodes, and turns the parser's errors into messages that staff can act on."""

import re
from pathlib import Path

import yaml

from kiosk.problems import Problems, Sentence
from kiosk.yamlfile.decoding import decode
from kiosk.yamlfile.node import Node
from kiosk.yamlfile.tree import TOO_DEEP, RefusedError, Tree

MAX_BYTES = 1_000_000
_MAX_REPAIRS = 20
_STRAYS = {"```": Sentence("stray_fence"), "//": Sentence("stray_slashes")}
_ENTRY = re.compile(r"""( *(?:- +)?[\w."'-]+: +)(\S.*)""")


def read(path: Path, problems: Problems, *, shown_as: Path | None = None) -> Node:
    """The root of a YAML or JSON file. If it is unreadable: an absent node, and the cause in `problems`."""
    source, path = path, shown_as or path
    try:
        with source.open("rb") as file:
            return parse(file.read(MAX_BYTES + 1), path, problems)
    except FileNotFoundError:
        problems.error(path, None, "file_missing")
    except IsADirectoryError:
        problems.error(path, None, "file_is_folder")
    except OSError as error:
        problems.error(path, None, "file_unreadable", cause=error.strerror)
    return _unreadable(path, problems)


def parse(data: bytes, file: Path, problems: Problems) -> Node:
    """As `read`, for bytes that are already at hand."""
    if len(data) > MAX_BYTES:
        problems.error(
            file, None, "file_over_megabytes", most=MAX_BYTES // 10**6, remedy=Sentence("make_smaller")
        )
        return _unreadable(file, problems)
    text = decode(data, file, problems)
    if text is None:
        return _unreadable(file, problems)
    lines = text.split("\n")
    repaired = set()
    for _ in range(_MAX_REPAIRS):
        try:
            return Tree(lines, file, problems).root()
        except RefusedError as error:
            problems.error(file, error.line, error.cause.code, **error.cause.params)
            break
        except yaml.MarkedYAMLError as error:
            at, cause, is_one_text = _explain(error, lines)
            problems.error(file, at + 1, cause.code, **cause.params)
            if not is_one_text or at in repaired:
                break
            # Quote that text and read on, so that the rest of the file's problems are found in the same run.
            repaired.add(at)
            lines[at] = _ENTRY.sub(
                lambda entry: entry[1] + "'" + entry[2].replace("'", "''") + "'", lines[at]
            )
    return _unreadable(file, problems)


def _unreadable(file: Path, problems: Problems) -> Node:
    return Node(None, "", file, None, problems, is_reported=True)


def _explain(error: yaml.MarkedYAMLError, lines: list[str]) -> tuple[int, Sentence, bool]:
    """The index of the line at fault, the cause, and whether quoting that line's text would repair it."""
    context, message = error.context or "", error.problem or ""
    at = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    start = min(error.context_mark.line, at) if error.context_mark else at
    if "depth" in message:
        return at, TOO_DEEP, False
    for stray, cause in _STRAYS.items():
        found = [index for index, line in enumerate(lines[: at + 1]) if line.lstrip().startswith(stray)]
        if found:
            return found[0], cause, False
    if "simple key" in context:
        return start, Sentence("line_not_entry"), False
    # A quote that is never closed swallows the lines after it, so the parser fails further down.
    unclosed = next((index for index in range(at, start - 1, -1) if _is_unclosed(lines[index])), None)
    if unclosed is not None:
        return unclosed, Sentence("quote_unclosed"), True
    if "escape" in message or "hexdecimal" in message:
        return at, Sentence("backslash_in_quotes"), True
    if "flow" in context and not _is_text(lines[start]):
        return start, Sentence("bracket_unclosed"), False
    at = start if "flow" in context else at
    if (entry := _ENTRY.fullmatch(lines[at])) and (fault := _error_in_text(entry[2])):
        return at, fault, True
    if at and re.fullmatch(r" *[\w-]+:\S.*", lines[at - 1]):
        return at - 1, Sentence("space_missing"), False
    return at, Sentence("line_misplaced"), False


def _is_unclosed(line: str) -> bool:
    entry = _ENTRY.fullmatch(line)
    return bool(entry and entry[2][0] in "\"'" and entry[2].count(entry[2][0]) == 1)


def _is_text(line: str) -> bool:
    """Whether the value on this line starts with a {placeholder} or a [word], rather than with a list."""
    entry = _ENTRY.fullmatch(line)
    return bool(entry and re.match(r"\{\w*\}|\[[^\],]*\]", entry[2]))


def _error_in_text(text: str) -> Sentence | None:
    if text[0] in "\"'":
        if re.fullmatch(r"""("[^"]*"|'[^']*')\s*(#.*)?""", text):
            return None
        return Sentence("quote_inside_text")
    if text[0] in "“„‘" and ": " in text:
        return Sentence("curly_quotes")
    if text[0] in "[{" and not _is_text(f"key: {text}") and text.rstrip()[-1] in "]}":
        return None
    if re.match(r"[\[\]{}@`%*&!,]|[|>].*\w|[-?](\s|$)", text):
        return Sentence("unquoted_sign", sign=text[0])
    if re.search(r":(\s|$)", text):
        return Sentence("unquoted_colon")
    return None
