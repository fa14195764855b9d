"""Parses bytes into reads, for each kind of serial reader.

A framer is pure and holds a bounded number of bytes. It looks at them one by one, so how they were
split on the way makes no difference.
"""

import re
from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import reduce
from operator import xor

from kiosk.drawbox.reads import Read, ReadKind, noise, tag_from
from kiosk.game.variant import TABLEAUS

MAX_LINE = 128
UNREADABLE = "unreadable (if this goes on, check the reader kind and the baud rate)"

_PRINTABLE = b"\t" + bytes(range(0x20, 0x7F))
_BUTTON = re.compile(r"(BALL\s*)?(\d{1,3})")
# Our own label, then those of DumpInfo, ReadNUID and the tutorials (MFRC522), and of the PN532 examples.
_TAG = re.compile(r"(?:TAG[\s:]|(?:CARD UID|IN HEX|UID TAG|UID VALUE|UID)\s*:)(.*)")
_WORDS = {"DRAW": ReadKind.DRAW, "NEW": ReadKind.NEW, "PING": ReadKind.PING}
# Terminal escapes: a window title, which CircuitPython sends at any moment, and colours and cursor moves.
_OPEN_TITLE = re.compile(rb"\x1b\]\d+;")
_TITLE = re.compile(rb"\x1b\]\d+;[^\x07\x1b]*(?:\x07|\x1b\\)")
_STYLE = re.compile(rb"\x1b(?:\[[0-?]*[@-~]|\(B|c)")
# A word just before a keyword shows that it is part of a sentence or of another word, and not after noise.
_PROSE = re.compile(r"[A-Za-z]{3}[:,.]? +$|[A-Za-z]{3} +[A-Za-z]{2}|[A-Z]{4}$")


class Framer(ABC):
    def __init__(self) -> None:
        self._buffer = bytearray()

    @property
    def pending(self) -> bytes:
        """The bytes of a frame that is not complete yet."""
        return bytes(self._buffer)

    def feed(self, data: bytes) -> list[Read]:
        return [read for byte in data if (read := self._take(byte))]

    @abstractmethod
    def _take(self, byte: int) -> Read | None: ...

    def _drain(self) -> bytes:
        raw = self.pending
        self._buffer.clear()
        return raw


class LineFramer(Framer):
    """Our own protocol, and the identifier lines of the stock MFRC522 and PN532 sketches."""

    def __init__(self) -> None:
        super().__init__()
        self._too_long = False

    def _take(self, byte: int) -> Read | None:
        if byte in b"\r\n":
            raw, too_long, self._too_long = self._drain(), self._too_long, False
            if too_long:
                return noise(raw, "the end of a line that is too long")
            return _read_line(raw) if raw.strip() else None
        overflow = self._make_room() if len(self._buffer) == MAX_LINE else None
        self._buffer.append(byte)
        if byte in b"\x07\\":
            self._buffer[:] = _TITLE.sub(b"", self._buffer)
        return overflow

    def _make_room(self) -> Read | None:
        """Escapes and noise do not count towards the length of the line that follows them."""
        raw = self._drain()
        plain = _STYLE.sub(b"", raw)
        title = _OPEN_TITLE.search(plain)
        if title and title.end() < MAX_LINE // 2:
            self._buffer += plain[: title.end()] + plain[title.end() :][-MAX_LINE // 4 :]
        elif len(plain) < len(raw):
            self._buffer += plain
        elif (cut := title.start() if title else len(raw.rstrip(_PRINTABLE))) > 1:
            self._buffer += b"\0" + raw[cut:]  # what follows is still after noise
            self._too_long = False
            return noise(raw[:cut], UNREADABLE)
        else:
            self._too_long = True
            return noise(raw, f"a line of more than {MAX_LINE} bytes")
        return None


def _read_line(raw: bytes) -> Read:
    read = _read_after_noise(_STYLE.sub(b"", raw), raw)
    if read.kind is ReadKind.NOISE:  # which may have ended like an escape, and so have taken the B of BALL
        return _read_after_noise(raw, raw)
    return read


def _read_after_noise(line: bytes, raw: bytes) -> Read:
    """A board that starts up puts junk before its first line, and some of that happens to be printable."""
    junk = line.rstrip(_PRINTABLE)
    text = line[len(junk) :].decode()
    if not junk:
        return _read_text(text, raw)
    for start, character in enumerate(text):
        # Only from a letter on: a bare number after junk may be the tail of another, the 2 of 12.
        if character.isalpha() and (read := _read_text(text[start:], raw)).kind is not ReadKind.TEXT:
            return Read(ReadKind.TEXT, raw) if _PROSE.search(text[:start]) else read
    return noise(raw, UNREADABLE)


def _read_text(text: str, raw: bytes) -> Read:
    line = text.strip().upper()
    if line in _WORDS:
        return Read(_WORDS[line], raw)
    if line.split()[:1] == ["HELLO"]:
        return Read(ReadKind.HELLO, raw, detail=" ".join(text.split()[1:]))
    if button := _BUTTON.fullmatch(line):
        ball = int(button[2])
        return Read(ReadKind.BUTTON, raw, ball) if ball in TABLEAUS else noise(raw, f"no ball is {ball}")
    if labelled := _TAG.fullmatch(line):
        tag = tag_from(labelled[1].lstrip(" \t:"))
        return Read(ReadKind.TAG, raw, tag=tag) if tag else noise(raw, "not a tag's identifier")
    return Read(ReadKind.TEXT, raw)


@dataclass(frozen=True)
class FrameLayout:
    """How a 125 kHz reader wraps a tag's ten hexadecimal characters."""

    start: bytes
    has_checksum: bool
    end: bytes

    def frame(self, tag: str) -> bytes:
        checksum = f"{reduce(xor, bytes.fromhex(tag)):02X}" if self.has_checksum else ""
        return self.start + (tag + checksum).encode() + self.end


LAYOUTS = {
    "rdm6300": FrameLayout(b"\x02", True, b"\x03"),
    "id12": FrameLayout(b"\x02", True, b"\r\n\x03"),
    "parallax": FrameLayout(b"\n", False, b"\r"),
}


class TagFramer(Framer):
    """Frames of a fixed size. The start byte occurs nowhere else in them, so it always begins a new one."""

    def __init__(self, layout: FrameLayout) -> None:
        super().__init__()
        self._layout = layout
        self._start = layout.start[0]
        self._size = len(layout.frame("0" * 10))

    def _take(self, byte: int) -> Read | None:
        cut_short = noise(self._drain(), UNREADABLE) if byte == self._start and self._buffer else None
        self._buffer.append(byte)
        return self._read_frame(self._drain()) if len(self._buffer) == self._size else cut_short

    def _read_frame(self, raw: bytes) -> Read:
        body = raw[1 : -len(self._layout.end)]
        if raw != self._layout.start + body + self._layout.end or not re.fullmatch(rb"[0-9A-Fa-f]+", body):
            return noise(raw, UNREADABLE)
        tag = body[:10].decode().upper()
        if raw.upper() != self._layout.frame(tag):
            return noise(raw, "wrong checksum")
        if not int(tag, 16):
            return noise(raw, "a phantom read of nothing but zeros")
        return Read(ReadKind.TAG, raw, tag=tag)


def framer_for(reader: str) -> Framer:
    return LineFramer() if reader == "lines" else TagFramer(LAYOUTS[reader])
