"""The two kinds of widget on a page: what can be read, and what can be touched."""

from collections.abc import Callable
from dataclasses import dataclass

from kivy.uix.widget import Widget

from kiosk.ui.kit.geometry import Rect
from kiosk.ui.kit.theme import Colour, Face

Action = Callable[[], object]


class Element(Widget):  # type: ignore[misc]
    """Kivy has no type information; this is the one class that extends it."""

    def __init__(self, rect: Rect) -> None:
        super().__init__()
        self.rect = rect


class Text(Element):
    """One line. `rect` is its ink, which must stay inside `room`."""

    def __init__(self, text: str, rect: Rect, room: Rect, face: Face, points: float, colour: Colour) -> None:
        super().__init__(rect)
        self.text = text
        self.room = room
        self.face = face
        self.points = points
        self.colour = colour


@dataclass(frozen=True)
class Button:
    """What a control is and does, apart from where it lies."""

    key: str  # the same in every language and after every redraw; focus and tests hold on to it
    label: str
    action: Action
    name: str = ""  # what speech calls it, if not its label
    icon: str = ""  # shown in place of the label
    picture: str = ""  # likewise, from the content
    primary: bool = False
    chosen: bool | None = None  # None for a button that is not one of a choice
    tick: bool = False  # a switch: shows a box, ticked when chosen
    drop: Callable[["Button"], object] | None = None  # what dragging it onto another draggable one does
    ghost: str = ""  # the picture under the finger meanwhile
    value: int = 0  # tells `drop` which one it landed on


class Control(Element):
    """A button at its place. What it looks like is drawn on the page under it."""

    def __init__(self, button: Button, rect: Rect, *, in_bar: bool) -> None:
        super().__init__(rect)
        self.button = button
        self.in_bar = in_bar

    @property
    def key(self) -> str:
        return self.button.key
