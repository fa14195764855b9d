"""One parsed message from a box."""

import re
from dataclasses import dataclass
from enum import StrEnum


class ReadKind(StrEnum):
    BUTTON = "button"
    TAG = "tag"
    DRAW = "draw"
    NEW = "new"
    HELLO = "hello"
    PING = "ping"
    TEXT = "text"  # readable but not for us, like the banner of a stock sketch
    NOISE = "noise"


ACTIONS = frozenset({ReadKind.BUTTON, ReadKind.TAG, ReadKind.DRAW, ReadKind.NEW})
VALID_MESSAGES = ACTIONS | {ReadKind.HELLO, ReadKind.PING}

_ESCAPES = {byte: f"<{byte:02X}>" for byte in range(256) if not 0x20 <= byte < 0x7F}


@dataclass(frozen=True)
class Read:
    """`ball` is a button's number or the ball of an enrolled `tag`. `repeat` marks a tag at rest."""

    kind: ReadKind
    raw: bytes
    ball: int | None = None
    tag: str = ""
    repeat: bool = False
    detail: str = ""

    @property
    def printable(self) -> str:
        """The raw bytes, with those that cannot be shown in hexadecimal: `<02>61008EB2F9A4<03>`."""
        return self.raw.decode("latin-1").translate(_ESCAPES)

    @property
    def meaning(self) -> str:
        """In English. For other languages, use `kind`, `ball` and `tag`."""
        whose = f"ball {self.ball}" if self.ball else "not enrolled"
        return {
            ReadKind.BUTTON: f"button {self.ball}",
            ReadKind.TAG: f"tag {self.tag}: {whose}" + (", still on the reader" if self.repeat else ""),
            ReadKind.DRAW: "draw a ball",
            ReadKind.NEW: "start a new round",
            ReadKind.HELLO: f"greeting from {self.detail or 'a box'}",
            ReadKind.PING: "heartbeat",
            ReadKind.TEXT: "other text, ignored",
            ReadKind.NOISE: f"ignored: {self.detail}",
        }[self.kind]


def noise(raw: bytes, why: str) -> Read:
    return Read(ReadKind.NOISE, raw, detail=why)


def tag_from(text: str) -> str | None:
    """The one spelling of a tag: `0x4 0x5d 0x46`, `04:5D:46` and `045d46` all give `045D46`."""
    groups = [group.removeprefix("0X") for group in re.split(r"[\s:-]+", text.strip().upper())]
    tag = "".join(group.zfill(2) if group else "?" for group in groups)
    return tag if re.fullmatch(r"[0-9A-F]{4,32}", tag) else None
