"""The events that a draw box produces."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Ball:
    """A ball was put on the reader (`by_tag`), or its button was pressed."""

    number: int
    by_tag: bool


@dataclass(frozen=True)
class Draw:
    """Let the kiosk draw a ball."""


@dataclass(frozen=True)
class New:
    """Start a new round."""


@dataclass(frozen=True)
class UnknownTag:
    """A tag that is not enrolled: a visitor's bank card, or a phantom read. For staff only."""

    tag: str


Event = Ball | Draw | New | UnknownTag
