"""A simulated draw box, on a pseudo-terminal. To the kiosk it is a serial port like any other."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Self

from kiosk.drawbox.framers import LAYOUTS
from kiosk.drawbox.tags import TagFile
from kiosk.errors import KioskError
from kiosk.game.variant import TABLEAUS

TAGS = {ball: f"CA7A6001{ball:02d}" for ball in TABLEAUS}


def enrol_virtual_tags(path: Path) -> None:
    """Add the virtual balls to the tags in `path`. Tags that are there stay."""
    tags = TagFile(path)
    for ball, tag in TAGS.items():
        if tags.balls.get(tag) != ball:
            tags.assign(tag, ball, replace=False)


class VirtualCable:
    """A pseudo-terminal. `port` is a link that follows it, as the names in /dev/serial/by-id do.

    It starts plugged in. As with a real cable, what is sent before the port is opened is lost.
    """

    def __init__(self, port: Path) -> None:
        self.port = port
        self._ends: tuple[int, int] | None = None
        self._received = b""
        self.plug()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.unplug()

    @property
    def descriptor(self) -> int | None:
        """The box's end of the cable, while it is plugged in."""
        return self._ends[0] if self._ends else None

    def plug(self) -> None:
        if sys.platform == "win32":
            raise KioskError("The virtual box needs a pseudo-terminal. Run it on Linux or macOS.")
        import tty

        if self._ends:
            return
        # The kiosk's end stays open here too: otherwise ours fails whenever nobody is listening.
        ours, theirs = self._ends = os.openpty()
        tty.setraw(theirs)
        os.set_blocking(ours, False)
        if self.port.is_symlink():
            self.port.unlink()
        self.port.symlink_to(os.ttyname(theirs))

    def unplug(self) -> None:
        if self._ends:
            self.port.unlink(missing_ok=True)
            for end in self._ends:
                os.close(end)
        self._ends, self._received = None, b""

    def send(self, data: bytes) -> int:
        """Send any bytes. Returns how many the cable took."""
        if self._ends:
            with suppress(BlockingIOError):
                return os.write(self._ends[0], data)
        return 0

    @property
    def received(self) -> bytes:
        """The last few thousand bytes that the kiosk sent since the cable went in."""
        if self._ends:
            with suppress(BlockingIOError):
                while data := os.read(self._ends[0], 4096):
                    self._received = (self._received + data)[-4096:]
        return self._received


class VirtualBox(VirtualCable):
    """A serial reader of any kind, with twelve balls that carry the virtual `TAGS`."""

    def __init__(self, port: Path, reader: str = "lines") -> None:
        self.reader = reader
        super().__init__(port)

    def frame(self, tag: str) -> bytes:
        """How this kind of reader reports `tag`."""
        return f"TAG {tag}\r\n".encode() if self.reader == "lines" else LAYOUTS[self.reader].frame(tag)

    def ball(self, number: int) -> None:
        """With `lines`, press that button. With the other readers, present that ball's tag."""
        if self.reader == "lines":
            self.say(f"BALL {number}")
        else:
            self.tag(TAGS[number])

    def tag(self, tag: str) -> None:
        self.send(self.frame(tag))

    def say(self, line: str) -> None:
        """Send a line of the `lines` protocol: DRAW, NEW, PING or HELLO."""
        self.send(f"{line}\r\n".encode())

    @property
    def lamps(self) -> tuple[int, ...] | None:
        """The balls whose lamps are lit; None until the kiosk has said."""
        words = self._last_told(b"LAMPS")
        return None if words is None else tuple(int(word) for word in words if word.isdigit())

    @property
    def ring(self) -> str:
        """The signal on the ring, in lower case."""
        return " ".join(self._last_told(b"RING") or ["off"]).lower()

    def _last_told(self, keyword: bytes) -> list[str] | None:
        lines = (line for line in reversed(self.received.split(b"\n")[:-1]) if line.startswith(keyword))
        return next((line.decode(errors="replace").split()[1:] for line in lines), None)
