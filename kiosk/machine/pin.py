"""The staff PIN. Only a salted hash is kept, and wrong tries bring a growing delay."""

import hashlib
import hmac
import re
import secrets
import sys
import time
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, Self

from kiosk.errors import KioskError
from kiosk.faults import Faults
from kiosk.storage.state_file import StateFile

MIN_DIGITS, MAX_DIGITS = 4, 8
FREE_TRIES, FIRST_DELAY, MAX_DELAY = 2, 5, 300
FORGET_AFTER = 3600  # seconds after the last wrong try; long enough that waiting it out gains nothing

# No hash protects a few digits from someone who has the file; the file's mode and the delay do that.
# So the work is kept short enough for the keypad to answer at once.
ITERATIONS = 30_000


@dataclass(frozen=True)
class _Record:
    salt: str
    digest: str
    iterations: int = ITERATIONS
    failures: int = 0

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        record = cls(stored["salt"], stored["digest"], int(stored["iterations"]), int(stored["failures"]))
        sizes = len(bytes.fromhex(record.salt)), len(bytes.fromhex(record.digest))
        if sizes != (16, 32) or not 0 < record.iterations <= 10**6 or record.failures < 0:
            raise ValueError("not a PIN record")
        return record

    def matches(self, pin: str) -> bool:
        expected = bytes.fromhex(self.digest)
        return is_pin(pin) and hmac.compare_digest(_digest(pin, self.salt, self.iterations), expected)


class PinLock:
    """Reloads pin.json when it changes, so a PIN set with `cavagnole pin` applies at once.

    The delay starts over after a restart. The file's date then tells whether the wrong tries have expired.
    """

    def __init__(
        self, state: Path, faults: Faults | None = None, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.path = state / "pin.json"
        self._file = StateFile(self.path, faults)
        self._clock = clock
        self._stamp: object = None
        self._record: _Record | None = None
        self._locked_until = self._forget_at = 0.0
        self._file.remove_temporary_files()
        self._reload()

    @property
    def is_set(self) -> bool:
        return self._reload() is not None

    @property
    def wait(self) -> float:
        """Seconds until the next try counts."""
        self._reload()
        return max(0.0, self._locked_until - self._clock())

    def set(self, pin: str) -> bool:
        """Returns whether the PIN was saved. If not, it still holds until the kiosk stops."""
        if not is_pin(pin):
            raise KioskError(f"A PIN is {MIN_DIGITS} to {MAX_DIGITS} digits, and nothing else.")
        self._reload()
        salt = secrets.token_hex(16)
        return self._save(_Record(salt, _digest(pin, salt, ITERATIONS).hex()))

    def is_set_to(self, pin: str) -> bool:
        """Whether setting this PIN would change nothing. It is no try, so the keypad must use `attempt`."""
        record = self._reload()
        return record is not None and not record.failures and record.matches(pin)

    def attempt(self, pin: str) -> bool:
        """While there is a wait, even the right PIN is refused, and the try is not counted."""
        record = self._reload()
        if record is None or self.wait:
            return False
        valid = record.matches(pin)
        if record.failures or not valid:
            self._save(replace(record, failures=0 if valid else record.failures + 1))
        return valid

    def _reload(self) -> _Record | None:
        if (stamp := self._file.stamp()) != self._stamp:
            self._stamp = stamp
            self._set_record(self._file.read_json(_Record.from_json))
            if stamp:  # a date in the future counts too: the clock has been set back
                self._forget_at -= abs(time.time() - stamp[2] / 1e9)
        if self._record and self._record.failures and self._clock() >= self._forget_at:
            self._set_record(replace(self._record, failures=0))
        return self._record

    def _save(self, record: _Record) -> bool:
        saved = self._file.write_json(asdict(record), mode=0o600)
        self._stamp = self._file.stamp()
        self._set_record(record)
        return saved

    def _set_record(self, record: _Record | None) -> None:
        self._record, self._forget_at = record, self._clock() + FORGET_AFTER
        self._locked_until = self._clock() + (delay_after(record.failures) if record else 0)


def is_pin(text: str) -> bool:
    return re.fullmatch(f"[0-9]{{{MIN_DIGITS},{MAX_DIGITS}}}", text) is not None


def delay_after(failures: int) -> int:
    """The seconds to wait after this many wrong tries in a row."""
    if failures <= FREE_TRIES:
        return 0
    return min(FIRST_DELAY << min(failures - FREE_TRIES - 1, 16), MAX_DELAY)


def offer_first_pin(lock: PinLock) -> None:
    """On a first start in a terminal, make a PIN and show it. Anywhere else it might land in a log."""
    if lock.is_set or not (sys.stderr and sys.stderr.isatty()):
        return
    pin = f"{secrets.randbelow(10**6):06}"
    lasts = "It is shown only once" if lock.set(pin) else "It cannot be saved, so it lasts for this run"
    print(f"The staff PIN is {pin}. {lasts}; `cavagnole pin` sets another.", file=sys.stderr, flush=True)


def _digest(pin: str, salt: str, iterations: int) -> bytes:
    return hashlib.pbkdf2_hmac("sha256", pin.encode(), bytes.fromhex(salt), iterations)
