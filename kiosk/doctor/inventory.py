"""What the machine is made of, as far as it says so itself."""

import os
import platform
import re
import shutil
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from kiosk.doctor.findings import Check, CheckFinding
from kiosk.doctor.job import Job
from kiosk.machine import process
from kiosk.machine.touchscreens import touchscreens

DMI, DEVICE_TREE, OUTPUTS = Path("/sys/class/dmi/id"), Path("/proc/device-tree"), Path("/sys/class/drm")
_EDID_NAME, _EDID_SERIAL = 0xFC, 0xFF


def inventory(job: Job, findings: Iterable[CheckFinding]) -> dict[str, str]:
    """A value is empty if it is not known. The report leaves a line for it, to fill in by hand."""
    seen = {finding.check: finding.params for finding in findings}
    screen, settings = seen.get(Check.SCREEN, {}), job.settings
    displays = [_read(path) for path in sorted(OUTPUTS.glob("*/edid"))]
    has_box = settings.port or settings.reader == "keyboard"
    return {
        "name": settings.name or platform.node(),
        "cavagnole": process.version(),
        "python": platform.python_version(),
        "system": _system(),
        "computer": _text(DEVICE_TREE / "model") or _text(DMI / "sys_vendor", DMI / "product_name"),
        "computer_serial": _text(DEVICE_TREE / "serial-number") or _text(DMI / "product_serial"),
        "processor": _processor(),
        "memory": _memory(),
        "disk": _disk(job.state),
        "graphics": seen.get(Check.RENDERER, {}).get("renderer", ""),
        "screen": _listed(edid_text(each, _EDID_NAME) for each in displays),
        "screen_serial": _listed(edid_text(each, _EDID_SERIAL) for each in displays),
        "resolution": f"{screen['width']} × {screen['height']}" if "width" in screen else "",
        "layout": settings.layout,
        "touchscreen": _listed(each.name for each in touchscreens() or ()),
        "sound_card": _listed(re.findall(r"\]: .*? - (.*)", _text(Path("/proc/asound/cards")))),
        "loudspeaker": "",
        "draw_box": f"{settings.reader} reader, {settings.port or 'no port'}" if has_box else "none",
        "content_folder": str(job.content_folder),
        "state_folder": str(job.state),
    }


def edid_text(edid: bytes, kind: int) -> str:
    """A monitor describes itself in four blocks of 18 bytes, of which some hold a text."""
    blocks = (edid[start : start + 18] for start in range(54, 126, 18))
    texts = (block[5:] for block in blocks if block[:4] == bytes((0, 0, 0, kind)))
    return next(texts, b"").decode("ascii", "replace").strip("\0\n ")


def _system() -> str:
    try:
        return f"{platform.freedesktop_os_release()['PRETTY_NAME']}, Linux {platform.release()}"
    except OSError:
        return platform.platform()


def _processor() -> str:
    named = re.search(r"^model name\s*: (.*)", _text(Path("/proc/cpuinfo")), re.MULTILINE)
    return _listed(
        (named[1] if named else platform.processor(), platform.machine(), f"{os.cpu_count()} cores")
    )


def _memory() -> str:
    if sys.platform == "win32":
        return ""
    return f"{os.sysconf('SC_PHYS_PAGES') * os.sysconf('SC_PAGE_SIZE') / 2**30:.1f} GiB"


def _disk(state: Path) -> str:
    for folder in (state, *state.parents):
        with suppress(OSError):
            return f"{shutil.disk_usage(folder).total / 1e9:.0f} GB"
    return ""


def _listed(names: Iterable[str]) -> str:
    return ", ".join(dict.fromkeys(filter(None, names)))


def _text(*paths: Path) -> str:
    return " ".join(_read(path).decode(errors="replace").strip("\0\n ") for path in paths).strip()


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError:
        return b""
