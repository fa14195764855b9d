"""The token that lets another system control the kiosk. Only its hash is kept."""

import hashlib
import hmac
import secrets
from pathlib import Path
from threading import Lock
from typing import Any

from kiosk.faults import Faults
from kiosk.storage.state_file import StateFile


class ControlToken:
    """Thread-safe. The file is read at each request, so a new token applies at once.

    A token is 256 random bits, which nobody can guess: it needs no salt, slow hash or delay, as a PIN does.
    """

    def __init__(self, state: Path, faults: Faults | None = None) -> None:
        self.path = state / "token.json"
        self._file = StateFile(self.path, faults)
        self._lock = Lock()

    def renew(self) -> str | None:
        """A new token in place of the old. None if it cannot be saved, which is then a fault."""
        token = secrets.token_hex(32)
        with self._lock:
            self._file.read_json(_stored_digest)  # a later version's file is then left alone
            return token if self._file.write_json({"sha256": _digest(token).hex()}, mode=0o600) else None

    def accepts(self, token: str) -> bool:
        with self._lock:
            expected = self._file.read_json(_stored_digest)
            if expected or not self._file.stamp():
                self._file.clear_error()
        return expected is not None and hmac.compare_digest(_digest(token), expected)


def _digest(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()


def _stored_digest(stored: dict[str, Any]) -> bytes:
    if len(digest := bytes.fromhex(stored["sha256"])) != hashlib.sha256().digest_size:
        raise ValueError("not a SHA-256 digest")
    return digest
