"""Finding the box among the computer's serial ports, by USB identity."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path

from kiosk.drawbox.config import AUTO, BoxConfig

DEVICES = Path("/dev")
RETRY_REFUSED_AFTER = 30.0

# Makers of boards that run sketches: Arduino (twice), Adafruit, SparkFun and Raspberry Pi.
_BOARD_MAKERS = {0x2341, 0x2A03, 0x239A, 0x1B4F, 0x2E8A}
# Serial adapters, which are also the USB side of most Nanos and of Parallax's USB reader.
_ADAPTERS = {
    (0x0403, 0x6001),  # FT232R
    (0x0403, 0x6015),  # FT231X
    (0x067B, 0x2303),  # PL2303
    *((0x067B, product) for product in (0x23A3, 0x23B3, 0x23C3, 0x23D3, 0x23E3, 0x23F3)),  # PL2303G
    (0x10C4, 0xEA60),  # CP210x
    (0x1A86, 0x7523),  # CH340
    (0x1A86, 0x55D4),  # CH9102
}


@dataclass(frozen=True)
class Port:
    """`device` is the name to save: one that survives replugging, where the system has such names."""

    device: str
    description: str
    usb: tuple[int, int] | None = None
    serial_number: str | None = None

    @property
    def is_board(self) -> bool:
        return self.usb is not None and self.usb[0] in _BOARD_MAKERS

    @property
    def is_likely(self) -> bool:
        """Whether `auto` would try it."""
        return self.is_board or self.usb in _ADAPTERS


def candidate_ports() -> list[Port]:
    """This computer's serial ports, the likely ones first. None of them is opened."""
    try:
        from serial.tools.list_ports import comports

        found = comports()
    except (OSError, TypeError, ValueError, AttributeError):  # a device left in mid-listing; or this is Wine
        return []
    ports = [
        Port(
            _stable_name(info.device, "by-id" if info.serial_number else "by-path"),
            info.product or info.name,
            None if info.vid is None or info.pid is None else (info.vid, info.pid),
            info.serial_number,
        )
        for info in found
    ]
    return sorted(ports, key=lambda port: (not port.is_likely, port.device))


def _stable_name(device: str, folder: str) -> str:
    try:
        links = sorted((DEVICES / "serial" / folder).iterdir())
    except OSError:
        return device
    return next((str(link) for link in links if _same_device(str(link), device)), device)


def is_plugged_in(device: str) -> bool:
    if sys.platform == "win32":  # where looking at COM3 as a file would open it
        return any(_same_device(port.device, device) for port in candidate_ports())
    return Path(device).exists()


def _same_device(one: str, other: str) -> bool:
    if sys.platform == "win32":
        return one.upper().removeprefix("\\\\.\\") == other.upper().removeprefix("\\\\.\\")
    return Path(one).resolve() == Path(other).resolve()


class PortRank(IntEnum):
    """What we have learnt of a port. `auto` tries the lowest first."""

    RESPONDED = 0
    UNTRIED = 1
    QUIET = 2
    REFUSED = 3


class NamedPort:
    """The port that staff named, followed by its USB identity if it comes back under another name."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._known: Port | None = None
        self._others: list[Port] = []

    def best(self) -> str | None:
        if "://" in self._name:
            return self._name
        if is_plugged_in(self._name):
            if self._known is None:
                self._others = candidate_ports()
                self._known = next((p for p in self._others if _same_device(p.device, self._name)), None)
            return self._name
        if not (self._known and self._known.usb):
            return self._name
        identity = (self._known.usb, self._known.serial_number)
        # A look-alike that was there all along is some other device.
        returned = (p for p in candidate_ports() if p == self._known or p not in self._others)
        return next((p.device for p in returned if (p.usb, p.serial_number) == identity), self._name)

    def set_rank(self, device: str, rank: PortRank) -> None:
        """There is no other port to prefer."""


class AutoPort:
    """Of several likely ports, each is opened in turn until one sends a valid message."""

    def __init__(self, prefer_boards: bool, clock: Callable[[], float]) -> None:
        self._prefer_boards = prefer_boards
        self._clock = clock
        self._ports: list[Port] = []
        self._excluded: set[Port] = set()  # present beside the working box, so they are not the box
        self._ranks: dict[str, tuple[PortRank, float]] = {}

    def best(self) -> str | None:
        ports = [port for port in candidate_ports() if port.is_likely]
        self._excluded.intersection_update(ports)
        self._ports = [port for port in ports if port not in self._excluded]
        self._ranks = {port.device: self._ranks[port.device] for port in ports if port.device in self._ranks}
        return min(self._ports, key=self._sort_key).device if self._ports else None

    def set_rank(self, device: str, rank: PortRank) -> None:
        self._ranks[device] = rank, self._clock()
        if rank is PortRank.RESPONDED:
            self._excluded.update(port for port in self._ports if port.device != device)

    def _sort_key(self, port: Port) -> tuple[PortRank, float, bool]:
        rank, when = self._ranks.get(port.device, (PortRank.UNTRIED, 0))
        if rank is PortRank.REFUSED and self._clock() - when > RETRY_REFUSED_AFTER:
            rank = PortRank.UNTRIED
        return rank, when if rank is PortRank.REFUSED else 0, port.is_board != self._prefer_boards


def finder_for(config: BoxConfig, clock: Callable[[], float]) -> NamedPort | AutoPort:
    if config.port == AUTO:
        return AutoPort(config.reader == "lines", clock)
    return NamedPort(config.port or "")
