"""A real Xorg with a virtual multi-touch screen: its `dummy` and `inputtest` drivers."""

import socket
import time
from itertools import count
from struct import pack

from kiosk.ui.input.pointer import DOUBLE_TAP_SECONDS
from tests.system.process.display import SIZE, Display

XORG = "/usr/lib/xorg/Xorg"  # not the wrapper, which serves only whoever sits at the console
BEGIN, MOVE, END = 18, 19, 20
CLOCKWISE = "0 1 0 -1 0 1 0 0 1"  # the matrix that the installer gives a screen turned by 90 degrees
CONFIGURATION = """
Section "ServerFlags"
    Option "AutoAddDevices" "off"
    Option "AutoAddGPU" "off"
EndSection
Section "Device"
    Identifier "card"
    Driver "dummy"
    VideoRam 32768
EndSection
Section "Monitor"
    Identifier "monitor"
    HorizSync 1-1000
    VertRefresh 1-1000
    Modeline "mode" 60 {w} 900 950 1000 {h} 900 950 1000
EndSection
Section "Screen"
    Identifier "screen"
    Device "card"
    Monitor "monitor"
    DefaultDepth 24
    SubSection "Display"
        Depth 24
        Modes "mode"
        Virtual {w} {h}
    EndSubSection
EndSection
Section "InputDevice"
    Identifier "glass"
    Driver "inputtest"
    Option "SocketPath" "{socket}"
    Option "DeviceType" "Touch"
    Option "TouchCount" "16"
    Option "TransformationMatrix" "{matrix}"
EndSection
Section "ServerLayout"
    Identifier "layout"
    Screen "screen"
    InputDevice "glass"
EndSection
"""


class Touchscreen(Display):
    """Points are pixels of the picture. A `turned` screen is upright, but its touch sensor is not."""

    def __init__(self, folder, *, turned=False):
        self.size, self._turned = SIZE[::-1] if turned else SIZE, turned
        (width, height), address = self.size, folder / "glass"
        matrix = CLOCKWISE if turned else "1 0 0 0 1 0 0 0 1"
        (folder / "xorg.conf").write_text(
            CONFIGURATION.format(w=width, h=height, socket=address, matrix=matrix)
        )
        files = ["-config", folder / "xorg.conf", "-configdir", folder, "-logfile", folder / "xorg.log"]
        super().__init__([XORG, *files, "-novtswitch", "-sharevts"])
        self._numbers = count(1)
        self._line = socket.socket(socket.AF_UNIX)
        self._line.connect(str(address))
        self._line.sendall(pack("IIHH", 12, 0, 1, 1))
        self._line.recv(12)

    def close(self):
        self._line.close()
        super().close()

    def press(self, point):
        """Returns the contact's number."""
        self._report(finger := next(self._numbers), BEGIN, point)
        return finger

    def slide(self, finger, point):
        self._report(finger, MOVE, point)

    def lift(self, finger, point):
        self._report(finger, END, point)

    def tap(self, *points):
        """With a finger for each point, all down before the first is lifted."""
        self.drag(*[(point, point) for point in points])

    def drag(self, *ways):
        time.sleep(DOUBLE_TAP_SECONDS + 0.05)
        fingers = [(self.press(start), end) for start, end in ways]
        for report in (self.slide, self.lift):
            for finger, end in fingers:
                report(finger, end)

    def _report(self, finger, phase, point):
        across, down = (value / side for value, side in zip(point, self.size, strict=True))
        x, y = (1 - down, across) if self._turned else (across, down)
        body = pack("<III8s4x64d64d", finger, phase, 0, b"\3", x * 65535, y * 65535, *[0] * 126)
        self._line.sendall(pack("II", len(body) + 8, 6) + body)
