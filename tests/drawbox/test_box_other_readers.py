"""Keyboard readers that end or spell a tag in their own way, readers on the network, and newer adapters."""

import ctypes
import re
import socket
import struct
import subprocess
import sys

import pytest

from kiosk.drawbox import link, ports
from kiosk.drawbox.errors import BoxErrorKind, diagnose
from kiosk.drawbox.events import Ball, UnknownTag
from kiosk.drawbox.keyboard import scancodes_for
from kiosk.drawbox.ports import Port
from tests.support.paths import PROJECT
from tests.support.polled_box import ENTER, PolledBox, scancodes

TAB = 43
SO_ATTACH_FILTER = 26


def test_tab_ends_a_tag_and_a_lone_tab_is_the_visitors(keyboard_box):
    assert keyboard_box.type(*scancodes("1234"), TAB, TAB) == [True] * 5 + [False]
    assert keyboard_box.events == [UnknownTag("1234")]


def test_a_tag_with_no_ending_counts_once_the_reader_falls_silent(keyboard_box):
    keyboard_box.tags_path.write_text("tags:\n  0004650743: 12\n")
    keyboard_box.type(*scancodes("0004650743"))
    assert keyboard_box.events == []
    keyboard_box.clock.now += 0.7
    keyboard_box.poll()
    assert keyboard_box.events == [Ball(12, True)]
    assert keyboard_box.type(ENTER) == [False]
    assert keyboard_box.events == [Ball(12, True)]


def test_a_slow_frame_does_not_cut_a_tag_in_two(keyboard_box):
    keyboard_box.box.tolerate_slow_frames()
    for key in scancodes("0004650743"):
        keyboard_box.type(key)
        keyboard_box.clock.now += 3
        keyboard_box.poll()
    assert keyboard_box.events == []
    for _ in range(5):
        keyboard_box.clock.now += 0.1
        keyboard_box.poll()
    assert keyboard_box.events == [UnknownTag("0004650743")]


def test_the_next_tag_ends_one_that_nobody_polled_for(keyboard_box):
    keyboard_box.type(*scancodes("1234"))
    keyboard_box.present("5678")
    assert keyboard_box.events == [UnknownTag("1234"), UnknownTag("5678")]


@pytest.mark.parametrize(
    "line", ["04:1A:6B", "04-1a-6b", "04 1A 6B", ";041A6B?", "041A6B\t", "à'M&QM-B", "à')&q)-b", "04M1QM6B"]
)
def test_a_terminal_passes_over_separators_as_the_kiosk_does(keyboard_box, line):
    keyboard_box.type(*scancodes_for(line))
    assert keyboard_box.events == [UnknownTag("041A6B")]


@pytest.mark.process
@pytest.mark.parametrize("action", [["monitor"], ["enrol", "7"]])
def test_the_commands_read_a_tag_with_colons(tmp_path, action):
    command = [sys.executable, "-m", "kiosk", "box", *action, "--reader", "keyboard", "--state", tmp_path]
    done = subprocess.run(command, input="04:1A:2B:3C:4D:5E:80\n", capture_output=True, text=True)
    assert (done.returncode, "tag 041A2B3C4D5E80" in done.stdout) == (0, True)


def lose_power(line):
    """From now on this end receives nothing, so it answers nothing: a filter of one rule, 'return 0'."""
    rule = ctypes.create_string_buffer(struct.pack("HBBI", 6, 0, 0, 0))
    line.setsockopt(socket.SOL_SOCKET, SO_ATTACH_FILTER, struct.pack("HP", 1, ctypes.addressof(rule)))


@pytest.mark.exhaustive
def test_a_network_reader_that_loses_power_is_noticed_and_rejoined(tmp_path, monkeypatch):
    idle, between, tries, unanswered = link.KEEPALIVE.values()
    assert max(idle + between * tries, unanswered / 1000) < 15
    monkeypatch.setattr(link, "KEEPALIVE", dict.fromkeys(link.KEEPALIVE, 1))

    server = socket.create_server(("127.0.0.1", 0))
    address = server.getsockname()
    with PolledBox(tmp_path, port=f"socket://127.0.0.1:{address[1]}") as polled:
        with server, server.accept()[0] as line:
            polled.connected()
            server.close()
            lose_power(line)
            polled.searching()
        with socket.create_server(address) as server, server.accept()[0] as line:
            polled.connected()
            polled.send_and_wait(line, b"BALL 3\n")
        assert polled.events == [Ball(3, False)]


def test_a_network_reader_that_does_not_answer_is_called_missing():
    error = OSError("Could not open port")
    error.__context__ = TimeoutError("timed out")
    assert diagnose("socket://reader.example:4001", error).kind is BoxErrorKind.NOT_FOUND


@pytest.mark.parametrize("product", [0x23A3, 0x23B3, 0x23C3, 0x23D3])
def test_auto_tries_the_newer_pl2303_adapters(product):
    assert Port("/dev/ttyUSB0", "", (0x067B, product)).is_likely


def test_udev_knows_every_adapter_that_auto_does():
    rules = (PROJECT / "deploy/files/etc/udev/rules.d/99-cavagnole.rules").read_text()
    found = re.findall(r'idVendor}=="(\w+)", ATTRS{idProduct}=="([\w|]+)", GOTO="cavagnole_box"', rules)
    listed = {(int(maker, 16), int(each, 16)) for maker, products in found for each in products.split("|")}
    assert listed == ports._ADAPTERS


def test_the_manual_names_the_sketches_that_work():
    manual = (PROJECT / "docs/technicians/draw-box-protocol.md").read_text("utf-8")
    works, fails = re.search(r"^\| Adafruit PN532 \|(.*)\|(.*)\|$", manual, re.MULTILINE).groups()
    assert "iso14443a_uid" in works
    assert "ntag2xx_read" in fails
