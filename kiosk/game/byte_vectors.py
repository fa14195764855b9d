"""Arithmetic on thousands of small numbers at once, each in one byte (a lane) of a single Python integer.

Plain `+`, `-` and `*` by a constant work lane by lane, as long as every result stays within 0 to `LIMIT`.
The eighth bit is kept free, so that a comparison can borrow from it without touching the next lane.
Flags are lanes that hold 0 or 1; `&`, `|` and `^` combine them, and `bit_count` counts them.
"""

LIMIT = 127


class ByteVectors:
    """The operations that need to know how many lanes there are."""

    def __init__(self, width: int) -> None:
        self.width = width
        self.ones = self.pack(b"\x01" * width)
        self._limits = self.ones * LIMIT
        self._spare_bits = self.ones << 7

    @staticmethod
    def pack(numbers: bytes) -> int:
        return int.from_bytes(numbers, "little")

    def unpack(self, numbers: int) -> bytes:
        return numbers.to_bytes(self.width, "little")

    def positive(self, numbers: int, among: int) -> int:
        """Those of the flags `among` where the number is above zero."""
        return (numbers + self._limits) >> 7 & among

    def at_least(self, numbers: int, others: int) -> int:
        """Flags where the number is not below the other."""
        return ((numbers | self._spare_bits) - others) >> 7 & self.ones

    def excess(self, numbers: int, others: int) -> int:
        """By how much each number is above the other, or zero."""
        difference = (numbers | self._spare_bits) - others
        return self.where(difference >> 7 & self.ones, difference)

    def digits(self, numbers: int) -> list[tuple[int, int]]:
        """Each binary digit in use: its value, and flags where the number has it."""
        return [(1 << digit, flags) for digit in range(7) if (flags := numbers >> digit & self.ones)]

    @staticmethod
    def where(flags: int, numbers: int) -> int:
        """The flagged numbers, and zero elsewhere."""
        return numbers & flags * LIMIT
