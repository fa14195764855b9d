"""A log of bounded size, which never raises and never stops the kiosk."""

import logging
import sys
import threading
from contextlib import suppress
from io import TextIOWrapper
from logging.handlers import RotatingFileHandler
from pathlib import Path

FILE_BYTES, OLD_FILES, ENTRY_CHARACTERS = 1_000_000, 2, 10_000


class _TruncatingFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry, half = super().format(record), ENTRY_CHARACTERS // 2
        return entry if len(entry) <= ENTRY_CHARACTERS else f"{entry[:half]} [...] {entry[-half:]}"


class _LogFile(RotatingFileHandler):
    def _open(self) -> TextIOWrapper:
        Path(self.baseFilename).parent.mkdir(parents=True, exist_ok=True)
        return super()._open()

    def handleError(self, record: logging.LogRecord) -> None:
        """Drop the entry, and open the file afresh for the next one: there may be room by then."""
        broken = self.stream
        self.stream = None
        if broken:
            with suppress(OSError):
                broken.close()


def start_logging(state: Path) -> None:
    """Send everything to logs/kiosk.log, uncaught errors included, and warnings to standard error too."""
    file = _LogFile(
        state / "logs" / "kiosk.log",
        maxBytes=FILE_BYTES,
        backupCount=OLD_FILES,
        encoding="utf-8",
        errors="backslashreplace",
        delay=True,
    )
    file.setFormatter(_TruncatingFormatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    terminal = logging.StreamHandler()
    terminal.setLevel(logging.WARNING)
    terminal.setFormatter(_TruncatingFormatter("%(message)s"))
    logging.raiseExceptions = False
    logging.basicConfig(level=logging.INFO, handlers=[file, terminal], force=True)
    logging.captureWarnings(True)
    sys.excepthook = lambda *error: logging.critical("The kiosk stopped.", exc_info=error)
    threading.excepthook = lambda failure: logging.error("A thread stopped.", exc_info=failure.exc_value)
