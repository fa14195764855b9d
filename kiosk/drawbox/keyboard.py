"""USB readers that type a tag as if they were a keyboard.

Keys are USB usage ids, which SDL calls scancodes. They name a key's position, so a tag reads the same
whether the computer is set to QWERTY or AZERTY.
"""

import string
from math import inf

from kiosk.drawbox.reads import Read, ReadKind, noise, tag_from

BURST_GAP = 0.6  # a reader types in milliseconds, but the interface may be busy between two keys
MAX_POLL_GAP = 0.15  # a longer gap between two polls means that we were busy, not the reader silent
MAX_BURST = 64

_DIGITS = dict(zip([*range(30, 40), *range(89, 99)], "1234567890" * 2, strict=True))  # top row, number pad
_LETTERS = dict(zip(range(4, 10), "ABCDEF", strict=True)) | {20: "A"}  # 20: a reader that is set to AZERTY
_SHIFTS = (225, 229)
_ENTER, _TAB = 40, 43
_ENDINGS = (_ENTER, 88, _TAB)
_FROM_AZERTY = str.maketrans("&é\"'(-§è_!çàqQ", "123456678890AA", ":Mm) ")  # French and Belgian
_FROM_QWERTY = str.maketrans("qQ", "AA", string.punctuation + " M")  # M: a colon, with shifted AZERTY digits


class Keyboard:
    """Tells a reader's burst of keys from the presses of a visitor."""

    def __init__(self) -> None:
        self._typed = ""
        self._typed_at = self._polled_at = 0.0
        self.max_poll_gap = inf

    def press(self, scancode: int, now: float) -> tuple[bool, Read | None]:
        """Whether this key belongs to a burst, and the read that it completes."""
        unended = self.finish_if_silent(now)
        if character := _DIGITS.get(scancode) or _LETTERS.get(scancode):
            self._typed, self._typed_at = (self._typed + character)[:MAX_BURST], now
            return self._in_burst, unended
        if scancode in _ENDINGS:
            read = self._finish()
            return read is not None, read or unended
        return scancode in _SHIFTS, unended

    def finish_if_silent(self, now: float) -> Read | None:
        """The tag of a reader that ends with no key at all, once it has fallen silent."""
        self._typed_at += max(now - self._polled_at - self.max_poll_gap, 0)
        self._polled_at = now
        read = self._finish() if now - self._typed_at > BURST_GAP else None
        return read if read and read.tag else None

    def _finish(self) -> Read | None:
        read = _read(self._typed) if self._in_burst else None
        self._typed = ""
        return read

    @property
    def _in_burst(self) -> bool:
        """One letter is not a burst yet, though it is kept: a tag may begin with it."""
        return len(self._typed) > 1 or self._typed.isdigit()


def _read(typed: str) -> Read:
    tag = tag_from(typed)
    raw = typed.encode()
    return Read(ReadKind.TAG, raw, tag=tag) if tag else noise(raw, "too short or too long for a tag")


def scancodes_for(line: str) -> list[int] | None:
    """The keys that put this line in a terminal, on QWERTY or AZERTY. None if no reader typed it."""
    keys = {character: key for key, character in (_LETTERS | _DIGITS).items()} | {"\t": _TAB}
    # The kiosk passes over the keys between a tag's bytes. But among unshifted AZERTY digits, - is a 6.
    layout = _FROM_QWERTY if set(line) & set(string.digits) else _FROM_AZERTY
    typed = line.strip().translate(layout).upper()
    return [*(keys[character] for character in typed), _ENTER] if set(typed) <= set(keys) else None
