"""USB readers that type a tag as if they were a keyboard.

Keys are USB usage ids, which SDL calls scancodes. They name a key's position, so a tag reads the same
whether the computer is set to QWERTY or AZERTY.
"""

from kiosk.drawbox.reads import Read, ReadKind, noise, tag_from

BURST_GAP = 0.6  # a reader types in milliseconds, but the interface may be busy between two keys
LONGEST_BURST = 64

_DIGITS = dict(zip([*range(30, 40), *range(89, 99)], "1234567890" * 2, strict=True))  # top row, number pad
_LETTERS = dict(zip(range(4, 10), "ABCDEF", strict=True)) | {20: "A"}  # 20: a reader that is set to AZERTY
_SHIFTS = (225, 229)
_ENTERS = (40, 88)
_FROM_AZERTY = str.maketrans("&é\"'(-§è_!çàqQ", "123456678890AA")  # French and Belgian


class Keyboard:
    """Tells a reader's burst of keys from the presses of a visitor."""

    def __init__(self) -> None:
        self._typed = ""
        self._typed_at = 0.0

    def press(self, scancode: int, now: float) -> tuple[bool, Read | None]:
        """Whether this key belongs to a burst, and the read that it completes."""
        if now - self._typed_at > BURST_GAP:
            self._typed = ""
        if character := _DIGITS.get(scancode) or _LETTERS.get(scancode):
            self._typed, self._typed_at = (self._typed + character)[:LONGEST_BURST], now
            return self._in_burst, None
        if scancode in _ENTERS:
            in_burst, typed, self._typed = self._in_burst, self._typed, ""
            return in_burst, _read(typed) if in_burst else None
        return scancode in _SHIFTS, None

    @property
    def _in_burst(self) -> bool:
        """One letter is not a burst yet, though it is kept: a tag may begin with it."""
        return len(self._typed) > 1 or self._typed.isdigit()


def _read(typed: str) -> Read:
    tag = tag_from(typed)
    raw = typed.encode()
    return Read(ReadKind.TAG, raw, tag=tag) if tag else noise(raw, "too short or too long for a tag")


def keys_behind(line: str) -> list[int] | None:
    """The keys that put this line in a terminal, on QWERTY or AZERTY. None if no reader typed it."""
    keys = {character: key for key, character in (_LETTERS | _DIGITS).items()}
    typed = line.strip().translate(_FROM_AZERTY).upper()
    return [*(keys[character] for character in typed), _ENTERS[0]] if set(typed) <= set(keys) else None
