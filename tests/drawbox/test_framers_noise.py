"""Noise and terminal escapes lose no ball, and make none."""

from random import Random

import pytest

from kiosk.drawbox.config import SERIAL_READERS
from kiosk.drawbox.framers import LAYOUTS, MAX_LINE, framer_for
from kiosk.drawbox.reads import VALID_MESSAGES, ReadKind

TITLE = "\x1b]0;🐍code.py | 9.0.0\x1b\\".encode()
BOOT = b"rl\x00l\x9c\x9e|\x00\x8cl\xe0|\x02\x0c\x8c\x0cl"  # an ESP8266 starts at another baud rate
ESCAPES = [
    TITLE,
    b"\x1b]2;BALL 9\x07",
    b"\x1b]0;" + b"Wi-Fi: 192.0.2.7 | BALL 9 | " * 12 + b"\x1b\\",
    *(b"\x1b[0m", b"\x1b[1;32m", b"\x1b[2K", b"\x1b[?25l", b"\x1b[12;7H", b"\x1b(B", b"\x1bc"),
]
LINES = {
    b"BALL 3": 3,
    b"ball 12": 12,
    b"DRAW": ReadKind.DRAW,
    b"NEW": ReadKind.NEW,
    b"PING": ReadKind.PING,
    b"HELLO pico 1": "pico 1",
    b"TAG 04A2B3C4": "04A2B3C4",
    b"UID Value: 0x4 0x5D 0x46": "045D46",
}


def parsed(data, reader="lines"):
    framer, reads = framer_for(reader), []
    for at in range(0, len(data), 5):
        reads += framer.feed(data[at : at + 5])
        assert len(framer.pending) <= MAX_LINE
    return [
        read.tag or read.ball or read.detail or read.kind for read in reads if read.kind in VALID_MESSAGES
    ]


@pytest.mark.parametrize(
    ("data", "meanings"),
    [
        (TITLE + b"BALL 3\r\n", [3]),
        (TITLE + b"HELLO pico-buttons 1\r\n", ["pico-buttons 1"]),
        (BOOT + b"`\x03\xecc|\x8f$BALL 3\r\n", [3]),
        (BOOT + b"\xec\r\n7\xe3\x00\r\ntail 8\r\nBALL 3\r\n", [3]),
        (BOOT * 30 + b"BALL 3\n", [3]),
        (BOOT * 7 + TITLE + b"BALL 3\n", [3]),
        (BOOT + b"\x1b[BALL 3\n", [3]),
        (TITLE[9:] + b"BALL 3\n", [3]),
        (TITLE[:9] + b"BALL 3\nBALL 4\n", [3, 4]),
        (b"\x1b[0m" * 70 + b"7\n", [7]),
        (BOOT + b"7\n", []),
        (BOOT + TITLE + b"7\n", []),
        (BOOT + b"Waiting for BALL 3\n", []),
        (BOOT + b"FOOTBALL 3\n", []),
        ("Prêt ? Appuyez sur NEW\n".encode(), []),
        (b"\x1b[32mPress DRAW\x1b[0m\n", []),
        (b"\x1b7\n\x1b[7\n\x1b]0;7\n", []),
    ],
)
def test_what_boards_send(data, meanings):
    assert parsed(data) == meanings


def test_escapes_anywhere_in_a_line_change_nothing():
    random, lines = Random(1), {**LINES, b"7": 7, b"12": 12}
    for _ in range(1500):
        line = random.choice(list(lines))
        pieces = [bytes([byte]) for byte in line]
        for _ in range(random.randint(1, 5)):
            pieces.insert(random.randint(0, len(pieces)), random.choice(ESCAPES))
        assert parsed(b"".join(pieces) + b"\r\n") == [lines[line]], pieces


def test_a_line_after_any_noise_counts_once():
    random = Random(2)
    for _ in range(1500):
        junk = bytearray(random.randbytes(random.choice((1, 5, 40, 127, 400))).translate(None, b"\r\n"))
        junk.insert(random.randint(0, len(junk)), random.choice(b"\x00\x8c\xff"))
        line = random.choice(list(LINES))
        assert parsed(junk + line + b"\r\n") == [LINES[line]], junk


@pytest.mark.parametrize("reader", SERIAL_READERS)
def test_noise_alone_plays_nothing(reader):
    random = Random(3)
    pieces = [random.randbytes(random.randrange(300)) + random.choice(ESCAPES) for _ in range(300)]
    assert parsed(b"".join(pieces), reader) == []


@pytest.mark.parametrize("reader", LAYOUTS)
def test_every_frame_between_noise_and_escapes_counts(reader):
    random = Random(4)
    tags = [random.randbytes(5).hex().upper() for _ in range(500)]
    junk = [random.randbytes(random.randrange(40)) + random.choice([b"", *ESCAPES]) for _ in tags]
    stream = b"".join(before + LAYOUTS[reader].frame(tag) for before, tag in zip(junk, tags, strict=True))
    assert parsed(stream, reader) == tags
