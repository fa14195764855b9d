"""Colours, typefaces and sizes, named by role."""

from dataclasses import dataclass
from pathlib import Path

from kiosk.pack import fonts

Colour = tuple[float, float, float, float]

TARGET = 88  # the least side of anything touchable
GAP = 16
MARGIN = 24


def colour(code: str, alpha: float = 1) -> Colour:
    red, green, blue = bytes.fromhex(code)
    return red / 255, green / 255, blue / 255, alpha


def faded(solid: Colour, alpha: float) -> Colour:
    return (*solid[:3], alpha)


@dataclass(frozen=True)
class Face:
    path: Path
    weight: int | None = None  # of a variable font


@dataclass(frozen=True)
class Style:
    """`size` is in page units at 100%."""

    size: float
    bold: bool = False
    italic: bool = False
    leading: float = 1.22


TITLE = Style(62, bold=True, leading=1.1)
HEADING = Style(45, bold=True, leading=1.12)
STORY = Style(40, leading=1.25)
BODY = Style(35)
STRONG = Style(35, bold=True)
NOTE = Style(30, italic=True)
LABEL = Style(33, leading=1.05)
CALL = Style(41, bold=True, leading=1.05)


@dataclass(frozen=True)
class Surface:
    """A ground, and the colours that can be read on it."""

    ground: Colour
    text: Colour
    accent: Colour
    line: Colour


@dataclass(frozen=True)
class Theme:
    paper: Surface
    wood: Surface
    bar: Surface
    brass: Surface  # the one obvious action
    glow: Colour  # the drawn tableau
    loss: Colour  # on wood
    neighbour: Surface
    badges: tuple[Colour, Colour]  # a place that pays double, and one that pays more
    veil: Colour
    regular: Face
    bold: Face
    italic: Face
    type_scale: float = 1  # evens out how large two typefaces look
    textured: bool = True

    def face(self, style: Style) -> Face:
        return self.bold if style.bold else self.italic if style.italic else self.regular


WHITE, BLACK = colour("ffffff"), colour("000000")
_CREAM, _INK, _GOLD, _YELLOW = colour("f7eed8"), colour("22160e"), colour("e6c26a"), colour("ffe600")

PERIOD = Theme(
    paper=Surface(_CREAM, _INK, colour("841c14"), colour("4a3626")),
    wood=Surface(colour("35200f"), _CREAM, colour("f6d985"), colour("b08d45")),
    bar=Surface(colour("1a110a"), _CREAM, _GOLD, colour("b08d45")),
    brass=Surface(_GOLD, _INK, _INK, colour("f8e3a6")),
    glow=colour("ffd83d"),
    loss=colour("ffb9a8"),
    neighbour=Surface(colour("14304d"), _CREAM, colour("c4e6f8"), colour("a5d6f0")),
    badges=(colour("1c416b"), colour("841c14")),
    veil=colour("0d241c"),
    regular=Face(fonts.GARAMOND, 460),
    bold=Face(fonts.GARAMOND, 620),
    italic=Face(fonts.GARAMOND_ITALIC, 480),
)

_ON_BLACK = Surface(BLACK, WHITE, _YELLOW, WHITE)
HIGH_CONTRAST = Theme(
    paper=_ON_BLACK,
    wood=_ON_BLACK,
    bar=_ON_BLACK,
    brass=Surface(_YELLOW, BLACK, BLACK, _YELLOW),
    glow=_YELLOW,
    loss=WHITE,
    neighbour=Surface(BLACK, WHITE, colour("66e0ff"), colour("66e0ff")),
    badges=(colour("002a80"), colour("800000")),
    veil=BLACK,
    regular=Face(fonts.HYPERLEGIBLE),
    bold=Face(fonts.HYPERLEGIBLE_BOLD),
    italic=Face(fonts.HYPERLEGIBLE),
    type_scale=0.9,
    textured=False,
)
