"""The two kinds of widget on a page: what can be read, and what can be touched.

They are plain values. As Kivy widgets they would take half the time that a page needs to be laid out.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from kiosk.geometry import Point, Rect
from kiosk.ui.graphics.primitives import PixelBox, Primitive
from kiosk.ui.kit.theme import Colour, Face
from kiosk.ui.kit.transform import Affine

if TYPE_CHECKING:
    from kiosk.ui.graphics.scene_graph import Group

Action = Callable[[], object]


class Text(NamedTuple):
    """One line. `rect` bounds its glyphs and must stay inside `room`; `box` is the same in pixels."""

    text: str
    rect: Rect
    room: Rect
    face: Face
    points: float
    colour: Colour
    box: PixelBox
    angle: float = 0  # by which its groups have turned it, clockwise
    drawn_at: PixelBox | None = None  # its box before they did
    is_moving: bool = False

    @property
    def x(self) -> int:
        return self.box[0]

    @property
    def y(self) -> int:
        return self.box[1]

    @property
    def right(self) -> int:
        return self.box[0] + self.box[2]

    @property
    def top(self) -> int:
        return self.box[1] + self.box[3]


class FeaturedPicture(NamedTuple):
    """A picture on which nothing may lie. The audit checks that, and its size."""

    name: str
    rect: Rect
    primitive: Primitive
    group: "Group"
    motion: "Group | None" = None  # its own layers, which lie on it while it moves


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
    tick: bool = False  # a switch: shows a candle, which burns when chosen
    drop: Callable[["Button"], object] | None = None  # what dragging it onto another draggable one does
    drag_picture: str = ""  # the picture under the finger meanwhile
    value: int = 0  # what it acts on, such as a tableau or a team: for `drop`, and to tell a double tap


@dataclass(eq=False)
class Control:
    """A button at its place. What it looks like is drawn on the page under it."""

    button: Button
    rect: Rect
    in_bar: bool
    group: "Group | None" = None  # that it is in; `rect` is then the bounds of where it shows
    drawn_at: Rect | None = None  # inside that group

    @property
    def key(self) -> str:
        return self.button.key

    def update_rect(self) -> bool:
        """Bring `rect` in line with the group, and say whether the control shows at all."""
        if self.group is None or self.drawn_at is None:
            return True
        seen = self.group.world.seen(self.drawn_at) if self.group.world else None
        self.rect = seen or self.rect
        return seen is not None

    def is_hit_by(self, point: Point) -> bool:
        """A tilted button takes a touch on itself, not in the corners of its bounds."""
        if not self.rect.contains(point):
            return False
        if self.group and self.group.world and self.drawn_at:
            return self.drawn_at.contains(self.group.world.matrix.inverse_point(point))
        return True


class Drag(NamedTuple):
    """What lay at `centre` should move by `shift`, and grow about that point by `scale`."""

    centre: Point
    shift: Point
    scale: float


class DragArea(NamedTuple):
    """An area that fingers drag and pinch. A control on it still takes a tap."""

    key: str
    rect: Rect
    on_drag: Callable[[Drag], object]
    double_tap: Callable[[Point], object] | None = None
    fingers: int = 1  # needed to drag it; with 2, one finger still swipes

    def in_inset(self, prefix: str, matrix: Affine) -> "DragArea":
        """For the page that this one's lies on. Gestures are turned back into the terms of its own."""

        def on_drag(drag: Drag) -> object:
            (x, y), (across, down) = drag.centre, drag.shift
            start, end = matrix.inverse_point((x, y)), matrix.inverse_point((x + across, y + down))
            return self.on_drag(Drag(start, (end[0] - start[0], end[1] - start[1]), drag.scale))

        def double_tap(point: Point) -> object:
            return self.double_tap and self.double_tap(matrix.inverse_point(point))

        rect = matrix.bounds(self.rect)
        return DragArea(prefix + self.key, rect, on_drag, self.double_tap and double_tap, self.fingers)
