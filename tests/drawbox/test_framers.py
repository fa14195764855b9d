import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kiosk.drawbox.config import SERIAL_READERS
from kiosk.drawbox.framers import LAYOUTS, MAX_LINE, framer_for
from kiosk.drawbox.reads import ACTIONS, ReadKind

quick = settings(derandomize=True, deadline=None, max_examples=100, database=None)

# Frames from datasheets and published captures, each with the tag that it holds.
REAL = {
    "rdm6300": (bytes.fromhex("02 36 31 30 30 38 45 42 32 46 39 41 34 03"), "61008EB2F9"),
    "id12": (bytes.fromhex("02 30 43 30 30 30 36 32 31 41 35 38 45 0D 0A 03"), "0C000621A5"),
    "parallax": (bytes.fromhex("0A 30 46 30 31 38 34 46 30 37 41 0D"), "0F0184F07A"),
    "lines": (b"Card UID: 1B F0 76 41\r\n", "1BF07641"),
}

DUMP_INFO = b"""Firmware Version: 0x92 = v2.0\r
Scan PICC to see UID, SAK, type, and data blocks...\r
Card UID: 45 C5 25 83\r
Card SAK: 08\r
PICC type: MIFARE 1KB\r
Sector Block   0  1  2  3   4  5  6  7   8  9 10 11  12 13 14 15  AccessBits\r
  15     63   00 00 00 00  00 00 FF 07  80 69 FF FF  FF FF FF FF  [ 0 0 1 ] \r
         12   00 00 00 00  00 00 00 00  00 00 00 00  00 00 00 00  [ 0 0 0 ] \r
"""
READ_NUID = (
    b"Using the following key: FF FF FF FF FF FF\r\nIn hex:  45 C5 25 83\r\nIn dec:  69 197 37 131\r\n"
)
PN532 = b"Hello!\r\nFound chip PN532\r\nUID Length: 4 bytes\r\nUID Value:  0x45 0xC5 0x25 0x83\r\n"


def actions(reader, data):
    return [
        read.tag or read.ball or read.kind for read in framer_for(reader).feed(data) if read.kind in ACTIONS
    ]


def streams(reader):
    """Frames, parts of frames, delimiters and plain junk, in any order."""
    frames = st.sampled_from([REAL[reader][0], b"BALL 12\n", b"12\r", b"x" * 130])
    parts = st.builds(lambda frame, cut: frame[:cut], frames, st.integers(0, 16))
    delimiters = st.sampled_from([b"\r", b"\n", b"\x02", b"\x03"])
    return st.lists(frames | parts | delimiters | st.binary(max_size=40), max_size=12).map(b"".join)


@pytest.mark.parametrize("reader", SERIAL_READERS)
def test_a_real_frame_gives_its_tag_at_its_last_byte(reader):
    frame, tag = REAL[reader]
    frame = frame.removesuffix(b"\n")
    assert actions(reader, frame[:-1]) == []
    assert actions(reader, frame) == [tag]


@pytest.mark.parametrize(
    "payload",
    ["380090730FD4", "1F00644BB686", "0700952F229F", "0F0024ADC442", "100086F44426", "1e009a4067a3"],
)
def test_captured_checksums_pass(payload):
    assert actions("rdm6300", b"\x02%s\x03" % payload.encode()) == [payload[:10].upper()]


@pytest.mark.parametrize(
    ("reader", "frame"),
    [
        ("rdm6300", b"\x02100026F44426\x03"),
        ("rdm6300", b"\x02000000000000\x03"),
        ("rdm6300", b"\x02 1008EB2F9A4\x03"),
        ("id12", b"\x020C000621A56E\r\n\x03"),
        ("parallax", b"\n0F0184F07G\r"),
    ],
)
def test_damaged_and_phantom_frames_are_noise(reader, frame):
    assert [read.kind for read in framer_for(reader).feed(frame)] == [ReadKind.NOISE]


@pytest.mark.parametrize(
    ("line", "meaning"),
    [
        (b"BALL 7", 7),
        (b" ball\t12 ", 12),
        (b"07", 7),
        (b"draw", ReadKind.DRAW),
        (b"New", ReadKind.NEW),
        (b"TAG 04a2b3c4", "04A2B3C4"),
        (b"tag 04:A2:B3:C4", "04A2B3C4"),
        (b"TAG 0004650743", "0004650743"),
        (b"UID tag : 1B F0 76 41", "1BF07641"),
        (b"UID tag :4 A2 B3 C4", "04A2B3C4"),
        (b"UID Value:  0x4 0x5D 0x46 0xB2 0x50 0x5D 0x80", "045D46B2505D80"),
        (b"  UID Value: 0x04 0x5D 0x46 0xB2 0x50 0x5D 0x80", "045D46B2505D80"),
        (b"\x00\xf8\xffBALL 3", 3),
        (b"BALL 3".ljust(MAX_LINE), 3),
    ],
)
@pytest.mark.parametrize("ending", [b"\n", b"\r", b"\r\n"])
def test_lines(line, meaning, ending):
    assert actions("lines", line + ending) == [meaning]


@pytest.mark.parametrize(
    "line",
    [
        b"0",
        b"13",
        b"-1",
        b"1 2",
        b"7.5",
        b"BALL",
        b"BALL 1\xff",
        b"1\xff2",
        b"\xd9\xa7",
        b"TAG",
        b"TAG 04A2XX",
        b"NEWS",
        b"BALL 3".ljust(MAX_LINE + 1),
        b"x" * MAX_LINE + b"BALL 3",
    ],
)
def test_lines_that_play_nothing(line):
    assert actions("lines", line + b"\n") == []


@pytest.mark.parametrize("output", [DUMP_INFO, READ_NUID, PN532])
def test_stock_sketches_give_their_tag_and_no_greeting(output):
    assert actions("lines", output) == ["45C52583"]
    assert ReadKind.HELLO not in [read.kind for read in framer_for("lines").feed(output)]


@pytest.mark.parametrize("reader", SERIAL_READERS)
@quick
@given(data=st.data())
def test_splitting_changes_nothing_and_memory_is_bounded(reader, data):
    stream = data.draw(streams(reader))
    cuts = sorted(data.draw(st.lists(st.integers(0, len(stream)))))
    framer, reads = framer_for(reader), []
    for start, end in zip([0, *cuts], [*cuts, len(stream)], strict=True):
        reads += framer.feed(stream[start:end])
        assert len(framer.pending) <= MAX_LINE
    assert reads == framer_for(reader).feed(stream)
    assert all(read.meaning and len(read.raw) <= MAX_LINE for read in reads)


@pytest.mark.parametrize("reader", SERIAL_READERS)
@quick
@given(data=st.data())
def test_it_recovers_after_junk(reader, data):
    """At the very next frame; for `lines`, at the next line."""
    frame, tag = REAL[reader]
    framer = framer_for(reader)
    framer.feed(data.draw(streams(reader)) + (b"\n" if reader == "lines" else b""))
    assert [read.tag for read in framer.feed(frame) if read.kind in ACTIONS] == [tag]


@pytest.mark.parametrize("reader", ["rdm6300", "id12"])
@quick
@given(tag=st.binary(min_size=5, max_size=5).filter(any), at=st.integers(0, 13), byte=st.integers(0, 255))
def test_one_bad_byte_never_gives_another_tag(reader, tag, at, byte):
    frame = bytearray(LAYOUTS[reader].frame(tag.hex().upper()))
    assert actions(reader, frame) == [tag.hex().upper()]
    frame[at] = byte
    assert actions(reader, frame) in ([], [tag.hex().upper()])
