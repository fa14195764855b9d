"""Boots what deploy/trial/folder installed, and treats it as a gallery would.

    sudo python3 deploy/trial/boot.py DIR [TRIAL...]

It leaves pictures of the monitor in DIR.
"""

import json
import shutil
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from typing import Any

from machine import HEIGHT, WIDTH, Machine, booted, make_disk, until

STATE = "/var/lib/cavagnole"
IN_SANDBOX = (
    "nsenter --mount --target $(systemctl show -P MainPID cavagnole) env DISPLAY=:0 USER=cavagnole "
    "XDG_CACHE_HOME=/var/cache/cavagnole setpriv --reuid cavagnole --regid cavagnole --init-groups"
)

# The only changes to what was installed: a touchscreen, and time for a processor that is emulated.
ADDITIONS = {
    "cavagnole.service.d/trial.conf": "[Unit]\nWants=touchscreen.service\nAfter=touchscreen.service\n"
    "[Service]\nTimeoutStartSec=600\nWatchdogSec=120\n",
    "touchscreen.service": "[Service]\nExecStartPre=modprobe uinput\n"
    "ExecStart=python3 /root/touchscreen.py\nExecStartPost=sleep 10\n",
}


def status(machine: Machine) -> dict[str, Any]:
    found: dict[str, Any] = json.loads(machine.sh("curl -sf -m 20 127.0.0.1:8765/status || echo {}"))
    return found


def shows(machine: Machine, screen: str) -> None:
    machine.sh("while [ $(systemctl show -P ActiveState cavagnole) != active ]; do sleep 5; done")
    until(lambda: status(machine).get("screen") == screen, f"the screen '{screen}'")


def restarts(machine: Machine) -> int:
    return int(machine.sh("systemctl show -P NRestarts cavagnole"))


def touch(machine: Machine, x: float, y: float, seconds: float = 0.1) -> None:
    machine.sh(f"echo {x} {y} {seconds} >/run/finger; sleep {seconds + 2}")


def start_afresh(machine: Machine) -> None:
    machine.sh(f"systemctl stop cavagnole; rm -f {STATE}/round.json; systemctl start cavagnole")
    shows(machine, "attract")


def locked(machine: Machine) -> str:
    for keys in (
        ["esc"],
        ["f1"],
        ["alt", "esc"],
        ["alt", "f4"],
        ["ctrl", "alt", "f2"],
        ["alt", "sysrq", "b"],
    ):
        machine.press(*keys)
    for _ in range(9):
        machine.press("ctrl", "alt", "delete")
    time.sleep(5)
    assert machine.sh("fgconsole; pgrep getty || true") == "1"
    assert restarts(machine) == 0 and status(machine)
    return "no key leaves the exhibit or reaches a console"


def rotation(machine: Machine) -> str:
    """The installer's own function writes the rule. The monitor's picture is compared with the window's."""
    for degrees, x, y in ((90, 0.25, 0.6), (180, 0.6, 0.75), (270, 0.75, 0.4), (0, 0.4, 0.25)):
        machine.sh(f"bash -c '. /root/cavagnole/deploy/install; rotate={degrees}; write_configuration'")
        machine.sh("udevadm control --reload; udevadm trigger --settle --subsystem-match input")
        start_afresh(machine)
        touch(machine, 0.4, 0.25)
        shows(machine, "setup")
        place = machine.sh(f"{IN_SANDBOX} xdotool getmouselocation").split()[:2]
        width, height = (HEIGHT, WIDTH) if degrees % 180 else (WIDTH, HEIGHT)
        assert abs(int(place[0][2:]) - x * width) < 3 and abs(int(place[1][2:]) - y * height) < 3, place
        until(partial(is_turned, machine, degrees), "the monitor to show the window", 120)
    return "picture and touch turn together, all four ways"


def is_turned(machine: Machine, degrees: int) -> bool:
    window = f"-window $({IN_SANDBOX} xdotool getwindowfocus -f) -rotate {degrees}"
    picture = machine.sh(f"{IN_SANDBOX} import {window} png:- | base64 -w 0")
    root = machine.folder / "root"
    shutil.copy(machine.screenshot(f"turned-{degrees}"), root / "tmp" / "monitor.png")
    script = "base64 -d >/tmp/window.png; compare -metric MAE /tmp/window.png /tmp/monitor.png null:"
    done = subprocess.run(["chroot", root, "sh", "-c", script], input=picture, text=True, capture_output=True)
    return float(done.stderr.partition("(")[2].rstrip(")\n")) < 0.02


def palm(machine: Machine) -> str:
    start_afresh(machine)
    machine.sh("echo 0.6 0.1 >/run/finger; sleep 8")
    assert status(machine)["screen"] == "attract"
    touch(machine, 0.4, 0.25)
    shows(machine, "setup")
    machine.sh("echo >/run/finger; sleep 8")
    assert (status(machine)["screen"], status(machine)["balls"]) == ("setup", [])
    return "a tap counts once, beside a contact that rests on the glass"


def freeze(machine: Machine) -> str:
    """The one trial with the watchdog's real limit."""
    override = "/etc/systemd/system/cavagnole.service.d/trial.conf"
    machine.sh(f"sed -i /WatchdogSec/d {override}; systemctl daemon-reload")
    start_afresh(machine)
    machine.sh(f"echo WatchdogSec=120 >>{override}; systemctl daemon-reload")  # from the next start
    before, began = restarts(machine), time.monotonic()
    machine.sh("pkill -STOP -u cavagnole -x cavagnole")
    until(lambda: restarts(machine) > before, "the watchdog")
    took = time.monotonic() - began
    assert took < 30
    shows(machine, "attract")
    return f"a frozen exhibit is started again after {took:.0f} s"


