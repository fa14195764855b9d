"""The draw box's settings: reader, port and baud rate."""

from dataclasses import dataclass

from kiosk.errors import KioskError

BAUDS = {"lines": 115200, "rdm6300": 9600, "id12": 9600, "parallax": 2400}
SERIAL_READERS = tuple(BAUDS)
READERS = (*SERIAL_READERS, "keyboard")
AUTO = "auto"


@dataclass(frozen=True)
class BoxConfig:
    """`port` is a device, a pyserial URL or `auto`. Without `baud`, the reader's usual speed holds."""

    reader: str = "lines"
    port: str | None = None
    baud: int | None = None
    repeat_gap: float = 2.0

    def __post_init__(self) -> None:
        if self.reader not in READERS:
            raise KioskError(f"There is no reader '{self.reader}'. Choose from {', '.join(READERS)}.")

    @property
    def speed(self) -> int:
        """The baud rate of a serial reader."""
        return self.baud or BAUDS[self.reader]
