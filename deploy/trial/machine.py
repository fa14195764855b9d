"""An installed debootstrap folder, booted in QEMU with a screen, USB and no network."""

import base64
import json
import socket
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

WIDTH, HEIGHT = 800, 480  # every pixel is drawn by an emulated processor

T = TypeVar("T")


def until(condition: Callable[[], T], what: str, seconds: float = 600) -> T:
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited in vain for {what}.")
        time.sleep(1)
    return result


class Channel:
    """QEMU's monitor or its guest agent: both take a line of JSON and give one back."""

    def __init__(self, path: Path) -> None:
        line = socket.socket(socket.AF_UNIX)
        until(lambda: line.connect_ex(str(path)) == 0, path.name, 30)
        line.settimeout(300)
        self._file = line.makefile("rw")

    def __call__(self, command: str, **arguments: Any) -> Any:
        print(json.dumps({"execute": command, "arguments": arguments}), file=self._file, flush=True)
        while True:
            reply = json.loads(self._file.readline())
            if "error" in reply:
                raise RuntimeError(f"{command}: {reply['error']['desc']}")
            if "return" in reply:
                return reply["return"]


class Machine:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.monitor = Channel(folder / "monitor")
        self.monitor("qmp_capabilities")
        self._guest = Channel(folder / "guest")
        self._guest("guest-ping")

    def sh(self, script: str, *, check: bool = True) -> str:
        """Run a script in the machine as root, and give its output."""
        arguments = {"path": "/bin/sh", "arg": ["-ec", f"exec 2>&1; {script}"], "capture-output": True}
        pid = self._guest("guest-exec", **arguments)["pid"]
        while not (status := self._guest("guest-exec-status", pid=pid))["exited"]:
            time.sleep(0.2)
        output = base64.b64decode(status.get("out-data", "")).decode().strip()
        if check and status.get("exitcode") != 0:
            raise RuntimeError(f"{script}\n{output}")
        return output

    def screenshot(self, name: str) -> Path:
        """What the monitor shows, which is the compositor's output."""
        path = self.folder / f"{name}.png"
        self.monitor("screendump", filename=str(path), format="png")
        return path

    def press(self, *keys: str) -> None:
        self.monitor("send-key", keys=[{"type": "qcode", "data": key} for key in keys], **{"hold-time": 20})
        time.sleep(0.1)

    @contextmanager
    def plugged(self, image: Path) -> Iterator[None]:
        """A USB stick, which is pulled out without warning."""
        self.monitor("blockdev-add", driver="file", filename=str(image), **{"node-name": "image"})
        self.monitor("device_add", driver="usb-storage", id="stick", drive="image", removable=True)
        try:
            yield
        finally:
            self.monitor("device_del", id="stick")
            time.sleep(1)
            self.monitor("blockdev-del", **{"node-name": "image"})


def make_disk(root: Path, disk: Path) -> None:
    disk.unlink(missing_ok=True)
    subprocess.run(["mke2fs", "-q", "-t", "ext4", "-d", root, disk, "3G"], check=True, capture_output=True)


@contextmanager
def booted(root: Path, disk: Path, kernel_options: str = "") -> Iterator[Machine]:
    """Leaving is a power cut."""
    folder = disk.parent
    options = {
        "-machine": ["q35"],
        "-m": ["2G"],
        "-kernel": [max((root / "boot").glob("vmlinuz-*"))],
        "-initrd": [max((root / "boot").glob("initrd.img-*"))],
        "-append": [f"root=/dev/vda rw quiet {kernel_options}"],
        "-drive": [f"file={disk},format=raw,if=virtio"],
        "-display": ["none"],
        "-qmp": [f"unix:{folder}/monitor,server,nowait"],
        "-chardev": [f"socket,id=guest,path={folder}/guest,server=on,wait=off", "null,id=box"],
        "-device": [
            f"virtio-vga,xres={WIDTH},yres={HEIGHT}",
            "qemu-xhci",
            "virtio-serial",
            "virtserialport,chardev=guest,name=org.qemu.guest_agent.0",
        ],
    }
    words = [word for option, values in options.items() for value in values for word in (option, str(value))]
    with subprocess.Popen(["qemu-system-x86_64", "-nodefaults", *words]) as qemu:
        try:
            yield Machine(folder)
        finally:
            with suppress(OSError):
                qemu.kill()
