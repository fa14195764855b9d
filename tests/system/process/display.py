"""An X server with no screen, and the input that tests send it."""

import ctypes
import os
import signal
import subprocess
import time
from contextlib import contextmanager

from kiosk.ui.input.pointer import DOUBLE_TAP_SECONDS

SIZE = (854, 480)
XVFB = ("Xvfb", "-screen", "0", "{}x{}x24".format(*SIZE))
CLIENT_MESSAGE = 33


class Display:
    def __init__(self, server=XVFB):
        ours, theirs = os.pipe()
        command = [*server, "-displayfd", str(theirs), "-nolisten", "tcp", "-noreset"]
        self._server = subprocess.Popen(command, pass_fds=[theirs], stderr=subprocess.DEVNULL)
        os.close(theirs)
        with os.fdopen(ours) as told:
            number = told.readline().strip()
        assert number, f"{server[0]} did not start"
        self.name = f":{number}"

    def close(self):
        self._server.terminate()
        self._server.wait()

    @contextmanager
    def frozen(self):
        self._server.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self._server.send_signal(signal.SIGCONT)

    def run(self, *command):
        env = {"PATH": os.environ["PATH"], "DISPLAY": self.name}
        return subprocess.run(
            list(map(str, command)), env=env, check=True, capture_output=True, text=True
        ).stdout

    def do(self, *words):
        return self.run("xdotool", *words)

    def click(self, point, button=1):
        """As a person would: never so soon after the last click that the two make a double tap."""
        time.sleep(DOUBLE_TAP_SECONDS + 0.05)
        self.do("mousemove", *point, "click", button)

    @property
    def window(self):
        return int(self.do("search", "--onlyvisible", "--class", "cavagnole").split()[0])

    @property
    def geometry(self):
        """The window's x, y, width and height."""
        lines = self.do("getwindowgeometry", "--shell", self.window).split()
        values = dict(line.split("=") for line in lines)
        return tuple(int(values[name]) for name in ("X", "Y", "WIDTH", "HEIGHT"))

    def ask_to_close(self):
        """What a window manager sends for Alt+F4 or the cross in the title bar. xdotool cannot."""
        x11 = ctypes.CDLL("libX11.so.6")
        x11.XOpenDisplay.restype = ctypes.c_void_p
        display = ctypes.c_void_p(x11.XOpenDisplay(self.name.encode()))
        protocols, delete = (
            x11.XInternAtom(display, name, 0) for name in (b"WM_PROTOCOLS", b"WM_DELETE_WINDOW")
        )
        window = self.window
        # An XClientMessageEvent: type, serial, send_event, display, window, message_type, format, data.
        event = (ctypes.c_long * 24)(CLIENT_MESSAGE, 0, 0, 0, window, protocols, 32, delete)
        x11.XSendEvent(display, ctypes.c_ulong(window), 0, ctypes.c_long(0), event)
        x11.XCloseDisplay(display)
