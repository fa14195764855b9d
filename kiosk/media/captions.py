"""Reads a film's captions, from WebVTT or SRT. Unlike the libraries, it names a line it cannot read."""

import html
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from kiosk.media.errors import MediaError, check_size
from kiosk.problems import Problems, Sentence
from kiosk.yamlfile.decoding import decode
from kiosk.yamlfile.reader import MAX_BYTES

LONGEST_CAPTION = 300

_TIME = r"(?:(\d+):)?([0-5]?\d):([0-5]?\d)[.,](\d{1,3})"
_TIMING = re.compile(rf"\s*{_TIME}\s*-->\s*{_TIME}(?!\d)")
_MARKUP = re.compile(r"<rt>.*?</rt>|</?(?:[biucv]|font|lang|ruby)\b[^<>]*>|<[\d:.]+>|\{\\[^{}]*\}", re.I)


class Caption(NamedTuple):
    start: float
    end: float
    text: str
    line: int


def read_captions(path: Path, problems: Problems, shown_as: Path | None = None) -> tuple[Caption, ...]:
    """The two formats differ only in what stands around the times, and that is skipped."""
    file = shown_as or path
    try:
        check_size(path, MAX_BYTES, Sentence("is_it_captions"))
        text = decode(path.read_bytes(), file, problems)
    except MediaError as error:
        problems.error(file, None, error.sentence.code, **error.sentence.params)
        return ()
    lines, captions = [*(text or "").split("\n"), ""], []
    for number, line in enumerate(lines, 1):
        if timing := _TIMING.match(line):
            start, end = _seconds(*timing.groups()[:4]), _seconds(*timing.groups()[4:])
            captions.append(Caption(start, end, _words(lines, number), number))
            if end < start:
                problems.error(file, number, "caption_times_reversed")
            elif len(captions[-1].text) > LONGEST_CAPTION:
                problems.error(file, number, "caption_too_long", most=LONGEST_CAPTION)
        elif "-->" in line or re.match(rf"{_TIME}\W+\d", line):
            problems.error(file, number, "caption_times_unreadable")
    if text is not None and not captions:
        problems.error(file, None, "no_caption")
    return tuple(caption for caption in captions if caption.text)


def caption_at(captions: Sequence[Caption], moment: float) -> str:
    return "\n".join(each.text for each in captions if each.start <= moment < each.end)


def _seconds(hours: str | None, minutes: str, seconds: str, fraction: str) -> float:
    return int(hours or 0) * 3600 + int(minutes) * 60 + float(f"{seconds}.{fraction}")


def _words(lines: Sequence[str], first: int) -> str:
    last = first
    while lines[last].strip() and "-->" not in lines[last]:
        last += 1
    if "-->" in lines[last] and lines[last - 1].strip().isdigit():  # the next one's number, with no gap
        last -= 1
    plain = (" ".join(html.unescape(_MARKUP.sub("", line)).split()) for line in lines[first:last])
    return "\n".join(filter(None, plain))
