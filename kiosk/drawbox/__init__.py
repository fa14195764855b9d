"""The optional draw box: real balls on a reader, or numbered buttons. See docs/draw-box.md.

Bytes pass through `link` (the serial thread), `session`, `framers` and `inbox` to `box`, which turns them
into events. Nothing here knows what a ball does to a round.
"""

from kiosk.drawbox.box import BoxState, DrawBox
from kiosk.drawbox.config import AUTO, READERS, SERIAL_READERS, BoxConfig
from kiosk.drawbox.enrolment import Enrolment, TagConflict
from kiosk.drawbox.errors import BoxErrorKind
from kiosk.drawbox.events import Ball, Draw, Event, New, UnknownTag
from kiosk.drawbox.ports import Port, candidate_ports
from kiosk.drawbox.reads import Read, ReadKind
from kiosk.drawbox.tags import TAGS_FILE

__all__ = [
    "AUTO",
    "READERS",
    "SERIAL_READERS",
    "TAGS_FILE",
    "Ball",
    "BoxConfig",
    "BoxErrorKind",
    "BoxState",
    "Draw",
    "DrawBox",
    "Enrolment",
    "Event",
    "New",
    "Port",
    "Read",
    "ReadKind",
    "TagConflict",
    "UnknownTag",
    "candidate_ports",
]
