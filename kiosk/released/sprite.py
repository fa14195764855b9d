"""A moving thing with canvas instructions of its own. A page's `group` has taken its place."""

from collections.abc import Callable, Sequence

from kivy.graphics import Color, InstructionGroup, PopMatrix, PushMatrix, Rectangle, Rotate, Scale, Translate

from kiosk.ui.kit.geometry import Point
from kiosk.ui.kit.motion import Pose
from kiosk.ui.kit.textures import Print
from kiosk.ui.kit.theme import Colour

__all__ = ["OFF_SCREEN", "Sprite"]

OFF_SCREEN = (-9999, -9999)


class Sprite:
    """Prints laid on one another's centres. `pose(now)` says where they are, or None to hide them."""

    def __init__(
        self,
        layers: Sequence[tuple[Print, Colour]],
        pose: Callable[[float], Pose | None],
        to_pixels: Callable[[Point], Point],
    ) -> None:
        self._pose = pose
        self._to_pixels = to_pixels
        self._shown: Pose | None = None
        self._place, self._turn, self._grow = (
            Translate(*OFF_SCREEN),
            Rotate(angle=0, axis=(0, 0, 1)),
            Scale(1),
        )
        self.instructions = InstructionGroup()
        for instruction in (PushMatrix(), self._place, self._turn, self._grow):
            self.instructions.add(instruction)
        for layer, tint in layers:
            layer.soften()
            w, h = layer.size
            self.instructions.add(Color(*tint))
            self.instructions.add(Rectangle(texture=layer.texture, pos=(-w / 2, -h / 2), size=(w, h)))
        self.instructions.add(PopMatrix())

    def move(self, now: float) -> None:
        """Touches the canvas only for what has changed: any change redraws the window."""
        pose, old = self._pose(now), self._shown
        if pose == old:
            return
        self._shown = pose
        self._place.xy = self._to_pixels(pose.centre) if pose else OFF_SCREEN
        if pose and pose.angle != self._turn.angle:
            self._turn.angle = pose.angle
        if pose and pose.scale != self._grow.x:
            self._grow.xyz = (pose.scale, pose.scale, 1)