def crashes(machine: Machine) -> str:
    before = restarts(machine)
    for _ in range(20):
        machine.sh("until pkill -KILL -u cavagnole -x cavagnole; do sleep 0.5; done; sleep 1")
    shows(machine, "attract")
    assert restarts(machine) >= before + 20
    return "it comes back after 20 crashes in a row"


def stick(machine: Machine) -> str:
    script = (
        "from kiosk.machine.usb import *; from kiosk.paths import *; [stick] = find_sticks(); "
        f"state = Path('{STATE}'); export_content(stick, PACKAGED_CONTENT); "
        "import_content(stick, PACKAGED_CONTENT, state); undo_import(PACKAGED_CONTENT, state)"
    )
    image = machine.folder / "stick"
    for make in (["mkfs.vfat"], ["mkfs.exfat"]):
        image.write_bytes(b"")
        subprocess.run(["truncate", "--size", "200M", image], check=True)
        subprocess.run([*make, image], check=True, capture_output=True)
        with machine.plugged(image):
            until(lambda: "noexec" in machine.sh("grep media/cavagnole/ /proc/mounts || true"), "a mount")
            machine.sh(f'{IN_SANDBOX} /opt/cavagnole/current/bin/python -c "{script}"')
        until(lambda: not machine.sh("ls /run/media/cavagnole"), "the stick to go")
    return "FAT and exFAT sticks carry content out and in, inside the sandbox"


def box(machine: Machine) -> str:
    machine.sh(f"echo 'port: auto' >{STATE}/settings.yaml")
    machine.monitor("device_add", driver="usb-serial", id="box", chardev="box", **{"always-plugged": True})
    until(lambda: status(machine).get("box") == "connected", "the box")
    assert "ID_MM_DEVICE_IGNORE=1" in machine.sh("udevadm info /dev/ttyUSB0")
    machine.monitor("device_del", id="box")
    until(lambda: status(machine).get("box") == "searching", "the box to go")
    machine.sh(f"rm {STATE}/settings.yaml")
    return "a USB serial adapter is found when it is plugged in"


def night(machine: Machine) -> str:
    def signal() -> str:
        return machine.sh("cat /sys/class/drm/*/dpms")

    days = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
    machine.sh(f"echo 'hours: {{{', '.join(f'{day}: closed' for day in days)}}}' >{STATE}/settings.yaml")
    shows(machine, "closed")
    can_cut = "0.1.4" not in machine.sh("cage -v")
    if can_cut:
        until(lambda: signal() == "Off", "the signal to be cut")
    machine.screenshot("closed")
    touch(machine, 0.02, 0.02, 6)
    shows(machine, "staff")
    until(lambda: signal() == "On", "the screen to wake")
    time.sleep(3)
    machine.screenshot("woken")
    machine.sh(f"rm {STATE}/settings.yaml")
    return f"when closed the signal is {'cut' if can_cut else 'left on'}, and a long press lets staff in"


def bad_disk(machine: Machine) -> str:
    machine.sh("systemctl stop cavagnole")
    machine.sh("fallocate -l 9G /filler || true; cat /dev/zero >/rest || true")
    for next_trouble in ("rm /filler /rest; echo u >/proc/sysrq-trigger; sleep 5", "true"):
        machine.sh("systemctl restart cavagnole")
        shows(machine, "attract")
        touch(machine, 0.4, 0.25)
        shows(machine, "setup")
        machine.sh(f"systemctl stop cavagnole; {next_trouble}")
    assert " ro," in machine.sh("grep /dev/vda /proc/mounts")
    return "it starts and answers on a full disk, and on a read-only one"


TRIALS = {
    trial.__name__: trial for trial in (locked, rotation, palm, freeze, crashes, stick, box, night, bad_disk)
}


def main(folder: Path, names: list[str]) -> None:
    root, disk = folder / "root", folder / "disk"
    shutil.copy(Path(__file__).with_name("touchscreen.py"), root / "root")
    for name, text in ADDITIONS.items():
        unit = root / "etc" / "systemd" / "system" / name
        unit.parent.mkdir(exist_ok=True)
        unit.write_text(text)
    make_disk(root, disk)
    with booted(root, disk) as machine:
        shows(machine, "attract")
        machine.screenshot("booted")
        print("ok  it boots into the exhibit", flush=True)
        for name in names or TRIALS:
            try:
                print(f"ok  {TRIALS[name](machine)}", flush=True)
            except Exception:
                machine.screenshot("failed")
                print(machine.sh("journalctl -b -u cavagnole -n 40 --no-pager"))
                raise
    with booted(root, disk, "cavagnole.maintenance") as machine:
        until(lambda: machine.sh("pgrep getty || true"), "a login prompt")
        assert machine.sh("systemctl is-active cavagnole || true") == "inactive"
        print("ok  after a power cut, cavagnole.maintenance boots to a login prompt")


if __name__ == "__main__":
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= set(TRIALS):
        sys.exit(f"{__doc__}\nTrials: {' '.join(TRIALS)}")
    main(Path(sys.argv[1]).resolve(), sys.argv[2:])
