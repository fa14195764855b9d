from datetime import date

import pytest

from kiosk.content import load
from kiosk.content.readers.languages import packaged
from kiosk.drawbox.box import BoxState
from kiosk.drawbox.config import READERS
from kiosk.drawbox.errors import BoxErrorKind
from kiosk.drawbox.reads import ReadKind
from kiosk.faults import Fault
from kiosk.machine.usb_files import UsbErrorKind
from kiosk.paths import PACKAGED_CONTENT
from kiosk.settings.keypad_keys import Key
from kiosk.ui.staff import formatting


@pytest.fixture(scope="module")
def languages():
    return load(PACKAGED_CONTENT).languages


@pytest.mark.parametrize("code", ["nl", "fr", "de", "en"])
def test_every_fault_has_a_sentence_and_a_remedy_and_every_kind_a_name(code):
    explained = {"fault": Fault, "box_fault": BoxErrorKind, "trouble": UsbErrorKind}
    named = {"reader": READERS, "box": BoxState, "read": ReadKind, "key": Key}
    needed = {f"staff.{group}.{kind}" for group, kinds in named.items() for kind in kinds}
    for group, kinds in explained.items():
        needed |= {f"staff.{group}.{kind}.{part}" for kind in kinds for part in ("title", "text")}
    assert needed - packaged(code).keys() == set()


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("nl", "zaterdag 1 mei 2027"),
        ("fr", "samedi 1er mai 2027"),
        ("de", "Samstag, 1. Mai 2027"),
        ("en", "Saturday 1 May 2027"),
    ],
)
def test_dates(languages, code, text):
    assert formatting.full_date(languages[code], date(2027, 5, 1)) == text


@pytest.mark.parametrize(
    ("seconds", "text"),
    [
        (0, "0 s"),
        (45, "45 s"),
        (60, "1 min"),
        (90, "1 min 30 s"),
        (3605, "1 h"),
        (100 * 3600 + 60, "4 d 4 h"),
    ],
)
def test_durations(languages, seconds, text):
    assert formatting.duration(languages["en"], seconds) == text


def test_characters_that_cannot_be_drawn_are_replaced():
    assert formatting.displayable_line("é [b]{x}\t漢\x00\udcff\u202e") == "é [b]{x} ????"


def test_long_detail_keeps_its_ends_and_counts_the_lines_left_out():
    lines = formatting.technical_lines("\n\n".join(["start" + "x" * 9000 + "end"] * 10))
    assert [len(line) for line in lines[:-1]] == [formatting.LONGEST_LINE] * formatting.MOST_LINES
    assert lines[0].startswith("start") and lines[0].endswith("end")
    assert lines[-1] == "… (+6)"
