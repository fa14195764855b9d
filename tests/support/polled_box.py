"""A `DrawBox` polled as the interface would poll it, on a clock that the test moves."""

from kiosk.drawbox.box import BoxState, DrawBox
from kiosk.drawbox.config import BoxConfig
from tests.support.conditions import Clock, eventually


class PolledBox:
    def __init__(self, folder, reader="lines", port=None):
        self.clock = Clock(1000.0)
        self.tags_path = folder / "tags.yaml"
        self.box = DrawBox(BoxConfig(reader, port and str(port)), self.tags_path, self.clock)
        self.events = []
        self.reads = []
        self.box.on_read = self.reads.append

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.box.close()

    def poll(self):
        self.events += self.box.poll()

    def until(self, condition):
        eventually(condition, meanwhile=self.poll)

    def connected(self):
        self.until(lambda: self.box.state is BoxState.CONNECTED)

    def searching(self):
        self.until(lambda: self.box.state is BoxState.SEARCHING)

    def fault(self, kind):
        def matching():
            fault = self.box.fault
            return fault if fault and fault.kind is kind else None

        return eventually(matching, meanwhile=self.poll)

    def send_and_wait(self, cable, data):
        """Send one frame, and wait until it has been read."""
        before = len(self.reads)
        cable.send(data)
        self.until(lambda: len(self.reads) > before)

    def type(self, *scancodes):
        swallowed = [self.box.key(scancode) for scancode in scancodes]
        self.poll()
        return swallowed

    def present(self, tag):
        """Type a tag as a keyboard reader would, long enough after the last one."""
        self.clock.now += 10
        self.type(*scancodes(tag), ENTER)


ENTER = 40


def scancodes(text):
    """The USB usage ids of the keys that a US keyboard has these characters on."""
    return [30 + "1234567890".index(key) if key.isdigit() else 4 + "ABCDEF".index(key) for key in text]
